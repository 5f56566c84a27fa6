//! Looks for an input that passes and is all but the counter-example.

use anyhow::Result;

use super::context::Context;
use crate::input::neighbours;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{same_output, words};

/// A longer input can't be compared at a glance.
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 40;
const MOST_TRIED: usize = 200;
const MOST_RUN: usize = 30;
const TRIVIAL_ANSWERS: [&str; 5] = ["", "0", "-1", "no", "impossible"];

pub(super) fn passing(context: &Context<'_>) -> Result<Option<TestResult>> {
    let (problem, input) = (context.runner.problem, &context.failure.input);
    if input.lines().count() > MOST_LINES || input.lines().any(|it| it.len() > MOST_COLUMNS) {
        return Ok(None);
    }
    let changed =
        neighbours(input).take(MOST_TRIED).filter(|it| context.is_legal(it)).take(MOST_RUN);
    let mut nearest = None;
    context.run_while(changed, |result| {
        let is_wanted = result.verdict == Verdict::AC && is_telling(context.failure, &result);
        if is_wanted && problem.is_confirmed(&result.input, &result.expected)? {
            nearest = Some(result);
        }
        Ok(nearest.is_none())
    })?;
    Ok(nearest)
}

/// Whether the program does something to get `passing` right. It doesn't if the answer has only moved
/// to what it printed anyway, or if there is nothing left to work out.
fn is_telling(failing: &TestResult, passing: &TestResult) -> bool {
    let has_moved = same_output(&passing.run.stdout, &failing.run.stdout);
    let is_trivial = TRIVIAL_ANSWERS.contains(&&*words(&passing.expected).to_lowercase());
    let has_become_trivial = is_trivial && !same_output(&passing.expected, &failing.expected);
    !has_moved && !has_become_trivial
}
