//! Says what a confirmed failure is: its verdict, its lines and what is wrong with its answer.

use super::confirm::Confirmed;
use super::ending::{describe_ending, lines_at_fault};
use super::exam::Exam;
use super::inputs::Inputs;
use super::pool::Pool;
use super::report::{Aside, Finding, Verdict};
use super::rounds::{cause_of_stop, critique};
use super::trial::Trial;
use crate::error::Result;
use crate::run::{Ending, Variant};
use crate::text::Style;

/// Inputs that show whether wrong answers and undefined behaviour come together, and how many of
/// either outcome run with sanitizers.
const WITNESSES: usize = 60;
const CHECKED_WITNESSES: usize = 8;

/// The bare facts of one trial.
pub fn plain_finding(exam: &Exam, trial: &Trial) -> Finding {
    let (program, ending) = (&exam.program, &trial.run.ending);
    let has_input = trial.verdict() != Verdict::CompileError;
    let actual = trial.actual.as_ref().map(|actual| actual.shown());
    let difference = match (&trial.difference, program.style, actual.as_deref()) {
        (None, ..) => None,
        (_, Style::Function, Some("null")) => Some(msg!("returned-nothing")),
        (_, Style::Stdin, Some("")) if !trial.has_debug_lines => Some(msg!("printed-nothing")),
        (Some(difference), ..) => difference.message(),
    };
    let printed = match ending {
        Ending::Answered(whole) if trial.has_debug_lines => format!("{whole}{}", trial.run.printed),
        _ => trial.run.printed.clone(),
    };
    Finding {
        verdict: trial.verdict(),
        case: has_input.then(|| trial.case.clone()),
        input: has_input.then(|| exam.referee.shown_input(&trial.case).to_owned()),
        expected: has_input.then(|| trial.expected.shown()),
        actual,
        details: Vec::from_iter(describe_ending(program, ending).or(difference)),
        lines: lines_at_fault(program, ending),
        printed,
        is_minimal: false,
        may_shrink_further: false,
        critique: None,
        aside: None,
        may_have_earlier_cause: false,
    }
}

pub fn full_finding(pool: &mut Pool, inputs: &Inputs, confirmed: &Confirmed) -> Result<Finding> {
    let Confirmed {
        ref failure,
        failures,
        runs,
    } = *confirmed;
    let (exam, trial) = (pool.exam, &failure.trial);
    let (program, mut finding) = (&exam.program, plain_finding(exam, trial));
    let sanitized = sanitized_ending(exam, trial)?;
    if let Some(ending) = &sanitized {
        let may_be_apart = failures == runs && trial.verdict() == Verdict::WrongAnswer;
        if may_be_apart && let Some(seen) = apart_from_wrong_answers(pool, inputs, ending)? {
            finding.aside = also_undefined(exam, ending, seen);
        } else {
            finding.details = Vec::from_iter(describe_ending(program, ending));
            finding.lines = lines_at_fault(program, ending);
            if let Ending::UndefinedBehaviour(_) = ending {
                finding.verdict = Verdict::UndefinedBehaviour;
            }
        }
    } else if failure.variant == Variant::Checked {
        let plain = exam.try_freshly(Variant::Plain, &trial.case, &trial.expected)?;
        finding.aside = (!plain.fails()).then(|| Aside::Harmless(msg!("undefined-but-right")));
    }

    if failures < runs && finding.verdict != Verdict::UndefinedBehaviour {
        let reason = (program.code.likely_instability()).unwrap_or(msg!("unstable-unknown"));
        let unstable = msg!(
            "unstable",
            failures = failures,
            runs = runs,
            reason = reason
        );
        finding.verdict = Verdict::Unstable;
        finding.details.insert(0, unstable);
    } else {
        finding.is_minimal = failure.is_minimal;
        finding.may_shrink_further = failure.may_shrink_further && !failure.is_minimal;
        let has_stopped = match trial.verdict() {
            // A wrong answer has lines where the sanitizers stopped it.
            Verdict::RuntimeError | Verdict::WrongAnswer => !finding.lines.is_empty(),
            Verdict::TimeLimit => failure.size_note.is_none(),
            _ => false,
        };
        // No earlier step can be to blame for a missing `return`.
        let lacks_return = finding.details.contains(&msg!("cpp-no-return"));
        if has_stopped && !lacks_return && finding.aside.is_none() {
            finding.aside = cause_of_stop(pool, trial)?;
            finding.may_have_earlier_cause =
                finding.aside.is_some() && trial.verdict() != Verdict::TimeLimit;
        }
        finding.critique = critique(pool, trial, inputs.only.is_some())?;
        if finding.critique.is_some() {
            // The critique says it better.
            let difference = trial.difference.as_ref().and_then(|it| it.message());
            finding.details.retain(|it| Some(it) != difference.as_ref());
        }
    }
    finding.details.extend(failure.size_note.clone());
    Ok(finding)
}

/// What the sanitizers see on an input that fails without them, if they know more.
fn sanitized_ending(Exam { program, .. }: &Exam, trial: &Trial) -> Result<Option<Ending>> {
    let time_limit = match trial.verdict() {
        _ if !program.has_checked_variant() => return Ok(None),
        Verdict::UndefinedBehaviour => return Ok(None),
        Verdict::TimeLimit => program.limits.time / 8,
        _ => program.limits.time,
    };
    let input = trial.case.text(program.style);
    let run = program.run_abandonable(Variant::Checked, input, time_limit, &|| false)?;
    Ok(run.map(|run| run.ending).filter(|ending| match ending {
        Ending::UndefinedBehaviour(_) => true,
        Ending::Crashed(_) => trial.verdict() == Verdict::RuntimeError,
        _ => false,
    }))
}

/// Its verdict on another input, if it is right there with this undefined behaviour, or wrong without any.
fn apart_from_wrong_answers(
    pool: &mut Pool,
    inputs: &Inputs,
    ending: &Ending,
) -> Result<Option<Verdict>> {
    let program = &pool.exam.program;
    let plan = pool.plan(None).limited_to(pool.short_time_limit());
    let (mut trials, _) = pool.try_each(plan, inputs.examples(WITNESSES)?)?;
    trials.sort_by(|a, b| a.case.size.cmp(&b.case.size));
    let line = |ending: &Ending| lines_at_fault(program, ending).into_iter().next();
    for verdict in [Verdict::Passed, Verdict::WrongAnswer] {
        // A larger input is likelier to reach the line.
        let alike = trials.iter().rev().filter(|it| it.verdict() == verdict);
        let cases = alike.take(CHECKED_WITNESSES).map(|it| Ok(it.case.clone()));
        let is_witness = |trial: &Trial| match (verdict, trial.verdict()) {
            (Verdict::Passed, Verdict::UndefinedBehaviour) => {
                line(&trial.run.ending) == line(ending)
            }
            (plain, checked) => plain == Verdict::WrongAnswer && checked == plain,
        };
        let swept = pool.sweep(pool.checked_plan(None), cases, &is_witness)?;
        if swept.found.is_some() {
            return Ok(Some(verdict));
        }
    }
    Ok(None)
}

fn also_undefined(Exam { program, .. }: &Exam, ending: &Ending, seen: Verdict) -> Option<Aside> {
    let line = lines_at_fault(program, ending).first().map_or(0, |it| it.0);
    let what = describe_ending(program, ending)?;
    let said = msg!("also-undefined", line = line, seen = seen.id(), what = what);
    Some(match seen {
        Verdict::Passed => Aside::Harmless(said),
        _ => Aside::Harmful(said),
    })
}
