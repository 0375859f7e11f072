//! The names that a piece of a program mentions, and in Python and JavaScript, binds and needs.

use std::collections::HashSet;

use tree_sitter::Node;

use super::tree::{Source, descendants, descendants_where, field, parts};
use crate::text::words;

pub type Names<'t> = HashSet<&'t str>;

#[derive(Default)]
pub struct Uses<'t> {
    /// Variables that it reads, but for its own loop variables and parameters.
    pub read: Names<'t>,
    pub assigned: Names<'t>,
    /// Containers that it adds to: `results.append(x)` or `results[i] = x`.
    pub filled: Names<'t>,
}

fn is_variable(node: Node) -> bool {
    node.kind() == "identifier" || node.kind().starts_with("shorthand_property")
}

pub fn is_member(node: Node) -> bool {
    [
        "attribute",
        "subscript",
        "member_expression",
        "subscript_expression",
    ]
    .contains(&node.kind())
}

/// What an assignment or a declaration gives a value to.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "named_expression" | "variable_declarator" => field(node, &["name"]),
        "update_expression" => field(node, &["argument"]),
        "assignment"
        | "assignment_expression"
        | "augmented_assignment"
        | "augmented_assignment_expression" => field(node, &["left"]),
        "as_pattern" => field(node, &["alias"]),
        _ => None,
    }
}

/// The variables and members in a target such as `a, (b, c[i])`.
pub fn places(target: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants_where(target, |node| !is_member(node))
        .filter(|&node| is_variable(node) || is_member(node))
}

impl Source {
    /// Every name under a node, whatever it names. Strings and comments have none.
    pub(super) fn words(&self, under: Node) -> Names<'_> {
        descendants(under)
            .filter(|node| {
                node.kind().ends_with("identifier") && node.child_count() == 0
                    || node.kind() == "preproc_arg"
            })
            // The body of a C++ macro is not parsed.
            .flat_map(|node| words(self.text_of(node)))
            .collect()
    }

    pub(super) fn mentions(&self, under: Node, any_of: &[&str]) -> bool {
        let words = self.words(under);
        any_of.iter().any(|word| words.contains(word))
    }

    /// The `a` of `a.b[i].c`.
    pub(super) fn owner(&self, mut member: Node) -> &str {
        while let Some(inner) = field(member, &["object", "value"]).filter(|_| is_member(member)) {
            member = inner;
        }
        self.text_of(member)
    }

    pub(super) fn uses<'t>(&'t self, under: Node<'t>) -> Uses<'t> {
        let (mut uses, mut own, mut not_read) = (Uses::default(), Names::new(), HashSet::new());
        for node in descendants(under) {
            for place in target(node).into_iter().flat_map(places) {
                if is_member(place) {
                    uses.filled.insert(self.owner(place));
                } else {
                    uses.assigned.insert(self.text_of(place));
                    if !node.kind().starts_with("augmented") && node.kind() != "update_expression" {
                        not_read.insert(place);
                    }
                }
            }
            match node.kind() {
                "attribute" | "keyword_argument" => {
                    not_read.extend(field(node, &["attribute", "name"]))
                }
                "parameters" | "lambda_parameters" | "formal_parameters" => {
                    own.extend(
                        parts(node)
                            .into_iter()
                            .map(|part| self.parameter_name(part)),
                    );
                }
                "for_statement" | "for_in_clause" | "for_in_statement" | "arrow_function" => {
                    let variables = field(node, &["left", "parameter"])
                        .into_iter()
                        .flat_map(places);
                    own.extend(variables.map(|variable| self.text_of(variable)));
                }
                _ if is_variable(node) && !not_read.contains(&node) => {
                    uses.read.insert(self.text_of(node));
                }
                _ => {}
            }
            if let Some(call) = self.call(node)
                && ["append", "add", "extend", "push"].contains(&call.name)
            {
                uses.filled
                    .extend(call.receiver.map(|receiver| self.owner(receiver)));
            }
        }
        uses.read.retain(|name| !own.contains(name));
        uses
    }
}
