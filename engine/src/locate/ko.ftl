locate-until = `{ $variable }`의 값은 { $round }의 { $count ->
        [1] 이 단계
       *[other] 이 단계들 중 하나
    }에서 처음 틀립니다: { $captions }
locate-fresh = `{ $variable }`의 값이 { $round }의 { $count ->
        [1] 이 단계
       *[other] 이 단계들 중 하나
    }에서 정답과 다릅니다: { $captions }
locate-until-round = `{ $variable }`의 값은 { $round } 직전까지 맞습니다.
locate-until-the-end = `{ $variable }`의 값은 모든 것이 끝나는 { $round }까지 맞지만, 반복문이 그 뒤에도 계속 돕니다.
locate-without-round = `{ $variable }`의 값이 다음 단계에서 정답과 다릅니다: { $captions }
locate-table = `{ $variable }`({ $name })에 틀린 값이 남아 있습니다.
locate-differs = 이때 { $place }의 올바른 값은 { $right }, 실제 값은 { $actual }입니다.
locate-tally = 이때 { $place }에서 좌표가 { $cell }인 항목은 { $right }개여야 하는데 { $count }개입니다.
locate-place = { $code }({ $meaning })
locate-piece = { $number }번
locate-cell = { $cell } 칸
locate-counted-from = { $first }부터 세면 { $place }
locate-own-number = 내 코드의 번호로 { $own }
locate-own-place = 내 코드 기준 { $own }(문제 기준 { $stated })
locate-row = 행
locate-column = 열
locate-present = 아직 남아 있어야 함
locate-gone = 게임에서 빠져야 함
locate-some = 적어도 1
locate-unset = 0 또는 없음
locate-empty = 빈 값
locate-filled = 비어 있지 않은 값
locate-positive = 양수
locate-up-to = 1 이상 { $most } 이하
locate-negative = 음수
locate-not-negative = 0 이상
locate-other-than = { $value } 이외의 값
locate-length = 길이가 { $count }인 리스트
locate-sum = 합이 { $sum }인 리스트
locate-items = [{ $items }]
locate-line = { $line }번째 줄
locate-line-in = `{ $function }()`의 { $line }번째 줄
locate-line-called = { $caller }번째 줄에서 호출한 `{ $function }()`의 { $line }번째 줄
locate-written = 이 값은 { $site }에서 썼습니다.
locate-written-after-call = 이 값은 `{ $function }()` 호출이 { $line }번째 줄에서 끝난 뒤 { $site }에서 썼습니다.
locate-copied = 이 값은 { $line }번째 줄에서 썼습니다. 그 전에 같은 값이 `{ $variable }`에 있었고, 거기에는 { $site }에서 썼습니다.
locate-uncalled = 이 값은 { $site }에서 바꿨는데, 다른 입력에서 이 줄은 이번에는 없는 단계에서만 값을 바꿉니다. 왜 실행됐는지 살펴보세요.
locate-came-after = 바로 앞에 실행된 곳은 { $line }번째 줄입니다.
locate-came-after-call = 바로 앞에 실행된 곳은 { $line }번째 줄이고, 거기서 호출한 `{ $function }()`의 실행은 { $end }번째 줄에서 끝났습니다.
locate-unwritten = 이 값을 바꾼 줄은 없습니다.
locate-unwritten-but-usually = 이 단계에서 이 값을 바꾼 줄은 없습니다. 다른 때에는 { $site }에서 바꿉니다.
locate-not-reached = 이번에는 그 줄까지 가지 못했습니다. 그 앞에서 마지막으로 실행된 곳은 { $line }번째 줄입니다.
locate-unfollowed = 다음 값은 변수에서 찾지 못해 비교하지 못했습니다. 이쪽이 먼저 틀렸을 수도 있습니다: { $names }.
locate-material = 이 코드는 `{ $function }()`의 { $line }번째 줄에서 만든 `{ $variable }` 값도 쓰는데, 그 값이 맞는지는 확인하지 못했습니다.
locate-source = `{ $variable }` 값은 { $site }에서 마지막으로 바뀌었습니다.
locate-blank = { $site }에서 초기화한 뒤로 이 값을 바꾼 줄은 없습니다.
locate-writes-others = 다른 칸은 { $site }에서 씁니다.
locate-first-of-table = 틀린 칸 중에서는 이 칸이 가장 먼저 계산되었습니다. 입력을 옮겨 담은 배열처럼 그 줄이 읽는 값은 확인하지 않았습니다.
locate-effect-of-state = 아래 차이는 다른 값이 먼저 틀린 결과일 수 있어 줄은 짚지 않습니다. 다른 반례에서는 다음 값이 먼저, 또는 함께 틀리니 이쪽부터 확인해 보세요: { $names }.
locate-passed = 이 값은 { $site }에서 `{ $function }()`에 인자로 넘겼습니다.
locate-agrees-in-part = 이 입력에서 다음 변수는 모든 라운드가 끝날 때마다 정답 풀이와 일치합니다: { $names }. 다음 값은 맞는지 확인하지 못했으니 이쪽부터 살펴보세요: { $gaps }.
locate-usual-exit = 반복문을 끝내는 조건을 살펴보세요. 다른 입력에서는 { $site }에서 끝납니다.
locate-no-exit = 반복문을 끝내는 조건을 살펴보세요. { $site }이 다시 실행됩니다.
locate-stopped = 반복문은 그 전에 { $line }번째 줄에서 끝났습니다.
locate-agrees-in-rounds = 이 입력에서 다음 변수는 모든 라운드가 끝날 때마다 정답 풀이와 일치합니다: { $names }. 이 값들로 답을 계산하는 부분과, 그 밖에 따로 저장하는 값을 살펴보세요.
locate-agrees = 이 입력에서 다음 변수의 마지막 값은 정답 풀이와 일치합니다: { $names }. 이 값들로 답을 계산하는 부분을 살펴보세요.
locate-before = 직전
locate-right = 정답
locate-yours = 내 { $variable }
locate-comparison = 이 단계를 나란히 놓았습니다. 내 변수에서는 값이 다른 곳을 표시했습니다.
locate-right-step = 이 단계는 다음과 같이 진행되어야 합니다.
locate-tables = 두 표를 나란히 놓았습니다. 내 변수에서는 값이 다른 곳을 표시했습니다.
