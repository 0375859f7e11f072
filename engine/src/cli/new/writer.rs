//! Lays a draft out as the lines of a description.

use std::collections::BTreeSet;

use super::draft::{Draft, Fact, Manner};
use super::examples::{Slot, free_name};
use crate::cases::Description;
use crate::messages::{Lang, Message};
use crate::text::{Style, mentions};

#[derive(Default)]
pub struct Line {
    pub comment: Option<Message>,
    /// What it defines.
    pub name: String,
    pub text: String,
}

#[derive(Default)]
pub struct Written {
    lines: Vec<Line>,
    /// The claims that it states.
    pub used: BTreeSet<usize>,
    /// Where the statement gave no range.
    pub guessed: Vec<Slot>,
    pub is_lowered: bool,
}

pub struct Writer<'a> {
    pub draft: &'a Draft,
    /// No list is longer, unless a sample's is.
    pub most_size: Option<i64>,
    pub written: Written,
    pub numbers: Vec<Line>,
    /// They follow the line that uses them.
    pub fields: Vec<Line>,
    coined: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn write(draft: &'a Draft, most_size: Option<i64>) -> Written {
        let mut writer = Self {
            draft,
            most_size,
            written: Written::default(),
            numbers: Vec::new(),
            fields: Vec::new(),
            coined: Vec::new(),
        };
        let mut lines = Vec::new();
        for input in 0..draft.examples.inputs.len() {
            lines.extend(writer.define(&Slot::of(input)));
            lines.extend(in_order(std::mem::take(&mut writer.fields)));
        }
        // A field can only be compared with a name above its list.
        lines.splice(..0, in_order(std::mem::take(&mut writer.numbers)));
        for (at, (_, fact)) in draft.claims.iter().enumerate() {
            if let Fact::Condition(text) = fact {
                writer.written.used.insert(at);
                let text = text.clone();
                lines.push(Line {
                    text,
                    ..Line::default()
                });
            }
        }
        writer.lay_out(&mut lines);
        Written {
            lines,
            ..writer.written
        }
    }

    /// The facts about `slot` that `pick` takes.
    pub fn told(&mut self, slot: &Slot, pick: fn(&Fact) -> Option<&String>) -> Vec<&'a str> {
        let claims = self.draft.claims.iter().enumerate();
        let about = claims.filter(|(_, claim)| claim.0 == *slot);
        let picked = about.filter_map(|(at, claim)| Some((at, &**pick(&claim.1)?)));
        let (places, texts): (Vec<_>, _) = picked.unzip();
        self.written.used.extend(places);
        texts
    }

    pub fn coin(&mut self, wish: &str) -> String {
        let is_taken =
            |name: &str| self.draft.is_taken(name) || self.coined.iter().any(|it| it == name);
        let name = free_name(&[wish], is_taken);
        self.coined.push(name.clone());
        name
    }

    fn lay_out(&mut self, lines: &mut Vec<Line>) {
        let examples = &self.draft.examples;
        let names = |inputs: &[usize], between: &str| {
            let names: Vec<&str> = inputs
                .iter()
                .map(|&at| &*examples.inputs[at].name)
                .collect();
            names.join(between)
        };
        let rows = |rows: &[Vec<usize>], between: &str| {
            let rows: Vec<String> = rows.iter().map(|row| names(row, between)).collect();
            rows.join(" / ")
        };
        let line = |comment, text| Line {
            comment: Some(comment),
            text,
            ..Line::default()
        };
        if examples.style == Style::Function {
            let all = Vec::from_iter(0..examples.inputs.len());
            lines.push(line(
                msg!("new-arguments"),
                format!("arguments: {}", names(&all, ", ")),
            ));
        } else if examples.has_tests {
            let (tests, count) = (self.coin("tests"), &examples.inputs[0].name);
            let one = rows(&examples.lines[1..], ", ");
            lines.insert(
                1,
                line(
                    msg!("new-tests"),
                    format!("{tests}: list of {count}, each [{one}]"),
                ),
            );
            lines.push(line(msg!("new-stdin"), format!("stdin: {count} / {tests}")));
        } else {
            lines.push(line(
                msg!("new-stdin"),
                format!("stdin: {}", rows(&examples.lines, " ")),
            ));
        }
    }
}

/// Each line after those whose names it uses.
fn in_order(mut lines: Vec<Line>) -> Vec<Line> {
    let mut ordered = Vec::new();
    while !lines.is_empty() {
        let is_ready = |line: &Line| {
            !(lines.iter())
                .any(|other| other.name != line.name && mentions(&line.text, &other.name))
        };
        let next = lines.iter().position(is_ready).unwrap_or(0);
        ordered.push(lines.remove(next));
    }
    ordered
}

impl Written {
    pub fn bare(&self) -> String {
        self.lines
            .iter()
            .map(|line| line.text.clone() + "\n")
            .collect()
    }

    pub fn commented(&self, draft: &Draft, lang: Lang) -> String {
        let comment = |message: &Message| -> String {
            let text = message.text(lang);
            text.lines()
                .map(|line| format!("# {line}").trim_end().to_owned() + "\n")
                .collect()
        };
        let has_statement = draft.manner == Manner::Careful || !draft.unread.is_empty();
        let mut text = match has_statement {
            true => comment(&msg!("new-heading-statement")),
            false => comment(&msg!("new-heading")),
        };
        text.extend(self.is_lowered.then(|| comment(&msg!("new-lowered"))));
        text += "version 1\n";
        let mut last = None;
        for line in &self.lines {
            let new = line.comment.as_ref().filter(|&it| last != Some(it));
            text.extend(new.map(|it| format!("\n{}", comment(it))));
            text += &format!("{}\n", line.text);
            last = line.comment.as_ref();
        }
        let mut marked = draft.unread.clone();
        if has_statement && !self.guessed.is_empty() {
            let names = self.guessed.iter().map(|it| draft.examples.spelled(it));
            let names = names.collect::<Vec<_>>().join(", ");
            marked.insert(0, msg!("new-guessed", names = names).text(lang));
        }
        if !marked.is_empty() {
            text += &format!("\n{}", comment(&msg!("new-unread")));
            text.extend(
                marked
                    .iter()
                    .map(|it| format!("{} {it}\n", Description::UNREAD)),
            );
        }
        text
    }
}
