//! What the writing code worked from.

use super::*;

/// `choose()` fills in `target` on line 25, and then line 30 in `fire()` writes the board.
fn firing(line_30: &str, target: i64) -> Location {
    let code = "\n".repeat(29) + line_30;
    let located = matched_with_code(&code, |play| {
        play.state("start", facts![board = play.board()]);
        play.write(2, "board", rows(&play.board()));
        while play.goes_on() {
            let mut board = play.board();
            play.state("walk", facts![board]);
            board[Pos::new(0, 0)] += 9 * i64::from(play.is_at(2));
            play.call(11, "choose", |play| {
                (20..25).for_each(|line| play.run(line));
                play.write(25, "target", json!([target, target]));
            });
            play.call(12, "fire", |play| play.write(30, "board", rows(&board)));
        }
    });
    match located {
        Some(Located::At(location)) => *location,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_unchecked_value_from_another_function_is_named_with_its_line() {
    let location = firing("board[target[0]][target[1]] = 0", 3);
    assert_eq!(location.lines, [30, 12, 25]);
    assert_tells(&location, "uses `target`, from line 25 in `choose()`");
}

#[test]
fn what_the_code_does_not_name_or_was_only_cleared_is_left_out() {
    assert_eq!(firing("board[targets[0]][0] = 0", 3).lines, [30, 12]);
    assert_eq!(firing("board[target[0]][0] = 0", 0).lines, [30, 12]);
}

#[test]
fn a_set_up_that_counts_to_the_first_number_is_not_taken_for_the_reader() {
    let is_named = |count: fn(&Play) -> usize| {
        let located = matched_with_code(&("\n".repeat(29) + "board[heads[0]] = 0"), |play| {
            play.state("start", facts![board = play.board()]);
            play.write(2, "board", rows(&play.board()));
            play.call(3, "survey", |play| {
                (20..24).for_each(|line| play.run(line));
                play.write(24, "count", json!(count(play)));
                play.write(25, "heads", json!([2, 2]));
            });
            while play.goes_on() {
                let mut board = play.board();
                play.state("walk", facts![board]);
                board[Pos::new(0, 0)] += 9 * i64::from(play.is_at(2));
                play.call(12, "fire", |play| play.write(30, "board", rows(&board)));
            }
        });
        matches!(located, Some(Located::At(it)) if it.lines.contains(&25))
    };
    assert!(is_named(|_| 4));
    assert!(!is_named(|play| play.rounds));
}
