//! What we overlook in order to check a program's logic, and whether the judge would overlook it too.

use super::finding::plain_finding;
use super::inputs::Inputs;
use super::pool::Pool;
use super::report::{Finding, Verdict};
use super::search::Passes;
use super::sweep::Plan;
use super::trial::Trial;
use crate::error::Result;
use crate::messages::Message;
use crate::run::{Program, Variant};
use crate::text::Style;

const EXAMPLES_AS_WRITTEN: usize = 4;
const EXAMPLES_OF_OUTPUT: usize = 24;

pub enum AsWritten {
    Passes,
    NeedsCleanup(Box<Finding>),
    /// A fresh process fails where the warm ones passed.
    Differs,
}

/// Once the logic has passed: would the judge take the file as it is?
pub fn try_as_written(pool: &mut Pool, inputs: &Inputs, passes: &Passes) -> Result<AsWritten> {
    let (exam, with_debug_lines) = (pool.exam, passes.with_debug_lines.as_ref());
    let (program, mut reasons) = (&exam.program, reasons_to_reject(&exam.program));
    let is_clean = reasons.is_empty();
    // With nothing to suspect, one run shows that a fresh process agrees with the warm ones.
    let count = match is_clean {
        true => usize::from(program.runs_warm()),
        false => EXAMPLES_AS_WRITTEN,
    };
    let mut cases = match &inputs.only {
        _ if exam.referee.skipped.any() => {
            let passed = passes.trials.iter().take(count);
            passed.map(|trial| trial.case.clone()).collect()
        }
        Some(only) => only.iter().take(count).cloned().collect(),
        None => inputs.examples(count)?,
    };
    if !program.skipped_lines().is_empty() {
        // The state that a test call leaves may spoil only some answers. A process for each would
        // cost more than the search, so warm workers look for one that is worth a process.
        let mut rest = cases.split_off(cases.len().min(1));
        if inputs.only.is_none() {
            rest.extend(inputs.suspect_cases(true)?);
        }
        let plan = Plan {
            variant: Variant::AsWritten,
            ..pool.plan(None)
        };
        let spoiled = pool
            .sweep(plan, rest.into_iter().map(Ok), &Trial::fails)?
            .found;
        cases.extend(spoiled.map(|trial| trial.case));
    }
    let mut trials = (cases.iter())
        .map(|case| exam.try_freshly(Variant::AsWritten, case, &exam.referee.expect(case)?));
    let failing = trials.find(|trial| trial.as_ref().map_or(true, Trial::fails));
    let failing = failing.transpose()?;
    let trial = match (&failing, with_debug_lines) {
        (Some(_), _) if is_clean => return Ok(AsWritten::Differs),
        (Some(trial), _) => trial,
        (None, Some(trial)) => {
            reasons.clear();
            trial
        }
        (None, None) => return Ok(AsWritten::Passes),
    };
    reasons.extend(with_debug_lines.map(|_| msg!("cleanup-debug-lines")));
    let mut finding = plain_finding(exam, trial);
    // A missing file's name there is ours, and would only puzzle.
    if program.redirects.input.is_none() {
        reasons.append(&mut finding.details);
    }
    (finding.verdict, finding.details) = (Verdict::NeedsCleanup, reasons);
    Ok(AsWritten::NeedsCleanup(Box::new(finding)))
}

/// An extra line may be a bug, as when a special case prints and goes on. So extra lines are debug
/// lines only if no example passes with them, and half of the examples end in the right answer.
/// Where the answer is one line, it is enough that they always come, or that some are no answer.
pub fn prints_debug_lines(pool: &mut Pool, inputs: &Inputs, seen: &Trial) -> Result<bool> {
    let exam = pool.exam;
    let end = |trial: &Trial| (trial.actual.as_ref()?).last_lines(trial.expected.lines().len());
    if exam.forgives_debug_lines || end(seen).is_none() {
        return Ok(false);
    }
    let plan = pool.plan(None).limited_to(pool.short_time_limit());
    let (mut trials, _) = pool.try_each(plan, inputs.examples(EXAMPLES_OF_OUTPUT)?)?;
    let mut answered = trials.iter().filter(|it| it.actual.is_some());
    if exam.has_one_line_answers
        && (trials.iter().any(|it| it.has_debug_lines) || answered.all(|it| end(it).is_some()))
    {
        return Ok(true);
    }
    if !trials.iter().all(Trial::fails) {
        return Ok(false);
    }
    // Any output ends in an empty answer.
    trials.retain(|trial| trial.actual.is_some() && !trial.expected.lines().is_empty());
    let mut right_ends = 0;
    for trial @ Trial { case, expected, .. } in &trials {
        if let Some(end) = end(trial) {
            right_ends += usize::from(exam.referee.difference(case, expected, &end)?.is_none());
        }
    }
    Ok(right_ends > 0 && right_ends * 2 >= trials.len())
}

fn reasons_to_reject(program: &Program) -> Vec<Message> {
    let reasons = [
        (program.missing_input_file()).map(|name| msg!("cleanup-input-file", name = name)),
        (program.redirects.output.as_ref()).map(|name| msg!("cleanup-output-file", name = name)),
        test_calls(program)
            .map(|(lines, count)| msg!("cleanup-test-calls", lines = lines, count = count)),
    ];
    reasons.into_iter().flatten().collect()
}

/// What was done to the program to check its logic.
pub fn notes(program: &Program) -> Vec<Message> {
    let skips_main = program.style == Style::Function && program.code.has_main();
    let notes = [
        test_calls(program)
            .map(|(lines, count)| msg!("note-skipped-lines", lines = lines, count = count)),
        skips_main.then(|| msg!("note-main-not-run")),
        (program.redirects.input.as_ref()).map(|name| msg!("note-input-file", name = name)),
    ];
    let of_build = program.notes().cloned();
    of_build.chain(notes.into_iter().flatten()).collect()
}

/// The lines that were left out, as a list, and how many they are.
fn test_calls(program: &Program) -> Option<(String, usize)> {
    let lines = program.skipped_lines();
    let mut listed: Vec<_> = lines.iter().take(8).map(usize::to_string).collect();
    listed.extend((lines.len() > 8).then(|| "...".to_owned()));
    (!lines.is_empty()).then(|| (listed.join(", "), lines.len()))
}
