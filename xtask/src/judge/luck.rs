//! Runs a C or C++ program that passes in a checked build too. It may have passed by luck.

use anyhow::Result;
use itertools::chain;

use super::checked;
use super::runner::{Runner, Stage};
use crate::problem::{DEFAULT_SEED, Tier};
use crate::process;
use crate::toolchain::Fault;

const SMALL_CASES: usize = 48;
const LARGEST_CASES: usize = 3;

/// A fault, and the input on which it shows.
pub(super) fn hidden_fault(runner: &Runner<'_>) -> Result<Option<(Fault, String)>> {
    let problem = runner.problem;
    if !matches!(runner.submission.language(), Some("c" | "cpp")) {
        return Ok(None);
    }
    let deadline = runner.after(runner.budget.checking);
    // An array that is one too short shows only at the limit.
    let made =
        (0..LARGEST_CASES).take(problem.maker.as_ref().map_or(0, |it| it.count(Tier::Largest)));
    let made = made.filter_map(|it| problem.made_case(Tier::Largest, it, DEFAULT_SEED).ok()?);
    let stored = problem.stored_cases().filter(|it| problem.is_large(&it.input)).last();
    let small = runner.all_passed().into_iter().take(SMALL_CASES).map(|it| it.input);
    let inputs = chain!(small, chain!(made, stored).map(|it| it.input));
    let (mut found, mut done) = (None, 0);
    let check = |input: String| Ok(checked::fault(runner, &input, true)?.map(|it| (it, input)));
    process::in_order(runner.workers, inputs, check, |fault| {
        done += 1;
        (runner.progress)(Stage::Checking, done, SMALL_CASES + LARGEST_CASES + 1);
        if let Some((fault, input)) = fault.filter(|it| !it.0.is_stack_overflow())
            && (problem.maker.is_none() || problem.is_sound(&input, &problem.answer(&input)?)?)
        {
            found = Some((fault, input));
        }
        Ok(found.is_none() && !deadline.has_passed())
    })?;
    Ok(found)
}
