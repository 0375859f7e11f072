//! Makes a failing input as small as a bounded time allows.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::draws::SharedSteering;
use super::inputs::Inputs;
use super::pool::Pool;
use super::report::{Event, Verdict};
use super::rounds::{cut_rounds, prolonged};
use super::search::Effort;
use super::sweep::Plan;
use super::trial::{Failure, Trial};
use crate::cases::{self, Case};
use crate::catalogue::Problem;
use crate::error::Result;

/// Each way to shrink gets about this long. A slow program gets longer, up to the search's own budget.
const TURN_TIME: Duration = Duration::from_millis(200);
const TURN_CASES: u64 = 40;
/// How long a proof that the input is the smallest is worth waiting for.
const PROOF_TIME: Duration = Duration::from_millis(1000);
/// An input longer than this is worth more time, since nobody can trace it by hand.
const TRACEABLE_BYTES: usize = 80;
const SMALL_DRAWS: usize = 300;
/// After this many draws in a row that are no smaller, the source has few that are.
const MOST_LARGER_DRAWS: usize = 200;

pub fn shrink(pool: &mut Pool, inputs: &Inputs, effort: Effort, best: Failure) -> Result<Failure> {
    (pool.observer)(Event::Failing(&best.trial.case));
    let (verdict, is_on_ladder) = (best.trial.verdict(), best.size_note.is_some());
    let is_settled = inputs.only.is_some() || best.is_minimal;
    let mut shrinking = Shrinking {
        pool,
        inputs,
        effort,
        best,
    };
    match verdict {
        _ if is_settled => {}
        // The ladder has told the size, and each try would cost a limit.
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit if is_on_ladder => {}
        Verdict::TimeLimit => {
            shrinking.try_small_inputs()?;
            shrinking.find_slow_size()?;
        }
        _ => {
            let first = shrinking.best.trial.clone();
            shrinking.run()?;
            shrinking.keep_it_far_off(first)?;
        }
    }
    Ok(shrinking.best)
}

struct Shrinking<'s, 'a> {
    pool: &'s mut Pool<'a>,
    inputs: &'s Inputs<'s>,
    effort: Effort,
    best: Failure,
}

impl Shrinking<'_, '_> {
    fn run(&mut self) -> Result<()> {
        if self.prove(PROOF_TIME / 10)? {
            return Ok(());
        }
        self.try_small_inputs()?;
        self.trim()?;
        let Effort { all, budget } = self.effort;
        if self.prove(if all { budget } else { PROOF_TIME })? {
            return Ok(());
        }
        // No edit of this input helps, but another input may fail alike and be far smaller.
        if let Some(problem) = self.pool.exam.referee.problem
            && self.try_kindred(problem)?
        {
            self.trim()?;
        }
        let deadline = Instant::now() + budget / 3;
        while self.is_long(&self.best.trial.case) && self.hunt(deadline)? {
            self.trim()?;
        }
        Ok(())
    }

    /// Shrinking sets rates and units to 1, where a wrong unit is off by one. If the `first` failure was
    /// far off, an input as short on which it still is far off says more.
    fn keep_it_far_off(&mut self, first: Trial) -> Result<()> {
        if self.best.is_minimal || !self.best.trial.looks_off_by_one() || !first.is_far_off() {
            return Ok(());
        }
        let (time, mut far) = (self.turn_time() * 2, first.clone());
        let (plan, started) = (self.plan(time), Instant::now());
        let mut fails = |case: &Case| {
            let trial = self.pool.try_one(plan, case)?;
            let is_far_off = trial.is_far_off();
            if is_far_off {
                far = trial;
            }
            Ok(is_far_off)
        };
        let may_go_on = || started.elapsed() < time;
        cases::shrink(self.inputs.source, first.case, &mut fails, &may_go_on)?;
        let length = self.best.trial.case.size[0];
        self.adopt(Some(far).filter(|far| far.case.size[0] <= length));
        Ok(())
    }

    fn is_long(&self, case: &Case) -> bool {
        self.pool.exam.referee.shown_input(case).len() > TRACEABLE_BYTES
    }

    fn turn_time(&self) -> Duration {
        match self.best.trial.verdict() {
            // With the first run and the retry, a hang must be reported within three limits.
            Verdict::TimeLimit => self.pool.exam.program.limits.time / 10,
            _ => (self.pool.estimate(TURN_CASES).min(self.effort.budget / 2)).max(TURN_TIME),
        }
    }

    fn plan(&self, time: Duration) -> Plan {
        let short = self.pool.short_time_limit();
        let time_limit = match self.best.trial.verdict() {
            Verdict::TimeLimit => short.min(self.pool.exam.program.limits.time / 8),
            _ => short.max(self.best.trial.run.time * 3),
        };
        Plan {
            variant: self.best.variant,
            time_limit,
            ..self.pool.plan(Some(Instant::now() + time))
        }
    }

    /// True if there is one.
    fn adopt(&mut self, smaller: Option<Trial>) -> bool {
        let Some(trial) = smaller else {
            return false;
        };
        (self.pool.observer)(Event::Failing(&trial.case));
        (self.best.trial, self.best.size_note) = (trial, None);
        true
    }

    /// Adopts the first of `cases` that fails alike. True if all before it ran and passed.
    fn sweep(&mut self, plan: Plan, cases: impl Iterator<Item = Case> + Send) -> Result<bool> {
        let verdict = self.best.trial.verdict();
        let swept = (self.pool).sweep(plan, cases.map(Ok), &|trial| trial.fails_like(verdict))?;
        self.adopt(swept.found);
        Ok(swept.is_complete)
    }

    /// The suspects and a few small random inputs, from the smallest up.
    fn try_small_inputs(&mut self) -> Result<()> {
        let time = self.turn_time();
        let suspects = self.inputs.suspects()?.iter();
        let mut cases: Vec<Case> = suspects.map(|suspect| suspect.case.clone()).collect();
        let count = SMALL_DRAWS.min(self.pool.affordable(time).saturating_sub(cases.len()));
        let draws = self.inputs.draws(Some(Instant::now() + time / 2));
        cases.extend(draws.take(count).collect::<Result<Vec<_>>>()?);
        cases.retain(|case| case.size < self.best.trial.case.size);
        cases.sort_by(|a, b| a.size.cmp(&b.size));
        cases.dedup_by(|a, b| a.arguments == b.arguments && a.stdin == b.stdin);
        let is_stuck = self.best.trial.verdict() == Verdict::TimeLimit;
        let plan = self.plan(if is_stuck { time } else { time * 2 });
        self.sweep(plan, cases.into_iter()).map(drop)
    }

    /// Tells a slow program from a stuck one, by where it slows down on the ladder.
    fn find_slow_size(&mut self) -> Result<()> {
        let (plan, mut quick) = (self.plan(Duration::ZERO), None);
        for step in 0.. {
            let Some((case, size)) = self.inputs.source.large(step)? else {
                break;
            };
            let Some(trial) = self.pool.try_unless_skipped(plan, &case)? else {
                continue;
            };
            if trial.verdict() == Verdict::TimeLimit {
                let quick = quick.filter(|quick| *quick != size);
                self.best.size_note =
                    quick.map(|quick| msg!("slow-from-size", quick = quick, size = size));
                break;
            }
            // Then size is not what makes the input at hand slow.
            if case.size > self.best.trial.case.size {
                break;
            }
            quick = Some(size);
        }
        Ok(())
    }

    /// Makes this very input smaller.
    fn trim(&mut self) -> Result<()> {
        self.cut_rounds()?;
        self.edit()?;
        self.cut_rounds()
    }

    fn cut_rounds(&mut self) -> Result<()> {
        let plan = self.plan(self.effort.budget);
        let cut = cut_rounds(self.pool, plan, &self.best.trial)?;
        self.adopt(cut);
        Ok(())
    }

    fn edit(&mut self) -> Result<()> {
        let (started, time) = (Instant::now(), self.turn_time());
        let (verdict, plan) = (self.best.trial.verdict(), self.plan(time));
        let longest = self.effort.budget.max(time);
        // Time is given while it is paying off, and while the input is still long.
        let allowed = |shrinking: &Self| match shrinking.pool.exam.referee.problem {
            Some(_) if !shrinking.is_long(&shrinking.best.trial.case) => {
                (started.elapsed() + time).min(longest)
            }
            _ => longest,
        };
        let (source, failing) = (self.inputs.source, self.best.trial.case.clone());
        let until = Cell::new(allowed(self));
        let mut fails = |case: &Case| {
            let trial = self.pool.try_unless_skipped(plan, case)?;
            let is_alike = self.adopt(trial.filter(|trial| trial.fails_like(verdict)));
            if is_alike {
                until.set(allowed(self));
            }
            Ok(is_alike)
        };
        let may_go_on = || started.elapsed() < until.get();
        let shrunk = cases::shrink(source, failing, &mut fails, &may_go_on)?;
        self.best.may_shrink_further = started.elapsed() >= longest && self.is_long(&shrunk);
        Ok(())
    }

    /// Runs every smaller input, if that looks like taking no longer than `time`.
    fn prove(&mut self, time: Duration) -> Result<bool> {
        let (source, size) = (self.inputs.source, self.best.trial.case.size.clone());
        let smaller = || Some(source.every()?.items.take_while(|case| case.size < size));
        if smaller().is_none_or(|mut cases| cases.nth(self.pool.affordable(time)).is_some()) {
            return Ok(false);
        }
        let plan = self.plan((time * 2).max(PROOF_TIME)).patient();
        self.best.is_minimal = self.sweep(plan, smaller().into_iter().flatten())?;
        Ok(self.best.is_minimal)
    }

    /// Smaller candidates with most of the failing input's traits. True if one fails.
    fn try_kindred(&mut self, problem: &'static Problem) -> Result<bool> {
        let failing = problem.open(&self.best.trial.case);
        let traits: Vec<usize> = (0..problem.traits().len())
            .filter(|&index| failing.has_trait(index))
            .collect();
        let size = self.best.trial.case.size.clone();
        let kindred = (problem.candidates().iter())
            .take_while(|case| case.size.first() < size.first())
            .filter(|case| {
                let input = problem.open(case);
                let lacking = traits.iter().filter(|&&index| !input.has_trait(index));
                lacking.count() * 3 <= traits.len()
            });
        self.sweep(self.plan(self.turn_time()), kindred.cloned())?;
        Ok(self.best.trial.case.size != size)
    }

    /// A steered search among inputs of at most two thirds the size. True if one fails.
    fn hunt(&mut self, deadline: Instant) -> Result<bool> {
        let (verdict, size) = (self.best.trial.verdict(), self.best.trial.case.size[0]);
        let (source, problem) = (self.inputs.source, self.pool.exam.referee.problem);
        let steering = SharedSteering::new(problem, self.inputs.seed);
        let mut draws = self.inputs.draws(Some(deadline));
        draws.steering = Some(&steering);
        let smaller = std::iter::from_fn(|| {
            let mut next = draws.by_ref().take(MOST_LARGER_DRAWS);
            next.find(|case| {
                !case
                    .as_ref()
                    .is_ok_and(|case| case.size[0] > size - size.div_ceil(3))
            })
        });
        let longer = |case: Case| {
            let longer = problem.and_then(|problem| prolonged(source, problem, &case));
            // Steering gets the shorter record, or its variations would grow ever longer.
            longer.map_or_else(
                || case.clone(),
                |longer| Case {
                    choices: case.choices.clone(),
                    ..longer
                },
            )
        };
        let smaller = smaller.map(|case| case.map(longer));
        let plan = self.plan(deadline.saturating_duration_since(Instant::now()));
        let swept = self.pool.sweep(plan, smaller, &|trial| {
            steering.observe(&trial.case, &trial.expected.text);
            trial.fails_like(verdict) && trial.case.size[0] < size
        })?;
        Ok(self.adopt(swept.found))
    }
}
