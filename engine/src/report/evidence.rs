//! Why a program fails, with the surest lead first and the working of the right answer last.

use super::Block;
use super::findings::{Context, ending, quoted_lines, without_empty_quotes};
use crate::check::{Aside, Contrast, Finding, Report};
use crate::explain::pictures::Explanation;
use crate::locate::{Located, Location};
use crate::messages::Message;

pub(super) fn evidence(report: &Report, finding: &Finding, context: &Context) -> Vec<Block> {
    let (location, is_named) = (report.location(), report.diagnosis.is_some());
    let (mut blocks, mut located) = (Vec::new(), located(report, context));
    let (mut stop, mut last) = (stop(report, finding, context), None);
    // What agrees is no help beside a line that surely went wrong.
    if matches!(report.located, Some(Located::Nowhere(_))) && !stop.is_empty() {
        located.clear();
    }
    let is_elsewhere = location.is_some_and(|it| it.is_of_another_input && !it.explains_the_crash);
    let is_only_slow = report.slowness.as_ref().is_some_and(|it| !it.is_stuck);
    let has_two_hints = report.contrast.is_some() && !located.is_empty();
    // A named mistake has already said which inputs fail.
    let mut contrast = match report.contrast.clone().filter(|_| !is_named) {
        Some(contrast) => vec![
            Block::Heading(msg!("heading-contrast")),
            Block::Paragraph(contrast.said),
        ],
        None => Vec::new(),
    };
    if let Some(aside) = &finding.aside {
        let said = Block::Paragraph(aside.message().clone());
        match aside {
            Aside::AfterTheEnd(..) => blocks.push(said),
            Aside::EarlierCause(_) if stop.is_empty() || is_only_slow => {}
            Aside::EarlierCause(_) if is_elsewhere => stop.insert(1, said),
            // It says to look earlier, which a place has already done.
            Aside::EarlierCause(_) | Aside::Endless(_) if location.is_some() => {}
            Aside::Endless(_) => blocks.push(said),
            Aside::EarlierCause(_) => stop.push(said),
            Aside::Harmless(_) if !is_named && location.is_none() && contrast.is_empty() => {
                blocks.push(said)
            }
            Aside::Harmful(_) | Aside::Harmless(_) => last = Some(said),
        }
    }
    if let Some(diagnosis) = &report.diagnosis {
        let heading = msg!("heading-mistake", probes = diagnosis.probes);
        blocks.push(Block::Heading(heading));
        blocks.extend(diagnosis.mistakes.iter().cloned().map(Block::Paragraph));
    }
    // What happens first on the counterexample comes first, since the other may be its effect. The
    // line of a crash or a hang is the last to happen, but a place on another input may be of
    // another fault.
    let order = match location {
        Some(it) if !it.is_of_another_input && precedes(it, report.contrast.as_ref()) => {
            [&mut located, &mut contrast, &mut stop]
        }
        Some(_) if !is_elsewhere => [&mut contrast, &mut located, &mut stop],
        _ => [&mut contrast, &mut stop, &mut located],
    };
    order.into_iter().for_each(|part| blocks.append(part));
    blocks.extend(finding.critique.clone().map(|critique| match is_named {
        true => Block::Background(without_blame(critique)),
        false if location.is_some() || has_two_hints => Block::Background(critique),
        false => Block::Explanation(critique),
    }));
    blocks.extend(last);
    without_empty_quotes(blocks)
}

fn precedes(location: &Location, contrast: Option<&Contrast>) -> bool {
    match contrast.and_then(|it| it.first_step) {
        Some(step) => location.first_step.is_some_and(|own| own < step),
        None => !location.lines.is_empty(),
    }
}

const BLAMING: [&str; 2] = ["critique-first-round", "critique-silent-rounds"];

/// A fault in the last lines of a program shows after the first round too, and the name knows better.
fn without_blame(mut critique: Explanation) -> Explanation {
    if let [Message::Joined(sentences, _)] = &mut critique.lead[..]
        && let Some(last) = sentences.last_mut()
        && matches!(last, Message::Keyed(_, key, _) if BLAMING.contains(&key.as_ref()))
    {
        *last = msg!("critique-working");
    }
    critique
}

/// Where it crashed, hung or spent its time, unless the opening has said so.
fn stop(report: &Report, finding: &Finding, context: &Context) -> Vec<Block> {
    let mut blocks = Vec::new();
    if finding.may_have_earlier_cause {
        blocks.push(Block::Heading(msg!("heading-stop")));
        blocks.extend(ending(finding, context));
    }
    if let Some(slowness) = &report.slowness {
        blocks.push(Block::Heading(match slowness.is_stuck {
            true => msg!("heading-stop"),
            false => msg!("heading-slowness"),
        }));
        blocks.extend(slowness.said.iter().cloned().map(Block::Paragraph));
        blocks.push(quoted_lines(&slowness.lines, context));
    }
    blocks
}

fn located(report: &Report, context: &Context) -> Vec<Block> {
    let quote = |&number: &usize| {
        let text = report.code.lines().nth(number.checked_sub(1)?)?;
        Some((number, text.trim().to_owned()))
    };
    let quoted =
        |lines: &[usize]| quoted_lines(&Vec::from_iter(lines.iter().filter_map(quote)), context);
    let location = match &report.located {
        None => return Vec::new(),
        Some(Located::Nowhere(_) | Located::BeforeCrash(_)) if report.diagnosis.is_some() => {
            return Vec::new();
        }
        Some(Located::BeforeCrash(sources)) => {
            return vec![
                Block::Paragraph(sources.told.clone()),
                quoted(&sources.lines),
            ];
        }
        Some(Located::Nowhere(told)) => {
            let heading = Block::Heading(msg!("heading-agreement"));
            return vec![heading, Block::Paragraph(told.clone())];
        }
        Some(Located::At(location)) => location,
    };
    let mut blocks = vec![Block::Heading(msg!("heading-location"))];
    blocks.extend(location.told.iter().cloned().map(Block::Paragraph));
    blocks.push(quoted(&location.lines));
    blocks.push(Block::Walk {
        location: location.clone(),
        code: report.code.clone(),
    });
    without_empty_quotes(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(first_step: usize, lines: &[usize]) -> Location {
        Location {
            first_step: Some(first_step),
            round: 1,
            is_of_another_input: false,
            explains_the_crash: false,
            step: Message::plain(""),
            variable: String::new(),
            told: Vec::new(),
            lines: lines.to_vec(),
            comparison: Explanation::default(),
            scenes: Vec::new(),
        }
    }

    #[test]
    fn a_place_leads_only_if_it_is_wrong_before_the_kind_of_input_shows() {
        let kind = |first_step| Contrast {
            said: Message::plain(""),
            first_step,
        };
        let leads = [2, 3, 4].map(|step| precedes(&place(step, &[]), Some(&kind(Some(3)))));
        assert_eq!(leads, [true, false, false]);
        // An answer that never changes has no step.
        assert!(precedes(&place(4, &[7]), Some(&kind(None))));
        assert!(!precedes(&place(4, &[]), Some(&kind(None))));
    }
}
