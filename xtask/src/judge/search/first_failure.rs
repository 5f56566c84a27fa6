//! Finds the first failure, and looks a little further for one that is better to show.

use anyhow::Result;

use super::run::{Allowed, Failure, Score, Search, Until};
use super::shorter::shorter;
use crate::cases::{Plan, Source};
use crate::judge::counter_example::CounterExample;
use crate::judge::judgement::Totals;
use crate::judge::runner::Runner;
use crate::judge::verdict::Verdict;
use crate::process;

/// Tries the cases of `plan`.
pub(in crate::judge) fn search(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
    until: Until,
) -> Result<(Totals, Option<CounterExample>)> {
    let (search, mut score, mut plan) =
        (Search::new(runner, plan.count()), Score::default(), plan.clone());
    let allowed = Allowed { small: runner.budget.small_cases, all: runner.budget.all_cases };
    loop {
        let before = score.totals.cases;
        let failure = search.run(plan.sources(), until, allowed, &mut score);
        // Here Ctrl-C is the usual way to end.
        if until == Until::Failure && process::check_interrupt().is_err() {
            return Ok((Totals { has_unconfirmed: search.has_suspects(), ..score.totals }, None));
        }
        if let Some(failure) = failure? {
            let found = best_to_show(&search, &plan, failure, until, allowed, &mut score)?;
            return Ok((score.totals, Some(found)));
        }
        if until != Until::Failure || score.totals.cases == before {
            return Ok((score.totals, None));
        }
        plan = plan.next_round();
    }
}

fn best_to_show(
    search: &Search<'_>,
    plan: &Plan<'_>,
    Failure { mut found, rest }: Failure<'_>,
    until: Until,
    allowed: Allowed,
    score: &mut Score,
) -> Result<CounterExample> {
    let is_only_slow = matches!(found.result.verdict, Verdict::TLE | Verdict::MLE)
        && search.runner.problem.is_large(&found.result.input);
    if found.origin.is_find() && is_only_slow {
        // Earlier finds come first even when they are large, but they must not hide a wrong answer.
        let mut further = score.clone();
        let small =
            rest.iter().filter(|it| !it.is_large && !it.is_extra && !it.has_finds()).cloned();
        if let Some(other) = search.run(small, until, allowed, &mut further)? {
            (*score, found) = (further, other.found);
        }
    } else if !found.origin.is_find()
        && until != Until::End
        && !plan.grows()
        && found.result.is_wrong()
    {
        found = shorter(search.runner, &rest, &found.result, &mut score.totals)?.unwrap_or(found);
    }
    if found.origin.is_made() {
        let has_run_all = until == Until::End && !score.has_timed_out_enough();
        match if has_run_all { Ok(None) } else { own_failure(search, rest, &found, score) } {
            Ok(Some(own)) if own.result.is_wrong() => found = own,
            Ok(None) => found.only_made = score.outcomes.only_made(),
            // A failure is in hand, so trouble with another case is no reason to stop.
            Ok(Some(_)) | Err(_) => {}
        }
    }
    Ok(found)
}

/// After `found`, which is of our making: the first of the problem's own cases among the `rest` that
/// fails. If none does, our other small ones are run too, to see what the failures share.
fn own_failure(
    search: &Search<'_>,
    rest: Vec<Source<'_>>,
    found: &CounterExample,
    score: &mut Score,
) -> Result<Option<CounterExample>> {
    let usual = rest.into_iter().filter(|it| !it.is_extra);
    let (made, own): (Vec<_>, Vec<_>) = usual.partition(Source::is_made);
    let time = search.runner.budget.shorter_case;
    let allowed = Allowed { small: time, all: time };
    if let Some(own) = search.run(own, Until::FailureOrTime, allowed, score)? {
        return Ok(Some(own.found));
    }
    if found.result.is_wrong() {
        let small = made.into_iter().filter(|it| !it.is_large && !it.is_optional);
        search.run(small, Until::End, allowed, score)?;
    }
    Ok(None)
}
