//! Finds, for each strand, the view that follows it best. Values are compared only as a round ends,
//! so a program may do a round's steps in any order, or in one pass.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::Value;

use super::history::VariableId;
use super::path::Path;
use super::strands::{Shape, Sheet, Strand};
use super::timeline::{FAILING, Timeline};
use super::view::{Reading, Seen, View, origins, readings};

/// One round's changes count for no more than this.
const HEAVIEST_ROUND: usize = 3;
/// A view that misses this often before it follows anything is dropped.
const PATIENCE: usize = 6;
const SAMPLED_GAMES: usize = 4;

pub struct Mirror<'s> {
    pub strand: &'s Strand,
    pub view: View,
    pub record: Record,
}

#[derive(Default)]
pub struct Record {
    /// The changes of the strand that it followed, before each game's first miss.
    pub followed: usize,
    pub games_followed: usize,
    /// How many different sheets those changes led to.
    pub variety: usize,
    /// How many different starts it held.
    pub starts: usize,
    /// In how many games it differed at the start, and was right after the first round.
    pub late_starts: usize,
    /// In how many games the program had changed it by the first miss.
    pub games_stirred: usize,
    /// In how many games it then had more of that round's changes right than it had entries wrong.
    pub near_misses: usize,
    /// Without rounds: in how many games it has an entry right that is not in the input.
    pub games_worked_out: usize,
    /// In the counterexample its list closed up, and was compared no further.
    pub is_lost: bool,
    /// For each game, the first round at whose end it differs.
    pub first_miss: Vec<Option<usize>>,
}

impl Record {
    pub fn misses(&self) -> usize {
        self.first_miss.iter().flatten().count()
    }

    fn score(&self) -> i64 {
        let is_changed = self.games_followed + self.games_stirred >= 2;
        let starts = if is_changed { 2 * self.starts } else { 0 };
        let nearly = self.near_misses + self.games_worked_out;
        (self.followed + starts + 2 * nearly) as i64 - self.misses() as i64
    }
}

/// The end of a round: what the rules say, and how much of that is news.
struct Checkpoint<'s> {
    round: usize,
    sheet: &'s Sheet,
    news: usize,
    worked_out: Vec<usize>,
}

pub fn find<'s>(timeline: &Timeline, strands: &'s [Strand]) -> Vec<Mirror<'s>> {
    let strands = Vec::from_iter(strands.iter().filter(|strand| strand.changes()));
    let checkpoints = Vec::from_iter(strands.iter().map(|it| checkpoints(it, timeline)));
    let mut best = Vec::from_iter(strands.iter().map(|_| [None, None]));
    for variable in 0..timeline.names.variables.len() {
        let Some(candidate) = Candidate::of(variable, timeline) else {
            continue;
        };
        for path in &candidate.paths {
            let shape = [Shape::Single, Shape::Pieces, Shape::Cells][path.keys()];
            for &origin in origins(shape, timeline.clock.site.is_some()) {
                let mut lens = Lens::new(&candidate, path, origin);
                for ((strand, checkpoints), best) in strands.iter().zip(&checkpoints).zip(&mut best)
                {
                    if strand.label.shape == shape && (candidate.is_lasting || !strand.is_lasting) {
                        // Many programs keep both a list of pieces and a board of them.
                        let kind = usize::from(path.is_tally() && strand.is_lasting);
                        lens.try_readings(strand, checkpoints, &mut best[kind]);
                    }
                }
            }
        }
    }
    best.into_iter().flatten().flatten().collect()
}

fn checkpoints<'s>(strand: &'s Strand, timeline: &Timeline) -> Vec<Vec<Checkpoint<'s>>> {
    let of_game = |game: usize| {
        let mut before = None;
        let checkpoint = |round| {
            let sheet = strand.after(game, round)?;
            let news = match before.replace(sheet) {
                Some(before) => sheet.changes_since(before),
                // Any copy of the input holds the start.
                None if round == 0 && timeline.clock.site.is_some() => 0,
                None => contrast(sheet),
            };
            let news = news.min(HEAVIEST_ROUND);
            let worked_out = match timeline.clock.site {
                Some(_) => Vec::new(),
                None => timeline.games[game].worked_out(sheet),
            };
            Some(Checkpoint {
                round,
                sheet,
                news,
                worked_out,
            })
        };
        // A timer runs on when the game is over.
        let last_round = if strand.may_be_a_timer() && !strand.is_a_score() {
            timeline.games[game].rounds()
        } else {
            usize::MAX
        };
        (0..timeline.compared_rounds(game))
            .take_while(|&round| round <= last_round)
            .filter_map(checkpoint)
            .collect()
    };
    (0..timeline.ends.len()).map(of_game).collect()
}

/// How many entries stand out from an empty sheet, or from a full one.
fn contrast(sheet: &Sheet) -> usize {
    let values = sheet.entries.iter().flatten();
    let count = |usual| values.clone().filter(|&&it| it != usual).count();
    count(0).min(count(1))
}

struct Candidate<'v> {
    variable: VariableId,
    is_lasting: bool,
    /// For each game, at the end of each round.
    values: Vec<Vec<Option<&'v Value>>>,
    paths: BTreeSet<Path>,
}

impl<'v> Candidate<'v> {
    /// `None` for a variable that no round writes.
    fn of(variable: VariableId, timeline: &'v Timeline) -> Option<Self> {
        let is_written = |(game, ends): (usize, &Vec<usize>)| {
            let versions = timeline
                .history(game)
                .versions(variable, ends.last().map_or(0, |it| *it));
            (versions.last().zip(ends.first())).is_some_and(|(last, &start)| last.time > start)
        };
        if timeline.clock.site.is_some() && !timeline.ends.iter().enumerate().any(is_written) {
            return None;
        }
        let is_lasting = timeline.clock.outlasts_a_round(variable, timeline.names);
        let of_game = |game: usize| {
            let at_end = |round| {
                let (start, end) = timeline.span(game, round);
                let last = timeline.history(game).versions(variable, end).last()?;
                // The probes write null for what is too large.
                (is_lasting || last.time > start)
                    .then(|| last.value())
                    .filter(|it| !it.is_null())
            };
            (0..timeline.ends[game].len()).map(at_end).collect()
        };
        let values: Vec<Vec<_>> = (0..timeline.ends.len()).map(of_game).collect();
        let mut paths = BTreeSet::new();
        for game in values.iter().take(SAMPLED_GAMES) {
            let mut known = game.iter().flatten();
            for value in [known.next(), known.next(), known.next_back()]
                .into_iter()
                .flatten()
            {
                Path::default().explore(value, &mut paths);
            }
        }
        Some(Self {
            variable,
            is_lasting,
            values,
            paths,
        })
    }
}

/// One way into a variable. It keeps what it has read, since every strand and reading asks again.
struct Lens<'c> {
    candidate: &'c Candidate<'c>,
    view: View,
    /// By game and round, with the width that it was read at.
    read: Vec<Vec<(usize, Vec<Seen>)>>,
}

impl<'c> Lens<'c> {
    fn new(candidate: &'c Candidate, path: &Path, origin: [i64; 2]) -> Self {
        let view = View {
            variable: candidate.variable,
            path: path.clone(),
            origin,
            reading: Reading::Shifted(0),
        };
        let read = vec![Vec::new(); candidate.values.len()];
        Self {
            candidate,
            view,
            read,
        }
    }

    fn seen(&mut self, game: usize, round: usize, sheet: &Sheet) -> Option<&[Seen]> {
        let values = &self.candidate.values[game];
        let value = values[round]?;
        self.read[game].resize_with(values.len(), Default::default);
        let (width, seen) = &mut self.read[game][round];
        if *width != sheet.width || seen.len() < sheet.entries.len() {
            (*width, *seen) = (sheet.width, self.view.read_all(value, sheet));
        }
        Some(seen)
    }

    /// Of equals the first stays, which is the stricter view or the older variable.
    fn try_readings<'s>(
        &mut self,
        strand: &'s Strand,
        checkpoints: &[Vec<Checkpoint>],
        best: &mut Option<Mirror<'s>>,
    ) {
        for mut reading in readings(strand, &self.view.path) {
            if let Reading::Numbering(numbers) = &mut reading {
                *numbers = self.numbering(checkpoints);
                if BTreeSet::from_iter(numbers.values()).len() < numbers.len().max(2) {
                    continue;
                }
            }
            let Some(record) = self.follow(&reading, checkpoints) else {
                continue;
            };
            let merit = |record: &Record, reading: &Reading| {
                record.score() - reading.leniency() * (2 + record.score().abs() / 16)
            };
            if best
                .as_ref()
                .is_none_or(|it| merit(&record, &reading) > merit(&it.record, &it.view.reading))
            {
                let view = View {
                    reading,
                    ..self.view.clone()
                };
                *best = Some(Mirror {
                    strand,
                    view,
                    record,
                });
            }
        }
    }

    /// The program's usual number for each direction, from the first rounds that have it.
    fn numbering(&mut self, checkpoints: &[Vec<Checkpoint>]) -> BTreeMap<i64, i64> {
        let mut votes = BTreeMap::<(i64, i64), usize>::new();
        for (game, checkpoints) in checkpoints.iter().enumerate() {
            for &Checkpoint { round, sheet, .. } in checkpoints {
                let seen = self.seen(game, round, sheet).unwrap_or_default();
                for pair in sheet
                    .entries
                    .iter()
                    .zip(seen)
                    .filter_map(|(way, it)| way.zip(it.number))
                {
                    *votes.entry(pair).or_default() += 1 + 16 / (1 + round);
                }
            }
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|(_, count)| *count);
        votes.into_iter().map(|(pair, _)| pair).collect()
    }

    fn follow(&mut self, reading: &Reading, checkpoints: &[Vec<Checkpoint>]) -> Option<Record> {
        let (mut record, mut sheets, mut starts) = (Record::default(), Vec::new(), Vec::new());
        // Whether a list was seen to drop a piece that is gone, and the games in which it kept one.
        let (is_tally, mut drops_pieces, mut keeping) =
            (self.view.path.is_tally(), false, Vec::new());
        for (game, checkpoints) in checkpoints.iter().enumerate() {
            let (mut miss, before, mut last_held) = (None, record.followed, None);
            for checkpoint in checkpoints {
                let Checkpoint {
                    round, sheet, news, ..
                } = *checkpoint;
                if round > 0 && self.has_closed_up(game, round) {
                    record.is_lost |= game == FAILING;
                    break;
                }
                // A lenient reading may fit whatever the variable holds.
                let may_be_idle = news > 0 && round > 0 && reading.leniency() > 0;
                let is_idle = may_be_idle
                    && self
                        .seen(game, round - 1, sheet)
                        .map_or(reading.leniency() > 1, |it| reading.holds(it, sheet));
                let news = if is_idle { 0 } else { news };
                let count = self.count_of_pieces(game, round).filter(|_| round > 0);
                // What the probes cut short agrees with anything.
                let is_told =
                    |seen: &&[Seen]| seen.is_empty() || seen.iter().any(|it| !it.is_partial);
                let Some(seen) = self.seen(game, round, sheet).filter(is_told) else {
                    continue;
                };
                let is_right = |&it: &usize| !reading.differs_at(&seen[it], sheet, it);
                record.games_worked_out += usize::from(checkpoint.worked_out.iter().any(is_right));
                let loses_a_piece =
                    is_tally && last_held.is_some_and(|it: &Sheet| sheet.total() < it.total());
                if reading.holds(seen, sheet) {
                    drops_pieces |= loses_a_piece;
                    // What differs only at the start had not been set up yet.
                    record.late_starts += usize::from(miss.is_some());
                    (miss, last_held) = (None, Some(sheet));
                    record.followed += news;
                    sheets.extend((news > 0).then_some(&sheet.entries));
                    let is_a_start =
                        round == 0 && contrast(sheet) > 0 && reading.strict().holds(seen, sheet);
                    starts.extend(is_a_start.then_some(&sheet.entries));
                } else if count
                    .is_some_and(|it| reading.holds_some_pieces(&seen[..it.min(seen.len())], sheet))
                {
                    record.is_lost |= game == FAILING;
                    break;
                } else if *miss.get_or_insert(round) > 0 || round > 0 {
                    keeping.extend(loses_a_piece.then_some(game));
                    record.games_stirred +=
                        usize::from(last_held.is_some_and(|it| !reading.holds(seen, it)));
                    record.near_misses += usize::from(
                        last_held.is_some_and(|it| reading.nearly_holds(seen, sheet, it)),
                    );
                    break;
                }
            }
            record.games_followed += usize::from(record.followed > before);
            record.first_miss.push(miss);
            let nearly = record.near_misses + record.games_worked_out;
            if record.misses() >= PATIENCE + record.followed * 4 + starts.len() + nearly {
                return None;
            }
        }
        // Then it has a flag for that, or a health of 0.
        for game in keeping.into_iter().filter(|_| !drops_pieces) {
            record.first_miss[game] = None;
        }
        record.variety = HashSet::<&Vec<_>>::from_iter(sheets).len();
        record.starts = HashSet::<&Vec<_>>::from_iter(starts).len();
        let is_forced = reading.leniency() > 1 && record.misses() * 4 > checkpoints.len() * 3;
        (record.followed + record.games_stirred + record.games_worked_out > 0 && !is_forced)
            .then_some(record)
    }

    fn count_of_pieces(&self, game: usize, round: usize) -> Option<usize> {
        let count = (self.view.path).count_of_records(self.candidate.values[game][round]?)?;
        Some(count.saturating_sub(self.view.origin[0] as usize))
    }

    /// Whether a list of pieces has lost one, so that the later ones have new indices.
    fn has_closed_up(&self, game: usize, round: usize) -> bool {
        let [now, before] = [round, round - 1].map(|it| self.count_of_pieces(game, it));
        now.zip(before).is_some_and(|(now, before)| now < before)
    }
}
