//! What a check finds, and what it says while it works.

use std::time::Duration;

use crate::cases::Case;
use crate::explain::pictures::Explanation;
use crate::locate::{Located, Location};
use crate::messages::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    UndefinedBehaviour,
    Unstable,
    NeedsCleanup,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::Unstable => "unstable",
            Self::NeedsCleanup => "needs-cleanup",
        }
    }
}

#[derive(Debug, Default)]
pub struct Report {
    pub finding: Option<Finding>,
    /// Which inputs fail, where the contrast is clear.
    pub contrast: Option<Contrast>,
    pub diagnosis: Option<Diagnosis>,
    pub slowness: Option<Slowness>,
    /// Where its own variables first go wrong.
    pub located: Option<Located>,
    pub locating_time: Duration,
    /// The text of the program, for its lines to be quoted.
    pub code: String,
    pub coverage: Coverage,
    pub seed: u64,
    /// What was done to the program to check its logic.
    pub notes: Vec<Message>,
    /// Reasons to doubt the inputs or the reference.
    pub remarks: Vec<Remark>,
    /// Ctrl-C came first, so no finding does not mean a pass.
    pub is_interrupted: bool,
    /// An input that had failed by then, in a warm worker only.
    pub unconfirmed: Option<String>,
}

impl Report {
    pub fn interrupted(seed: u64) -> Self {
        Self {
            is_interrupted: true,
            seed,
            ..Self::default()
        }
    }

    pub fn location(&self) -> Option<&Location> {
        match &self.located {
            Some(Located::At(location)) => Some(location),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.finding
            .as_ref()
            .map_or(Verdict::Passed, |finding| finding.verdict)
    }
}

#[derive(Debug)]
pub struct Remark {
    pub message: Message,
    pub quotes: Vec<(Message, String)>,
}

#[derive(Debug, Default, Clone)]
pub struct Coverage {
    pub cases: u64,
    pub is_exhaustive: bool,
    /// Time ran out before the least number of cases that a pass needs.
    pub is_cut_short: bool,
    /// The valid inputs and the time that all would take, where they can be listed.
    pub all: Option<(u64, Duration)>,
    /// The slowest case's time and input.
    pub slowest: Option<(Duration, String)>,
    /// The size of the largest input, in words.
    pub largest: Option<Message>,
    /// How many also ran with bounds checks and sanitizers.
    pub checked_cases: u64,
    /// How many more were started with them, and did not finish.
    pub unchecked_cases: u64,
    /// The commonest answers and their shares, if they are lopsided.
    pub usual_answers: Vec<(String, f64)>,
    /// The inputs that did not run because a reference failed on them.
    pub skipped: u64,
    /// Those that did not because two references differ.
    pub disputed: u64,
}

#[derive(Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// `None` where no input is to blame: it does not compile.
    pub case: Option<Case>,
    /// The case as the user would paste it.
    pub input: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// What happened, in a sentence or two each.
    pub details: Vec<Message>,
    /// Numbers and text of the lines at fault, innermost first.
    pub lines: Vec<(usize, String)>,
    pub printed: String,
    /// Every smaller input ran and passed.
    pub is_minimal: bool,
    /// It is still long, and shrinking it ran out of time.
    pub may_shrink_further: bool,
    pub critique: Option<Explanation>,
    pub aside: Option<Aside>,
    /// A simulation has crashed, so its line waits for the first wrong step to be looked for.
    pub may_have_earlier_cause: bool,
}

/// What is known beside the verdict.
#[derive(Debug)]
pub enum Aside {
    /// It is right up to this round, with which the game is over, and then crashes or hangs.
    AfterTheEnd(usize, Message),
    /// It hangs in a game that is played until it is over.
    Endless(Message),
    /// The line that it stopped on may be faultless.
    EarlierCause(Message),
    /// Undefined behaviour on this input, which was never seen with a right answer.
    Harmful(Message),
    /// Undefined behaviour that also comes with right answers.
    Harmless(Message),
}

impl Aside {
    pub fn message(&self) -> &Message {
        let (Self::AfterTheEnd(_, message)
        | Self::Endless(message)
        | Self::EarlierCause(message)
        | Self::Harmful(message)
        | Self::Harmless(message)) = self;
        message
    }
}

/// What was seen of a program that passed a limit.
#[derive(Debug)]
pub struct Slowness {
    /// Numbers and text: the line that it is stuck on or spends its time on, then the loop around it.
    pub lines: Vec<(usize, String)>,
    pub said: Vec<Message>,
    /// One loop never ended.
    pub is_stuck: bool,
}

#[derive(Debug)]
pub struct Diagnosis {
    pub id: String,
    /// One for each mistake.
    pub mistakes: Vec<Message>,
    /// On how many inputs the model gave the program's very answer.
    pub probes: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Building,
    Searching,
    /// Going through this many inputs, which are all there are.
    Enumerating(u64),
    Shrinking,
    Confirming,
    /// In place of those two for a time-out, where each run is a long wait.
    RetryingTimeOut,
    Diagnosing,
    /// After the report: making what lets the next build be quicker.
    Preparing,
}

pub enum Event<'a> {
    Stage(Stage),
    /// This many more cases have run.
    Ran(u64),
    /// The smallest input that has failed so far, in a warm worker.
    Failing(&'a Case),
    /// Confirmed; only the diagnosis is still to come.
    Found(&'a Finding),
}

pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

#[derive(Debug, Clone)]
pub struct Contrast {
    pub said: Message,
    /// Where the counterexample first is of that kind, by the step's place in its replay.
    pub first_step: Option<usize>,
}
