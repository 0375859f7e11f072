//! A problem's folder, as the build hands it over. Nothing in it is parsed until it is needed.

use std::sync::OnceLock;

use serde::de::IgnoredAny;

use super::input::{Input, Refusal};
use super::sheet::{self, Sheet};
use super::site::Site;
use super::survey::Survey;
use crate::cases::{Case, Description, Rounds, Value};
use crate::error::Error;
use crate::explain::facts::Facts;
use crate::explain::steps::Voice;
use crate::explain::wording::Wording;
use crate::kit::{AnySolver, Run, Shaped, Stop};
use crate::messages::{Lang, Message, Texts};
use crate::text::{InvalidInput, ReadError, Reader, Style, mentions};

pub struct Problem {
    pub(crate) id: &'static str,
    sheet_text: &'static str,
    pub(crate) texts: Texts,
    pub(crate) solver: &'static dyn AnySolver,
    parsed: OnceLock<Box<Parsed>>,
    pub(super) survey: OnceLock<Box<crate::error::Result<Survey>>>,
}

pub(crate) struct Parsed {
    pub sheet: Sheet,
    pub description: Description,
    pub rounds: Option<Rounds>,
    pub traits: Vec<&'static str>,
    pub mistakes: Vec<Mistake>,
}

/// `mistake-<id>` says what it is, and `family-<family>` what it shares with others that fit too.
#[derive(Debug, Clone, Copy)]
pub struct Mistake {
    pub id: &'static str,
    pub family: &'static str,
}

impl Problem {
    pub const fn new(
        id: &'static str,
        sheet_text: &'static str,
        [english, korean]: [&'static str; 2],
        solver: &'static dyn AnySolver,
    ) -> Self {
        Self {
            id,
            sheet_text,
            texts: Texts::new(english, korean),
            solver,
            parsed: OnceLock::new(),
            survey: OnceLock::new(),
        }
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    /// One of the problem's own messages, for a picture that it draws itself.
    pub fn message(&'static self, key: &str, facts: Facts) -> Message {
        let variables = Wording::new(self.voice()).variables(&facts, 0);
        self.texts.message(key.to_owned(), variables)
    }

    /// For the library's constructors: holds `raw` to the description and the guarantees.
    pub fn admit<I: Shaped>(&'static self, raw: &impl Shaped) -> Result<I, InvalidInput> {
        let description = self.description();
        let values = description.admit(self.split(raw.to_value()))?;
        let arguments = description.arguments(&values);
        match (self.solver).solve(&self.solver.load(&arguments), &Run::default()) {
            Err(stop) => Err(self.invalid(stop)),
            Ok(_) => Ok(I::from_arguments(&arguments)),
        }
    }

    pub(crate) fn try_parse(&self) -> Result<Parsed, Error> {
        let origin = format!("{}/problem.banrye", self.id);
        let sheet = Sheet::parse(&origin, self.sheet_text)?;
        let mut description = Description::parse_of_any_size(&origin, &sheet.description)?;
        let rounds = sheet.rounds.map(|name| description.rounds(name));
        let rounds = rounds.map(|rounds| rounds.ok_or(msg!("sheet-bad-rounds")));
        let rounds = rounds.transpose()?;
        rounds.iter().for_each(|it| description.mark_as_size(it));

        // A mistake belongs to the family above it in its paragraph.
        let (mut traits, mut mistakes, mut family) = (Vec::new(), Vec::new(), None);
        for line in self.texts.source(Lang::En).lines() {
            match line.split(' ').next().and_then(|key| key.split_once('-')) {
                Some(("trait", id)) => traits.push(id),
                Some(("family", id)) => family = Some(id),
                Some(("mistake", id)) => mistakes.push(Mistake {
                    id,
                    family: family.unwrap_or(id),
                }),
                _ if line.is_empty() => family = None,
                _ => {}
            }
        }
        Ok(Parsed {
            sheet,
            description,
            rounds,
            traits,
            mistakes,
        })
    }

    pub(crate) fn parsed(&self) -> &Parsed {
        let parse = || Box::new(self.try_parse().expect("the contract has parsed it"));
        self.parsed.get_or_init(parse)
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.parsed().sheet
    }

    pub(crate) fn description(&self) -> &Description {
        &self.parsed().description
    }

    /// The arguments of an input that the solver's own code made.
    pub(super) fn split(&self, whole: Value) -> Vec<Value> {
        match whole {
            Value::List(arguments, _) if self.description().parameters().len() > 1 => {
                arguments.into_vec()
            }
            only => vec![only],
        }
    }

    pub(super) fn invalid(&'static self, stop: Stop) -> InvalidInput {
        let Stop::Broken {
            rule,
            argument,
            index,
        } = stop
        else {
            unreachable!("only a generated input is unfair");
        };
        let message = self.texts.message(format!("rule-{rule}"), Vec::new());
        InvalidInput::new(argument, &index, message)
    }

    pub(crate) fn read(&'static self, text: &mut Reader) -> Result<Input, ReadError> {
        let values = self.description().read_from(text)?;
        Input::given(self, values).map_err(|refusal| match refusal {
            Refusal::Stopped(stop) => self.invalid(stop).into(),
            Refusal::Broken(message) => InvalidInput::new("", &[], message).into(),
        })
    }

    /// The input of a case that this problem made or read.
    pub(crate) fn open(&'static self, case: &Case) -> Input {
        let read = || self.written(case.text(self.style())).ok();
        (Input::kept_by(case).or_else(read)).expect("a problem reads what it writes")
    }

    pub(crate) fn site(&self) -> Site {
        sheet::site(self.sheet_text).expect("the contract has parsed it")
    }

    pub(crate) fn style(&self) -> Style {
        self.site().style()
    }

    /// It parses nothing, since finding a problem by name asks every problem.
    pub(crate) fn title(&self, lang: Lang) -> &'static str {
        let first_line = self.texts.source(lang).lines().next().unwrap_or_default();
        first_line.trim_start_matches("title = ")
    }

    /// The exam or the collection that it is from. It parses nothing.
    pub(crate) fn set(&self) -> &'static str {
        sheet::line_after(self.sheet_text, "set ")
    }

    /// How many arguments its `solution` takes, from a sample alone.
    pub(crate) fn argument_count(&self) -> usize {
        let sample = sheet::line_after(self.sheet_text, "sample ");
        let arguments = sample.rsplit_once(" -> ").unwrap_or_default().0;
        serde_json::from_str::<Vec<IgnoredAny>>(&format!("[{arguments}]"))
            .map_or_else(|_| self.parameters().len(), |values| values.len())
    }

    /// Whether its sheet has this word at all, which spares most sheets from being parsed.
    pub(crate) fn may_have_parameter(&self, name: &str) -> bool {
        self.sheet_text.contains(name) && mentions(self.sheet_text, name)
    }

    /// One of the problem's own messages: `rules`, `trait-tie`, …
    pub(crate) fn say(&'static self, key: &str) -> Message {
        self.texts.message(key.to_owned(), Vec::new())
    }

    pub(crate) fn parameters(&self) -> &[String] {
        self.description().parameters()
    }

    /// What an input may be, a line a rule.
    pub(crate) fn bounds(&'static self) -> Vec<Message> {
        let lines = self.sheet().description.lines();
        let lines = lines.map(|line| line.split(" # ").next().unwrap_or(line).trim());
        let stated = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let keys = self.texts.source(Lang::En).lines();
        let keys = keys.filter_map(|line| line.split(' ').next());
        let guarantees = keys.filter(|key| key.starts_with("rule-"));
        let guarantees = guarantees.map(|key| self.say(key));
        stated.map(Message::plain).chain(guarantees).collect()
    }

    pub(crate) fn methods(&self) -> Vec<&'static str> {
        Some(self.solver.methods())
            .filter(|methods| !methods.is_empty())
            .unwrap_or_else(|| vec!["default"])
    }

    pub(crate) fn traits(&self) -> &[&'static str] {
        &self.parsed().traits
    }

    pub(crate) fn mistakes(&self) -> &[Mistake] {
        &self.parsed().mistakes
    }

    pub(crate) fn tolerance(&self) -> Option<f64> {
        self.sheet().tolerance
    }

    pub(crate) fn seconds(&self, is_native_code: bool) -> f64 {
        self.sheet().seconds[usize::from(!is_native_code)]
    }

    pub(crate) fn voice(&'static self) -> Voice {
        let usual = i64::from(self.style() == Style::Stdin);
        Voice {
            texts: &self.texts,
            first_index: self.sheet().first_index.unwrap_or(usual),
        }
    }
}
