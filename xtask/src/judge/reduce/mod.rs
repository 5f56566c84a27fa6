//! The second stage: makes a failure small. Each reducer offers smaller failures, and the best one that
//! the runner vouches for takes the counter-example's place.

mod offer;
mod resize;
mod scale;
mod shrink;

use anyhow::Result;
use offer::Offer;

use crate::judge::counter_example::{CounterExample, Extent};
use crate::judge::recheck::Recheck;
use crate::judge::runner::Runner;
use crate::judge::verdict::Verdict;
use crate::problem::{Origin, is_unshrunk};
use crate::process::Ending;

/// An earlier find that was made this small is shown as it is.
const SMALL_FIND: usize = 100;

type Reducer = fn(&Runner<'_>, &CounterExample) -> Result<Offer>;
type Condition = fn(&Runner<'_>, &CounterExample) -> bool;

/// In order, each with the failures that it is for.
const REDUCERS: [(Reducer, Condition); 3] = [
    (resize::resize, |_, found| found.result.is_wrong()),
    (shrink::shrink, |runner, found| found.result.is_wrong() || is_small_hang(runner, found)),
    (scale::scale, |_, found| is_costly(found) && found.extent != Extent::SmallestHang),
];

fn is_small_hang(runner: &Runner<'_>, found: &CounterExample) -> bool {
    found.recheck.is_none() && found.result.hangs() && !runner.problem.is_large(&found.result.input)
}

fn is_costly(CounterExample { result, recheck, .. }: &CounterExample) -> bool {
    let is_past_a_limit = matches!(result.verdict, Verdict::TLE | Verdict::MLE);
    is_past_a_limit && result.run.ending != Ending::Idle && recheck.is_none()
}

fn is_small_already(CounterExample { origin, result, .. }: &CounterExample) -> bool {
    let was_shrunk = matches!(origin, Origin::Find { path, .. } if !is_unshrunk(path));
    was_shrunk && result.input.len() <= SMALL_FIND && result.is_wrong()
}

pub(super) fn reduce(runner: &Runner<'_>, found: &mut CounterExample) -> Result<()> {
    // Shrinking an unstable failure would only chase luck.
    let is_unstable = found.recheck.as_ref().is_some_and(Recheck::is_unstable);
    let needs_a_reference =
        runner.problem.runs_unchecked && runner.problem.has_answer(&found.result.input);
    if is_small_already(found) || is_unstable || needs_a_reference {
        return Ok(());
    }
    for (reducer, is_for) in REDUCERS {
        if is_for(runner, found) {
            let offer = reducer(runner, found)?;
            take(runner, found, offer)?;
        }
    }
    Ok(())
}

fn take(runner: &Runner<'_>, found: &mut CounterExample, offer: Offer) -> Result<()> {
    found.extent = offer.extent.unwrap_or(found.extent);
    found.growth = offer.growth;
    let is_made_anew = offer.made.is_some();
    let origin = offer.made.map_or(found.origin.clone(), |made| Origin::Made(made.into()));
    for result in offer.smaller.into_iter().rev() {
        let Some(vouched) = runner.vouch(result, origin.clone())? else { continue };
        (found.result, found.origin) = vouched.into_parts();
        found.threshold = offer.threshold;
        // An edited input is no longer of the shape that its origin tells.
        return if is_made_anew {
            found.read(runner.problem)
        } else {
            runner.problem.read(&found.result.input).map(|reading| found.reading = reading)
        };
    }
    Ok(())
}
