//! The part of a round in which a mirror goes wrong: from the last step whose result it held to
//! the first whose result it did not.

use std::ops::{Range, RangeInclusive};

use serde_json::Value;

use super::habits::Habits;
use super::history::{Time, Version};
use super::mirrors::Mirror;
use super::passage::{Held, Passage};
use super::search::Matched;
use super::strands::{Sheet, Stated};
use super::timeline::{FAILING, Timeline};

/// Steps and versions are known by their places in `passage`.
pub struct Stretch<'a> {
    mirror: &'a Mirror<'a>,
    timeline: &'a Timeline<'a>,
    round: usize,
    pub habits: Habits,
    pub passage: Passage<'a>,
    /// The mirror is right again as the round ends.
    is_mended: bool,
    /// The step whose result was not held.
    missed: Option<usize>,
    /// Its statements can be told from those of later steps.
    is_cut_out: bool,
    suspects: Range<usize>,
    /// The first version that is not known to be right.
    start: usize,
    /// What is right after the missed step, or else as the round ends.
    pub sheet: &'a Sheet,
    at_the_end: &'a Sheet,
}

impl<'a> Stretch<'a> {
    pub fn of(mirror: &'a Mirror<'a>, matched: &'a Matched<'a>, round: usize) -> Option<Self> {
        let (timeline, is_lasting) = (&matched.timeline, mirror.strand.is_lasting);
        let is_mended = mirror.record.first_miss[FAILING] != Some(round);
        let spoilt = is_mended.then(|| matched.first_misses());
        let habits = Habits::of(mirror, timeline, &spoilt.unwrap_or_default());
        let passage = match is_mended {
            true => Passage::of(mirror, timeline, FAILING, round),
            false => Passage::by_habits(&habits, mirror, timeline, FAILING, round),
        };
        let steps = &passage.steps;
        let at_the_end = mirror.strand.after(FAILING, round)?;

        let is_missed = |&it: &usize| steps[it].is_change && steps[it].by.is_none();
        let is_overdone =
            |&it: &usize| is_mended && habits.is_newly_overdone(&passage, it, timeline);
        let should_show = |id| habits.shows(id) || !is_mended && habits.may_show(id);
        let missed = (0..steps.len())
            .find(|it| is_missed(it) && should_show(steps[*it].id))
            .or_else(|| (0..steps.len()).find(is_overdone));
        if is_mended && !missed.is_some_and(|it| habits.always_shows(steps[it].id)) {
            return None;
        }
        let last_change = steps.iter().rposition(|it| it.is_change).filter(is_missed);
        let is_apart =
            |&it: &usize| is_mended || !habits.is_mixed_with_later(&passage, it, timeline);
        let missed = missed.filter(is_apart);
        let is_cut_out = missed.is_some();
        let missed = missed.or(last_change).filter(|_| is_lasting);

        let is_made = |it: &Held| is_lasting && it.is_change && it.by.is_some();
        let made = steps[..missed.unwrap_or(steps.len())]
            .iter()
            .rposition(is_made);
        let first = made.map_or(0, |it| it + usize::from(missed.is_some()));
        Some(Self {
            mirror,
            timeline,
            round,
            is_mended,
            is_cut_out,
            missed,
            suspects: first..missed.map_or(steps.len(), |it| it + 1),
            start: (made.and_then(|it| steps[it].by)).map_or(passage.first_written, |it| it + 1),
            sheet: missed.map_or(at_the_end, |it| &steps[it].stated.sheet),
            at_the_end,
            habits,
            passage,
        })
    }

    pub fn last_right(&self) -> Time {
        (self.start.checked_sub(1)).map_or(0, |it| self.passage.versions[it].time)
    }

    fn kind_of(&self, version: &Version) -> Option<&'static str> {
        self.habits.step_of(version.writer?, self.timeline)
    }

    fn distance(&self, version: usize, sheet: &Sheet) -> usize {
        let value = self.passage.versions[version].value();
        self.mirror.view.differences(value, sheet).count()
    }

    fn since_last_right(&self, last: usize) -> RangeInclusive<usize> {
        self.start.saturating_sub(1)..=last
    }

    /// The version that should hold the missed step's result.
    pub fn last_version(&self) -> Option<usize> {
        let Passage {
            versions, steps, ..
        } = &self.passage;
        let missed = self.missed.filter(|_| self.is_cut_out);
        let later = missed.map_or(&[][..], |it| &steps[it + 1..]);
        let is_later = |version: &Version| {
            let is_its = |step: &Held| Some(step.id) == self.kind_of(version);
            later.iter().any(is_its) && !steps[self.suspects.clone()].iter().any(is_its)
        };
        let end = (self.start..versions.len()).find(|&it| is_later(&versions[it]));
        let last = end.unwrap_or(versions.len()).checked_sub(1)?;
        // The same statements may go on to play the next piece.
        match (self.missed).is_some_and(|missed| later.iter().any(|it| it.id == steps[missed].id)) {
            true => {
                (self.since_last_right(last).rev()).min_by_key(|&it| self.distance(it, self.sheet))
            }
            false => Some(last),
        }
    }

    /// Of the entries that stay wrong, the one that was written first, and what wrote it.
    pub fn first_wrong_entry(&self, shown: usize) -> Option<(usize, Option<&'a Version<'a>>)> {
        let (view, versions) = (&self.mirror.view, self.passage.versions);
        let write = |entry| {
            let write = view.last_write(&versions[..=shown], self.sheet, entry);
            write.filter(|&it| it >= self.start)
        };
        let final_value = versions.last()?.value();
        let wrong = view.differences(versions[shown].value(), self.sheet);
        let entry = wrong.min_by_key(|&entry| {
            let is_mended = !view.differs_at(final_value, self.at_the_end, entry);
            // The first version of a table only makes it.
            let write = write(entry).filter(|&it| it > 0 || self.round > 0);
            (is_mended, write.unwrap_or(usize::MAX))
        })?;
        if let Some(stray) = self.first_stray(shown, entry) {
            return Some((entry, Some(stray)));
        }
        let write = write(entry).map(|it| &versions[it]);
        Some((entry, write.filter(|it| !self.did_its_part(it, entry))))
    }

    /// Whether it belongs to none of `steps`.
    fn is_stray(&self, write: &Version, steps: &[Held]) -> bool {
        let is_foreign = |it: &Held| match it.is_change {
            true => self.habits.is_foreign(write, it.id),
            false => self.kind_of(write) != Some(it.id),
        };
        self.missed.is_some() && steps.iter().all(is_foreign)
    }

    /// Whether the round has no step at all of the kind that it belongs to.
    pub fn is_uncalled_for(&self, write: &Version) -> bool {
        self.is_stray(write, &self.passage.steps)
    }

    fn first_stray(&self, shown: usize, entry: usize) -> Option<&'a Version<'a>> {
        let (view, versions) = (&self.mirror.view, self.passage.versions);
        let changes = (self.start.max(1)..=shown)
            .filter(|&it| view.is_changed(&versions[it - 1], &versions[it], self.sheet, entry));
        let suspects = &self.passage.steps[self.suspects.clone()];
        changes
            .map(|it| &versions[it])
            .find(|it| self.is_stray(it, suspects))
    }

    /// Whether the write left the entry right for its own step, and a later one should have changed it.
    fn did_its_part(&self, write: &Version, entry: usize) -> bool {
        let (kind, steps) = (
            self.kind_of(write),
            &self.passage.steps[self.suspects.clone()],
        );
        let mut own = steps.iter().filter(|it| Some(it.id) == kind).peekable();
        let differs =
            |it: &Held| (self.mirror.view).differs_at(write.value(), &it.stated.sheet, entry);
        self.mirror.strand.is_lasting && own.peek().is_some() && !own.any(differs)
    }

    /// The first and the last of the steps in which the entry may have gone wrong.
    pub fn steps_of(
        &self,
        write: Option<&Version>,
        value: &Value,
        entry: usize,
    ) -> (Option<usize>, Option<usize>) {
        let (view, steps) = (&self.mirror.view, &self.passage.steps);
        let by_writer = write.and_then(|it| self.kind_of(it)).and_then(|kind| {
            let differs = |it: usize| view.differs_at(value, &steps[it].stated.sheet, entry);
            (self.suspects.clone()).rfind(|&it| steps[it].id == kind && differs(it))
        });
        let is_hidden = |&it: &usize| steps[it].is_change || self.missed.is_none();
        let last = self.suspects.end.checked_sub(1);
        match by_writer {
            _ if !self.mirror.strand.is_lasting => (last.map(|_| 0), last.map(|_| 0)),
            Some(_) if by_writer != self.missed => (by_writer, by_writer),
            _ => (self.suspects.clone().find(is_hidden).or(last), last),
        }
    }

    /// Whether steps of another kind change the fact too, so that a statement may belong to those.
    pub fn has_other_steps_at_work(&self, step: Option<usize>) -> bool {
        let id = step.map(|it| self.passage.steps[it].id);
        let mut games = self.mirror.strand.by_game.iter().zip(self.timeline.games);
        games.any(|(stated, game)| {
            let is_change = |it: &&[Stated]| it[1].sheet.changes_since(&it[0].sheet) > 0;
            let mut changes = stated.windows(2).filter(is_change);
            changes.any(|it| id.is_some_and(|id| id != game.steps[it[1].step].id))
        })
    }

    /// A value in a round that is mended, or that breaks off, may be on its way to a right one.
    pub fn is_surely_wrong(&self, write: Option<&Version>, value: &Value, entry: usize) -> bool {
        let (view, steps) = (&self.mirror.view, &self.passage.steps);
        let is_shown = (self.missed).is_some_and(|it| self.habits.shows(steps[it].id));
        let is_a_choice = !self.mirror.strand.is_lasting && self.timeline.clock.site.is_some();
        let is_never_right =
            || (steps.iter()).all(|it| view.differs_at(value, &it.stated.sheet, entry));
        match () {
            () if self.is_mended => is_shown,
            // A variable may hold a choice in one kind of step, and be scratch in another.
            () if is_a_choice && !steps.iter().any(|it| self.habits.has_held(it.id)) => false,
            () if self.timeline.breaks_off_in(self.round) => {
                is_shown && write.is_some() && is_never_right()
            }
            // Without rounds, a search may stop as soon as it has the answer.
            () => {
                self.timeline.clock.site.is_some()
                    || write.is_some_and(|it| it.time > self.passage.versions[0].time)
            }
        }
    }

    /// Statements of later steps may have run by `shown`, and their work is no difference.
    pub fn before_later_work(&self, shown: usize, write: Option<&Version>, sheet: &Sheet) -> usize {
        let is_by_writer = |it: &Version| write.is_some_and(|write| write.writer == it.writer);
        let from = self.passage.versions[..=shown]
            .iter()
            .rposition(is_by_writer);
        let since = from.map_or(self.since_last_right(shown), |it| it..=shown);
        since
            .min_by_key(|&it| self.distance(it, sheet))
            .unwrap_or(shown)
    }
}
