//! A fixed set of cases that catches the known mistakes, for `export` and for grading a class.

use std::cmp::Reverse;

use anyhow::Result;
use gridcore::Settings;
use itertools::{Itertools, chain};

use crate::judge::{Origin, fixtures};
use crate::problems::{Entry, Kind, Slip, TOP_LEVEL, nth_seed};

const MOST_CASES: usize = 80;
/// How many aimed cases there are to choose from.
const AIMED: usize = 200;
/// The shapes that are worst for our own method add little after the first few.
const WORST_SHAPES: usize = 2;
const MOST_NAMED: usize = 3;

/// One case of the set.
pub struct TestCase {
    /// In the judge's layout.
    pub input: String,
    /// What it is there for.
    pub purpose: String,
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
pub fn choose(problem: &Entry, seed: u64) -> Result<Vec<TestCase>> {
    let catalogue = problem.catalogue;
    let slips = catalogue.slips().collect_vec();
    let of_slip = |slip: &Slip| Need {
        name: catalogue.mistakes[slip.mistake].code,
        wanted: if slip.way == 0 { 3 } else { 1 },
    };
    let situations = catalogue.situations.iter().map(|it| Need { name: it.has, wanted: 2 });
    let mut needs = slips.iter().map(of_slip).chain(situations).collect_vec();
    let candidate = |input: String| {
        let is_large = (problem.extent)(&input).is_large;
        let shown = slips.iter().map(|&it| {
            catalogue.mistakes[it.mistake].is_small != is_large && problem.shows(&input, &[it])
        });
        let has = catalogue.situations.iter().map(|it| !is_large && (it.is_in)(&input));
        let meets = shown.chain(has).positions(|is_met| is_met).collect();
        Candidate { meets, is_dull: is_dull(problem, &input), input }
    };

    let mut cases = Vec::new();
    for case in fixtures(problem)? {
        let Origin::Fixture(name) = case.origin else { continue };
        cases.push(TestCase { input: case.input, purpose: format!("the fixture {name}") });
    }
    let worst = problem.shapes.iter().filter(|it| it.kind == Kind::Worst).take(WORST_SHAPES);
    let shapes = problem.shapes.iter().filter(|it| it.kind == Kind::Workload).chain(worst);
    let shapes = shapes.map(|it| TestCase {
        input: it.sample(seed, 1).text,
        purpose: format!("the largest size: {}", it.about),
    });
    let shapes = shapes.collect_vec();

    // Greedy set cover: take the case that meets the most open needs, until none meets any.
    let aimed = (0..AIMED).filter_map(|turn| problem.aimed_case(nth_seed(seed, turn as u64), turn));
    let top = problem
        .small
        .iter()
        .cartesian_product(0..4)
        .map(|(it, number)| it.sample(nth_seed(seed, number), TOP_LEVEL).text);
    let mut pool = aimed.chain(top).unique().map(candidate).collect_vec();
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
        let more =
            (names.len() > MOST_NAMED).then(|| format!("and {} more", names.len() - MOST_NAMED));
        let purpose = format!(
            "shows {}",
            chain!(names.iter().take(MOST_NAMED).map(ToString::to_string), more).join(", ")
        );
        for need in met {
            needs[need].wanted -= 1;
        }
        chosen.push(TestCase { input: best.input, purpose });
    }

    // The rest is for mistakes that we don't know: each family at growing sizes.
    let levels = [8, 25, 60, TOP_LEVEL].into_iter().cartesian_product(problem.small).zip(0..);
    let general = levels.filter_map(|((level, family), number)| {
        let samples =
            (0..3).map(|again| family.sample(nth_seed(!seed, 3 * number + again), level).text);
        let input = samples.find_or_last(|input| !is_dull(problem, input))?;
        Some(TestCase { input, purpose: family.about.into() })
    });
    let all = chain!(chosen, cases, general).unique_by(|case| case.input.clone());
    let all = all.take(MOST_CASES - shapes.len());
    let all =
        all.sorted_by_cached_key(|case| ((problem.extent)(&case.input).is_large, case.input.len()));
    Ok(all.chain(shapes).collect())
}

/// Whether a program could give the answer without solving anything.
fn is_dull(problem: &Entry, input: &str) -> bool {
    let answer = problem.read(input.as_bytes(), Settings::STRICT).map(|it| it.fast());
    matches!(answer.as_deref(), Ok("-1" | "NO" | "0"))
}
