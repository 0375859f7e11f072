//! Repeats a failure in fresh processes before anyone is told of it.

use std::thread;
use std::time::{Duration, Instant};

use super::exam::{Exam, Restart};
use super::report::Verdict;
use super::trial::{Failure, Trial};
use crate::error::{Error, Result};
use crate::run::Variant;

/// The most runs, and the time for them. A failure is repeated more if the code could vary from run
/// to run, and many more times if it has not come back.
const REPEATS: (usize, Duration) = (6, Duration::from_millis(10));
const REPEATS_IF_VARYING: (usize, Duration) = (12, Duration::from_millis(200));
const REPEATS_IN_DOUBT: (usize, Duration) = (24, Duration::from_millis(1500));
/// A program that stalls more often than this would do so on the judge too.
const MOST_STALLS: usize = 3;

pub enum Confirmation {
    Stands(Box<Confirmed>),
    Dismissed(Restart),
}

pub struct Confirmed {
    /// Its trial is one from a fresh process.
    pub failure: Failure,
    /// It failed in `failures` of `runs`.
    pub failures: usize,
    pub runs: usize,
}

pub fn confirm(exam: &Exam, failure: Failure) -> Result<Confirmation> {
    let (program, seen) = (&exam.program, &failure.trial);
    if is_reference_unsteady(exam, seen)? {
        return Ok(Confirmation::Dismissed(Restart::WithFreshReference));
    }
    let mut trials = match seen.verdict() {
        Verdict::TimeLimit | Verdict::MemoryLimit => {
            vec![exam.try_freshly(Variant::Plain, &seen.case, &seen.expected)?]
        }
        _ if program.code.often_varies() => repeat(exam, &failure, REPEATS_IF_VARYING)?,
        _ => repeat(exam, &failure, REPEATS)?,
    };
    if !trials.iter().any(Trial::fails) {
        // A shrunk input had only a short limit.
        let is_excused = exam.stalls.len() < MOST_STALLS || seen.run.time < program.limits.time;
        if seen.verdict() == Verdict::TimeLimit && is_excused {
            return Ok(Confirmation::Dismissed(Restart::AfterStall(
                seen.case.clone(),
            )));
        }
        trials.extend(repeat(exam, &failure, REPEATS_IN_DOUBT)?);
    }
    let runs = trials.len();
    trials.retain(Trial::fails);
    let (failures, runs) = match trials.len() {
        0 if program.runs_warm() => return Ok(Confirmation::Dismissed(Restart::InFreshProcesses)),
        // The run that first failed was in a fresh process too.
        0 => (1, runs + 1),
        failures => (failures, runs),
    };
    let trial = trials.into_iter().next().unwrap_or(failure.trial);
    if needs_its_test_calls(exam, &trial)? {
        return Ok(Confirmation::Dismissed(Restart::WithTestCalls));
    }
    Ok(Confirmation::Stands(Box::new(Confirmed {
        failure: Failure { trial, ..failure },
        failures,
        runs,
    })))
}

/// At least twice, and up to `most` times while there is `time`.
fn repeat(exam: &Exam, seen: &Failure, (most, time): (usize, Duration)) -> Result<Vec<Trial>> {
    let (started, mut trials) = (Instant::now(), Vec::new());
    let again = || exam.try_freshly(seen.variant, &seen.trial.case, &seen.trial.expected);
    while trials.len() < 2 || trials.len() < most && started.elapsed() < time {
        let (first, second) = thread::scope(|scope| {
            let second = (exam.jobs > 1).then(|| scope.spawn(again));
            let first = again();
            (
                first,
                second.map(|it| it.join().expect("it does not panic")),
            )
        });
        trials.push(first?);
        trials.extend(second.transpose()?);
    }
    Ok(trials)
}

/// Whether the reference, in a fresh process, takes back its answer.
fn is_reference_unsteady(Exam { referee, .. }: &Exam, seen: &Trial) -> Result<bool> {
    let (Some(reference), Verdict::WrongAnswer) = (referee.references.first(), seen.verdict())
    else {
        return Ok(false);
    };
    let again = referee.expect(&seen.case)?;
    match referee.difference(&seen.case, &again, &seen.expected)? {
        Some(_) if !reference.runs_warm() => {
            let error = Error::from(msg!("reference-unstable", name = &reference.code.name));
            Err(error.quoting(msg!("label-input"), seen.case.text(reference.style)))
        }
        difference => Ok(difference.is_some()),
    }
}

/// Whether a line that we took for a test call is one that `solution` needs.
fn needs_its_test_calls(exam: &Exam, trial: &Trial) -> Result<bool> {
    if exam.program.skipped_lines().is_empty() || trial.verdict() != Verdict::RuntimeError {
        return Ok(false);
    }
    let as_written = exam.try_freshly(Variant::AsWritten, &trial.case, &trial.expected)?;
    Ok(as_written.actual.is_some())
}
