//! Which mirrors to believe. A view may follow a fact by chance, or only for a while, and a right
//! program may keep what the rules throw away. A miss that nothing comes of counts against it.

use super::mirrors::Mirror;
use super::strands::{Aspect, Shape};
use super::timeline::{Game, Timeline};
use super::view::{Reading, Test};

const LEAST_FOLLOWED: usize = 8;
const LEAST_GAMES: usize = 3;
pub const LEAST_VARIETY: usize = 3;
const LEAST_STARTS: usize = 6;
/// With fewer right answers than this, nothing shows whether a miss is harmless.
const ENOUGH_RIGHT_GAMES: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    None,
    /// It is that state, but it often differs where the answer is right.
    Loose,
    /// It holds one step's choice or scratch work, and differs only where the state then does.
    Passing,
    /// It is that state, and its misses seldom come to nothing or else go before every wrong answer.
    Firm,
}

pub fn judge(mirrors: &[Mirror], timeline: &Timeline) -> Vec<Trust> {
    let right_games = timeline.games.iter().filter(|game| game.is_right).count();
    let judge = Judge {
        timeline,
        right_games,
    };
    let states = Vec::from_iter(mirrors.iter().filter(|it| judge.is_state(it)));
    let sound = Vec::from_iter(
        states
            .iter()
            .copied()
            .filter(|it| judge.is_seldom_idle(it, &[])),
    );
    let of_state = |mirror: &Mirror| match () {
        () if !judge.is_state(mirror) => Trust::None,
        () if states.iter().any(|it| counts_the_same_list(it, mirror)) => Trust::None,
        () if states.iter().any(|it| has_a_better_claim(it, mirror)) => Trust::None,
        () if sound.iter().any(|it| keeps_one_kind(it, mirror)) => Trust::None,
        () if judge.may_be_any_candidate(mirror) => Trust::None,
        () if judge.is_seldom_idle(mirror, &sound) => Trust::Firm,
        () if sound.iter().any(|it| shows_it_harmless(it, mirror)) => Trust::None,
        () if judge.goes_before_wrong_answers(mirror, &states, &sound) => Trust::Firm,
        () if timeline.clock.site.is_none() => Trust::None,
        () if sound.iter().any(|it| is_its_outline(it, mirror)) => Trust::None,
        () if is_a_place(mirror)
            && mirror.record.followed >= 4 * mirror.record.misses()
            && judge.is_often_right(mirror) =>
        {
            Trust::Firm
        }
        () if mirror.strand.is_outline() && judge.is_hardly_ever_right(mirror) => Trust::None,
        () if mirror.record.starts == 0 && !judge.is_often_right(mirror) => Trust::None,
        () => Trust::Loose,
    };
    let mut trust: Vec<_> = mirrors.iter().map(of_state).collect();
    let states = mirrors
        .iter()
        .zip(&trust)
        .filter(|(_, it)| **it > Trust::None);
    let states: Vec<_> = states.map(|(mirror, _)| mirror).collect();
    for (mirror, trust) in mirrors.iter().zip(&mut trust) {
        if !mirror.strand.is_lasting
            && judge.is_no_chance(mirror)
            && judge.is_borne_out(mirror, &states)
        {
            *trust = Trust::Passing;
        }
    }
    trust
}

struct Judge<'a> {
    timeline: &'a Timeline<'a>,
    right_games: usize,
}

impl Judge<'_> {
    /// The games with such an answer, each with the mirror's first miss.
    fn misses(
        &self,
        mirror: &Mirror,
        is_right: bool,
    ) -> impl Iterator<Item = (usize, Option<usize>)> {
        let misses = mirror.record.first_miss.iter().copied().enumerate();
        misses.filter(move |&(game, _)| self.timeline.games[game].is_right == is_right)
    }

    fn is_state(&self, mirror: &Mirror) -> bool {
        if self.timeline.clock.site.is_none() {
            return self.is_a_table(mirror);
        }
        // A program that reads its input wrongly is seldom right.
        let odd_starts = self
            .misses(mirror, true)
            .filter(|(_, miss)| *miss == Some(0));
        mirror.strand.is_lasting
            && odd_starts.count() <= 1
            && (self.is_no_chance(mirror) || always_goes_astray(mirror) || self.tells_apart(mirror))
    }

    /// Whether it misses in no game with a right answer, and in nearly every other.
    fn tells_apart(&self, mirror: &Mirror) -> bool {
        let missed = |is_right| {
            let misses = self.misses(mirror, is_right);
            misses.filter(|(_, miss)| miss.is_some()).count()
        };
        self.right_games >= ENOUGH_RIGHT_GAMES
            && mirror.record.followed >= LEAST_FOLLOWED * 2
            && mirror.record.variety >= LEAST_VARIETY
            && missed(true) == 0
            && missed(false) * 8 >= self.misses(mirror, false).count() * 7
    }

    /// A search without rounds leaves the last place that it tried, which is often the best one too.
    fn may_be_any_candidate(&self, mirror: &Mirror) -> bool {
        self.timeline.clock.site.is_none()
            && is_a_place(mirror)
            && self.misses(mirror, true).any(|(_, miss)| miss.is_some())
    }

    /// On small inputs, a table of the roads is often that of the distances too. Only the latter
    /// has numbers that were worked out.
    fn is_a_table(&self, mirror: &Mirror) -> bool {
        let needs_work = |(index, game): &(usize, &Game)| {
            (mirror.strand.after(*index, 0)).is_some_and(|it| !game.worked_out(it).is_empty())
        };
        let games = self.timeline.games.iter().enumerate();
        match games.filter(needs_work).count() {
            // One number is a part of the input, or the answer itself.
            _ if mirror.strand.label.shape == Shape::Single => false,
            0..LEAST_STARTS => self.is_no_chance(mirror),
            count => mirror.record.games_worked_out * 2 > count,
        }
    }

    fn is_no_chance(&self, mirror: &Mirror) -> bool {
        let record = &mirror.record;
        let is_one_number = mirror.strand.label.shape == Shape::Single;
        let is_easy = is_one_number && self.right_games < ENOUGH_RIGHT_GAMES
            || !mirror.strand.is_lasting
            || mirror.strand.is_outline();
        let odds = if is_easy { 2 } else { 1 };
        record.followed >= LEAST_FOLLOWED.max(record.misses() * odds)
            && record.games_followed >= LEAST_GAMES
            && record.variety >= LEAST_VARIETY
    }

    /// A miss is idle if the answer is right, and none of `witnesses` goes wrong after it.
    fn is_seldom_idle(&self, mirror: &Mirror, witnesses: &[&Mirror]) -> bool {
        let is_idle = |&(game, miss): &(usize, Option<usize>)| {
            let mut apart = witnesses.iter().filter(|it| are_apart(it, mirror));
            miss.is_some() && !apart.any(|it| it.record.first_miss[game] >= miss)
        };
        self.misses(mirror, true).filter(is_idle).count() * 4 <= self.right_games
    }

    fn is_often_right(&self, mirror: &Mirror) -> bool {
        self.misses(mirror, true)
            .filter(|(_, miss)| miss.is_none())
            .count()
            * 3
            >= self.right_games
    }

    fn is_hardly_ever_right(&self, mirror: &Mirror) -> bool {
        let right = self.misses(mirror, true).filter(|(_, miss)| miss.is_none());
        self.right_games >= ENOUGH_RIGHT_GAMES && right.count() * 8 < self.right_games
    }

    /// Whether its fact is the first to go wrong in nearly every game with a wrong answer.
    fn goes_before_wrong_answers(
        &self,
        mirror: &Mirror,
        states: &[&Mirror],
        sound: &[&Mirror],
    ) -> bool {
        let is_kin = |it: &&&Mirror| {
            it.strand.label.fact == mirror.strand.label.fact
                && it.view.variable == mirror.view.variable
                || is_a_place(it)
                    && is_a_place(mirror)
                    && it.strand.label.fact == mirror.strand.label.fact
        };
        let is_first = |&(game, _): &(usize, _)| {
            let own = states
                .iter()
                .filter(is_kin)
                .filter_map(|it| it.record.first_miss[game])
                .min();
            own.is_some_and(|own| first_miss(sound, game).is_none_or(|other| own <= other))
        };
        let wrong = self.misses(mirror, false).count();
        // What always differs goes before anything.
        let is_telling = self.timeline.clock.site.is_some() && always_goes_astray(mirror)
            || self.misses(mirror, true).any(|(_, miss)| miss.is_none());
        is_telling
            && wrong >= LEAST_GAMES
            && self.misses(mirror, false).filter(is_first).count() * 8 >= wrong * 7
    }

    /// Whether the state nearly always goes wrong by the time that this choice does.
    fn is_borne_out(&self, mirror: &Mirror, states: &[&Mirror]) -> bool {
        let games = self.timeline.games;
        let is_false_alarm = |&game: &usize| {
            let is_alone =
                |round| first_miss(states, game).map_or(games[game].is_right, |it| it > round);
            mirror.record.first_miss[game].is_some_and(is_alone)
        };
        let false_alarms = (0..games.len()).filter(is_false_alarm).count();
        false_alarms * 20 <= mirror.record.followed.min(games.len() * 2)
    }
}

fn first_miss(mirrors: &[&Mirror], game: usize) -> Option<usize> {
    mirrors
        .iter()
        .filter_map(|it| it.record.first_miss[game])
        .min()
}

fn is_a_place(mirror: &Mirror) -> bool {
    mirror.strand.label.aspect.is_a_place()
}

/// A step that is nearly always wrong leaves nothing to follow. But the variable starts with the
/// fact's very numbers and is then changed, or it gets most of a round right.
fn always_goes_astray(mirror: &Mirror) -> bool {
    let record = &mirror.record;
    let is_value = mirror.strand.label.aspect == Aspect::Value;
    let is_exact = is_a_place(mirror)
        || mirror.view.reading == Reading::Items
        || is_value && mirror.view.reading == Reading::Shifted(0);
    let is_changed = record.games_stirred + record.games_followed >= 2;
    is_exact && record.starts >= LEAST_STARTS && is_changed
        || is_value && record.near_misses >= LEAST_STARTS.max(record.misses() / 3)
}

/// Whether `sound` shows that `other` differs only in the order of its pieces, or in keeping those
/// that are gone.
fn shows_it_harmless(sound: &Mirror, other: &Mirror) -> bool {
    let (a, b) = (sound.strand.label, other.strand.label);
    let tells_the_same = match a.aspect {
        Aspect::Row => other.view.path.is_tally(),
        Aspect::Crowd => b.shape == Shape::Pieces && b.aspect != Aspect::Value,
        _ => false,
    };
    a.fact == b.fact && tells_the_same && sound.record.misses() * 3 <= other.record.misses()
}

/// One place in a variable holds one thing.
fn has_a_better_claim(better: &Mirror, other: &Mirror) -> bool {
    (better.view.variable, &better.view.path) == (other.view.variable, &other.view.path)
        && better.strand.label.shape != Shape::Cells
        && !better.strand.is_outline()
        && !other.strand.is_outline()
        && better.record.followed >= 4 * other.record.followed.max(1)
}

/// A board that keeps one kind of cell starts like the whole board, if the other kinds come later.
fn keeps_one_kind(sound: &Mirror, whole: &Mirror) -> bool {
    let (a, b) = (sound.strand.label, whole.strand.label);
    (a.fact, b.aspect) == (b.fact, Aspect::Value)
        && matches!(a.aspect, Aspect::Holds(_))
        && sound.view.variable == whole.view.variable
        && matches!(sound.view.reading, Reading::Flag(Test::Positive))
        && whole.record.followed < whole.record.misses()
}

/// Only a list's exact counts tell a piece that is kept when gone from one that is misplaced.
fn counts_the_same_list(exact: &Mirror, other: &Mirror) -> bool {
    let (a, b) = (exact.strand.label, other.strand.label);
    (a.fact, a.aspect, b.aspect) == (b.fact, Aspect::Crowd, Aspect::Filled)
        && exact.view.variable == other.view.variable
        && exact.view.path.is_tally()
        && exact.record.misses() < other.record.misses()
}

/// The program may have its own numbers for what is on the cells.
fn is_its_outline(sound: &Mirror, other: &Mirror) -> bool {
    let (a, b) = (sound.strand.label, other.strand.label);
    a.fact == b.fact
        && matches!(a.aspect, Aspect::Filled | Aspect::Row)
        && b.shape == Shape::Cells
        && sound.record.misses() * 3 <= other.record.misses()
}

/// Two views of one fact or one variable may share a harmless habit.
fn are_apart(a: &Mirror, b: &Mirror) -> bool {
    a.strand.label.fact != b.strand.label.fact && a.view.variable != b.view.variable
}
