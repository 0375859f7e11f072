mod compile;
mod compiler;
mod diagnostics;
mod long;
mod precompiled;
mod symbols;

use std::path::Path;

use self::compile::{Dialect, Flavour, compile};
use self::compiler::Compiler;
use super::language::{Build, Job, Language, Launcher};
use super::outcome::{Ending, Fault};
use super::syntax::Grammar;
use super::toolchain::{Tool, ToolSearch};
use crate::error::Result;
use crate::messages::Message;

pub struct Cpp;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "C++"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx", "c++"]
    }

    fn grammar(&self) -> Grammar {
        Grammar::Cpp
    }

    fn tool_search(&self) -> ToolSearch {
        let mut candidates = vec!["g++".into(), "clang++".into(), "c++".into()];
        if cfg!(windows) {
            candidates.extend(
                [
                    r"C:\msys64\ucrt64\bin\g++",
                    r"C:\msys64\mingw64\bin\g++",
                    r"C:\mingw64\bin\g++",
                    r"C:\MinGW\bin\g++",
                ]
                .map(Into::into),
            );
        }
        ToolSearch {
            flag: "cxx",
            candidates,
            probe_arguments: &["--version"],
            identify: |path, said| {
                let is_compiler = said.contains("Free Software Foundation") && said.contains("++")
                    || said.contains("clang");
                Some(Tool {
                    path: path.to_owned(),
                    version: said.lines().next().filter(|_| is_compiler)?.to_owned(),
                })
            },
            install: [
                "winget install BrechtSanders.WinLibs.POSIX.UCRT",
                "xcode-select --install",
                "sudo apt install g++",
                "sudo dnf install gcc-c++ libasan libubsan",
            ],
        }
    }

    /// Judges differ in standard and library, so code that one of them would take is tried in each.
    fn build(&self, job: &Job) -> Result<std::result::Result<Build, Fault>> {
        compile::write_support(job)?;
        let compiler = Compiler::probe(job)?;
        let mut first_fault = None;
        for dialect in Dialect::all(&compiler) {
            compile::write_solution(job, &dialect)?;
            let is_usual = first_fault.is_none();
            let begin_checked = || compile::begin_checked(&compiler, &dialect);
            let early_checked = is_usual.then(begin_checked);
            let said = match compile(&compiler, &dialect, Flavour::Plain)? {
                Ok(plain) => {
                    let notes = dialect.note.clone().into_iter();
                    return Ok(Ok(Build {
                        checked: early_checked.unwrap_or_else(begin_checked),
                        notes: notes.chain(windows_header(job.text)).collect(),
                        ..Build::of(plain)
                    }));
                }
                Err(said) => said,
            };
            // It reads the file that is about to be written anew.
            drop(early_checked);
            // An unclosed brace or a missing semicolon is noticed only there.
            if is_usual && diagnostics::is_in_adapter(&said) {
                let said = compile::error_alone(job, &dialect)?.unwrap_or(said);
                return diagnostics::compile_error(&compiler, said).map(Err);
            } else if is_usual && !diagnostics::may_depend_on_dialect(&said) {
                return diagnostics::compile_error(&compiler, said).map(Err);
            }
            first_fault.get_or_insert(said);
        }
        diagnostics::compile_error(&compiler, first_fault.unwrap_or_default()).map(Err)
    }

    fn build_counted(&self, job: &Job) -> Result<Option<Launcher>> {
        build_copy(job, Flavour::Counted)
    }

    fn build_traced(&self, job: &Job) -> Result<Option<Launcher>> {
        let Some(text) = job.probed_text() else {
            return Ok(None);
        };
        build_copy(&job.with_text(&text), Flavour::Traced)
    }

    fn read_last_words(&self, stderr: &str, program: &Path) -> Option<Ending> {
        diagnostics::last_words(&symbols::with_places(stderr, program))
    }

    fn is_native(&self) -> bool {
        true
    }
}

/// A copy that does not compile is given up after one more try, since each costs the user a wait.
fn build_copy(job: &Job, flavour: Flavour) -> Result<Option<Launcher>> {
    compile::write_support(job)?;
    let compiler = Compiler::probe(job)?;
    for dialect in Dialect::all(&compiler).into_iter().take(2) {
        compile::write_solution(job, &dialect)?;
        match compile(&compiler, &dialect, flavour)? {
            Ok(launcher) => return Ok(Some(launcher)),
            Err(said) if diagnostics::may_depend_on_dialect(&said) => {}
            Err(_) => break,
        }
    }
    Ok(None)
}

/// Only a warning, since an `#ifdef` may keep it from the judge.
fn windows_header(text: &str) -> Option<Message> {
    let text = text.to_lowercase();
    let mut headers = ["<windows.h>", "<conio.h>", "<tchar.h>"].into_iter();
    let header = headers.find(|header| cfg!(windows) && text.contains(header))?;
    Some(msg!("cpp-windows-header", header = header))
}
