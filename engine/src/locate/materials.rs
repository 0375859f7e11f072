//! What the code that wrote an entry worked from. It may only carry out another function's choice.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use super::history::{Names, SiteId, Time, VariableId, Version};
use super::parting::{Cause, Parting};
use super::path::items;
use super::search::Matched;
use super::timeline::{FAILING, Timeline};
use super::trust::Trust;
use crate::text::words;

/// A function with fewer lines only fetches or converts a value.
const FEWEST_LINES: usize = 6;

/// A list that no mirror vouches for, and the statement of another function that last gave it
/// a value.
pub struct Material {
    pub variable: VariableId,
    pub site: SiteId,
}

/// Of the variables that are named on the lines that ran, the one that was written last.
pub fn latest(parting: &Parting, matched: &Matched, code: &str) -> Option<Material> {
    let (timeline, names) = (&matched.timeline, matched.timeline.names);
    let (site, time) = work(parting, timeline)?;
    let open = HashSet::<&str>::from_iter(functions(site, names));
    let words = words_read(site, time, timeline, code);
    let material = |variable: VariableId| {
        let name = names.variables[variable];
        let is_visible = name.function.is_empty() || open.contains(name.function);
        if variable == parting.variable || !is_visible || !words.contains(name.name) {
            return None;
        }
        let versions = timeline.history(FAILING).versions(variable, time);
        let is_foreign = |it: &&Version| {
            maker(it).is_some_and(|site| !open.contains(names.sites[site].function))
        };
        // A number may have been set again to what it was, which leaves no trace.
        if versions.last()?.value().is_number() || versions.last()?.value().is_boolean() {
            return None;
        }
        let version = versions.iter().rfind(is_foreign)?;
        let site = maker(version)?;
        let is_news = !is_blank(version.value())
            && !is_checked(variable, matched)
            && does_work(site, names)
            && !reads_input(site, timeline);
        is_news.then_some((version.time, Material { variable, site }))
    };
    let all = (0..names.variables.len()).filter_map(material);
    Some(all.max_by_key(|(time, _)| *time)?.1)
}

/// The statement that made the entry or should have, and when its function was last at work.
fn work(parting: &Parting, timeline: &Timeline) -> Option<(SiteId, Time)> {
    timeline.clock.site?;
    match parting.cause {
        Cause::Written {
            by,
            source,
            returned_from,
            ..
        } => Some((
            source.map(|it| it.1).or(returned_from).unwrap_or(by),
            parting.time,
        )),
        Cause::Unwritten { ref writers, .. } => {
            let (site, sites) = (*writers.first()?, &timeline.names.sites);
            let (start, end) = timeline.span(FAILING, parting.round);
            let is_its = |&it: &SiteId| sites[it].function == sites[site].function;
            let last = timeline.history(FAILING).visits[start..end]
                .iter()
                .rposition(is_its)?;
            Some((site, start + last + 1))
        }
        Cause::Uncalled { test, .. } => Some((test.filter(|it| it.1.is_none())?.0, parting.time)),
        Cause::Blank { .. } | Cause::Stopped(_) | Cause::GoesOn { .. } => None,
    }
}

/// The words on the lines that the function of `site` had run by `time`, and on the calls to it.
fn words_read<'c>(
    site: SiteId,
    time: Time,
    timeline: &Timeline,
    code: &'c str,
) -> HashSet<&'c str> {
    let (names, function) = (timeline.names, timeline.names.sites[site].function);
    let mut sites = BTreeSet::from_iter(names.stack(site));
    // The function of the main loop has run everything.
    let mut of_main_loop = timeline
        .clock
        .site
        .iter()
        .flat_map(|&it| functions(it, names));
    if !function.is_empty() && of_main_loop.all(|it| it != function) {
        let is_within = |&&it: &&SiteId| functions(it, names).any(|it| it == function);
        let visits = &timeline.history(FAILING).visits[..time];
        sites.extend(visits.iter().rev().take_while(is_within));
    }
    let lines = Vec::from_iter(code.lines());
    let texts = (sites.iter()).filter_map(|&it| lines.get(names.sites[it].line.checked_sub(1)?));
    texts.flat_map(|text| words(text)).collect()
}

fn functions<'n>(site: SiteId, names: &'n Names) -> impl Iterator<Item = &'n str> {
    names.stack(site).map(|it| names.sites[it].function)
}

pub fn maker(version: &Version) -> Option<SiteId> {
    version.returned_from.or(version.writer)
}

fn is_blank(value: &Value) -> bool {
    match items(value) {
        Some(mut items) => items.all(is_blank),
        None => *value == 0 || *value == -1 || *value == false || value.is_null(),
    }
}

fn is_checked(variable: VariableId, matched: &Matched) -> bool {
    let mut own = (matched.trusted(Trust::Passing)).filter(|it| it.view.variable == variable);
    own.any(|it| it.strand.is_lasting)
}

fn does_work(site: SiteId, names: &Names) -> bool {
    let function = names.sites[site].function;
    let own = names.sites.iter().filter(|it| it.function == function);
    !function.is_empty() && BTreeSet::from_iter(own.map(|it| it.line)).len() >= FEWEST_LINES
}

/// Whether its function is the one that takes the input's first number. A later loop may count up to it.
fn reads_input(site: SiteId, timeline: &Timeline) -> bool {
    let names = timeline.names;
    let taking = |variable: VariableId, game: usize| {
        let first = timeline.games[game].numbers().next()?;
        let end = *timeline.ends[game].first()?;
        let versions = timeline.history(game).versions(variable, end);
        versions.iter().find(|it| *it.value() == first)
    };
    let games = || (0..timeline.games.len()).filter(|&it| !timeline.ends[it].is_empty());
    let variables =
        (0..names.variables.len()).filter(|&it| games().all(|game| taking(it, game).is_some()));
    let first = variables
        .filter_map(|it| taking(it, FAILING))
        .min_by_key(|it| it.time);
    let reader = first.and_then(|it| it.writer);
    reader.is_some_and(|it| names.sites[it].function == names.sites[site].function)
}
