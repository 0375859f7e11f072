source-empty = { $name } 파일이 비어 있습니다. 저장했는지 확인해 보세요.
source-binary = { $name } 파일은 소스 코드가 아닙니다. 컴파일된 표준 입력 프로그램이라면 --run "{"{}"}" 옵션을 붙이세요.
language-unknown = { $name } 파일의 언어를 알 수 없습니다. 지원하는 언어는 Python(.py), Java(.java), C++(.cpp), JavaScript(.js)입니다.
language-unsupported = { $name } 파일은 지원하지 않는 언어({ $language })입니다. 지원하는 언어는 Python, Java, C++, JavaScript입니다. 표준 입력을 읽는 프로그램은 실행 명령을 직접 줄 수 있습니다. `banrye check --help`에서 --run을 보세요.
command-unreadable = 명령이 비어 있거나 따옴표가 닫히지 않았습니다: `{ $command }`

tool-missing = { $language } 실행 환경이 설치되어 있지 않거나 PATH에 없습니다. 다른 곳에 있다면 --{ $flag } 옵션으로 알려 주세요.
tool-chosen-fails = { $language } 용도로 지정한 `{ $program }` 프로그램이 없거나, 제대로 된 { $language } 실행 환경이 아닙니다.
tool-install = 아래 명령으로 설치한 뒤 터미널을 새로 여세요.
tool-failed = { $program } 실행에 실패했습니다. 내 코드의 문제는 아닙니다
tool-ran-away = { $program } 실행이 시간이나 메모리를 너무 많이 써서 중단했습니다
cannot-start = { $program } 프로그램을 실행할 수 없습니다: { $cause }
driver-did-not-start = 내 코드를 실행하기도 전에 { $program } 프로그램이 멈췄습니다
it-said = 출력된 내용:

judge-has-package = 이 코드에 필요한 { $package } 패키지가 설치되어 있지 않습니다. 채점 환경에는 있을 수 있어서 판정하지 않았습니다. (실제 시험에서는 금지될 수 있습니다.)
package-install = 아래 명령으로 설치하세요.
judge-has-module = 이 Python에는 { $module } 모듈이 없습니다. 채점 환경에는 있을 수 있어서 판정하지 않았습니다. 편집기가 자동으로 넣은 import일 수 있으니, 쓰지 않는다면 그 줄을 지우세요.
judge-has-header = 이 컴파일러에는 <{ $header }> 헤더가 없습니다. 채점 환경에는 있을 수 있어서 판정하지 않았습니다. 철자를 확인하거나, 이 헤더 없이 작성하거나, --cxx 옵션으로 새 컴파일러를 지정하세요.
judge-has-newer = 지금 쓰는 버전은 { $tool }이고 채점 환경은 { $least } 이상입니다. 이 버전에 없는 기능 때문에 난 에러라면 코드 문제가 아니니 새 버전을 설치하세요.
judge-takes-no-package = 제출하기 전에 `package` 줄을 지우세요. 코드트리에서는 런타임 에러가 납니다.
judge-has-input-file = 코드트리는 2025년부터 "{ $name }" 파일을 읽는 코드도 통과시키지만, 그전에는 런타임 에러였습니다. 그 줄은 지우는 편이 안전합니다.
judge-has-less-stack = 일부 입력에서 재귀가 Java 기본 스택보다 깊어져서 스택을 늘려 실행했습니다. 채점 데이터도 그만큼 깊다면 StackOverflowError가 나니, 반복문과 스택으로 바꾸세요.

no-solution = 채점기가 호출할 `solution` 함수가 없습니다.
no-main = `main`(Java는 static 메서드)이 없어서 프로그램을 시작할 수 없습니다.
wrong-signature = 인자가 `solution`의 선언과 맞지 않습니다. 매개변수의 개수, 순서, 타입과 반환 타입을 확인하세요.
pasted-space = { $line }번째 줄 { $column }번째 칸에 눈에 보이지 않는 문자({ $code })가 있습니다. 웹 페이지에서 코드를 복사할 때 딸려 오는 문자이고, 파일 전체에 { $count }개 있습니다. 일반 공백으로 바꾸세요.

style-assumed-function = `solution` 함수와 입력을 읽는 코드가 둘 다 있어서 함수로 보고 검사했습니다. 표준 입력을 읽는 문제라면 --style stdin 옵션을 붙이세요.
style-assumed-stdin = `solution` 함수와 입력을 읽는 코드가 둘 다 있어서 표준 입력 프로그램으로 보고 검사했습니다. 채점기가 `solution`을 호출하는 문제라면 --style function 옵션을 붙이세요.
java-instance-main = 이런 형태의 `main`은 JDK 25부터 쓸 수 있습니다. 채점 환경의 Java 버전이 더 낮다면 클래스 안에 `public static void main(String[] args)`로 작성하세요.
javascript-module = ES 모듈 문법(`import`, `export`, 최상위 `await`)을 썼습니다. 채점 환경이 지원하지 않으면 `require`를 쓰세요.

death-bad-memory = 잘못된 메모리에 접근했습니다(segmentation fault). 인덱스가 범위를 벗어났거나 재귀가 끝나지 않는 경우입니다.
death-division = 0으로 나눴습니다.
death-abort = abort로 종료되었습니다.
death-other = 시스템이 프로그램을 종료했습니다(시그널 또는 상태 코드 { $code }).

unstable-random = 난수를 사용합니다
unstable-clock = 현재 시각에 의존합니다
unstable-threads = 스레드를 사용합니다
unstable-set-order = 실행할 때마다 달라지는 집합의 순서나 해시값에 의존합니다
unstable-uninitialised = 초기화하지 않은 변수나 배열 원소를 읽습니다
unstable-unknown = 파일이나 해시 테이블의 순서처럼 입력이 아닌 것에 의존합니다
