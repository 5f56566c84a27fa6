//! Runs a plan's cases on several cores, and reports what one core would have.

use std::ops::Range;
use std::sync::Mutex;

use anyhow::Result;
use itertools::Itertools;

use super::judgement::{CounterExample, Totals};
use super::runner::{Runner, Stage};
use super::verdict::{TestResult, Verdict};
use crate::cases::{Distinct, Plan};
use crate::problem::{Case, Check, Origin, ProblemFault, wrapped};
use crate::process::{self, locked};

/// A program that is to run every case is still stopped after this many time-outs.
const MOST_TIME_OUTS: usize = 3;
/// The most cases in the look for a shorter failure.
const FURTHER_CASES: usize = 100;

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// To the first case that fails.
    FirstFailure,
    /// The same, but optional cases are left out once the time for them is up.
    FailureOrTime,
    /// To the first case that fails, with one seed after another until Ctrl-C.
    Failure,
    /// To the last case, to count those that pass.
    End,
}

/// The first case that fails, and its place in the plan.
type Failure = (CounterExample, usize);

/// Tries the cases of `plan`.
pub(super) fn run_cases(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
    until: Until,
) -> Result<(Totals, Option<CounterExample>)> {
    let (mut totals, mut plan, state) = (Totals::default(), plan.clone(), Mutex::default());
    let (mut found, index) = loop {
        let before = totals.cases;
        let failure = run_range(runner, &plan, 0..plan.count(), until, &mut totals, &state);
        // Here Ctrl-C is the usual way to end.
        if until == Until::Failure && process::check_interrupt().is_err() {
            return Ok((totals, None));
        }
        match failure? {
            Some(failure) => break failure,
            None if until == Until::Failure && totals.cases > before => plan = plan.next_round(),
            None => return Ok((totals, None)),
        }
    };
    let plan = &plan;
    if let Origin::Find(_) = found.origin {
        // Earlier finds come first even when they are large, but they must not hide a wrong answer.
        let mut further = totals.clone();
        if matches!(found.result.verdict, Verdict::TLE | Verdict::MLE)
            && runner.problem.is_large(&found.result.input)
            && let Some((other, _)) = run_range(
                runner,
                plan,
                plan.finds()..plan.small(),
                until,
                &mut further,
                &Mutex::default(),
            )?
        {
            (totals, found) = (further, other);
        }
    } else if until != Until::End && !plan.grows() && found.result.is_wrong() {
        found = shorter(runner, plan, index + 1, &found.result, &mut totals)?.unwrap_or(found);
    }
    Ok((totals, Some(found)))
}

/// Where cases come in any size, one from `start` on is often shorter than `first` and fails too.
fn shorter(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
    start: usize,
    first: &TestResult,
    totals: &mut Totals,
) -> Result<Option<CounterExample>> {
    let deadline = runner.after(runner.budget.shorter_case);
    let indices = (start..plan.small()).take(FURTHER_CASES).take_while(|_| !deadline.has_passed());
    // A failure is in hand, so a generator's trouble is no reason to stop.
    let cases =
        process::each(runner.workers, indices, |index| Ok(plan.case(index).ok().flatten()))?;
    // A case of our making would have to be vouched for, and the shrinker gets as far.
    let is_wanted =
        |it: &Case| it.input.len() < first.input.len() && !matches!(it.origin, Origin::Made(_));
    let cases = cases.into_iter().flatten().filter(is_wanted);
    let cases = cases.sorted_by_key(|it| it.input.len()).unique_by(|it| it.input.clone());
    let (deadline, mut found) = (runner.after(runner.budget.shorter_case), None);
    let run =
        |Case { origin, input }| Ok((origin, runner.probe(vec![input], first).unwrap_or_default()));
    process::in_order(runner.workers, cases, run, |(origin, results)| {
        let result = results.into_iter().flatten().next();
        totals.cases += usize::from(result.is_some());
        if let Some(result) = result.filter(TestResult::is_wrong)
            && runner.problem.is_confirmed(&result.input, &result.expected)?
        {
            found = Some(CounterExample::new(result, origin, totals.cases));
        }
        Ok(found.is_none() && !deadline.has_passed())
    })?;
    Ok(found)
}

/// What decides whether a case is wanted. It changes only as the results are taken in order.
#[derive(Default)]
struct Progress {
    distinct: Distinct,
    /// Whether the budget is used up for the small cases, and for all.
    is_late: [bool; 2],
    /// Whether no more small cases are generated.
    is_past_small: bool,
}

fn run_range(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
    indices: Range<usize>,
    until: Until,
    totals: &mut Totals,
    state: &Mutex<Progress>,
) -> Result<Option<Failure>> {
    let deadlines = [runner.budget.small_cases, runner.budget.all_cases].map(|it| runner.after(it));
    let mut failure = None;
    let is_dropped = |index: usize| locked(state).is_past_small && plan.is_small_generated(index);
    let is_late = |index: usize| {
        let is_late = locked(state).is_late[usize::from(index >= plan.small())];
        until == Until::FailureOrTime && plan.is_optional(index) && is_late
    };
    let run = |index: usize| {
        let case = plan.case(index)?;
        let input = case.as_ref().map(|it| &it.input);
        let wanted = input.filter(|it| !is_late(index) && !locked(state).distinct.has(it));
        match wanted.map(|it| runner.try_input(it.clone())).transpose() {
            // The checker may fail on the answer to a case that the statement rules out.
            Err(error)
                if error.is::<ProblemFault>()
                    && matches!(case, Some(Case { origin: Origin::Made(_), .. })) =>
            {
                Ok((index, None, None))
            }
            result => Ok((index, result?, case)),
        }
    };
    process::in_order(
        runner.workers,
        indices.filter(|&it| !is_dropped(it)),
        run,
        |(index, result, case)| {
            (runner.progress)(Stage::Cases, index + 1, plan.count());
            if is_dropped(index) {
                return Ok(true);
            }
            let (is_late, mut state) = (is_late(index), locked(state));
            // Only a generator's draws tell whether it has more to give.
            let input = case.as_ref().map(|it| &*it.input);
            let is_draw =
                plan.is_small_generated(index) || input.is_some_and(|it| !state.distinct.has(it));
            let is_new = is_draw && state.distinct.add(input);
            totals.has_left_out |= is_new && is_late;
            totals.is_exhausted |= state.distinct.is_exhausted();
            state.is_past_small = totals.has_left_out || totals.is_exhausted;
            state.is_late = deadlines.each_ref().map(process::Deadline::has_passed);
            drop(state);
            if let Some((mut result, case)) = result.zip(case).filter(|_| is_new && !is_late) {
                let (origin, is_made) =
                    (case.origin.clone(), matches!(case.origin, Origin::Made(_)));
                // Some references overflow on their own generator's cases.
                let is_doubtful = is_made
                    || runner.problem.maker.is_some()
                        && wrapped(&result.run.stdout, &result.expected).is_some();
                if is_doubtful
                    && result.check != Some(Check::Right)
                    && !runner.problem.is_sound(&result.input, &result.expected)?
                {
                    return Ok(true);
                }
                // Only a time-out that decides the verdict is worth a second run.
                if result.verdict == Verdict::TLE && failure.is_none() {
                    result = runner.try_alone(result)?;
                }
                if let Origin::Made(made) = &origin {
                    runner.note_made(made, result.run.time);
                }
                totals.add(&result);
                totals.coverage.add(case);
                if result.verdict != Verdict::AC {
                    if !is_made {
                        runner.problem.confirm(&result.input, &result.expected)?;
                    }
                    failure
                        .get_or_insert((CounterExample::new(result, origin, totals.cases), index));
                }
            }
            Ok(if until == Until::End {
                totals.time_outs < MOST_TIME_OUTS
            } else {
                failure.is_none()
            })
        },
    )?;
    process::check_interrupt()?;
    Ok(failure)
}
