//! For a program that passed a limit: the loop that it is stuck in, or where its time goes.

use std::iter;
use std::time::Duration;

use super::exam::Exam;
use super::growth::growth;
use super::report::{Event, Finding, Observer, Slowness, Stage, Verdict};
use crate::cases::Source;
use crate::error::Result;
use crate::messages::Message;
use crate::run::{Ending, Profile, SiteKind};

/// How long the program is watched, whatever its limit.
const LEAST_TIME: Duration = Duration::from_millis(500);
const MOST_TIME: Duration = Duration::from_secs(2);
/// A place is named only with this share of the looks, and only after this many.
const MOST: f64 = 0.6;
const LEAST_LOOKS: usize = 6;
/// A line is slow in itself if each turn of its loop takes longer than this.
const SLOW_TURN: Duration = Duration::from_micros(5);
/// No honest `while` keeps a program busy for seconds on an input this short.
const SMALL_INPUT_BYTES: usize = 2000;
/// A `for` that turns less often than this may only be playing its rounds.
const MANY_TURNS: u64 = 100_000;
/// A helper that is called so often within the limit is brief each time.
const MANY_CALLS: u64 = 1000;
/// A turn that takes from a heap and adds to it compares about this often.
const MOST_CALLS_A_TURN: u64 = 100;

pub fn explain(
    exam: &Exam,
    source: &dyn Source,
    finding: &Finding,
    observer: Observer,
) -> Result<Option<Slowness>> {
    let (program, verdict) = (&exam.program, finding.verdict);
    let limits = [
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::OutputLimit,
    ];
    let Some(case) = finding.case.as_ref().filter(|_| limits.contains(&verdict)) else {
        return Ok(None);
    };
    observer(Event::Stage(Stage::Diagnosing));
    let (input, time) = (case.text(program.style), program.limits.time);
    let profile = Profile::take(program, input, time.clamp(LEAST_TIME, MOST_TIME))?
        .filter(|(run, _)| match run.ending {
            // It was watched for longer than its limit.
            Ending::Answered(_) => run.time > time,
            ref ending => ending.is_over_a_limit(),
        })
        .map(|(_, profile)| profile);
    let endless = profile.as_ref().and_then(|it| stuck(it, input.len()));
    let is_stuck = endless.is_some();
    let place = endless.or_else(|| busiest(&profile.filter(|_| verdict == Verdict::TimeLimit)?));
    let (lines, said) = place.map_or((Vec::new(), Vec::new()), |it| (it.lines, it.said));
    let text = |line: usize| program.code.text.lines().nth(line - 1).unwrap_or("");
    let mut slowness = Slowness {
        lines: Vec::from_iter(lines.iter().map(|&it| (it, text(it).trim().to_owned()))),
        said: Vec::from_iter((!said.is_empty()).then_some(Message::Joined(said, " "))),
        is_stuck,
    };
    if verdict == Verdict::TimeLimit {
        slowness.said.extend(growth(program, source, case)?);
    }
    Ok((!slowness.said.is_empty()).then_some(slowness))
}

struct Place {
    lines: Vec<usize>,
    said: Vec<Message>,
}

/// The loop that went on turning and was never begun anew. The loops of a helper that it calls are
/// begun anew with each call, however much of the time they take.
fn unending_loop(profile: &Profile) -> Option<(usize, bool)> {
    let loops = (profile.sites.iter().enumerate()).filter_map(|(site, it)| match it.kind {
        SiteKind::Loop { is_counted } => Some((site, is_counted)),
        _ => None,
    });
    let activity = |site: usize| profile.activity[site];
    // Of two, one is a generator's, which only serves the other.
    loops
        .filter(|&(site, _)| activity(site).starts == 0 && activity(site).turns > 0)
        .min_by_key(|&(site, _)| activity(site).turns)
}

fn stuck(profile: &Profile, input_bytes: usize) -> Option<Place> {
    let (site, is_counted) = unending_loop(profile)?;
    let (line, turns) = (profile.sites[site].line, profile.activity[site].turns);
    let least_turns = match is_counted {
        true => MANY_TURNS.max(input_bytes as u64),
        false if input_bytes <= SMALL_INPUT_BYTES => 2,
        false => input_bytes as u64,
    };
    (turns >= least_turns).then(|| Place {
        lines: vec![line],
        said: vec![msg!("slow-stuck", line = line, turns = rounded(turns))],
    })
}

fn busiest(profile: &Profile) -> Option<Place> {
    let Profile {
        sites, activity, ..
    } = profile;
    let unending = unending_loop(profile).map(|(site, _)| site);
    let site = busiest_site(profile).or(unending)?;
    let (line, turns) = (sites[site].line, rounded(activity[site].turns));
    let mut place = Place {
        lines: vec![line],
        said: vec![match &sites[site].kind {
            SiteKind::Function { name, .. } if activity[site].turns > 1 && !name.is_empty() => {
                msg!("slow-function", name = name, line = line, turns = turns)
            }
            SiteKind::Loop { .. } if activity[site].turns > 1 => {
                msg!("slow-loop", line = line, turns = turns)
            }
            _ => msg!("slow-line", line = line),
        }],
    };
    if let Some((search, name)) = search_behind(site, profile) {
        let (line, turns) = (sites[search].line, rounded(activity[search].turns));
        place.lines.insert(0, line);
        place.said.insert(
            0,
            msg!("slow-search", name = name, line = line, turns = turns),
        );
    } else if let Some(behind) = loop_behind(site, profile).filter(|&it| Some(it) != unending) {
        let (line, turns) = (sites[behind].line, rounded(activity[behind].turns));
        place.lines.insert(0, line);
        (place.said).insert(0, msg!("slow-busiest-loop", line = line, turns = turns));
    }
    if let Some(outer) = unending.map(|it| sites[it].line).filter(|&it| it != line) {
        place.lines.push(outer);
        place.said.push(msg!("slow-within", line = outer));
    }
    Some(place)
}

/// The site, and then those that it lies in.
fn outward(site: usize, profile: &Profile) -> impl Iterator<Item = usize> {
    iter::successors(Some(site), |&it| profile.sites[it].owner)
}

/// A recursive function that was called at least as often as the busy helper, which is itself brief.
fn search_behind(site: usize, profile: &Profile) -> Option<(usize, &str)> {
    let (sites, calls) = (&profile.sites, |it: usize| profile.activity[it].turns);
    let helper =
        outward(site, profile).find(|&it| matches!(sites[it].kind, SiteKind::Function { .. }))?;
    let searches = sites
        .iter()
        .enumerate()
        .filter_map(|(index, it)| match &it.kind {
            SiteKind::Function {
                name,
                is_recursive: true,
            } => Some((index, name.as_str())),
            _ => None,
        });
    let searches = Vec::from_iter(searches.filter(|it| calls(it.0) >= calls(helper)));
    let is_behind = calls(helper) >= MANY_CALLS && searches.iter().all(|it| it.0 != helper);
    searches
        .into_iter()
        .filter(|_| is_behind)
        .min_by_key(|it| calls(it.0))
}

/// The loop that turns most often, where the time goes to a brief function such as a comparison.
fn loop_behind(site: usize, profile: &Profile) -> Option<usize> {
    let (sites, turns) = (&profile.sites, |it: usize| profile.activity[it].turns);
    let SiteKind::Function {
        is_recursive: false,
        ..
    } = sites[site].kind
    else {
        return None;
    };
    let is_within = |it| outward(it, profile).any(|it| it == site);
    let loops = (0..sites.len()).filter(|&it| matches!(sites[it].kind, SiteKind::Loop { .. }));
    let busiest = loops
        .filter(|&it| !is_within(it))
        .max_by_key(|&it| turns(it))?;
    (turns(site) >= MANY_CALLS && turns(busiest) * MOST_CALLS_A_TURN >= turns(site))
        .then_some(busiest)
}

/// The innermost site that has most of the time.
fn busiest_site(profile: &Profile) -> Option<usize> {
    let Profile {
        sites, activity, ..
    } = profile;
    let mut looks = vec![0; sites.len()];
    for (site, activity) in activity.iter().enumerate() {
        outward(site, profile).for_each(|it| looks[it] += activity.looks);
    }
    let all: usize = activity.iter().map(|it| it.looks).sum();
    let has_most = |&site: &usize| all >= LEAST_LOOKS && looks[site] as f64 >= MOST * all as f64;
    let innermost = (0..sites.len()).rfind(has_most)?;

    let is_function = |&site: &usize| matches!(sites[site].kind, SiteKind::Function { .. });
    let most_slow_turns = profile.time.div_duration_f64(SLOW_TURN);
    let site = outward(innermost, profile).find(|&site| match sites[site].kind {
        SiteKind::Statement { can_be_slow } => {
            let turns = sites[site].owner.map_or(0, |owner| activity[owner].turns);
            can_be_slow && turns as f64 <= most_slow_turns
        }
        SiteKind::Loop { .. } => true,
        SiteKind::Function { .. } => activity[site].turns > 1,
    })?;
    // The loop of a search is busy only because the search calls itself so often.
    let recursion = outward(site, profile)
        .find(is_function)
        .filter(|&function| {
            let (calls, turns) = (activity[function].turns, activity[site].turns);
            matches!(
                sites[function].kind,
                SiteKind::Function {
                    is_recursive: true,
                    ..
                }
            ) && matches!(sites[site].kind, SiteKind::Loop { .. })
                && calls * 50 > turns
        });
    recursion.or(Some(site))
}

/// Down to its first digit, in groups of three: `40,000`.
fn rounded(count: u64) -> String {
    let digits = count.checked_ilog10().unwrap_or(0);
    let head = count / 10_u64.pow(digits) * 10_u64.pow(digits % 3);
    format!("{head}{}", ",000".repeat(digits as usize / 3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Activity, Site};

    const LARGE: usize = 500_000;

    /// A function on line 1, whose loop on line 2 holds a loop on line 3, which holds line 4. Each
    /// has its looks, starts and turns.
    fn nested(is_counted: bool, activity: [(usize, u64, u64); 4]) -> Profile {
        let kinds = [
            SiteKind::Function {
                name: "solution".to_owned(),
                is_recursive: false,
            },
            SiteKind::Loop { is_counted },
            SiteKind::Loop { is_counted: true },
            SiteKind::Statement { can_be_slow: true },
        ];
        let site = |(index, kind): (usize, _)| Site {
            line: index + 1,
            kind,
            owner: index.checked_sub(1),
        };
        Profile {
            sites: kinds.into_iter().enumerate().map(site).collect(),
            activity: (activity.map(|(looks, starts, turns)| Activity {
                looks,
                starts,
                turns,
            }))
            .to_vec(),
            time: Duration::from_secs(1),
        }
    }

    fn lines(profile: &Profile, input_bytes: usize) -> Vec<usize> {
        let place = stuck(profile, input_bytes).or_else(|| busiest(profile));
        place.map_or(Vec::new(), |place| place.lines)
    }

    #[test]
    fn a_loop_over_a_large_input_is_slow_and_not_stuck() {
        let quadratic = [(0, 0, 0), (0, 0, 900), (5, 900, 90_000_000), (60, 0, 0)];
        assert_eq!(lines(&nested(true, quadratic), LARGE), [3, 2]);
        assert_eq!(lines(&nested(false, quadratic), LARGE), [3, 2]);
        assert_eq!(lines(&nested(true, quadratic), 50), [3, 2]);
        assert_eq!(lines(&nested(false, quadratic), 50), [2]);
    }

    #[test]
    fn a_line_is_named_where_it_is_slow_in_itself() {
        let hidden_cost = [(0, 0, 0), (0, 0, 900), (1, 900, 3600), (60, 0, 0)];
        assert_eq!(lines(&nested(true, hidden_cost), LARGE), [4, 2]);
    }

    #[test]
    fn a_search_that_calls_a_brief_helper_too_often_comes_first() {
        let with_calls = |calls| {
            let helper = [
                (0, 0, calls),
                (0, calls, 90_000),
                (60, 90_000, 9_000_000),
                (0, 0, 0),
            ];
            let mut profile = nested(true, helper);
            let (name, is_recursive) = ("choose".to_owned(), true);
            let kind = SiteKind::Function { name, is_recursive };
            profile.sites.push(Site {
                line: 9,
                kind,
                owner: None,
            });
            profile.activity.push(Activity {
                looks: 1,
                starts: 0,
                turns: calls * 2,
            });
            lines(&profile, 50)
        };
        assert_eq!(with_calls(5000), [9, 3]);
        assert_eq!(with_calls(5), [3]);
    }

    #[test]
    fn the_loop_that_keeps_a_comparison_busy_comes_first() {
        let with_turns = |turns| {
            let mut profile = nested(true, [(0, 0, 0), (0, 0, 900), (1, 900, turns), (0, 0, 0)]);
            let (name, is_recursive) = ("compareTo".to_owned(), false);
            profile.sites.push(Site {
                line: 9,
                kind: SiteKind::Function { name, is_recursive },
                owner: None,
            });
            profile.activity.push(Activity {
                looks: 60,
                starts: 0,
                turns: 90_000_000,
            });
            lines(&profile, LARGE)
        };
        assert_eq!(with_turns(3_000_000), [3, 9, 2]);
        assert_eq!(with_turns(3000), [9, 2]);
    }

    #[test]
    fn a_few_looks_name_nothing() {
        let glimpse = [(0, 0, 0), (0, 0, 0), (0, 0, 0), (LEAST_LOOKS - 1, 0, 0)];
        assert_eq!(lines(&nested(true, glimpse), LARGE), [0; 0]);
    }

    #[test]
    fn counts_are_rounded_down() {
        let counts = [0, 7, 999, 1000, 47_123, 987_654_321].map(rounded);
        assert_eq!(counts, ["0", "7", "900", "1,000", "40,000", "900,000,000"]);
    }
}
