//! What can be shown beside a cause, or without one.

use anyhow::Result;

use super::context::Context;
use super::patterns::patterns;
use super::{crash, nearest, profile};
use crate::judge::cause::{Cause, Depth, Evidence, rule};
use crate::judge::checked;
use crate::judge::findings::Findings;
use crate::judge::verdict::Verdict;
use crate::process;
use crate::toolchain::Violation;

/// A boundary says where it fails, and not yet why.
pub(super) fn explains(cause: &Cause) -> bool {
    cause.rule != rule::BOUNDARY
}

/// Whether an edit could add to what an experiment has shown. A wider type or more room is no edit of ours.
pub(super) fn leaves_the_line_open(cause: &Cause) -> bool {
    !matches!(
        cause.evidence,
        Evidence::Overflow { .. }
            | Evidence::Precision { .. }
            | Evidence::Growth(_)
            | Evidence::SlowIo { .. }
            | Evidence::Recursion { depth: Depth::OnlyDeep { .. } | Depth::Fixed, .. }
    )
}

/// Adds what a checked build finds. An overflow counts only where its experiment has `shown` it.
pub(super) fn add_violation(context: &Context<'_>, shown: Option<&Cause>, findings: &mut Findings) {
    let is_overflow = shown.is_some_and(|it| it.rule == rule::OVERFLOW);
    if !context.failure.is_wrong() || !is_overflow && shown.is_some_and(explains) {
        return;
    }
    let other = context.violation().filter(|it| it.overflow().is_none());
    findings.violation = if is_overflow { context.violation() } else { other }.cloned();
    if context.failure.verdict == Verdict::RE {
        if let Some(crash) = findings.causes.iter_mut().find(|it| it.rule == rule::CRASH) {
            *crash = crash::cause(context.runner, context.failure, other, false);
        }
    } else if let Some(violation) = other {
        findings.is_violation_apart = !are_passes_free_of(context, violation).unwrap_or(false);
    }
}

/// Whether there are cases that pass, and a checked build comes to its end on each or stops elsewhere.
fn are_passes_free_of(context: &Context<'_>, violation: &Violation) -> Result<bool> {
    for control in context.controls() {
        let found = checked::violation(context.runner, &control.input, true)?;
        if found.is_some_and(|it| it.line == violation.line) {
            return Ok(false);
        }
    }
    Ok(context.controls().next().is_some())
}

/// Adds where the time of a time-out goes, and whether PyPy would do.
pub(super) fn add_profile(context: &Context<'_>, findings: &mut Findings) -> Result<()> {
    let Some(first) =
        findings.causes.first_mut().filter(|_| context.failure.verdict == Verdict::TLE)
    else {
        return Ok(());
    };
    if !matches!(first.evidence, Evidence::Recursion { .. }) {
        first.hot_lines = profile::hot_lines(context);
    }
    if first.mistake.is_none() || matches!(first.evidence, Evidence::Growth(_)) {
        findings.pypy = profile::pypy(context)?;
    }
    Ok(())
}

/// Adds the nearest input that passes, and what the failures share.
pub(super) fn add_comparisons(context: &Context<'_>, findings: &mut Findings) -> Result<()> {
    findings.nearest = nearest::passing(context)?;
    let patterns = patterns(context);
    process::check_interrupt().map(|()| findings.patterns = patterns)
}
