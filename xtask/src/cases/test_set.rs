//! A fixed set of cases that catches the known mistakes, for `export` and for grading a class.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain, iproduct};

use super::aim::{aimed_case, generators, nth_seed, shows};
use super::answers::drawn;
use crate::problems::{Kind, Mutation, Problem, TOP_LEVEL};

const MOST_CASES: usize = 80;
/// How many aimed cases there are to choose from.
const AIMED: usize = 150;
/// The shapes that are worst for our own method add little after the first few.
const WORST_SHAPES: usize = 2;
const LEVELS: [u32; 4] = [8, 25, 60, TOP_LEVEL];
const MOST_NAMED: usize = 3;

/// One case of the set.
pub struct TestCase {
    /// In the judge's layout.
    pub input: String,
    /// What it is there for.
    pub purpose: String,
    /// The user's file that it comes from.
    pub path: Option<PathBuf>,
}

/// Something that the set has to contain.
struct Need {
    name: &'static str,
    /// How many more cases must meet it.
    wanted: usize,
}

struct Candidate {
    input: String,
    /// The indices of the needs that it meets.
    meets: Vec<usize>,
    is_dull: bool,
}

/// The set for `seed`, small cases first. It is the same on every machine.
pub fn test_set(problem: &dyn Problem, seed: u64) -> Result<Vec<TestCase>> {
    let catalogue = problem.catalogue();
    let mutations = catalogue.mutations().collect_vec();
    let of_mutation = |mutation: &Mutation| Need {
        name: catalogue.mistakes[mutation.mistake].code,
        wanted: if mutation.way == 0 { 3 } else { 1 },
    };
    let situations = catalogue.situations.iter().map(|it| Need { name: it.has.text(), wanted: 2 });
    let mut needs = mutations.iter().map(of_mutation).chain(situations).collect_vec();
    let candidate = |input: String| {
        let is_large = problem.size(&input).is_large;
        let shown = mutations.iter().map(|&it| {
            catalogue.mistakes[it.mistake].is_small != is_large && shows(problem, &input, &[it])
        });
        let has = catalogue.situations.iter().map(|it| !is_large && (it.is_in)(&input));
        let meets = shown.chain(has).positions(|is_met| is_met).collect();
        Candidate { meets, is_dull: is_dull(problem, &input), input }
    };

    let stored = problem.stored_cases()?.into_iter().map(|it| {
        let purpose = if it.path.is_some() {
            it.name
        } else {
            tr!("the fixture {}", "내장 케이스: {}", it.name)
        };
        TestCase { input: it.input, purpose, path: it.path }
    });
    let worst = generators(problem, &[Kind::Worst]).into_iter().take(WORST_SHAPES);
    let mut shapes = Vec::new();
    for generator in chain!(generators(problem, &[Kind::Workload]), worst) {
        let purpose = tr!("the largest size: {}", "최대 크기: {}", generator.about());
        shapes.extend(generator.generate(seed, 1)?.map(|input| TestCase {
            input,
            purpose,
            path: None,
        }));
    }

    let small = generators(problem, &[Kind::Small]);
    if catalogue.is_empty() {
        let case =
            |(input, about): (String, &str)| TestCase { input, purpose: about.into(), path: None };
        let [kinds, all] = drawn(problem, &small, seed)?.map(|it| it.into_iter().map(case));
        // No stored case is dropped, however many a teacher has.
        let needed = chain!(stored, kinds).unique_by(|it| it.input.clone()).collect_vec();
        let room = MOST_CASES.saturating_sub(shapes.len()).max(needed.len());
        return Ok(in_order(problem, chain!(needed, all), room, shapes));
    }

    // Greedy set cover: take the case that meets the most open needs, until none meets any.
    let aimed =
        (0..AIMED).filter_map(|turn| aimed_case(problem, nth_seed(seed, turn as u64), turn));
    let top =
        iproduct!(&small, 0..4).map(|(it, number)| it.generate(nth_seed(seed, number), TOP_LEVEL));
    let top: Vec<String> = top.flatten_ok().try_collect()?;
    let mut pool =
        chain!(catalogue.chosen_cases(), aimed, top).unique().map(candidate).collect_vec();
    let mut chosen = Vec::new();
    loop {
        let open = |it: &Candidate| {
            it.meets.iter().copied().filter(|&need| needs[need].wanted > 0).collect_vec()
        };
        let worth = |it: &Candidate| {
            (open(it).len() * if it.is_dull { 1 } else { 3 }, Reverse(it.input.len()))
        };
        let best = pool.iter().position_max_by_key(worth).filter(|&it| !open(&pool[it]).is_empty());
        let Some(best) = best.map(|index| pool.remove(index)) else { break };
        let met = open(&best);
        let names = met.iter().map(|&need| needs[need].name).unique().collect_vec();
        let more = (names.len() > MOST_NAMED)
            .then(|| tr!("and {} more", "그 밖에 {}개", names.len() - MOST_NAMED));
        let purpose = tr!(
            "shows {}",
            "잡아내는 것: {}",
            chain!(names.iter().take(MOST_NAMED).map(ToString::to_string), more).join(", ")
        );
        for need in met {
            needs[need].wanted -= 1;
        }
        chosen.push(TestCase { input: best.input, purpose, path: None });
    }

    // The rest is for mistakes that we don't know: each generator at growing sizes.
    let mut general = Vec::new();
    for ((level, generator), number) in iproduct!(LEVELS, &small).zip(0..) {
        let inputs =
            (0..3).map(|again| generator.generate(nth_seed(!seed, 3 * number + again), level));
        let input = inputs
            .flatten_ok()
            .process_results(|all| all.find_or_last(|it| !is_dull(problem, it)))?;
        general.extend(input.map(|input| TestCase {
            input,
            purpose: generator.about().into(),
            path: None,
        }));
    }
    let room = MOST_CASES.saturating_sub(shapes.len()).max(stored.len());
    Ok(in_order(problem, chain!(chosen, stored, general), room, shapes))
}

/// The first distinct `cases` that there is `room` for, by size, and then `shapes`.
fn in_order(
    problem: &dyn Problem,
    cases: impl Iterator<Item = TestCase>,
    room: usize,
    shapes: Vec<TestCase>,
) -> Vec<TestCase> {
    let all = cases.unique_by(|case| case.input.clone()).take(room);
    let all =
        all.sorted_by_cached_key(|case| (problem.size(&case.input).is_large, case.input.len()));
    all.chain(shapes).unique_by(|case| case.input.clone()).collect()
}

/// Whether a program could give the answer without solving anything.
fn is_dull(problem: &dyn Problem, input: &str) -> bool {
    problem.answer(input).is_ok_and(|answer| matches!(answer.trim_end(), "-1" | "NO" | "0"))
}
