//! The program's own variables beside the right board, a step at a time.

use serde_json::Value;

use super::mirrors::Mirror;
use super::parting::Parting;
use super::passage::Passage;
use super::path::{self, Leaf, Part, Path};
use super::search::Matched;
use super::strands::{Shape, Sheet};
use super::timeline::FAILING;
use super::trust::Trust;
use crate::explain::drawing::Drawer;
use crate::explain::pictures::{Cell, Explanation, Frame, Grid, Picture, Table, Tone};
use crate::explain::steps::Voice;
use crate::messages::Message;

const MOST_SCENES: usize = 40;
const MOST_VARIABLES: usize = 5;
const LONGEST_VALUE: usize = 40;
const LONGEST_CELL: usize = 9;
/// As the probes write it.
const INFINITY: f64 = 1e18;
const MOST_ROWS: usize = 30;

type Titled = (Option<Message>, Picture);

#[derive(Debug, Clone)]
pub struct Scene {
    pub right: Frame,
    /// The variables that hold the step's result, or that should.
    pub yours: Vec<Titled>,
    /// The lines that wrote them in this step.
    pub lines: Vec<usize>,
}

/// The scenes that end with the parting, and that last one in brief.
pub fn up_to(
    parting: &Parting,
    matched: &Matched,
    voice: Voice,
    lines: &[usize],
) -> (Vec<Scene>, Explanation) {
    let timeline = &matched.timeline;
    let steps = timeline.games[FAILING].steps;
    let until = steps.partition_point(|step| step.round <= parting.round);
    let last = parting.step.unwrap_or(until.saturating_sub(1));
    let first = (last + 1).saturating_sub(MOST_SCENES);
    let mut drawer = Drawer::new(voice);
    (steps[..first].iter()).for_each(|step| drawer.pass(step.clone()));
    let picture = |mirror: &Mirror, value, sheet, has_marks| {
        let variable = if has_marks {
            parting.variable
        } else {
            mirror.view.variable
        };
        let name = timeline.names.variables[variable].name;
        let picture = Shown {
            mirror,
            value,
            sheet,
            has_marks,
        }
        .picture(name, voice);
        (Some(msg!("locate-yours", variable = name)), picture)
    };

    let followed = followed(parting, matched);
    let mut scenes = Vec::new();
    for (index, step) in steps.iter().enumerate().take(last + 1).skip(first) {
        let mut scene = Scene {
            right: drawer.draw(step.clone()),
            yours: Vec::new(),
            lines: Vec::new(),
        };
        if step.round > 0 {
            let parts = vec![voice.round(step.round), scene.right.caption];
            scene.right.caption = Message::Joined(parts, ". ");
        }
        for mirror in followed.iter().skip(usize::from(index == last)) {
            let passage = Passage::of(mirror, timeline, FAILING, step.round);
            if let Some((sheet, version, written)) = passage.at_step(index) {
                scene
                    .yours
                    .push(picture(mirror, version.value(), sheet, false));
                let writers = written.iter().filter_map(|version| version.writer);
                scene
                    .lines
                    .extend(writers.map(|site| timeline.names.sites[site].line));
            }
        }
        if index == last {
            scene.yours.insert(
                0,
                picture(parting.mirror, parting.value, parting.sheet, true),
            );
            scene.lines = lines.to_vec();
        }
        scenes.push(scene);
    }
    let (frame, legend) = match parting.mirror.strand.table_name(voice) {
        Some(_) => (Some(tables(parting, matched, voice)), Vec::new()),
        None => (comparison(parting, &scenes), drawer.legend()),
    };
    let comparison = Explanation {
        frames: Vec::from_iter(frame),
        legend,
        ..Explanation::default()
    };
    (scenes, comparison)
}

/// One mirror for each variable, the parting's first.
fn followed<'a>(parting: &Parting<'a>, matched: &'a Matched) -> Vec<&'a Mirror<'a>> {
    let mut followed = vec![parting.mirror];
    for mirror in matched
        .trusted(Trust::Firm)
        .filter(|it| it.strand.changes())
    {
        if followed
            .iter()
            .all(|it| it.view.variable != mirror.view.variable)
        {
            followed.push(mirror);
        }
    }
    followed.truncate(MOST_VARIABLES);
    followed
}

fn comparison(parting: &Parting, scenes: &[Scene]) -> Option<Frame> {
    let (last, earlier) = scenes.split_last()?;
    let key = format!("fact-{}", parting.mirror.strand.label.fact);
    let board = |scene: &Scene| {
        let pictures = || scene.right.pictures.iter();
        let is_grid = |(_, picture): &&Titled| matches!(picture, Picture::Grid(_));
        let is_its =
            |(title, _): &&Titled| matches!(title, Some(Message::Keyed(_, it, _)) if *it == key);
        let its = || pictures().filter(is_its);
        let found = its().find(is_grid).or_else(|| pictures().find(is_grid));
        found
            .or_else(|| its().next())
            .map(|(_, picture)| picture.clone())
    };
    let steps = parting
        .step
        .zip(parting.first_step)
        .map(|(last, first)| last - first);
    let before = steps
        .and_then(|steps| earlier.iter().nth_back(steps))
        .and_then(board);
    let before = before.map(|picture| (Some(msg!("locate-before")), unmarked(picture)));
    let right = board(last).map(|picture| (Some(msg!("locate-right")), picture));
    let is_worth_showing = parting.mirror.strand.label.shape != Shape::Single;
    let yours = last
        .yours
        .iter()
        .take(usize::from(is_worth_showing))
        .cloned();
    let caption = match is_worth_showing {
        true => msg!("locate-comparison"),
        false => msg!("locate-right-step"),
    };
    let pictures: Vec<_> = before.into_iter().chain(right).chain(yours).collect();
    (!pictures.is_empty()).then_some(Frame {
        round: parting.round,
        caption,
        pictures,
    })
}

/// No step draws a named table, so the right one is laid out like the program's.
fn tables(parting: &Parting, matched: &Matched, voice: Voice) -> Frame {
    let Parting {
        mirror,
        value,
        sheet,
        ..
    } = *parting;
    let name = matched.timeline.names.variables[parting.variable].name;
    let shown = Shown {
        mirror,
        value,
        sheet,
        has_marks: true,
    };
    let yours = shown.picture(name, voice);
    let right = |entry: usize| match sheet.entries[entry] {
        Some(right) => mirror
            .view
            .reading
            .written(right, 0)
            .unwrap_or(right)
            .to_string(),
        None => "-".to_owned(),
    };
    let mut rights = (0..sheet.entries.len()).map(right);
    let mut right = unmarked(yours.clone());
    match &mut right {
        Picture::Grid(grid) => {
            for (cell, text) in grid.cells.iter_mut().flatten().zip(rights) {
                *cell = plain_cell(text);
            }
        }
        Picture::Table(table) => {
            for row in &mut table.rows {
                row.pop();
                row.extend(rights.next().map(Message::Plain));
            }
        }
        _ => {}
    }
    Frame {
        round: 0,
        caption: msg!("locate-tables"),
        pictures: vec![
            (Some(msg!("locate-right")), right),
            (Some(msg!("locate-yours", variable = name)), yours),
        ],
    }
}

fn plain_cell(text: String) -> Cell {
    match text.as_str() {
        "0" | "[]" | "-" => Cell::new(text, Tone::Blank),
        _ => Cell::new(text, Tone::Ground),
    }
}

fn unmarked(mut picture: Picture) -> Picture {
    match &mut picture {
        Picture::Grid(grid) => {
            grid.ray = None;
            for cell in grid.cells.iter_mut().flatten() {
                (cell.is_marked, cell.is_changed) = (false, false);
            }
        }
        Picture::Table(table) | Picture::State(table) => table.marks.clear(),
        Picture::Tree(_) | Picture::Target(_) => {}
    }
    picture
}

struct Shown<'a> {
    mirror: &'a Mirror<'a>,
    value: &'a Value,
    sheet: &'a Sheet,
    has_marks: bool,
}

impl Shown<'_> {
    fn picture(&self, name: &str, voice: Voice) -> Picture {
        let view = &self.mirror.view;
        let row = |code: String, value: String| vec![Message::Plain(code), Message::Plain(value)];
        let mut table = Table::default();
        match self.mirror.strand.label.shape {
            Shape::Cells if !view.path.is_tally() => return Picture::Grid(self.grid(voice)),
            Shape::Pieces => {
                // The whole of each piece says more than the one number that was compared.
                let each = view.path.0.iter().position(|part| *part == Part::Each);
                let piece = Path(view.path.0[..each.map_or(0, |it| it + 1)].to_vec());
                for entry in 0..self.sheet.entries.len().min(MOST_ROWS) {
                    let key = view.key(self.sheet, entry);
                    let value = leaf_text(piece.read(self.value, key));
                    table
                        .rows
                        .push(row(format!("{name}{}", piece.text(key)), value));
                    table
                        .marks
                        .extend(self.is_marked(entry).then_some((entry, 1)));
                }
            }
            Shape::Single | Shape::Cells => {
                table.rows.push(row(name.to_owned(), brief(self.value)));
                table.marks.extend(self.has_marks.then_some((0, 1)));
            }
        }
        Picture::Table(table)
    }

    fn is_marked(&self, entry: usize) -> bool {
        self.has_marks && self.mirror.view.differs_at(self.value, self.sheet, entry)
    }

    /// Rows of plain numbers, from which the probes drop the trailing zeros of a fixed array.
    fn is_an_array_of_numbers(&self) -> bool {
        let view = &self.mirror.view;
        let is_plain = |cell: &Value| cell.is_number() || cell.is_boolean();
        let is_a_row = |row: &Value| row.as_array().is_some_and(|it| it.iter().all(is_plain));
        view.path.0 == [Part::Each, Part::Each]
            && !view.reading.is_of_a_list()
            && (self.value.as_array()).is_some_and(|rows| rows.iter().all(is_a_row))
    }

    fn grid(&self, voice: Voice) -> Grid {
        let lacks_zeros = self.is_an_array_of_numbers();
        let cell = |entry| {
            let leaf = self.mirror.view.leaf(self.value, self.sheet, entry);
            let text = match leaf {
                Leaf::Missing if lacks_zeros => "0".to_owned(),
                Leaf::Value(Value::Bool(truth)) => u8::from(*truth).to_string(),
                _ => clipped(leaf_text(leaf).replace(", ", ","), LONGEST_CELL),
            };
            match self.is_marked(entry) {
                true => Cell {
                    is_marked: true,
                    ..Cell::new(text, Tone::Danger)
                },
                false => plain_cell(text),
            }
        };
        let first_index = match self.mirror.view.origin {
            [row, column] if row == column && self.mirror.strand.table_name(voice).is_some() => row,
            _ => voice.first_index,
        };
        let cells: Vec<_> = (0..self.sheet.entries.len()).map(cell).collect();
        Grid {
            cells: cells.chunks(self.sheet.width).map(<[_]>::to_vec).collect(),
            first_index: first_index as usize,
            ray: None,
        }
    }
}

fn leaf_text(leaf: Leaf) -> String {
    match leaf {
        Leaf::Value(value) => brief(value),
        _ => "-".to_owned(),
    }
}

/// A value on part of a line.
pub fn brief(value: &Value) -> String {
    let text = match (path::items(value), value) {
        (Some(items), _) => format!("[{}]", Vec::from_iter(items.map(brief)).join(", ")),
        (None, Value::Object(fields)) => {
            let field = |(name, value)| format!("{name}={}", brief(value));
            Vec::from_iter(fields.iter().map(field)).join(" ")
        }
        (None, _) if value.as_f64() == Some(INFINITY) => "inf".to_owned(),
        (None, _) => value.to_string(),
    };
    clipped(text, LONGEST_VALUE)
}

fn clipped(text: String, most: usize) -> String {
    match text.chars().count() > most {
        true => text.chars().take(most - 2).chain("..".chars()).collect(),
        false => text,
    }
}
