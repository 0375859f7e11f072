title = 꼬리잡기놀이
rules =
    n×n 격자에 m개 팀이 각자의 닫힌 이동 선 위에 한 줄로 서 있습니다. k번의 라운드마다 모든 팀이 머리사람을 따라 한 칸 이동한 뒤 공을 던집니다.
    처음 n라운드는 맨 윗행부터 왼쪽에서 오른쪽으로, 다음 n라운드는 맨 왼쪽 열부터 아래에서 위로, 다음 n라운드는 맨 아랫행부터 오른쪽에서 왼쪽으로, 마지막 n라운드는 맨 오른쪽 열부터 위에서 아래로 던집니다. 4n라운드가 지나면 처음부터 반복합니다.
    공은 가장 먼저 만나는 한 사람만 받습니다. 그 사람이 머리부터 p번째라면 p × p점을 얻고, 그 팀의 머리와 꼬리가 바뀝니다. 모든 팀의 점수 합을 출력합니다.
    격자에서 0은 빈칸, 1은 머리, 2는 몸통, 3은 꼬리, 4는 사람이 없는 이동 선입니다. 팀이 이동 선을 꽉 채울 수도 있습니다.
rule-closed-loops = 이동 선의 각 칸은 끊기거나 갈라지지 않고 정확히 두 칸과 이어져야 합니다
rule-one-head = 이동 선마다 머리(1)가 정확히 하나 있어야 합니다
rule-one-tail = 이동 선마다 꼬리(3)가 정확히 하나 있어야 합니다
rule-body-after-head = 머리 옆에는 몸통(2)이 있어야 합니다
rule-unbroken = 팀은 머리, 몸통, 꼬리 순서로 끊김 없이 한 줄로 서 있어야 합니다
rule-team-count = m은 격자에 있는 팀 수와 같아야 합니다

step-start = 처음 배치입니다. 팀마다 머리부터 꼬리까지 순서대로 찾습니다.
step-move = 모든 팀이 머리사람을 따라 한 칸 이동합니다.
throw = { $way ->
        [right] { $line }행의 왼쪽에서 오른쪽으로
        [up] { $line }열의 아래에서 위로
        [left] { $line }행의 오른쪽에서 왼쪽으로
       *[down] { $line }열의 위에서 아래로
    } 공을 던집니다.
step-miss = { throw } 받는 사람이 없습니다.
step-catch = { throw } { $catcher }에 있는 { $place ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
       *[other] { $place }번째
    } 사람이 받아 { $place } × { $place } = { $points }점입니다.
step-reverse = 그 팀의 머리와 꼬리가 바뀝니다.
fact-board = 격자
    .cells = yes:+
    .legend = 빈 이동 선
fact-teams = 팀
fact-total = 점수 합

trait-full-loop = 팀이 이동 선을 꽉 채워 머리와 꼬리가 붙어 있는
trait-full-loop-tail-catches = 머리와 붙어 있는 꼬리사람이 공을 받아 그 순서를 세어야 하는
trait-full-loop-rear-catches = 이동 선을 꽉 채워 머리와 꼬리가 맞닿은 팀에서 뒤쪽 사람이 공을 받는
trait-one-free-cell = 이동 선에 빈칸이 딱 하나인 팀이 있는
trait-nearly-full-loop = 이동 선에 빈칸이 하나 이하인 팀이 있는
trait-long-team = 네 명 이상인 팀이 있는
trait-several-teams = 팀이 여럿인
trait-past-side-1 = n라운드를 넘겨 공을 아래에서 위로 던지게 되는
trait-past-side-2 = 2n라운드를 넘겨 공을 오른쪽에서 왼쪽으로 던지게 되는
trait-past-side-3 = 3n라운드를 넘겨 공을 위에서 아래로 던지게 되는
trait-full-lap = 공이 한 바퀴를 다 도는 4n라운드까지 가는
trait-second-lap = 4n라운드를 넘겨 공을 첫 줄부터 다시 던지게 되는
trait-tail-catches = 꼬리사람이 공을 받는
trait-head-catches = 머리사람이 공을 받는
trait-mostly-full-loop = 인원이 이동 선의 빈칸보다 5 이상 많은 팀이 있는
trait-shared-line = 공이 지나는 줄에 두 팀이 서는
trait-past-round-1 = 1라운드를 넘기는
trait-miss = 아무도 공을 받지 못하는 라운드가 있는
trait-body-catches = 몸통에 있는 사람이 공을 받는
trait-bent-team = 머리와 공을 받는 사람 사이에서 팀이 꺾여 돌아오는
trait-second-catch = 한 팀이 공을 두 번 이상 받는
trait-after-reversal = 팀이 방향을 바꾼 뒤에도 라운드가 남은

family-full-loop = 이동 선을 꽉 채운 팀을 잘못 다룹니다. 이런 팀은 머리와 꼬리가 붙어 있고 4인 칸이 없습니다. 이때 팀을 찾고, 옮기고, 순서를 세는 부분을 보세요.
traced-both-ways = 팀이 이동 선을 꽉 채우면 꼬리도 머리 옆에 있는데, 머리에서 양쪽으로 동시에 퍼지며 팀을 모읍니다. 팀을 모으는 탐색을 보세요. 머리에서는 몸통(2)으로만 가야 하고, 바로 꼬리(3)로 가면 안 됩니다.
mistake-both-ways-udlr = { traced-both-ways }
mistake-both-ways-durl = { traced-both-ways }
mistake-both-ways-rldu = { traced-both-ways }
mistake-both-ways-urdl = { traced-both-ways }
mistake-both-ways-rdlu = { traced-both-ways }
mistake-both-ways-ruld = { traced-both-ways }
mistake-full-loop-still = 이동 선을 꽉 채운 팀을 움직이지 않습니다. 머리가 다음 칸을 찾는 부분을 보세요. 이때는 4인 칸이 없고, 꼬리가 비켜 준 칸으로 머리가 들어갑니다.
mistake-full-loop-backwards = 이동 선을 꽉 채운 팀을 꼬리 쪽으로 움직입니다. 이런 팀을 찾고 옮기는 부분을 보세요. 머리가 꼬리가 있던 칸으로 가야 합니다.
mistake-full-loop-no-answer = 이동 선을 꽉 채운 팀이 있으면 답을 내지 못합니다. 머리나 꼬리 옆에 4가 있다고, 또는 머리와 꼬리가 떨어져 있다고 가정한 곳을 찾아보세요.
mistake-shorter-way-round = 팀이 이동 선을 꽉 채우면 꼬리와 머리 사이를 건너가는 더 짧은 쪽으로 순서를 셉니다. 순서를 재는 탐색을 보세요. 머리와 꼬리 사이를 바로 건너면 안 됩니다.
mistake-tail-second = 팀이 이동 선을 꽉 채우면 머리 옆에 있는 꼬리를 두 번째로 셉니다. 순서를 재는 탐색을 보세요. 꼬리의 순서는 언제나 팀의 인원수입니다.

family-place = 공을 받는 사람은 맞게 찾지만 점수가 틀립니다. 순서를 세는 부분을 보세요. 머리가 첫 번째이고 점수는 순서의 제곱입니다.
mistake-place-from-zero = 머리를 0번째로 셉니다. 인덱스에 1을 더하지 않고 제곱하는 곳을 찾아보세요.
mistake-place-from-tail = 순서를 꼬리부터 셉니다. 리스트의 어느 쪽 끝이 머리인지, 점수를 계산하기 전에 방향부터 바꾸지는 않는지 보세요.
mistake-place-from-first-head = 방향을 바꾼 뒤에도 원래 머리부터 순서를 셉니다. 방향을 바꿀 때 순서도 함께 뒤집는지 보세요.
mistake-place-by-distance = 머리까지의 행·열 거리로 순서를 구합니다. 팀이 꺾여 돌아오면 이 값은 실제보다 작습니다. 팀을 따라 한 사람씩 세는지 보세요.
mistake-not-squared = 순서를 그대로 점수로 더합니다. 점수를 더하는 줄을 보세요. 점수는 순서의 제곱입니다.

family-side = 어느 한 변에서 공을 던지는 줄이나 방향이 틀립니다. n + 1, 2n + 1, 3n + 1라운드의 시작 칸과 방향을 문제의 그림과 비교해 보세요.
mistake-sides-3-4-order = 2n + 1라운드부터 4n라운드까지 줄의 순서가 반대입니다. 이때의 행과 열 번호를 보세요. 세 번째 변은 맨 아랫행부터, 네 번째 변은 맨 오른쪽 열부터 시작합니다.
mistake-side-2-order = n + 1라운드부터 2n라운드까지 맨 오른쪽 열부터 던집니다. 이때의 열 번호를 보세요. 맨 왼쪽 열부터 시작해야 합니다.
mistake-side-3-order = 2n + 1라운드부터 3n라운드까지 맨 윗행부터 던집니다. 이때의 행 번호를 보세요. 맨 아랫행부터 시작해야 합니다.
mistake-side-4-order = 3n + 1라운드부터 4n라운드까지 맨 왼쪽 열부터 던집니다. 이때의 열 번호를 보세요. 맨 오른쪽 열부터 시작해야 합니다.
mistake-up-down-swapped = 위와 아래가 뒤바뀌었습니다. 열을 따라 던지는 방향을 보세요. n + 1라운드부터 2n라운드까지는 위로, 3n + 1라운드부터 4n라운드까지는 아래로 던집니다.
mistake-side-2-direction = n + 1라운드부터 2n라운드까지 공을 위에서 던집니다. 그 열을 훑는 반복문을 보세요. 공은 아래에서 출발합니다.
mistake-side-3-direction = 2n + 1라운드부터 3n라운드까지 공을 왼쪽에서 던집니다. 그 행을 훑는 반복문을 보세요. 공은 오른쪽에서 출발합니다.
mistake-side-4-direction = 3n + 1라운드부터 4n라운드까지 공을 아래에서 던집니다. 그 열을 훑는 반복문을 보세요. 공은 위에서 출발합니다.

family-lap = 라운드 번호로 던질 줄을 고르는 계산이 틀립니다. 1, n + 1, 4n, 4n + 1라운드에 내 코드가 어느 줄을 고르는지 손으로 따져 보세요.
mistake-one-round-ahead = 공을 한 라운드씩 앞당겨, 두 번째 행부터 던집니다. 0부터 세는 식에 1부터 세는 라운드 번호를 넣지 않았는지 보세요.
mistake-first-side-only = n라운드마다 처음으로 돌아가 공을 늘 왼쪽에서만 던집니다. 라운드 번호를 되돌리는 곳을 보세요. 한 바퀴는 네 변, 4n라운드입니다.
mistake-side-every-four = 4라운드마다 던지는 변을 바꿉니다. 라운드 번호를 무엇으로 나누는지 보세요. 한 변은 n라운드입니다.
mistake-side-every-seven = 격자 크기와 상관없이 7라운드마다 던지는 변을 바꿉니다. n을 써야 할 곳에 예제의 7을 쓰지 않았는지 보세요.
mistake-round-4n-skipped = 4n, 8n, … 라운드에 공을 던지지 않습니다. 라운드 번호를 4n으로 나눈 나머지가 0일 때와 마지막 변의 범위를 보세요.
mistake-round-4n-misplaced = 4n, 8n, … 라운드에 맨 왼쪽 열이 아니라 맨 오른쪽 열로 던집니다. 라운드 번호를 4n으로 나눈 나머지가 0일 때를 보세요.
mistake-lap-too-long = 한 바퀴가 4n + 1라운드이고 그 마지막 라운드에는 공을 던지지 않습니다. 라운드 번호를 되돌리는 곳을 보세요. 4n + 1라운드는 1라운드와 같아야 합니다.
mistake-no-second-lap = 4n라운드 뒤로는 점수를 얻지 못합니다. 4n + 1라운드가 1라운드와 같아지도록 라운드 번호를 되돌리는지 보세요.
mistake-second-lap-no-answer = 4n라운드를 넘기면 답을 내지 못합니다. 변이나 줄을 고르기 전에 라운드 번호를 되돌리는지 보세요.
mistake-stays-on-side-4 = 4n라운드 뒤에도 계속 위에서 던집니다. 마지막 else가 그 뒤의 라운드를 모두 받고 있지 않은지 보세요. 4n + 1라운드는 1라운드와 같아야 합니다.

family-reach = 공이 격자 끝의 칸을 놓칩니다. 줄을 훑는 반복문이 n칸을 모두 보는지 범위를 확인하세요.
mistake-stops-short = 공이 반대쪽 끝 한 칸 앞에서 멈춥니다. 줄을 훑는 반복문이 n칸을 모두 보는지 범위를 확인하세요.
mistake-skips-first-cell = 공이 줄의 첫 칸을 건너뜁니다. 칸을 확인하기 전에 먼저 한 칸 나아가는 반복문을 찾아보세요.

family-catcher = 공이 지나는 줄에 여러 팀이 있을 때 받는 사람을 잘못 고릅니다. 공이 가장 먼저 만나는 한 사람만 점수를 얻는지 보세요.
mistake-every-team-catches = 공이 지나는 줄에 있는 모든 팀이 점수를 얻고 방향을 바꿉니다. 공이 처음 만난 사람에게서 멈추는지 보세요.
mistake-first-team-catches = 공이 지나는 줄에 여러 팀이 있으면 공에 가까운 팀이 아니라 격자에서 먼저 찾은 팀에게 공을 줍니다. 반복문의 순서를 보세요. 줄의 칸이 바깥, 팀이 안쪽이어야 합니다.

mistake-no-reversal = 공을 받은 팀의 방향을 바꾸지 않습니다. 머리와 꼬리를 바꾼 결과가 다음 이동에 쓰는 자료에도 반영되는지 보세요.

mistake-throw-before-move = 팀이 이동하기 전에 공을 던집니다. 한 라운드 안의 순서를 보세요.
