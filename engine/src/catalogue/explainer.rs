//! One input's replay and critique, as the commands ask for them.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::Input;
use crate::explain::critique::{self, Answers, Onset};
use crate::explain::pictures::{Explanation, Frame, Legend};
use crate::explain::replay::{ALL_ROUNDS, Replay};
use crate::messages::{Lang, Message};
use crate::text::Style;

/// An answer that is not the right one.
pub struct Attempt<'a> {
    /// Of any shape; text that is not JSON arrives as a string.
    pub answer: &'a Value,
    /// The program was run with one round fewer, and was right.
    pub was_right_until_last_round: bool,
}

#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub input: &'a Input,
}

impl Explainer<'_> {
    fn replay<T>(self, with: impl FnOnce(Replay) -> T) -> T {
        // The answer stands, even if its telling breaks off.
        let tell = &|listen: &mut dyn FnMut(_)| drop(self.input.replay(listen));
        let voice = self.input.problem().voice();
        with(Replay { voice, tell })
    }

    /// The first frames and the last.
    pub fn outline(self) -> Explanation {
        self.replay(|replay| replay.outline())
    }

    /// Each frame of these rounds, of which none is kept.
    pub fn frames(self, rounds: RangeInclusive<usize>, show: &mut dyn FnMut(Frame)) -> Legend {
        self.replay(|replay| replay.frames(rounds, show))
    }

    /// What the problem calls a round, around this in place of its number.
    pub fn round_name(self, number: &str) -> Message {
        self.input.problem().voice().round(number)
    }

    pub fn is_right(self, answer: &Value) -> bool {
        self.input.accepts(answer) || self.answers(answer, |answers| answers.agree())
    }

    pub fn critique(self, attempt: &Attempt) -> Explanation {
        self.replay(|replay| match self.input.objections(attempt.answer) {
            Ok(steps) if !steps.is_empty() => critique::objections(replay.voice, steps),
            _ => self.answers(attempt.answer, |answers| {
                critique::critique(replay, answers, self.onset(attempt))
            }),
        })
    }

    fn onset(self, attempt: &Attempt) -> Onset {
        let items = |input: &Input| {
            let answer: Value = serde_json::from_str(&input.answer()).ok()?;
            Some(answer.as_array()?.len())
        };
        let adds_items = |last: usize| {
            let earlier = self.input.cut_short(last - 1)?;
            Some(items(&self.input.problem().open(&earlier))? < items(self.input)?)
        };
        match self.input.rounds() {
            Some(1) => Onset::In(1),
            Some(last @ 2..) if adds_items(last) == Some(true) => Onset::WithItsItem,
            Some(last) if attempt.was_right_until_last_round => Onset::In(last),
            _ => Onset::Unknown,
        }
    }

    fn answers<T>(self, given: &Value, with: impl FnOnce(&Answers) -> T) -> T {
        with(&Answers {
            right: &serde_json::from_str(&self.input.answer()).expect("answers are JSON"),
            given,
            are_printed: self.input.problem().style() == Style::Stdin,
            tolerance: self.input.problem().tolerance(),
        })
    }

    /// Every text of the replay, of the items' names and of the critiques of `wrong_answers`. In a
    /// test, a message that is missing or lacks a variable panics.
    pub fn texts(self, wrong_answers: &[Value], lang: Lang) -> Vec<String> {
        let mut texts = Vec::new();
        let mut say = |message: &Message| texts.push(message.text(lang));
        let legend = self.frames(ALL_ROUNDS, &mut |frame| frame.messages().for_each(&mut say));
        legend.iter().for_each(|(_, meaning)| say(meaning));
        self.replay(|replay| replay.item_names().iter().for_each(&mut say));
        for answer in wrong_answers {
            let was_right_until_last_round = true;
            let critique = self.critique(&Attempt {
                answer,
                was_right_until_last_round,
            });
            critique.lead.iter().for_each(&mut say);
            critique
                .frames
                .iter()
                .flat_map(Frame::messages)
                .for_each(&mut say);
        }
        texts
    }
}
