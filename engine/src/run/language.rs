//! What banrye needs to know of a language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::checked::CheckedBuild;
use super::early::EarlyWorkers;
use super::outcome::{Ending, Fault, Limits};
use super::syntax::{Grammar, Source};
use super::toolchain::{Tool, ToolSearch, Toolchains};
use crate::error::{Error, Result};
use crate::messages::Message;
use crate::text::Style;

pub trait Language: Sync {
    fn name(&self) -> &'static str;
    fn extensions(&self) -> &'static [&'static str];
    fn grammar(&self) -> Grammar;
    fn tool_search(&self) -> ToolSearch;
    /// The inner error is the learner's: the code does not compile.
    fn build(&self, job: &Job) -> Result<std::result::Result<Build, Fault>>;

    /// A copy with probes, which writes what [`trace`](super::trace) describes. `None` where the
    /// language has no probes, or the copy does not compile.
    fn build_traced(&self, _job: &Job) -> Result<Option<Launcher>> {
        Ok(None)
    }

    /// For a text with counters in it, which [`profile`](super::profile) reads. `None` where it does
    /// not compile.
    fn build_counted(&self, job: &Job) -> Result<Option<Launcher>>;

    fn find_tool(&self, tools: &Toolchains) -> Result<Tool> {
        tools.find(self.name(), &self.tool_search())
    }

    /// What the stderr of a process that died says about its death.
    fn read_last_words(&self, _stderr: &str, _program: &Path) -> Option<Ending> {
        None
    }

    /// Why there is no verdict, if the judge may have a module that `program` could not load.
    fn lacking_module(&self, _module: &str, _program: &Path) -> Option<Error> {
        None
    }

    /// Judges give such code less time.
    fn is_native(&self) -> bool {
        false
    }

    fn can_record_draws(&self) -> bool {
        false
    }
}

pub struct Job<'a> {
    /// What is to be built: the learner's text, with its files redirected.
    pub text: &'a str,
    /// The text without its test calls, if it has any.
    pub trimmed: Option<&'a str>,
    /// As the learner wrote it.
    pub source: &'a Source,
    pub style: Style,
    pub limits: Limits,
    pub wants_checked: bool,
    pub tool: &'a Tool,
    /// Programs run in folders directly inside it, so `../name` reaches what is built here.
    pub folder: &'a Path,
}

impl Job<'_> {
    /// The text to build with probes in it, for a language that [`Source::with_probes`] knows.
    pub fn probed_text(&self) -> Option<String> {
        Source::with_probes(self.source.grammar, self.trimmed.unwrap_or(self.text))
    }

    /// The same job for another text, which has no test calls.
    pub fn with_text<'b>(&'b self, text: &'b str) -> Job<'b> {
        Job {
            text,
            trimmed: None,
            ..*self
        }
    }

    pub fn style_word(&self) -> &'static str {
        match self.style {
            Style::Function => "function",
            Style::Stdin => "stdin",
        }
    }
}

pub struct Build {
    pub plain: Launcher,
    pub checked: CheckedBuild,
    /// Where `plain` leaves out the test calls beside `solution`.
    pub with_test_calls: Option<Launcher>,
    pub notes: Vec<Message>,
}

impl Build {
    pub fn of(plain: Launcher) -> Self {
        Self {
            plain,
            checked: CheckedBuild::default(),
            with_test_calls: None,
            notes: Vec::new(),
        }
    }

    /// For a driver that runs [`Job::trimmed`] when it is told to.
    pub fn of_script(whole: Launcher, job: &Job) -> Self {
        if job.trimmed.is_none() {
            return Self::of(whole);
        }
        Self {
            with_test_calls: Some(whole.clone()),
            ..Self::of(whole.with("BANRYE_TRIMMED", "1"))
        }
    }
}

#[derive(Clone)]
pub struct Launcher {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// A driver says when it is ready, so start-up is not timed.
    pub has_driver: bool,
    pub can_stay_warm: bool,
    /// Memory that the runtime takes beside the program's own.
    pub runtime_bytes: u64,
    pub early: EarlyWorkers,
}

impl Launcher {
    pub fn new(program: &Path, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            program: program.to_owned(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            variables: Vec::new(),
            has_driver: true,
            can_stay_warm: true,
            runtime_bytes: 16 << 20,
            early: EarlyWorkers::default(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(self.variables.iter().cloned());
        command
    }
}
