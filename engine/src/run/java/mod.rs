mod compiler;

use std::env;
use std::path::{Path, PathBuf};

use self::compiler::{compile, complaint, plan_standby};
use super::cache::{self, Key};
use super::early::EarlyWorkers;
use super::judges;
use super::language::{Build, Job, Language, Launcher};
use super::outcome::Fault;
use super::process::run_tool;
use super::protocol::Complaint;
use super::scratch::{command_in, write_file};
use super::syntax::Grammar;
use super::toolchain::{Tool, ToolSearch};
use crate::error::{Error, Result};
use crate::messages::Message;
use crate::text::Style;

const DRIVER_FILES: [(&str, &str); 10] = [
    ("Bundle.java", include_str!("Bundle.java")),
    ("ClassFile.java", include_str!("ClassFile.java")),
    ("Compile.java", include_str!("Compile.java")),
    ("Counters.java", include_str!("Counters.java")),
    ("Driver.java", include_str!("Driver.java")),
    ("Json.java", include_str!("Json.java")),
    ("Probes.java", include_str!("Probes.java")),
    ("Protocol.java", include_str!("Protocol.java")),
    ("Statics.java", include_str!("Statics.java")),
    ("Values.java", include_str!("Values.java")),
];

/// A quick start, and no files of the JVM's own in the system's temporary folder.
const LEAN: [&str; 3] = ["-XX:-UsePerfData", "-Xshare:auto", "-Dfile.encoding=UTF-8"];
/// Under the plain C locale, the JVM cannot work in a folder with Hangul in its path.
const LOCALE: [(&str, &str); 1] = [("LC_ALL", "C.UTF-8")];
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";
const DEEP_STACK_BYTES: u64 = 64 << 20;

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn grammar(&self) -> Grammar {
        Grammar::Java
    }

    fn tool_search(&self) -> ToolSearch {
        let in_home =
            env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin").join("java"));
        // The first java on PATH is often a runtime without a compiler.
        let beside_javac = which::which("javac")
            .ok()
            .map(|javac| javac.with_file_name("java"));
        ToolSearch {
            flag: "java",
            candidates: ["java".into()]
                .into_iter()
                .chain(beside_javac)
                .chain(in_home)
                .collect(),
            probe_arguments: &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
            identify: |candidate, said| {
                let property = |name: &str| {
                    said.lines()
                        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
                };
                let home = Path::new(property("java.home")?);
                // Java 8 calls its inner runtime home, and a path with Hangul may come back garbled.
                let folders = [
                    home.join("bin"),
                    home.with_file_name("bin"),
                    candidate.parent()?.to_owned(),
                ];
                let folder = folders
                    .into_iter()
                    .find(|folder| sibling(&folder.join("java"), "javac").is_file())?;
                Some(Tool {
                    path: sibling(&folder.join("java"), "java"),
                    version: format!("JDK {}", property("java.version")?),
                })
            },
            install: [
                "winget install EclipseAdoptium.Temurin.21.JDK",
                "brew install --cask temurin",
                "sudo apt install default-jdk-headless",
                "sudo dnf install java-latest-openjdk-devel",
            ],
        }
    }

    fn build(&self, job: &Job) -> Result<std::result::Result<Build, Fault>> {
        build(job, launcher(job))
    }

    fn build_counted(&self, job: &Job) -> Result<Option<Launcher>> {
        Ok(self.build(job)?.ok().map(|build| build.plain))
    }

    fn build_traced(&self, job: &Job) -> Result<Option<Launcher>> {
        let Some(text) = job.probed_text() else {
            return Ok(None);
        };
        let mut launcher = launcher(job).with("BANRYE_TRACED", "1");
        launcher.arguments.insert(0, QUICK_COMPILER.into());
        let build = build(&job.with_text(&text), launcher)?.ok();
        Ok(build.map(|build| build.plain))
    }
}

fn launcher(job: &Job) -> Launcher {
    let heap = format!("-Xmx{}m", (job.limits.memory_bytes >> 20).max(16));
    // A small young generation leaves nearly all of the limit to what the program keeps.
    let young = format!("-Xmn{}m", (job.limits.memory_bytes >> 24).max(2));
    let options = [
        "-XX:+UseSerialGC",
        &heap,
        &young,
        "-XX:-OmitStackTraceInFastThrow",
        "-Djava.io.tmpdir=.",
        "-cp",
        "../driver.jar",
        "banrye.Driver",
    ];
    let launcher = Launcher {
        runtime_bytes: 256 << 20,
        ..Launcher::new(&job.tool.path, LEAN.into_iter().chain(options))
    };
    let judges = judges::environment(job.style);
    let stack_bytes = judges.java_stack_bytes.unwrap_or(DEEP_STACK_BYTES);
    launcher
        .with("BANRYE_STYLE", job.style_word())
        .with("BANRYE_STACK", stack_bytes.to_string())
        .with("BANRYE_DEEP_STACK", DEEP_STACK_BYTES.to_string())
        .with(LOCALE[0].0, LOCALE[0].1)
}

fn build(job: &Job, mut launcher: Launcher) -> Result<std::result::Result<Build, Fault>> {
    let has_short_main = job.style == Style::Stdin && job.source.has_only_instance_main();
    if has_short_main && judges::note_if_older(job.tool, &[25]).is_some() {
        return Ok(Err(msg!("java-instance-main").into()));
    }
    let jdk = job.tool.identity();
    let mut identity = vec![jdk.as_str()];
    identity.extend(DRIVER_FILES.map(|(_, text)| text));
    cache::file(&Key::of(&identity), &job.folder.join("driver.jar"), || {
        build_driver(job).map(Ok::<(), Fault>)
    })?
    .ok();

    plan_standby(job)?;
    identity.push(job.text);
    let compiled = cache::file(&Key::of(&identity), &job.folder.join("classes.bin"), || {
        launcher.early = EarlyWorkers::start(&launcher, job.folder);
        let compiler = compile(job)?;
        match complaint(&compiler) {
            Some(complaint) => Ok(Err(Complaint::parse(complaint).fault())),
            None if compiler.succeeded => Ok(Ok(())),
            None => Err(failed(&job.tool.path, compiler.stderr)),
        }
    })?;
    if let Err(mut fault) = compiled {
        if let Some(older) = judges::note_if_older(job.tool, judges::environment(job.style).java) {
            fault.message = Message::Joined(vec![fault.message, older], "\n");
        }
        return Ok(Err(fault));
    }
    Ok(Ok(Build {
        notes: Vec::from_iter(has_short_main.then(|| msg!("java-instance-main"))),
        ..Build::of(launcher)
    }))
}

fn sibling(java: &Path, name: &str) -> PathBuf {
    java.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn failed(program: &Path, said: String) -> Error {
    Error::from(msg!("tool-failed", program = program)).quoting(msg!("it-said"), said)
}

fn build_driver(job: &Job) -> Result<()> {
    for (name, text) in DRIVER_FILES {
        write_file(&job.folder.join(name), text)?;
    }
    let javac = [
        &["-XDstringConcat=inline", "-d", "."][..],
        &DRIVER_FILES.map(|(name, _)| name),
    ]
    .concat();
    for (tool, arguments) in [
        ("javac", &javac[..]),
        ("jar", &["cf0M", "driver.jar", "banrye"]),
    ] {
        let path = sibling(&job.tool.path, tool);
        let options = LEAN
            .into_iter()
            .chain([QUICK_COMPILER])
            .map(|option| format!("-J{option}"));
        let finished = run_tool(
            command_in(job.folder, &path)
                .envs(LOCALE)
                .args(options)
                .args(arguments),
        )?;
        if !finished.succeeded {
            return Err(failed(&path, finished.stderr));
        }
    }
    Ok(())
}
