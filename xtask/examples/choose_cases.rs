//! Writes `chosen/PROBLEM.txt`: tiny cases that tell a problem's known mistakes apart in few runs.
//! After a change to a catalogue, run `cargo run --release --example choose_cases [PROBLEM]`.
//!
//! The list takes turns among controls, which have no rule's situation, and cases with the situations
//! of one rule alone. Each turn takes the case that shows most of what has been shown least, and few
//! mistakes of other rules.

use std::collections::HashSet;

use anyhow::Result;
use itertools::{Itertools, chain, iproduct};
use xtask::builtin::{Builtin, PROBLEMS};
use xtask::problem::{Catalogue, Mutation, ProblemPackage, Reply, Rule, nth_seed};

const CASES: usize = 144;
const DRAWS: u64 = 4000;
/// The most candidates with the same situations.
const MOST_ALIKE: usize = 2500;
const MOST_BYTES: usize = 330;

struct Candidate {
    input: String,
    answer: String,
    situations: Vec<usize>,
    /// The mutations that it shows, each with whether the wrong output is a telling number.
    shows: Vec<(usize, bool)>,
}

#[derive(Clone, Copy)]
enum Turn {
    /// No situation at all, or at most a broad one.
    Control {
        may_be_broad: bool,
    },
    Alone(usize),
    /// Whatever shows a mistake that the others don't.
    Any,
}

fn main() -> Result<()> {
    let is_wanted = |it: &&Builtin| std::env::args().nth(1).is_none_or(|name| name == it.name);
    for builtin in PROBLEMS.iter().filter(is_wanted) {
        let problem = builtin.package()?;
        let Some(catalogue) = problem.catalogue() else { continue };
        let chosen = choose(builtin, &problem, catalogue)?;
        let lines = chosen.into_iter().map(|it| it.trim_end().replace('\n', "/")).join("\n");
        let path =
            xtask::dev::workspace::root()?.join(format!("xtask/chosen/{}.txt", problem.name));
        std::fs::write(path, lines + "\n")?;
    }
    Ok(())
}

/// Generated cases, and what a few random edits make of each.
fn inputs(builtin: &Builtin, problem: &ProblemPackage) -> impl Iterator<Item = String> {
    let drawn = iproduct!(0..DRAWS, builtin.small).flat_map(move |(draw, generator)| {
        let mut seed = nth_seed(draw, 1);
        let first = generator.make(seed, (draw % 20) as u32).text;
        let edit = move |input: &String| {
            seed = nth_seed(seed, 1);
            let pass = &problem.edits[(seed >> 40) as usize % problem.edits.len()];
            let edits = pass(input, (seed >> 50) as usize % 12);
            let mut edits = edits.map(|it| it.1).filter(|it| problem.is_legal(it).unwrap_or(false));
            edits.next().or(Some(input.clone()))
        };
        std::iter::successors(Some(first), edit).step_by(2).take(4)
    });
    drawn.filter(|it| it.len() <= MOST_BYTES && !problem.is_large(it)).unique()
}

fn choose(
    builtin: &Builtin,
    problem: &ProblemPackage,
    catalogue: &Catalogue,
) -> Result<Vec<String>> {
    let (situations, mistakes) = (catalogue.situations, catalogue.mistakes);
    let mutations = catalogue.mutations().filter(|it| mistakes[it.mistake].is_small).collect_vec();
    let held = |input: &String| situations.iter().positions(|it| (it.is_in)(input)).collect_vec();
    let mut pool = Vec::new();
    for (situations, inputs) in
        inputs(builtin, problem).into_group_map_by(held).into_iter().sorted()
    {
        for input in inputs.into_iter().take(MOST_ALIKE / situations.len().max(1)) {
            let answer = problem.answer(&input)?.trim_end().to_owned();
            let shows = mutations.iter().enumerate().filter_map(|(index, &it)| {
                match catalogue.reply(&input, &[it]) {
                    Reply::Prints(text) if text == answer => None,
                    Reply::Prints(text) => {
                        Some((index, !["-1", "0", "NO"].contains(&text.as_str())))
                    }
                    _ => Some((index, false)),
                }
            });
            pool.push(Candidate {
                shows: shows.collect(),
                input,
                answer,
                situations: situations.clone(),
            });
        }
    }

    let narrow = situations.iter().positions(|it| !it.is_broad).map(Turn::Alone).collect_vec();
    let (early, late) = narrow.split_at(narrow.len() / 2);
    let control = |may_be_broad| [Turn::Control { may_be_broad }];
    let turns = chain!(
        control(true),
        early.iter().copied(),
        control(false),
        late.iter().copied(),
        control(true),
        [Turn::Any]
    );
    let (mut shown, mut answers, mut chosen) =
        (vec![0_u32; mutations.len()], HashSet::new(), Vec::new());
    for turn in turns.cycle().take(CASES) {
        let rule = if let Turn::Alone(index) = turn { Some(situations[index].rule) } else { None };
        let is_own = |other: &Rule| rule.is_none_or(|rule| rule == other);
        let fits = |case: &Candidate| match turn {
            Turn::Control { may_be_broad } => {
                case.situations.iter().all(|&it| may_be_broad && situations[it].is_broad)
            }
            Turn::Alone(index) => {
                case.situations.contains(&index)
                    && case
                        .situations
                        .iter()
                        .all(|&it| situations[it].is_broad || is_own(situations[it].rule))
            }
            Turn::Any => true,
        };
        let worth = |case: &Candidate| {
            let (mut gain, mut foreign) = (0.01, case.situations.len());
            for &(index, is_telling) in &case.shows {
                let Mutation { mistake, way } = mutations[index];
                if is_own(mistakes[mistake].rule) {
                    let weight = if way == 0 { 1.0 } else { 1.0 / mistakes[mistake].ways as f64 };
                    let novelty = f64::from(u8::from(shown[index] == 0))
                        + weight / f64::from(1 + shown[index]).powi(2);
                    gain += novelty * if is_telling { 1.3 } else { 1.0 };
                } else {
                    foreign += usize::from(way == 0);
                }
            }
            let variety = if answers.contains(&case.answer) { 0.8 } else { 1.0 };
            gain * variety / (1.0 + foreign as f64 / 12.0) / (1.0 + case.input.len() as f64 / 400.0)
        };
        let fitting = pool.iter().enumerate().filter(|it| fits(it.1)).map(|it| (worth(it.1), it.0));
        let Some((_, best)) = fitting.max_by(|one, other| one.0.total_cmp(&other.0)) else {
            continue;
        };
        let best = pool.swap_remove(best);
        for &(index, _) in &best.shows {
            shown[index] += 1;
        }
        answers.insert(best.answer);
        chosen.push(best.input);
    }
    Ok(chosen)
}
