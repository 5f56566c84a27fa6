//! `slow-io`: it passes once it reads and writes through buffers.

use anyhow::Result;
use itertools::Itertools;

use super::context::Context;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::verdict::Verdict;
use crate::toolchain::Variant;

/// A run that is only a little quicker may have been lucky.
const MOST_SHARE: f64 = 0.7;
/// No buffer makes up for a method that takes so many times the limit.
const MOST_GAIN: f64 = 30.0;
const MOST_LINES: usize = 6;

pub(super) fn run(context: &Context<'_>) -> Result<Option<Cause>> {
    let language = context.language();
    let signs: &[&str] = match language {
        "python" | "pypy" => &["input()"],
        "cpp" => &["endl", "cin"],
        "java" => &["new Scanner", "System.out.print"],
        _ => return Ok(None),
    };
    let (found, program) = (context.found, context.runner.submission);
    let limit = program.limits().time.as_secs_f64();
    let lines = program.source().map_or("", |it| &it.text).lines().zip(1..);
    let lines = lines
        .filter(|(line, _)| signs.iter().any(|it| line.contains(it)) && !line.contains(".tie("));
    let lines = lines.map(|(_, number)| number).take(MOST_LINES).collect_vec();
    let is_hopeless =
        found.growth.as_ref().is_some_and(|it| it.cost_at_bound() > MOST_GAIN * limit);
    if lines.is_empty() || is_hopeless {
        return Ok(None);
    }
    let slow = if found.is_shrunk() { limit } else { context.failure.run.time.as_secs_f64() };
    let fast = context
        .run_variant(Variant::FastIo, &found.first_input)?
        .filter(|it| it.verdict == Verdict::AC);
    let time = fast.map(|it| it.run.time.as_secs_f64()).filter(|&it| it <= MOST_SHARE * slow);
    Ok(time.map(|seconds| Cause::new(Evidence::SlowIo { seconds, lines, language })))
}
