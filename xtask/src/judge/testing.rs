//! Runs a plan's cases on several cores, and reports what one core would have.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::locale::pick;
use itertools::Itertools;

use super::tester::{TestResult, Tester, Verdict};
use crate::cases::{Case, Origin, Plan};
use crate::console::progress;
use crate::process;

/// A program that is to run every case is still stopped after this many time-outs.
const MOST_TIME_OUTS: usize = 3;

/// No optional case begins later than this, which leaves time for the large ones and a diagnosis.
const SMALL_TIME: Duration = Duration::from_secs(11);
const LARGE_TIME: Duration = Duration::from_secs(20);
/// The bounds on the look for a shorter failure.
const FURTHER_CASES: usize = 100;
const FURTHER_TIME: Duration = Duration::from_secs(4);

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// To the first case that fails.
    FirstFailure,
    /// The same, but optional cases are left out once the time for them is up.
    FailureOrTime,
    /// To the last case, to count those that pass.
    End,
}

/// The figures of the cases that were run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub cases: usize,
    pub passed: usize,
    pub time_outs: usize,
    /// The optional cases that there was no time for.
    pub left_out: usize,
    pub slowest: Duration,
    /// The most memory in any run, where the platform can tell.
    pub peak_memory: Option<u64>,
}

/// The first case that fails.
#[derive(Debug)]
pub struct Failure {
    pub result: TestResult,
    pub origin: Origin,
    /// Its place among the cases that were run, from 1.
    pub number: usize,
    /// Its place in the plan.
    index: usize,
}

/// Tries the cases of `plan`.
pub fn run_cases(
    tester: &Tester<'_>,
    plan: &Plan<'_>,
    until: Until,
) -> Result<(Totals, Option<Failure>)> {
    let (totals, failure) = run_range(tester, plan, 0..plan.count(), until, Totals::default())?;
    // Earlier finds come first even when they are large, but they must not hide a wrong answer.
    if let Some(Failure { result, origin: Origin::Find(_), .. }) = &failure
        && matches!(result.verdict, Verdict::TLE | Verdict::MLE)
        && tester.problem.size(&result.input).is_large
        && let further @ (_, Some(_)) =
            run_range(tester, plan, plan.finds()..plan.small(), until, totals)?
    {
        return Ok(further);
    }
    match failure {
        Some(first) if until != Until::End && !plan.grows() => {
            shortest(tester, plan, totals, first)
        }
        failure => Ok((totals, failure)),
    }
}

/// Where cases come in any size, a shorter one that fails too is often near.
fn shortest(
    tester: &Tester<'_>,
    plan: &Plan<'_>,
    mut totals: Totals,
    best: Failure,
) -> Result<(Totals, Option<Failure>)> {
    let is_wrong = |result: &TestResult| matches!(result.verdict, Verdict::WA | Verdict::RE);
    if !is_wrong(&best.result) || matches!(best.origin, Origin::Find(_)) {
        return Ok((totals, Some(best)));
    }
    let started = Instant::now();
    let indices = (best.index + 1..plan.small())
        .take(FURTHER_CASES)
        .take_while(|_| started.elapsed() < FURTHER_TIME / 2);
    // A failure is in hand, so a generator's trouble is no reason to stop.
    let cases = tester.each(indices, |index| Ok(plan.case(index).ok().flatten()))?;
    let shorter = cases.into_iter().flatten().filter(|it| it.input.len() < best.result.input.len());
    let shorter =
        shorter.sorted_by_key(|it| it.input.len()).unique_by(|it| it.input.clone()).collect_vec();
    for batch in shorter.chunks(tester.workers) {
        let inputs = batch.iter().map(|it| it.input.clone()).collect();
        let results =
            tester.probe(inputs, &best.result, started + FURTHER_TIME).unwrap_or_default();
        for (result, case) in results.into_iter().zip(batch) {
            totals.cases += usize::from(result.is_some());
            if let Some(result) = result.filter(is_wrong) {
                let origin = case.origin.clone();
                return Ok((
                    totals,
                    Some(Failure { result, origin, number: totals.cases, ..best }),
                ));
            }
        }
    }
    Ok((totals, Some(best)))
}

/// A run's verdict, time and memory.
type Figures = (Verdict, Duration, Option<u64>);

fn run_range(
    tester: &Tester<'_>,
    plan: &Plan<'_>,
    indices: Range<usize>,
    until: Until,
    mut totals: Totals,
) -> Result<(Totals, Option<Failure>)> {
    let bar = progress(indices.len()).with_message(pick("cases", "케이스 실행 중"));
    let (first_failure, time_outs) = (AtomicUsize::new(usize::MAX), AtomicUsize::new(0));
    let is_wanted = |index: usize| match until {
        Until::FirstFailure | Until::FailureOrTime => index <= first_failure.load(SeqCst),
        Until::End => time_outs.load(SeqCst) < MOST_TIME_OUTS,
    };
    let (failure, left_out, started) = (Mutex::new(None), AtomicUsize::new(0), Instant::now());
    // Cases are handed out in order, so all that come before a failure are run to their end.
    let run_one = |index: usize| -> Result<Option<Figures>> {
        let time = if index < plan.small() { SMALL_TIME } else { LARGE_TIME };
        if until == Until::FailureOrTime && plan.is_optional(index) && started.elapsed() > time {
            left_out.fetch_add(1, SeqCst);
            return Ok(None);
        }
        let Some(Case { origin, input }) = plan.case(index)? else { return Ok(None) };
        // Only a time-out that decides the verdict is worth a second run.
        let still_matters = || index < first_failure.load(SeqCst);
        let result = tester
            .try_input(input, still_matters, || _ = first_failure.fetch_min(index, SeqCst))?;
        let figures = (result.verdict, result.run.time, result.run.memory);
        time_outs.fetch_add(usize::from(result.verdict == Verdict::TLE), SeqCst);
        let mut failure = failure.lock().expect("nothing panics under this lock");
        if result.verdict != Verdict::AC && first_failure.fetch_min(index, SeqCst) >= index {
            *failure = Some((result, origin));
        }
        bar.inc(1);
        Ok(Some(figures))
    };
    // A case that can't be run is an error only if no earlier one has failed.
    let is_stuck = AtomicBool::new(false);
    let indices = indices.take_while(|&index| is_wanted(index) && !is_stuck.load(SeqCst));
    let runs = tester.each(indices, |index| {
        Ok((index, run_one(index).inspect_err(|_| is_stuck.store(true, SeqCst))))
    })?;
    process::check_interrupt()?;

    totals.left_out = left_out.into_inner();
    let (last, mut number) = (first_failure.into_inner(), 0);
    for (index, figures) in runs.into_iter().take_while(|run| until == Until::End || run.0 <= last)
    {
        let Some((verdict, time, memory)) = figures? else { continue };
        totals.cases += 1;
        totals.passed += usize::from(verdict == Verdict::AC);
        totals.time_outs += usize::from(verdict == Verdict::TLE);
        totals.slowest = totals.slowest.max(time);
        totals.peak_memory = totals.peak_memory.max(memory);
        if index == last {
            number = totals.cases;
        }
    }
    Ok((
        totals,
        failure.into_inner()?.map(|(result, origin)| Failure {
            result,
            origin,
            number,
            index: last,
        }),
    ))
}
