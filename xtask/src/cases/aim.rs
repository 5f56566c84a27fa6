//! Small cases, among them some that are aimed at the known mistakes.
//!
//! A random case rarely shows a given mistake. So cases are drawn until the mutant with that
//! mistake gets one wrong.

use crate::problem::{Kind, Mutation, ProblemPackage, Reply, nth_seed};

/// A search for a rare case gives up after this many.
const MOST_TRIES: u64 = 1500;
/// Aimed cases stay below this level.
const LEVELS: u64 = 24;

/// The first small input that passes `is_wanted`, within `tries`.
pub fn find_case(
    problem: &ProblemPackage,
    seed: u64,
    tries: u64,
    mut is_wanted: impl FnMut(&str) -> bool,
) -> Option<String> {
    let small = problem.generators_of(&[Kind::Small]);
    let inputs = (0..tries).map_while(|attempt| {
        let seed = nth_seed(seed, attempt);
        let generator = small[seed.checked_rem(small.len() as u64)? as usize];
        generator.generate(seed, (attempt / 3 % LEVELS) as u32).ok()
    });
    inputs.flatten().find(|input| !problem.is_large(input) && is_wanted(input))
}

/// Whether the mutant with `mutations` fails on `input`.
pub fn shows(problem: &ProblemPackage, input: &str, mutations: &[Mutation]) -> bool {
    problem.answer(input).is_ok_and(|answer| {
        problem
            .catalogue()
            .is_some_and(|it| it.reply(input, mutations) != Reply::Prints(answer.trim_end().into()))
    })
}

/// An input that shows a mistake. As `turn` counts up, each mistake has its turn, then each has
/// another in its next way.
pub fn aimed_case(problem: &ProblemPackage, seed: u64, turn: usize) -> Option<String> {
    let mistakes = problem.catalogue()?.mistakes.iter().enumerate().filter(|(_, it)| it.is_small);
    let mistakes: Vec<_> = mistakes.collect();
    let (mistake, known) = mistakes[turn.checked_rem(mistakes.len())?];
    let mutation = Mutation { mistake, way: turn / mistakes.len() % known.ways };
    find_case(problem, seed, MOST_TRIES, |input| shows(problem, input, &[mutation]))
}
