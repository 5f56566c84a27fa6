//! Runs a plan's cases on several cores, and reports what one core would have.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::locale::pick;
use itertools::Itertools;

use super::tester::{TestResult, Tester, Verdict};
use crate::cases::{Case, Distinct, Origin, Plan};
use crate::console::progress;
use crate::problems::Check;
use crate::process::{self, locked};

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
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub cases: usize,
    pub passed: usize,
    pub time_outs: usize,
    /// Whether there was no time for some optional cases.
    pub has_left_out: bool,
    /// Whether the generators had no more inputs to give.
    pub is_exhausted: bool,
    pub slowest: Duration,
    /// The most memory in any run, where the platform can tell.
    pub peak_memory: Option<u64>,
    /// The first case whose output nothing can tell right or wrong.
    pub undecided: Option<TestResult>,
    /// How the checker first failed on an output.
    pub checker_error: Option<String>,
}

impl Totals {
    fn add(&mut self, result: &TestResult) {
        self.cases += 1;
        self.time_outs += usize::from(result.verdict == Verdict::TLE);
        self.slowest = self.slowest.max(result.run.time);
        self.peak_memory = self.peak_memory.max(result.run.memory);
        match &result.check {
            Some(Check::Right) => self.passed += 1,
            Some(Check::Unknown(_)) => _ = self.undecided.get_or_insert_with(|| result.clone()),
            Some(Check::BreaksChecker(how)) => _ = self.checker_error.get_or_insert(how.clone()),
            _ => {}
        }
    }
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
            run_range(tester, plan, plan.finds()..plan.small(), until, totals.clone())?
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
    let cases =
        process::each(tester.workers, indices, |index| Ok(plan.case(index).ok().flatten()))?;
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
                let (origin, number) = (case.origin.clone(), totals.cases);
                return Ok((totals, Some(Failure { result, origin, number, ..best })));
            }
        }
    }
    Ok((totals, Some(best)))
}

/// What decides whether a case is wanted. It changes only as the results are taken in order.
#[derive(Default)]
struct Progress {
    distinct: Distinct,
    elapsed: Duration,
    /// Whether no more small cases are generated.
    is_past_small: bool,
}

fn run_range(
    tester: &Tester<'_>,
    plan: &Plan<'_>,
    indices: Range<usize>,
    until: Until,
    mut totals: Totals,
) -> Result<(Totals, Option<Failure>)> {
    let bar = progress(indices.len()).with_message(pick("cases", "케이스 실행 중"));
    let (state, started, mut failure) = (Mutex::new(Progress::default()), Instant::now(), None);
    let is_dropped = |index: usize| locked(&state).is_past_small && plan.is_small_generated(index);
    let is_late = |index: usize| {
        let time = if index < plan.small() { SMALL_TIME } else { LARGE_TIME };
        until == Until::FailureOrTime && plan.is_optional(index) && locked(&state).elapsed > time
    };
    let run = |index: usize| {
        let case = plan.case(index)?;
        let input = case.as_ref().map(|it| &it.input);
        let wanted = input.filter(|it| !is_late(index) && !locked(&state).distinct.has(it));
        Ok((index, wanted.map(|it| tester.try_input(it.clone())).transpose()?, case))
    };
    let indices = indices.filter(|&index| !is_dropped(index));
    process::in_order(tester.workers, indices, run, |(index, result, case)| {
        bar.inc(1);
        if is_dropped(index) {
            return Ok(ControlFlow::Continue(()));
        }
        let (is_late, mut state) = (is_late(index), locked(&state));
        let is_new = state.distinct.add(case.as_ref().map(|it| &*it.input));
        totals.has_left_out |= is_new && is_late;
        totals.is_exhausted |= state.distinct.is_exhausted();
        state.is_past_small = totals.has_left_out || totals.is_exhausted;
        state.elapsed = started.elapsed();
        drop(state);
        if let Some((mut result, Case { origin, .. })) =
            result.zip(case).filter(|_| is_new && !is_late)
        {
            // Only a time-out that decides the verdict is worth a second run.
            if result.verdict == Verdict::TLE && failure.is_none() {
                result = tester.try_alone(result)?;
            }
            totals.add(&result);
            if result.verdict != Verdict::AC && failure.is_none() {
                failure = Some(Failure { result, origin, number: totals.cases, index });
            }
        }
        let is_done = if until == Until::End {
            totals.time_outs >= MOST_TIME_OUTS
        } else {
            failure.is_some()
        };
        Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    process::check_interrupt()?;
    Ok((totals, failure))
}
