//! The state that no variable is known to hold. A slip there shows only later, in what is followed.

use std::collections::HashMap;

use super::mirrors::Mirror;
use super::parting::{Cause, Parting};
use super::search::Matched;
use super::strands::{Aspect, Label, Shape, Strand};
use super::timeline::FAILING;
use super::trust::Trust;

/// What is at stake in the counterexample's first `steps` steps, and is not followed.
pub fn within(steps: usize, matched: &Matched) -> Vec<Label> {
    let has_changed = |strand: &Strand| {
        let stated = &strand.by_game[FAILING];
        let mut early = stated.iter().take_while(|it| it.step < steps);
        early.any(|it| it.sheet.changes_since(&stated[0].sheet) > 0)
    };
    let is_gap = |it: &&Strand| {
        is_needed(it, matched)
            && (has_changed(it) || is_usually_changed(it, steps, matched))
            && !matched
                .trusted(Trust::Loose)
                .any(|mirror| covers(mirror, it, matched) || is_drawn_from(it, mirror, matched))
    };
    let gaps = matched.strands.iter().filter(is_gap);
    gaps.map(|it| it.label).collect()
}

/// Whether one of the first `steps` steps is of a kind that changes it more often than not. The
/// program may have changed it where the rules did not.
fn is_usually_changed(strand: &Strand, steps: usize, matched: &Matched) -> bool {
    let games = matched.timeline.games;
    let mut balance = HashMap::<&str, i64>::new();
    for (stated, game) in strand.by_game.iter().zip(games) {
        for pair in stated.windows(2) {
            let is_change = pair[1].sheet.changes_since(&pair[0].sheet) > 0;
            *balance.entry(game.steps[pair[1].step].id).or_default() +=
                if is_change { 1 } else { -1 };
        }
    }
    let mut early = games[FAILING].steps.iter().take(steps);
    early.any(|it| it.round > 0 && balance.get(it.id).is_some_and(|&it| it > 0))
}

/// The gaps that may have led to it.
pub fn before(parting: &Parting, matched: &Matched) -> Vec<Label> {
    let (strand, steps) = (parting.mirror.strand, matched.timeline.games[FAILING].steps);
    // A score is made from the same step's work too.
    let steps = match parting.step {
        Some(step) => step + usize::from(strand.is_a_score()),
        None => steps.partition_point(|it| it.round <= parting.round),
    };
    let mut gaps = within(steps, matched);
    gaps.retain(|it| (it.fact, it.column) != (strand.label.fact, strand.label.column));
    gaps
}

/// Whether it follows from where things stand, and that was not followed. Then its line says nothing.
fn may_be_the_cause(gaps: &[Label], parting: &Parting, matched: &Matched) -> bool {
    let strand = parting.mirror.strand;
    let is_a_layout = |it: &Label| match it.shape {
        Shape::Single => it.aspect != Aspect::Value,
        Shape::Pieces => it.aspect.is_a_place(),
        Shape::Cells => true,
    };
    let places_its_piece = |it: &Mirror| {
        it.strand.label.fact == strand.label.fact && it.strand.label.aspect.is_a_place()
    };
    let is_derived = strand.label.aspect == Aspect::Presence
        || strand.is_a_number() && !matched.trusted(Trust::Firm).any(places_its_piece);
    gaps.iter().any(is_a_layout) && is_derived
}

/// Whether a line would be named after state that may hold the slip. A timer that was first set in
/// this round has seldom had an effect yet.
pub fn cloud_the_line(parting: &Parting, matched: &Matched) -> bool {
    let gaps = before(parting, matched);
    let is_new_timer = |strand: &Strand| {
        let mut earlier = strand
            .until(FAILING, parting.round.saturating_sub(1))
            .iter();
        strand.may_be_a_timer() && earlier.all(|it| it.sheet.total() == 0)
    };
    let may_matter = |it: &Strand| gaps.contains(&it.label) && !is_new_timer(it);
    let is_an_effect = may_be_the_cause(&gaps, parting, matched);
    match parting.cause {
        _ if is_an_effect => true,
        Cause::Uncalled { .. } | Cause::GoesOn { .. } => false,
        _ => matched.strands.iter().any(may_matter),
    }
}

/// Whether the step only makes a choice, which no variable is known to hold.
pub fn is_unfollowed_choice(step: usize, matched: &Matched) -> bool {
    let stated = |strand: &Strand| {
        strand.by_game[FAILING]
            .iter()
            .position(|it| it.step == step)
    };
    let changes = |strand: &Strand| {
        let all = &strand.by_game[FAILING];
        stated(strand)
            .is_some_and(|at| at == 0 || all[at].sheet.changes_since(&all[at - 1].sheet) > 0)
    };
    let is_chosen = |it: &Strand| !it.is_lasting && stated(it).is_some();
    let picks_a_cell = |it: &Strand| {
        let has_cells = |at: usize| it.by_game[FAILING][at].sheet.total() > 0;
        is_chosen(it) && it.label.aspect == Aspect::Crowd && stated(it).is_some_and(has_cells)
    };
    matched.strands.iter().any(picks_a_cell)
        && !matched
            .strands
            .iter()
            .any(|it| it.is_lasting && changes(it))
        && !matched
            .trusted(Trust::Passing)
            .any(|it| is_chosen(it.strand) && !it.strand.is_outline())
}

/// Whether later steps depend on it, and no other strand of its fact says more.
fn is_needed(strand: &Strand, matched: &Matched) -> bool {
    let label = strand.label;
    let is_finer = |it: &Strand| it.label.fact == label.fact && it.label.aspect == Aspect::Row;
    strand.is_lasting
        && match label.aspect {
            Aspect::Value => label.shape != Shape::Single || label.column.is_some(),
            Aspect::Crowd => !matched.strands.iter().any(is_finer),
            _ => !strand.is_outline(),
        }
}

fn covers(mirror: &Mirror, strand: &Strand, matched: &Matched) -> bool {
    let (held, label) = (mirror.strand.label, strand.label);
    let is_a_layout = label.aspect.is_a_place() || label.aspect == Aspect::Crowd;
    // Which cells are taken says all, as long as no cell has more than that to tell.
    let is_plain = |aspect| {
        let is_it = |it: &&Strand| it.label.fact == label.fact && it.label.aspect == aspect;
        let mut stated = (matched.strands.iter().filter(is_it)).flat_map(|it| &it.by_game[FAILING]);
        stated.all(|it| it.sheet.entries.iter().all(|&it| it <= Some(1)))
    };
    held.fact == label.fact
        && match (held.aspect, label.aspect) {
            (Aspect::Head | Aspect::Tail, Aspect::Head | Aspect::Tail) => true,
            (Aspect::Crowd, _) => is_a_layout,
            (Aspect::Filled, _) if is_a_layout => is_plain(Aspect::Crowd),
            (Aspect::Filled, Aspect::Value) => {
                label.shape == Shape::Cells && is_plain(Aspect::Value)
            }
            _ => held == label,
        }
}

/// Whether it is a board that has something wherever the mirror's pieces stand.
fn is_drawn_from(board: &Strand, mirror: &Mirror, matched: &Matched) -> bool {
    let pieces = mirror.strand;
    let is_crowd =
        |it: &&Strand| it.label.fact == pieces.label.fact && it.label.aspect == Aspect::Crowd;
    let is_under = |crowd: &Strand| {
        let steps = crowd
            .by_game
            .iter()
            .flatten()
            .zip(board.by_game.iter().flatten());
        let mut cells = steps.flat_map(|(a, b)| a.sheet.entries.iter().zip(&b.sheet.entries));
        cells.all(|(count, cell)| *count == Some(0) || *cell > Some(0))
    };
    (board.label.shape, board.label.aspect) == (Shape::Cells, Aspect::Value)
        && pieces.is_lasting
        && pieces.label.shape == Shape::Pieces
        && matched.strands.iter().find(is_crowd).is_some_and(is_under)
}
