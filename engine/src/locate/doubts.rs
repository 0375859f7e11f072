//! Differences that are real, but would send the reader to the wrong place.

use std::cmp::Ordering;

use super::gaps;
use super::history::{SiteId, Version};
use super::mirrors::Mirror;
use super::parting::{Cause, Parting};
use super::path::{Leaf, Part, Path};
use super::search::Matched;
use super::strands::{Aspect, Label, Shape, Strand};
use super::timeline::FAILING;
use super::trust::{LEAST_VARIETY, Trust};
use crate::kit::tally;

/// An outline may differ this many rounds before the state does, and still be why.
const LONGEST_DELAY: usize = 2;
const LEAST_GAMES: usize = 3;
const LEAST_TURNS: usize = 3;

/// Whether it is an outline whose miss nothing comes of, as when a mark is cleared a little early.
pub fn is_harmless_miss(mirror: &Mirror, round: usize, matched: &Matched) -> bool {
    let exact = || (matched.trusted(Trust::Firm)).filter(|it| !it.strand.is_flags());
    let (timeline, until) = (&matched.timeline, round + LONGEST_DELAY);
    mirror.strand.is_flags()
        && until <= timeline.games[FAILING].rounds()
        && until < timeline.ends[FAILING].len()
        && exact().any(|it| is_state(it.strand))
        && exact().all(|it| it.record.first_miss[FAILING].is_none_or(|miss| miss > until))
}

pub fn is_misleading(parting: &Parting, matched: &Matched) -> bool {
    // A round that breaks off has not shown the state that its score was made from.
    parting.mirror.strand.is_a_score() && matched.timeline.breaks_off_in(parting.round)
        || is_a_loose_number(parting.mirror, matched)
        || is_first_of_several(parting)
        || is_a_spent_cursor(parting, matched)
        || is_bare_scratch(parting, matched)
        || is_own_mark(parting, matched)
        || parting.round == 0 && parting.mirror.record.late_starts >= LEAST_GAMES
}

/// One number that often differs where the answer is right is some other number.
fn is_a_loose_number(mirror: &Mirror, matched: &Matched) -> bool {
    let Label { shape, aspect, .. } = mirror.strand.label;
    (shape, aspect) == (Shape::Single, Aspect::Value) && matched.is_loose(mirror)
}

/// What stands on a cell is its first record only while it has no other.
fn is_first_of_several(parting: &Parting) -> bool {
    let (view, sheet) = (&parting.mirror.view, parting.sheet);
    let parts = &view.path.0;
    let is_a_record = |it: &[Part]| matches!(it, [Part::Index(0), Part::Index(_) | Part::Field(_)]);
    let Some(at) = parts.windows(2).position(is_a_record) else {
        return false;
    };
    let lists = Path(parts[..at].to_vec());
    let length = |entry| {
        lists
            .read(parting.value, view.key(sheet, entry))
            .seen()
            .size()
    };
    let mut lengths = (0..sheet.entries.len()).map(length);
    lists.keys() == 2 && lengths.any(|it| it == Some(0))
}

/// Whether the first difference may be only the program's own way, or an effect. Any other is then in doubt too.
pub fn is_unclear(parting: &Parting, matched: &Matched) -> bool {
    may_be_kept_by_id(parting)
        || has_changed_shape(parting)
        || is_shown_as_right(parting)
        || is_rebuilt_in_another_order(parting, matched)
        || may_be_left_stale(parting, matched)
        || is_in_a_list_being_refilled(parting, matched)
        || is_half_done(parting, matched)
        || follows_a_stray_number(parting, matched)
        || gaps::cloud_the_line(parting, matched)
}

/// A list that is emptied to be filled again only copies what is kept elsewhere.
fn is_in_a_list_being_refilled(parting: &Parting, matched: &Matched) -> bool {
    let Mirror { strand, view, .. } = parting.mirror;
    let history = matched.timeline.history(FAILING);
    let written = history.versions(view.variable, parting.time).last();
    strand.is_lasting
        && view.path.is_tally()
        && parting.is_written()
        && written.is_some_and(|it| it.value().as_array().is_some_and(Vec::is_empty))
        && parting.value.as_array().is_some_and(|it| !it.is_empty())
}

/// A piece may be wiped off the board before it is drawn again.
fn is_half_done(parting: &Parting, matched: &Matched) -> bool {
    let (Mirror { strand, view, .. }, timeline) = (parting.mirror, &matched.timeline);
    let (_, end) = timeline.span(FAILING, parting.round);
    let versions = timeline.history(FAILING).versions(view.variable, end);
    let is_right = |it: &Version| !view.differs_at(it.value(), parting.sheet, parting.entry);
    strand.is_lasting
        && strand.label.shape == Shape::Cells
        && matches!(parting.cause, Cause::Written { .. })
        && view
            .leaf(parting.value, parting.sheet, parting.entry)
            .seen()
            .is_blank()
        && (versions.iter()).any(|it| it.time > parting.time && is_right(it))
}

/// A number that is followed for a while in every game, and then lost, earns no trust. But it may
/// be state that has gone wrong before.
fn follows_a_stray_number(parting: &Parting, matched: &Matched) -> bool {
    let is_held = |label: Label| {
        matched
            .trusted(Trust::Loose)
            .any(|it| it.strand.label == label)
    };
    matched.trusted(Trust::None).any(|it| {
        let (strand, record) = (it.strand, &it.record);
        strand.is_a_score()
            && record.followed >= record.misses() * 2
            && record.variety >= LEAST_VARIETY
            && record.first_miss[FAILING].is_some_and(|it| (1..parting.round).contains(&it))
            && !is_held(strand.label)
    })
}

/// Later work may have mended the entry by the time that the variable can be shown.
fn is_shown_as_right(parting: &Parting) -> bool {
    let view = &parting.mirror.view;
    !matches!(parting.cause, Cause::GoesOn { .. })
        && !view.differs_at(parting.value, parting.sheet, parting.entry)
}

/// A list that is emptied and filled again may keep the same pieces in an order of its own. Where
/// the rules speak of a head, the order counts.
fn is_rebuilt_in_another_order(parting: &Parting, matched: &Matched) -> bool {
    let (Mirror { strand, view, .. }, sheet) = (parting.mirror, parting.sheet);
    let (label, timeline) = (strand.label, &matched.timeline);
    let is_head = |it: &Strand| (it.label.fact, it.label.aspect) == (label.fact, Aspect::Head);
    if label.shape != Shape::Pieces || matched.strands.iter().any(is_head) {
        return false;
    }
    let (start, _) = timeline.span(FAILING, parting.round);
    let versions = timeline
        .history(FAILING)
        .versions(view.variable, parting.time);
    let mut recent = versions.iter().filter(|it| it.time > start);
    let stated = || (0..sheet.entries.len()).filter(|&it| sheet.entries[it].is_some());
    let own = stated().map(|it| view.leaf(parting.value, sheet, it).number());
    let right = stated().map(|it| view.reading.written(sheet.entries[it]?, sheet.round));
    tally(own) == tally(right) && recent.any(|it| view.path.count_of_records(it.value()) == Some(0))
}

/// Whether a number now stands where the view expects a record.
fn has_changed_shape(parting: &Parting) -> bool {
    let view = &parting.mirror.view;
    let Some((Part::Index(_) | Part::Field(_), outer)) = view.path.0.split_last() else {
        return false;
    };
    let holder = Path(outer.to_vec()).read(parting.value, view.key(parting.sheet, parting.entry));
    matches!(holder, Leaf::Value(value) if value.as_i64().is_some_and(|it| it > 0))
}

/// Where rows come and go, a row's place is seldom what a program knows it by.
fn may_be_kept_by_id(parting: &Parting) -> bool {
    let Mirror { strand, view, .. } = parting.mirror;
    let is_missing = view.leaf(parting.value, parting.sheet, parting.entry) == Leaf::Missing;
    let is_untouched = is_missing || !parting.is_written();
    strand.changes_length(Ordering::Less)
        || is_untouched && strand.changes_length(Ordering::Greater)
}

/// No statement ever clears it in this step, and right answers come all the same. The program
/// may leave a stale mark on purpose, and test something else.
fn may_be_left_stale(parting: &Parting, matched: &Matched) -> bool {
    let mut games = matched
        .timeline
        .games
        .iter()
        .zip(&parting.mirror.record.first_miss);
    parting.sheet.entries[parting.entry] == Some(0)
        && matches!(&parting.cause, Cause::Unwritten { writers, .. } if writers.is_empty())
        && games.any(|(game, miss)| game.is_right && miss.is_some())
}

/// A loop that looks for a piece and finds none leaves its variable on the last one that it tried.
fn is_a_spent_cursor(parting: &Parting, matched: &Matched) -> bool {
    let (strand, timeline) = (parting.mirror.strand, &matched.timeline);
    let Cause::Written {
        by,
        returned_from: None,
        ..
    } = parting.cause
    else {
        return false;
    };
    let (sites, (start, end)) = (&timeline.names.sites, timeline.span(FAILING, parting.round));
    let visits = &timeline.history(FAILING).visits[start..end];
    let is_beside = |it: &SiteId| {
        (sites[*it].caller, sites[*it].function) == (sites[by].caller, sites[by].function)
    };
    let own = Vec::from_iter(visits.iter().copied().filter(is_beside));
    let Some(last @ 1..) = own.iter().rposition(|&it| it == by) else {
        return false;
    };
    // The head of its loop runs before it each time, and once more if the loop comes to its end.
    let head = own[last - 1];
    let count = |site: SiteId| own.iter().filter(|&&it| it == site).count();
    let is_a_choice = !strand.is_lasting && strand.label.aspect.is_a_place();
    is_a_choice
        && count(by) >= LEAST_TURNS
        && count(head) <= count(by) * 2
        && own[last..].contains(&head)
}

fn is_state(strand: &Strand) -> bool {
    strand.is_lasting && !strand.is_a_score()
}

/// A step's number or cells may come from state that was wrong before and is not followed. And a
/// search that finds nothing leaves cells behind.
fn is_bare_scratch(parting: &Parting, matched: &Matched) -> bool {
    let strand = parting.mirror.strand;
    let is_alone = !matched.trusted(Trust::Loose).any(|it| is_state(it.strand));
    let is_exact = |it: &Mirror| is_state(it.strand) && !it.strand.is_outline();
    match (strand.label.shape, strand.label.aspect) {
        _ if strand.is_lasting || matched.timeline.clock.site.is_none() => false,
        (Shape::Single, Aspect::Value) => !matched.trusted(Trust::Firm).any(is_exact),
        (Shape::Cells, _) => is_alone || parting.sheet.total() == 0,
        _ => false,
    }
}

/// Whether the program set its board up with a number that the rules never put there. The loop that
/// reads the input may have been taken for the clock, and then the mirror follows next to nothing.
fn is_own_mark(parting: &Parting, matched: &Matched) -> bool {
    let (
        Mirror {
            strand,
            view,
            record,
        },
        timeline,
    ) = (parting.mirror, &matched.timeline);
    let sheets = strand.by_game.iter().flatten().map(|it| &it.sheet);
    let least = sheets.flat_map(|it| &it.entries).flatten().min();
    let usual = match (strand.label.shape, strand.label.aspect) {
        (Shape::Cells, Aspect::Value) => least.map_or(0, |&it| it.min(0))..=strand.largest,
        (Shape::Cells, Aspect::Filled) => 0..=i64::MAX,
        _ => return false,
    };
    let leaf = view.leaf(parting.value, parting.sheet, parting.entry);
    let is_set_up =
        parting.time <= timeline.span(FAILING, 0).1 || record.followed < record.misses();
    timeline.clock.site.is_some()
        && parting.is_written()
        && is_set_up
        && leaf.number().is_some_and(|it| !usual.contains(&it))
}

/// For a score that alone goes wrong in its round: the state that is wrong by then in nearly every
/// other game. Here it may have been wrong for a moment.
pub fn wrong_first_elsewhere(parting: &Parting, matched: &Matched) -> Vec<Label> {
    let misses = &parting.mirror.record.first_miss;
    let is_wrong_by_then = |it: &Mirror, game: usize| {
        it.record.first_miss[game].is_some_and(|it| Some(it) <= misses[game])
    };
    let state = || {
        matched
            .trusted(Trust::Firm)
            .filter(|it| is_state(it.strand) && !it.strand.is_outline())
    };
    if !parting.mirror.strand.is_a_score() || state().any(|it| is_wrong_by_then(it, FAILING)) {
        return Vec::new();
    }
    let others = Vec::from_iter((FAILING + 1..misses.len()).filter(|&it| misses[it].is_some()));
    let is_first = |it: &&Mirror| {
        let first = others
            .iter()
            .filter(|&&game| is_wrong_by_then(it, game))
            .count();
        first >= LEAST_GAMES && first * 4 >= others.len() * 3
    };
    let mut labels = Vec::from_iter(state().filter(is_first).map(|it| it.strand.label));
    labels.sort();
    labels
}
