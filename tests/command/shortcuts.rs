//! Precompiled headers, the archive of Java's compiler and a kept survey only ever save time.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::*;

/// A desk with a cache of its own, on which each check is of a new source.
struct Editing {
    desk: Desk,
    edits: usize,
}

impl Editing {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write("b.py", "def solution(n): return n");
        Self { desk, edits: 0 }
    }

    fn check(&mut self, name: &str, text: &str, flags: &[&str]) -> Value {
        self.edits += 1;
        let desk = (self.desk).write(name, format!("{text}\n// {}\n", self.edits));
        let mut command = desk.command(&["check", name, "--against", "b.py", "--case", "3"]);
        command.args(["--json", "--style", "function"]).args(flags);
        command.env("BANRYE_CACHE", desk.path("cache"));
        desk.finish(&mut command, b"").json()
    }

    fn shortcuts(&self) -> Vec<PathBuf> {
        let shelf = fs::read_dir(self.desk.path("cache/shortcuts"));
        let paths = shelf.into_iter().flatten().map(|it| it.unwrap().path());
        paths.filter(|path| !path.ends_with("lock")).collect()
    }

    /// Their lengths stay the same.
    fn damage_shortcuts(&self) {
        for path in self.shortcuts() {
            let mut bytes = fs::read(&path).unwrap();
            let middle = bytes.len() / 2;
            bytes[middle..].fill(0);
            fs::write(path, bytes).unwrap();
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn headers_that_come_again_are_precompiled_and_change_no_verdict() {
    const RIGHT: &str = "#include <vector>\nint solution(int n) { return std::max(n, 0); }";
    let mut editing = Editing::new();
    let (log, refusal) = (editing.desk.path("log"), editing.desk.path("refuse"));
    let note = format!(
        "case \"$*\" in *-headers.h*) echo >> '{}'; [ -e '{}' ] && exit 1;; esac",
        log.display(),
        refusal.display()
    );
    crate::builds::wrap_compiler(&editing.desk, "cxx", &note);
    let uses = |editing: &mut Editing, text: &str, verdict: &str| {
        fs::write(&log, "").unwrap();
        assert_verdict(&editing.check("a.cpp", text, &["--cxx", "./cxx"]), verdict);
        fs::read(&log).unwrap().len()
    };
    let thrice = [(); 3].map(|()| uses(&mut editing, RIGHT, "passed"));
    assert_eq!(thrice, [0, 0, 2], "a plain and a sanitized build");
    assert_eq!(editing.shortcuts().len(), 2, "both builds worked");
    let broken = edited(RIGHT, "0);", "0)");
    assert_eq!(uses(&mut editing, &broken, "compile-error"), 2);

    editing.damage_shortcuts();
    let twice = [(); 2].map(|()| uses(&mut editing, RIGHT, "passed"));
    assert_eq!(twice, [0, 2], "they are made anew");

    fs::write(refusal, "").unwrap();
    let twice = [(); 2].map(|()| uses(&mut editing, RIGHT, "passed"));
    assert_eq!(twice, [2, 0], "a compiler that refuses them is spared them");
    assert!(editing.shortcuts().is_empty());
}

#[test]
fn the_java_compiler_gets_an_archive_that_is_made_anew_when_damaged() {
    const RIGHT: &str = "class Solution { int solution(int n) { return n; } }";
    let mut editing = Editing::new();
    for count in [0, 1] {
        assert_verdict(&editing.check("a.java", RIGHT, &[]), "passed");
        assert_eq!(editing.shortcuts().len(), count);
    }
    let broken = editing.check("a.java", &edited(RIGHT, "n;", "m;"), &[]);
    assert_says(&broken, "cannot find symbol");

    editing.damage_shortcuts();
    let damaged = fs::read(&editing.shortcuts()[0]).unwrap();
    assert_verdict(&editing.check("a.java", RIGHT, &[]), "passed");
    assert!(fs::read(&editing.shortcuts()[0]).unwrap() != damaged);
}

#[test]
fn a_remembered_survey_leads_to_the_same_finding() {
    let desk = Desk::new();
    let wrong = edited(&right("tail-catch", "py"), "(j, n - 1 - i)]", "(j, i)]");
    desk.write("a.py", wrong);
    let finding = || {
        let mut command = desk.command(&["check", "tail-catch", "a.py", "--json", "--time", "20"]);
        command.env("BANRYE_CACHE", desk.path("cache"));
        let json = desk.finish(&mut command, b"").json();
        assert!(json["diagnosis"].is_object(), "{json:#}");
        let size = json["input"].as_str().unwrap().lines().next();
        (size.unwrap().to_owned(), json["diagnosis"]["id"].clone())
    };
    let first = finding();
    let entries = fs::read_dir(desk.path("cache/builds")).unwrap();
    let mut contents = entries.map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert!(contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("suspects")));
    assert_eq!(finding(), first);
}
