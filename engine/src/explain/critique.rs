//! What is wrong with an answer to any problem. It states facts and guesses no cause.

use std::collections::BTreeSet;

use serde_json::Value;

use super::drawing::Drawer;
use super::facts::Facts;
use super::pictures::{Explanation, Picture};
use super::replay::Replay;
use super::steps::{Step, Told, Voice};
use super::wording::Wording;
use crate::messages::Message;

/// A longer value is described, or the place in it is named.
const LONGEST_QUOTED: usize = 60;

pub struct Answers<'a> {
    pub right: &'a Value,
    pub given: &'a Value,
    /// The judge reads them as printed text, so a list of lists is lines.
    pub are_printed: bool,
    pub tolerance: Option<f64>,
}

/// A problem's own account of what is wrong.
pub fn objections(voice: Voice, steps: Vec<Step>) -> Explanation {
    let mut drawer = Drawer::new(voice);
    Explanation {
        frames: steps.into_iter().map(|step| drawer.draw(step)).collect(),
        legend: drawer.legend(),
        ..Explanation::default()
    }
}

/// What is known of the round in which an answer goes wrong.
#[derive(Clone, Copy)]
pub enum Onset {
    Unknown,
    /// The answer was right when asked for one round fewer.
    In(usize),
    /// The last round adds to the answer, as a query does.
    WithItsItem,
}

pub fn critique(replay: Replay, answers: &Answers, onset: Onset) -> Explanation {
    let index = answers.first_difference(answers.right, answers.given);
    let Survey {
        item,
        last_round,
        rounds_with_items,
    } = survey(replay, index);
    let mut wording = Wording::new(replay.voice);
    let name = item
        .as_ref()
        .and_then(|(round, facts)| wording.item(*round, facts));
    let mut lead = answers.faults(index, name);

    let named = |round: usize| replay.voice.round_in_a_sentence(round);
    let source = item.as_ref().map(|(round, _)| *round);
    // The answer comes out as the rounds go, as with commands, and not at the end.
    let has_items_on_the_way = matches!(onset, Onset::WithItsItem)
        || rounds_with_items.first().is_some_and(|&it| it < last_round);
    let source = source.filter(|&round| round > 0 && has_items_on_the_way);
    let first_wrong_round = match onset {
        Onset::In(round) => Some(round),
        _ => None,
    };
    // A value of the wrong kind is wrong from the start, whatever the rounds do.
    let is_comparable = answers.is_same_kind(answers.right, answers.given);
    let round = source.or(first_wrong_round).filter(|_| is_comparable);
    lead.extend(round.map(|round| match round {
        _ if source.is_some() => msg!("critique-comes-from", round = named(round)),
        _ if (1..round).contains(&last_round) => msg!(
            "critique-after-the-end",
            round = named(round),
            last = named(last_round)
        ),
        1 => msg!("critique-first-round", round = named(1)),
        _ => msg!(
            "critique-faulty-round",
            round = named(round),
            previous = named(round - 1)
        ),
    }));
    let follows_silence = |round: usize| (1..round).any(|it| !rounds_with_items.contains(&it));
    if is_comparable && source.is_some_and(follows_silence) {
        lead.push(msg!("critique-silent-rounds"));
    }
    // A solver may tell no rounds for a large input.
    let round = round.filter(|_| last_round > 0);
    let mut working = round.map_or_else(|| replay.outline(), |round| replay.round(round));
    if let Some((_, key)) = item.as_ref().and_then(|(_, facts)| facts.0.first()) {
        mark_rows(&mut working, &wording.say(key));
    }
    if round.is_none() && !working.frames.is_empty() {
        lead.push(msg!("critique-working"));
    }
    Explanation {
        lead: vec![Message::Joined(lead, " ")],
        faulty_round: round,
        ..working
    }
}

struct Survey {
    /// The round in which the wanted item was told, and its facts.
    item: Option<(usize, Facts)>,
    last_round: usize,
    rounds_with_items: BTreeSet<usize>,
}

fn survey(replay: Replay, wanted: Option<usize>) -> Survey {
    let (mut item, mut last_round, mut count) = (None, 0, 0);
    let mut rounds_with_items = BTreeSet::new();
    (replay.tell)(&mut |told| match told {
        Told::Step(step) => last_round = step.round,
        Told::Item(round, facts) => {
            rounds_with_items.insert(round);
            last_round = round;
            if wanted == Some(count) {
                item = Some((round, facts));
            }
            count += 1;
        }
    });
    Survey {
        item,
        last_round,
        rounds_with_items,
    }
}

/// Marks the rows that start with the wrong item's name.
fn mark_rows(working: &mut Explanation, name: &Message) {
    for (_, picture) in working
        .frames
        .iter_mut()
        .flat_map(|frame| &mut frame.pictures)
    {
        if let Picture::Table(table) = picture {
            let rows = table.rows.iter().enumerate();
            let named = rows.filter(|(_, row)| row.first() == Some(name));
            table.marks.extend(named.map(|(index, _)| (index, 0)));
        }
    }
}

impl Answers<'_> {
    pub fn agree(&self) -> bool {
        self.is_same(self.right, self.given)
    }

    fn is_same(&self, right: &Value, given: &Value) -> bool {
        match (right, given) {
            (Value::Array(_), Value::Array(_)) => self.first_difference(right, given).is_none(),
            _ if right == given => true,
            _ if let Some((a, b)) = right.as_f64().zip(given.as_f64()) => {
                let are_whole = !right.is_f64() && !given.is_f64();
                !are_whole && (a - b).abs() <= self.tolerance.unwrap_or(0.0) * a.abs().max(1.0)
            }
            _ => self.are_printed && self.quoted(right) == self.quoted(given),
        }
    }

    /// Where two lists part, which may be at the end of the shorter.
    fn first_difference(&self, right: &Value, given: &Value) -> Option<usize> {
        let (right, given) = (right.as_array()?, given.as_array()?);
        let differing = right
            .iter()
            .zip(given)
            .position(|(a, b)| !self.is_same(a, b));
        differing.or((right.len() != given.len()).then(|| right.len().min(given.len())))
    }

    fn is_same_kind(&self, right: &Value, given: &Value) -> bool {
        std::mem::discriminant(right) == std::mem::discriminant(given)
            || self.are_printed && !right.is_array() && !given.is_array()
    }

    /// What differs, in a sentence or two. `name` is the problem's name for the item at `index`.
    fn faults(&self, index: Option<usize>, name: Option<Message>) -> Vec<Message> {
        let (Some(index), Value::Array(right), Value::Array(given)) =
            (index, self.right, self.given)
        else {
            return vec![self.whole_fault()];
        };
        let unit = match self.are_printed {
            true if right.iter().any(|item| !item.is_number()) => "line",
            true => "value",
            false => "item",
        };
        let mut faults = Vec::new();
        if right.len() != given.len() {
            faults.push(msg!(
                "critique-length",
                unit = unit,
                right = right.len(),
                given = given.len()
            ));
        }
        let Some(mut right) = right.get(index) else {
            return faults;
        };
        let mut place = match unit {
            "line" => msg!("place-line", number = index + 1),
            "value" => msg!("place-value", number = index + 1),
            _ => Message::Plain(format!("answer[{index}]")),
        };
        let with_name = |place| match name {
            Some(name) => msg!("place-named", place = place, name = name),
            None => place,
        };
        let Some(mut given) = given.get(index) else {
            faults.push(msg!(
                "critique-missing",
                place = with_name(place),
                right = self.quoted(right)
            ));
            return faults;
        };
        while self.written(right).len() > LONGEST_QUOTED
            && let Some(inner) = self.first_difference(right, given)
            && let Some(pair) = right.get(inner).zip(given.get(inner))
        {
            (right, given) = pair;
            place = match self.are_printed {
                true => msg!(
                    "place-within",
                    place = place,
                    inner = msg!("place-value", number = inner + 1)
                ),
                false => Message::Joined(vec![place, Message::Plain(format!("[{inner}]"))], ""),
            };
        }
        faults.push(self.contrast(with_name(place), right, given));
        faults
    }

    fn whole_fault(&self) -> Message {
        match (self.right, self.given) {
            (right, given) if !self.is_same_kind(right, given) => {
                msg!(
                    "critique-whole-kind",
                    right = kind(right),
                    given = kind(given)
                )
            }
            (Value::String(right), _) if right.len() > LONGEST_QUOTED => {
                self.contrast(msg!("place-answer"), self.right, self.given)
            }
            (right, given) if self.written(given).is_empty() => {
                msg!("critique-whole-missing", right = self.quoted(right))
            }
            (right, given) => msg!(
                "critique-whole",
                right = self.quoted(right),
                given = self.quoted(given)
            ),
        }
    }

    fn contrast(&self, place: Message, right: &Value, given: &Value) -> Message {
        if !self.is_same_kind(right, given) {
            return msg!(
                "critique-kind",
                place = place,
                right = kind(right),
                given = kind(given)
            );
        }
        if let (Value::Array(a), Value::Array(b)) = (right, given)
            && a.len() != b.len()
            && self.written(right).len() > LONGEST_QUOTED
        {
            return msg!(
                "critique-inner-length",
                place = place,
                right = a.len(),
                given = b.len()
            );
        }
        if let (Value::String(a), Value::String(b)) = (right, given)
            && a.len() > LONGEST_QUOTED
        {
            let same = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
            let rest =
                |text: &str| self.quoted(&text.chars().skip(same).collect::<String>().into());
            let place = msg!(
                "place-within",
                place = place,
                inner = msg!("place-rest", index = same)
            );
            return msg!(
                "critique-value",
                place = place,
                right = rest(a),
                given = rest(b)
            );
        }
        msg!(
            "critique-value",
            place = place,
            right = self.quoted(right),
            given = self.quoted(given)
        )
    }

    fn written(&self, value: &Value) -> String {
        match value {
            Value::String(text) if self.are_printed => text.clone(),
            Value::Array(items) if self.are_printed => items
                .iter()
                .map(|item| self.written(item))
                .collect::<Vec<_>>()
                .join(" "),
            _ => value.to_string(),
        }
    }

    fn quoted(&self, value: &Value) -> String {
        let text = self.written(value);
        match text.char_indices().nth(LONGEST_QUOTED) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }
}

fn kind(value: &Value) -> Message {
    match value {
        Value::Null => msg!("kind-nothing"),
        Value::Bool(_) => msg!("kind-truth"),
        Value::Number(_) => msg!("kind-number"),
        Value::String(_) => msg!("kind-text"),
        Value::Array(_) => msg!("kind-list"),
        Value::Object(_) => msg!("kind-map"),
    }
}
