//! The compiler at hand: what it knows, and how it is run.

use std::path::Path;
use std::process::Command;
use std::{env, fs, iter};

use super::diagnostics::is_in_source;
use super::precompiled::Precompiled;
use crate::error::{Error, Result};
use crate::run::cache::{self, Key};
use crate::run::language::Job;
use crate::run::os;
use crate::run::process::run_tool;
use crate::run::scratch::{command_in, write_file};
use crate::run::toolchain::Tool;

/// Each standard by the name it had as a draft, which old and new compilers both take.
pub const STANDARDS: [(u32, &str); 3] = [
    (20, "-std=gnu++2a"),
    (17, "-std=gnu++1z"),
    (14, "-std=gnu++1y"),
];

/// The inner error is what the compiler said.
pub type Compiled<T> = Result<std::result::Result<T, String>>;

pub struct Compiler<'a> {
    pub job: &'a Job<'a>,
    /// The newest of [`STANDARDS`] that it takes, if only as a draft.
    pub newest_draft: u32,
    /// What it and its library `#define` under that standard.
    macros: String,
}

impl<'a> Compiler<'a> {
    pub fn probe(job: &'a Job) -> Result<Self> {
        write_file(&job.folder.join("probe.cpp"), "#include <cstddef>\n")?;
        let mut complaint = String::new();
        for (year, flag) in STANDARDS {
            match produce(job, "macros", &[flag, "-dM", "-E", "probe.cpp"], &[])? {
                Ok(()) => {
                    let path = job.folder.join("macros");
                    let macros = fs::read(&path).map_err(|cause| Error::reading(&path, &cause))?;
                    return Ok(Self {
                        job,
                        newest_draft: year,
                        macros: String::from_utf8_lossy(&macros).into_owned(),
                    });
                }
                Err(said) => complaint = said,
            }
        }
        Err(failure(&job.tool.path, complaint))
    }

    /// `work` with a copy of it and of its job, for another thread.
    pub fn aside<T>(
        &self,
        work: impl FnOnce(&Compiler) -> T + Send + 'static,
    ) -> impl FnOnce() -> T + Send + 'static {
        let Job {
            style,
            limits,
            wants_checked,
            ..
        } = *self.job;
        let (text, source) = (self.job.text.to_owned(), self.job.source.clone());
        let (tool, folder) = (self.job.tool.clone(), self.job.folder.to_owned());
        let (newest_draft, macros) = (self.newest_draft, self.macros.clone());
        move || {
            let job = &Job {
                text: &text,
                trimmed: None,
                source: &source,
                style,
                limits,
                wants_checked,
                tool: &tool,
                folder: &folder,
            };
            work(&Compiler {
                job,
                newest_draft,
                macros,
            })
        }
    }

    fn number(&self, name: &str) -> Option<u32> {
        let start = format!("#define {name} ");
        let value = (self.macros.lines()).find_map(|line| line.strip_prefix(&start))?;
        value.trim_end_matches('L').parse().ok()
    }

    /// The newest standard that it knows in full.
    pub fn newest_standard(&self) -> u32 {
        match self.number("__cplusplus") {
            Some(202002..) => 20,
            Some(201703..) => 17,
            _ => 14,
        }
    }

    pub fn has_short_long(&self) -> bool {
        self.number("__SIZEOF_LONG__") == Some(4)
    }

    /// Known not to, which spares a build that would fail only when it links.
    pub fn lacks_sanitizers(&self) -> bool {
        self.number("__MINGW32__").is_some() && self.is_gcc()
    }

    pub fn is_gcc(&self) -> bool {
        self.number("__clang__").is_none()
    }

    /// The flags that make its containers check an index; none if nothing does.
    pub fn container_checks(&self) -> &'static [&'static str] {
        let libcpp = self.number("_LIBCPP_VERSION");
        match (libcpp, self.number("_GLIBCXX_RELEASE")) {
            (Some(180000..), _) => &["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
            (Some(15000..), _) => &["-D_LIBCPP_ENABLE_ASSERTIONS=1"],
            (Some(_), _) => &[],
            (None, Some(12..)) => &["-D_GLIBCXX_ASSERTIONS"],
            // These print the failed check into stdout's buffer, which the abort then loses.
            (None, Some(8..)) => &[
                "-D_GLIBCXX_ASSERTIONS",
                "-include",
                "stdio.h",
                "-D__builtin_printf(...)=fprintf(stderr,__VA_ARGS__)",
            ],
            (None, _) if self.number("__GLIBCXX__").is_some() => &["-D_GLIBCXX_DEBUG"],
            (None, _) => &[],
        }
    }
}

pub fn command(tool: &Tool, scratch: &Path) -> Command {
    let path = &tool.path;
    let folder = os::plain_name(path.parent().unwrap_or(path));
    let mut command = command_in(scratch, &folder.join(path.file_name().unwrap_or_default()));
    if cfg!(windows) {
        // Its parts need the DLLs beside it, and that folder need not be on PATH.
        let others = env::var_os("PATH").unwrap_or_default();
        let folders = iter::once(folder).chain(env::split_paths(&others));
        command.env("PATH", env::join_paths(folders).unwrap_or(others));
    }
    command.env("LC_ALL", "C").args(["-w", "-pipe"]);
    command
}

/// Makes the file `output`, which depends on nothing but the compiler, `arguments` and `sources`.
pub fn produce(job: &Job, output: &str, arguments: &[&str], sources: &[&str]) -> Compiled<()> {
    let key = key(job, arguments, sources);
    cache::file(&key, &job.folder.join(output), || {
        run(job, output, arguments)
    })
}

/// The same, more quickly. What it says of a failure comes from a run without any shortcut.
pub fn produce_quickly(
    job: &Job,
    output: &str,
    arguments: &[&str],
    sources: &[&str],
    headers: impl FnOnce() -> Option<Precompiled>,
) -> Compiled<()> {
    let key = key(job, arguments, sources);
    cache::file(&key, &job.folder.join(output), || {
        let headers = headers();
        // It links in a third of the time.
        let has_gold = cfg!(target_os = "linux") && which::which("ld.gold").is_ok();
        let mut quick = Vec::from_iter(headers.iter().flat_map(|it| ["-include", &it.header]));
        quick.extend(has_gold.then_some("-fuse-ld=gold"));
        let first = run(job, output, &[&quick, arguments].concat())?;
        // An error in the learner's text is none of the linker's doing.
        let is_settled = |said: &String| headers.is_none() && (!has_gold || is_in_source(said));
        if first.as_ref().err().is_none_or(is_settled) {
            return Ok(first);
        }
        let plain = run(job, output, arguments)?;
        if let (Ok(()), Some(headers)) = (&plain, headers) {
            headers.shortcut.give_up();
        }
        Ok(plain)
    })
}

fn key(job: &Job, arguments: &[&str], sources: &[&str]) -> Key {
    Key::of(&[&[&*job.tool.identity()], arguments, sources].concat())
}

fn run(job: &Job, output: &str, arguments: &[&str]) -> Compiled<()> {
    let mut command = command(job.tool, job.folder);
    let finished = run_tool(command.args(arguments).args(["-o", output]))?;
    Ok(finished.succeeded.then_some(()).ok_or(finished.stderr))
}

/// For a reason that is not in the learner's code.
pub fn failure(compiler: &Path, said: String) -> Error {
    let is_odd = |c: char| c == ' ' || !c.is_ascii();
    let message = match compiler.to_string_lossy().contains(is_odd) {
        true => msg!("cpp-odd-folder", program = compiler),
        false => msg!("tool-failed", program = compiler),
    };
    Error::from(message).quoting(msg!("it-said"), said)
}
