//! The ways in which a variable may hold a strand: where its entries are, and how they are written.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde_json::Value;

use super::history::{VariableId, Version};
use super::path::{Leaf, Part, Path, items};
use super::strands::{Aspect, Shape, Sheet, Strand, fingerprint};

/// The probes cut a list short at this length.
const MOST_ITEMS: usize = 128;

/// Where the first cell may be: boards count from 1, have a border, or have rows above them.
const BOARD_ORIGINS: [[i64; 2]; 9] = [
    [0, 0],
    [1, 1],
    [2, 0],
    [3, 0],
    [2, 1],
    [3, 1],
    [4, 1],
    [1, 0],
    [2, 2],
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Test {
    Positive,
    Negative,
    NotZero,
    NotNegative,
    Equals(i64),
    /// Above 0 and below this.
    Below(i64),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reading {
    /// The right number plus this.
    Shifted(i64),
    /// `sign × (right + shift)` where the right number is positive. Any value that no right
    /// number up to `largest` gives is the program's own mark, as for a wall or a piece.
    Marked {
        sign: i64,
        shift: i64,
        largest: i64,
    },
    /// A time, where the solver has a count of rounds left and the program a round's number, or
    /// the other way about: `right + drift × round + shift`. Any time that is past stands for 0.
    Timer {
        drift: i64,
        shift: i64,
    },
    /// A row or a column plus this, or anything lower for a piece that the program is done with.
    Placed(i64),
    Length,
    Sum,
    Items,
    Flag(Test),
    /// The program's number for each direction.
    Numbering(BTreeMap<i64, i64>),
}

#[derive(Debug, Clone)]
pub struct View {
    pub variable: VariableId,
    pub path: Path,
    pub origin: [i64; 2],
    pub reading: Reading,
}

pub fn origins(shape: Shape, has_rounds: bool) -> &'static [[i64; 2]] {
    match shape {
        Shape::Single => &[[0, 0]],
        Shape::Pieces => &[[0, 0], [1, 0]],
        Shape::Cells if has_rounds => &BOARD_ORIGINS,
        Shape::Cells => &[[0, 0], [1, 1], [1, 0], [0, 1]],
    }
}

/// The strictest first.
pub fn readings(strand: &Strand, path: &Path) -> Vec<Reading> {
    let (label, largest) = (strand.label, strand.largest);
    let timers = [0, -1, 1]
        .into_iter()
        .filter(|_| strand.may_be_a_timer())
        .flat_map(|drift| [0, 1, -1, 2, -2].map(|shift| Reading::Timer { drift, shift }));
    use Reading::{Flag, Items, Length, Shifted, Sum};
    let marked = |(sign, shift)| Reading::Marked {
        sign,
        shift,
        largest,
    };
    match (label.aspect, label.shape) {
        (Aspect::Crowd, _) if path.is_tally() => vec![Shifted(0)],
        (Aspect::Filled | Aspect::Holds(_), _) if path.is_tally() => vec![Flag(Test::Positive)],
        _ if path.is_tally() => Vec::new(),
        // What lies behind a link is there whenever the link is.
        (Aspect::Presence, _) if matches!(path.0[..], [.., Part::Field(_), Part::Field(_)]) => {
            Vec::new()
        }
        (Aspect::Value, Shape::Cells) => {
            let marks = [(1, 0), (1, -1), (1, 1), (-1, 0), (-1, 1), (-1, 2)].map(marked);
            [Shifted(0), Length, Sum]
                .into_iter()
                .chain(marks)
                .chain(timers)
                .collect()
        }
        (Aspect::Value, Shape::Single) => vec![Shifted(0), Shifted(-1), Sum, Length],
        (Aspect::Value, _) => [0, -1, 1].map(Shifted).into_iter().chain(timers).collect(),
        (Aspect::Row | Aspect::Column, _) => {
            let placed = [0, 1]
                .map(Reading::Placed)
                .into_iter()
                .filter(|_| label.shape == Shape::Pieces);
            (0..=4).map(Shifted).chain(placed).collect()
        }
        (Aspect::Way, _) => vec![Reading::Numbering(BTreeMap::new())],
        (Aspect::Items, _) => vec![Items],
        (Aspect::Crowd, _) => vec![Shifted(0), Length, Sum, marked((-1, 0))],
        _ => [
            Test::Positive,
            Test::NotZero,
            Test::Negative,
            Test::NotNegative,
        ]
        .into_iter()
        .chain([1, 0, -1, 2, 3, 4, -2].map(Test::Equals))
        .chain([Test::Below(4)])
        .map(Flag)
        .collect(),
    }
}

fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Number(number) => number.as_i64().or_else(|| Some(number.as_f64()? as i64)),
        Value::Bool(truth) => Some(i64::from(*truth)),
        Value::Null => Some(0),
        Value::String(text) => text.parse().ok(),
        _ => None,
    }
}

/// All that a reading may ask of a leaf.
#[derive(Clone, Copy, PartialEq)]
pub struct Seen {
    pub number: Option<i64>,
    items: Option<Summary>,
    /// The probes did not tell all of it.
    pub is_partial: bool,
}

impl Seen {
    pub fn is_blank(&self) -> bool {
        self.size() == Some(0)
    }

    /// The number, or the length of the list.
    pub fn size(&self) -> Option<i64> {
        self.number.or(self.items.map(|it| it.length))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Summary {
    length: i64,
    sum: i64,
    fingerprint: i64,
}

impl Leaf<'_> {
    /// A fixed array lacks its trailing zeros, so what is missing is zero.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Missing => Some(0),
            Self::Count(count) => Some(count as i64),
            Self::Value(value) => number(value),
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Value(value) if items(value).is_some())
    }

    pub fn seen(self) -> Seen {
        let summary = |value| {
            let numbers = || items(value).into_iter().flatten().filter_map(number);
            Some(Summary {
                length: items(value)?.count() as i64,
                sum: numbers().fold(0, i64::wrapping_add),
                fingerprint: fingerprint(numbers()),
            })
        };
        let number = self.number();
        let items = match self {
            // Nothing at all stands for an empty list.
            _ if number.is_some() => (number == Some(0)).then(Summary::default),
            Self::Value(value) => summary(value),
            _ => None,
        };
        let is_partial = items.is_some_and(|it| it.length >= MOST_ITEMS as i64);
        Seen {
            number,
            items,
            is_partial,
        }
    }
}

impl Test {
    fn holds(self, value: i64) -> bool {
        match self {
            Self::Positive => value > 0,
            Self::Negative => value < 0,
            Self::NotZero => value != 0,
            Self::NotNegative => value >= 0,
            Self::Equals(mark) => value == mark,
            Self::Below(bound) => (1..bound).contains(&value),
        }
    }
}

impl Reading {
    pub fn is_of_a_list(&self) -> bool {
        matches!(self, Self::Length | Self::Sum | Self::Items)
    }

    /// How much more it lets pass than an exact one.
    pub fn leniency(&self) -> i64 {
        match self {
            Self::Timer { .. } | Self::Placed(_) => 2,
            Self::Marked { .. } | Self::Numbering(_) => 1,
            _ => 0,
        }
    }

    pub fn strict(&self) -> Self {
        match *self {
            Self::Placed(shift) => Self::Shifted(shift),
            _ => self.clone(),
        }
    }

    /// The program's own number for `right`, where it has just one.
    pub fn written(&self, right: i64, round: usize) -> Option<i64> {
        match *self {
            Self::Shifted(shift) | Self::Placed(shift) => Some(right.saturating_add(shift)),
            Self::Marked { sign, shift, .. } if right > 0 => {
                Some(sign * right.saturating_add(shift))
            }
            Self::Timer { drift, shift } if right > 0 => {
                Some((right + drift * round as i64 + shift).max(0))
            }
            Self::Numbering(ref numbers) => numbers.get(&right).copied(),
            _ => None,
        }
    }

    fn agrees(&self, seen: &Seen, right: i64, round: usize) -> bool {
        let Seen {
            number,
            items,
            is_partial,
        } = *seen;
        match *self {
            Self::Shifted(0) if is_partial && number.is_some() => true,
            Self::Length | Self::Sum | Self::Items if is_partial => true,
            Self::Shifted(shift) => number == right.checked_add(shift),
            Self::Marked {
                sign,
                shift,
                largest,
            } => {
                let read = |it: i64| it.saturating_mul(sign).saturating_sub(shift);
                let amount = number.map(read).filter(|it| (1..=largest).contains(it));
                amount.unwrap_or(0) == right.max(0)
            }
            Self::Timer { drift, shift } => number.is_some_and(|time| {
                let round = round as i64;
                let latest_past =
                    [shift - 1, round + shift - 1, round + shift][(drift + 1) as usize];
                match right > 0 {
                    true => time == right.saturating_add(drift * round + shift),
                    false => time <= latest_past.max(0),
                }
            }),
            Self::Placed(shift) => number.is_some_and(|it| it == right + shift || it < shift),
            Self::Length => items.is_some_and(|it| it.length == right),
            Self::Sum => items.is_some_and(|it| it.sum == right),
            Self::Items => items.is_some_and(|it| it.fingerprint == right),
            Self::Flag(_) if is_partial && number.is_some() => true,
            Self::Flag(test) => test.holds(seen.size().unwrap_or(1)) == (right == 1),
            // A direction that the program was never seen to hold says nothing.
            Self::Numbering(ref numbers) => {
                (numbers.get(&right)).is_none_or(|&it| number == Some(it))
            }
        }
    }

    pub fn differs_at(&self, seen: &Seen, sheet: &Sheet, entry: usize) -> bool {
        let right = sheet.entries.get(entry).copied().flatten();
        right.is_some_and(|right| !self.agrees(seen, right, sheet.round))
    }

    /// Whether more entries have taken a new number rightly than are wrong.
    pub fn nearly_holds(&self, seen: &[Seen], sheet: &Sheet, before: &Sheet) -> bool {
        let worth = |(entry, seen): (usize, &Seen)| {
            let right = sheet.entries.get(entry).copied().flatten();
            let is_new = right > Some(0) && before.entries.get(entry) != Some(&right);
            if self.differs_at(seen, sheet, entry) {
                -1
            } else {
                i64::from(is_new)
            }
        };
        self.leniency() < 2
            && !matches!(self, Self::Flag(_))
            && seen.iter().enumerate().map(worth).sum::<i64>() > 0
    }

    /// Whether `seen` is the right pieces in their order, with some before the last left out.
    pub fn holds_some_pieces(&self, seen: &[Seen], sheet: &Sheet) -> bool {
        let mut pieces = sheet.entries.iter().flatten();
        let last = sheet.entries.iter().rposition(Option::is_some);
        last.is_some_and(|last| (1..=last).contains(&seen.len()))
            && (seen.iter()).all(|seen| pieces.any(|&it| self.agrees(seen, it, sheet.round)))
    }

    pub fn holds(&self, seen: &[Seen], sheet: &Sheet) -> bool {
        !(seen.iter().enumerate()).any(|(entry, seen)| self.differs_at(seen, sheet, entry))
    }
}

impl View {
    /// The entry's indices in the program.
    pub fn key(&self, sheet: &Sheet, entry: usize) -> [i64; 2] {
        let [row, column] = sheet.key(entry);
        [row + self.origin[0], column + self.origin[1]]
    }

    pub fn leaf<'v>(&self, value: &'v Value, sheet: &Sheet, entry: usize) -> Leaf<'v> {
        self.path.read(value, self.key(sheet, entry))
    }

    /// What `value` has for each entry.
    pub fn read_all(&self, value: &Value, sheet: &Sheet) -> Vec<Seen> {
        let entries = 0..sheet.entries.len();
        let Some(cells) = self.path.cells_of_items(value) else {
            return entries
                .map(|entry| self.leaf(value, sheet, entry).seen())
                .collect();
        };
        let mut counts = vec![0; entries.len()];
        for [row, column] in &cells {
            let (row, column) = (
                row.saturating_sub(self.origin[0]),
                column.saturating_sub(self.origin[1]),
            );
            let width = sheet.width as i64;
            if (0..width).contains(&column) && (0..counts.len() as i64 / width).contains(&row) {
                counts[(row * width + column) as usize] += 1;
            }
        }
        let is_partial = cells.len() >= MOST_ITEMS;
        let seen = |count| Seen {
            is_partial,
            ..Leaf::Count(count).seen()
        };
        counts.into_iter().map(seen).collect()
    }

    pub fn differs_at(&self, value: &Value, sheet: &Sheet, entry: usize) -> bool {
        (self.reading).differs_at(&self.leaf(value, sheet, entry).seen(), sheet, entry)
    }

    pub fn differences(&self, value: &Value, sheet: &Sheet) -> impl Iterator<Item = usize> {
        let seen = self.read_all(value, sheet);
        (0..seen.len()).filter(move |&entry| self.reading.differs_at(&seen[entry], sheet, entry))
    }

    pub fn holds(&self, value: &Value, sheet: &Sheet) -> bool {
        self.reading.holds(&self.read_all(value, sheet), sheet)
    }

    /// Whether the entry's right number is above or below the one that it has.
    pub fn way_to_right(&self, value: &Value, sheet: &Sheet, entry: usize) -> Option<Ordering> {
        let right = self
            .reading
            .written((*sheet.entries.get(entry)?)?, sheet.round)?;
        Some(right.cmp(&self.leaf(value, sheet, entry).number()?))
    }

    /// The last of `versions` that changed the entry.
    pub fn last_write(&self, versions: &[Version], sheet: &Sheet, entry: usize) -> Option<usize> {
        let is_write = |it: usize| self.is_changed(&versions[it - 1], &versions[it], sheet, entry);
        let last = (0..versions.len()).rfind(|&it| it == 0 || is_write(it))?;
        match last
            .checked_sub(1)
            .and_then(|it| self.index_before_sorting(&versions[it], &versions[last], entry))
        {
            Some(entry) => self.last_write(&versions[..last], sheet, entry),
            None => Some(last),
        }
    }

    /// Where a flag is read, a piece that only moves has not changed, nor a link whose target does.
    pub fn is_changed(
        &self,
        before: &Version,
        after: &Version,
        sheet: &Sheet,
        entry: usize,
    ) -> bool {
        let [old, new] = [before, after].map(|it| self.leaf(it.value(), sheet, entry));
        let has_parts = |it: Leaf| it.is_list() || matches!(it, Leaf::Value(Value::Object(_)));
        match self.reading {
            Reading::Flag(_) if has_parts(old) && has_parts(new) => {
                self.differs_at(before.value(), sheet, entry)
                    != self.differs_at(after.value(), sheet, entry)
            }
            _ => old != new,
        }
    }

    /// Where the piece was before, if a list of records was only put in another order.
    fn index_before_sorting(
        &self,
        before: &Version,
        after: &Version,
        entry: usize,
    ) -> Option<usize> {
        self.path.count_of_records(after.value())?;
        let (old, new) = (before.value().as_array()?, after.value().as_array()?);
        let is_sorted = old.len() == new.len()
            && new.iter().all(|it| old.contains(it))
            && old.iter().all(|it| new.contains(it));
        let piece = new
            .get(entry + self.origin[0] as usize)
            .filter(|_| is_sorted)?;
        (old.iter().position(|it| it == piece)?).checked_sub(self.origin[0] as usize)
    }
}
