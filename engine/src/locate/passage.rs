//! Which value of a variable holds the result of each step of a round.

use super::habits::Habits;
use super::history::Version;
use super::mirrors::Mirror;
use super::strands::{Sheet, Stated};
use super::timeline::Timeline;
use super::view::View;

/// One round of one game, as one mirror sees it.
pub struct Passage<'a> {
    pub view: View,
    /// The value that the round starts with, if there is one, and those that it writes.
    pub versions: &'a [Version<'a>],
    /// The index of the first that it writes.
    pub first_written: usize,
    pub steps: Vec<Held<'a>>,
}

pub struct Held<'a> {
    pub stated: &'a Stated,
    pub id: &'static str,
    pub is_change: bool,
    /// The version that holds the step's result.
    pub by: Option<usize>,
}

impl<'a> Passage<'a> {
    pub fn of(mirror: &Mirror<'a>, timeline: &'a Timeline<'a>, game: usize, round: usize) -> Self {
        Self::by_habits(&Habits::default(), mirror, timeline, game, round)
    }

    pub fn by_habits(
        habits: &Habits,
        mirror: &Mirror<'a>,
        timeline: &'a Timeline<'a>,
        game: usize,
        round: usize,
    ) -> Self {
        let (start, end) = timeline.span(game, round);
        let all = timeline.history(game).versions(mirror.view.variable, end);
        let earlier = all.partition_point(|version| version.time <= start);
        let versions = &all[earlier.saturating_sub(1)..];
        let strand = mirror.strand;
        let before = (round.checked_sub(1)).and_then(|round| strand.after(game, round));
        let mut before = before.filter(|_| mirror.strand.is_lasting);
        let (mut steps, mut latest, mut from) = (Vec::new(), (earlier > 0).then_some(0), 0);
        let id_of = |it: &Stated| timeline.games[game].steps[it.step].id;
        let all_stated = strand.in_round(game, round);
        for (index, stated) in all_stated.iter().enumerate() {
            let (sheet, id) = (&stated.sheet, id_of(stated));
            let is_change = before
                .replace(sheet)
                .is_none_or(|it| sheet.changes_since(it) > 0);
            if is_change {
                let mut later = all_stated[index + 1..].iter();
                let next = later.find(|it| it.sheet.changes_since(sheet) > 0);
                let result = StepResult {
                    sheet,
                    id,
                    next: next.map(id_of),
                };
                latest = result
                    .holder(&versions[from..], &mirror.view, habits, timeline)
                    .map(|it| from + it);
                from = latest.unwrap_or(from);
            }
            steps.push(Held {
                stated,
                id,
                is_change,
                by: latest,
            });
        }
        Self {
            view: mirror.view.clone(),
            versions,
            first_written: earlier.min(1),
            steps,
        }
    }

    /// The right sheet at one of the game's steps, the version that holds it, and those that the
    /// step wrote.
    pub fn at_step(&self, step: usize) -> Option<(&'a Sheet, &'a Version<'a>, &'a [Version<'a>])> {
        let index = self.steps.iter().position(|it| it.stated.step == step)?;
        let (Held { stated, by, .. }, earlier) = (&self.steps[index], &self.steps[..index]);
        let before = earlier.iter().rev().find_map(|it| it.by);
        let first = before
            .map_or(self.first_written, |it| it + 1)
            .max(self.first_written);
        let written = self.versions.get(first..=(*by)?).unwrap_or_default();
        Some((&stated.sheet, &self.versions[(*by)?], written))
    }
}

struct StepResult<'a> {
    sheet: &'a Sheet,
    id: &'static str,
    /// The kind of step that next changes the sheet.
    next: Option<&'static str>,
}

impl StepResult<'_> {
    /// The first version that holds it. A statement of another step comes to it only by chance, and
    /// so does one of its own that then goes on.
    fn holder(
        &self,
        versions: &[Version],
        view: &View,
        habits: &Habits,
        timeline: &Timeline,
    ) -> Option<usize> {
        let holds = |&it: &usize| view.holds(versions[it].value(), self.sheet);
        let is_news = |&it: &usize| it == 0 || !holds(&(it - 1));
        let is_own = |&it: &usize| !habits.is_foreign(&versions[it], self.id);
        let is_left_so = |&it: &usize| {
            let change = (it..versions.len()).find(|it| !holds(it));
            !change.zip(self.next).is_some_and(|(change, next)| {
                let by = &versions[change];
                by.writer.and_then(|it| habits.step_of(it, timeline)) == Some(self.id)
                    && habits.is_foreign(by, next)
            })
        };
        let results = (0..versions.len()).filter(holds).filter(is_news);
        results.filter(is_own).find(is_left_so)
    }
}
