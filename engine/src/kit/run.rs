//! The hooks of a solver. One run of it gives the answer, the traits and the explanation, and a run
//! with a mistake switched on is that mistake's model.

use std::cell::{Cell, RefCell};

use crate::explain::facts::{Facts, ToFact};
use crate::explain::steps::{Step, Told};

/// Well within the 1 MiB that a main thread has on Windows.
const MOST_STACK_BYTES: usize = 700 << 10;
const TICKS_A_LOOK: u64 = 256;

pub type Solved<T> = Result<T, Stop>;

/// Why a solver gave no answer.
#[derive(Debug)]
pub enum Stop {
    /// The input breaks the guarantee `rule`, at this index of this argument.
    Broken {
        rule: &'static str,
        argument: &'static str,
        index: Vec<usize>,
    },
    Unfair,
}

/// What a run unwinds with when it has gone on too long or too deep.
pub(crate) struct OutOfFuel;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Watch {
    Nothing,
    Traits,
    /// Also the hooks that did not fire, so that the contract can find a misspelt one.
    Everything,
}

pub(crate) struct Sighting {
    /// How its message's key starts: `trait`, `mistake` or `rule`.
    pub kind: &'static str,
    pub id: &'static str,
    pub times: u32,
    /// How many steps had been told before it, if someone listens.
    pub first_step: usize,
}

pub struct Run<'a> {
    pub(crate) mistakes: &'a [&'a str],
    pub(crate) is_generated: bool,
    pub(crate) fuel: u64,
    pub(crate) watch: Watch,
    pub(crate) listener: Option<&'a dyn Fn(Told)>,
    pub(crate) spent: Cell<u64>,
    pub(crate) sightings: RefCell<Vec<Sighting>>,
    round: Cell<usize>,
    steps_told: Cell<usize>,
    /// Tables that may still get rows.
    tables: RefCell<Vec<Step>>,
    stack_start: usize,
}

/// A run that only wants the answer, and has no limit.
impl Default for Run<'_> {
    #[inline]
    fn default() -> Self {
        Self {
            mistakes: &[],
            is_generated: false,
            fuel: u64::MAX,
            watch: Watch::Nothing,
            listener: None,
            spent: Cell::new(0),
            sightings: RefCell::default(),
            round: Cell::new(0),
            steps_told: Cell::new(0),
            tables: RefCell::default(),
            stack_start: stack_position(),
        }
    }
}

#[inline]
fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

impl Run<'_> {
    /// Whether this run makes the mistake `mistake-<id>`.
    #[inline]
    pub fn wrong(&self, id: &'static str) -> bool {
        self.tick();
        if self.watch == Watch::Everything {
            self.note("mistake", id, false);
        }
        !self.mistakes.is_empty() && self.makes(id)
    }

    /// `right`, unless this run makes the mistake `mistake-<id>`.
    #[inline]
    pub fn or<T>(&self, right: T, id: &'static str, wrong: T) -> T {
        if self.wrong(id) { wrong } else { right }
    }

    /// Gives the input the trait `trait-<id>` if it `holds`, and returns that.
    #[inline]
    pub fn saw(&self, id: &'static str, holds: bool) -> bool {
        self.tick();
        if holds && self.watch == Watch::Traits || self.watch == Watch::Everything {
            self.note("trait", id, holds);
        }
        holds
    }

    /// A guarantee of the statement that the description cannot state. It refuses a pasted input
    /// with the message `rule-<id>` at `argument[index]`, drops a draw and filters a shrink.
    #[inline]
    pub fn require(
        &self,
        holds: bool,
        id: &'static str,
        argument: &'static str,
        index: &[usize],
    ) -> Solved<()> {
        if self.watch == Watch::Everything {
            self.note("rule", id, false);
        }
        // The input has passed already, and a mistake may well break what it guarantees.
        if holds || !self.mistakes.is_empty() {
            return Ok(());
        }
        Err(Stop::Broken {
            rule: id,
            argument,
            index: index.to_vec(),
        })
    }

    /// An input on which this fails is valid, but is never generated: the statement leaves it open,
    /// or accepted programs are too slow on it.
    #[inline]
    pub fn fair(&self, holds: bool) -> Solved<()> {
        match holds || !self.is_generated {
            true => Ok(()),
            false => Err(Stop::Unfair),
        }
    }

    /// Ends a run that has gone on too long. `wrong`, `or`, `saw` and `round` do so too, and every
    /// `while`, `loop` and recursion needs one of them.
    #[inline]
    pub fn tick(&self) {
        let spent = self.spent.get() + 1;
        self.spent.set(spent);
        if spent.is_multiple_of(TICKS_A_LOOK) {
            self.look_at_fuel();
        }
    }

    /// Whether only the right answer is wanted, so that a faster way without hooks may be taken.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.mistakes.is_empty() && self.watch == Watch::Nothing && self.listener.is_none()
    }

    /// Starts the next round of a simulation, or the next command.
    #[inline]
    pub fn round(&self) {
        self.tick();
        if self.listener.is_some() {
            self.close_tables();
            self.round.set(self.round.get() + 1);
        }
    }

    /// A step of the working, with the caption `step-<id>`. `facts` runs only if someone looks.
    #[inline]
    pub fn step(&self, id: &'static str, facts: impl FnOnce() -> Facts) {
        if self.listener.is_some() {
            self.tell_step(id, facts());
        }
    }

    /// A row of the table `step-<id>`, as a tuple. The table ends at the next step or round.
    #[inline]
    pub fn row<T: ToFact>(&self, id: &'static str, row: impl FnOnce() -> T) {
        if self.listener.is_some() {
            let row = row().to_fact();
            self.table(id).rows.push(row);
        }
    }

    /// Gives the table `step-<id>` facts of its own, for its caption or to be drawn beside it.
    #[inline]
    pub fn table_facts(&self, id: &'static str, facts: impl FnOnce() -> Facts) {
        if self.listener.is_some() {
            let facts = facts();
            self.table(id).facts = facts;
        }
    }

    /// Names the next item or line of the answer, by the variables of the message `item`.
    #[inline]
    pub fn item(&self, facts: impl FnOnce() -> Facts) {
        if let Some(listener) = self.listener {
            listener(Told::Item(self.round.get(), facts()));
        }
    }

    fn makes(&self, id: &str) -> bool {
        self.mistakes.contains(&id)
    }

    fn note(&self, kind: &'static str, id: &'static str, holds: bool) {
        let mut sightings = self.sightings.borrow_mut();
        let times = u32::from(holds);
        match (sightings.iter_mut()).find(|it| it.id == id && it.kind == kind) {
            Some(sighting) => sighting.times = sighting.times.saturating_add(times),
            None => sightings.push(Sighting {
                kind,
                id,
                times,
                first_step: self.steps_told.get(),
            }),
        }
    }

    #[cold]
    fn look_at_fuel(&self) {
        let is_too_deep = self.stack_start.abs_diff(stack_position()) > MOST_STACK_BYTES;
        if self.fuel != u64::MAX && (self.spent.get() > self.fuel || is_too_deep) {
            std::panic::resume_unwind(Box::new(OutOfFuel));
        }
    }

    fn new_step(&self, id: &'static str, facts: Facts) -> Step {
        Step {
            round: self.round.get(),
            id,
            facts,
            rows: Vec::new(),
        }
    }

    fn table(&self, id: &'static str) -> std::cell::RefMut<'_, Step> {
        std::cell::RefMut::map(self.tables.borrow_mut(), |tables| {
            let at = tables.iter().position(|table| table.id == id);
            let at = at.unwrap_or_else(|| {
                tables.push(self.new_step(id, Facts::default()));
                tables.len() - 1
            });
            &mut tables[at]
        })
    }

    fn tell_step(&self, id: &'static str, facts: Facts) {
        self.close_tables();
        self.tell(self.new_step(id, facts));
    }

    fn tell(&self, step: Step) {
        if let Some(listener) = self.listener {
            self.steps_told.set(self.steps_told.get() + 1);
            listener(Told::Step(step));
        }
    }

    pub(crate) fn close_tables(&self) {
        for table in self.tables.take() {
            self.tell(table);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trait_belongs_to_the_step_that_is_told_after_it_first_holds() {
        let run = Run {
            watch: Watch::Traits,
            listener: Some(&drop),
            ..Run::default()
        };
        for step in 0..4 {
            run.saw("late", step >= 2);
            run.step("walk", Facts::default);
        }
        assert_eq!(run.sightings.borrow()[0].first_step, 2);
    }
}
