//! Steps that no one problem has, from their facts to the screen.

use serde_json::{Value, json};

use super::{Extent, Screen};
use crate::explain::critique::{Answers, Onset, critique};
use crate::explain::pictures::Explanation;
use crate::explain::replay::Replay;
use crate::explain::steps::{Step, Told, Voice};
use crate::kit::{Fact, Facts, Grid, Pos, ToFact, Tree, Way, facts, word};
use crate::messages::{Lang, Texts};

const MESSAGES: &str = "
round = Year { $round }
item = the mails of { $name }
step-start = The start.
step-move = Player { $who } goes { $way } to { $to }.
step-fate = { $is_out ->
    [yes] Out
   *[no] In
  }, as a { $kind }.
step-rows = The users.
    .columns = User | Out
fact-guns = Guns
fact-track = Track
    .cells = 4:+ | -1:#
    .legend = free | a wall
fact-players = Players
    .columns = Cell | Facing
fact-teams = Team
fact-total = Total
fact-tree = Tree
word-wolf = wolf
";
static TEXTS: Texts = Texts::new(MESSAGES, MESSAGES);

fn step(round: usize, id: &'static str, facts: Facts) -> Told {
    let rows = Vec::new();
    Told::Step(Step {
        round,
        id,
        facts,
        rows,
    })
}

fn shown(told: impl Fn() -> Vec<Told>, explain: impl Fn(Replay) -> Explanation) -> String {
    let voice = Voice {
        texts: &TEXTS,
        first_index: 1,
    };
    let tell = &|listen: &mut dyn FnMut(Told)| told().into_iter().for_each(listen);
    let mut screen = Screen::new(Lang::En, 80);
    screen.explanation(&explain(Replay { voice, tell }), Extent::Outline);
    anstream::adapter::strip_str(&screen.finish()).to_string()
}

fn outline(told: impl Fn() -> Vec<Told>) -> String {
    shown(told, |replay| replay.outline())
}

/// On one line.
fn criticised(
    told: impl Fn() -> Vec<Told>,
    right: Value,
    given: Value,
    round: Option<usize>,
) -> String {
    let answers = Answers {
        right: &right,
        given: &given,
        are_printed: false,
        tolerance: Some(0.01),
    };
    let onset = round.map_or(Onset::Unknown, Onset::In);
    let text = shown(told, |replay| critique(replay, &answers, onset));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in\n{text}");
    }
}

#[test]
fn what_a_cell_has_no_room_for_is_in_a_table() {
    let text = outline(|| {
        let guns = Grid::from_rows([[vec![7], vec![100, 200]], [vec![], vec![1, 2]]]);
        let (under, shared) = (Pos::new(0, 0), Pos::new(1, 0));
        let players = [(under, Way::UP), (shared, Way::LEFT), (shared, Way::DOWN)];
        vec![step(0, "start", facts![guns, players])]
    });
    let rows = [
        "P1^ 200+",
        "P2<+  1,2",
        "(1,1)  P1^      7",
        "(1,2)           100, 200",
        "(2,1)  P2< P3v",
    ];
    assert_has(&text, &rows);
    assert_has(&text, &["P3   (2,1)  down", "5+  + means"]);
}

#[test]
fn teams_a_ray_and_changes_are_drawn_on_a_board_that_was_stated_once() {
    let text = outline(|| {
        let track = Grid::from_rows([[4, 4, 4], [4, -1, 0]]);
        let state = |c| facts![teams = [[Pos::new(0, c + 1), Pos::new(0, c)]], total = c];
        let ball = Fact::Ray(Pos::new(0, 0), Way::RIGHT);
        let throw = facts![who = 1, way = Way::RIGHT, to = Pos::new(0, 1), ball];
        vec![
            step(0, "start", facts![track] + state(0)),
            step(1, "move", throw + state(1)),
        ]
    });
    let board = [
        "Year 1. Player 1 goes right to (1, 2).",
        "1 >  +[A2]A1",
        "2    +  #  .",
    ];
    assert_has(&text, &board);
    assert_has(&text, &["Team A  (1,3) (1,2)*", "Total   1*", "#  a wall"]);
}

#[test]
fn a_step_without_state_is_a_line() {
    let text = outline(|| vec![step(0, "fate", facts![is_out = true, kind = word("wolf")])]);
    assert_eq!(text, "Out, as a wolf.\n");
}

#[test]
fn a_tree_branches_downward_or_if_wide_sideways() {
    let star = |leaves: usize| {
        outline(|| {
            let parents = [vec![None], vec![Some(0); leaves]].concat();
            let tree = Tree {
                parents,
                labels: vec![word("wolf")],
                marked: vec![1],
            };
            vec![step(0, "start", facts![tree])]
        })
    };
    assert_has(
        &star(2),
        &["        1\n      wolf\n     +--+--+\n    [2]    3\n"],
    );
    assert_has(&star(30), &["  1 wolf\n  +-[2]\n  +-3\n", "  `-31\n"]);
}

#[test]
fn a_large_board_shows_where_the_action_is_and_how_to_see_the_rest() {
    let text = outline(|| {
        let (guns, to) = (Grid::from_fn(90, 90, |at| at.r), Pos::new(70, 50));
        vec![step(0, "move", facts![who = 1, way = Way::UP, to, guns])]
    });
    assert_has(
        &text,
        &["71   70 70 70[70]70", "(part of 90 x 90)", "`--all`"],
    );
}

#[test]
fn a_wrong_item_is_named_and_its_row_marked() {
    let told = || {
        let rows = (0..50)
            .map(|user| (format!("u{user}"), true).to_fact())
            .collect();
        let table = Step {
            round: 0,
            id: "rows",
            facts: facts![],
            rows,
        };
        let names = ["u0", "u40"].map(|name| Told::Item(0, facts![name]));
        [Told::Step(table)].into_iter().chain(names).collect()
    };
    for (given, parts) in [
        (
            json!([1, 3]),
            &[
                "You have 3 for the mails of u40 (answer[1]), and it should be 2.",
                "[u40] yes",
            ][..],
        ),
        (
            json!([1]),
            &[
                "has 2 values, and yours has 1.",
                "missing is the mails of u40",
            ],
        ),
        (
            json!([1, 2, 3]),
            &["has 2 values, and yours has 3. This is how"],
        ),
        (
            json!(["1", "2"]),
            &["a string for the mails of u0 (answer[0]), and it must be a number."],
        ),
        (json!([1.001, 2.5]), &["You have 2.5 for the mails of u40"]),
        (
            json!(null),
            &["The answer must be a list, and yours is no value."],
        ),
    ] {
        assert_has(&criticised(told, json!([1, 2]), given, None), parts);
    }
}

/// Three rounds that each add 10.
fn years(has_items: bool) -> Vec<Told> {
    let year = |round: usize| {
        let item = has_items.then(|| Told::Item(round, facts![name = round]));
        item.into_iter()
            .chain([step(round, "start", facts![total = round * 10])])
    };
    (1..=3).flat_map(year).collect()
}

#[test]
fn a_simulation_shows_the_round_that_goes_wrong_only_where_that_is_known() {
    let text = |round| criticised(|| years(false), json!(30), json!(31), round);
    let lead =
        "The answer is 30, not 31. Your answer is right after year 2 and goes wrong in year 3.";
    let round = "Before year 3: Total 20 The start. Total 30* * changed in this step";
    assert_eq!(text(Some(3)), format!("{lead} {round}"));
    assert!(!text(None).contains("wrong"));
    let without_rounds = || vec![step(0, "start", facts![total = 30])];
    let outline = criticised(without_rounds, json!(30), json!(31), Some(3));
    assert_has(&outline, &["wrong in year 3. This is how", "The start."]);
    assert_has(
        &text(Some(4)),
        &["all is over after year 3. Before year 4: Total 30"],
    );
}

#[test]
fn a_wrong_line_is_traced_to_its_command() {
    let text = criticised(|| years(true), json!([1, 2, 3]), json!([1, 0, 0]), None);
    assert_has(
        &text,
        &["It comes from year 2. Before year 2: Total 10 The start. Total 20*"],
    );
    assert!(!text.contains("30"), "{text}");
}
