//! Where cases come in any size, a later one is often shorter than the first that fails, and fails too.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use crate::base::meter::Deadline;
use crate::cases::Source;
use crate::judge::counter_example::CounterExample;
use crate::judge::judgement::Totals;
use crate::judge::runner::Runner;
use crate::judge::verdict::TestResult;
use crate::process;

const FURTHER_CASES: usize = 100;

/// The shortest of the next cases from `rest` that is wrong, if it is shorter than `first`.
pub(super) fn shorter(
    runner: &Runner<'_>,
    rest: &[Source<'_>],
    first: &TestResult,
    totals: &mut Totals,
) -> Result<Option<CounterExample>> {
    let next = rest
        .iter()
        .take_while(|it| !it.is_large)
        .cloned()
        .flat_map(Source::each)
        .take(FURTHER_CASES);
    // A case of our making would have to be vouched for, and the shrinker gets as far.
    let next = next.filter(|it| !it.is_made());
    let (deadline, mut cases) = (Deadline::after(runner.budget.shorter_case), Vec::new());
    // A failure is in hand, so a generator's trouble is no reason to stop.
    let make = |one: Source<'_>| Ok(one.case(one.numbers.start).ok().flatten());
    process::in_order(runner.workers, next, make, |case| {
        cases.extend(case.filter(|it| it.input.len() < first.input.len()));
        Ok(!deadline.has_passed())
    })?;
    let origins: HashMap<_, _> = cases.iter().rev().map(|it| (&it.input, &it.origin)).collect();
    let inputs = cases.iter().map(|it| it.input.clone()).sorted_by_key(String::len).unique();
    let (deadline, mut found) = (Deadline::after(runner.budget.shorter_case), None);
    let tried = runner.try_until(inputs, first, &deadline, |result| {
        totals.cases += 1;
        if result.is_wrong() {
            let origin = origins[&result.input].clone();
            found = runner.vouch(result, origin)?.map(|it| CounterExample::new(it, totals.cases));
        }
        Ok(found.is_none())
    });
    Ok(tried.ok().and(found))
}
