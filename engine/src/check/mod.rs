//! Search, shrink, confirm, diagnose: from a program and a source of inputs to a [`Report`].

mod answer;
mod cleanup;
mod compare;
mod confirm;
mod contrast;
mod diagnose;
mod draws;
mod ending;
mod exam;
mod finding;
mod generator;
mod growth;
mod inputs;
mod locating;
mod naming;
mod panel;
mod pool;
mod referee;
mod report;
mod rounds;
mod search;
mod shrink;
mod skipped;
mod slow;
mod spread;
mod sweep;
mod trial;
mod validated;

use std::sync::Mutex;
use std::time::Instant;

pub use answer::Answer;
pub use compare::Comparer;
pub use exam::Exam;
pub use generator::Generator;
pub use inputs::{Inputs, Suspects};
pub use referee::Referee;
pub use report::{
    Aside, Contrast, Coverage, Event, Finding, Observer, Remark, Report, Stage, Verdict,
};
pub use search::Effort;
pub use validated::Validated;

use self::cleanup::AsWritten;
use self::confirm::{Confirmation, confirm};
use self::exam::Restart;
use self::pool::Pool;
use self::search::Searched;
use self::trial::{Failure, Trial};
use crate::error::{Error, Result};

/// With fewer accepted programs than this behind it, a solver may itself be wrong.
const ENOUGH_CONFIRMATIONS: usize = 3;

pub fn check(
    mut exam: Exam,
    inputs: &Inputs,
    effort: Effort,
    observer: Observer,
) -> Result<Report> {
    // How many cases have run, and the smallest that has failed.
    let so_far = Mutex::new((0, None));
    let observer = |event: Event| {
        match event {
            Event::Ran(count) => so_far.lock().expect("no holder panics").0 += count,
            Event::Failing(case) => so_far.lock().expect("no holder panics").1 = Some(case.clone()),
            _ => {}
        }
        observer(event);
    };
    let mut report = loop {
        let outcome = examine(&mut Pool::new(&exam, &observer), inputs, effort);
        match outcome {
            Ok(Outcome::Done(report)) => break *report,
            // What ran the old way is void, so the whole budget is there again.
            Ok(Outcome::Again(restart)) => {
                exam = exam.after(restart);
                so_far.lock().expect("no holder panics").1 = None;
            }
            Err(Error::Interrupted) => break Report::interrupted(inputs.seed),
            Err(error) => return Err(error),
        }
    };
    let (cases, failing) = so_far.into_inner().expect("no holder panics");
    if report.finding.is_some() || report.is_interrupted {
        (report.coverage.cases, report.coverage.is_exhaustive) = (cases, false);
        report.unconfirmed = failing.map(|case| exam.referee.shown_input(&case).to_owned());
    }
    if report.finding.is_none() && !exam.stalls.is_empty() {
        report.notes.push(msg!("note-near-limit"));
    }
    exam.referee.skipped.account(&mut report)?;
    report.seed = inputs.seed;
    report.code.clone_from(&exam.program.code.text);
    report.notes.splice(..0, cleanup::notes(&exam.program));
    Ok(report)
}

enum Outcome {
    Done(Box<Report>),
    Again(Restart),
}

fn examine(pool: &mut Pool, inputs: &Inputs, effort: Effort) -> Result<Outcome> {
    let (exam, observer) = (pool.exam, pool.observer);
    observer(Event::Stage(Stage::Searching));
    let Searched {
        failure,
        coverage,
        passes,
    } = search::search(pool, inputs, effort)?;
    let mut has_debug_lines = passes.with_debug_lines.is_some();
    let (finding, failing) = match failure {
        None => match cleanup::try_as_written(pool, inputs, &passes)? {
            AsWritten::Passes => (None, None),
            AsWritten::NeedsCleanup(finding) => (Some(*finding), None),
            AsWritten::Differs => return Ok(Outcome::Again(Restart::InFreshProcesses)),
        },
        Some(Failure { trial, .. }) if trial.verdict() == Verdict::CompileError => {
            (Some(finding::plain_finding(exam, &trial)), None)
        }
        Some(failure) => match pin_down(pool, inputs, effort, failure)? {
            Confirmation::Dismissed(restart) => return Ok(Outcome::Again(restart)),
            Confirmation::Stands(confirmed) => {
                let finding = finding::full_finding(pool, inputs, &confirmed)?;
                let trial = confirmed.failure.trial;
                has_debug_lines |= trial.has_debug_lines;
                let is_steady = finding.verdict != Verdict::Unstable;
                (Some(finding), is_steady.then_some(trial))
            }
        },
    };
    let mut report = Report {
        finding,
        coverage,
        notes: Vec::from_iter(has_debug_lines.then(|| msg!("note-debug-lines"))),
        ..Report::default()
    };
    report
        .notes
        .extend(pool.was_too_deep().then(|| msg!("judge-has-less-stack")));
    if let Some(finding) = &report.finding {
        observer(Event::Found(finding));
        match slow::explain(exam, inputs.source, finding, observer) {
            Err(Error::Interrupted) => report.is_interrupted = true,
            explained => report.slowness = explained?,
        }
    }
    let is_stuck = report.slowness.as_ref().is_some_and(|it| it.is_stuck);
    let is_logic = |it: &Trial| it.fails_like(Verdict::WrongAnswer) && !it.is_only_layout();
    let failing = failing.filter(|it| is_stuck || is_logic(it));
    if let (Some(problem), Some(failing)) = (exam.referee.problem, failing) {
        let count = problem.sheet().confirmations.unwrap_or(0);
        if count < ENOUGH_CONFIRMATIONS && failing.verdict() == Verdict::WrongAnswer {
            report
                .notes
                .push(msg!("note-less-confirmed", count = count));
        }
        observer(Event::Stage(Stage::Diagnosing));
        if inputs.only.is_none() && !is_stuck {
            match diagnose::diagnose(pool, inputs, effort.budget, &failing, passes.trials) {
                Err(Error::Interrupted) => report.is_interrupted = true,
                diagnosed => (report.contrast, report.diagnosis) = diagnosed?,
            }
        }
        let started = Instant::now();
        match locating::locate(pool, inputs, effort.budget, &failing, &report) {
            Err(Error::Interrupted) => report.is_interrupted = true,
            located => report.located = located?,
        }
        // A game that it plays rightly to its end has no wrong step.
        if let Some(Aside::AfterTheEnd(last, _)) =
            report.finding.as_ref().and_then(|it| it.aside.as_ref())
            && (report.location()).is_none_or(|it| it.round <= *last || it.is_of_another_input)
        {
            report.located = None;
        }
        report.locating_time = started.elapsed();
    }
    Ok(Outcome::Done(Box::new(report)))
}

fn pin_down(
    pool: &mut Pool,
    inputs: &Inputs,
    effort: Effort,
    failure: Failure,
) -> Result<Confirmation> {
    if cleanup::prints_debug_lines(pool, inputs, &failure.trial)? {
        return Ok(Confirmation::Dismissed(Restart::ForgivingDebugLines));
    }
    let [shrinking, confirming] = match failure.trial.verdict() {
        Verdict::TimeLimit => [Stage::RetryingTimeOut; 2],
        _ => [Stage::Shrinking, Stage::Confirming],
    };
    (pool.observer)(Event::Stage(shrinking));
    let shrunk = shrink::shrink(pool, inputs, effort, failure.clone())?;
    (pool.observer)(Event::Stage(confirming));
    let is_smaller = shrunk.trial.case != failure.trial.case;
    match confirm(pool.exam, shrunk)? {
        // The smaller input only looked slow, under a short limit.
        Confirmation::Dismissed(Restart::AfterStall(_)) if is_smaller => {
            confirm(pool.exam, failure)
        }
        confirmation => Ok(confirmation),
    }
}
