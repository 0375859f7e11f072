title = 마법의 숲 탐색
rules =
    북쪽만 열린 r행 c열의 숲에 골렘 k개가 차례로 내려옵니다. 골렘은 다섯 칸짜리 십자 모양이고, 몸 전체가 숲 밖에 있는 채로 출발합니다. 중앙의 열과 출구의 방향(0 북, 1 동, 2 남, 3 서)이 주어집니다.
    골렘은 멈출 때까지 다음 중 가능한 첫 번째 방법으로 움직입니다. 남쪽으로 한 칸 가거나, 서쪽으로 한 칸 간 뒤 남쪽으로 가면서 출구가 반시계 방향으로 돌거나, 동쪽으로 한 칸 간 뒤 남쪽으로 가면서 출구가 시계 방향으로 돕니다.
    멈췄을 때 몸의 일부가 숲 밖이면 숲을 비우고, 그 골렘은 답에 넣지 않습니다. 아니면 타고 있던 정령이 갈 수 있는 가장 남쪽으로 갑니다. 정령은 골렘 안에서 자유롭게 움직이고, 지금 있는 골렘의 출구에서는 맞닿은 다른 골렘으로 옮겨 탈 수 있습니다.
    정령들이 도착한 행 번호의 합을 출력합니다.

round = { $round }번 골렘
step-start = 처음에는 숲이 비어 있습니다.
step-land = { $column }열로 내려와 중앙이 { $centre }인 자리에 멈춥니다. 출구는 { $exit }입니다.
step-clear = { $column }열로 내려오다 몸의 일부가 숲 밖인 채로 멈춰서, 숲을 비웁니다.
step-walk = 정령이 { $row }행까지 내려갑니다.
fact-golems = 숲
fact-exits = 출구
    .mark = E
fact-total = 행 번호의 합

trait-only-head-out = 골렘의 맨 위 칸만 숲 밖에 남는
trait-just-fits = 골렘의 맨 위 칸이 1행에 딱 맞게 멈추는
trait-goes-on-after-clearing = 숲을 비운 뒤에 골렘이 또 내려오는
trait-rolls-outside = 골렘이 숲에 들어오기 전에 회전하는
trait-rolls-partly-outside = 골렘이 몸의 일부가 숲 밖에 있을 때 회전하는
trait-rolls-west = 골렘이 서쪽으로 회전하는
trait-exit-north-to-west = 서쪽으로 회전하면서 출구가 북(0)에서 서(3)로 도는
trait-rolls-east = 골렘이 동쪽으로 회전하는
trait-east-after-half-roll = 골렘이 서쪽으로 한 칸 갈 수는 있지만 그 아래가 막혀 동쪽으로 회전하는
trait-drops-after-roll = 골렘이 회전한 뒤 다시 남쪽으로 곧장 내려가는
trait-no-room-beside = 도착할 자리는 비었지만 옆이 막혀 회전하지 못하는
trait-exit-leads-lower = 정령이 출구로 나가 더 아래까지 내려가는
trait-ends-on-own-exit = 정령이 탐색으로 닿는 가장 아래 칸이 자기 골렘의 출구인
trait-second-change = 정령이 골렘을 두 번 이상 옮겨 타는
trait-onto-later-golem = 정령이 출구에서 더 나중에 내려온 골렘으로 옮겨 타는

family-fall = 골렘이 멈추는 자리나 출구의 방향이 틀립니다. 출발 위치, 회전할 때 검사하는 칸, 출구가 도는 방향을 확인해 보세요.
mistake-starts-too-low = 몸 전체가 숲 밖에 있는 골렘은 회전하지 못합니다. 출발하는 행과, 회전할 때의 범위 검사가 숲 위쪽 세 행을 허용하는지 확인해 보세요.
mistake-no-roll-with-centre-outside = 중앙이 숲 밖에 있는 골렘은 회전하지 못합니다. 숲 위쪽 세 행은 빈칸입니다. 회전할 때의 범위 검사를 확인해 보세요.
mistake-no-roll-with-top-outside = 몸 전체가 숲에 들어온 골렘만 회전합니다. 숲 위쪽 세 행은 빈칸입니다. 회전할 때의 범위 검사를 확인해 보세요.
mistake-rolls-through = 도착할 자리만 비어 있으면 회전합니다. 옆으로 한 칸 갈 때 지나는 칸도 검사하는지 확인해 보세요.
mistake-top-wraps-round = 숲 위쪽에서 회전할 때 바닥에 있는 골렘에 막힙니다. 회전 검사에서 행 인덱스가 음수가 되어 마지막 행을 읽는지 확인해 보세요.
mistake-east-before-west = 양쪽으로 다 회전할 수 있을 때 동쪽으로 갑니다. 검사하는 순서와, 서쪽의 좌표 변화량을 확인해 보세요.
mistake-stops-at-half-roll = 서쪽으로 한 칸 갈 수는 있지만 그 아래가 막힌 골렘이 동쪽을 시도하지 않습니다. 서쪽 회전이 내려가는 단계에서 막혔을 때 어떻게 되는지 확인해 보세요.
mistake-rolls-on = 회전한 골렘이 남쪽으로 곧장 갈 수 있는데도 또 회전합니다. 한 번 움직일 때마다 남, 서, 동 순서로 처음부터 검사하는지 반복문을 확인해 보세요.
mistake-no-drop-after-roll = 한 번 회전한 골렘은 남쪽으로 곧장 내려가지 않습니다. 움직일 때마다 남쪽부터 다시 검사하는지 반복문을 확인해 보세요.
mistake-east-and-west-swapped = 입력으로 받은 출구의 동쪽과 서쪽이 뒤바뀝니다. 방향 배열이 0 북, 1 동, 2 남, 3 서 순서인지 확인해 보세요.
mistake-exit-never-turns = 골렘이 회전해도 출구의 방향이 그대로입니다. 바뀐 방향을 저장하고, 그 방향으로 출구를 표시하는지 확인해 보세요.
mistake-exit-turns-backward = 회전할 때 출구가 반대로 돕니다. 서쪽은 반시계, 동쪽은 시계 방향입니다. 방향 배열의 순서와 부호를 확인해 보세요.
mistake-head-may-stick-out = 맨 위 칸이 숲 밖에 있는 골렘을 그대로 둡니다. 숲을 비우는 조건의 행 번호를 확인해 보세요.
mistake-first-row-is-outside = 골렘의 맨 위 칸이 숲 안인 1행에 있는데도 숲을 비웁니다. 숲을 비우는 조건의 행 번호를 확인해 보세요.

family-spirit = 정령이 갈 수 있는 칸이 틀립니다. 다른 골렘으로는 지금 있는 골렘의 출구에서만 갈 수 있습니다. 그 조건을 확인해 보세요.
mistake-old-exits-stay = 숲을 비운 뒤에도 이전 골렘의 출구가 남아 있습니다. 격자와 함께 출구 정보도 초기화하는지 확인해 보세요.
mistake-one-change-only = 정령이 골렘을 한 번만 옮겨 탑니다. 옮겨 탄 골렘의 출구에서도 탐색을 이어 가는지 확인해 보세요.
mistake-exits-work-both-ways = 옆 칸이 다른 골렘의 출구일 때도 옮겨 탑니다. 출구여야 하는 것은 지금 있는 칸입니다. 어느 칸을 검사하는지 확인해 보세요.
mistake-exits-ignored = 정령이 맞닿은 골렘이면 어디로든 옮겨 탑니다. 탐색이 골렘을 서로 구별하는지, 출구에서만 옮겨 타는지 확인해 보세요.
mistake-never-north = 정령이 북쪽으로는 가지 않습니다. 위쪽 출구를 거쳐야 내려갈 수 있을 때도 있습니다. 탐색하는 방향을 확인해 보세요.
mistake-rows-remembered = 나중에 내려온 골렘이 앞선 골렘의 출구에 새로 낸 길을 정령이 놓칩니다. 골렘이 멈출 때 도착 행이나 연결 관계를 저장해 둔다면, 다음 골렘이 내려온 뒤에 갱신하는지 확인해 보세요.
