//! Finds the line at which a program goes wrong, by running a checked build of it.

use std::time::Duration;

use anyhow::Result;

use super::runner::Runner;
use super::verdict::Verdict;
use crate::toolchain::{Variant, Violation};

const TIME: Duration = Duration::from_secs(3);

/// What a checked build finds on `input`, where the usual build `passes` or not.
pub(super) fn violation(
    runner: &Runner<'_>,
    input: &str,
    passes: bool,
) -> Result<Option<Violation>> {
    let program = runner.submission;
    let Some((source, checked)) = program.source().zip(program.variant(Variant::Checked)) else {
        return Ok(None);
    };
    let Some(result) = runner.with(&*checked).try_within(input.into(), TIME)? else {
        return Ok(None);
    };
    let reported = Violation::reported(source, &result.run.stderr);
    // A variable that is not set holds a pattern there, which may well overflow.
    let may_be_unset =
        reported.as_ref().map_or(result.is_wrong() || !passes, |it| it.overflow().is_some());
    if may_be_unset
        && let Some(zeroed) = program.variant(Variant::Zeroed)
        && let Some(unset) = Violation::unset_variable(source, &zeroed.warnings())
        && runner
            .with(&*zeroed)
            .try_within(input.into(), TIME)?
            .is_some_and(|it| it.verdict == Verdict::AC)
    {
        return Ok(Some(unset));
    }
    Ok(reported)
}
