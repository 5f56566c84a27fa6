//! Runs a plan's cases on several cores, and reports what one core would have.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::judgement::{CounterExample, Totals};
use super::only_made::Tally;
use super::runner::{Runner, Stage};
use super::verdict::{TestResult, Verdict};
use crate::cases::{Distinct, Plan};
use crate::problem::{Case, Check, Origin, ProblemFault};
use crate::process::{self, Deadline, locked};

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
struct Failure {
    found: CounterExample,
    index: usize,
}

/// What decides whether a case is wanted. It changes only as the results are taken in order.
#[derive(Default)]
struct Progress {
    distinct: Distinct,
    is_late_for_small: bool,
    is_late_for_large: bool,
    /// Whether no more small cases are generated.
    is_past_small: bool,
}

/// What the cases so far have come to.
#[derive(Clone, Default)]
struct Score {
    totals: Totals,
    tally: Tally,
}

struct Search<'a> {
    runner: &'a Runner<'a>,
    progress: Mutex<Progress>,
    /// How many runs have failed, and have not been excused since.
    suspects: AtomicUsize,
}

/// Tries the cases of `plan`.
pub(super) fn run_cases(
    runner: &Runner<'_>,
    plan: &Plan<'_>,
    until: Until,
) -> Result<(Totals, Option<CounterExample>)> {
    let (search, mut score, mut plan) = (Search::new(runner), Score::default(), plan.clone());
    let budget = [runner.budget.small_cases, runner.budget.all_cases];
    let Failure { mut found, index } = loop {
        let before = score.totals.cases;
        let failure = search.run(&plan, 0..plan.count(), until, budget, &mut score);
        // Here Ctrl-C is the usual way to end.
        if until == Until::Failure && process::check_interrupt().is_err() {
            ensure!(
                search.suspects.load(SeqCst) == 0,
                tr!(
                    "interrupted while a case that fails was being confirmed, so there is no verdict",
                    "틀린 케이스를 확인하던 중에 중단되어서 판정할 수 없습니다."
                )
            );
            return Ok((score.totals, None));
        }
        match failure? {
            Some(failure) => break failure,
            None if until == Until::Failure && score.totals.cases > before => {
                plan = plan.next_round();
            }
            None => return Ok((score.totals, None)),
        }
    };
    let plan = &plan;
    if let Origin::Find { .. } = found.origin {
        // Earlier finds come first even when they are large, but they must not hide a wrong answer.
        let is_only_slow = matches!(found.result.verdict, Verdict::TLE | Verdict::MLE)
            && runner.problem.is_large(&found.result.input);
        let (mut further, small) = (score.clone(), plan.finds()..plan.small());
        if is_only_slow
            && let Some(other) =
                Search::new(runner).run(plan, small, until, budget, &mut further)?
        {
            (score, found) = (further, other.found);
        }
    } else if until != Until::End && !plan.grows() && found.result.is_wrong() {
        found =
            shorter(runner, plan, index + 1, &found.result, &mut score.totals)?.unwrap_or(found);
    }
    if found.origin.is_made() {
        let is_whole = until == Until::End && score.totals.time_outs < MOST_TIME_OUTS;
        // A failure is in hand, so trouble with another case is no reason to stop.
        match (!is_whole).then(|| search.run_the_rest(plan, index + 1, &found, &mut score)) {
            Some(Ok(Some(own))) if own.result.is_wrong() => found = own,
            Some(Ok(None)) | None => found.only_made = score.tally.only_made(),
            Some(_) => {}
        }
    }
    Ok((score.totals, Some(found)))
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
    // A case of our making would have to be vouched for, and the shrinker gets as far.
    let indices = (start..plan.small()).take(FURTHER_CASES).filter(|&it| !plan.is_made(it));
    let indices = indices.take_while(|_| !deadline.has_passed());
    // A failure is in hand, so a generator's trouble is no reason to stop.
    let cases =
        process::each(runner.workers, indices, |index| Ok(plan.case(index).ok().flatten()))?;
    let cases = cases.into_iter().flatten().filter(|it| it.input.len() < first.input.len());
    let cases = cases.sorted_by_key(|it| it.input.len()).unique_by(|it| it.input.clone());
    let (deadline, mut found) = (runner.after(runner.budget.shorter_case), None);
    let run =
        |Case { origin, input }| Ok((origin, runner.probe(vec![input], first).unwrap_or_default()));
    process::in_order(runner.workers, cases, run, |(origin, results)| {
        let result = results.into_iter().flatten().next();
        totals.cases += usize::from(result.is_some());
        if let Some(result) = result.filter(TestResult::is_wrong)
            && runner.may_blame(&result, &origin)?
        {
            found = Some(CounterExample::new(result, origin, totals.cases));
        }
        Ok(found.is_none() && !deadline.has_passed())
    })?;
    Ok(found)
}

impl<'a> Search<'a> {
    fn new(runner: &'a Runner<'a>) -> Self {
        Self { runner, progress: Mutex::default(), suspects: AtomicUsize::new(0) }
    }

    /// After `found`, which is of our making: the first of the problem's own cases from `start` on that
    /// fails. If none does, our other small ones are run too, to see what the failures share.
    fn run_the_rest(
        &self,
        plan: &Plan<'_>,
        start: usize,
        found: &CounterExample,
        score: &mut Score,
    ) -> Result<Option<CounterExample>> {
        let (made, own): (Vec<_>, Vec<_>) = (start..plan.count()).partition(|&it| plan.is_made(it));
        let budget = [self.runner.budget.shorter_case; 2];
        if let Some(own) = self.run(plan, own, Until::FailureOrTime, budget, score)? {
            return Ok(Some(own.found));
        }
        if found.result.is_wrong() {
            let deadline = self.runner.after(self.runner.budget.shorter_case);
            let small =
                made.into_iter().take_while(|&it| it < plan.small() && !deadline.has_passed());
            self.run(plan, small, Until::End, budget, score)?;
        }
        Ok(None)
    }

    /// Runs the cases at `indices`. The `budget` is for the small ones, and for all.
    fn run(
        &self,
        plan: &Plan<'_>,
        indices: impl IntoIterator<Item = usize>,
        until: Until,
        budget: [Duration; 2],
        score: &mut Score,
    ) -> Result<Option<Failure>> {
        let (runner, mut failure) = (self.runner, None);
        let deadlines = budget.map(|it| runner.after(it));
        let is_dropped =
            |index: usize| locked(&self.progress).is_past_small && plan.is_small_generated(index);
        let is_late = |index: usize| {
            let progress = locked(&self.progress);
            let is_late = if index < plan.small() {
                progress.is_late_for_small
            } else {
                progress.is_late_for_large
            };
            until == Until::FailureOrTime && plan.is_optional(index) && is_late
        };
        let run = |index: usize| {
            let case = plan.case(index)?;
            let wanted = case.as_ref().filter(|_| !is_late(index));
            Ok((index, wanted.map(|it| self.try_case(it)).transpose()?.flatten(), case))
        };
        let wanted = indices.into_iter().filter(|&it| !is_dropped(it));
        process::in_order(runner.workers, wanted, run, |(index, result, case)| {
            (runner.progress)(Stage::Cases, index + 1, plan.count());
            let is_suspect = result.as_ref().is_some_and(|it| it.verdict != Verdict::AC);
            let counts = !is_dropped(index) && {
                let (is_late, is_draw) = (is_late(index), plan.is_small_generated(index));
                let is_new =
                    self.note(case.as_ref(), is_draw, is_late, &deadlines, &mut score.totals);
                is_new && !is_late
            };
            let counted = result.zip(case).filter(|_| counts);
            let found =
                counted.map(|(result, case)| self.count(result, case, failure.is_none(), score));
            match found.transpose()?.flatten() {
                Some(found) => _ = failure.get_or_insert(Failure { found, index }),
                None if is_suspect => {
                    // What an interruption cut short excuses nothing.
                    process::check_interrupt()?;
                    self.suspects.fetch_sub(1, SeqCst);
                }
                None => {}
            }
            Ok(if until == Until::End {
                score.totals.time_outs < MOST_TIME_OUTS
            } else {
                failure.is_none()
            })
        })?;
        process::check_interrupt()?;
        Ok(failure)
    }

    /// The result for `case`, unless it has been run before.
    fn try_case(&self, case: &Case) -> Result<Option<TestResult>> {
        if locked(&self.progress).distinct.has(&case.input) {
            return Ok(None);
        }
        let result = match self.runner.try_input(case.input.clone()) {
            // The checker may fail on the answer to a case that the statement rules out.
            Err(error) if error.is::<ProblemFault>() && case.origin.is_made() => return Ok(None),
            result => result?,
        };
        self.suspects.fetch_add(usize::from(result.verdict != Verdict::AC), SeqCst);
        Ok(Some(result))
    }

    /// Notes that the turn of `case` has come, and returns whether its input is new.
    fn note(
        &self,
        case: Option<&Case>,
        is_draw: bool,
        is_late: bool,
        deadlines: &[Deadline; 2],
        totals: &mut Totals,
    ) -> bool {
        let (mut progress, input) = (locked(&self.progress), case.map(|it| &*it.input));
        // Only a generator's draws tell whether it has more to give.
        let is_noted = is_draw || input.is_some_and(|it| !progress.distinct.has(it));
        let is_new = is_noted && progress.distinct.add(input);
        totals.has_left_out |= is_new && is_late;
        totals.is_exhausted |= progress.distinct.is_exhausted();
        progress.is_past_small = totals.has_left_out || totals.is_exhausted;
        [progress.is_late_for_small, progress.is_late_for_large] =
            deadlines.each_ref().map(Deadline::has_passed);
        is_new
    }

    /// Adds `result` to the `score`, unless its case is unsound, and returns it if it is a failure.
    fn count(
        &self,
        mut result: TestResult,
        case: Case,
        decides_verdict: bool,
        score: &mut Score,
    ) -> Result<Option<CounterExample>> {
        let (runner, origin) = (self.runner, case.origin.clone());
        if result.check != Some(Check::Right) && !runner.is_sound(&result, &origin)? {
            return Ok(None);
        }
        // Only a time-out that decides the verdict is worth a second run.
        if result.verdict == Verdict::TLE && decides_verdict {
            result = runner.try_alone(result)?;
        }
        if let Origin::Made(made) = &origin {
            runner.note_made(made, result.run.time);
        }
        score.totals.add(&result);
        score.totals.coverage.add(case);
        score.tally.add(runner.problem, &origin, &result)?;
        if result.verdict == Verdict::AC {
            return Ok(None);
        }
        runner.problem.confirm(&result.input, &result.expected)?;
        Ok(Some(CounterExample::new(result, origin, score.totals.cases)))
    }
}
