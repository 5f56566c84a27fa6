//! `overflow`: a checked build stops at a value that doesn't fit, or the program passes with wider types.

use anyhow::Result;

use super::context::Context;
use crate::judge::cause::{Cause, Evidence, Overflow};
use crate::judge::counter_example::Extent;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::wrapped;
use crate::toolchain::Variant;

pub(super) fn run(context: &Context<'_>) -> Result<Option<Cause>> {
    let (failure, language) = (context.failure, context.language());
    // An overflow can keep a loop from ending, but a large case is simply slow.
    let is_slow = failure.verdict == Verdict::TLE && context.found.extent != Extent::SmallestHang;
    if is_slow || ["python", "pypy", "node"].contains(&language) {
        return Ok(None);
    }
    let cause = |how: Overflow| Cause::new(Evidence::Overflow { how, language });
    if let Some(value) = unread(failure) {
        return Ok(Some(cause(Overflow::Unread(value.into()))));
    }
    if let Some(violation) = context.violation() {
        let Some((value, type_name)) = violation.overflow() else { return Ok(None) };
        let how = Overflow::Checked { value: value.into(), type_name: type_name.into() };
        return Ok(
            matters(context, type_name)?.then(|| cause(how).at(context.line(violation.line)))
        );
    }
    let Some(value) = too_large(failure) else { return Ok(None) };
    if context
        .run_variant(Variant::Widened, &failure.input)?
        .is_some_and(|it| it.verdict == Verdict::AC)
    {
        return Ok(Some(cause(Overflow::Widened(value.into()))));
    }
    Ok(wrapped(&failure.expected, &failure.run.stdout)
        .map(|(right, own)| cause(Overflow::Wrapped { right, own })))
}

/// Whether the overflow is the cause: with room for the value, the output is another. A hash or a random
/// number wraps on purpose. Then the output stays the same, or else cases that pass need the wrapping.
fn matters(context: &Context<'_>, type_name: &str) -> Result<bool> {
    let failure = context.failure;
    let can_widen =
        type_name == "int" && context.runner.submission.variant(Variant::Widened).is_some();
    let variant = if can_widen { Variant::Widened } else { Variant::Unwrapped };
    let Some(changed) = context.run_variant(variant.clone(), &failure.input)? else {
        return Ok(false);
    };
    if changed.verdict == Verdict::AC {
        return Ok(true);
    }
    // Such a build is slower, so a time-out of its own says nothing.
    let is_the_same =
        changed.verdict == failure.verdict && changed.run.stdout == failure.run.stdout;
    if is_the_same || changed.verdict == Verdict::TLE {
        return Ok(false);
    }
    for control in context.controls() {
        if context.run_variant(variant.clone(), &control.input)?.is_some_and(|it| it.is_wrong()) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_too_large(word: &&str) -> bool {
    word.parse::<i64>().is_ok() && word.parse::<i32>().is_err()
}

/// The number of the input that Java refuses to read.
fn unread(failure: &TestResult) -> Option<&str> {
    let word = failure.run.stderr.split_once("For input string: \"")?.1.split('"').next()?;
    failure.input.split_ascii_whitespace().find(|it| *it == word).filter(is_too_large)
}

fn too_large(failure: &TestResult) -> Option<&str> {
    [&failure.expected, &failure.input]
        .into_iter()
        .flat_map(|it| it.split_ascii_whitespace())
        .find(is_too_large)
}
