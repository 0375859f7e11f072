//! What can be said where no variable goes wrong.

use std::collections::BTreeSet;

use super::history::VariableId;
use super::mirrors::Mirror;
use super::search::Matched;
use super::timeline::FAILING;
use super::trust::Trust;
use super::{gaps, naming};
use crate::explain::steps::Voice;
use crate::explain::wording::Wording;
use crate::messages::Message;

const MOST_NAMED: usize = 6;

pub fn tell(matched: &Matched, voice: Voice) -> Option<Message> {
    let timeline = &matched.timeline;
    let history = timeline.history(FAILING);
    let is_whole = !history.is_cut && !timeline.ends[FAILING].is_empty();
    if !is_whole
        || (matched.trusted(Trust::Loose)).any(|it| it.record.first_miss[FAILING].is_some())
    {
        return None;
    }
    let exact = matched
        .trusted(Trust::Firm)
        .filter(|it| !it.strand.is_outline());
    let exact = Vec::from_iter(exact);
    // That the input was read rightly is no news.
    exact.iter().find(|it| is_worked_out(it, matched))?;
    let is_worked_on = |&it: &VariableId| history.versions(it, usize::MAX).len() > 1;
    let variables = exact.iter().map(|it| it.view.variable).filter(is_worked_on);
    let variables = variables.filter(|&it| !is_in_doubt(it, matched));
    let names = BTreeSet::from_iter(variables.map(|it| timeline.names.variables[it].name));
    // One variable of a whole game clears too little to be worth a wrong turn.
    if names.len() <= usize::from(timeline.clock.site.is_some()) {
        return None;
    }
    let names = Message::code_list(names.into_iter().take(MOST_NAMED));
    if timeline.clock.site.is_none() {
        return Some(msg!("locate-agrees", names = names));
    }
    let steps = timeline.games[FAILING].steps;
    let mut gaps = gaps::within(steps.len(), matched);
    let suspects = matched
        .trusted(Trust::Firm)
        .filter(|it| is_wrong_elsewhere(it, matched));
    gaps.extend(suspects.map(|it| it.strand.label));
    gaps.sort();
    let gaps = naming::listed(&gaps, steps, &mut Wording::new(voice));
    Some(match gaps {
        Some(gaps) => msg!("locate-agrees-in-part", names = names, gaps = gaps),
        None => msg!("locate-agrees-in-rounds", names = names),
    })
}

fn is_worked_out(mirror: &Mirror, matched: &Matched) -> bool {
    let mut games = matched.timeline.games.iter().zip(&mirror.strand.by_game);
    games.any(|(game, stated)| {
        stated.iter().any(|it| {
            it.round > 0 && mirror.strand.changes()
                || !mirror.strand.label.aspect.is_a_place()
                    && !game.worked_out(&it.sheet).is_empty()
        })
    })
}

/// Whether a part of it may be wrong here, or was not compared to the end.
fn is_in_doubt(variable: VariableId, matched: &Matched) -> bool {
    let own = |least| {
        matched
            .trusted(least)
            .filter(|it| it.view.variable == variable)
    };
    let may_be_wrong =
        |it: &Mirror| it.record.starts > 1 && it.record.first_miss[FAILING].is_some();
    own(Trust::Firm).any(|it| is_wrong_elsewhere(it, matched))
        || own(Trust::Firm).all(|it| it.record.is_lost)
        || own(Trust::None).any(may_be_wrong)
}

/// Whether it goes wrong on most of the other failing inputs.
fn is_wrong_elsewhere(mirror: &Mirror, matched: &Matched) -> bool {
    let games = matched.timeline.games;
    let wrong = || (FAILING + 1..games.len()).filter(|&it| !games[it].is_right);
    wrong()
        .filter(|&it| mirror.record.first_miss[it].is_some())
        .count()
        * 2
        > wrong().count()
}
