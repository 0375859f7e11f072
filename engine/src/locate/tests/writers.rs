//! Which of the statements that touched an entry is told.

use super::*;

const CORNER: Pos = Pos::new(0, 0);

/// In a round the corner gains by a jump (line 13) or does not, and then gains 1 (line 15).
/// `jumps` is the program's own test, on line 12, given the right one.
fn jumping(jumps: impl Fn(&Play, bool) -> bool, scores: impl Fn(&Play) -> bool) -> Location {
    let location = location(|play| {
        let (mut board, mut own) = (play.board(), play.board());
        play.state("start", facts![board]);
        play.write(2, "board", rows(&own));
        while play.goes_on() {
            let should_jump = play.round % 2 == 1;
            if should_jump {
                board[CORNER] += 10;
                play.state("jump", facts![board]);
            }
            board[CORNER] += 1;
            play.state("score", facts![board]);
            play.run(12);
            if jumps(play, should_jump) {
                own[CORNER] += 10;
                play.write(13, "board", rows(&own));
            }
            play.run(14);
            if scores(play) {
                own[CORNER] += 1;
                play.write(15, "board", rows(&own));
            }
        }
    });
    location.unwrap()
}

#[test]
fn a_step_that_should_not_happen_is_told_with_its_test_and_not_by_the_last_write() {
    let location = jumping(|play, right| right || play.is_at(2), |_| true);
    assert_eq!(location.lines, [13, 12]);
    assert_tells(&location, "only in a step that is not due");
}

#[test]
fn a_write_that_was_right_for_its_own_step_is_not_blamed() {
    let location = jumping(|_, right| right, |play| !play.is_at(3));
    assert_eq!(location.lines, [15, 14]);
    assert_tells(&location, "No line changed it in this step");
}

#[test]
fn a_sort_is_not_taken_for_the_writer() {
    let location = location(|play| {
        loop {
            let mut people = Vec::from_iter((0..3).map(|it| play.number(it * 40, 900)));
            let (id, line) = play.step_and_line();
            play.state(id, facts![people = crate::explain::facts::list(&people)]);
            if play.is_at(2) {
                people[0] += 1;
            }
            let record = |(id, points): (usize, &i64)| json!({"id": id, "points": points});
            let records = people.iter().enumerate().map(record);
            play.write(line, "people", records.clone().rev().collect());
            play.write(line + 1, "people", records.collect());
            if !play.goes_on() {
                break;
            }
        }
    });
    assert_eq!(location.unwrap().lines, [11]);
}

#[test]
fn a_step_that_passes_through_its_result_is_not_taken_to_be_right() {
    let location = location(|play| {
        let (mut board, mut own) = (play.board(), play.board());
        play.state("start", facts![board]);
        play.write(2, "board", rows(&own));
        while play.goes_on() {
            for (id, line) in [("jump", 13), ("score", 15)] {
                board[CORNER] += 10;
                play.state(id, facts![board]);
                for _ in 0..1 + usize::from(id == "jump" && play.is_at(2)) {
                    own[CORNER] += 10;
                    play.write(line, "board", rows(&own));
                }
            }
        }
    });
    let location = location.unwrap();
    assert_eq!(location.lines, [13]);
    assert_tells(&location, "It jumps.");
}

#[test]
fn a_loop_that_outlasts_the_game_is_told_by_its_exit() {
    let location = location(|play| {
        changing_board(play, |_, _| {});
        let end = play.trace.rfind("@ 99").unwrap();
        play.trace.truncate(end);
        if play.game == 0 {
            play.run(CLOCK);
            play.write(11, "board", rows(&play.board()));
        }
        play.trace =
            play.trace
                .replace("@ 10\n", "@ 12\n@ 13\n@ 10\n")
                .replacen("@ 12\n@ 13\n", "", 1);
        [12, 13, 99].into_iter().for_each(|line| play.run(line));
    });
    let location = location.unwrap();
    assert_eq!(location.lines, [12, 13]);
    assert_tells(&location, "your loop goes on");
}

#[test]
fn a_map_with_words_for_keys_is_read_as_a_record() {
    let location = location(|play| {
        loop {
            let (id, line) = play.step_and_line();
            let walker = play.cell(0);
            play.state(id, facts![walker]);
            let at = if play.is_at(2) { moved(walker) } else { walker };
            play.write(line, "me", json!({"#map": [["row", at.r], ["col", at.c]]}));
            if !play.goes_on() {
                break;
            }
        }
    });
    assert_tells(&location.unwrap(), "`me[\"row\"]`");
}
