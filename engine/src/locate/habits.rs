//! What a mirror does within the rounds that it gets right: which steps' results it holds on the
//! way, and which statements write them.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::history::{SiteId, Version};
use super::mirrors::Mirror;
use super::passage::{Held, Passage};
use super::timeline::Timeline;
use super::view::Reading;

/// Fewer writes say nothing of which way a statement goes.
const LEAST_HABIT: usize = 5;
/// Fewer say nothing of the steps in which it does not write.
const LEAST_VOTES: usize = 2;

#[derive(Default)]
pub struct Habits {
    /// For each kind of step, how often it changed the fact, and how often the result was held.
    held: HashMap<&'static str, (usize, usize)>,
    /// The kinds of step in which it changes more than the rules do, to no effect.
    overdone: HashSet<&'static str>,
    /// For each statement, how often it or what it called wrote in each kind of step.
    writes: HashMap<SiteId, BTreeMap<&'static str, usize>>,
    /// For each kind of step and statement, how often it lowered an entry, kept its size or raised it.
    writers: HashMap<&'static str, BTreeMap<SiteId, BTreeMap<Ordering, usize>>>,
}

impl Habits {
    /// From the rounds before its own first miss, and before each game's entry in `spoilt`.
    pub fn of<'a>(
        mirror: &Mirror<'a>,
        timeline: &'a Timeline<'a>,
        spoilt: &[Option<usize>],
    ) -> Self {
        let (mut habits, mut passages) = (Self::default(), Vec::new());
        for (game, miss) in mirror.record.first_miss.iter().enumerate() {
            let first = usize::from(timeline.clock.site.is_some());
            let end = miss
                .iter()
                .chain(spoilt.get(game).into_iter().flatten())
                .min();
            for round in first..end.copied().unwrap_or(timeline.compared_rounds(game)) {
                passages.push(Passage::of(mirror, timeline, game, round));
            }
        }
        passages
            .iter()
            .for_each(|passage| habits.learn(passage, timeline));
        for passage in &passages {
            let overdone = (0..passage.steps.len())
                .filter(|&it| habits.is_newly_overdone(passage, it, timeline));
            let ids = Vec::from_iter(overdone.map(|it| passage.steps[it].id));
            habits.overdone.extend(ids);
        }
        habits
    }

    fn learn(&mut self, passage: &Passage, timeline: &Timeline) {
        let mut next = passage.first_written;
        for step in passage.steps.iter().filter(|step| step.is_change) {
            let id = step.id;
            let (changes, held) = self.held.entry(id).or_default();
            *changes += 1;
            let Some(by) = step.by else { continue };
            *held += 1;
            let read = |index: usize| {
                passage
                    .view
                    .read_all(passage.versions[index].value(), &step.stated.sheet)
            };
            let mut before = next.checked_sub(1).map(read);
            for index in next..=by {
                let now = read(index);
                let before = before.replace(now.clone()).unwrap_or_default();
                let Some(writer) = passage.versions[index].writer else {
                    continue;
                };
                for site in timeline.names.stack(writer) {
                    *self.writes.entry(site).or_default().entry(id).or_default() += 1;
                }
                let changes =
                    now.iter()
                        .zip(&before)
                        .filter(|(now, before)| match passage.view.reading {
                            Reading::Flag(_) => now.size() != before.size(),
                            _ => now != before,
                        });
                let moves = BTreeSet::from_iter(
                    changes.map(|(now, before)| now.size().cmp(&before.size())),
                );
                for way in moves {
                    let writers = self.writers.entry(id).or_default();
                    *writers.entry(writer).or_default().entry(way).or_default() += 1;
                }
            }
            next = next.max(by + 1);
        }
    }

    /// Whether the variable nearly always holds the result of such a step.
    pub fn shows(&self, id: &str) -> bool {
        (self.held.get(id)).is_some_and(|&(changes, held)| held >= 2 && held * 10 >= changes * 9)
    }

    /// Whether it holds other results often, and no right round has gone without this one.
    pub fn may_show(&self, id: &str) -> bool {
        let all: usize = self.held.values().map(|(_, held)| held).sum();
        all >= LEAST_HABIT && (self.held.get(id)).is_none_or(|(changes, held)| held == changes)
    }

    /// Whether such a step has its usual statements, and this one belongs to other steps.
    pub fn is_foreign(&self, version: &Version, id: &str) -> bool {
        let votes = version.writer.and_then(|it| self.writes.get(&it));
        let is_elsewhere = |it: &BTreeMap<_, usize>| {
            !it.contains_key(id) && it.values().sum::<usize>() >= LEAST_VOTES
        };
        self.shows(id) && votes.is_some_and(is_elsewhere)
    }

    pub fn has_held(&self, id: &str) -> bool {
        self.held.get(id).is_some_and(|&(_, held)| held > 0)
    }

    pub fn always_shows(&self, id: &str) -> bool {
        (self.held.get(id)).is_some_and(|&(changes, held)| held >= 5 && held == changes)
    }

    /// Whether a step should have changed nothing, and its own statements did, as never before.
    pub fn is_newly_overdone(&self, passage: &Passage, index: usize, timeline: &Timeline) -> bool {
        let Held {
            stated,
            id,
            is_change,
            ..
        } = passage.steps[index];
        let is_alone = passage.steps.iter().filter(|it| it.id == id).count() == 1;
        let is_its =
            |it: &&Version| it.writer.and_then(|site| self.step_of(site, timeline)) == Some(id);
        let last = || {
            passage.versions[passage.first_written..]
                .iter()
                .rfind(is_its)
        };
        let is_never_right = |version: &Version| {
            let mut results = passage.steps[index + 1..]
                .iter()
                .filter(|it| it.is_change)
                .map(|it| it.stated)
                .chain([stated]);
            !results.any(|it| passage.view.holds(version.value(), &it.sheet))
        };
        is_alone && !is_change && !self.overdone.contains(id) && last().is_some_and(is_never_right)
    }

    /// Whether the program plays a step piece by piece, by turns with a later one that comes once.
    pub fn is_mixed_with_later(
        &self,
        passage: &Passage,
        index: usize,
        timeline: &Timeline,
    ) -> bool {
        let (id, steps) = (passage.steps[index].id, &passage.steps);
        let is_once = |id| steps.iter().filter(|it| it.id == id).count() == 1;
        let is_later = |kind| {
            is_once(kind)
                && steps[index + 1..]
                    .iter()
                    .any(|it| it.id == kind && it.is_change)
        };
        let written = passage.versions[passage.first_written..].iter();
        let kinds = written.filter_map(|it| self.step_of(it.writer?, timeline));
        is_once(id)
            && kinds
                .skip_while(|&it| it != id)
                .skip_while(|&it| !is_later(it))
                .any(|it| it == id)
    }

    /// The kind of step that a statement belongs to, by itself or else by its nearest known caller.
    pub fn step_of(&self, site: SiteId, timeline: &Timeline) -> Option<&'static str> {
        let votes = timeline
            .names
            .stack(site)
            .find_map(|it| self.writes.get(&it))?;
        let (id, most) = votes.iter().max_by_key(|(_, count)| **count)?;
        (most * 10 >= votes.values().sum::<usize>() * 7).then_some(id)
    }

    pub fn knows_writers(&self) -> bool {
        !self.writers.is_empty()
    }

    /// The statements that change entries in such a step, the busiest first. If an
    /// entry should have gone some `way`, those that only ever take entries the other are left out.
    pub fn writers(&self, id: &str, way: Option<Ordering>, timeline: &Timeline) -> Vec<SiteId> {
        let may_do = |(site, moves): (&SiteId, &BTreeMap<Ordering, usize>)| {
            let count = moves.values().sum::<usize>();
            let against = way.and_then(|way| moves.get(&way.reverse()));
            (count < LEAST_HABIT || against != Some(&count)).then_some((Reverse(count), *site))
        };
        let own = self.writers.get(id).into_iter().flatten();
        let mut writers = Vec::from_iter(own.filter_map(may_do));
        // Two steps may have one result, and then the later is credited with the work of both.
        let is_its = |it: &(_, SiteId)| self.step_of(it.1, timeline).is_none_or(|it| it == id);
        if writers.iter().any(is_its) {
            writers.retain(is_its);
        }
        writers.sort();
        writers.into_iter().map(|(_, site)| site).collect()
    }
}
