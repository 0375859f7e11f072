//! A program, built, and the way that it is run.

use std::sync::Arc;
use std::time::Duration;

use super::built::Built;
use super::code::Code;
use super::judges;
use super::language::{Job, Language, Launcher};
use super::outcome::{Ending, Fault, Limits, Run};
use super::session::{Feed, Launch, Session};
use super::syntax::{INPUT_FILE, Redirects, Site, Source};
use super::toolchain::Toolchains;
use crate::error::Result;
use crate::messages::Message;
use crate::text::Style;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The learner's logic, freed of test calls and given the files that it opens.
    Plain,
    /// The same with bounds checks and sanitizers.
    Checked,
    /// Just as the judge would get it.
    AsWritten,
}

#[derive(Clone)]
pub struct Program {
    pub code: Code,
    pub style: Style,
    pub limits: Limits,
    pub redirects: Redirects,
    built: Arc<Built>,
    notes: Vec<Message>,
    judge_has_input_file: bool,
    is_warmth_distrusted: bool,
    keeps_test_calls: bool,
}

impl Program {
    /// A program that does not compile is built all the same; each of its runs says so.
    /// `wants_checked` asks for [`Variant::Checked`] too, where the language has it.
    pub fn build(
        code: Code,
        style: Style,
        limits: Limits,
        wants_checked: bool,
        tools: &Toolchains,
    ) -> Result<Self> {
        let (text, redirects) = match (style, code.source()) {
            (Style::Stdin, Some(source)) => source.redirected(),
            _ => (code.text.clone(), Redirects::default()),
        };
        let built = Built::of(&code, &text, style, limits, wants_checked, tools)?;
        Ok(Self::new(code, style, limits, redirects, built))
    }

    /// A generator or a checker: a stdin program that opens whatever files it likes.
    pub fn tool(code: Code, limits: Limits, tools: &Toolchains) -> Result<Self> {
        let built = Built::of(&code, &code.text, Style::Stdin, limits, false, tools)?;
        Ok(Self::new(
            code,
            Style::Stdin,
            limits,
            Redirects::default(),
            built,
        ))
    }

    /// A Python generator, for a [`Recorder`](super::Recorder) to run.
    pub fn recording_generator(code: Code, limits: Limits, tools: &Toolchains) -> Result<Self> {
        let built = Built::recording(&code, tools)?;
        Ok(Self::new(
            code,
            Style::Function,
            limits,
            Redirects::default(),
            built,
        ))
    }

    fn new(code: Code, style: Style, limits: Limits, redirects: Redirects, built: Built) -> Self {
        // An output file is whole only once the process has gone.
        let needs_fresh_process =
            redirects.output.is_some() || code.source().is_some_and(Source::needs_fresh_process);
        Self {
            code,
            style,
            limits,
            redirects,
            built: Arc::new(built),
            notes: Vec::new(),
            judge_has_input_file: false,
            is_warmth_distrusted: needs_fresh_process,
            keeps_test_calls: false,
        }
    }

    /// With a note that its style was a guess.
    pub fn noting_its_style(mut self) -> Self {
        self.notes.push(match self.style {
            Style::Function => msg!("style-assumed-function"),
            Style::Stdin => msg!("style-assumed-stdin"),
        });
        self
    }

    /// For a problem of Codetree's, which has an input file of its own and takes no `package`.
    pub fn on_codetree(mut self) -> Self {
        let name = self.redirects.input.as_deref().unwrap_or_default();
        if name.trim_start_matches("./") == judges::CODETREE_INPUT_FILE {
            self.judge_has_input_file = true;
            self.notes.push(msg!(
                "judge-has-input-file",
                name = judges::CODETREE_INPUT_FILE
            ));
        }
        // Each of ten such public submissions crashed there, and was accepted once the line was gone.
        if self.code.source().is_some_and(Source::has_package) {
            self.notes.push(msg!("judge-takes-no-package"));
        }
        self
    }

    /// A file that it reads and the judge does not have.
    pub fn missing_input_file(&self) -> Option<&str> {
        self.redirects
            .input
            .as_deref()
            .filter(|_| !self.judge_has_input_file)
    }

    pub(super) fn launch(&self, variant: Variant) -> std::result::Result<Launch<'_>, &Fault> {
        let build = self.built.build.as_ref()?;
        let special = match variant {
            Variant::Checked => &build.checked.wait().launcher,
            Variant::Plain if !self.keeps_test_calls => &None,
            Variant::Plain | Variant::AsWritten => &build.with_test_calls,
        };
        Ok(Launch {
            launcher: special.as_ref().unwrap_or(&build.plain),
            language: self.code.language,
            style: self.style,
            limits: self.limits,
            reads_output_file: self.redirects.output.is_some() && variant != Variant::AsWritten,
            scratch: self.built.folder.path(),
        })
    }

    pub(super) fn gets_input_file(&self, variant: Variant) -> bool {
        self.redirects.input.is_some()
            && (variant != Variant::AsWritten || self.judge_has_input_file)
    }

    pub(super) fn stays_warm(&self, launch: &Launch) -> bool {
        launch.launcher.can_stay_warm && !self.is_warmth_distrusted
    }

    /// Names the cause of a compile error that is invisible in the learner's editor.
    pub(super) fn explained(&self, mut run: Run) -> Run {
        if let (Ending::DidNotCompile(fault), Some(source)) = (&mut run.ending, self.code.source())
        {
            source.blame_pasted_space(fault, self.style);
        }
        run
    }

    pub fn has_checked_variant(&self) -> bool {
        self.built
            .build
            .as_ref()
            .is_ok_and(|build| build.checked.wait().launcher.is_some())
    }

    pub fn runs_warm(&self) -> bool {
        self.launch(Variant::Plain)
            .is_ok_and(|launch| self.stays_warm(&launch))
    }

    /// The same build, run with a process a case.
    pub fn in_fresh_processes(&self) -> Self {
        Self {
            is_warmth_distrusted: true,
            ..self.clone()
        }
    }

    /// The same build, run with the lines beside `solution` too.
    pub fn with_test_calls(&self) -> Self {
        Self {
            keeps_test_calls: true,
            ..self.clone()
        }
    }

    /// A copy with probes, for a [`Tracer`](super::tracer::Tracer) to run. It costs a compilation.
    pub fn traced(&self) -> Result<Option<Self>> {
        self.copy(|language, job| language.build_traced(job))
    }

    /// A copy with counters, and what they count.
    pub(super) fn with_counters(&self) -> Result<Option<(Self, Vec<Site>)>> {
        let mut sites = Vec::new();
        let copy = self.copy(|language, job| {
            let whole = job
                .trimmed
                .filter(|_| !self.keeps_test_calls)
                .unwrap_or(job.text);
            let text;
            (text, sites) = Source::with_counters(language.grammar(), whole);
            language.build_counted(&job.with_text(&text))
        })?;
        Ok(copy.map(|copy| (copy, sites)))
    }

    fn copy(
        &self,
        build: impl FnOnce(&dyn Language, &Job) -> Result<Option<Launcher>>,
    ) -> Result<Option<Self>> {
        let built = self
            .built
            .copy(&self.code, self.style, self.limits, build)?;
        Ok(built.map(|built| Self {
            built: Arc::new(built),
            ..self.clone()
        }))
    }

    /// The folder that it was built in.
    pub(super) fn folder(&self) -> &std::path::Path {
        self.built.folder.path()
    }

    /// The test calls that [`Variant::Plain`] leaves out.
    pub fn skipped_lines(&self) -> &[usize] {
        match self.keeps_test_calls {
            true => &[],
            false => &self.built.test_call_lines,
        }
    }

    /// What we did or assumed to make it run, and how that differs from the judge.
    pub fn notes(&self) -> impl Iterator<Item = &Message> {
        let of_build = self.built.build.iter();
        let of_build = of_build.flat_map(|it| it.notes.iter().chain(&it.checked.wait().notes));
        of_build.chain(&self.notes)
    }

    /// One case in a new process.
    pub fn run_fresh(&self, variant: Variant, input: &str) -> Result<Run> {
        let run = self.run_abandonable(variant, input, self.limits.time, &|| false)?;
        Ok(run.expect("a run that is never abandoned ends"))
    }

    /// A stdin program as a tool: with arguments, and with files in its working folder.
    pub fn run_with(&self, arguments: &[String], files: &[(&str, &str)]) -> Result<Run> {
        let run = self.run_fed(
            Variant::Plain,
            &Feed::Direct {
                stdin: "",
                arguments,
                files,
            },
            "",
            self.limits.time,
            &|| false,
        )?;
        Ok(run.expect("a run that is never abandoned ends"))
    }

    pub fn run_abandonable(
        &self,
        variant: Variant,
        input: &str,
        time_limit: Duration,
        should_abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let input_file = [(INPUT_FILE, input)];
        let files = if self.gets_input_file(variant) {
            &input_file[..]
        } else {
            &[]
        };
        let feed = match self.style {
            Style::Function => Feed::Once,
            Style::Stdin => Feed::Direct {
                stdin: input,
                arguments: &[],
                files,
            },
        };
        self.run_fed(variant, &feed, input, time_limit, should_abandon)
    }

    fn run_fed(
        &self,
        variant: Variant,
        feed: &Feed,
        input: &str,
        time_limit: Duration,
        should_abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let mut session = match self.launch(variant) {
            Ok(launch) => Session::start(launch, feed)?,
            Err(fault) => {
                return Ok(Some(self.explained(Run {
                    ending: Ending::DidNotCompile(fault.clone()),
                    time: Duration::ZERO,
                    printed: String::new(),
                    was_too_deep: false,
                })));
            }
        };
        if matches!(feed, Feed::Once) {
            session.request(&[input]);
        }
        let mut run = session.next_run(time_limit, should_abandon)?;
        // After a crash, stderr is the runtime's account of it, which the fault already tells.
        if let Some(run) = run.as_mut().filter(|run| {
            !matches!(
                run.ending,
                Ending::Crashed(_) | Ending::UndefinedBehaviour(_) | Ending::MemoryLimit
            )
        }) {
            run.printed += &session.stderr();
        }
        Ok(run.map(|run| self.explained(run)))
    }
}
