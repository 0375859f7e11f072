//! One process of a program, held to its limits.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use memchr::memmem::Finder;
use tempfile::TempDir;

use super::language::{Language, Launcher};
use super::meter::Meter;
use super::os;
use super::outcome::{Ending, Limits, Run};
use super::process::{Heard, Process};
use super::protocol::Complaint;
use super::scratch::{scratch_variables, write_file};
use super::syntax::{INPUT_FILE, OUTPUT_FILE};
use crate::error::{Error, Result};
use crate::text::Style;

/// How much of what a program prints beside its answer is kept.
const PRINTED_BYTES: usize = 1 << 20;
const START_UP_LIMIT: Duration = Duration::from_secs(30);

static MARK: LazyLock<String> =
    LazyLock::new(|| format!("~{:016x}~", RandomState::new().hash_one(0)));
static MARK_FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(MARK.as_bytes()));

/// The file in the working folder that a stdin program's stdin is open on.
const STDIN_FILE: &str = "banrye-stdin";

/// The judge has `/dev/stdin`, and Windows does not.
pub fn with_stdin_file(text: &str, style: Style) -> String {
    match style {
        Style::Stdin => ["./dev/stdin", "/dev/stdin"]
            .iter()
            .fold(text.to_owned(), |text, name| text.replace(name, STDIN_FILE)),
        Style::Function => text.to_owned(),
    }
}

/// How a process gets its input.
pub enum Feed<'a> {
    /// Requests, for as long as we like.
    Warm,
    /// One request.
    Once,
    /// As the judge would start it: with this on stdin. It may also get arguments, and files by name.
    Direct {
        stdin: &'a str,
        arguments: &'a [String],
        files: &'a [(&'a str, &'a str)],
    },
}

/// What is run, and under what rules.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub launcher: &'a Launcher,
    pub language: Option<&'static dyn Language>,
    pub style: Style,
    pub limits: Limits,
    /// Whether a file that it writes in place of stdout counts as its output.
    pub reads_output_file: bool,
    /// The process works in a new folder inside this one.
    pub scratch: &'a Path,
}

pub struct Session<'a> {
    // Before `folder`, so that it is dropped first.
    process: Process,
    folder: TempDir,
    launch: Launch<'a>,
    is_ready: bool,
    is_spent: bool,
    unread: Vec<u8>,
    read_to: usize,
    output: Vec<u8>,
    output_bytes: u64,
}

/// A process in its working folder.
pub(super) struct Started {
    // Before `folder`, so that it is dropped first.
    pub process: Process,
    folder: TempDir,
}

impl Started {
    pub fn new(launcher: &Launcher, scratch: &Path, feed: &Feed) -> Result<Self> {
        let folder = TempDir::with_prefix_in("run", scratch)
            .map_err(|cause| Error::writing(scratch, &cause))?;
        let mut command = launcher.command();
        command
            .current_dir(&folder)
            .envs(scratch_variables(folder.path()))
            .env("BANRYE_MARK", &*MARK);
        let mode = match feed {
            Feed::Warm => "warm",
            Feed::Once => "once",
            Feed::Direct { .. } => "direct",
        };
        command.env("BANRYE_MODE", mode).stdin(Stdio::piped());
        if let Feed::Direct {
            stdin,
            arguments,
            files,
        } = feed
        {
            for (name, text) in files.iter().chain([&(STDIN_FILE, *stdin)]) {
                write_file(&folder.path().join(name), text)?;
            }
            let path = folder.path().join(STDIN_FILE);
            command
                .args(*arguments)
                .stdin(File::open(&path).map_err(|cause| Error::reading(&path, &cause))?);
        }
        let process = Process::spawn(&mut command)?;
        Ok(Self { process, folder })
    }
}

impl<'a> Session<'a> {
    pub fn start(launch: Launch<'a>, feed: &Feed) -> Result<Self> {
        let early = matches!(feed, Feed::Warm).then(|| launch.launcher.early.take());
        let Started { process, folder } = match early.flatten() {
            Some(started) => started,
            None => Started::new(launch.launcher, launch.scratch, feed)?,
        };
        Ok(Self {
            process,
            folder,
            launch,
            is_ready: !launch.launcher.has_driver,
            is_spent: false,
            unread: Vec::new(),
            read_to: 0,
            output: Vec::new(),
            output_bytes: 0,
        })
    }

    /// It has ended, or is in no state to go on.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn supply_input_file(&self, text: &str) -> Result<()> {
        write_file(&self.folder.path().join(INPUT_FILE), text)
    }

    pub fn request(&self, inputs: &[&str]) {
        let mut request = format!("{}\n", inputs.len()).into_bytes();
        for input in inputs {
            let _ = match self.launch.style {
                Style::Function => writeln!(request, "[{input}]"),
                Style::Stdin => writeln!(request, "{}", serde_json::Value::from(*input)),
            };
        }
        self.process.send(request);
    }

    pub fn expect_many(&self, many: bool) {
        self.process.gather_output(many);
    }

    /// Waits for the driver to be ready. A run in its place means that the program does not compile.
    pub fn wait_until_ready(&mut self) -> Result<Option<Run>> {
        if self.is_ready {
            Ok(None)
        } else {
            self.wait(START_UP_LIMIT, &|| false)
        }
    }

    /// Waits for the current case to end; `None` if `should_abandon` says so first.
    pub fn next_run(
        &mut self,
        time_limit: Duration,
        should_abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        match self.wait_until_ready()? {
            None => self.wait(time_limit, should_abandon),
            run => Ok(run),
        }
    }

    fn wait(
        &mut self,
        time_limit: Duration,
        should_abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let limits = self.launch.limits;
        let (mut meter, mut was_too_deep) = (Meter::start(), false);
        let (ending, wall) = loop {
            let frame = self.take_frame();
            if self
                .output_bytes
                .max((self.unread.len() - self.read_to) as u64)
                > limits.output_bytes + 64
            {
                break (Ending::OutputLimit, None);
            }
            match frame {
                Some((b'R', ..)) => {
                    self.is_ready = true;
                    // A runtime's own start-up warnings are not the program's output.
                    self.take_output();
                    return Ok(None);
                }
                Some((b'D', ..)) => {
                    was_too_deep = true;
                    continue;
                }
                Some((kind, wall, payload)) => {
                    break (
                        self.framed_ending(kind, payload)?,
                        Some(wall).filter(|wall| !wall.is_zero()),
                    );
                }
                None => {}
            }
            match self.process.listen(meter.until_next_look())? {
                Heard::Output(chunk) => {
                    self.unread.drain(..std::mem::take(&mut self.read_to));
                    self.unread.extend(chunk);
                }
                Heard::Exit(status) => break (self.exit_ending(status)?, None),
                Heard::Nothing => {}
            }
            if meter.until_next_look().is_zero() {
                let usage = self.process.usage();
                meter.record(usage);
                if should_abandon() {
                    self.is_spent = true;
                    return Ok(None);
                } else if usage.resident_bytes
                    > limits
                        .memory_bytes
                        .saturating_add(self.launch.launcher.runtime_bytes)
                {
                    break (Ending::MemoryLimit, None);
                } else if meter.at_least() > time_limit {
                    if !self.is_ready {
                        return Err(self.did_not_start());
                    }
                    break (Ending::TimeLimit, None);
                }
            }
        };
        self.is_spent |= matches!(
            ending,
            Ending::TimeLimit
                | Ending::MemoryLimit
                | Ending::OutputLimit
                | Ending::DidNotCompile(_)
        );
        let time = meter.finish(wall);
        let ending = if matches!(ending, Ending::Answered(_)) && time > time_limit {
            Ending::TimeLimit
        } else {
            ending
        };
        if self.is_spent {
            self.keep_output(self.unread.len());
        }
        self.output.truncate(PRINTED_BYTES);
        Ok(Some(Run {
            ending,
            time,
            printed: self.take_output(),
            was_too_deep,
        }))
    }

    /// Ends the process, and returns the start of what it wrote to stderr.
    pub fn stderr(mut self) -> String {
        let mut stderr = self.process.stderr();
        stderr.truncate(stderr.floor_char_boundary(PRINTED_BYTES));
        stderr
    }

    fn take_frame(&mut self) -> Option<(u8, Duration, String)> {
        let Some(offset) = MARK_FINDER.find(&self.unread[self.read_to..]) else {
            // The end may be the first half of a mark.
            self.keep_output(
                self.unread
                    .len()
                    .saturating_sub(MARK.len())
                    .max(self.read_to),
            );
            return None;
        };
        self.keep_output(self.read_to + offset);
        let frame = &self.unread[self.read_to + MARK.len()..];
        let length = memchr::memchr(b'\n', frame)?;
        self.read_to += MARK.len() + length + 1;
        let frame = String::from_utf8_lossy(&frame[..length]);
        let mut fields = frame.trim().splitn(3, ' ');
        let kind = fields.next()?.bytes().next()?;
        let wall = Duration::from_micros(fields.next()?.parse().ok()?);
        Some((kind, wall, fields.next().unwrap_or("").to_owned()))
    }

    fn keep_output(&mut self, until: usize) {
        let output = &self.unread[std::mem::replace(&mut self.read_to, until)..until];
        self.output_bytes += output.len() as u64;
        if self.launch.style == Style::Stdin || self.output.len() < PRINTED_BYTES {
            self.output.extend(output);
        }
    }

    fn take_output(&mut self) -> String {
        self.output_bytes = 0;
        String::from_utf8(std::mem::take(&mut self.output))
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }

    fn framed_ending(&mut self, kind: u8, payload: String) -> Result<Ending> {
        let complaint = match kind {
            b'A' => return Ok(Ending::Answered(payload)),
            b'X' => return Ok(self.ending_with_code(payload.parse().unwrap_or(1))),
            _ => Complaint::parse(&payload),
        };
        let lacking = (self.launch.language)
            .and_then(|it| it.lacking_module(&complaint.module, &self.launch.launcher.program));
        match lacking {
            Some(error) => Err(error),
            None if complaint.code == "memory" => Ok(Ending::MemoryLimit),
            None if kind == b'C' => Ok(Ending::DidNotCompile(complaint.fault())),
            None => Ok(Ending::Crashed(complaint.fault())),
        }
    }

    fn ending_with_code(&mut self, code: i32) -> Ending {
        if code != 0 || self.launch.style == Style::Function {
            return Ending::Exited(code);
        }
        // Beside an answer on stdout, the file is only a log.
        if self.launch.reads_output_file && self.output.trim_ascii().is_empty() {
            self.output
                .extend(fs::read(self.folder.path().join(OUTPUT_FILE)).unwrap_or_default());
        }
        Ending::Answered(self.take_output())
    }

    fn exit_ending(&mut self, status: ExitStatus) -> Result<Ending> {
        self.is_spent = true;
        self.keep_output(self.unread.len());
        if !self.is_ready {
            return Err(self.did_not_start());
        }
        let told = self
            .launch
            .language
            .filter(|_| !status.success())
            .and_then(|it| {
                it.read_last_words(&self.process.stderr(), &self.launch.launcher.program)
            });
        Ok(told
            .or_else(|| os::describe_death(status).map(|message| Ending::Crashed(message.into())))
            .unwrap_or_else(|| self.ending_with_code(status.code().unwrap_or(1))))
    }

    fn did_not_start(&mut self) -> Error {
        let said = self.take_output() + &self.process.stderr();
        Error::from(msg!(
            "driver-did-not-start",
            program = self.launch.launcher.program.as_path()
        ))
        .quoting(msg!("it-said"), said)
    }
}
