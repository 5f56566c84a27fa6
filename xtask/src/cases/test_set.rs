//! A fixed set of cases that catches the known mistakes, for `export` and for grading a class.

use std::cmp::Reverse;

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain, iproduct};

use super::aim::{aimed_case, shows};
use super::answers::drawn;
use super::gaps::{Gap, Gaps, gaps};
use super::plan::Plan;
use super::source::Source;
use crate::base::cache::{keep, kept};
use crate::base::files;
use crate::base::text::hash;
use crate::input::described;
use crate::problem::{Case, Catalogue, Kind, Origin, ProblemPackage, TOP_LEVEL, nth_seed};
use crate::process;

const MOST_CASES: usize = 80;
/// How many aimed cases there are to choose from.
const AIMED: usize = 150;
/// The shapes that are worst for our own method add little after the first few.
const WORST_SHAPES: usize = 2;
const LEVELS: [u32; 4] = [8, 25, 60, TOP_LEVEL];
const MOST_NAMED: usize = 3;

/// An input, and what it is there for.
type Member = (String, String);

struct Candidate {
    input: String,
    /// The indices of the needs that it meets.
    meets: Vec<usize>,
    is_dull: bool,
}

/// A set, and what it would have missed.
pub struct TestSet {
    /// Small cases first, each with what it is for.
    pub cases: Vec<(Case, String)>,
    /// Those of its inputs that are there because of an edit of the reference.
    pub gaps: Vec<Gap>,
    /// How many such edits were tried.
    pub edits: usize,
}

/// The cases of the set for `seed`. They are the same on every machine.
pub fn test_set(problem: &ProblemPackage, seed: u64) -> Result<Vec<(Case, String)>> {
    checked_set(problem, seed).map(|it| it.cases)
}

/// The set for `seed`.
pub fn checked_set(problem: &ProblemPackage, seed: u64) -> Result<TestSet> {
    let home = problem.home.as_ref().map_or("".as_ref(), |it| it.path.as_path());
    let stored = problem.stored_cases().map(|Case { origin, input }| match origin {
        Origin::File(path) => (input, files::text(path.strip_prefix(home).unwrap_or(&path))),
        Origin::Fixture(name) => (input, tr!("the fixture {name}", "내장 케이스: {name}")),
        other => (input, other.to_string()),
    });
    let worst = problem.generators_of(&[Kind::Worst]).into_iter().take(WORST_SHAPES);
    let mut shapes = Vec::new();
    for generator in chain!(problem.generators_of(&[Kind::Workload]), worst) {
        let purpose = tr!("the largest size: {}", "최대 크기: {}", generator.about());
        shapes.extend(generator.generate(seed, 1)?.map(|input| (input, purpose)));
    }
    let made = made(problem, seed)?;
    // No stored case is dropped, however many a teacher has, unless the catalogue knows better ones.
    let (needed, rest): (Vec<_>, Vec<_>) = if let Some(catalogue) = problem.catalogue() {
        (kept_covering(problem, catalogue, seed)?, stored.chain(growing(problem, seed)?).collect())
    } else {
        let [kinds, all] = drawn(problem, seed)?;
        (stored.chain(kinds).unique_by(|it| it.0.clone()).collect(), all)
    };
    let room = MOST_CASES.saturating_sub(shapes.len()).max(needed.len());
    let needed_count = needed.len();
    let mut chosen = chain!(needed, rest).unique_by(|it| it.0.clone()).collect_vec();
    let spare = chosen.split_off(room.min(chosen.len()));
    let set = chain!(&chosen, &shapes).map(|it| &*it.0).chain(made.iter().map(|it| &*it.0.input));
    let gaps =
        gaps(problem, &set.collect_vec(), &spare.iter().map(|it| &*it.0).collect_vec(), seed)?;
    close(&gaps, &mut chosen, needed_count, room);
    let all = chosen
        .into_iter()
        .sorted_by_cached_key(|(input, _)| (problem.is_large(input), input.len()));
    let all = all.chain(shapes).unique_by(|it| it.0.clone()).zip(1..).map(
        |((input, purpose), number)| {
            let file = problem
                .stored
                .iter()
                .find(|it| it.case.input == input && matches!(it.case.origin, Origin::File(_)));
            (
                Case {
                    origin: file.map_or(Origin::TestSet(number), |it| it.case.origin.clone()),
                    input,
                },
                purpose,
            )
        },
    );
    let mut all = all.collect_vec();
    let known = all.iter().map(|it| hash(&it.0.input)).collect_vec();
    all.extend(made.into_iter().filter(|it| !known.contains(&hash(&it.0.input))));
    Ok(TestSet { cases: all, gaps: gaps.all, edits: gaps.edits })
}

/// Adds a case for each of `gaps` to those `chosen`, in place of one that adds nothing if there is no `room`.
/// The first are `needed` anyway.
fn close(gaps: &Gaps, chosen: &mut Vec<Member>, needed: usize, room: usize) {
    let too_many = (chosen.len() + gaps.all.len()).saturating_sub(room);
    let idle = (needed..chosen.len()).rev().filter(|it| !gaps.telling.contains(it));
    for index in idle.take(too_many) {
        chosen.remove(index);
    }
    let purpose =
        tr!("against an edit of the reference", "정답 코드를 조금 고친 오답을 잡아내는 케이스");
    chosen.extend(gaps.all.iter().map(|it| (it.input.clone(), purpose.clone())));
}

/// The cases of our own making that no reference has trouble with.
fn made(problem: &ProblemPackage, seed: u64) -> Result<Vec<(Case, String)>> {
    let plan = Plan::generated(problem, seed, 0).with_made();
    let cases = process::each(process::workers(), plan.sources().flat_map(Source::each), |one| {
        let Some(case @ Case { origin: Origin::Made(made), input }) =
            &one.case(one.numbers.start)?
        else {
            return Ok(None);
        };
        let purpose = tr!(
            "built from the input's rules: {}",
            "입력 조건으로 만든 케이스: {}",
            described(&made.fields)
        );
        Ok(problem.is_sound(input, &problem.answer(input)?)?.then(|| (case.clone(), purpose)))
    })?;
    Ok(cases.into_iter().flatten().unique_by(|it| hash(&it.0.input)).collect())
}

/// [`covering`] takes seconds, and a teacher waits for it at each regrading.
fn kept_covering(
    problem: &ProblemPackage,
    catalogue: &Catalogue,
    seed: u64,
) -> Result<Vec<Member>> {
    let key = format!("set {} {seed} {}", problem.name, pick("en", "ko"));
    kept(&key).map_or_else(|| covering(problem, catalogue, seed).inspect(|set| keep(&key, set)), Ok)
}

/// Cases that show each known mistake and situation, by a greedy set cover: take the case that meets
/// the most open needs, until none meets any.
fn covering(problem: &ProblemPackage, catalogue: &Catalogue, seed: u64) -> Result<Vec<Member>> {
    let mutations = catalogue.mutations().collect_vec();
    // Each need's name, and how many more cases must meet it.
    let mut needs: Vec<(&str, usize)> = chain!(
        mutations
            .iter()
            .map(|it| (catalogue.mistakes[it.mistake].code, if it.way == 0 { 3 } else { 1 })),
        catalogue.situations.iter().map(|it| (it.has.text(), 2))
    )
    .collect();
    let candidate = |input: String| {
        let is_large = problem.is_large(&input);
        let shown = mutations.iter().map(|&it| {
            catalogue.mistakes[it.mistake].is_small != is_large && shows(problem, &input, &[it])
        });
        let has = catalogue.situations.iter().map(|it| !is_large && (it.is_in)(&input));
        let meets = shown.chain(has).positions(|is_met| is_met).collect();
        Ok(Candidate { meets, is_dull: is_dull(problem, &input), input })
    };
    let aimed =
        (0..AIMED).filter_map(|turn| aimed_case(problem, nth_seed(seed, turn as u64), turn));
    let top = iproduct!(problem.generators_of(&[Kind::Small]), 0..4);
    let top: Vec<String> = top
        .map(|(it, number)| it.generate(nth_seed(seed, number), TOP_LEVEL))
        .flatten_ok()
        .try_collect()?;
    let pool = chain!(catalogue.chosen_cases(), aimed, top).unique();
    let (mut pool, mut chosen) = (process::each(process::workers(), pool, candidate)?, Vec::new());
    loop {
        let open = |it: &Candidate| {
            it.meets.iter().copied().filter(|&need| needs[need].1 > 0).collect_vec()
        };
        let worth = |it: &Candidate| {
            (open(it).len() * if it.is_dull { 1 } else { 3 }, Reverse(it.input.len()))
        };
        let best = pool.iter().position_max_by_key(worth).filter(|&it| !open(&pool[it]).is_empty());
        let Some(best) = best.map(|index| pool.remove(index)) else { return Ok(chosen) };
        let met = open(&best);
        let names = met.iter().map(|&need| needs[need].0).unique().collect_vec();
        let more = (names.len() > MOST_NAMED)
            .then(|| tr!("and {} more", "그 밖에 {}개", names.len() - MOST_NAMED));
        let names = chain!(names.iter().take(MOST_NAMED).map(ToString::to_string), more).join(", ");
        for need in met {
            needs[need].1 -= 1;
        }
        chosen.push((best.input, tr!("shows {names}", "잡아내는 것: {names}")));
    }
}

/// For mistakes that we don't know: each generator at growing sizes.
fn growing(problem: &ProblemPackage, seed: u64) -> Result<Vec<Member>> {
    let cases = iproduct!(LEVELS, problem.generators_of(&[Kind::Small])).zip(0..).map(
        |((level, generator), number)| {
            let inputs =
                (0..3).map(|again| generator.generate(nth_seed(!seed, 3 * number + again), level));
            let input = inputs
                .flatten_ok()
                .process_results(|all| all.find_or_last(|it| !is_dull(problem, it)))?;
            Ok(input.map(|input| (input, generator.about().into())))
        },
    );
    cases.flatten_ok().collect()
}

/// Whether a program could give the answer without solving anything.
fn is_dull(problem: &ProblemPackage, input: &str) -> bool {
    problem.answer(input).is_ok_and(|answer| matches!(answer.trim_end(), "-1" | "NO" | "0"))
}
