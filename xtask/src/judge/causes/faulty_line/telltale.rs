//! The lines that every failing case runs, and no passing one does.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::chain;

use super::bench::Bench;
use super::cases::Cases;
use crate::judge::cause::Line;
use crate::judge::causes::context::Context;

const LEAST_FAILING: usize = 3;
const LEAST_PASSING: usize = 10;
/// More lines are no hint.
const MOST_LINES: usize = 3;

pub(super) fn telltale_lines(
    context: &Context<'_>,
    bench: &Bench<'_>,
    cases: &Cases,
) -> Result<Vec<Line>> {
    if cases.failing.len() < LEAST_FAILING || cases.passing.len() < LEAST_PASSING {
        return Ok(Vec::new());
    }
    let mut lines: BTreeSet<usize> = bench.lines_run(context.failure)?;
    // A passing case rules out the most.
    let all = chain!(
        cases.passing.iter().rev().map(|it| (it, false)),
        cases.failing.iter().map(|it| (it, true))
    );
    for (case, fails) in all {
        if lines.is_empty() {
            break;
        }
        let run = bench.lines_run(case)?;
        lines.retain(|line| run.contains(line) == fails);
    }
    Ok(lines
        .iter()
        .filter(|_| lines.len() <= MOST_LINES)
        .filter_map(|&it| context.line(it))
        .collect())
}
