//! Finds which of a program's variables hold the solver's facts, and where they first part.
//! It knows no problem and no language. `docs/locating.md` tells how.

mod agreement;
mod causes;
mod clock;
mod copies;
mod doubts;
mod gaps;
mod habits;
mod history;
mod materials;
mod mirrors;
mod naming;
mod parting;
mod passage;
mod path;
mod scenes;
mod search;
pub mod sources;
mod strands;
mod stretch;
mod tables;
mod telling;
#[cfg(test)]
mod tests;
mod timeline;
mod trust;
mod view;

pub use timeline::Observation;

use self::history::Names;
use self::scenes::Scene;
use self::search::Matched;
use self::sources::Sources;
use self::strands::{Aspect, Strand};
use self::timeline::Game;
use crate::explain::pictures::Explanation;
use crate::explain::steps::Voice;
use crate::messages::Message;

#[derive(Debug)]
pub enum Located {
    At(Box<Location>),
    /// Every variable that could be followed is right to the end.
    Nowhere(Message),
    /// None was seen to go wrong before a crash.
    BeforeCrash(Sources),
}

/// Where a program's state first parts from the right one.
#[derive(Debug, Clone)]
pub struct Location {
    /// By its place among the game's steps; `None` after the last.
    pub first_step: Option<usize>,
    pub round: usize,
    /// The counterexample showed nothing, so another failing input stands in for it.
    pub is_of_another_input: bool,
    /// The crash on the counterexample only shows that an earlier step used up too much.
    pub explains_the_crash: bool,
    /// The round, and what the step does.
    pub step: Message,
    pub variable: String,
    /// What was seen, in paragraphs.
    pub told: Vec<Message>,
    /// At most five, the writing one first.
    pub lines: Vec<usize>,
    /// The board before the step, the right one after it, and the program's.
    pub comparison: Explanation,
    /// The steps that lead up to it, and then itself.
    pub scenes: Vec<Scene>,
}

/// The first observation is of the counterexample. `None` where nothing can be trusted.
pub fn locate(observations: &[Observation], code: &str, voice: Voice) -> Option<Located> {
    let mut names = Names::default();
    let games: Vec<_> = (observations.iter())
        .map(|observation| Game::of(observation, &mut names))
        .collect();
    let strands = Strand::all(&Vec::from_iter(games.iter().map(|game| game.steps)));
    let strands = named_tables_or_all(strands, voice);
    let matched = Matched::find(&games, &names, &strands)?;
    match matched.first_parting() {
        Some(parting) if doubts::is_unclear(&parting, &matched) => None,
        Some(parting) => Some(Located::At(Box::new(telling::tell(
            &parting, &matched, code, voice,
        )))),
        None => agreement::tell(&matched, voice).map(Located::Nowhere),
    }
}

/// A problem that names the tables that programs keep states its other facts only to explain.
fn named_tables_or_all(mut strands: Vec<Strand>, voice: Voice) -> Vec<Strand> {
    let is_named = |it: &Strand| it.table_name(voice).is_some();
    if strands.iter().any(is_named) {
        strands.retain(|it| is_named(it) && it.label.aspect == Aspect::Value);
    }
    strands
}
