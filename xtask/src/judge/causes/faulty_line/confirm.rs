//! Builds the edited program as any other, since a schema or a warm process may differ from that.

use std::time::Duration;

use anyhow::Result;

use crate::base::meter::Deadline;
use crate::judge::cause::Tally;
use crate::judge::causes::context::Context;
use crate::judge::verdict::{TestResult, Verdict};
use crate::toolchain::{Edit, Variant, applied};

const MOST_LARGE_CASES: usize = 6;
/// If one of those takes longer, nothing is said of them.
const MOST_TIME: Duration = Duration::from_secs(2);
/// An edit that makes the program so many times slower there breaks the case.
const SLOWDOWN: u32 = 8;

/// How the program with `edits` does on some of the largest cases. It runs those only if it `mends_all` the
/// small ones. `None` if it fails the counter-example, or a large case that the program itself passes.
pub(super) fn confirm(
    context: &Context<'_>,
    edits: &[&Edit],
    mends_all: bool,
) -> Result<Option<Tally>> {
    let runner = context.runner;
    let text = runner.submission.source().map(|source| applied(&source.text, edits));
    let Some(program) = text.and_then(|it| runner.submission.variant(Variant::Edited(it))) else {
        return Ok(None);
    };
    let (edited, time) = (runner.with(&*program), program.limits().time);
    let passes = |result: &TestResult| result.verdict == Verdict::AC;
    if !edited.try_within(context.failure.input.clone(), time)?.is_some_and(|it| passes(&it)) {
        return Ok(None);
    }
    let (mut large, time) = (Tally::default(), time.min(MOST_TIME));
    let deadline = Deadline::after(runner.budget.editing / 8);
    let cases = context.plan.at_the_limits().flatten();
    let cases = cases.take(if mends_all { MOST_LARGE_CASES } else { 0 });
    for case in cases.take_while(|_| !deadline.has_passed()) {
        let Some(result) = edited.try_within(case.input.clone(), time)? else { continue };
        if result.verdict == Verdict::TLE {
            // An edit may get the answers right by trying everything.
            let was_quick =
                runner.try_within(case.input, time / SLOWDOWN)?.is_some_and(|it| passes(&it));
            return Ok((!was_quick).then(Tally::default));
        }
        if !passes(&result) {
            if edited.vouch(result, case.origin)?.is_none() {
                continue;
            }
            if runner.try_within(case.input, time)?.is_some_and(|it| passes(&it)) {
                return Ok(None);
            }
            large.failed += 1;
        }
        large.all += 1;
    }
    Ok(Some(large))
}
