difference-line = { $line }번째 줄
difference-item = { $item }번째 값
difference-line-item = { $line }번째 줄의 { $item }번째 값
difference = 처음 다른 곳은 { $place }입니다. 기댓값: { $expected }, 내 답: { $actual }
difference-nothing = 없음
layout-spaces = 값은 맞지만 { $line }번째 줄의 공백이 다릅니다.
layout-lines = 값은 맞지만 출력 형식이 다릅니다. { $expected }줄로 출력해야 하는데 { $actual }줄로 출력했습니다.
layout-items = 값은 맞지만 출력 형식이 다릅니다. { $line }번째 줄에 값이 { $expected }개 있어야 하는데 { $actual }개 있습니다.
layout-brackets = 값은 맞지만 출력 형식이 다릅니다. 괄호, 쉼표, 따옴표 없이 값만 출력하세요.
returned-nothing = `solution`이 아무것도 반환하지 않았습니다. `return`이 빠지지 않았나요?
printed-nothing = 아무것도 출력하지 않았습니다.
checker-rejects = 체커가 내 답을 오답으로 판정했습니다. { $said }

ending-never-returned = `solution`이 값을 반환하기 전에 프로그램이 종료되었습니다(종료 코드 { $code }).
ending-exit-code = 비정상 종료되었습니다(종료 코드 { $code }).
ending-time = { $seconds }초 안에 끝나지 않았습니다.
ending-memory = 메모리를 { $mebibytes } MiB보다 많이 씁니다.
ending-output = 출력이 { $mebibytes } MiB를 넘습니다.
fails-at-size = 입력 크기: { $size }
fails-from-size = { $passed }까지는 통과하고, { $size }에서 실패합니다.
slow-from-size = 입력을 키워 보면 { $quick }까지는 빠르고, { $size }부터 느려집니다.
also-undefined = { $line ->
        [0] {""}
       *[other] { $line }번째 줄에{" "}
    }정의되지 않은 동작도 있습니다. { $seen ->
        [passed] 답이 맞는 입력에서도 이 동작이 나타납니다. 이것도 고치세요.
       *[wrong-answer] 이 동작이 없는 입력에서도 오답이 나오므로 다른 원인부터 찾아보세요. 이 동작은 그 결과일 수 있습니다.
    } { $what }
cause-may-be-earlier = 원인은 멈춘 줄보다 앞에 있을 수도 있습니다. 앞 단계에서 잘못된 값이 넘어왔는지도 살펴보세요.
game-never-ends = 이 입력은 { $last }에서 끝나야 합니다. 메인 반복문이 끝나지 않는 것이라면 그 안의 단계부터 살펴보세요. 선택 하나만 틀려도 끝날 수 없는 상태가 됩니다.
also-wrong = 아래는 끝까지 실행되지만 답이 틀리는 다른 입력에서 확인한 내용입니다: `{ $input }`
over-before-the-last-round = 이 입력은 { $last }에서 이미 끝나므로 { $next }에는 아무 일도 없어야 합니다. 반복문이 거기서 끝나는지 확인하세요.
undefined-but-right = 답은 시험한 모든 입력에서 맞았으니 채점은 통과할 수도 있습니다. 다만 컴파일러나 입력이 바뀌면 틀릴 수 있습니다.
unstable = 같은 입력으로 { $runs }번 새로 실행해서 { $failures }번 실패했습니다. 의심되는 원인: { $reason }.

role-reference = 정답 코드
role-generator = 생성기
role-checker = 체커
helper-broken = { $role }({ $name }) 실행에 실패했습니다. 내 코드의 문제는 아닙니다. { $how }
input-may-be-invalid = 지문의 조건에 어긋나는 입력이라면 --gen 파일에 그 조건이 빠진 것이니 추가하세요:
reference-is-wrong = 정답 코드({ $name })가 이 입력에서 틀리므로 기준으로 쓸 수 없습니다. 이 문제는 --against 없이 검사할 수 있습니다.
reference-unstable = 정답 코드({ $name })가 같은 입력에 매번 다른 답을 내므로 기준으로 쓸 수 없습니다
reference-took-back = 정답 코드가 앞서 답을 냈던 입력에서 실패하므로 기준으로 쓸 수 없습니다
reference-fails-sample = 정답 코드({ $name })의 답이 지문의 예제와 달라 기준으로 쓸 수 없습니다. 이 문제의 풀이가 맞나요? 답이 여러 개인 문제라면 --checker를 쓰고, 예제를 잘못 읽어 온 것이라면 입력 설명의 sample 줄을 고치세요.
references-differ = 정답 코드끼리 답이 달라 기준으로 삼을 답이 없습니다
label-sample = 예제
skipped-too-many = 입력 { $count }개를 건너뛰고 { $ran }개만 검사해서 통과로 볼 수 없습니다. 건너뛴 입력 중 가장 작은 것에서
skipped-few = 정답 코드가 실패한 입력 { $count }개는 건너뛰었습니다.
skipped-many = 정답 코드가 실패한 입력 { $count }개를 건너뛰었습니다. 이렇게 많다면 --gen 파일이 문제에 없는 입력까지 만들고 있을 가능성이 큽니다. 그런 입력에서는 맞는 풀이도 틀린 것처럼 보일 수 있습니다.
skipped-disputed = 정답 코드끼리 답이 다른 입력 { $count }개는 판정에서 뺐습니다. 둘 중 하나가 틀렸거나, 문제에 없는 입력이거나, 답이 여러 개인 문제입니다(--checker 참고). 가장 작은 입력은 다음과 같습니다.
generator-printed-nothing = 생성기({ $name })가 아무것도 출력하지 않았습니다
generator-too-large = 생성기({ $name })가 만든 입력이 제한({ $mebibytes } MiB)을 넘습니다
generated-invalid = { $name }에서 만든 입력:

note-skipped-lines = 테스트 코드 { $count }곳({ $lines }번째 줄)은 빼고 `solution`만 검사했습니다.
note-less-confirmed = 이 문제는 banrye의 풀이를 실제 통과 코드와 { $count ->
        [0] 아직 대조해 보지 못했습니다.
       *[other] { $count }개만 대조해 봤습니다.
    } 기댓값이 이상하면 지문을 보고 이 입력을 직접 풀어 보세요.
note-near-limit = 시간 제한을 넘겼다가 따로 다시 실행하니 제한 안에 끝난 입력이 있습니다. 컴퓨터가 바빴던 게 아니라면 실행 시간이 제한에 가까워서 채점에서는 시간 초과가 날 수 있습니다.
note-main-not-run = `main`은 실행하지 않고 `solution`만 검사했습니다.
note-input-file = "{ $name }" 파일을 여는 코드가 있어서, 그 파일에도 입력을 넣어 주었습니다.
note-debug-lines = 답 말고도 출력하는 줄이 있어서, 마지막 부분만 채점했습니다.
cleanup-input-file = "{ $name }" 파일을 읽는데, 채점 서버에는 그 파일이 없습니다(코드트리에만 "input.txt"가 있습니다). 그 줄을 지우고 표준 입력을 읽으세요.
cleanup-output-file = "{ $name }" 파일에 출력하는데, 채점기는 그 파일을 읽지 않습니다. 그 줄을 지우고 표준 출력을 쓰세요.
cleanup-test-calls = 테스트 코드 { $count }곳({ $lines }번째 줄)이 채점할 때도 실행되어 실패합니다. 지우고 제출하세요.
cleanup-debug-lines = 답 앞에 다른 줄(빈 줄 포함)을 출력합니다. 채점기는 출력 전체를 비교하니 디버깅용 출력을 지우세요.

contrast = { $kind } 입력 { $with }개 중 { $failing }개에서 틀리고, 나머지 { $others }개{ $failing_others ->
        [0] 에서는 모두 맞습니다.
       *[other] {" "}중에서는 { $failing_others }개만 틀립니다.
    }
contrast-constant = 시험한 입력 { $count }개 모두에 같은 답({ $answer })을 내서 { $failing }개에서 틀립니다. 답이 한 번이라도 갱신되는지 보세요.
contrast-either = { $first } 입력이나 { $second }

slow-stuck = 실행을 멈췄을 때까지 { $line }번째 줄의 반복문을 빠져나오지 못했습니다. 이 반복문은 { $turns }번 이상 돌았습니다.
slow-line = 실행 시간의 대부분을 { $line }번째 줄에서 씁니다.
slow-loop = 실행 시간의 대부분을 { $line }번째 줄의 반복문에서 씁니다. 실행을 멈췄을 때까지 { $turns }번 이상 돌았습니다.
slow-function = 실행 시간의 대부분을 { $line }번째 줄의 `{ $name }` 함수에서 씁니다. 실행을 멈췄을 때까지 { $turns }번 이상 호출됐습니다.
slow-search = { $line }번째 줄의 재귀 함수 `{ $name }` 호출이 { $turns }번을 넘었습니다. 같은 경우를 여러 번 탐색하지는 않는지, 더 일찍 가지치기할 수는 없는지부터 살펴보세요.
slow-busiest-loop = 가장 많이 돈 반복문은 { $line }번째 줄에 있고, { $turns }번 이상 돌았습니다.
slow-within = 그동안 { $line }번째 줄의 반복문이 계속 돌고 있었습니다.
slow-growth = { $sizes } 값을 { $count ->
        [1] {""}
       *[other] 함께{" "}
    }2배로 늘릴 때마다 실행 시간이 약 { $factor }배가 됩니다({ $times }초).
slow-projection = 이 추세라면 이 입력에는 약 { $count }{ $unit ->
       *[seconds] 초가
        [minutes] 분이
        [hours] 시간이
    } 걸립니다.
