//! Runs `Compile.java`, in the quickest way that is at hand.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{LEAN, LOCALE, QUICK_COMPILER};
use crate::error::{Error, Result};
use crate::run::cache::Key;
use crate::run::language::Job;
use crate::run::process::{Finished, run_tool};
use crate::run::scratch::{command_in, write_file};
use crate::run::shortcut::Shortcut;
use crate::run::standby;
use crate::run::toolchain::Tool;

const ARCHIVE: &str = "classes.jsa";
const WITH_ARCHIVE: &str = "-XX:SharedArchiveFile=classes.jsa";
/// javac is done before inlining has paid for itself.
const NO_INLINING: &str = "-XX:-Inline";

/// From `job.text` to `classes.bin` in its folder.
pub fn compile(job: &Job) -> Result<Finished> {
    let has_verdict = |finished: &Finished| finished.succeeded || complaint(finished).is_some();
    if let Some(finished) = by_standby(job)?.filter(has_verdict) {
        return Ok(finished);
    }
    write_file(&job.folder.join("solution.txt"), job.text)?;
    let archive = archive(job.tool);
    let has_archive = archive.fetch(&job.folder.join(ARCHIVE));
    if has_archive {
        let finished = run_tool(&mut command(job.tool, job.folder, Some(WITH_ARCHIVE)))?;
        if has_verdict(&finished) {
            return Ok(finished);
        }
    }
    let finished = run_tool(&mut command(job.tool, job.folder, None))?;
    if finished.succeeded && has_archive {
        archive.give_up();
    } else if finished.succeeded {
        let rehearsal = Rehearsal::of(job)?;
        archive.want(move |folder| rehearsal.make_archive(folder));
    }
    Ok(finished)
}

/// The learner's first error, as JSON.
pub fn complaint(compiler: &Finished) -> Option<&str> {
    compiler.stdout.lines().find(|line| line.starts_with('{'))
}

pub fn plan_standby(job: &Job) -> Result<()> {
    let rehearsal = Rehearsal::of(job)?;
    standby::plan(&job.tool.identity(), move |folder| rehearsal.wait(folder));
    Ok(())
}

fn by_standby(job: &Job) -> Result<Option<Finished>> {
    let Some(mut waiting) = standby::take(&job.tool.identity()) else {
        return Ok(None);
    };
    // A system may have cleared its temporary folder during a long wait.
    if write_file(&waiting.folder.path().join("solution.txt"), job.text).is_err() {
        return Ok(None);
    }
    let finished = waiting.finish()?;
    let [from, to] = [waiting.folder.path(), job.folder].map(|it| it.join("classes.bin"));
    Ok((!finished.succeeded || fs::copy(from, to).is_ok()).then_some(finished))
}

/// The compiler's own classes, ready to be mapped.
fn archive(tool: &Tool) -> Shortcut {
    Shortcut(Key::of(&["class archive", &tool.identity()]))
}

fn command(tool: &Tool, folder: &Path, option: Option<&str>) -> Command {
    let mut java = command_in(folder, &tool.path);
    java.envs(LOCALE).args(LEAN).args(option);
    java.args([QUICK_COMPILER, NO_INLINING]);
    java.args(["-cp", "driver.jar", "banrye.Compile"]);
    java
}

/// The last program takes the compiler through the work that the next one will need.
struct Rehearsal {
    tool: Tool,
    driver: Vec<u8>,
    text: String,
}

impl Rehearsal {
    fn of(job: &Job) -> Result<Self> {
        let driver = job.folder.join("driver.jar");
        Ok(Self {
            tool: job.tool.clone(),
            driver: fs::read(&driver).map_err(|cause| Error::reading(&driver, &cause))?,
            text: job.text.to_owned(),
        })
    }

    fn wait(&self, folder: &Path) -> Result<Command> {
        write_file(&folder.join("driver.jar"), &self.driver)?;
        write_file(&folder.join("rehearsal.txt"), &self.text)?;
        let mut command = command(&self.tool, folder, None);
        command.arg("rehearsal.txt");
        Ok(command)
    }

    /// It is made with no class path, so it has only the JDK's own classes and works in any folder.
    fn make_archive(&self, folder: &Path) -> Result<Option<PathBuf>> {
        write_file(&folder.join("driver.jar"), &self.driver)?;
        write_file(&folder.join("solution.txt"), &self.text)?;
        let listing = "-XX:DumpLoadedClassList=classes.txt";
        run_tool(&mut command(&self.tool, folder, Some(listing)))?;
        let mut java = command_in(folder, &self.tool.path);
        java.envs(LOCALE).env_remove("CLASSPATH");
        java.args(["-XX:-UsePerfData", "-Xshare:dump", WITH_ARCHIVE]);
        let finished = run_tool(java.arg("-XX:SharedClassListFile=classes.txt"))?;
        Ok(finished.succeeded.then(|| folder.join(ARCHIVE)))
    }
}
