//! Runs a failing program on more inputs, to learn which ones it fails and which mistake it makes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::contrast;
use super::inputs::Inputs;
use super::naming::{self, Model, Observation};
use super::pool::Pool;
use super::report::{Contrast, Diagnosis, Verdict};
use super::trial::Trial;
use crate::cases::Case;
use crate::catalogue::Problem;
use crate::error::Result;

const MOST_PROBES: usize = 400;
/// The others are spared if half of these fail, or if enough do and point to a trait or a model.
const FIRST_PROBES: usize = 160;
const ENOUGH_FAILURES: usize = 16;
/// A slow program is given time for this many, within the search's own budget.
const ENOUGH_PROBES: u64 = 80;
const PROBE_TIME: Duration = Duration::from_millis(250);
const LEAST_TELLING_TIME: Duration = Duration::from_secs(10);
/// Telling the models apart may rule out all of them, and then pairs need telling apart.
const MOST_TURNS: usize = 4;

/// Which inputs fail, and the mistake by name. The `passes` of the search are not run again.
pub fn diagnose(
    pool: &mut Pool,
    inputs: &Inputs,
    budget: Duration,
    failing: &Trial,
    passes: Vec<Trial>,
) -> Result<(Option<Contrast>, Option<Diagnosis>)> {
    let Some(problem) = pool.exam.referee.problem else {
        return Ok((None, None));
    };
    let time = pool.estimate(ENOUGH_PROBES).min(budget).max(PROBE_TIME);
    let by_input = |trial: Trial| (trial.case.arguments.clone(), trial);
    let mut prober = Prober {
        pool,
        problem,
        passes: passes.into_iter().map(by_input).collect(),
        probed: HashSet::from([failing.case.arguments.clone()]),
        stalled: Vec::new(),
    };
    let (mut first, started) = (probes(inputs, &failing.case)?, Instant::now());
    let rest = first.split_off(first.len().min(FIRST_PROBES));
    let find_contrast = |seen: &[_]| contrast::find(problem, &problem.open(&failing.case), seen);
    let (mut observations, _) = prober.probe(time, first)?;
    let mut contrast = find_contrast(&observations);
    let failures = observations.iter().filter(|it| it.fails).count();
    let is_settled = failures * 2 >= FIRST_PROBES
        || failures >= ENOUGH_FAILURES
            && (contrast.is_some() || !naming::fitting(problem, &mut observations).is_empty());
    if !is_settled {
        let (more, _) = prober.probe(time.saturating_sub(started.elapsed()), rest)?;
        observations.extend(more);
        contrast = find_contrast(&observations);
    }

    // The counterexample was shrunk to fail, so it would bias the contrast; a model must fit it, though.
    observations.push(observe(problem, failing));
    for _ in 0..MOST_TURNS {
        let fitting = naming::fitting(problem, &mut observations);
        if fitting.is_empty() {
            break;
        }
        // Inputs chosen for these models, and every other model's own counterexample.
        let mut telling = naming::telling_inputs(problem, &fitting, &prober.probed);
        telling.extend(inputs.suspect_cases(true)?);
        let (more, is_finished) = prober.probe(budget.max(LEAST_TELLING_TIME), telling)?;
        observations.extend(more);
        if !is_finished {
            break;
        } else if naming::fitting(problem, &mut observations) != fitting {
            continue;
        }
        observations.extend(prober.retry_stalled(&fitting)?);
        if naming::fitting(problem, &mut observations) == fitting {
            return Ok((
                contrast,
                naming::name(problem, &fitting, observations.len()),
            ));
        }
    }
    Ok((contrast, None))
}

/// Chosen inputs and random ones by turns, most of them about as small as the `failing` one.
fn probes(inputs: &Inputs, failing: &Case) -> Result<Vec<Case>> {
    let suspects = inputs.suspects()?.iter().map(|it| it.case.clone());
    let mut listed = inputs.source.samples().into_iter().chain(suspects).map(Ok);
    // Drawing may cost more than running, so fresh draws only make up the number.
    let drawn = inputs.source.drawn_already();
    let fresh = match drawn.len() {
        0 => MOST_PROBES * 2,
        count => (MOST_PROBES * 3 / 4).saturating_sub(count),
    };
    let mut draws = (drawn.iter().cloned().map(Ok)).chain(inputs.draws(None).take(fresh));
    let by_turns = |turn| {
        let chosen = (turn % 2 == 0).then(|| listed.next());
        (chosen.flatten().or_else(|| draws.next())).or_else(|| listed.next())
    };
    let probes: Result<Vec<_>> = (0..MOST_PROBES * 2).filter_map(by_turns).collect();
    // A slow program is far quicker on small inputs, and many of those tell more than a few large ones.
    let is_small = |case: &Case| case.size[0] <= failing.size[0].saturating_mul(2).max(4);
    let (small, large): (Vec<_>, Vec<_>) = probes?.into_iter().partition(is_small);
    let small = small.into_iter().take(MOST_PROBES * 3 / 4);
    Ok(small.chain(large).take(MOST_PROBES).collect())
}

struct Prober<'p, 'a> {
    pool: &'p mut Pool<'a>,
    problem: &'static Problem,
    passes: HashMap<Arc<str>, Trial>,
    probed: HashSet<Arc<str>>,
    /// Those that ran out of a short limit, which alone tells nothing.
    stalled: Vec<Case>,
}

impl Prober<'_, '_> {
    /// What the program does on those of `cases` that are new, and whether all of them ran.
    fn probe(&mut self, time: Duration, mut cases: Vec<Case>) -> Result<(Vec<Observation>, bool)> {
        cases.retain(|case| self.probed.insert(case.arguments.clone()));
        let is_unknown = |case: &&Case| !self.passes.contains_key(&case.arguments);
        let unknown = cases.iter().filter(is_unknown).cloned().collect();
        let plan = self.pool.plan(Some(Instant::now() + time));
        let plan = plan.limited_to(self.pool.short_time_limit());
        let (trials, is_finished) = self.pool.try_each(plan, unknown)?;
        let is_stalled = |trial: &Trial| trial.verdict() == Verdict::TimeLimit;
        let (stalled, trials): (Vec<_>, Vec<_>) = trials.into_iter().partition(is_stalled);
        self.stalled.extend(stalled.into_iter().map(|it| it.case));
        let known = cases.iter().filter_map(|it| self.passes.get(&it.arguments));
        let observed = (trials.iter().chain(known)).map(|it| observe(self.problem, it));
        Ok((observed.collect(), is_finished))
    }

    /// Gives the whole limit to the smallest stalled probe that one of `models` answers. A program
    /// that finishes it is only slow, and would be slower on the others.
    fn retry_stalled(&mut self, models: &[Model]) -> Result<Vec<Observation>> {
        let (mut observations, short) = (Vec::new(), self.pool.short_time_limit());
        self.stalled.sort_by(|a, b| a.size.cmp(&b.size));
        let is_answered = |case: &Case| {
            let input = self.problem.open(case);
            models.iter().any(|model| input.mistaken(model).is_some())
        };
        while let Some(at) = self.stalled.iter().position(is_answered) {
            let trial = (self.pool).try_one(self.pool.plan(None), &self.stalled.remove(at))?;
            observations.push(observe(self.problem, &trial));
            // One that is quick now had stalled by chance.
            if trial.verdict() == Verdict::TimeLimit || trial.run.time > short / 2 {
                break;
            }
        }
        Ok(observations)
    }
}

fn observe(problem: &'static Problem, trial: &Trial) -> Observation {
    Observation {
        input: problem.open(&trial.case),
        answer: trial.actual.clone(),
        fails: trial.fails() && !trial.is_only_layout(),
    }
}
