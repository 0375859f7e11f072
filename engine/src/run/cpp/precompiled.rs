//! Precompiled headers, for g++. They hold only what the program includes first anyway, so it sees
//! the very names that it would see on the judge.

use std::collections::BTreeSet;
use std::path::Path;

use super::compiler::command;
use crate::error::Result;
use crate::run::cache::Key;
use crate::run::language::Job;
use crate::run::process::run_tool;
use crate::run::scratch::write_file;
use crate::run::shortcut::Shortcut;
use crate::run::toolchain::Tool;

/// Most of the time goes to these, and a few sets of them serve all of a learner's programs.
const HEAVY: [&str; 5] = ["iostream", "string", "vector", "queue", "algorithm"];
const EVERYTHING: &str = "bits/stdc++.h";
/// Standard headers, as are those with no dot in their names. Their order makes no difference.
const OF_C: &str = "assert ctype float limits math memory stdbool stdint stdio stdlib string time";

pub struct Precompiled {
    pub shortcut: Shortcut,
    /// For `-include`. Only its precompiled form exists, so a compiler that cannot use that fails.
    pub header: String,
}

/// For the text `unit` under `flags`: the most of its first headers that have been prepared.
pub fn fetch(job: &Job, name: &str, unit: &str, flags: &[&'static str]) -> Option<Precompiled> {
    let header = format!("{name}-headers.h");
    let text = |set: &[&str]| String::from_iter(set.iter().map(|it| format!("#include <{it}>\n")));
    let shortcut = |set: &[&str]| {
        let parts = [
            "headers",
            &job.tool.identity(),
            &flags.join(" "),
            &text(set),
        ];
        Shortcut(Key::of(&parts))
    };
    let sets = sets_of(&first_headers(unit));
    let place = job.folder.join(format!("{header}.gch"));
    let made = sets.iter().position(|set| shortcut(set).fetch(&place));
    if let Some(set) = sets.first().filter(|_| made != Some(0)) {
        let (tool, flags, text) = (job.tool.clone(), flags.to_vec(), text(set));
        shortcut(set).want(move |folder| {
            let is_made = precompile(&tool, folder, &text, &flags)?;
            Ok(is_made.then(|| folder.join("headers.h.gch")))
        });
    }
    let shortcut = shortcut(&sets[made?]);
    Some(Precompiled { shortcut, header })
}

/// The sets that may stand for these headers: all of the heavy ones first, and then fewer.
fn sets_of(headers: &BTreeSet<&str>) -> Vec<Vec<&'static str>> {
    if headers.contains(EVERYTHING) {
        return vec![vec![EVERYTHING]];
    }
    // In g++'s library, `queue` brings `vector` and `iostream` brings `string`.
    let has = |name: &&str| match *name {
        "vector" => headers.contains(name) || headers.contains("queue"),
        "string" => headers.contains(name) && !headers.contains("iostream"),
        _ => headers.contains(name),
    };
    let mut sets = vec![Vec::new()];
    for header in HEAVY.into_iter().filter(has) {
        let with_and_without = |set: Vec<_>| [[&set[..], &[header]].concat(), set];
        sets = sets.into_iter().flat_map(with_and_without).collect();
    }
    sets.retain(|set| !set.is_empty());
    sets
}

fn precompile(tool: &Tool, folder: &Path, text: &str, flags: &[&str]) -> Result<bool> {
    write_file(&folder.join("headers.h"), text)?;
    let making = ["-x", "c++-header", "headers.h", "-o", "headers.h.gch"];
    Ok(run_tool(command(tool, folder).args(flags).args(making))?.succeeded)
}

/// The standard headers before the first line that could change what a header means.
fn first_headers(unit: &str) -> BTreeSet<&str> {
    let (mut headers, mut rest) = (BTreeSet::new(), unit);
    loop {
        rest = rest.trim_start();
        if let Some((_, after)) = rest.strip_prefix("/*").and_then(|it| it.split_once("*/")) {
            rest = after;
            continue;
        }
        let Some((line, after)) = rest.split_once('\n') else {
            return headers;
        };
        let code = line.split("//").next().unwrap_or(line).trim();
        // Learners who use Visual Studio begin with these, which g++ never looks at.
        let is_idle = ["", "#define _CRT_SECURE_NO_WARNINGS"].contains(&code)
            || code.starts_with("#pragma warning");
        match standard_header(code) {
            _ if line.trim_end().ends_with('\\') || code.contains("/*") => return headers,
            Some(header) => drop(headers.insert(header)),
            None if is_idle => {}
            None => return headers,
        }
        rest = after;
    }
}

fn standard_header(line: &str) -> Option<&str> {
    let name = line.strip_prefix('#')?.trim().strip_prefix("include")?;
    let name = name.trim().strip_prefix('<')?.strip_suffix('>')?;
    let is_standard = match name.strip_suffix(".h") {
        Some(stem) => stem == "bits/stdc++" || OF_C.split(' ').any(|it| it == stem),
        None => name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_'),
    };
    is_standard.then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_share_the_sets_of_the_heavy_headers() {
        let sets = |headers: &str| {
            let sets = sets_of(&headers.split(' ').collect());
            Vec::from_iter(sets.iter().map(|it| it.join(" ")))
        };
        assert_eq!(
            sets("iostream queue"),
            sets("climits iostream queue string tuple vector")
        );
        assert_eq!(sets("bits/stdc++.h map vector"), ["bits/stdc++.h"]);
        assert_eq!(
            sets("iostream map vector"),
            ["iostream vector", "iostream", "vector"]
        );
        assert_eq!(sets("string vector"), ["string vector", "string", "vector"]);
        assert_eq!(sets("stdio.h"), [""; 0]);
    }

    #[test]
    fn only_the_headers_that_nothing_can_change_are_taken() {
        for (unit, headers) in [
            (
                "#include <map>\n# include<cmath> // abs\nint a;\n#include <set>\n",
                "cmath map",
            ),
            (
                "/* a\n#include <set>\n*/\n// b\n#include <stdio.h>\n",
                "stdio.h",
            ),
            (
                "#define _CRT_SECURE_NO_WARNINGS\n#include <bits/stdc++.h>\n",
                "bits/stdc++.h",
            ),
            ("#define _GLIBCXX_DEBUG\n#include <vector>\n", ""),
            ("#pragma GCC optimize(\"O3\")\n#include <vector>\n", ""),
            (
                "#include <map>\n#include <windows.h>\n#include <set>\n",
                "map",
            ),
            ("// a \\\n#include <set>\n", ""),
            ("#ifdef LOCAL\n#include <set>\n#endif\n", ""),
        ] {
            assert_eq!(
                Vec::from_iter(first_headers(unit)).join(" "),
                headers,
                "{unit}"
            );
        }
    }
}
