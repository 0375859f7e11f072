//! Differences that may only follow from others.

use super::*;

#[test]
fn a_score_that_is_made_from_what_is_not_followed_is_left_out() {
    let keeping = |keeps_walker| {
        let scoring = Scoring {
            keeps_walker,
            ..Scoring::default()
        };
        location(|play| scoring.play(play)).map(|it| it.lines)
    };
    assert_eq!([keeping(false), keeping(true)], [None, Some(vec![13])]);
}

#[test]
fn state_that_stood_still_is_a_gap_if_such_a_step_usually_changes_it() {
    let is_told = |moves_in: fn(usize) -> bool| {
        let location = location(|play| {
            changing_board(play, |play, board| {
                let row = 1 + if moves_in(play.game) { play.round } else { 0 };
                let walker = facts![walker = Pos::new(row as i64 % SIDE, 0)];
                play.also_state(walker);
                board[Pos::new(0, 0)] += i64::from(play.is_at(2));
            });
        });
        location.is_some()
    };
    assert!(!is_told(|game| game > 0));
    assert!(is_told(|game| game == 1));
}

#[test]
fn a_board_is_left_out_after_a_number_that_every_game_loses() {
    let slipping_in = |round| {
        variable(|play| {
            changing_board(play, |play, board| {
                let face = if play.round == 0 {
                    0
                } else {
                    100 + play.number(9, 900)
                };
                play.also_state(facts![face]);
                let line = if play.round == 0 { 3 } else { 14 };
                play.write(line, "face", json!(face + 7 * i64::from(play.round >= 3)));
                board[Pos::new(0, 0)] += i64::from(play.is_at(round));
            });
        })
    };
    assert_eq!(slipping_in(4), None);
    assert_eq!(slipping_in(2).unwrap(), "board");
}

#[test]
fn no_line_is_named_for_a_score_that_follows_wrong_state_on_other_inputs() {
    let scoring = Scoring {
        keeps_walker: true,
        strays_elsewhere: true,
        ..Scoring::default()
    };
    let location = location(|play| scoring.play(play)).unwrap();
    assert!(location.lines.is_empty());
    assert_tells(&location, "go wrong no later, so check them first: Walker.");
}

#[test]
fn a_board_is_left_out_after_state_that_changed_unseen() {
    let slipping_in = |round| {
        location(|play| {
            changing_board(play, |play, board| {
                let walker = facts![walker = Pos::new(play.round as i64 % SIDE, 0)];
                play.also_state(walker);
                board[Pos::new(0, 0)] += i64::from(play.is_at(round));
            });
        })
    };
    assert!(slipping_in(2).is_none());
    assert_eq!(slipping_in(1).unwrap().lines, [11]);
}

#[test]
fn what_is_wrong_on_the_other_failing_inputs_is_not_said_to_agree() {
    let agrees = |slips: bool| {
        let located = matched(|play| {
            changing_board(play, |play, board| {
                follow_a_walker(play);
                board[Pos::new(0, 0)] +=
                    i64::from(slips && play.game > 0 && !play.is_right && play.round == 3);
            });
        });
        matches!(located, Some(Located::Nowhere(_)))
    };
    assert!(!agrees(true));
    assert!(agrees(false));
}

#[test]
fn one_variable_alone_is_not_said_to_agree() {
    assert!(matched(|play| changing_board(play, |_, _| {})).is_none());
}

#[test]
fn a_board_that_only_draws_the_followed_pieces_is_no_gap() {
    let is_told = |is_drawn: bool| {
        let location = location(|play| {
            loop {
                let mut people = [0, 1, 2].map(|it| play.cell(it));
                let is_taken = |at: Pos| people.contains(&if is_drawn { at } else { moved(at) });
                let board = Grid::from_fn(SIDE, SIDE, |at| i64::from(is_taken(at)));
                play.state("walk", facts![board, people]);
                if play.is_at(3) {
                    people[0] = moved(people[0]);
                }
                let line = if play.round == 0 { 2 } else { 11 };
                let record = |at: Pos| json!([at.r, 50, at.c]);
                play.write(line, "people", people.map(record).into());
                if !play.goes_on() {
                    break;
                }
            }
        });
        location.is_some()
    };
    assert_eq!([is_told(true), is_told(false)], [true, false]);
}
