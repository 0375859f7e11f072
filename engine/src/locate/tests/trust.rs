//! What a variable must have shown before it is believed.

use super::*;

#[test]
fn marks_that_differ_just_where_the_answer_is_wrong_need_fewer_changes() {
    let also_differing_in = |right_game: Option<usize>| {
        variable(|play| {
            (play.rounds, play.is_right) = (5, play.game >= 12);
            let mut board = play.board().map(|&it| it / 5 * it);
            loop {
                let (id, line) = play.step_and_line();
                play.state(id, facts![board]);
                let mut marks = board.map(|&it| i64::from(it > 0));
                let slips = !play.is_right && play.round > 0
                    || right_game == Some(play.game) && play.round == 5;
                marks[Pos::new(0, 0)] ^= i64::from(slips);
                play.write(line, "marks", rows(&marks));
                if !play.goes_on() {
                    break;
                }
                let at = play.cell(1);
                board[at] = if board[at] > 0 { 0 } else { 7 };
            }
        })
    };
    assert_eq!(also_differing_in(Some(15)), None);
    assert_eq!(also_differing_in(None).unwrap(), "marks");
}

#[test]
fn places_that_a_search_leaves_behind_count_only_if_right_answers_always_have_them() {
    let straying_in = |games: &[usize]| {
        variable(|play| {
            let mut people = [0, 1, 2, 3].map(|it| play.cell(it));
            play.state("walk", facts![people]);
            if games.contains(&play.game) {
                people.rotate_left(1);
            }
            play.write(11, "people", people.map(pair).into());
        })
    };
    assert_eq!(straying_in(&[0, 1]), None);
    assert_eq!(straying_in(&[0]).unwrap(), "people");
}
