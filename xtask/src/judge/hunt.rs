//! Runs cases on several cores, and reports what one core would have.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::plan::{Case, Origin, Plan};
use super::{Tester, Trial, Verdict};
use crate::console::progress;

/// What came of a list of cases, up to its first failure.
#[derive(Debug, Default)]
pub struct Hunt {
    /// How many were run.
    pub cases: usize,
    /// The failure, and where its case came from.
    pub failure: Option<(Trial, Origin)>,
    /// The longest run.
    pub slowest: Duration,
    /// The most memory in any run, where the platform can tell.
    pub peak_memory: Option<u64>,
}

/// Tries the cases of `plan` until one fails.
pub fn hunt(tester: &Tester<'_>, plan: &Plan<'_>) -> Result<Hunt> {
    let mut hunt = Hunt::default();
    hunt.go_on(tester, plan, 0..plan.count())?;
    // Earlier finds come first even when they are large, but they must not hide a wrong answer.
    if let Some((trial, Origin::Find(_))) = &hunt.failure
        && matches!(trial.verdict, Verdict::TLE | Verdict::MLE)
        && (tester.problem.extent)(&trial.input).is_large
    {
        let mut further = Hunt { failure: None, ..hunt };
        let is_find = |&index: &usize| matches!(plan.case(index).origin, Origin::Find(_));
        let finds = (0..plan.small()).take_while(is_find).count();
        further.go_on(tester, plan, finds..plan.small())?;
        if further.failure.is_some() {
            return Ok(further);
        }
    }
    Ok(hunt)
}

impl Hunt {
    fn go_on(&mut self, tester: &Tester<'_>, plan: &Plan<'_>, indices: Range<usize>) -> Result<()> {
        let bar = progress(indices.len()).with_message("cases");
        // Cases are handed out in order, so all that come before a failure are run to their end.
        let (next, first_failure) =
            (AtomicUsize::new(indices.start), AtomicUsize::new(indices.end));
        let runs = Mutex::new(Vec::new());
        let work = || -> Result<()> {
            loop {
                let index = next.fetch_add(1, SeqCst);
                let matters = || index < first_failure.load(SeqCst);
                if !matters() {
                    return Ok(());
                }
                let Case { origin, input } = plan.case(index);
                let trial = tester.try_input(input, matters);
                let trial = trial.inspect_err(|_| first_failure.store(0, SeqCst))?;
                let (time, memory) = (trial.run.time, trial.run.memory);
                let failure = (trial.verdict != Verdict::AC).then(|| {
                    first_failure.fetch_min(index, SeqCst);
                    Box::new((trial, origin))
                });
                runs.lock()
                    .expect("nothing panics under this lock")
                    .push((index, time, memory, failure));
                bar.inc(1);
            }
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..tester.workers).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("a worker doesn't panic"))
        })?;

        let last = first_failure.into_inner();
        for (index, time, memory, failure) in runs.into_inner()? {
            if index <= last {
                self.cases += 1;
                (self.slowest, self.peak_memory) =
                    (self.slowest.max(time), self.peak_memory.max(memory));
                self.failure = self.failure.take().or(failure.map(|failure| *failure));
            }
        }
        Ok(())
    }
}
