//! Gives the frames of a sanitizer's stack their lines. The sanitizer would first read the symbols of
//! every library, which takes ten times as long as `addr2line` does for the program alone.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::run::process::run_tool;

/// The innermost frames are those that count, and an endless recursion has hundreds.
const MOST_FRAMES: usize = 40;

static ADDR2LINE: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| cfg!(target_os = "linux").then(|| which::which("addr2line").ok())?);

pub fn can_be_looked_up() -> bool {
    ADDR2LINE.is_some()
}

/// `stderr` with a place after each bare frame of `program`.
pub fn with_places(stderr: &str, program: &Path) -> String {
    let frames = stderr.lines().filter_map(|line| offset(line, program));
    let frames = Vec::from_iter(frames.take(MOST_FRAMES));
    let look_up = |tool| run_tool(Command::new(tool).arg("-e").arg(program).args(&frames)).ok();
    let tool = ADDR2LINE.as_ref().filter(|_| !frames.is_empty());
    let Some(found) = tool.and_then(look_up) else {
        return stderr.to_owned();
    };
    let mut places = found.stdout.lines();
    let placed = |line| match offset(line, program).and_then(|_| places.next()) {
        Some(place) => format!("{line} {place}\n"),
        None => format!("{line}\n"),
    };
    stderr.lines().map(placed).collect()
}

/// From a line such as `#1 0x55d0  (/tmp/a/sanitized+0x12e4)`.
fn offset<'l>(line: &'l str, program: &Path) -> Option<&'l str> {
    let opening = format!("/{}+", program.file_name()?.to_str()?);
    let (_, rest) = line.trim_start().strip_prefix('#')?.rsplit_once(&opening)?;
    let (offset, _) = rest.split_once(')')?;
    let digits = offset.strip_prefix("0x")?;
    digits
        .bytes()
        .all(|it| it.is_ascii_hexdigit())
        .then_some(offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_in_the_program_is_looked_up() {
        let offset = |line| offset(line, Path::new("/a b/sanitized"));
        assert_eq!(offset("  #1 0x55  (/a b/sanitized+0x12e4)"), Some("0x12e4"));
        assert_eq!(
            offset("#1 0x55  (/c/sanitized+0x1) (BuildId: 9f)"),
            Some("0x1")
        );
        assert_eq!(offset("#2 0x7f  (/lib/libc.so.6+0x27249)"), None);
        assert_eq!(offset("#1 0x55  (/a b/sanitized+@file)"), None);
    }
}
