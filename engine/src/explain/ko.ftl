step-round = { $round }라운드
step-before = { $round } 직전:
fact-yes = 예
fact-no = 아니요
fact-and-more = 외 { $count }개
way-up = 위쪽
way-up-right = 오른쪽 위
way-right = 오른쪽
way-down-right = 오른쪽 아래
way-down = 아래쪽
way-down-left = 왼쪽 아래
way-left = 왼쪽
way-up-left = 왼쪽 위
crowded-cell = 칸
crowded-pieces = 칸 위
tree-node = 노드
tree-parent = 부모
tree-value = 값
legend-teams = { $label } A의 맨 앞. A2는 앞에서 두 번째
legend-overflow = +가 붙은 칸에는 더 있습니다. 전체는 표에 있습니다
legend-marked = 설명이 가리키는 곳
legend-changed = 이 단계에서 바뀐 곳

critique-whole = 정답은 { $right }인데 내 답은 { $given }입니다.
critique-whole-missing = 정답은 { $right }인데 내 답은 비어 있습니다.
critique-whole-kind = 자료형이 다릅니다. 정답은 { $right }, 내 답은 { $given }입니다.
critique-value = { $place }: 정답은 { $right }인데 내 답은 { $given }입니다.
critique-kind = { $place }: 자료형이 다릅니다. 정답은 { $right }, 내 답은 { $given }입니다.
critique-missing = { $place }부터 빠져 있습니다. 그 값은 { $right }입니다.
critique-length = { $unit ->
        [line] 정답은 { $right }줄인데 내 답은 { $given }줄입니다.
       *[other] 정답은 값이 { $right }개인데 내 답은 { $given }개입니다.
    }
critique-inner-length = { $place }: 정답은 길이가 { $right }인데 내 답은 { $given }입니다.
critique-first-round = { $round }부터 어긋납니다.
critique-faulty-round = { $previous }까지는 맞고, { $round }에서 어긋납니다.
critique-after-the-end = { $round }에서 어긋납니다. { $last }에서 이미 끝났으므로 그 뒤로는 아무 일도 없어야 합니다.
critique-comes-from = { $round }에서 나오는 값입니다.
critique-silent-rounds = 그 앞에서 출력 없이 지나간 부분은 확인하지 못했으므로, 원인은 그중 어디에나 있을 수 있습니다.
critique-working = 정답이 나오는 과정은 다음과 같습니다.
place-answer = 답
place-line = { $number ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
       *[other] { $number }번째
    } 줄
place-value = { $number ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
       *[other] { $number }번째
    } 값
place-rest = 인덱스 { $index }부터
place-within = { $place }의 { $inner }
place-named = { $name }({ $place })
kind-nothing = 값 없음
kind-truth = 불리언
kind-number = 숫자
kind-text = 문자열
kind-list = 배열
kind-map = 딕셔너리
