//! Runs some sources' cases on several cores, and counts what one core would have.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use anyhow::Result;

use crate::base::locked;
use crate::base::meter::{Deadline, billed, measured};
use crate::cases::{Distinct, Source};
use crate::judge::counter_example::CounterExample;
use crate::judge::judgement::Totals;
use crate::judge::only_made::Outcomes;
use crate::judge::runner::{Runner, Stage, unless_at_fault};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Case, Origin};
use crate::process;

/// A program that is to run every case is still stopped after this many time-outs.
const MOST_TIME_OUTS: usize = 3;
/// A run that goes by time ends after so many distinct small generated cases.
const ENOUGH_DRAWN: usize = 5000;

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

/// The first case that fails, and the sources of the cases after it.
pub(super) struct Failure<'p> {
    pub found: CounterExample,
    pub rest: Vec<Source<'p>>,
}

/// What the cases so far have come to.
#[derive(Clone, Default)]
pub(super) struct Score {
    pub totals: Totals,
    pub outcomes: Outcomes,
}

impl Score {
    pub fn has_timed_out_enough(&self) -> bool {
        self.totals.time_outs >= MOST_TIME_OUTS
    }
}

/// What the optional cases may cost.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub small: Duration,
    pub all: Duration,
}

pub(super) struct Search<'a> {
    pub runner: &'a Runner<'a>,
    /// How many cases there are, for showing the progress.
    planned: usize,
    /// It changes only as the results are taken in order.
    distinct: Mutex<Distinct>,
    /// How many runs have failed, and have not been excused since.
    suspects: AtomicUsize,
}

impl<'a> Search<'a> {
    pub fn new(runner: &'a Runner<'a>, planned: usize) -> Self {
        Self { runner, planned, distinct: Mutex::default(), suspects: AtomicUsize::new(0) }
    }

    pub fn has_suspects(&self) -> bool {
        self.suspects.load(SeqCst) > 0
    }

    pub fn run<'p>(
        &self,
        sources: impl IntoIterator<Item = Source<'p>>,
        until: Until,
        allowed: Allowed,
        score: &mut Score,
    ) -> Result<Option<Failure<'p>>> {
        let [mut small, all] = [allowed.small, allowed.all].map(Deadline::after);
        let (mut sources, mut first) = (sources.into_iter(), None);
        while let Some(mut source) = sources.next() {
            let may_be_late = until == Until::FailureOrTime && source.is_optional;
            let deadline = may_be_late.then_some(if source.is_large { &all } else { &small });
            let (stops, cost) =
                measured(|| self.run_source(&mut source, until, deadline, score, &mut first));
            // The small cases that come after the large ones get what the first have left.
            if source.is_large {
                small.postpone(cost);
            }
            let stops = stops?;
            process::check_interrupt()?;
            if stops {
                let rest = [source].into_iter().chain(sources).collect();
                return Ok(first.map(|found| Failure { found, rest }));
            }
            self.suspects.store(0, SeqCst);
        }
        Ok(first.map(|found| Failure { found, rest: Vec::new() }))
    }

    /// Takes cases from `source`, and returns whether the search is to stop.
    fn run_source(
        &self,
        source: &mut Source<'_>,
        until: Until,
        deadline: Option<&Deadline>,
        score: &mut Score,
        first: &mut Option<CounterExample>,
    ) -> Result<bool> {
        let (whole, mut stops) = (source.clone(), false);
        let wants_more = |source: &Source<'_>, totals: &mut Totals| {
            let has_enough = source.is_extra && deadline.is_some() && totals.drawn >= ENOUGH_DRAWN;
            let has_no_more = source.is_drawn() && totals.is_exhausted;
            let is_left = !has_enough && !has_no_more && !source.numbers.is_empty();
            let is_late = deadline.is_some_and(Deadline::has_passed);
            totals.has_left_out |= is_left && is_late && !source.is_extra;
            is_left && !is_late
        };
        if !wants_more(source, &mut score.totals) {
            return Ok(false);
        }
        // A case may turn out to repeat one that is still running, and then it must cost nothing.
        let try_ahead = |number| {
            // A mark rests on no warm run.
            let may_be_warm = whole.is_one_of_many(number) && until != Until::End;
            Ok(whole.case(number)?.map(|case| (billed(|| self.try_case(&case, may_be_warm)), case)))
        };
        // A core would be idle while a short run is handed from process to process.
        let workers = self.runner.workers + usize::from(source.is_extra);
        process::in_order(workers, whole.numbers.clone(), try_ahead, |tried| {
            source.numbers.start += 1;
            let is_new =
                self.is_new(tried.as_ref().map(|(_, case)| case), source, &mut score.totals);
            if let Some(((result, bill), case)) = tried {
                let is_suspect =
                    matches!(&result, Ok(Some(result)) if result.verdict != Verdict::AC);
                let mut found = None;
                if is_new && let Some(result) = result? {
                    bill.settle();
                    found = self.count(result, &case.origin, first.is_none(), score)?;
                }
                if is_suspect && found.is_none() {
                    // What an interruption cut short excuses nothing.
                    process::check_interrupt()?;
                    self.suspects.fetch_sub(1, SeqCst);
                }
                *first = first.take().or(found);
            }
            stops =
                if until == Until::End { score.has_timed_out_enough() } else { first.is_some() };
            Ok(!stops && wants_more(source, &mut score.totals))
        })?;
        Ok(stops)
    }

    /// The result for `case`, unless it has been run before.
    fn try_case(&self, case: &Case, may_be_warm: bool) -> Result<Option<TestResult>> {
        if locked(&self.distinct).has(&case.input) {
            return Ok(None);
        }
        let input = case.input.clone();
        let result =
            if may_be_warm { self.runner.screen(input) } else { self.runner.try_input(input) };
        // The checker may fail on the answer to a case that the statement rules out.
        let result = if case.origin.is_made() { unless_at_fault(result)? } else { Some(result?) };
        let fails = result.as_ref().is_some_and(|it| it.verdict != Verdict::AC);
        self.suspects.fetch_add(fails.into(), SeqCst);
        Ok(result)
    }

    /// Notes that the turn of `case` has come, and returns whether its input is new.
    fn is_new(&self, case: Option<&Case>, source: &Source<'_>, totals: &mut Totals) -> bool {
        (self.runner.progress)(Stage::Cases, totals.cases + 1, self.planned.max(totals.cases + 1));
        let (mut distinct, input) = (locked(&self.distinct), case.map(|it| &*it.input));
        // Only a generator's draws tell whether it has more to give.
        let is_noted = source.is_drawn() || input.is_some_and(|it| !distinct.has(it));
        let is_new = is_noted && distinct.add(input);
        totals.drawn += usize::from(is_new && source.is_drawn());
        totals.is_exhausted |= distinct.is_exhausted();
        is_new
    }

    /// Adds `result` to the `score`, unless its case is unsound, and returns it if it is a failure.
    fn count(
        &self,
        result: TestResult,
        origin: &Origin,
        decides: bool,
        score: &mut Score,
    ) -> Result<Option<CounterExample>> {
        let Some(vouched) = self.runner.count(result, origin.clone(), decides)? else {
            return Ok(None);
        };
        let result = vouched.result();
        score.totals.add(result);
        score.totals.coverage.add(&result.input, origin);
        score.outcomes.add(self.runner.problem, origin, result)?;
        Ok((result.verdict != Verdict::AC)
            .then(|| CounterExample::new(vouched, score.totals.cases)))
    }
}
