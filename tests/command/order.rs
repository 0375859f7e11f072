//! Which evidence comes first, and that nothing is announced and then left out.

use crate::support::{Desk, edited, right};

const TREES: &str = "tree-kill-all";
const TURRETS: &str = "destroy-the-turret";
/// One turret is left after the first of two turns.
const DUEL: &str = "4 4 2 / 1 1 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";

/// On one line.
fn report(problem: &str, file: &str, text: &str, flags: &[&str]) -> String {
    let arguments = [&["check", problem, file, "--time", "60"], flags].concat();
    let screen = Desk::new().write(file, text).run(&arguments).stdout;
    Vec::from_iter(screen.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_in_order(screen: &str, parts: &[&str]) {
    let places = Vec::from_iter(parts.iter().map(|part| screen.find(part)));
    assert!(places[0].is_some() && places.is_sorted(), "{screen}");
}

#[test]
fn a_crash_after_the_game_is_over_is_first_told_as_that() {
    let text = "assert input().split()[2] == '1'\nprint(9)\n";
    let screen = report(TURRETS, "a.py", text, &["--case", DUEL]);
    assert_in_order(
        &screen,
        &["all is over after turn 1", "Where it stopped", "a.py:1"],
    );
    assert!(!screen.contains("may lie before"), "{screen}");
}

#[test]
fn a_game_that_never_ends_is_told_above_its_loop() {
    let flags = ["--case", "2 1 / 0 0 / 0 1 / 1 1", "--time-limit", "0.5"];
    let screen = report(
        "codetree-mon-bread",
        "a.py",
        "while True:\n    n = 0\n",
        &flags,
    );
    assert_in_order(&screen, &["should be over after minute 3", "a.py:1"]);
}

#[test]
fn no_earlier_step_is_blamed_for_a_missing_return() {
    let text = "#include <cstdio>\nint power(int n) { if (n < 0) return 9; }\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", power(n)); }\n";
    let screen = report(TURRETS, "a.cpp", text, &["--case", DUEL]);
    assert_in_order(&screen, &["without returning a value", "a.cpp:2", "Input"]);
    assert!(!screen.contains("may lie before"), "{screen}");
}

#[test]
fn the_round_to_explain_is_the_one_that_was_located() {
    let text = edited(&right(TREES, "py"), "board[y][x] +=", "board[y][x] =");
    let forest = "5 2 1 1 / 9 0 9 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 30";
    let screen = report(TREES, "a.py", &text, &["--case", forest]);
    assert_in_order(
        &screen,
        &["step of year 1", "* changed", "explain --round 1"],
    );
}

#[test]
fn a_working_that_has_no_room_is_not_announced() {
    let case = format!(
        "5 2 1 / 0 1 1 1 1 / 0 0 3 3 1 / 0 1 3 3 1 / 0 1 1 1 1 / 0 0 0 0 4 / {}0 2 / 0 0 0 1",
        "0 0 / ".repeat(9)
    );
    let screen = report(
        "escape-unknown-space",
        "a.py",
        "print(9)",
        &["--case", &case],
    );
    assert_in_order(&screen, &["The answer is 13, not 9.", "--html"]);
    assert!(!screen.contains("comes about. For more"), "{screen}");
}

#[test]
fn a_query_is_not_blamed_for_the_commands_before_it() {
    let case = "3 / 100 1 -1 1 3 / 200 1 2 / 400";
    let screen = report(
        "color-tree",
        "a.py",
        "if input() == '3': print(9)",
        &["--case", case],
    );
    assert_in_order(&screen, &["comes from command 3", "could not be checked"]);
    assert!(!screen.contains("is right after"), "{screen}");
}

#[test]
fn a_crash_names_the_line_that_last_changed_its_list() {
    let text = "def read():\n    return [int(it) for it in input().split()]\n\
        def rows():\n    return [read()]\ngrid = rows()\nprint(grid[2])\n";
    let screen = report(TURRETS, "a.py", text, &["--case", DUEL]);
    assert_in_order(&screen, &["a.py:6", "last changed `grid`", "a.py:4"]);
}

#[test]
fn undefined_behaviour_behind_a_wrong_answer_may_have_an_earlier_cause() {
    let text = "#include <cstdio>\nint cells[4];\n\
        int main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", cells[n] % 2 - 2); }\n";
    let screen = report(
        TREES,
        "a.cpp",
        text,
        &[
            "--case",
            "5 1 1 1 / 9 0 9 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 30",
        ],
    );
    assert_in_order(
        &screen,
        &["Undefined behaviour", "Input", "a.cpp:4", "may lie before"],
    );
}
