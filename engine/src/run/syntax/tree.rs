//! A text with its tree, and ways to walk the one and edit the other.

use std::iter;
use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    Python,
    Java,
    Cpp,
    JavaScript,
}

#[derive(Clone)]
pub struct Source {
    pub grammar: Grammar,
    pub text: String,
    tree: Tree,
}

/// Bytes of the text, and what stands in their place.
pub type Edit = (Range<usize>, String);

/// A space that web pages have and keyboards do not.
pub fn is_odd_space(c: char) -> bool {
    !c.is_ascii() && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

impl Source {
    pub fn parse(grammar: Grammar, text: &str) -> Self {
        let language = match grammar {
            Grammar::Python => tree_sitter_python::LANGUAGE,
            Grammar::Java => tree_sitter_java::LANGUAGE,
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
            Grammar::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser
            .set_language(&language.into())
            .expect("the grammars suit this tree-sitter");
        // Byte for byte, so that the tree's places are the text's.
        let mut plain = text.as_bytes().to_vec();
        for (at, space) in text.match_indices(is_odd_space) {
            plain[at..at + space.len()].fill(b' ');
        }
        Self {
            grammar,
            text: text.to_owned(),
            tree: parser.parse(plain, None).expect("nothing cancels it"),
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or("")
    }

    /// With the strings that Python uses as comments.
    pub fn comments(&self) -> Vec<&str> {
        let is_comment = |node: &Node| match node.kind() {
            "expression_statement" => node.child(0).is_some_and(is_string),
            kind => kind.ends_with("comment"),
        };
        let comments = descendants(self.root()).filter(is_comment);
        comments.map(|node| self.text_of(node)).collect()
    }

    /// The text with these edits, keeping the first of any that overlap.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= copied {
                text.extend([&self.text[copied..range.start], &replacement]);
                copied = range.end;
            }
        }
        text + &self.text[copied..]
    }

    /// What a replacement must hold so that later lines keep their numbers.
    pub fn line_breaks(&self, range: Range<usize>) -> String {
        self.text[range].matches('\n').collect()
    }
}

/// The node and all under it, in the order of the text.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants_where(node, |_| true)
}

/// The same, without what is under a node that `enters` refuses.
pub fn descendants_where<'t>(
    node: Node<'t>,
    enters: impl Fn(Node) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    let mut cursor = node.walk();
    iter::successors(Some(node), move |&last| {
        if !(enters(last) && cursor.goto_first_child()) {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}

/// Its named children, without comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.kind().ends_with("comment"))
        .collect()
}

/// The first of these fields that it has.
pub fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn is_string(node: Node) -> bool {
    let kinds = [
        "string",
        "string_literal",
        "raw_string_literal",
        "template_string",
    ];
    node.is_named() && kinds.contains(&node.kind())
}
