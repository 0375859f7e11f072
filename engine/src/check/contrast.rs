//! Finds the kind of input on which a program fails, where the counts leave no doubt.

use super::naming::Observation;
use super::report::Contrast;
use crate::catalogue::{Input, Problem};
use crate::messages::Message;

const LEAST_FAILURES: usize = 4;
const LEAST_RATE: f64 = 0.15;
const PAIR_MUST_GAIN: f64 = 0.2;
/// Two loose traits cover many failures between them by chance.
const LEAST_RATE_OF_PAIR: f64 = 0.75;
const LEAST_OTHERS: usize = 10;
/// If the trait made no difference, at least this many of the other inputs would fail too.
const LEAST_EXPECTED_ELSEWHERE: f64 = 7.0;
const LEAST_EXPECTED_AMONG_LIKE: f64 = 5.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Counts {
    failing: usize,
    with: usize,
    failing_others: usize,
    others: usize,
}

impl Counts {
    /// From whether each probe has the trait, and whether it fails.
    fn of(probes: impl Iterator<Item = (bool, bool)>) -> Self {
        probes.fold(
            Self::default(),
            |counts, (has_trait, fails)| match has_trait {
                true => Self {
                    with: counts.with + 1,
                    failing: counts.failing + usize::from(fails),
                    ..counts
                },
                false => Self {
                    others: counts.others + 1,
                    failing_others: counts.failing_others + usize::from(fails),
                    ..counts
                },
            },
        )
    }

    fn rate(self) -> f64 {
        self.failing as f64 / self.with as f64
    }

    fn is_clear(self) -> bool {
        let expected_elsewhere = self.rate() * self.others as f64;
        let is_apart = match self.failing_others {
            0 => self.rate() >= LEAST_RATE,
            some => {
                self.rate() >= 0.5
                    && some as f64 * 8.0 <= expected_elsewhere
                    && some * 4 <= self.failing
            }
        };
        is_apart
            && self.failing >= LEAST_FAILURES
            && self.others >= LEAST_OTHERS
            && expected_elsewhere >= LEAST_EXPECTED_ELSEWHERE
    }

    /// What most inputs have, such as a fight, is what lets any fault show. It names a cause only
    /// if it alone decides which inputs fail.
    fn is_vague(self) -> bool {
        self.with * 2 > self.others * 3 && !self.decides_alone()
    }

    fn decides_alone(self) -> bool {
        self.rate() >= 0.95 && self.failing_others == 0
    }

    fn is_sharp_for_a_pair(self) -> bool {
        self.rate() >= LEAST_RATE_OF_PAIR && self.failing_others == 0 && self.with <= self.others
            || self.decides_alone()
    }

    /// The correlation of the trait with failing, from -1 to 1.
    fn strength(self) -> f64 {
        let [failing, with, failing_others, others] =
            [self.failing, self.with, self.failing_others, self.others].map(|count| count as f64);
        let all_failing = failing + failing_others;
        (failing * others - failing_others * with)
            / (with * others * all_failing * (with + others - all_failing)).sqrt()
    }
}

/// A trait may merely come with long inputs, on which much happens. So the failures that the other
/// inputs would have are reckoned from inputs with the trait on which no more happens than on them.
fn holds_among_like_inputs(table: &[(Vec<bool>, bool)], [a, b]: [usize; 2]) -> bool {
    let events = |has: &[bool]| {
        (0..has.len())
            .filter(|&at| has[at] && at != a && at != b)
            .count()
    };
    let (with, others): (Vec<_>, Vec<_>) = table.iter().partition(|(has, _)| has[a] || has[b]);
    let with: Vec<_> = with
        .iter()
        .map(|(has, fails)| (events(has), *fails))
        .collect();
    let chance = |(has, _): &&(Vec<bool>, bool)| {
        let most = events(has);
        let counts = Counts::of(with.iter().map(|&(events, fails)| (events <= most, fails)));
        counts.failing as f64 / (counts.with + 1) as f64
    };
    let failing_others = others.iter().filter(|(_, fails)| *fails).count();
    others.iter().map(chance).sum::<f64>()
        >= LEAST_EXPECTED_AMONG_LIKE * (failing_others + 1) as f64
}

/// Each of two traits must account for failures of its own, and not by luck.
fn each_adds_failures(table: &[(Vec<bool>, bool)], [a, b]: [usize; 2]) -> bool {
    [[a, b], [b, a]].into_iter().all(|[one, other]| {
        let rest = table.iter().filter(|(has, _)| !has[other]);
        let counts = Counts::of(rest.map(|(has, fails)| (has[one], *fails)));
        counts.failing >= LEAST_FAILURES && counts.rate() >= LEAST_RATE
    })
}

/// The starkest contrast: the input makes no difference to it at all.
fn constant_answer(observations: &[Observation]) -> Option<Message> {
    let answer = observations
        .first()?
        .answer
        .as_ref()
        .filter(|answer| answer.text.len() <= 40)?;
    let failing = observations.iter().filter(|seen| seen.fails).count();
    let is_constant = failing >= LEAST_OTHERS
        && observations
            .iter()
            .all(|seen| seen.answer.as_ref() == Some(answer));
    let answer = answer.shown();
    let is_a_value = !matches!(&*answer, "null" | "") && !answer.contains('\n');
    (is_constant && is_a_value).then(|| {
        msg!(
            "contrast-constant",
            answer = answer,
            count = observations.len(),
            failing = failing
        )
    })
}

/// By a trait of the counterexample; or by that and another, if the two tell it much better.
pub fn find(
    problem: &'static Problem,
    counterexample: &Input,
    observations: &[Observation],
) -> Option<Contrast> {
    if let Some(said) = constant_answer(observations) {
        return Some(Contrast {
            said,
            first_step: None,
        });
    }
    let traits = problem.traits();
    let table: Vec<(Vec<bool>, bool)> = observations
        .iter()
        .map(|seen| {
            (
                (0..traits.len())
                    .map(|index| seen.input.has_trait(index))
                    .collect(),
                seen.fails,
            )
        })
        .collect();
    let best = |choices: &mut dyn Iterator<Item = [usize; 2]>| {
        let counted = choices.map(|[a, b]| {
            (
                [a, b],
                Counts::of(table.iter().map(|(has, fails)| (has[a] || has[b], *fails))),
            )
        });
        counted
            .filter(|([a, b], counts)| a == b || counts.is_sharp_for_a_pair())
            .filter(|(pair, counts)| counts.is_clear() && holds_among_like_inputs(&table, *pair))
            .max_by(|a, b| a.1.strength().total_cmp(&b.1.strength()))
    };
    let own: Vec<usize> = (0..traits.len())
        .filter(|&index| counterexample.has_trait(index))
        .collect();
    let single = best(&mut own.iter().map(|&index| [index; 2]));
    let pair = best(
        &mut own
            .iter()
            .flat_map(|&a| (0..traits.len()).map(move |b| [a, b]))
            .filter(|&pair| each_adds_failures(&table, pair)),
    );
    let is_better = |(_, counts): &([usize; 2], Counts)| {
        single.is_none_or(|(_, single)| counts.strength() > single.strength() + PAIR_MUST_GAIN)
    };
    let ([a, b], counts) = pair.filter(is_better).or(single)?;
    if counts.is_vague() {
        return None;
    }

    let name = |index: usize| problem.say(&format!("trait-{}", traits[index]));
    let kind = if a == b {
        name(a)
    } else {
        msg!("contrast-either", first = name(a), second = name(b))
    };
    let Counts {
        failing,
        with,
        failing_others,
        others,
    } = counts;
    let said = msg!(
        "contrast",
        kind = kind,
        failing = failing,
        with = with,
        failing_others = failing_others,
        others = others
    );
    Some(Contrast {
        said,
        first_step: counterexample.first_step_with([a, b]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_contrast_that_chance_would_not_give_is_clear() {
        let is_clear = |failing, with, failing_others, others| {
            Counts {
                failing,
                with,
                failing_others,
                others,
            }
            .is_clear()
        };
        assert!(is_clear(31, 40, 0, 160));
        assert!(is_clear(38, 40, 3, 160));
        assert!(!is_clear(2, 2, 0, 160), "too few failures");
        assert!(
            !is_clear(30, 190, 0, 10),
            "nearly every input has the trait"
        );
        assert!(!is_clear(31, 40, 60, 160), "it fails elsewhere too");
        assert!(!is_clear(0, 0, 0, 160));
    }

    #[test]
    fn a_trait_of_most_inputs_must_fail_on_nearly_all_of_them() {
        let is_vague = |failing, with, others| {
            let counts = Counts {
                failing,
                with,
                failing_others: 0,
                others,
            };
            counts.is_vague()
        };
        assert!(is_vague(200, 295, 57));
        assert!(!is_vague(290, 295, 57));
        assert!(!is_vague(13, 83, 281), "a rare trait may often be harmless");
    }

    #[test]
    fn a_trait_that_only_comes_within_another_is_not_named_beside_it() {
        let rows = |kinds: [[bool; 2]; 2]| {
            let failing = kinds.map(|has| vec![(has.to_vec(), true); 10]).concat();
            [failing, vec![(vec![false; 2], false); 30]].concat()
        };
        let (nested, apart) = (
            [[true, true], [false, true]],
            [[true, false], [false, true]],
        );
        assert!(each_adds_failures(&rows(apart), [0, 1]));
        assert!(!each_adds_failures(&rows(nested), [0, 1]));
        assert!(!each_adds_failures(&rows(nested), [1, 0]));
    }

    #[test]
    fn a_trait_that_merely_comes_with_eventful_inputs_is_not_blamed() {
        let table = |do_calm_ones_fail| {
            let calm_others = vec![(vec![false, false, false], false); 60];
            let calm = vec![(vec![true, false, false], do_calm_ones_fail); 10];
            [calm_others, calm, vec![(vec![true; 3], true); 40]].concat()
        };
        assert!(holds_among_like_inputs(&table(true), [0, 0]));
        assert!(!holds_among_like_inputs(&table(false), [0, 0]));
    }
}
