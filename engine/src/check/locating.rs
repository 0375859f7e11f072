//! Runs a copy with probes on the counterexample and on other small inputs, for `locate` to match.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::exam::Exam;
use super::inputs::Inputs;
use super::pool::Pool;
use super::report::{Diagnosis, Report, Verdict};
use super::trial::Trial;
use crate::cases::Case;
use crate::catalogue::Problem;
use crate::error::Result;
use crate::explain::facts::Fact;
use crate::explain::steps::{Step, Told};
use crate::locate::{self, Located, Location, Observation, sources};
use crate::messages::Message;
use crate::run::{Program, Tracer, interrupt};

const CANDIDATES: usize = 120;
/// So many run without probes, to find some that the program gets right.
const MOST_TRIED: usize = 40;
const MOST_TRACED: usize = 24;
/// Fewer show too little to be trusted.
const FEWEST_TRACED: usize = 10;
/// A witness is cut to this many rounds, or to more for a counterexample that has more.
const USUAL_ROUNDS: usize = 8;
const MOST_ROUNDS: usize = 26;
/// In a witness's largest step. Fewer tell no variable from another, and more are slow to trace.
const FEWEST_VALUES: usize = 8;
const MOST_VALUES: usize = 1200;
const MOST_STEPS: usize = 3000;
pub const LONGEST_COUNTEREXAMPLE: usize = 2000;
/// The work is bounded by what the probes write, which is the same on every machine,
const MOST_TRACE_BYTES: usize = 5 << 20;
/// and by the time that the program itself takes on the witnesses, however busy the machine is.
const WITNESS_TIME: Duration = Duration::from_millis(1500);
/// By the clock, for all but the compilation. Twice the search's budget counts if it is more.
const MOST_TIME: Duration = Duration::from_secs(10);
/// By these shares of that, the witnesses are chosen and then traced. Matching has the rest.
const WITNESS_SHARE: f64 = 0.4;
const TRACING_SHARE: f64 = 0.8;
/// One that is slower without probes would never finish with them.
const SLOWEST_WITNESS: Duration = Duration::from_millis(400);
/// Each run that never ends with probes costs a whole limit.
const MOST_STALLS: usize = 2;
const MATCHER_STACK_BYTES: usize = 8 << 20;

pub fn locate(
    pool: &mut Pool,
    inputs: &Inputs,
    budget: Duration,
    failing: &Trial,
    report: &Report,
) -> Result<Option<Located>> {
    let (exam, diagnosis) = (pool.exam, report.diagnosis.as_ref());
    let is_small = failing.case.stdin.len() <= LONGEST_COUNTEREXAMPLE;
    let problem = exam.referee.problem.filter(|_| is_small);
    let Some((problem, right)) = problem.and_then(|it| Some((it, steps(it, &failing.case)?)))
    else {
        return Ok(None);
    };
    let most_time = MOST_TIME.max(budget * 2);
    let deadline = Instant::now() + most_time.mul_f64(WITNESS_SHARE);
    let (copy, started, witnesses) = thread::scope(|scope| {
        let witnesses = scope.spawn(|| witnesses(pool, inputs, problem, &failing.case, deadline));
        let (copy, compiled) = (exam.program.traced(), Instant::now());
        (copy, compiled, witnesses.join().expect("it does not panic"))
    });
    let (Some(copy), witnesses) = (copy?, witnesses?) else {
        return Ok(None);
    };
    let deadline = started + most_time.mul_f64(TRACING_SHARE);
    let trials = iter::once(failing).chain(&witnesses);
    let Some(traced) = observe(&copy, problem, trials, deadline)? else {
        return Ok(None);
    };
    let (trials, observations): (Vec<_>, Vec<_>) = traced.into_iter().unzip();
    // A crash may come before the round that would show what went wrong is over.
    let is_plainly_wrong =
        |&at: &usize| !observations[at].is_right && !observations[at].trace.is_cut;
    let stand_in = (1..trials.len())
        .filter(|at| failing.actual.is_none() && diagnosis.is_none() && is_plainly_wrong(at))
        .min_by_key(|&at| trials[at].case.stdin.len());
    let stand_in = stand_in.map(|at| (at, also_wrong(exam, trials[at])));
    let code = exam.program.code.text.clone();
    let crash = report
        .finding
        .as_ref()
        .filter(|it| it.may_have_earlier_cause);
    let crash_line = crash.and_then(|it| Some(it.lines.first()?.0));
    let work = move || {
        let sources =
            crash_line.and_then(|it| sources::of_crash(&observations[0].trace, &code, it));
        // Only a stand-in's place needs this to go before the crash.
        let has_run_out = stand_in.is_some()
            && crash_line.is_some_and(|it| sources::draws_on_a_supply(&observations[0], &code, it));
        let mut located = first_wrong_step(observations, stand_in, &code, problem);
        if let Some(Located::At(location)) = &mut located {
            location.explains_the_crash = has_run_out;
        }
        located
            .filter(|it| sources.is_none() || matches!(it, Located::At(_)))
            .or(sources.map(Located::BeforeCrash))
    };
    let located = finish_by(started + most_time, work)?.flatten();
    Ok(located.filter(|located| match (located, diagnosis) {
        (Located::At(location), Some(diagnosis)) => {
            // Without a line, it adds nothing to the name.
            !location.lines.is_empty()
                && !is_beside_the_point(location, diagnosis, problem, &failing.case, &right)
        }
        _ => true,
    }))
}

/// On the counterexample, or else on the observation that may stand in for it, after its message.
fn first_wrong_step(
    mut observations: Vec<Observation>,
    stand_in: Option<(usize, Message)>,
    code: &str,
    problem: &'static Problem,
) -> Option<Located> {
    let located = locate::locate(&observations, code, problem.voice());
    let Some((at, opening)) = stand_in.filter(|_| located.is_none()) else {
        return located;
    };
    observations.swap(0, at);
    let Located::At(mut location) = locate::locate(&observations, code, problem.voice())? else {
        return None;
    };
    location.told.insert(0, opening);
    location.is_of_another_input = true;
    Some(Located::At(location))
}

fn also_wrong(exam: &Exam, trial: &Trial) -> Message {
    let input = exam.referee.shown_input(&trial.case).trim_end();
    msg!("also-wrong", input = input.replace('\n', " / "))
}

/// `None` if the first of `trials` goes otherwise with probes, or if too few are traced in time.
fn observe<'t>(
    copy: &Program,
    problem: &'static Problem,
    trials: impl Iterator<Item = &'t Trial>,
    deadline: Instant,
) -> Result<Option<Vec<(&'t Trial, Observation)>>> {
    let mut tracer = Tracer::new(copy, deadline);
    let (mut observations, mut bytes) = (Vec::new(), 0);
    for trial in trials {
        interrupt::check()?;
        let are_few = observations.len() < FEWEST_TRACED;
        if Instant::now() > deadline || tracer.stalls == MOST_STALLS {
            return Ok((!are_few).then_some(observations));
        } else if bytes > MOST_TRACE_BYTES * if are_few { 3 } else { 1 } {
            break;
        }
        let trace = tracer.run(trial.case.text(copy.style), &trial.run.ending)?;
        match trace.and_then(|trace| Some((trace, steps(problem, &trial.case)?))) {
            None if observations.is_empty() => return Ok(None),
            None => {}
            Some((trace, steps)) => {
                bytes += trace.text().len() * usize::from(!observations.is_empty());
                observations.push((
                    trial,
                    Observation {
                        input: trial.case.arguments.clone(),
                        steps,
                        most_rounds: problem.open(&trial.case).rounds(),
                        trace,
                        is_right: !trial.fails() || trial.is_only_layout(),
                    },
                ));
            }
        }
    }
    Ok(Some(observations))
}

/// The matcher knows no clock, so it has a thread of its own, which is left behind if it is late.
fn finish_by<T: Send + 'static>(
    deadline: Instant,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<Option<T>> {
    let (answer, answered) = mpsc::channel();
    let work = move || drop(answer.send(work()));
    let thread = thread::Builder::new().stack_size(MATCHER_STACK_BYTES);
    let Ok(matcher) = thread.spawn(work) else {
        return Ok(None);
    };
    while Instant::now() < deadline {
        interrupt::check()?;
        match answered.recv_timeout(Duration::from_millis(20)) {
            Ok(done) => return Ok(Some(done)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                matcher.join().expect("it does not panic");
                break;
            }
        }
    }
    Ok(None)
}

/// Whether a mistake that is named shows before this step, only in a later round, or in no step at all.
fn is_beside_the_point(
    location: &Location,
    diagnosis: &Diagnosis,
    problem: &'static Problem,
    case: &Case,
    right: &[Step],
) -> bool {
    let mistakes = Vec::from_iter(diagnosis.id.split('+'));
    let is_modelled = |id: &&str| problem.mistakes().iter().any(|it| it.id == *id);
    let Some(wrong) =
        mistaken_steps(problem, case, &mistakes).filter(|_| mistakes.iter().all(is_modelled))
    else {
        return false;
    };
    let alike = right.iter().zip(&wrong).take_while(|(a, b)| a == b).count();
    let is_too_early = right.get(alike).is_some_and(|it| location.round < it.round);
    right == wrong || is_too_early || location.first_step.unwrap_or(right.len()) > alike
}

/// `None` if the solver tells nothing of this input, or too much.
pub fn steps(problem: &'static Problem, case: &Case) -> Option<Vec<Step>> {
    mistaken_steps(problem, case, &[])
}

fn mistaken_steps(problem: &'static Problem, case: &Case, mistakes: &[&str]) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    let mut keep = |told| match told {
        Told::Step(step) if steps.len() <= MOST_STEPS => steps.push(step),
        _ => {}
    };
    problem
        .open(case)
        .replay_mistaken(mistakes, &mut keep)
        .ok()?;
    (1..=MOST_STEPS).contains(&steps.len()).then_some(steps)
}

fn weight(step: &Step) -> usize {
    let facts = step.facts.0.iter().map(|(_, fact)| fact);
    facts.chain(&step.rows).map(Fact::count).sum()
}

/// Small inputs on which something happens, run without probes. Two that the program gets right
/// come for each that it gets wrong, since only they show what is harmless.
fn witnesses(
    pool: &mut Pool,
    inputs: &Inputs,
    problem: &'static Problem,
    failing: &Case,
    deadline: Instant,
) -> Result<Vec<Trial>> {
    let mut seen = HashSet::from([failing.arguments.clone()]);
    let rounds = steps(problem, failing)
        .and_then(|steps| Some(steps.last()?.round))
        .unwrap_or(0);
    let most_rounds = (rounds + 1).clamp(USUAL_ROUNDS, MOST_ROUNDS);
    let cut = |case: Case| {
        let input = problem.open(&case);
        let is_long = input.rounds().is_some_and(|rounds| rounds > most_rounds);
        is_long
            .then(|| input.cut_short(most_rounds))
            .flatten()
            .unwrap_or(case)
    };
    let cases: Vec<_> = (inputs.examples(CANDIDATES)?.into_iter().map(cut))
        .filter(|case| seen.insert(case.arguments.clone()))
        .collect();
    let mut cases = Vec::from_iter(cases.into_iter().filter_map(|case| {
        let steps = steps(problem, &case)?;
        let weight = steps.iter().map(weight).max()?;
        let is_usable = (FEWEST_VALUES..=MOST_VALUES).contains(&weight);
        is_usable.then_some((steps.last()?.round, weight + case.stdin.len(), case))
    }));
    // The longer games, and of those the smallest.
    cases.sort_by_key(|(rounds, ..)| Reverse(*rounds.min(&(USUAL_ROUNDS / 2))));
    cases.truncate(CANDIDATES * 2 / 3);
    cases.sort_by_key(|(_, size, _)| *size);
    let mut cases = Vec::from_iter(cases.into_iter().map(|(.., case)| case));
    // Every fourth is larger, or else all might share a board's size and its centre.
    let mut larger = cases
        .split_off(cases.len().min(MOST_TRIED * 3 / 4))
        .into_iter()
        .step_by(3);
    let mix = |three: &[Case]| Vec::from_iter(three.iter().cloned().chain(larger.next()));
    let cases: Vec<_> = cases.chunks(3).flat_map(mix).collect();

    let limit = pool.short_time_limit().min(SLOWEST_WITNESS);
    let plan = pool.plan(Some(deadline)).limited_to(limit);
    let trials = Mutex::new(Vec::<Trial>::new());
    pool.sweep(plan, cases.iter().cloned().map(Ok), &|trial| {
        let mut trials = trials.lock().expect("no holder panics");
        trials.push(trial.clone());
        trials.iter().map(|it| it.run.time).sum::<Duration>() > WITNESS_TIME
    })?;
    let mut trials = trials.into_inner().expect("no holder panics");
    trials.sort_by_key(|trial| cases.iter().position(|case| *case == trial.case));
    trials.retain(|trial| !trial.fails() || trial.fails_like(Verdict::WrongAnswer));
    let mut turns = [0, 0];
    let mut ranked: Vec<_> = (trials.into_iter())
        .map(|trial| {
            let turn = &mut turns[usize::from(trial.fails())];
            *turn += 1 + usize::from(trial.fails());
            (*turn, trial)
        })
        .collect();
    ranked.sort_by_key(|(turn, _)| *turn);
    let ranked = ranked.into_iter().map(|(_, trial)| trial);
    Ok(ranked.take(MOST_TRACED).collect())
}
