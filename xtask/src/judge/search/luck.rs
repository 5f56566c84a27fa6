//! Runs a C or C++ program that passes in a checked build too. It may have passed by luck.

use anyhow::Result;
use itertools::chain;

use crate::base::meter::Deadline;
use crate::cases::Plan;
use crate::judge::checked;
use crate::judge::runner::{Runner, Stage};
use crate::process;
use crate::toolchain::Violation;

const SMALL_CASES: usize = 48;
const LARGEST_CASES: usize = 4;

/// A violation, and the case of `plan` on which it shows.
pub(in crate::judge) fn hidden_violation(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
) -> Result<Option<(Violation, String)>> {
    let problem = runner.problem;
    if !matches!(runner.submission.language(), Some("c" | "cpp")) {
        return Ok(None);
    }
    let deadline = Deadline::after(runner.budget.checking);
    // An array that is one too short shows only at the limit.
    let large = plan.at_the_limits().take(LARGEST_CASES).flatten();
    let passed = runner.trials().passes();
    let step = passed.len().div_ceil(SMALL_CASES).max(1);
    let small = passed.into_iter().step_by(step).map(|it| it.input);
    let inputs = chain!(small, large.map(|it| it.input));
    let (mut found, mut done) = (None, 0);
    let check = |input: String| Ok(checked::violation(runner, &input, true)?.map(|it| (it, input)));
    process::in_order(runner.workers, inputs, check, |violation| {
        done += 1;
        (runner.progress)(Stage::Checking, done, SMALL_CASES + LARGEST_CASES);
        if let Some((violation, input)) = violation.filter(|(found, _)| !found.is_stack_overflow())
            && (problem.maker().is_none() || problem.is_sound(&input, &problem.answer(&input)?)?)
        {
            found = Some((violation, input));
        }
        Ok(found.is_none() && !deadline.has_passed())
    })?;
    Ok(found)
}
