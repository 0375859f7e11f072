use crate::kit::*; // What `run` does: ../README.md

/// k, m, the 5 × 5 ruin and the numbers on the wall.
type Input = (i64, i64, Grid<i64>, Vec<i64>);

struct Site<'a> {
    /// 0 where a piece has just been taken.
    ruin: Grid<i64>,
    wall: &'a [i64],
    /// How many of the wall's numbers are used up.
    used: usize,
}

/// Each turn tries all 27 rotations on a copy, keeps the best, and then takes relics and refills
/// until there are none. O((27k + m) × 25).
pub fn solve((k, _m, ruin, wall): &Input, run: &Run) -> Solved<Vec<usize>> {
    run.require(relics(ruin).is_empty(), "no-relic-yet", "ruin", &[])?;
    let mut site = Site {
        ruin: ruin.clone(),
        wall,
        used: 0,
    };
    let mut values = Vec::new();
    run.step("start", || site.facts(0));
    for turn in 1..=*k {
        run.round();
        let (worth, centre, quarters) = best_rotation(&site.ruin, run);
        if worth == 0 {
            run.require(turn > 1, "first-turn-finds", "ruin", &[])?;
            run.saw("ends-early", true);
            run.step("end", || site.facts(0));
            if run.wrong("prints-zero") {
                values.push(0);
            }
            if !run.wrong("never-stops") {
                break;
            }
        }
        site.ruin = rotated(&site.ruin, centre, quarters, run);
        run.step("rotate", || {
            // Programs know a square by its centre or its corner, and count degrees or quarters.
            let (top, left, degrees) = (centre.r, centre.c, 90 * quarters);
            facts![centre, top, left, degrees, quarters, worth] + site.facts(0)
        });
        if run.wrong("wall-starts-over") {
            site.used = 0;
        }
        let value = site.collect(run)?;
        if value > 0 {
            let last = values.last().copied().unwrap_or(0);
            values.push(run.or(value, "value-carries-over", last + value));
            run.item(|| facts![turn]);
        }
    }
    // A wrong rotation may need more of the wall. With varied numbers to spare it shows as a wrong
    // answer, and not as a crash at the wall's end, far from its cause.
    let is_varied = |three: &&[i64]| three[0] != three[1] && !three[..2].contains(&three[2]);
    run.fair(wall[site.used..].windows(3).filter(is_varied).count() >= 7)?;
    if run.wrong("one-total") {
        return Ok(vec![values.iter().sum()]);
    }
    Ok(values)
}

/// The most pieces that a rotation gives at once, with its centre and its quarter turns.
fn best_rotation(ruin: &Grid<i64>, run: &Run) -> (usize, Pos, i64) {
    let mut ranked = Vec::new();
    let most_quarters = run.or(3, "no-three-quarters", 2);
    for quarters in 1..=run.or(most_quarters, "only-quarter-turns", 1) {
        for (r, c) in rectangle(3, 3).map(Pos::to_1) {
            let centre = Pos::new(r, c);
            let worth = relics(&rotated(ruin, centre, quarters, run)).len();
            let order = tie_order(centre, quarters, run);
            ranked.push((Reverse(worth), order, centre, quarters));
        }
    }
    ranked.sort();
    let (Reverse(worth), _, centre, quarters) = ranked[0];
    let is_rival = |it: &&(Reverse<usize>, _, _, _)| worth > 0 && it.0 == Reverse(worth);
    for &(_, _, other, its_quarters) in ranked[1..].iter().take_while(is_rival) {
        let is_same_angle = its_quarters == quarters;
        run.saw("tie", true);
        run.saw("angle-decides", !is_same_angle);
        run.saw("column-decides", is_same_angle && other.r < centre.r);
        run.saw("row-decides", is_same_angle && other.c == centre.c);
    }
    run.saw("half-turn", worth > 0 && quarters == 2);
    run.saw("three-quarters", worth > 0 && quarters == 3);
    (worth, centre, quarters)
}

/// Of rotations that are worth the same, the one with the least of these is made.
fn tie_order(Pos { r, c }: Pos, quarters: i64, run: &Run) -> [i64; 3] {
    let angle = run.or(quarters, "larger-angle-first", -quarters);
    let (r, c) = run.or((r, c), "larger-centre-first", (-r, -c));
    let order = run.or([angle, c, r], "row-before-column", [angle, r, c]);
    let order = run.or(order, "centre-before-angle", [c, r, angle]);
    let order = run.or(order, "row-before-all", [r, c, angle]);
    run.or(order, "last-of-equals", order.map(|key| -key))
}

fn rotated(ruin: &Grid<i64>, centre: Pos, quarters: i64, run: &Run) -> Grid<i64> {
    let quarters = run.or(quarters, "anticlockwise", 4 - quarters);
    let mut after = ruin.clone();
    for from in Way::EIGHT {
        let mut to = from;
        for _ in 0..quarters {
            to = to.right();
        }
        after[centre + to] = ruin[centre + from];
    }
    after
}

/// The cells in groups of three or more like pieces. Such a group needs no search: each of its
/// cells has two like neighbours, or is beside a cell that has.
fn relics(ruin: &Grid<i64>) -> Vec<Pos> {
    let row_by_row: [i64; 25] =
        std::array::from_fn(|at| ruin[Pos::new(at as i64 / 5, at as i64 % 5)]);
    // A bit for each cell, set where it is like the one that many places on.
    let like = |step: usize| {
        let is_like = |at: usize| row_by_row[at] == row_by_row[at + step];
        (0..25 - step).fold(0_u32, |bits, at| bits | u32::from(is_like(at)) << at)
    };
    let (right, down) = (like(1) & 0b01111_01111_01111_01111_01111, like(5));
    let (left, up) = (right << 1, down << 5);
    let cores = left & right | up & down | (left | right) & (up | down);
    let taken = cores
        | (cores & right) << 1
        | (cores & left) >> 1
        | (cores & down) << 5
        | (cores & up) >> 5;
    let is_taken = |at: &Pos| taken >> (at.r * 5 + at.c) & 1 == 1;
    ruin.cells().filter(is_taken).collect()
}

impl Site<'_> {
    /// Takes relics and refills until there are none. Returns their value.
    fn collect(&mut self, run: &Run) -> Solved<usize> {
        let mut value = 0;
        loop {
            let mut taken = relics(&self.ruin);
            if taken.is_empty() || value > 0 && run.wrong("no-chain") {
                return Ok(value);
            }
            run.saw("chain", value > 0);
            value += taken.len();
            for &at in &taken {
                self.ruin[at] = 0;
            }
            run.step("take", || facts![count = taken.len()] + self.facts(value));

            let is_enough = self.used + taken.len() <= self.wall.len();
            run.require(is_enough, "wall-lasts", "wall", &[])?;
            taken.sort_by_key(|at| (at.c, run.or(-at.r, "fills-downward", at.r)));
            for &at in &taken {
                self.ruin[at] = self.wall[self.used];
                self.used += 1;
            }
            run.step("fill", || self.facts(value));
        }
    }

    fn facts(&self, value: usize) -> Facts {
        facts![ruin = self.ruin, used = self.used, value]
    }
}

/// A ruin with no relic, and a wall that is likely to last. Fewer kinds make more ties and chains.
pub fn draw(choices: &mut Choices) -> Option<Input> {
    // A slip shows within a few turns; the largest inputs have the long games.
    let k = choices.size(1..=3) + choices.int(0..=1);
    let m = (10 + 15 * k + choices.int(0..=10 + 15 * k)).min(300);
    let kinds = *choices.pick(&[7, 7, 6, 5]);
    // Cells not yet drawn hold values that all differ, so that they form no relic.
    let mut ruin = Grid::from_fn(5, 5, |at| -(at.r * 5 + at.c));
    for at in rectangle(5, 5) {
        ruin[at] = choices.int(1..=kinds);
        while !relics(&ruin).is_empty() {
            ruin[at] = ruin[at] % kinds + 1;
        }
    }
    let wall = (0..m).map(|_| choices.int(1..=7)).collect();
    Some((k, m, ruin, wall))
}
