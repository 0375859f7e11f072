//! Differences that are not told.

use super::*;
use crate::explain::facts::bag;

#[test]
fn a_mark_that_nothing_comes_of_is_left_out() {
    let marks = |rounds: usize| {
        variable(|play| {
            if play.game == 0 {
                play.rounds = rounds;
            }
            loop {
                let (walker, line) = (play.cell(20), if play.round == 0 { 2 } else { 11 });
                let board = play.board().map(|&it| it / 5 * it);
                play.state("walk", facts![board, walker]);
                let mut marks = board.map(|&it| i64::from(it > 0));
                marks[Pos::new(0, 0)] ^= i64::from(play.is_at(1));
                play.write(line, "marks", rows(&marks));
                play.write(line + 1, "walker", pair(walker));
                if !play.goes_on() {
                    break;
                }
            }
        })
    };
    assert_eq!(marks(3), None);
    assert_eq!(marks(2).unwrap(), "marks");
}

#[test]
fn a_score_is_left_out_in_a_round_that_breaks_off() {
    let crashing = |crashes| {
        let scoring = Scoring {
            keeps_walker: true,
            crashes,
            ..Scoring::default()
        };
        variable(|play| scoring.play(play))
    };
    assert_eq!(crashing(true), None);
    assert_eq!(crashing(false).unwrap(), "score");
}

#[test]
fn a_number_of_one_step_is_told_only_where_state_is_followed() {
    let keeping = |keeps_walker| {
        let scoring = Scoring {
            keeps_walker,
            keeps_gain: true,
            ..Scoring::default()
        };
        variable(|play| scoring.play(play))
    };
    assert_ne!(keeping(false).unwrap_or_default(), "gain");
    assert_eq!(keeping(true).unwrap(), "gain");
}

#[test]
fn cells_that_a_fruitless_search_leaves_behind_are_left_out() {
    let finding = |count: usize| {
        variable(|play| {
            play.state("start", facts![board = play.board()]);
            play.write(2, "board", rows(&play.board()));
            while play.goes_on() {
                let slips = play.is_at(2);
                let found =
                    Vec::from_iter((0..if slips { count } else { 2 }).map(|it| play.cell(it)));
                let mut board = play.board();
                play.state("walk", facts![found = bag(found.clone()), board]);
                play.state("score", facts![board]);
                let mut seen = Grid::from_fn(SIDE, SIDE, |at| {
                    found.iter().filter(|&&it| it == at).count() as i64
                });
                seen[Pos::new(0, 0)] += i64::from(slips);
                board[Pos::new(0, 0)] += i64::from(slips);
                play.write(11, "seen", rows(&seen));
                play.write(12, "board", rows(&board));
            }
        })
    };
    assert_eq!(finding(0).unwrap(), "board");
    assert_eq!(finding(2).unwrap(), "seen");
}

#[test]
fn a_mark_that_the_program_sets_up_for_itself_is_left_out() {
    let marking = |mark: fn(i64) -> i64| {
        variable(|play| {
            changing_board(play, |play, board| {
                if play.game == 0 {
                    board[Pos::new(1, 1)] = mark(board[Pos::new(1, 1)]);
                }
            });
        })
    };
    assert_eq!(marking(|_| 99), None);
    assert_eq!(marking(|it| it % 8 + 1).unwrap(), "board");
}

#[test]
fn a_blank_board_is_not_taken_for_a_copy() {
    let copying = |number: i64, scratch: Option<Value>| {
        let location = location(|play| {
            changing_board(play, |play, board| {
                if play.is_at(2) {
                    *board = board.map(|it| it * number);
                    play.write(20, "scratch", scratch.clone().unwrap_or(rows(board)));
                }
            });
        });
        location.unwrap().lines
    };
    assert_eq!(copying(0, Some(json!(5))), [11]);
    assert_eq!(copying(0, Some(json!(vec![[false; 4]; 4]))), [11]);
    assert_eq!(copying(2, None), [20, 11]);
}

/// Each round adds one to the people, and `keep` makes the program's list of them.
fn people(play: &mut Play, keep: impl Fn(&Play, &mut Vec<Pos>)) {
    loop {
        let people = Vec::from_iter((0..=play.round).map(|it| play.cell(it)));
        play.state("walk", facts![people]);
        let mut kept = people;
        keep(play, &mut kept);
        let line = if play.round == 0 { 2 } else { 11 };
        play.write(line, "queue", kept.into_iter().map(pair).collect());
        if !play.goes_on() {
            break;
        }
    }
}

#[test]
fn a_list_that_drops_a_piece_as_it_gains_one_is_not_compared_by_index() {
    let dropping = |play: &Play, kept: &mut Vec<Pos>| {
        if play.round >= 3 {
            kept.remove(0);
        }
    };
    assert_eq!(variable(|play| people(play, dropping)), None);
    let straying = |play: &Play, kept: &mut Vec<Pos>| {
        if play.is_at(3) {
            kept[0] = moved(kept[0]);
        }
    };
    assert_eq!(variable(|play| people(play, straying)).unwrap(), "queue");
}

#[test]
fn a_list_that_keeps_those_who_are_gone_is_right_even_if_no_answer_is() {
    let straying = |strays: bool| {
        variable(|play| {
            play.is_right = false;
            loop {
                let mut people = [0, 1, 2, 3].map(|it| play.cell(it));
                let is_in = |it: usize| it > 0 || play.round < 3;
                let left = [0, 1, 2, 3].map(|it| is_in(it).then_some(people[it]));
                play.state("walk", facts![people = left]);
                if strays && play.is_at(3) {
                    people[1] = moved(people[1]);
                }
                let line = if play.round == 0 { 2 } else { 11 };
                play.write(line, "people", people.map(pair).into());
                if !play.goes_on() {
                    break;
                }
            }
        })
    };
    assert_eq!(straying(false), None);
    assert_eq!(straying(true).unwrap(), "people");
}

#[test]
fn a_list_that_the_probes_cut_short_is_not_said_to_agree() {
    let located = matched(|play| {
        changing_board(play, |play, _| follow_a_walker(play));
        let score = |step: &Step| facts![score = step.round * (7 + play.game)];
        for step in &mut play.steps {
            step.facts.0.extend(score(step).0);
        }
        let long = |round| format!("@ 11\n= 0 long {}\n", json!(vec![round; 128]));
        let rounds = play.trace.split("@ 11\n").enumerate();
        play.trace = rounds
            .map(|(round, part)| format!("{part}{}", long(round)))
            .collect();
    });
    let Some(Located::Nowhere(told)) = located else {
        panic!("{located:?}")
    };
    assert!(
        told.text(Lang::En).contains("round: `board`, `walker`."),
        "{told:?}"
    );
}

#[test]
fn a_mark_that_is_never_cleared_is_left_out_if_right_answers_have_it_too() {
    let stale_in = |games: &[usize]| {
        variable(|play| {
            let mut board = play.board();
            play.state("start", facts![board]);
            play.write(2, "board", rows(&board));
            while play.goes_on() {
                board = play.board();
                play.state("walk", facts![board]);
                play.write(11, "board", rows(&board));
                if play.round == 2 && games.contains(&play.game) {
                    board[Pos::new(0, 0)] = 0;
                    play.state("score", facts![board]);
                }
            }
        })
    };
    assert_eq!(stale_in(&[0, 1]), None);
    assert_eq!(stale_in(&[0]).as_deref(), Some("board"));
}

#[test]
fn a_table_that_loses_rows_is_not_compared_by_place() {
    let losing = |loses_a_row: bool| {
        variable(|play| {
            loop {
                let (id, line) = play.step_and_line();
                let mut people = Vec::from_iter((0..4).map(|it| play.number(it * 40, 900)));
                let count = 4 - usize::from(loses_a_row && play.round >= 3);
                play.state(
                    id,
                    facts![people = crate::explain::facts::list(&people[..count])],
                );
                people[0] += i64::from(play.is_at(2));
                play.write(line, "people", json!(people));
                if !play.goes_on() {
                    break;
                }
            }
        })
    };
    assert_eq!(losing(true), None);
    assert_eq!(losing(false).as_deref(), Some("people"));
}

#[test]
fn a_cursor_that_ran_to_the_end_is_not_taken_for_the_choice() {
    let scanning = |runs_out: bool| {
        variable(|play| {
            changing_board(play, |play, _| {
                if play.round == 0 {
                    return;
                }
                let target = play.cell(3);
                play.also_state(facts![target]);
                let last = if play.is_at(2) { moved(target) } else { target };
                for at in [play.cell(5), play.cell(7), last] {
                    play.run(20);
                    play.write(21, "it", pair(at));
                }
                if runs_out && play.is_at(2) {
                    play.run(20);
                }
            });
        })
    };
    assert_eq!(scanning(true), None);
    assert_eq!(scanning(false).as_deref(), Some("it"));
}

#[test]
fn a_list_that_is_rebuilt_in_another_order_is_not_compared_by_index() {
    let swapping = |is_emptied: bool| {
        variable(|play| {
            loop {
                let mut people = [0, 1, 2, 3].map(|it| play.cell(it));
                play.state("walk", facts![people]);
                let line = if play.round == 0 { 2 } else { 11 };
                if is_emptied {
                    play.write(line, "people", json!([]));
                }
                if play.is_at(2) {
                    people.rotate_left(1);
                }
                play.write(line + 1, "people", people.map(pair).into());
                if !play.goes_on() {
                    break;
                }
            }
        })
    };
    assert_eq!(swapping(true), None);
    assert_eq!(swapping(false).as_deref(), Some("people"));
}

#[test]
fn a_board_of_one_kind_of_cell_is_not_taken_for_the_whole_board() {
    let keeping_stale = |is_stale: bool| {
        variable(|play| {
            let mut board = play.board().map(|&it| i64::from(it > 2));
            loop {
                let mut camps = board.map(|&it| i64::from(it == 1));
                camps[Pos::new(3, 3)] ^= i64::from(is_stale && play.is_at(2));
                let (id, line) = play.step_and_line();
                play.state(id, facts![board]);
                play.write(line, "camps", rows(&camps));
                if !play.goes_on() {
                    break;
                }
                let open = board.cells().find(|&it| board[it] == 1).unwrap();
                board[open] = 2;
            }
        })
    };
    assert_eq!(keeping_stale(false), None);
    assert_eq!(keeping_stale(true).unwrap(), "camps");
}

#[test]
fn a_start_that_differs_in_every_game_is_the_programs_own_way() {
    let marking_in = |games: usize| {
        let location = location(|play| {
            changing_board(play, |play, board| {
                if play.round == 0 && play.game < games || play.is_at(1) {
                    board[Pos::new(1, 1)] = board[Pos::new(1, 1)] % 8 + 1;
                }
            });
        });
        location.map(|it| it.round)
    };
    assert_eq!([marking_in(GAMES), marking_in(1)], [None, Some(0)]);
}

#[test]
fn a_cell_that_is_wiped_and_drawn_again_is_not_blamed() {
    let redrawing = |is_redrawn: bool| {
        variable(|play| {
            play.state("start", facts![board = play.board()]);
            play.write(2, "board", rows(&play.board()));
            while play.goes_on() {
                let mut board = play.board();
                play.state("walk", facts![board]);
                let mut own = board.clone();
                own[Pos::new(0, 0)] *= i64::from(!play.is_at(2));
                play.write(11, "board", rows(&own));
                board[Pos::new(3, 3)] = board[Pos::new(3, 3)] % 8 + 1;
                play.state("score", facts![board]);
                if play.is_at(2) {
                    board[Pos::new(0, 0)] *= i64::from(is_redrawn);
                    board[Pos::new(2, 2)] += 1;
                }
                play.write(12, "board", rows(&board));
            }
        })
    };
    assert_eq!(redrawing(true), None);
    assert_eq!(redrawing(false).unwrap(), "board");
}

#[test]
fn the_line_that_empties_a_list_to_refill_it_is_not_blamed_for_a_missing_piece() {
    let losing = |is_emptied: bool| {
        variable(|play| {
            let (stays, line) = (Pos::new(0, 0), |play: &Play| [2, 11][play.round.min(1)]);
            loop {
                let others = (0..3).map(|it| Pos::new(1 + it as i64, play.cell(it).c));
                let mut people = Vec::from_iter(others.chain([stays]));
                play.state("walk", facts![people = bag(people.clone())]);
                if is_emptied {
                    play.write(line(play), "people", json!([]));
                }
                if play.is_at(2) {
                    people.pop();
                }
                let kept = people.into_iter().map(pair).collect();
                play.write(line(play) + 1, "people", kept);
                if !play.goes_on() {
                    break;
                }
            }
        })
    };
    assert_eq!(losing(true), None);
    assert_eq!(losing(false).unwrap(), "people");
}
