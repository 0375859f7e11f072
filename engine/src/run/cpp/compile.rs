//! The compiler's command lines.

use std::collections::BTreeSet;
use std::{env, fs};

use super::compiler::{Compiled, Compiler, STANDARDS, command, produce, produce_quickly};
use super::{diagnostics, long, precompiled, symbols};
use crate::error::{Error, Result};
use crate::messages::Message;
use crate::run::checked::{Checked, CheckedBuild};
use crate::run::judges;
use crate::run::language::{Job, Launcher};
use crate::run::os::STACK_BYTES;
use crate::run::process::run_tool;
use crate::run::scratch::write_file;
use crate::run::syntax::{Grammar, Source};
use crate::text::{Style, words};

const ADAPTER: &str = include_str!("adapter.cpp");
const RUNTIME: &str = include_str!("runtime.cpp");
const FORKING: &str = include_str!("forking.cpp");
const COPIES: &str = include_str!("copies.h");
const REWINDING: &str = include_str!("rewinding.h");
const CHECKS: &str = include_str!("checks.cpp");
const LINUX: &str = include_str!("linux.h");
const PROBES: [&str; 2] = [include_str!("probes.h"), include_str!("probes.cpp")];
const COUNTERS: [&str; 2] = [include_str!("counters.h"), include_str!("counters.cpp")];
/// For libc++, which has no `bits/stdc++.h`.
const ALL_HEADERS: &str = include_str!("stdc++.h");
/// Another standard library may bring in a header that ours does not.
const COMMON_HEADERS: &str = "algorithm array cctype climits cmath cstdint cstdio cstdlib cstring \
    functional iterator limits memory string tuple unordered_map utility vector";
/// As the judge's C library does, where Windows' own would not know `%lld` or `%Lf`.
const MINGW_STDIO: &str = "-D__USE_MINGW_ANSI_STDIO=1";
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=0";

/// One way to read the learner's text.
#[derive(Clone)]
pub struct Dialect {
    standard: u32,
    adds_headers: bool,
    unit: String,
    /// How it differs from the judge's.
    pub note: Option<Message>,
}

impl Dialect {
    /// The nearest to the judge's comes first.
    pub fn all(compiler: &Compiler) -> Vec<Self> {
        let (text, style) = (compiler.job.text, compiler.job.style);
        let as_written = translation_unit(text, style);
        let usual = Self {
            standard: (judges::environment(style).cpp_standard).min(compiler.newest_draft),
            adds_headers: false,
            unit: match compiler.has_short_long() {
                true => translation_unit(&long::widened(text), style),
                false => as_written.clone(),
            },
            note: None,
        };
        let mut others = vec![Self {
            adds_headers: true,
            note: Some(msg!("cpp-added-headers")),
            ..usual.clone()
        }];
        let standards = STANDARDS.map(|(year, _)| year).into_iter();
        let is_other = |&year: &u32| year != usual.standard && year <= compiler.newest_draft;
        others.extend(standards.filter(is_other).map(|standard| Self {
            standard,
            note: Some(msg!(
                "cpp-other-standard",
                standard = standard,
                usual = usual.standard
            )),
            ..usual.clone()
        }));
        // Overloads for `long` and for `long long` clash once they are one type.
        others.extend((usual.unit != as_written).then(|| Self {
            unit: as_written,
            note: Some(msg!("cpp-short-long")),
            ..usual.clone()
        }));
        [vec![usual], others].concat()
    }

    fn flags(&self) -> Vec<&'static str> {
        let headers = COMMON_HEADERS.split(' ').filter(|_| self.adds_headers);
        let needs_linux = ["__gcd", "char_unlocked"]
            .iter()
            .any(|name| self.unit.contains(name));
        let headers = headers.chain(needs_linux.then_some("linux.h"));
        let standard = STANDARDS.iter().filter(|(year, _)| *year == self.standard);
        (standard.map(|(_, flag)| *flag))
            .chain(headers.flat_map(|header| ["-include", header]))
            .chain([MINGW_STDIO, "-DONLINE_JUDGE", "-idirafter", "."])
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    Plain,
    Sanitized,
    /// The checks that need no library but `checks.cpp`.
    BoundsChecked,
    Traced,
    Counted,
}

impl Flavour {
    fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Sanitized => "sanitized",
            Self::BoundsChecked => "bounds-checked",
            Self::Traced => "traced",
            Self::Counted => "counted",
        }
    }

    /// The header and the source of what its inserted code calls, as `probes.h` and `probes.cpp`.
    fn library(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Traced => Some(PROBES),
            Self::Counted => Some(COUNTERS),
            _ => None,
        }
    }

    fn flags(self, compiler: &Compiler) -> Vec<&'static str> {
        let checks = [
            "-O0",
            "-g1",
            "-fsanitize=bounds,return,signed-integer-overflow,integer-divide-by-zero",
            "-fno-sanitize-recover=all",
        ];
        let checks = [&checks, compiler.container_checks()].concat();
        match self {
            Self::Plain => vec!["-O2"],
            Self::Sanitized => {
                // A check that is a call is compiled sooner than one that is written out.
                let calls = "--param=asan-instrumentation-with-call-threshold=0";
                let calls = Vec::from_iter(compiler.is_gcc().then_some(calls));
                [checks, vec!["-fsanitize=address,null"], calls].concat()
            }
            Self::BoundsChecked => checks,
            Self::Traced => vec!["-O0"],
            Self::Counted => vec!["-O1"],
        }
    }
}

/// The learner's text comes first and whole, so that nothing of ours can clash with its names.
fn translation_unit(text: &str, style: Style) -> String {
    if style == Style::Stdin {
        return text.to_owned();
    }
    let macros: BTreeSet<&str> = text
        .lines()
        .filter_map(|line| {
            line.trim_start()
                .strip_prefix('#')?
                .trim_start()
                .strip_prefix("define")
        })
        .filter_map(|rest| words(rest.trim_start()).next())
        .filter(|name| !name.is_empty() && *name != "solution")
        .collect();
    let undefine: String = macros
        .iter()
        .map(|name| format!("#undef {name}\n"))
        .collect();
    let source = Source::parse(Grammar::Cpp, text);
    // Code pasted from a blog has non-breaking spaces, which Programmers' clang takes and g++ does not.
    format!(
        "{}\n\n#line 1 \"banrye-adapter\"\n{}{undefine}{ADAPTER}",
        source.with_plain_spaces(),
        source.cpp_forwarder().unwrap_or_default()
    )
}

/// What the compiler says of the learner's text without ours after it, if it refuses that too.
pub fn error_alone(job: &Job, dialect: &Dialect) -> Result<Option<String>> {
    write_file(
        &job.folder.join("solution.cpp"),
        job.source.with_plain_spaces(),
    )?;
    let arguments = [dialect.flags(), vec!["-fsyntax-only", "solution.cpp"]].concat();
    let finished = run_tool(command(job.tool, job.folder).args(arguments))?;
    Ok((!finished.succeeded).then_some(finished.stderr))
}

pub fn write_support(job: &Job) -> Result<()> {
    let bits = job.folder.join("bits");
    fs::create_dir(&bits).map_err(|cause| Error::writing(&bits, &cause))?;
    write_file(&bits.join("stdc++.h"), ALL_HEADERS)?;
    write_file(&job.folder.join("linux.h"), LINUX)?;
    write_file(&job.folder.join("copies.h"), COPIES)?;
    write_file(&job.folder.join("rewinding.h"), REWINDING)?;
    write_file(&job.folder.join("checks.cpp"), CHECKS)?;
    write_file(&job.folder.join("runtime.cpp"), runtime(job.style))
}

fn runtime(style: Style) -> &'static str {
    match style {
        Style::Function => RUNTIME,
        Style::Stdin => FORKING,
    }
}

pub fn write_solution(job: &Job, dialect: &Dialect) -> Result<()> {
    write_file(&job.folder.join("solution.cpp"), &dialect.unit)
}

pub fn compile(compiler: &Compiler, dialect: &Dialect, flavour: Flavour) -> Compiled<Launcher> {
    let job = compiler.job;
    let is_function = job.style == Style::Function;
    let name = flavour.name();
    let mut header_flags = [dialect.flags(), flavour.flags(compiler)].concat();
    header_flags.extend(is_function.then_some("-Dmain=__banrye_unused_main"));
    header_flags.extend(cfg!(unix).then_some("-pthread"));
    let headers = || {
        // Headers that the dialect adds must come before the program's own.
        let is_usual = compiler.is_gcc() && !dialect.flags().contains(&"-include");
        is_usual.then(|| precompiled::fetch(job, name, &dialect.unit, &header_flags))?
    };
    let mut arguments: Vec<&str> = [&header_flags[..], &["solution.cpp"]].concat();
    let runtime = runtime(job.style);
    // A stdin copy writes what it saw as its process ends.
    let has_runtime = is_function || cfg!(unix) && flavour.library().is_none();
    // Old MinGW and Apple's clang default to C++98.
    let ours = ["-std=gnu++11", "-O1", MINGW_STDIO];
    let flags = arguments.join(" ");
    let mut sources = vec![&*flags, &dialect.unit, runtime];
    sources.extend([COPIES, REWINDING, CHECKS, LINUX, ALL_HEADERS]);
    if let Some(library) = flavour.library() {
        write_file(&job.folder.join("probes.h"), library[0])?;
        write_file(&job.folder.join("probes.cpp"), library[1])?;
        let compiling = [&ours[..], &["-c", "probes.cpp"]].concat();
        if let Err(said) = produce(job, "probes.o", &compiling, &library)? {
            return Ok(Err(said));
        }
        // First, so that its optimised copies of the library's templates are the ones linked.
        arguments.insert(0, "probes.o");
        arguments.extend(["-include", "probes.h"]);
        sources.extend(library);
    }
    if flavour == Flavour::BoundsChecked {
        // Linked apart, or the compiler would ask for the sanitizers' library.
        arguments.push("-c");
        if let Err(said) = produce_quickly(job, "solution.o", &arguments, &sources, headers)? {
            return Ok(Err(said));
        }
        let compiling = [&ours[..], &["-c", "checks.cpp"]].concat();
        if let Err(said) = produce(job, "checks.o", &compiling, &[CHECKS])? {
            return Ok(Err(said));
        }
        arguments = vec!["solution.o", "checks.o"];
        arguments.extend(cfg!(unix).then_some("-pthread"));
    }
    let object = format!("runtime-{name}.o");
    if has_runtime {
        let compiling = [&ours[..], &["-c", "runtime.cpp"]].concat();
        if let Err(said) = produce(job, &object, &compiling, &[runtime, COPIES, REWINDING])? {
            return Ok(Err(said));
        }
        arguments.push(&object);
    }
    let stack = format!("-Wl,--stack,{STACK_BYTES}");
    if cfg!(windows) {
        // Its DLLs lie beside the compiler, which need not be on PATH.
        arguments.extend(["-static", &stack]);
    }
    let output = format!("{name}{}", env::consts::EXE_SUFFIX);
    let headers = || (flavour != Flavour::BoundsChecked).then(headers)?;
    let built = produce_quickly(job, &output, &arguments, &sources, headers)?;
    Ok(built.map(|()| {
        let launcher = Launcher {
            has_driver: is_function,
            can_stay_warm: has_runtime && cfg!(unix),
            runtime_bytes: if flavour == Flavour::Sanitized {
                2 * job.limits.memory_bytes + (512 << 20)
            } else {
                8 << 20
            },
            ..Launcher::new(&job.folder.join(output), [""; 0])
        };
        // Older binutils cannot read what a newer clang writes.
        let symbolize = u8::from(!(compiler.is_gcc() && symbols::can_be_looked_up()));
        launcher
            .with(
                "ASAN_OPTIONS",
                format!("{ASAN_OPTIONS}:symbolize={symbolize}"),
            )
            .with(
                "UBSAN_OPTIONS",
                format!("print_stacktrace=1:symbolize={symbolize}"),
            )
            // Else every forked copy looks its symbols up again.
            .with("LD_BIND_NOW", if has_runtime { "1" } else { "" })
    }))
}

/// If the job wants one. A compiler that breaks down here leaves the program unchecked, with a note.
pub fn begin_checked(compiler: &Compiler, dialect: &Dialect) -> CheckedBuild {
    if !compiler.job.wants_checked {
        return CheckedBuild::default();
    }
    let dialect = dialect.clone();
    CheckedBuild::begin(compiler.aside(move |compiler| {
        let built = checked(compiler, &dialect).ok().flatten();
        built.unwrap_or_else(|| Checked {
            launcher: None,
            notes: vec![msg!("cpp-unchecked")],
        })
    }))
}

/// A build with as many checks as the compiler has.
fn checked(compiler: &Compiler, dialect: &Dialect) -> Result<Option<Checked>> {
    let mut notes = Vec::new();
    if compiler.container_checks().is_empty() {
        notes.push(msg!("cpp-containers-unchecked"));
    }
    let with = |notes, launcher| Checked {
        launcher: Some(launcher),
        notes,
    };
    if !compiler.lacks_sanitizers() {
        match compile(compiler, dialect, Flavour::Sanitized)? {
            Ok(launcher) => return Ok(Some(with(notes, launcher))),
            // The plain build is about to fail on the same line.
            Err(said) if diagnostics::is_in_source(&said) => return Ok(None),
            Err(_) => {}
        }
    }
    notes.push(msg!("cpp-pointers-unchecked"));
    let built = compile(compiler, dialect, Flavour::BoundsChecked)?;
    Ok(built.ok().map(|launcher| with(notes, launcher)))
}
