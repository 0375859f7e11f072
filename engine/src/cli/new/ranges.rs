//! The range of a number or a length: the statement's, or else one that holds the samples'.

use serde_json::Value;

use super::draft::{Fact, Manner};
use super::examples::{Slot, Step, same};
use super::shapes::kind;
use super::writer::{Line, Writer};
use crate::text::mentions;

impl Writer<'_> {
    pub fn range(&mut self, slot: &Slot, seen: &[Value]) -> (String, String) {
        let numbers = Vec::from_iter(seen.iter().filter_map(Value::as_i64));
        let (least, most) = (numbers.iter().min(), numbers.iter().max());
        let (least, most) = (*least.unwrap_or(&1), *most.unwrap_or(&1));
        let lows = self.told(
            &self.speaker(slot, |it| matches!(it, Fact::Low(_))),
            kind!(Low),
        );
        let highs = self.told(
            &self.speaker(slot, |it| matches!(it, Fact::High(_))),
            kind!(High),
        );
        let counts_tests = self.draft.examples.has_tests && slot.input == 0;
        let is_binary = (least, most) == (0, 1) && numbers.len() > 3;
        let (low, high) = match self.draft.manner {
            Manner::Bold if !is_binary => rounded(least, most),
            _ => (least.min(1), most.max(1)),
        };
        let is_guess = highs.is_empty() && !counts_tests || lows.is_empty() && least < 0;
        if is_guess && !self.written.guessed.contains(slot) {
            self.written.guessed.push(slot.clone());
        }
        let mut highs: Vec<String> = highs.into_iter().map(str::to_owned).collect();
        if is_guess
            && highs.is_empty()
            && self.draft.manner == Manner::Careful
            && least >= 0
            && most > 2
        {
            highs.extend(self.counter(slot, least));
        }
        if let Some(most_size) = self.most_size.filter(|_| self.is_size(slot)) {
            let allowed = most_size.max(most);
            for high in &mut highs {
                if constant(high).is_some_and(|it| it > allowed.into()) {
                    (*high, self.written.is_lowered) = (allowed.to_string(), true);
                }
            }
        }
        let highs: Vec<&str> = highs.iter().map(|it| &**it).collect();
        (tightest(&lows, "max", low), tightest(&highs, "min", high))
    }

    /// `n`, or `n-1`, where what is at `slot` looks like one of `n` things: it comes near, and never past.
    fn counter(&self, slot: &Slot, least: i64) -> Option<String> {
        let examples = &self.draft.examples;
        if slot.steps != [Step::Item] && !slot.is_field() {
            return None;
        }
        let greatest =
            |values: &Vec<Value>| values.iter().filter_map(Value::as_i64).max().unwrap_or(0);
        let greatest = Vec::from_iter(examples.by_example(slot).iter().map(greatest));
        let less = i64::from(least == 0);
        let counter = examples
            .parts()
            .take_while(|it| it.input < slot.input)
            .find(|it| {
                examples.constants(it).is_some_and(|counts| {
                    let pairs = || greatest.iter().zip(&counts);
                    pairs().all(|(&most, &count)| most <= count.saturating_sub(less))
                        && pairs().any(|(&most, &count)| most > count / 2)
                })
            })?;
        Some(examples.spelled(&counter) + if least == 0 { "-1" } else { "" })
    }

    fn is_size(&self, slot: &Slot) -> bool {
        let name = &self.draft.examples.inputs[slot.input].name;
        let is_sized = |(of, fact): &(Slot, Fact)| match fact {
            Fact::Exactly(size) | Fact::High(size) => of.is_length() && mentions(size, name),
            Fact::Shape(shape) => mentions(shape, name),
            _ => false,
        };
        slot.is_length() || slot.steps.is_empty() && self.draft.claims.iter().any(is_sized)
    }

    /// The length of what is at `of`: a name, a number or a range.
    pub fn length(&mut self, of: &Slot, lengths: impl Iterator<Item = usize>) -> String {
        let (slot, seen) = (
            of.then(Step::Length),
            Vec::from_iter(lengths.map(Value::from)),
        );
        if let Some(&exact) = self.told(&slot, kind!(Exactly)).first() {
            return exact.to_owned();
        }
        if let Some(&name) = self.told(&slot, kind!(Named)).first() {
            let line = self.line(name, &slot, &seen);
            let comment = Some(msg!("new-number"));
            self.numbers.push(Line { comment, ..line });
            return name.to_owned();
        }
        let is_untold =
            self.draft.manner == Manner::Careful && self.draft.facts(&slot).next().is_none();
        match self.range(&slot, &seen) {
            (_, high)
                if is_untold
                    && seen.len() > 2
                    && !of.steps.is_empty()
                    && same(seen.iter()).is_some()
                    && self
                        .draft
                        .facts(&self.speaker(&slot, |_| true))
                        .next()
                        .is_none() =>
            {
                high
            }
            (low, high) if low == high => low,
            (low, high) => format!("{low}..{high}"),
        }
    }
}

/// From 1, from 0 or around 0, to the next power of ten.
fn rounded(least: i64, most: i64) -> (i64, i64) {
    let furthest = least.unsigned_abs().max(most.unsigned_abs());
    let mut powers = (1..=18).map(|power| 10_i64.pow(power));
    match powers.find(|&it| it as u64 >= furthest) {
        Some(high) => (if least < 0 { -high } else { least.min(1) }, high),
        None => (if least < 0 { i64::MIN } else { least.min(1) }, i64::MAX),
    }
}

/// The value of `-500` or `2*10^5`.
pub fn constant(text: &str) -> Option<i128> {
    if let Some(rest) = text.strip_prefix('-') {
        return constant(rest).map(|it| -it);
    }
    text.split('*').try_fold(1_i128, |product, factor| {
        let (base, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
        let power = base
            .parse::<i128>()
            .ok()?
            .checked_pow(exponent.parse().ok()?)?;
        product.checked_mul(power)
    })
}

/// One bound that keeps all of `bounds`, where `pick` is `min` or `max`.
fn tightest(bounds: &[&str], pick: &str, guess: i64) -> String {
    let (constants, others): (Vec<&str>, Vec<&str>) =
        bounds.iter().partition(|it| constant(it).is_some());
    let best = match pick {
        "min" => constants.into_iter().min_by_key(|it| constant(it)),
        _ => constants.into_iter().max_by_key(|it| constant(it)),
    };
    let all = best.into_iter().chain(others).map(str::to_owned);
    all.reduce(|a, b| format!("{pick}({a}, {b})"))
        .unwrap_or_else(|| guess.to_string())
}
