//! A parting in words. It says what was seen, and never that a line is the bug.

use super::Location;
use super::history::Names;
use super::naming::{self, fact_of};
use super::parting::{Cause, Parting};
use super::path::Leaf;
use super::scenes;
use super::search::Matched;
use super::strands::{Aspect, Shape};
use super::timeline::FAILING;
use super::view::{Reading, Test};
use super::{causes, doubts, gaps};
use crate::explain::facts::Fact;
use crate::explain::steps::{Step, Voice};
use crate::explain::wording::Wording;
use crate::geometry::Pos;
use crate::messages::Message;

const MOST_CAPTIONS: usize = 3;

pub fn tell(parting: &Parting, matched: &Matched, code: &str, voice: Voice) -> Location {
    let timeline = &matched.timeline;
    let mut teller = Teller {
        parting,
        names: timeline.names,
        steps: timeline.games[FAILING].steps,
        wording: Wording::new(voice),
    };
    let variable = teller.variable();
    let (until, step) = match parting.mirror.strand.table_name(voice) {
        Some(name) => (
            msg!("locate-table", variable = variable, name = name.clone()),
            name,
        ),
        None => teller.until(matched),
    };
    let difference = teller.difference();
    let (told, lines) = match teller.warning(matched) {
        _ if let Cause::GoesOn { .. } = parting.cause => {
            let (cause, _, lines) = causes::tell(parting, matched, code);
            (vec![until, cause], lines)
        }
        Some(warning) => (vec![warning, until, difference], Vec::new()),
        None => {
            let (cause, material, lines) = causes::tell(parting, matched, code);
            let told = [until, Message::Joined(vec![difference, cause], " ")];
            let told = told
                .into_iter()
                .chain(material)
                .chain(teller.caution(matched));
            (told.collect(), lines)
        }
    };
    let (scenes, comparison) = scenes::up_to(parting, matched, voice, &lines);
    Location {
        first_step: parting.first_step,
        round: parting.round,
        is_of_another_input: false,
        explains_the_crash: false,
        step,
        variable: variable.to_owned(),
        told,
        lines,
        comparison,
        scenes,
    }
}

struct Teller<'a> {
    parting: &'a Parting<'a>,
    names: &'a Names<'a>,
    steps: &'a [Step],
    wording: Wording,
}

impl<'a> Teller<'a> {
    fn variable(&self) -> &'a str {
        self.names.variables[self.parting.variable].name
    }

    /// How far the variable is right, and the step alone.
    fn until(&mut self, matched: &Matched) -> (Message, Message) {
        let (round, voice) = (self.parting.round, self.wording.voice);
        let variable = self.variable();
        let Some((first, last)) = self.parting.first_step.zip(self.parting.step) else {
            let last = self.steps.last().map_or(0, |step| step.round);
            let until = match round > last {
                true => msg!(
                    "locate-until-the-end",
                    variable = variable,
                    round = voice.round_in_a_sentence(last)
                ),
                false => msg!(
                    "locate-until-round",
                    variable = variable,
                    round = voice.round_in_a_sentence(round)
                ),
            };
            return (until, voice.round(round));
        };
        // The step may only carry out what the one before it chose.
        let is_choice =
            |&it: &usize| self.steps[it].round == round && gaps::is_unfollowed_choice(it, matched);
        let first = first.checked_sub(1).filter(is_choice).unwrap_or(first);
        let steps = &self.steps[first.max((last + 1).saturating_sub(MOST_CAPTIONS))..=last];
        let caption = |step: &Step| {
            let variables = self.wording.variables(&step.facts, round);
            voice.texts.message(format!("step-{}", step.id), variables)
        };
        let captions = Message::Joined(steps.iter().map(caption).collect(), " ");
        match round {
            0 => (
                msg!(
                    "locate-without-round",
                    variable = variable,
                    captions = captions.clone()
                ),
                captions,
            ),
            _ => (
                msg!(
                    if self.parting.mirror.strand.is_lasting {
                        "locate-until"
                    } else {
                        "locate-fresh"
                    },
                    variable = variable,
                    round = voice.round_in_a_sentence(round),
                    count = steps.len(),
                    captions = captions.clone()
                ),
                Message::Joined(vec![voice.round(round), captions], ". "),
            ),
        }
    }

    /// Why the difference may well be only an effect.
    fn warning(&mut self, matched: &Matched) -> Option<Message> {
        let labels = doubts::wrong_first_elsewhere(self.parting, matched);
        Some(msg!(
            "locate-effect-of-state",
            names = naming::listed(&labels, self.steps, &mut self.wording)?
        ))
    }

    /// What was not checked.
    fn caution(&mut self, matched: &Matched) -> Option<Message> {
        if matched.is_a_table(self.parting.mirror) {
            return self
                .parting
                .is_written()
                .then(|| msg!("locate-first-of-table"));
        }
        let gaps = gaps::before(self.parting, matched);
        Some(msg!(
            "locate-unfollowed",
            names = naming::listed(&gaps, self.steps, &mut self.wording)?
        ))
    }

    /// The step that last stated the fact.
    fn stating_step(&self) -> &'a Step {
        let Parting {
            mirror,
            round,
            step,
            ..
        } = *self.parting;
        let stated = mirror.strand.until(FAILING, round).last();
        &self.steps[step.or(stated.map(|it| it.step)).unwrap_or(0)]
    }

    /// What the entry stands for, in the problem's words.
    fn meaning(&mut self) -> Vec<Message> {
        let Parting {
            mirror,
            sheet,
            entry,
            ..
        } = *self.parting;
        let label = mirror.strand.label;
        let [name, heading] = naming::names(label, self.stating_step(), &mut self.wording);
        let mut parts =
            Vec::from_iter([name, self.number_or_cell(), heading].into_iter().flatten());
        parts.extend(match label.aspect {
            Aspect::Row => Some(msg!("locate-row")),
            Aspect::Column => Some(msg!("locate-column")),
            Aspect::Presence if self.lists_numbers() => None,
            Aspect::Presence if sheet.entries[entry] == Some(1) => Some(msg!("locate-present")),
            Aspect::Presence => Some(msg!("locate-gone")),
            _ => None,
        });
        parts
    }

    /// Then an item that is absent is no piece that has left the game.
    fn lists_numbers(&self) -> bool {
        let fact = fact_of(self.stating_step(), self.parting.mirror.strand.label.fact);
        let is_a_number = |it: &Fact| matches!(it, Fact::Number(_));
        matches!(fact, Some(Fact::List(items)) if items.iter().any(is_a_number))
    }

    /// As the statement counts, which is said where the program counts otherwise.
    fn number_or_cell(&self) -> Option<Message> {
        let Parting {
            mirror,
            sheet,
            entry,
            ..
        } = *self.parting;
        let ([row, column], voice) = (sheet.key(entry), self.wording.voice);
        let (place, origin) = match mirror.strand.label.shape {
            _ if mirror.strand.table_name(voice).is_some() => return None,
            Shape::Single => return None,
            Shape::Pieces => (msg!("locate-piece", number = row + 1), [1, 0]),
            Shape::Cells => {
                let cell = self.wording.cell(Pos::new(row, column), ", ");
                (msg!("locate-cell", cell = cell), [voice.first_index; 2])
            }
        };
        Some(match mirror.view.origin == origin {
            true => place,
            false => msg!("locate-counted-from", place = place, first = origin[0]),
        })
    }

    fn difference(&mut self) -> Message {
        let Parting {
            mirror,
            sheet,
            entry,
            value,
            ..
        } = *self.parting;
        let view = &mirror.view;
        let (key, leaf) = (view.key(sheet, entry), view.leaf(value, sheet, entry));
        let right = sheet.entries[entry].unwrap_or(0);
        let code = Message::code_list([format!(
            "{}{}",
            self.variable(),
            naming::path(self.parting, self.names)
        )]);
        let place = match self.meaning() {
            meaning if meaning.is_empty() => code,
            meaning => msg!(
                "locate-place",
                code = code,
                meaning = Message::Joined(meaning, ", ")
            ),
        };
        if let Leaf::Count(count) = leaf {
            let cell = format!("({}, {})", key[0], key[1]);
            let right = match view.reading {
                Reading::Flag(_) if right == 1 => msg!("locate-some"),
                _ => Message::plain(right),
            };
            return msg!(
                "locate-tally",
                place = place,
                cell = cell,
                right = right,
                count = count
            );
        }
        let actual = match leaf {
            // The right value is told as a number, so a digit is too.
            Leaf::Value(serde_json::Value::String(text)) if text.parse::<i64>().is_ok() => {
                Message::plain(text)
            }
            Leaf::Value(value) => Message::Plain(scenes::brief(value)),
            // A fixed array lacks its trailing zeros.
            _ if view.reading.is_of_a_list() => msg!("locate-empty"),
            _ => msg!("locate-unset"),
        };
        msg!(
            "locate-differs",
            place = place,
            right = self.expected(leaf, right),
            actual = actual
        )
    }

    /// In the program's own numbers.
    fn expected(&self, leaf: Leaf, right: i64) -> Message {
        let reading = &self.parting.mirror.view.reading;
        match *reading {
            _ if let Some(number) = reading.written(right, self.parting.sheet.round) => {
                naming::number(self.parting.mirror, number, right, self.wording.voice)
            }
            Reading::Length => msg!("locate-length", count = right),
            Reading::Sum => msg!("locate-sum", sum = right),
            Reading::Items => self.items(),
            Reading::Flag(test) => flag(test, right == 1, leaf),
            _ => msg!("locate-empty"),
        }
    }

    fn items(&self) -> Message {
        let Parting {
            mirror,
            sheet,
            entry,
            ..
        } = *self.parting;
        let [row, column] = sheet.key(entry);
        let items = match fact_of(self.stating_step(), mirror.strand.label.fact) {
            Some(Fact::Grid(grid)) => grid.get(Pos::new(row, column)),
            _ => None,
        };
        match items {
            Some(items @ (Fact::Bag(all) | Fact::List(all))) if !all.is_empty() => {
                msg!("locate-items", items = self.wording.say(items))
            }
            _ => msg!("locate-empty"),
        }
    }
}

/// What `leaf` should be, so that `test` `holds` or does not.
fn flag(test: Test, holds: bool, leaf: Leaf) -> Message {
    let other_than = |value: i64| msg!("locate-other-than", value = value);
    match (test, holds, leaf) {
        (.., Leaf::Value(serde_json::Value::Bool(truth))) => Message::plain(!truth),
        (Test::Positive | Test::NotZero, false, _) if leaf.is_list() => msg!("locate-empty"),
        (Test::Positive | Test::NotZero, true, _) if leaf.is_list() || leaf == Leaf::Missing => {
            msg!("locate-filled")
        }
        (Test::Positive, true, _) => msg!("locate-positive"),
        (Test::Below(bound), true, _) => msg!("locate-up-to", most = bound - 1),
        (Test::Positive | Test::Below(_), false, _) => msg!("locate-empty"),
        (Test::Negative, true, _) | (Test::NotNegative, false, _) => msg!("locate-negative"),
        (Test::Negative, false, _) | (Test::NotNegative, true, _) => msg!("locate-not-negative"),
        (Test::NotZero, true, _) => other_than(0),
        (Test::NotZero, false, _) => Message::plain(0),
        (Test::Equals(value), true, _) => Message::plain(value),
        (Test::Equals(value), false, _) => other_than(value),
    }
}
