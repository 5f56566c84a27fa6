//! Looks for an input that passes and is all but the counter-example.

use anyhow::Result;
use itertools::{Itertools, chain};

use super::context::Context;
use super::neighbours::changes;
use crate::judge::verdict::{TestResult, Verdict};

/// A longer input can't be compared at a glance.
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 40;
const MOST_TRIED: usize = 200;
const MOST_RUN: usize = 24;

pub(super) fn passing(context: &Context<'_>) -> Result<Option<TestResult>> {
    let (problem, input) = (context.runner.problem, &context.failure.input);
    if input.lines().count() > MOST_LINES || input.lines().any(|it| it.len() > MOST_COLUMNS) {
        return Ok(None);
    }
    let changed = changes(input).into_iter().take(MOST_TRIED).map(|it| it.apply(input));
    // A size can't change alone, so the shrinker's edits come next.
    let edited = problem.edits.iter().flat_map(|edits| edits(input, 0).take(MOST_TRIED / 8));
    let edited = edited.map(|it| it.1).sorted_by_key(|it| input.len().abs_diff(it.len()));
    let changed = changed.filter(|it| context.may_run(it)).take(MOST_RUN);
    let edited = edited.filter(|it| context.may_run(it)).take(MOST_RUN / 4);
    for inputs in &chain!(changed, edited).chunks(2 * context.runner.workers) {
        for result in context.run(inputs.collect_vec())? {
            if result.verdict == Verdict::AC
                && problem.is_confirmed(&result.input, &result.expected)?
            {
                return Ok(Some(result));
            }
        }
    }
    Ok(None)
}
