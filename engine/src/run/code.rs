//! A source text, and what can be told of it without running it.

use std::path::Path;
use std::sync::Arc;

use super::detect::{Detected, language_by_name, language_by_text};
use super::language::Language;
use super::syntax::{Grammar, Source};
use crate::error::Result;
use crate::messages::Message;
use crate::text::Style;

pub const MAX_SOURCE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Code {
    /// The path as the user gave it.
    pub name: String,
    pub text: String,
    /// `None` where `command` runs it.
    pub language: Option<&'static dyn Language>,
    pub command: Vec<String>,
    source: Option<Arc<Source>>,
}

impl Code {
    /// The language by the file's name, or else by its text.
    pub fn detect(name: &str, text: String) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(msg!("source-empty", name = name).into());
        }
        if text.contains('\0') {
            return Err(msg!("source-binary", name = name).into());
        }
        let language = language_by_name(name).or_else(|| language_by_text(&text));
        match language.ok_or_else(|| msg!("language-unknown", name = name))? {
            Ok(language) => Ok(Self {
                name: name.to_owned(),
                source: Some(Arc::new(Source::parse(language.grammar(), &text))),
                text,
                language: Some(language),
                command: Vec::new(),
            }),
            Err(language) => {
                Err(msg!("language-unsupported", name = name, language = language).into())
            }
        }
    }

    pub fn language_by_name(name: &str) -> Option<Detected> {
        language_by_name(name)
    }

    pub fn looks_like_code(text: &str) -> bool {
        language_by_text(text).is_some()
    }

    /// A file that the user's `command` runs. `{}` stands for the file, which else comes last.
    pub fn run_by(name: &str, text: String, command: &str) -> Result<Self> {
        // A backslash is part of a path on Windows.
        let escaped = if cfg!(windows) {
            command.replace('\\', r"\\")
        } else {
            command.to_owned()
        };
        let words = shell_words::split(&escaped)
            .ok()
            .filter(|words| !words.is_empty());
        let mut words = words.ok_or_else(|| msg!("command-unreadable", command = command))?;
        let is_the_file = |word: &String| {
            Path::new(word.trim_start_matches("./")) == Path::new(name.trim_start_matches("./"))
        };
        if !words
            .iter()
            .any(|word| word.contains("{}") || is_the_file(word))
        {
            words.push("{}".to_owned());
        }
        Ok(Self {
            name: name.to_owned(),
            text,
            language: None,
            command: words,
            source: None,
        })
    }

    /// Its syntax tree; `None` where `command` runs it.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_deref()
    }

    /// The names of `solution`'s parameters, if it has such a function.
    pub fn solution_parameters(&self) -> Option<Vec<&str>> {
        self.source()?.solution_parameters()
    }

    /// `None` where it could be either.
    pub fn evident_style(&self) -> Option<Style> {
        self.source()
            .map_or(Some(Style::Stdin), Source::evident_style)
    }

    /// Where it could be either: a function if `other` is one, and takes no more arguments.
    pub fn likely_style(&self, other: Option<(&Self, Style)>) -> Style {
        let count = |code: &Self| code.solution_parameters().map(|names| names.len());
        match other {
            Some((other, Style::Function)) if count(other) <= count(self) => Style::Function,
            _ => Style::Stdin,
        }
    }

    pub fn has_main(&self) -> bool {
        self.source().is_some_and(Source::has_main)
    }

    /// Why it might answer one input in two ways, if its text gives a reason.
    pub fn likely_instability(&self) -> Option<Message> {
        self.source()?.likely_instability()
    }

    /// A JVM hands out the same hash codes in nearly every run, so its sets keep their order.
    pub fn often_varies(&self) -> bool {
        let is_java = self.source().is_some_and(|it| it.grammar == Grammar::Java);
        (self.likely_instability()).is_some_and(|it| !is_java || it != msg!("unstable-set-order"))
    }
}
