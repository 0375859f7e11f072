//! The statements behind a parting, in words.

use super::history::{Names, SiteId};
use super::materials::{self, Material};
use super::parting::{Cause, Parting};
use super::search::Matched;
use crate::messages::Message;

const MOST_LINES: usize = 5;
const MOST_USUAL_WRITERS: usize = 3;

/// What wrote the entry, what that worked from, and the lines to quote.
pub fn tell(
    parting: &Parting,
    matched: &Matched,
    code: &str,
) -> (Message, Option<Message>, Vec<usize>) {
    let names = matched.timeline.names;
    let teller = Teller { parting, names };
    let (cause, mut sites) = teller.cause();
    let material = materials::latest(parting, matched, code);
    if let Some(material) = &material {
        sites.insert(sites.len().min(2), material.site);
    }
    (
        cause,
        material.map(|it| teller.material(&it)),
        lines_of(sites, names),
    )
}

fn lines_of(sites: Vec<SiteId>, names: &Names) -> Vec<usize> {
    let mut lines = Vec::new();
    for line in sites.into_iter().map(|it| names.sites[it].line) {
        if lines.len() < MOST_LINES && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

struct Teller<'a> {
    parting: &'a Parting<'a>,
    names: &'a Names<'a>,
}

impl<'a> Teller<'a> {
    /// With the statements to quote.
    fn cause(&self) -> (Message, Vec<SiteId>) {
        let stack = |site| self.names.stack(site);
        match self.parting.cause {
            Cause::Written {
                by,
                source: Some((variable, site)),
                ..
            } => (
                msg!(
                    "locate-copied",
                    site = self.site(site),
                    variable = self.names.variables[variable].name,
                    line = self.names.sites[by].line
                ),
                [site, by].into_iter().chain(stack(site)).collect(),
            ),
            Cause::Written {
                by,
                returned_from: Some(end),
                ..
            } => (
                msg!(
                    "locate-written-after-call",
                    site = self.site(by),
                    function = self.names.sites[end].function,
                    line = self.names.sites[end].line
                ),
                [by, end].into_iter().chain(stack(by)).collect(),
            ),
            Cause::Written { by, .. } if let Some(function) = self.callee(by) => (
                msg!("locate-passed", site = self.site(by), function = function),
                stack(by).collect(),
            ),
            Cause::Written { by, .. } => (
                msg!("locate-written", site = self.site(by)),
                stack(by).collect(),
            ),
            Cause::Uncalled { by, test } => {
                let told = msg!("locate-uncalled", site = self.site(by));
                let Some((test, end)) = test else {
                    return (told, stack(by).collect());
                };
                let line = self.names.sites[test].line;
                let way = match end.map(|it| self.names.sites[it]) {
                    Some(end) => msg!(
                        "locate-came-after-call",
                        line = line,
                        function = end.function,
                        end = end.line
                    ),
                    None => msg!("locate-came-after", line = line),
                };
                let sites = [by, test].into_iter().chain(end).chain(stack(by));
                (Message::Joined(vec![told, way], " "), sites.collect())
            }
            Cause::Unwritten {
                ref writers,
                turned_away,
            } => match writers.first() {
                Some(&first) => {
                    let usual = writers.iter().copied().take(MOST_USUAL_WRITERS);
                    let told = msg!("locate-unwritten-but-usually", site = self.site(first));
                    let Some(last) = turned_away else {
                        return (told, usual.chain(stack(first)).collect());
                    };
                    let instead = msg!("locate-not-reached", line = self.names.sites[last].line);
                    let sites = [first, last].into_iter().chain(stack(first));
                    (Message::Joined(vec![told, instead], " "), sites.collect())
                }
                None => (msg!("locate-unwritten"), Vec::new()),
            },
            Cause::Blank { by, other } => {
                let told = msg!("locate-blank", site = self.site(by));
                let others = other.map(|it| msg!("locate-writes-others", site = self.site(it)));
                let told = Message::Joined([told].into_iter().chain(others).collect(), " ");
                (told, other.into_iter().chain([by]).collect())
            }
            Cause::GoesOn { clock, ref exits } => match exits.first() {
                Some(&exit) => (
                    msg!("locate-usual-exit", site = self.site(exit)),
                    exits.clone(),
                ),
                None => (msg!("locate-no-exit", site = self.site(clock)), vec![clock]),
            },
            Cause::Stopped(ref sites) => {
                let line = sites.first().map_or(0, |&site| self.names.sites[site].line);
                (msg!("locate-stopped", line = line), sites.clone())
            }
        }
    }

    fn material(&self, material: &Material) -> Message {
        let site = self.names.sites[material.site];
        msg!(
            "locate-material",
            variable = self.names.variables[material.variable].name,
            function = site.function,
            line = site.line
        )
    }

    /// The variable's function, if `writer` is outside it and so only gave it an argument.
    fn callee(&self, writer: SiteId) -> Option<&'a str> {
        let function = self.names.variables[self.parting.variable].function;
        let mut open = self
            .names
            .stack(writer)
            .map(|it| self.names.sites[it].function);
        (!function.is_empty() && open.all(|it| it != function)).then_some(function)
    }

    fn site(&self, id: SiteId) -> Message {
        site_in_words(id, self.names)
    }
}

pub fn site_in_words(id: SiteId, names: &Names) -> Message {
    let site = names.sites[id];
    let mut callers = names.stack(id).map(|it| names.sites[it]);
    match callers.find(|it| it.function != site.function) {
        _ if site.function.is_empty() => msg!("locate-line", line = site.line),
        None => msg!("locate-line-in", line = site.line, function = site.function),
        Some(caller) => msg!(
            "locate-line-called",
            line = site.line,
            function = site.function,
            caller = caller.line
        ),
    }
}
