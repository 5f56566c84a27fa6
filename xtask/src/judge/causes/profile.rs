//! Says where a program's time goes, and whether PyPy would do.

use anyhow::Result;
use itertools::Itertools;

use super::context::Context;
use crate::judge::cause::HotLine;
use crate::judge::findings::PyPy;
use crate::judge::verdict::Verdict;
use crate::toolchain::Variant;

const LEAST_SAMPLES: usize = 8;
/// A line is named if it has this many in a hundred samples.
const LEAST_SHARE: usize = 15;
const MOST_LINES: usize = 3;
/// PyPy is seldom more times as fast as this.
const MOST_GAIN: f64 = 50.0;

pub(super) fn hot_lines(context: &Context<'_>) -> Vec<HotLine> {
    let samples = context.stack_samples();
    if samples.len() < LEAST_SAMPLES {
        return Vec::new();
    }
    let counts = samples.iter().map(|it| it.line).counts().into_iter();
    let shares = counts.map(|(line, count)| (100 * count / samples.len(), line)).sorted().rev();
    let hot =
        shares.enumerate().take_while(|&(rank, (percent, _))| rank == 0 || percent >= LEAST_SHARE);
    let lines = hot
        .take(MOST_LINES)
        .map(|(_, (percent, number))| Some(HotLine { line: context.line(number)?, percent }));
    lines.flatten().collect()
}

pub(super) fn pypy(context: &Context<'_>) -> Result<Option<PyPy>> {
    let (found, limit) = (context.found, context.runner.submission.limits().time.as_secs_f64());
    let is_hopeless =
        found.growth.as_ref().is_some_and(|it| it.cost_at_bound() > MOST_GAIN * limit);
    if context.language() != "python" || is_hopeless {
        return Ok(None);
    }
    Ok(match context.run_variant(Variant::PyPy, &found.first_input)? {
        None => Some(PyPy::NotInstalled),
        Some(result) => (result.verdict == Verdict::AC).then_some(PyPy::Passes(result.run.time)),
    })
}
