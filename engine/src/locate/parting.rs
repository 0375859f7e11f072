//! Within the first round that a mirror gets wrong: the step, the entry and the statement.

use serde_json::Value;

use super::copies::Copied;
use super::history::{SiteId, Time, VariableId, Version};
use super::mirrors::Mirror;
use super::passage::Passage;
use super::search::Matched;
use super::strands::Sheet;
use super::stretch::Stretch;
use super::tables;
use super::timeline::{FAILING, Timeline};
use crate::kit::tally;

pub struct Parting<'a> {
    pub mirror: &'a Mirror<'a>,
    /// The mirror's, or the one that it was handed over from.
    pub variable: VariableId,
    pub round: usize,
    /// By its place among the game's steps; `None` in a round that the game does not have.
    pub step: Option<usize>,
    /// The program does this step in one pass with those from this one on.
    pub first_step: Option<usize>,
    pub sheet: &'a Sheet,
    pub value: &'a Value,
    pub entry: usize,
    pub cause: Cause,
    /// When the entry was written, or else when the variable was last right.
    pub time: Time,
}

pub enum Cause {
    Written {
        by: SiteId,
        /// The variable that it was copied from, and what had written it there.
        source: Option<(VariableId, SiteId)>,
        returned_from: Option<SiteId>,
    },
    /// Its statement belongs to a kind of step that this round does not have.
    Uncalled {
        by: SiteId,
        /// The statement that ran before that step's code, and where a function that it called ended.
        test: Option<(SiteId, Option<SiteId>)>,
    },
    Unwritten {
        /// These statements do the step's writing at other times.
        writers: Vec<SiteId>,
        /// The last statement on the way to the first of them, if none ran in this round.
        turned_away: Option<SiteId>,
    },
    /// A table's entry is as `by` set it up, and `other` fills in such entries.
    Blank { by: SiteId, other: Option<SiteId> },
    /// The game is over, and the program begins another round. These end its loop in other games.
    GoesOn { clock: SiteId, exits: Vec<SiteId> },
    /// The program has left its loop, after these statements.
    Stopped(Vec<SiteId>),
}

impl<'a> Parting<'a> {
    pub fn is_written(&self) -> bool {
        matches!(
            self.cause,
            Cause::Written { .. } | Cause::Uncalled { .. } | Cause::GoesOn { .. }
        )
    }

    pub fn surely_precedes(&self, other: &Self) -> bool {
        let [own, first, last] =
            [self.step, other.first_step, other.step].map(|it| it.unwrap_or(usize::MAX));
        own < first
            || own <= last && self.is_written() && other.is_written() && self.time < other.time
    }

    /// In a round at whose end the mirror is right again, only a step that it surely shows counts.
    pub fn of(mirror: &'a Mirror<'a>, matched: &'a Matched<'a>, round: usize) -> Option<Self> {
        if matched.is_a_table(mirror) {
            return tables::parting(mirror, &matched.timeline);
        }
        let stretch = Stretch::of(mirror, matched, round)?;
        let Passage {
            versions, steps, ..
        } = &stretch.passage;
        let shown = stretch.last_version()?;
        let (entry, write) = stretch.first_wrong_entry(shown)?;
        let value = versions[shown].value();
        let (first, last) = stretch.steps_of(write, value, entry);
        let sheet = last.map_or(stretch.sheet, |it| &steps[it].stated.sheet);
        if !stretch.is_surely_wrong(write, value, entry) {
            return None;
        }
        let copied = Copied {
            view: &mirror.view,
            timeline: &matched.timeline,
            sheet,
            entry,
            since: matched.timeline.span(FAILING, round).0,
        };
        let source = write.and_then(|it| copied.source(it, value, mirror.strand.label.shape));
        let is_over = round > matched.timeline.games[FAILING].rounds();
        let cause = match write {
            _ if is_over && let Some(clock) = matched.timeline.clock.site => Cause::GoesOn {
                clock,
                exits: matched.timeline.exits(clock),
            },
            Some(write) if stretch.is_uncalled_for(write) => {
                let by = write.writer?;
                let is_its = |it| {
                    stretch.habits.step_of(it, &matched.timeline)
                        == stretch.habits.step_of(by, &matched.timeline)
                };
                Cause::Uncalled {
                    by,
                    test: matched.timeline.last_before(write.time, is_its),
                }
            }
            Some(write) => Cause::Written {
                by: write.writer?,
                source: source.and_then(|(variable, write)| Some((variable, write.writer?))),
                returned_from: write.returned_from,
            },
            None => {
                let way = mirror.view.way_to_right(value, sheet, entry);
                let writers = match last.filter(|_| stretch.habits.knows_writers()) {
                    Some(step) => stretch
                        .habits
                        .writers(steps[step].id, way, &matched.timeline),
                    None if stretch.has_other_steps_at_work(last) => Vec::new(),
                    None => Vec::from_iter(busiest_writer(mirror, &matched.timeline)),
                };
                Cause::of_no_write(writers, &matched.timeline, round)
            }
        };
        let shown = match last.is_some_and(|it| it + 1 < steps.len()) {
            true => stretch.before_later_work(shown, write, sheet),
            false => shown,
        };
        let earliest_write = source.map(|it| it.1).or(write);
        Some(Self {
            mirror,
            variable: mirror.view.variable,
            round,
            step: last.map(|it| steps[it].stated.step),
            first_step: first.map(|it| steps[it].stated.step),
            sheet,
            value: versions[shown].value(),
            entry,
            cause,
            time: earliest_write.map_or(stretch.last_right(), |it| it.time),
        })
    }
}

impl Cause {
    fn of_no_write(writers: Vec<SiteId>, timeline: &Timeline, round: usize) -> Self {
        if let Some(sites) = timeline.last_statements(round) {
            return Self::Stopped(sites);
        }
        Self::Unwritten {
            turned_away: timeline.last_on_the_way(&writers, round),
            writers,
        }
    }
}

/// The statement that changes the mirror most often, rightly or not.
fn busiest_writer(mirror: &Mirror, timeline: &Timeline) -> Option<SiteId> {
    let of_game = |game: usize| {
        let (ends, sheet) = (
            &timeline.ends[game],
            &mirror.strand.by_game[game].first()?.sheet,
        );
        let versions = timeline
            .history(game)
            .versions(mirror.view.variable, *ends.last()?);
        let read = |version: &Version| mirror.view.read_all(version.value(), sheet);
        let changes = (versions.windows(2))
            .filter(move |pair| pair[1].time > ends[0] && read(&pair[0]) != read(&pair[1]));
        Some(changes.filter_map(|pair| pair[1].writer))
    };
    commonest((0..timeline.games.len()).filter_map(of_game).flatten())
}

pub fn commonest(sites: impl Iterator<Item = SiteId>) -> Option<SiteId> {
    Some(tally(sites).into_iter().max_by_key(|(_, count)| *count)?.0)
}
