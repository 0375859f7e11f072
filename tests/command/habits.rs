//! Learners' files as they really are.

use crate::support::*;

#[test]
fn global_state_is_fresh_in_every_language_and_style() {
    for problem in ["archery", "tail-catch"] {
        for extension in LANGUAGES {
            assert_verdict(
                &check(problem, extension, right(problem, extension), &[]),
                "passed",
            );
        }
    }
}

#[test]
fn a_wrong_answer_is_found_in_every_language_and_style() {
    for extension in LANGUAGES {
        let json = check(
            "tail-catch",
            extension,
            edited(&right("tail-catch", extension), "p * p", "p + p"),
            &[],
        );
        assert_verdict(&json, "wrong-answer");
        let text = right("archery", extension).replace("left > info[i]", "left > info[i] + 1");
        assert_verdict(&check("archery", extension, text, &[]), "wrong-answer");
    }
}

#[test]
fn a_harmless_test_call_or_main_is_left_out_and_noted() {
    let pure = std::fs::read_to_string(project_file("benches/programs/knapsack.js")).unwrap();
    for (extension, text, note) in [
        (
            "py",
            right("archery", "py")
                + "if __name__ == '__main__':\n    print(solution(int(input()), []))\n",
            "test code on line 32",
        ),
        (
            "js",
            pure + "console.log(solution(1, [1,0,0,0,0,0,0,0,0,0,0]));\n",
            "test code on line",
        ),
        (
            "java",
            edited(
                &right("archery", "java"),
                "class Solution {",
                "class Solution { public static void main(String[] a) { System.exit(3); }",
            ),
            "`main`",
        ),
        (
            "cpp",
            right("archery", "cpp") + "int main() { solution(1, {}); }",
            "`main`",
        ),
    ] {
        let name = format!("a.{extension}");
        let ran = Desk::new()
            .write(&name, text)
            .run(&["check", "archery", &name, "--time", "0"]);
        assert!(ran.code == 0 && ran.stdout.contains(note), "{ran:#?}");
    }
}

#[test]
fn a_test_call_that_crashes_or_spoils_the_state_needs_cleanup() {
    for (extension, lines) in [
        (
            "py",
            "n = int(input())\ninfo = [0] * n\nprint(solution(n, info))",
        ),
        (
            "py",
            "def main():\n    print(solution(10, [0] * 10 + [10]))\nmain()",
        ),
        (
            "js",
            "const [n] = require('fs').readFileSync(0, 'utf8').split(' ');\nconsole.log(n.a.b, solution(n, []));",
        ),
        ("js", "console.log(solution(10, [0,0,0,0,0,0,0,0,0,0,10]))"),
    ] {
        let json = check(
            "archery",
            extension,
            right("archery", extension) + lines,
            &[],
        );
        assert_verdict(&json, "needs-cleanup");
        assert_says(&json, "test code");
    }
}

#[test]
fn a_line_that_only_looks_like_a_test_call_is_kept() {
    let text =
        hooked("archery", "py", "if n == 0: return 0\n    n += ZERO") + "ZERO = solution(0, [])\n";
    assert_verdict(&check("archery", "py", text, &[]), "passed");
}

#[test]
fn prints_and_changed_arguments_are_harmless() {
    for (extension, line) in [
        (
            "py",
            "print('[-1]' * 3_000_000 * (n == 1), end=''); info.append(9)",
        ),
        (
            "java",
            "System.out.print(\"[-1]\"); System.out.close(); int[] given = info; info = given.clone(); given[0] = 99;",
        ),
        ("cpp", "__builtin_printf(\"[-1]\"); info.push_back(9);"),
        (
            "js",
            "console.log('[-1]'); process.stdout.write('A 0 [-1]'); info.push(9);",
        ),
    ] {
        assert_verdict(
            &check(
                "archery",
                extension,
                hooked("archery", extension, line),
                &[],
            ),
            "passed",
        );
    }
}

#[test]
fn prints_are_capped_and_escape_codes_are_shown_not_obeyed() {
    let text = "def solution(n, info):\n    print('\\x1b[2J n is', n)\n    print('x\\n' * 100000)\n    return ['\\x1b]0;title\\x07\\x9b']\n";
    let desk = Desk::new();
    desk.write("a.py", text);
    let ran = desk.finish(
        desk.command(&["check", "archery", "a.py"])
            .env("CLICOLOR_FORCE", "1"),
        b"",
    );
    assert!(
        ran.stdout.contains("\\x1b[2J n is 1") && ran.stdout.len() < 3000,
        "{ran:#?}"
    );
    assert!(
        ["\x1b[2J", "\x1b]", "\x07", "\u{9b}"]
            .iter()
            .all(|code| !ran.stdout.contains(code))
    );
}

#[test]
fn java_classes_may_be_packaged_named_and_nested_in_any_way() {
    let java = right("archery", "java");
    for text in [
        format!(
            "package 카카오.blind2022;\n{}",
            edited(&java, "class Solution", "public class 양궁대회")
        ),
        edited(
            &java,
            "class Solution {",
            "public class Outer { static class Solution {",
        ) + "}",
        edited(
            &java,
            "public int[] solution",
            "private static int[] solution",
        ),
        edited(
            &java,
            "public int[] solution(int n, int[] info) {",
            "class Inner { public int[] solution(int n, int[] info) {",
        )
        .replace("return best;", "return best; }"),
    ] {
        assert_verdict(
            &check("archery", "java", text, &["--case", SAMPLE]),
            "passed",
        );
    }
    let text = format!(
        "package a.b;\n{}",
        edited(
            &right("tail-catch", "java"),
            "class Main",
            "class 꼬리잡기놀이"
        )
    );
    assert_verdict(
        &check("tail-catch", "java", text, &["--case", BOARD]),
        "passed",
    );
}

#[test]
fn a_package_line_is_pointed_out_for_codetree() {
    for (opening, is_told) in [("package a.b;\n", true), ("// package a.b;\n", false)] {
        let desk = Desk::new();
        desk.write(
            "Main.java",
            format!("{opening}{}", right("tail-catch", "java")),
        );
        let ran = desk.run(&["check", "tail-catch", "Main.java", "--case", BOARD]);
        assert_eq!(ran.code, 0, "{ran:#?}");
        assert_eq!(ran.stdout.contains("`package` line"), is_told, "{ran:#?}");
    }
}

#[test]
fn a_second_solution_follows_the_languages_own_rule() {
    for (extension, first, verdict) in [
        ("py", "def solution(n, info): return 0\n", "passed"),
        ("js", "function solution() { return 0; }\n", "passed"),
        (
            "cpp",
            "#include <vector>\nstd::vector<int> solution(int, std::vector<int>) { return {}; }\n",
            "compile-error",
        ),
    ] {
        assert_verdict(
            &check(
                "archery",
                extension,
                first.to_owned() + &right("archery", extension),
                &["--case", SAMPLE],
            ),
            verdict,
        );
    }
}

#[test]
fn a_missing_solution_is_said_plainly() {
    for extension in LANGUAGES {
        let json = check(
            "archery",
            extension,
            edited(&right("archery", extension), " solution(", " solve("),
            &[],
        );
        assert_verdict(&json, "compile-error");
        assert_says(&json, "no function named `solution`");
    }
}

#[test]
fn the_cpp_driver_adds_no_names_and_survives_macros() {
    let text = format!(
        "int map, read, dup, string, cout, time, y1;\n{}\n#define int long long\n#define size 0\n#define value 1\n",
        right("archery", "cpp").replace("using namespace std;", "using std::vector;")
    );
    assert_verdict(&check("archery", "cpp", text, &[]), "passed");
}

#[test]
fn cpp_pasted_with_non_breaking_spaces_compiles_as_on_the_judge() {
    let text = right("archery", "cpp").replace("    ", "\u{a0}\u{a0}");
    assert_verdict(
        &check("archery", "cpp", text, &["--case", SAMPLE]),
        "passed",
    );
}

#[test]
fn cpp_that_only_another_standard_or_library_takes_still_compiles() {
    for line in [
        "sort(shots, shots + 11);",
        "register int unused; (void) [] { return size; };",
    ] {
        let text = edited(
            &hooked("archery", "cpp", line),
            "int best_margin;",
            "int best_margin, size;",
        );
        assert_verdict(
            &check("archery", "cpp", text, &["--case", SAMPLE]),
            "passed",
        );
    }
}

#[test]
fn a_redirected_stdin_gets_its_file_and_needs_cleanup() {
    let java = hooked(
        "tail-catch",
        "java",
        "reader = new BufferedReader(new FileReader(\"src/꼬리잡기놀이.txt\"));",
    );
    for (extension, text) in [
        (
            "py",
            hooked(
                "tail-catch",
                "py",
                "sys.stdin = open('꼬리잡기놀이.txt', 'r')",
            ),
        ),
        (
            "py",
            hooked("tail-catch", "py", "sys.stdout = open('output.txt', 'w')"),
        ),
        ("java", java),
        (
            "cpp",
            hooked(
                "tail-catch",
                "cpp",
                "freopen(\"sample_input.txt\", \"r\", stdin);",
            ),
        ),
        (
            "js",
            edited(&right("tail-catch", "js"), "/dev/stdin", "../input.txt"),
        ),
    ] {
        let json = check("tail-catch", extension, &text, &[]);
        assert_verdict(&json, "needs-cleanup");
        assert_says(&json, ".txt");
    }
    let wrong = hooked("tail-catch", "py", "sys.stdin = open('input.txt')").replace("p * p", "p");
    assert_verdict(&check("tail-catch", "py", wrong, &[]), "wrong-answer");
}

#[test]
fn codetree_has_input_txt() {
    let text = hooked("tail-catch", "py", "sys.stdin = open('input.txt')");
    let ran =
        Desk::new()
            .write("a.py", text)
            .run(&["check", "tail-catch", "a.py", "--case", BOARD]);
    assert!(
        ran.code == 0 && ran.stdout.contains("Codetree has accepted"),
        "{ran:#?}"
    );
}

#[test]
fn a_redirect_that_the_judge_would_survive_passes() {
    let text = hooked(
        "tail-catch",
        "py",
        "import os\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')",
    );
    assert_verdict(&check("tail-catch", "py", text, &[]), "passed");
}

#[test]
fn a_second_answer_on_some_inputs_is_wrong_and_no_debug_line() {
    let text = "input()\ncounts = list(map(int, input().split()))\n\
        leader, member = map(int, input().split())\n\
        if max(counts) <= leader:\n    print(len(counts))\n\
        print(sum(1 + max(0, -((leader - it) // member)) for it in counts))\n";
    assert_verdict(&check("virus-detector", "py", text, &[]), "wrong-answer");
}

#[test]
fn debug_lines_need_cleanup_and_do_not_hide_a_wrong_answer() {
    for (extension, line) in [
        ("py", "print('start', 1)"),
        ("java", "System.out.println(7);"),
        ("cpp", "puts(\"7\");"),
        ("js", "console.log(7);"),
    ] {
        assert_verdict(
            &check(
                "tail-catch",
                extension,
                hooked("tail-catch", extension, line),
                &["--case", BOARD],
            ),
            "needs-cleanup",
        );
    }
    let json = check(
        "tail-catch",
        "py",
        hooked("tail-catch", "py", "print(9)").replace("p * p", "p"),
        &["--case", BOARD],
    );
    assert_eq!(
        (json["verdict"].as_str(), json["actual"].as_str()),
        (Some("wrong-answer"), Some("3"))
    );
}

#[test]
fn sources_come_in_every_ordinary_encoding_and_line_end() {
    for extension in LANGUAGES {
        let comment = if extension == "py" {
            "# -*- coding: cp949 -*- 똠방각하 점수"
        } else {
            "// 똠방각하 점수"
        };
        let text = format!("{comment}\n{}", right("archery", extension)).replace('\n', "\r\n");
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let cp949 = encoding_rs::EUC_KR.encode(&text).0.into_owned();
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            text.replace("\r\n", "\r").into_bytes(),
            cp949,
            utf16,
        ] {
            assert_verdict(
                &check("archery", extension, bytes, &["--case", SAMPLE]),
                "passed",
            );
        }
    }
}

#[test]
fn code_can_be_piped_or_saved_as_text_and_the_path_can_name_the_problem() {
    let desk = Desk::new();
    for extension in LANGUAGES {
        assert_eq!(
            desk.pipe(
                &["check", "archery", "-", "--case", SAMPLE],
                right("archery", extension)
            )
            .code,
            0
        );
    }
    let path = "프로그래머스/2/92342.\u{2005}양궁대회/풀이.py.txt";
    assert_eq!(
        desk.write(path, right("archery", "py"))
            .run(&["check", path, "--case", SAMPLE])
            .code,
        0
    );
    desk.write("술래잡기 게임/a.py", "print(1)")
        .run(&["check", "술래잡기 게임/a.py"])
        .assert_refused("cannot tell which problem");
}

#[test]
fn a_log_file_beside_the_answer_is_not_the_answer() {
    let text = hooked(
        "tail-catch",
        "py",
        "print('start', file=open('debug.txt', 'w'))",
    );
    assert_verdict(
        &check("tail-catch", "py", text, &["--case", BOARD]),
        "passed",
    );
}

#[test]
fn test_code_that_spoils_only_rare_answers_needs_cleanup() {
    let text = hooked("archery", "py", "global best, best_margin\n    best = None")
        + "results = []\nresults.append(solution(2, [1, 1] + [0] * 9))\nprint(results[0])\nbest_margin += 3 * len(results)\n";
    assert_verdict(&check("archery", "py", text, &[]), "needs-cleanup");
}

#[test]
fn a_test_call_does_not_cost_a_process_a_case() {
    let desk = Desk::new();
    let log = desk.path("processes.txt");
    let test = format!(
        "import os\nprint(os.getpid(), solution.__name__, file=open({log:?}, 'a'), flush=True)"
    );
    desk.write("a.py", right("archery", "py") + &test);
    let ran = desk.run(&[
        "check", "archery", "a.py", "--time", "0", "--jobs", "1", "--json",
    ]);
    assert_verdict(&ran.json(), "passed");
    let log = std::fs::read_to_string(log).unwrap();
    let processes: std::collections::HashSet<_> = log.lines().collect();
    assert!(log.lines().count() > 10 && processes.len() == 2, "{log}");
}
