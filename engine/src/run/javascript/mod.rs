use std::env;
use std::path::Path;

use super::judges;
use super::language::{Build, Job, Language, Launcher};
use super::outcome::{Ending, Fault};
use super::process::run_tool;
use super::scratch::{command_in, write_file};
use super::syntax::Grammar;
use super::toolchain::{Tool, ToolSearch};
use crate::error::{Error, Result};
use crate::messages::Message;
use crate::text::Style;

const DRIVER_FILES: [(&str, &str); 4] = [
    // A package.json further up must not turn these into ES modules.
    ("package.json", r#"{"type":"commonjs"}"#),
    ("protocol.js", include_str!("protocol.js")),
    ("function.js", include_str!("function.js")),
    ("stdin.js", include_str!("stdin.js")),
];

const EXPORT_SOLUTION: &str =
    "\n;export const banryeSolution = typeof solution === 'function' && solution;";

pub struct JavaScript;

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "cjs", "mjs"]
    }

    fn grammar(&self) -> Grammar {
        Grammar::JavaScript
    }

    fn tool_search(&self) -> ToolSearch {
        ToolSearch {
            flag: "node",
            candidates: vec!["node".into(), "nodejs".into()],
            probe_arguments: &[
                "-p",
                "process.execPath + '\\nnode ' + process.versions.node",
            ],
            identify: |_, said| {
                let mut lines = said.lines();
                let path = lines.next()?.into();
                Some(Tool {
                    path,
                    version: lines
                        .next()
                        .filter(|line| line.starts_with("node "))?
                        .to_owned(),
                })
            },
            install: [
                "winget install OpenJS.NodeJS.LTS",
                "brew install node",
                "sudo apt install nodejs",
                "sudo dnf install nodejs",
            ],
        }
    }

    fn build(&self, job: &Job) -> Result<std::result::Result<Build, Fault>> {
        for (name, text) in DRIVER_FILES {
            write_file(&job.folder.join(name), text)?;
        }
        let is_module = job.source.is_module();
        let name = if is_module {
            "solution.mjs"
        } else {
            "solution.js"
        };
        write_file(&job.folder.join(name), job.text)?;
        if is_module && let Some(fault) = module_syntax_error(job, name)? {
            return Ok(Err(fault));
        }
        let export = if is_module && job.style == Style::Function {
            EXPORT_SOLUTION
        } else {
            ""
        };
        for (prefix, text) in [("", Some(job.text)), ("trimmed-", job.trimmed)] {
            if let Some(text) = text {
                write_file(
                    &job.folder.join([prefix, name].concat()),
                    [text, export].concat(),
                )?;
            }
        }
        let path = format!("../{name}");
        let heap = format!(
            "--max-old-space-size={}",
            (job.limits.memory_bytes >> 20).max(16)
        );
        let arguments = match job.style {
            Style::Function => vec![&heap, "../function.js"],
            Style::Stdin => vec![&heap, "--require", "../stdin.js", &path],
        };
        let launcher = Launcher {
            // A module is run only once in a process.
            can_stay_warm: job.style == Style::Function && !is_module,
            runtime_bytes: 96 << 20,
            ..Launcher::new(&job.tool.path, arguments)
        };
        let launcher = launcher
            // Numbers printed in colour would not be numbers.
            .with("FORCE_COLOR", "0")
            .with("NODE_NO_WARNINGS", "1")
            .with("BANRYE_FILE", name)
            // Where `npm install` puts a package.
            .with(
                "NODE_PATH",
                env::current_dir().unwrap_or_default().join("node_modules"),
            );
        let older = judges::note_if_older(job.tool, judges::environment(job.style).node);
        Ok(Ok(Build {
            notes: older
                .into_iter()
                .chain(is_module.then(|| msg!("javascript-module")))
                .collect(),
            ..Build::of_script(launcher, job)
        }))
    }

    fn build_counted(&self, job: &Job) -> Result<Option<Launcher>> {
        build_with_runtime(job, include_str!("counters.js"))
    }

    fn build_traced(&self, job: &Job) -> Result<Option<Launcher>> {
        let Some(text) = job.probed_text() else {
            return Ok(None);
        };
        build_with_runtime(&job.with_text(&text), include_str!("probes.js"))
    }

    fn lacking_module(&self, module: &str, _node: &Path) -> Option<Error> {
        judges::lacking_node_module(module)
    }

    fn read_last_words(&self, stderr: &str, _: &Path) -> Option<Ending> {
        ["heap out of memory", "Fatal JavaScript invalid"]
            .iter()
            .any(|words| stderr.contains(words))
            .then_some(Ending::MemoryLimit)
    }
}

/// `runtime` is loaded before the program.
fn build_with_runtime(job: &Job, runtime: &str) -> Result<Option<Launcher>> {
    write_file(&job.folder.join("runtime.js"), runtime)?;
    Ok(JavaScript.build(job)?.ok().map(|mut build| {
        let preload = ["--require", "../runtime.js"].map(Into::into);
        build.plain.arguments.splice(..0, preload);
        build.plain
    }))
}

/// The driver cannot compile a module without running it.
fn module_syntax_error(job: &Job, name: &str) -> Result<Option<Fault>> {
    let said = run_tool(command_in(job.folder, &job.tool.path).args(["--check", name]))?.stderr;
    let line = said
        .lines()
        .find_map(|line| line.rsplit_once(".mjs:")?.1.parse().ok());
    Ok(said
        .lines()
        .rfind(|line| line.starts_with("SyntaxError"))
        .map(|error| Fault {
            message: Message::plain(error),
            lines: line.into_iter().collect(),
        }))
}
