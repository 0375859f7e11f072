//! Where the lists on the line of a crash came from. That line often only meets what another left.

use std::collections::HashSet;

use serde_json::Value;

use super::causes::site_in_words;
use super::history::{History, Names, VariableId, Version};
use super::materials::maker;
use super::timeline::{Game, Observation};
use crate::messages::Message;
use crate::run::trace::Trace;
use crate::text::{mentions, words};

const MOST_SOURCES: usize = 2;
/// A list of numbers that is this short and never changes is a table of directions.
const MOST_DIRECTIONS: usize = 9;
/// A shorter list may be the last record of the input.
const SHORTEST_SUPPLY: usize = 8;

#[derive(Debug)]
pub struct Sources {
    pub told: Message,
    pub lines: Vec<usize>,
}

/// Numbers are left out, since the probes do not see all of those. `None` unless the trace ends on `line`.
pub fn of_crash(trace: &Trace, code: &str, line: usize) -> Option<Sources> {
    let mut names = Names::default();
    let history = History::of(trace, &mut names);
    let mut open = names.stack(*history.visits.last()?);
    let crash = open.find(|&it| names.sites[it].line == line)?;
    let time = history.visits.iter().rposition(|&it| it == crash)?;
    let named = HashSet::<&str>::from_iter(words(code.lines().nth(line.checked_sub(1)?)?));
    let is_in = |function: &str, name: &str| {
        (names.variables.iter()).any(|it| (it.function, it.name) == (function, name))
    };
    let source = |id: VariableId| {
        let (variable, function) = (names.variables[id], names.sites[crash].function);
        let is_visible = variable.function == function
            || variable.function.is_empty() && !is_in(function, variable.name);
        let versions = history.versions(id, time);
        let last = versions.last()?;
        let site = maker(last).filter(|&it| names.sites[it].line != line)?;
        (is_visible && named.contains(variable.name) && is_state(versions)).then_some((
            last.time,
            variable.name,
            site,
        ))
    };
    let mut sources = Vec::from_iter((0..names.variables.len()).filter_map(source));
    sources.sort_by(|a, b| b.cmp(a));
    sources.truncate(MOST_SOURCES);
    let told = sources.iter().map(|&(_, variable, site)| {
        let site = site_in_words(site, &names);
        msg!("locate-source", variable = variable, site = site)
    });
    let mut lines = Vec::from_iter(sources.iter().map(|it| names.sites[it.2].line));
    lines.dedup();
    (!lines.is_empty()).then(|| Sources {
        told: Message::Joined(told.collect(), " "),
        lines,
    })
}

/// Whether `line` draws on a list that the input ends with. The rules make that last the whole game.
pub fn draws_on_a_supply(observation: &Observation, code: &str, line: usize) -> bool {
    let mut names = Names::default();
    let game = Game::of(observation, &mut names);
    let numbers = Vec::from_iter(game.numbers());
    let is_the_supply = |version: &Version| {
        let items = version.value().as_array().into_iter().flatten();
        let items = Option::<Vec<_>>::from_iter(items.map(Value::as_i64)).unwrap_or_default();
        items.len() >= SHORTEST_SUPPLY && numbers.ends_with(&items)
    };
    let text = code.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
    let mut named =
        (0..names.variables.len()).filter(|&it| mentions(text, names.variables[it].name));
    named.any(|it| {
        game.history
            .versions(it, usize::MAX)
            .iter()
            .any(is_the_supply)
    })
}

fn is_state(versions: &[Version]) -> bool {
    match versions.last().map(Version::value) {
        Some(Value::Array(items)) if versions.len() == 1 => {
            let is_a_step = |it: &Value| it.as_i64().is_some_and(|it| it.abs() <= 1);
            let is_a_way = |it: &Value| it.as_array().is_some_and(|it| it.iter().all(is_a_step));
            !(1..=MOST_DIRECTIONS).contains(&items.len())
                || !items.iter().all(|it| is_a_step(it) || is_a_way(it))
        }
        Some(Value::Array(_) | Value::Object(_)) => true,
        _ => false,
    }
}
