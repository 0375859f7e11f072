//! One valid input of a problem, and all that its solver can say about it.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use serde_json::Value as Json;

use super::Problem;
use super::guard::guarded;
use crate::cases::{Case, Feature, Kept, Values};
use crate::explain::steps::{Step, Told};
use crate::kit::{Run, Sighting, Solved, Stop, Typed, Watch};
use crate::messages::Message;

/// A few seconds of ticks.
const SOLVER_FUEL: u64 = 1_000_000_000;
/// A model gets this many times the right run's ticks, and this many more.
const MODEL_FUEL: (u64, u64) = (20, 200_000);

#[derive(Clone)]
pub struct Input(Arc<Answered>);

struct Answered {
    problem: &'static Problem,
    values: Values,
    typed: Typed,
    answer: String,
    ticks: u64,
    sightings: OnceLock<Vec<Sighting>>,
}

pub enum Refusal {
    Stopped(Stop),
    /// The solver is at fault, and not the input.
    Broken(Message),
}

fn limited_run<'a>() -> Run<'a> {
    let mut run = Run::default();
    run.fuel = SOLVER_FUEL;
    run
}

impl Input {
    pub(super) fn given(problem: &'static Problem, values: Values) -> Result<Self, Refusal> {
        Self::solved(problem, values, limited_run())
    }

    pub(super) fn generated(
        problem: &'static Problem,
        values: Values,
        watch: Watch,
    ) -> Result<Self, Refusal> {
        let mut run = limited_run();
        (run.is_generated, run.watch) = (true, watch);
        Self::solved(problem, values, run)
    }

    fn solved(problem: &'static Problem, values: Values, run: Run) -> Result<Self, Refusal> {
        let (description, solver) = (problem.description(), problem.solver);
        let outcome = guarded(|| {
            let typed = solver.load(&description.arguments(&values));
            solver.solve(&typed, &run).map(|answer| (typed, answer))
        });
        let broken = |how: String| {
            let input = description.case(&values).arguments;
            let input = &input[..input.floor_char_boundary(300)];
            let how = format!("{how}; {input}");
            Refusal::Broken(msg!("solver-broken", id = problem.id, how = how))
        };
        let (typed, answer) = outcome.map_err(broken)?.map_err(Refusal::Stopped)?;
        Ok(Self(Arc::new(Answered {
            problem,
            values,
            typed,
            answer,
            ticks: run.spent.get(),
            sightings: match run.watch {
                Watch::Nothing => OnceLock::new(),
                _ => run.sightings.into_inner().into(),
            },
        })))
    }

    pub fn kept_by(case: &Case) -> Option<Self> {
        Some(Self(case.kept.0.clone()?.downcast().ok()?))
    }

    pub fn values(&self) -> &Values {
        &self.0.values
    }

    pub(super) fn typed(&self) -> &Typed {
        &self.0.typed
    }

    pub fn ticks(&self) -> u64 {
        self.0.ticks
    }

    /// Whether the model of one mistake gives anything but a right answer.
    pub fn exposes(&self, mistake: usize) -> bool {
        self.mistaken(&[mistake])
            .is_none_or(|answer| answer != self.0.answer && !self.accepts(&parse_json(&answer)))
    }

    /// The answer of a run that is watched, and the hooks that it met.
    pub(crate) fn watched(&self, watch: Watch) -> (Result<Solved<String>, String>, Vec<Sighting>) {
        let mut run = limited_run();
        run.watch = watch;
        (self.rerun(&run), run.sightings.into_inner())
    }

    /// Solves it again and tells each step as it comes, or says how the solver broke down.
    pub fn replay(&self, listen: &mut dyn FnMut(Told)) -> Result<(), String> {
        self.replay_mistaken(&[], listen)
    }

    /// The same for the model of these mistakes.
    pub fn replay_mistaken(
        &self,
        mistakes: &[&str],
        listen: &mut dyn FnMut(Told),
    ) -> Result<(), String> {
        self.telling(mistakes, listen, |run| {
            drop(self.0.problem.solver.solve(&self.0.typed, run));
        })
    }

    /// The problem's own account of what is wrong with an answer, if it has one.
    pub fn objections(&self, answer: &Json) -> Result<Vec<Step>, String> {
        let mut steps = Vec::new();
        let mut keep = |told| {
            if let Told::Step(step) = told {
                steps.push(step);
            }
        };
        self.telling(&[], &mut keep, |run| {
            self.0.problem.solver.critique(&self.0.typed, answer, run);
        })?;
        Ok(steps)
    }

    fn telling(
        &self,
        mistakes: &[&str],
        listen: &mut dyn FnMut(Told),
        work: impl FnOnce(&Run),
    ) -> Result<(), String> {
        let listen = RefCell::new(listen);
        let listener = |told| listen.borrow_mut()(told);
        let mut run = limited_run();
        run.mistakes = mistakes;
        run.listener = Some(&listener);
        guarded(|| {
            work(&run);
            run.close_tables();
        })
    }

    fn rerun(&self, run: &Run) -> Result<Solved<String>, String> {
        guarded(|| self.0.problem.solver.solve(&self.0.typed, run))
    }

    fn sightings(&self) -> &[Sighting] {
        (self.0.sightings).get_or_init(|| self.watched(Watch::Traits).1)
    }

    /// As compact JSON.
    pub fn answer(&self) -> String {
        self.0.answer.clone()
    }

    pub fn problem(&self) -> &'static Problem {
        self.0.problem
    }

    pub fn case(&self) -> Case {
        let problem = self.0.problem;
        let mut case = problem.description().case(&self.0.values);
        case.size = problem.solver.size(&self.0.typed).unwrap_or(case.size);
        case.kept = Kept(Some(self.0.clone()));
        case
    }

    pub fn write_answer(&self, method: usize, out: &mut Vec<u8>) {
        let other = (method > 0).then(|| self.0.problem.solver.solve_by(method, &self.0.typed));
        out.extend(other.flatten().as_ref().unwrap_or(&self.0.answer).bytes());
    }

    /// A list shares a line, unless it holds lists or the sheet says `answer one per line`.
    pub fn printed(&self) -> String {
        match parse_json(&self.0.answer) {
            Json::Array(items)
                if self.0.problem.sheet().has_line_per_item || items.iter().any(Json::is_array) =>
            {
                items.iter().map(words).collect::<Vec<_>>().join("\n")
            }
            answer => words(&answer),
        }
    }

    pub fn accepts(&self, answer: &Json) -> bool {
        let (solver, ours) = (self.0.problem.solver, || parse_json(&self.0.answer));
        // An answer so far out of shape that judging it panics is not a right one.
        solver.has_several_answers()
            && guarded(|| solver.accepts(&self.0.typed, &ours(), answer)).unwrap_or(false)
    }

    pub fn has_trait(&self, index: usize) -> bool {
        let id = self.0.problem.parsed().traits[index];
        self.sightings().iter().any(|sighting| sighting.id == id)
    }

    /// The step in which either trait first shows, by its place in the replay.
    pub fn first_step_with(&self, traits: [usize; 2]) -> Option<usize> {
        let ids = traits.map(|index| self.0.problem.parsed().traits[index]);
        let mut run = limited_run();
        run.watch = Watch::Traits;
        run.listener = Some(&drop);
        self.rerun(&run).ok()?.ok()?;
        let sightings = run.sightings.into_inner();
        let seen = sightings.iter().filter(|it| ids.contains(&it.id));
        seen.map(|it| it.first_step).min()
    }

    pub fn features(&self) -> Vec<Feature> {
        // Once, twice and often are three things, since some mistakes need a second time to show.
        let feature = |sighting: &Sighting| Feature::seen((sighting.id, sighting.times.min(3)));
        self.sightings().iter().map(feature).collect()
    }

    /// What the solver answers with these mistakes, by their places in the problem's list.
    pub fn mistaken(&self, mistakes: &[usize]) -> Option<String> {
        let names = &self.0.problem.parsed().mistakes;
        let made: Vec<&str> = mistakes.iter().map(|&index| names[index].id).collect();
        let mut run = Run::default();
        (run.mistakes, run.fuel) = (&made, self.0.ticks * MODEL_FUEL.0 + MODEL_FUEL.1);
        self.rerun(&run).ok()?.ok()
    }

    pub fn rounds(&self) -> Option<usize> {
        let parsed = self.0.problem.parsed();
        Some((parsed.description).count_rounds(parsed.rounds.as_ref()?, &self.0.values))
    }

    pub fn cut_short(&self, rounds: usize) -> Option<Case> {
        let parsed = self.0.problem.parsed();
        let cut =
            (parsed.description).cut_short(parsed.rounds.as_ref()?, &self.0.values, rounds)?;
        let input = Self::generated(self.0.problem, cut, Watch::Nothing).ok()?;
        Some(input.case())
    }
}

fn parse_json(answer: &str) -> Json {
    serde_json::from_str(answer).expect("answers are JSON")
}

fn words(value: &Json) -> String {
    match value {
        Json::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
        Json::String(text) => text.clone(),
        _ => value.to_string(),
    }
}
