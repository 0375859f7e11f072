//! Where a program starts: its `solution`, its `main`, and so its style.

use tree_sitter::Node;

use super::functions::{Function, is_function};
use super::tree::{Grammar, Source, descendants, descendants_where, field, is_odd_space, parts};
use crate::text::Style;

impl Source {
    /// The `solution` that the judge would call.
    fn solution(&self) -> Option<Function<'_>> {
        let mut all = self.functions_named("solution");
        if matches!(self.grammar, Grammar::Python | Grammar::JavaScript) {
            return all.pop();
        }
        // Of overloads, a helper is one that another of them may call.
        let is_helper = |function: &Function| {
            let others = all.iter().filter(|other| other.node != function.node);
            others.flat_map(|other| self.calls(other.node)).any(|call| {
                call.name == "solution" && call.arguments.len() == function.parameters.len()
            })
        };
        let chosen = (0..all.len()).max_by_key(|&at| !is_helper(&all[at]))?;
        Some(all.swap_remove(chosen))
    }

    /// The names of `solution`'s parameters, if there is such a function.
    pub fn solution_parameters(&self) -> Option<Vec<&str>> {
        let parameters = self.solution()?.parameters.into_iter();
        Some(
            parameters
                .map(|parameter| self.parameter_name(parameter))
                .collect(),
        )
    }

    /// One that the language itself would start.
    pub fn has_main(&self) -> bool {
        matches!(self.grammar, Grammar::Java | Grammar::Cpp)
            && !self.functions_named("main").is_empty()
    }

    pub fn has_package(&self) -> bool {
        (parts(self.root()).iter()).any(|it| it.kind() == "package_declaration")
    }

    /// Java whose only `main` is not static or takes nothing, as JDK 25 allows.
    pub fn has_only_instance_main(&self) -> bool {
        let is_classic = |main: &Function| {
            let mut modifiers = parts(main.node).into_iter().take(1).flat_map(descendants);
            main.parameters.len() == 1 && modifiers.any(|word| word.kind() == "static")
        };
        self.grammar == Grammar::Java
            && !self.root().has_error()
            && self.has_main()
            && !self.functions_named("main").iter().any(is_classic)
    }

    /// JavaScript that only runs as an ES module.
    pub fn is_module(&self) -> bool {
        let is_sign = |node: Node| {
            matches!(node.kind(), "import_statement" | "export_statement")
                || node.kind() == "await" && !self.mentions(self.root(), &["require"])
        };
        self.grammar == Grammar::JavaScript
            && descendants_where(self.root(), |node| !is_function(node)).any(is_sign)
    }

    fn reads_input(&self, under: Node) -> bool {
        let calls = |names: &[&str]| {
            self.calls(under)
                .any(|call| names.contains(&call.name) && call.receiver.is_none())
        };
        match self.grammar {
            Grammar::Python => {
                let uses = self.uses(under);
                calls(&["input", "open"])
                    || self.mentions(under, &["stdin", "fileinput"])
                    || uses.read.contains("input") && !uses.assigned.contains("input")
            }
            Grammar::Java => {
                self.mentions(
                    under,
                    &["FileInputStream", "FileReader", "Scanner", "readln"],
                ) || descendants(under).any(|node| self.text_of(node) == "System.in")
            }
            Grammar::Cpp => {
                let readers = [
                    "cin",
                    "scanf",
                    "getchar",
                    "getchar_unlocked",
                    "gets",
                    "stdin",
                    "ifstream",
                ];
                self.mentions(under, &readers)
            }
            Grammar::JavaScript => {
                self.mentions(under, &["stdin", "readFileSync", "createInterface"])
            }
        }
    }

    /// `None` where it could be either: `solution` takes and returns values, and other code reads input.
    pub fn evident_style(&self) -> Option<Style> {
        let can_start =
            self.has_main() || matches!(self.grammar, Grammar::Python | Grammar::JavaScript);
        let reads_input = self.reads_input(self.root());
        match self.solution() {
            // It may be another name for a function, or lie in code that did not parse.
            None if !reads_input && self.mentions(self.root(), &["solution"]) => {
                Some(Style::Function)
            }
            None => Some(Style::Stdin),
            Some(solution) if solution.parameters.is_empty() => Some(Style::Stdin),
            Some(_) if !(can_start && reads_input) => Some(Style::Function),
            Some(solution)
                if self.reads_input(solution.node) || !returns_a_value(solution.node) =>
            {
                Some(Style::Stdin)
            }
            // `input = sys.stdin.readline` is often there from habit, and never called.
            Some(_) if self.grammar == Grammar::Python && self.only_defines() => {
                Some(Style::Function)
            }
            Some(_) => None,
        }
    }

    /// Nothing at the top level calls `solution` or takes input.
    fn only_defines(&self) -> bool {
        let is_block = |statement: &Node| statement.kind() == "if_statement";
        !self.root().has_error()
            && !parts(self.root()).iter().any(is_block)
            && self.without_test_calls().is_none()
    }

    /// C++ to append where `&solution` would not name one function of the judge's arguments:
    /// it is overloaded, or has parameters with defaults.
    pub fn cpp_forwarder(&self) -> Option<String> {
        let is_optional = |parameter: &Node| parameter.kind() == "optional_parameter_declaration";
        let mut parameters = self.solution()?.parameters;
        let is_needed =
            self.functions_named("solution").len() > 1 || parameters.iter().any(is_optional);
        // After an unclosed brace, it would only hide the compiler's word on that.
        if self.grammar != Grammar::Cpp || !is_needed || parts(self.root()).last()?.has_error() {
            return None;
        }
        parameters.retain(|parameter| !is_optional(parameter));
        let (mut declared, mut passed) = (Vec::new(), Vec::new());
        for parameter in parameters {
            let unnamed = format!("__banrye_{}", passed.len());
            let (name, added) = match self.parameter_name(parameter) {
                "" => (unnamed.as_str(), unnamed.as_str()),
                name => (name, ""),
            };
            declared.push(format!("{} {added}", self.text_of(parameter)));
            passed.push(format!("static_cast<decltype({name})&&>({name})"));
        }
        Some(format!(
            "\nauto __banrye_solution({}) {{ return solution({}); }}\n#define solution __banrye_solution\n",
            declared.join(", ").replace(is_odd_space, " "),
            passed.join(", ")
        ))
    }
}

fn returns_a_value(function: Node) -> bool {
    field(function, &["body"]).is_some_and(|body| {
        !["block", "statement_block", "compound_statement"].contains(&body.kind())
            || descendants_where(body, |node| !is_function(node))
                .any(|node| node.kind() == "return_statement" && !parts(node).is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::Grammar::*;
    use super::*;

    #[test]
    fn solution_is_found_however_it_is_written() {
        for (grammar, text) in [
            (
                Python,
                "def solution(x): pass\n@cache\ndef solution(\n  a: list[int],  # first\n  b=2,\n): return a",
            ),
            (Python, "solution = lambda a, b: a"),
            (
                Python,
                "input = sys.stdin.readline\ndef solution(a, b): return a",
            ),
            (
                Python,
                "def solution(a, b):\n  input = a  # input()\n  return input, 'sys.stdin'",
            ),
            (
                Java,
                "class Solution\n{ public int solution(int []a, final int b[][]) { return 0; } }",
            ),
            (
                Java,
                "class S { int solution(int a, int b) { return solution(a); } int solution(int c) { return c; } }",
            ),
            (
                Cpp,
                "const std::vector<int> &\nsolution(std::vector<int>&a, char *b) { return a; }",
            ),
            (
                Cpp,
                "int solution(int x) { return x; }\nauto solution(int a, int b) -> int { return solution(a); }",
            ),
            (
                JavaScript,
                "function\u{a0}solution(a,\u{a0}b) { return '//'; }",
            ),
            (JavaScript, "export const solution = (a, b = 1) => a;"),
            (
                JavaScript,
                "module.exports.solution = function (a, ...b) {};",
            ),
        ] {
            let source = Source::parse(grammar, text);
            assert_eq!(source.solution_parameters(), Some(vec!["a", "b"]), "{text}");
            assert_eq!(source.evident_style(), Some(Style::Function), "{text}");
        }
    }

    #[test]
    fn the_style_is_unclear_only_where_both_would_work() {
        let stdin = Some(Style::Stdin);
        for (grammar, text, style) in [
            (
                Python,
                "def solution():\n    print(input())\nsolution()",
                stdin,
            ),
            (
                Python,
                "def solution(n):\n    return input()\nprint(solution(1))",
                stdin,
            ),
            (
                Python,
                "def solution(n):\n    print(n)\nsolution(input())",
                stdin,
            ),
            (
                Python,
                "'''\ndef solution(a): return a\n'''\nprint(1)",
                stdin,
            ),
            (Python, "solution = int(input())", stdin),
            (
                Python,
                "I = input\ndef solution(a): return a\nprint(solution(I()))",
                None,
            ),
            (
                Python,
                "from math import gcd\nsolution = gcd",
                Some(Style::Function),
            ),
            (
                Java,
                "class M { static void solution(int n) {} static void main(String[] a) { System.in.read(); } }",
                stdin,
            ),
            (
                Cpp,
                "#define IN(x) cin >> x\nint solution(int n) { return n; }\nsigned main() { IN(n); }",
                None,
            ),
            (
                Cpp,
                "int solution(int n) { return n; }\nint main() { solution(1); }",
                Some(Style::Function),
            ),
            (
                Cpp,
                "int solution(int n) { if (n) { return n;",
                Some(Style::Function),
            ),
            (
                JavaScript,
                "const solution = a => a; solution(fs.readFileSync(0));",
                None,
            ),
        ] {
            assert_eq!(
                Source::parse(grammar, text).evident_style(),
                style,
                "{text}"
            );
        }
    }
}
