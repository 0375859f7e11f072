//! The matcher on small games, whose steps and traces are written side by side. A test of silence
//! also has a twin that lacks only the reason for it, and is located.

mod effects;
mod materials;
mod silence;
mod sources;
mod trust;
mod wording;
mod writers;

use std::fmt::Write;

use serde_json::{Value, json};

use super::{Located, Location, Observation, locate};
use crate::explain::facts::Facts;
use crate::explain::steps::{Step, Voice};
use crate::facts;
use crate::geometry::{Grid, Pos};
use crate::messages::{Lang, Texts};
use crate::run::trace::Trace;

const GAMES: usize = 16;
const SIDE: i64 = 4;
const CLOCK: usize = 10;
const MESSAGES: &str = "
step-start = The start.
step-walk = It walks.
step-score = It scores.
step-jump = It jumps.
fact-walker = Walker
fact-people = People
fact-board = Board
fact-score = Score
";
static TEXTS: Texts = Texts::new(MESSAGES, MESSAGES);

/// One input. The first is the counterexample, and every third one after it fails too.
struct Play {
    game: usize,
    round: usize,
    rounds: usize,
    steps: Vec<Step>,
    trace: String,
    is_right: bool,
}

impl Play {
    /// Ends the start or a round, and says whether there is another.
    fn goes_on(&mut self) -> bool {
        self.round += 1;
        let goes_on = self.round <= self.rounds;
        self.run(if goes_on { CLOCK } else { 99 });
        goes_on
    }

    /// Whether this is that round of the counterexample.
    fn is_at(&self, round: usize) -> bool {
        self.game == 0 && self.round == round
    }

    fn state(&mut self, id: &'static str, facts: Facts) {
        let (round, rows) = (self.round, Vec::new());
        self.steps.push(Step {
            round,
            id,
            facts,
            rows,
        });
    }

    /// Adds to the last step.
    fn also_state(&mut self, facts: Facts) {
        self.steps.last_mut().unwrap().facts.0.extend(facts.0);
    }

    /// Of a game whose rounds have one step, which one line carries out.
    fn step_and_line(&self) -> (&'static str, usize) {
        match self.round {
            0 => ("start", 2),
            _ => ("walk", 11),
        }
    }

    fn run(&mut self, line: usize) {
        writeln!(self.trace, "@ {line}").unwrap();
    }

    fn write(&mut self, line: usize, name: &str, value: Value) {
        self.run(line);
        writeln!(self.trace, "= 0 {name} {value}").unwrap();
    }

    fn call(&mut self, line: usize, function: &str, body: impl FnOnce(&mut Self)) {
        self.run(line);
        writeln!(self.trace, "> {function}").unwrap();
        body(self);
        self.trace.push_str("<\n");
    }

    /// As if at random, but the same whenever it is asked in one round.
    fn number(&self, salt: usize, bound: i64) -> i64 {
        let seed = (1 + salt + 31 * self.round + 977 * self.game) as u64;
        let spread = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as i64 % bound
    }

    fn cell(&self, salt: usize) -> Pos {
        Pos::new(self.number(salt, SIDE), self.number(salt + 15, SIDE))
    }

    fn board(&self) -> Grid<i64> {
        Grid::from_fn(SIDE, SIDE, |at| {
            1 + self.number((at.r * SIDE + at.c) as usize, 8)
        })
    }
}

fn rows(board: &Grid<i64>) -> Value {
    let row = |r| Vec::from_iter((0..SIDE).map(|c| board[Pos::new(r, c)]));
    (0..SIDE).map(row).collect()
}

fn pair(at: Pos) -> Value {
    json!([at.r, at.c])
}

fn moved(at: Pos) -> Pos {
    Pos::new((at.r + 1) % SIDE, at.c)
}

fn matched(program: impl Fn(&mut Play)) -> Option<Located> {
    matched_with_code("", program)
}

fn matched_with_code(code: &str, program: impl Fn(&mut Play)) -> Option<Located> {
    let observe = |game| {
        let mut play = Play {
            game,
            round: 0,
            rounds: 4 + game % 5,
            steps: Vec::new(),
            trace: String::new(),
            is_right: game % 3 != 0,
        };
        program(&mut play);
        Observation {
            input: play.rounds.to_string().into(),
            steps: play.steps,
            most_rounds: None,
            trace: Trace::parse(play.trace),
            is_right: play.is_right,
        }
    };
    let voice = Voice {
        texts: &TEXTS,
        first_index: 1,
    };
    locate(&Vec::from_iter((0..GAMES).map(observe)), code, voice)
}

fn location(program: impl Fn(&mut Play)) -> Option<Location> {
    match matched(program)? {
        Located::At(location) => Some(*location),
        _ => None,
    }
}

fn variable(program: impl Fn(&mut Play)) -> Option<String> {
    location(program).map(|it| it.variable)
}

#[track_caller]
fn assert_tells(location: &Location, words: &str) {
    let told = Vec::from_iter(location.told.iter().map(|it| it.text(Lang::En))).join("\n");
    assert!(told.contains(words), "no {words:?} in {told}");
}

/// A new board in each round. Line 2 sets it up and line 11 writes it, after `slip` has had its say.
fn changing_board(play: &mut Play, slip: impl Fn(&mut Play, &mut Grid<i64>)) {
    loop {
        let (id, line) = play.step_and_line();
        let mut board = play.board();
        play.state(id, facts![board]);
        slip(play, &mut board);
        play.write(line, "board", rows(&board));
        if !play.goes_on() {
            break;
        }
    }
}

/// Adds a walker to the last step, and keeps it rightly.
fn follow_a_walker(play: &mut Play) {
    let walker = play.cell(20);
    play.also_state(facts![walker]);
    play.write(if play.round == 0 { 3 } else { 12 }, "walker", pair(walker));
}

/// A walker moves, and then gains some points.
#[derive(Default)]
struct Scoring {
    keeps_walker: bool,
    keeps_gain: bool,
    /// In the other games with a wrong answer, the walker is misplaced as the score goes wrong.
    strays_elsewhere: bool,
    crashes: bool,
}

impl Scoring {
    /// The second round's gain is too large in each game with a wrong answer.
    fn play(&self, play: &mut Play) {
        let (mut score, mut own_score) = (0, 0);
        play.state("start", facts![walker = play.cell(0), score]);
        if self.keeps_walker {
            play.write(2, "walker", pair(play.cell(0)));
        }
        play.write(3, "score", json!(0));
        while play.goes_on() {
            let (walker, gain) = (play.cell(0), 5 + play.number(1, 90));
            play.state("walk", facts![walker, score]);
            score += gain;
            play.state("score", facts![walker, gain, score]);
            let slips = !play.is_right && play.round == 2;
            if self.keeps_walker {
                let strays = slips && self.strays_elsewhere && play.game > 0;
                play.write(
                    11,
                    "walker",
                    pair(if strays { moved(walker) } else { walker }),
                );
            }
            let gain = gain + 7 * i64::from(slips);
            if self.keeps_gain {
                play.write(12, "gain", json!(gain));
            }
            own_score += gain;
            play.write(13, "score", json!(own_score));
            if self.crashes && play.is_at(2) {
                play.trace.push_str("!\n");
            }
        }
    }
}
