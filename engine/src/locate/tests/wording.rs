//! What is said of a difference.

use super::*;
use crate::explain::pictures::{Cell, Picture, Tone};

#[test]
fn a_cell_says_how_it_is_counted_where_the_program_counts_otherwise() {
    let slip =
        |play: &mut Play, board: &mut Grid<i64>| board[Pos::new(0, 1)] += i64::from(play.is_at(2));
    let location = location(|play| changing_board(play, slip)).unwrap();
    assert_tells(&location, "Your `board` is right until");
    assert_tells(
        &location,
        "`board[0][1]` (Board, cell (1, 2) counting from 1)",
    );
}

#[test]
fn a_value_of_one_step_is_not_said_to_have_been_right() {
    let scoring = Scoring {
        keeps_walker: true,
        keeps_gain: true,
        ..Scoring::default()
    };
    let location = location(|play| scoring.play(play)).unwrap();
    assert_tells(&location, "Your `gain` differs in this step of round 2");
}

#[test]
fn a_missing_write_is_told_by_a_line_that_could_have_made_it() {
    let location = location(|play| {
        let (mut board, mut own) = (play.board(), play.board());
        play.state("start", facts![board]);
        play.write(2, "board", rows(&own));
        while play.goes_on() {
            for c in 0..SIDE {
                board[Pos::new(0, c)] += 3;
                own[Pos::new(0, c)] += 3;
                play.write(11, "board", rows(&own));
            }
            board[Pos::new(1, 0)] -= 1;
            if !play.is_at(2) {
                own[Pos::new(1, 0)] -= 1;
                play.write(12, "board", rows(&own));
            }
            play.state("walk", facts![board]);
        }
    });
    assert_tells(&location.unwrap(), "Line 12 does so at other times.");
}

#[test]
fn an_argument_is_said_to_have_been_passed() {
    let location = location(|play| {
        play.state("start", facts![board = play.board()]);
        play.write(2, "board", rows(&play.board()));
        while play.goes_on() {
            let (mut board, mut target) = (play.board(), play.cell(20));
            play.state("walk", facts![target, board]);
            play.state("score", facts![board]);
            if play.is_at(2) {
                target = moved(target);
                board[target] += 1;
            }
            play.run(11);
            writeln!(play.trace, "> spray\n= 1 at {}", pair(target)).unwrap();
            play.write(30, "board", rows(&board));
            play.trace.push_str("<\n");
        }
    });
    assert_tells(&location.unwrap(), "Line 11 passed it to `spray()`.");
}

#[test]
fn a_variable_is_told_as_the_state_that_it_holds_and_not_as_a_choice() {
    let location = location(|play| {
        play.state("start", facts![walker = play.cell(0)]);
        play.write(2, "walker", pair(play.cell(0)));
        while play.goes_on() {
            let walker = play.cell(0);
            play.state("walk", facts![to = walker, walker]);
            play.state("score", facts![walker]);
            play.write(
                11,
                "walker",
                pair(if play.is_at(2) { moved(walker) } else { walker }),
            );
        }
    });
    assert_tells(&location.unwrap(), "`walker[0]` (Walker, row)");
}

#[test]
fn a_pair_is_told_by_its_members_and_a_place_in_both_numberings() {
    let walking = |opening: &'static str| {
        move |play: &mut Play| loop {
            let walker = play.cell(0);
            play.state("walk", facts![walker]);
            let (row, column) = (walker.r + 9 * i64::from(play.is_at(2)), walker.c);
            play.run(if play.round == 0 { 2 } else { 11 });
            writeln!(play.trace, "= 0 walker {opening}{row},{column}]").unwrap();
            if !play.goes_on() {
                break;
            }
        }
    };
    assert_tells(&location(walking("[")).unwrap(), "`walker[0]`");
    let location = location(walking("[ ")).unwrap();
    assert_tells(&location, "`walker.first`");
    assert_tells(&location, "in your numbering (");
}

#[test]
fn the_zeros_that_a_fixed_array_ends_with_are_drawn() {
    let location = location(|play| {
        loop {
            let mut board = play.board();
            board[Pos::new(3, 3)] = 0;
            play.state("walk", facts![board]);
            board[Pos::new(0, 1)] += i64::from(play.is_at(2));
            let mut traced = rows(&board);
            traced[3].as_array_mut().unwrap().pop();
            play.write([2, 11][play.round.min(1)], "board", traced);
            if !play.goes_on() {
                break;
            }
        }
    });
    let scene = location.unwrap().scenes.pop().unwrap();
    let (_, Picture::Grid(yours)) = &scene.yours[0] else {
        panic!("{scene:?}")
    };
    assert_eq!(yours.cells[3][3], Cell::new("0", Tone::Blank));
}
