//! A warm worker gives what a new process would.

use crate::support::*;

/// Each program answers 1 in a new process. Every worker must stay warm: a fallback to a process a
/// case would hide a leak, so each also notes its process in a file.
fn assert_fresh_and_warm(name: &str, text: &str, style: &str) {
    let desk = Desk::new();
    let log = desk
        .path("processes")
        .display()
        .to_string()
        .replace('\\', "/");
    desk.write(name, text.replace("LOG", &log))
        .write("n.banrye", "1 <= n <= 60\n");
    desk.write(
        "one.py",
        if style == "function" {
            "def solution(n): return 1"
        } else {
            "print(1)"
        },
    );
    let json = desk
        .run(&[
            "check",
            name,
            "--against",
            "one.py",
            "--gen",
            "n.banrye",
            "--all",
            "--json",
            "--jobs",
            "1",
            "--style",
            style,
        ])
        .json();
    assert_verdict(&json, "passed");
    let log = std::fs::read_to_string(desk.path("processes")).unwrap();
    let processes: std::collections::HashSet<_> = log.lines().collect();
    assert!(
        log.lines().count() >= 60 && processes.len() <= 3,
        "{processes:?}"
    );
}

const PYTHON_LOG: &str = "import os\nprint(os.getpid(), file=getattr(__import__('io'), 'open')('LOG', chr(97)), flush=True)\n";

#[test]
fn python_functions_start_fresh() {
    let text = "import functools, sys
calls = []
class Counter: count = 0
@functools.lru_cache(None)
def once(): calls.append(1)
def solution(n, seen=[]):
    assert sys.getrecursionlimit() < 2000
    sys.setrecursionlimit(10**6)
    once(); seen.append(n); Counter.count += 1
    sys.stdout = None
    return len(calls) * len(seen) * Counter.count
";
    assert_fresh_and_warm("a.py", &format!("{PYTHON_LOG}{text}"), "function");
}

#[test]
fn python_reads_and_ends_in_every_way() {
    for text in [
        "print(len(open(0).read().split()))",
        "import sys\nprint(len(sys.stdin.buffer.readlines()))\nexit()\nprint(2)",
        "os.write(1, b'%d' % len(os.read(0, 99).split()))",
        "out = open(1, 'w')\nout.write('1')",
        "import sys, threading\ndef main(): print(len(sys.stdin.readlines()))\nthreading.Thread(target=main).start()",
        "import sys\nif __name__ == '__main__':\n    print(1)\n    sys.stdout.close()\n    sys.exit(0)",
    ] {
        assert_fresh_and_warm("a.py", &format!("{PYTHON_LOG}{text}"), "stdin");
    }
}

const JAVA_LOG: &str = "java.nio.file.Files.write(java.nio.file.Paths.get(\"LOG\"), java.util.List.of(\"\" + ProcessHandle.current().pid()), java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);";

#[test]
fn java_statics_fields_and_readers_start_fresh() {
    for state in [
        "static int count;",
        "int count;",
        "static final int[] BOX = {0}; int count = BOX[0]++;",
        "static final long BIG = 1L << 40; static double[] box = {BIG}; static int count = (int) (box[0]++ - BIG);",
        "static class Other { static int calls; } static boolean seen; int count = Other.calls++ + ((seen = !seen) ? 0 : 1);",
        "static int late; static class Other { static int copy = late; } { late = 7; } int count = Other.copy++ - 7;",
    ] {
        let text = format!(
            "class Solution {{ {state} int solution(int n) throws Exception {{ {JAVA_LOG} return ++count; }} }}"
        );
        assert_fresh_and_warm("a.java", &text, "function");
    }
    let text = format!(
        "class Main {{ static java.util.Scanner in = new java.util.Scanner(System.in); static int count; public static void main(String[] a) throws Exception {{ {JAVA_LOG} while (in.hasNext()) {{ in.next(); count++; }} in.close(); System.out.print(count); }} }}"
    );
    assert_fresh_and_warm("a.java", &text, "stdin");
}

#[test]
fn javascript_starts_fresh_even_without_declarations() {
    let text = "var calls = 0;\nfunction solution(n) {\n  require('fs').appendFileSync('LOG', process.pid + '\\n');\n  leaked = typeof leaked === 'undefined' ? 1 : 2;\n  return ++calls * leaked;\n}";
    assert_fresh_and_warm("a.js", text, "function");
}

#[cfg(unix)]
#[test]
fn cpp_globals_and_statics_start_fresh() {
    let text = "#include <cstdio>\n#include <vector>\n#include <unistd.h>\nstd::vector<int> box(1);\nint solution(int n) { static int calls; FILE* log = fopen(\"LOG\", \"a\"); fprintf(log, \"%d\\n\", getppid()); fclose(log); return ++calls * ++box[0]; }";
    assert_fresh_and_warm("a.cpp", text, "function");
}

#[cfg(unix)]
#[test]
fn cpp_reads_and_ends_in_every_way() {
    for text in [
        "struct Last { ~Last() { std::cout << calls; } } last;\n\
         int main() { std::ios::sync_with_stdio(false); while (std::cin >> n) calls++; }",
        "int early = scanf(\"%d\", &n);\n\
         int main() { freopen(\"/dev/stdin\", \"r\", stdin); char all[9]; \
         printf(\"%d\", early * (fread(all, 1, 9, stdin) == (n < 10 ? 2 : 3))); exit(0); }",
    ] {
        let body = format!("int n, calls, stat, open;\n{text}");
        assert_fresh_and_warm("a.cpp", &logging_cpp("getppid", &body), "stdin");
    }
}

/// A C++ program that logs the process that `who` names. `body` prints 1 if its state is fresh.
#[cfg(unix)]
fn logging_cpp(who: &str, body: &str) -> String {
    format!(
        "#include <cstdio>\n#include <cstdlib>\n#include <iostream>\n#include <thread>\n\
         #include <vector>\n#include <unistd.h>\nstruct Log {{ Log() {{ auto unseen = &fopen; \
         FILE* log = unseen(\"LOG\", \"a\"); fprintf(log, \"%d\\n\", {who}()); fclose(log); }} }} logged;\n{body}"
    )
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn one_cpp_process_is_rewound_from_case_to_case() {
    // The sanitized build is never rewound, and logs its parent.
    let who =
        "#ifdef __SANITIZE_ADDRESS__\n#define who getppid\n#else\n#define who getpid\n#endif\n";
    let solution = "int seen[100000], start = 7; thread_local int own; std::vector<int> box(3);\n\
        int solution(int n) { static int calls; Log again; for (int i = 0; i < 9999; i++) *new int = n;\n\
        int first = rand(); srand(1); bool is_fresh = first == rand() && std::cout.precision(3) == 6;\n\
        return is_fresh * ++calls * ++own * ++box[2] * ++seen[99999] * (start++ - 6); }\n";
    let main = "int main() { int n; std::ios::sync_with_stdio(false); std::cin >> n;\n\
        std::cout << solution(n) * !(std::cin >> n); }";
    let text = who.to_owned() + &logging_cpp("who", solution);
    assert_fresh_and_warm("a.cpp", &(text.clone() + main), "stdin");
    assert_fresh_and_warm("a.cpp", &text.replace("} logged;", "};"), "function");
}

#[cfg(unix)]
#[test]
fn cpp_that_leaves_more_than_memory_behind_still_starts_fresh() {
    let body = "int calls;\n\
        int deep(int n) { volatile char room[999] = {}; return n ? deep(n - 1) + room[n % 999] : 0; }\n\
        int main() { int n, file = dup(2); close(file); std::cin >> n; switch (n % 6) {\n\
        case 0: for (int i = 0; i < 9; i++) dup(2); break;\n\
        case 1: { char* volatile big = new char[9999999]; big[5] = 1; break; }\n\
        case 2: std::thread([] { calls += deep(1); }).join(); break;\n\
        case 3: calls += deep(2000); break;\n\
        case 4: fclose(stdin); }\n\
        std::cout << ++calls * (file < 12) << std::flush; if (n % 12 == 5) _exit(0); }";
    assert_fresh_and_warm("a.cpp", &logging_cpp("getppid", body), "stdin");
}

#[test]
fn a_cpp_global_that_hides_a_system_call_is_harmless() {
    let text = "int fork, dup2;\n".to_owned() + &right("tail-catch", "cpp");
    assert_verdict(
        &check("tail-catch", "cpp", text, &["--case", BOARD]),
        "passed",
    );
}

#[test]
fn state_that_no_driver_can_reset_gets_a_process_a_case() {
    for (problem, extension, line) in [
        (
            "archery",
            "py",
            "import math; math.calls = getattr(math, 'calls', 0) + 1; assert math.calls == 1",
        ),
        (
            "archery",
            "py",
            "import math; hidden = vars(math).setdefault('seen', []); hidden.append(n); assert len(hidden) == 1",
        ),
        (
            "archery",
            "js",
            "Math.calls = (Math.calls ?? 0) + 1; if (Math.calls > 1) return 0;",
        ),
        (
            "archery",
            "java",
            "if (System.getProperties().put(\"seen\", \"\") != null) return null;",
        ),
        (
            "tail-catch",
            "java",
            "reader = new BufferedReader(new FileReader(FileDescriptor.in));",
        ),
    ] {
        assert_verdict(
            &check(problem, extension, hooked(problem, extension, line), &[]),
            "passed",
        );
    }
}

#[test]
fn a_stdin_program_may_exit_the_process_when_it_is_done() {
    let java = edited(
        &right("tail-catch", "java"),
        "out.println(total);",
        "out.println(total); out.flush(); System.exit(0);",
    );
    assert_verdict(&check("tail-catch", "java", java, &[]), "passed");
    assert_verdict(
        &check(
            "tail-catch",
            "py",
            right("tail-catch", "py") + "sys.stdout.flush()\nimport os\nos._exit(0)",
            &[],
        ),
        "passed",
    );
}

#[test]
fn deep_recursion_through_a_cache_has_room() {
    let line = "import sys, functools; sys.setrecursionlimit(10**6); down = functools.cache(lambda d: d and down(d - 1)); down(100_000)";
    assert_verdict(
        &check(
            "archery",
            "py",
            hooked("archery", "py", line),
            &["--case", SAMPLE],
        ),
        "passed",
    );
}

#[test]
fn a_failure_that_comes_and_goes_is_unstable() {
    // Every other process fails, whichever they are.
    let desk = Desk::new();
    let turns = desk.path("turns").display().to_string().replace('\\', "/");
    let line = format!(
        "import random, os\n    with open('{turns}', 'a') as f: f.write('x')\n    if os.path.getsize('{turns}') % 2: return [-1]"
    );
    desk.write("a.py", hooked("archery", "py", &line));
    let json = desk
        .run(&[
            "check", "archery", "a.py", "--json", "--jobs", "1", "--case", SAMPLE,
        ])
        .json();
    assert_verdict(&json, "unstable");
    assert_says(&json, "random numbers");
}

#[test]
fn a_stall_that_is_excused_does_not_use_up_the_search() {
    let desk = Desk::new();
    let mark = desk.path("mark").display().to_string().replace('\\', "/");
    let line = format!(
        "import os, time
    if not os.path.exists('{mark}'): os.mkdir('{mark}'); time.sleep(999)
    if n == 7 and info[5] == 1: return []"
    );
    let flags = ["--jobs", "1", "--time", "5", "--time-limit", "5"];
    let json = check("archery", "py", hooked("archery", "py", &line), &flags);
    assert_verdict(&json, "wrong-answer");
}

#[test]
fn a_pass_after_an_excused_stall_warns_of_it() {
    let desk = Desk::new();
    let mark = desk.path("mark").display().to_string().replace('\\', "/");
    let line = format!(
        "import os, time\n    if not os.path.exists('{mark}'): os.mkdir('{mark}'); time.sleep(999)"
    );
    desk.write("a.py", hooked("archery", "py", &line));
    let flags = ["--case", "1, [1,0,0,0,0,0,0,0,0,0,0]", "--time-limit", "2"];
    let ran = desk.run(&[&["check", "archery", "a.py"], &flags[..]].concat());
    assert_eq!(ran.code, 0, "{ran:#?}");
    assert!(ran.stdout.contains("An input ran out of time"), "{ran:#?}");
}
