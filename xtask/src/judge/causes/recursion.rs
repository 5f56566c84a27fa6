//! `recursion`: the stack runs full. With more room, a recursion that is only deep comes to its end.

use anyhow::Result;
use itertools::Itertools;

use super::context::Context;
use crate::judge::cause::{Cause, Depth, Evidence};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::Check;
use crate::toolchain::{Source, TOO_DEEP, Variant};

/// With no greater number in a small input, a million calls can't all be needed.
const SMALL_NUMBER: u64 = 1000;
/// Python was allowed ten times as many calls.
const SHALLOW: usize = 100_000;
const MOST_FRAMES: usize = 100;

pub(super) fn run(context: &Context<'_>) -> Result<Option<Cause>> {
    let failure = context.failure;
    // A search of a large case may well be deep, and slow for another reason.
    if failure.verdict == Verdict::TLE && context.runner.problem.is_large(&failure.input) {
        return Ok(None);
    }
    let says_so = |result: &TestResult| TOO_DEEP.iter().any(|it| result.run.stderr.contains(it));
    let is_python = ["python", "pypy"].contains(&context.language());
    let deeper = if says_so(failure) || failure.verdict == Verdict::MLE {
        context.run_variant(Variant::DeepRecursion, &failure.input)?
    } else {
        None
    };
    let traced = [Some(failure), deeper.as_ref()].into_iter().flatten().find(|it| says_so(it));
    let line = match traced {
        Some(result) => {
            context.runner.submission.source().and_then(|it| repeated_line(it, &result.run.stderr))
        }
        // A stack that is full ends with a signal, and without a word.
        None if is_python || failure.verdict == Verdict::RE && !failure.run.stderr.is_empty() => {
            return Ok(None);
        }
        None => match context.stack_samples().iter().rfind(|it| it.is_deep) {
            Some(sample) => Some(sample.line),
            None => return Ok(None),
        },
    };
    let mut numbers =
        failure.input.split_ascii_whitespace().filter_map(|it| it.parse::<i64>().ok());
    let is_small = !context.runner.problem.is_large(&failure.input)
        && numbers.all(|it| it.unsigned_abs() <= SMALL_NUMBER);
    let had_room =
        deeper.as_ref().map_or(["c", "cpp", "java"].contains(&context.language()), |it| {
            says_so(it) || it.verdict == Verdict::MLE
        });
    let depth = match deeper {
        Some(result) if result.run.has_ended_well() => {
            Depth::OnlyDeep { passes: result.check == Some(Check::Right) }
        }
        Some(result) if says_so(&result) && depth(&result).is_some_and(|it| it < SHALLOW) => {
            Depth::Fixed
        }
        _ if is_small && had_room => Depth::Endless,
        _ => Depth::Unknown,
    };
    let evidence = Evidence::Recursion { depth, crashes: failure.verdict == Verdict::RE };
    Ok(Some(Cause::new(evidence).at(line.and_then(|it| context.line(it)))))
}

/// How deep the calls were when Python stopped them, as `sitecustomize.py` tells it.
fn depth(result: &TestResult) -> Option<usize> {
    result
        .run
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("calls deep: ")?.trim().parse().ok())
}

/// The line that a trace has most often. The innermost one may be any that met the limit.
fn repeated_line(source: &Source, trace: &str) -> Option<usize> {
    if let Some((above, _)) = trace.rsplit_once("[Previous line repeated") {
        return source.line_in(above);
    }
    let lines = trace.lines().tail(MOST_FRAMES).filter_map(|it| source.line_in(it));
    lines.counts().into_iter().max_by_key(|&(line, count)| (count, line)).map(|it| it.0)
}
