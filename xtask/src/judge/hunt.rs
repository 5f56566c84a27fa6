//! Runs cases on several cores, and reports what one core would have.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::plan::Case;
use super::{Court, Trial, Verdict};
use crate::console::progress;

/// What came of a list of cases.
#[derive(Debug, Default)]
pub struct Hunt {
    /// How many count: all, or those up to the first failure.
    pub cases: usize,
    /// The first failure in the list's order.
    pub failure: Option<Trial>,
    /// Where that case came from.
    pub origin: String,
    /// The longest run.
    pub slowest: Duration,
    /// The most memory in any run, where the platform can tell.
    pub peak_memory: Option<u64>,
}

/// Tries `case(0)` to `case(count - 1)`, until one fails.
pub fn hunt(court: &Court<'_>, count: usize, case: impl Fn(usize) -> Case + Sync) -> Result<Hunt> {
    let bar = progress(count).with_message("cases");
    // Cases are handed out in order, so all that come before a failure are run to their end.
    let (next, first_failure) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let hunt = Mutex::new(Hunt { cases: count, ..Hunt::default() });
    let work = || -> Result<()> {
        loop {
            let index = next.fetch_add(1, SeqCst);
            let matters = || index < first_failure.load(SeqCst);
            if !matters() {
                return Ok(());
            }
            let Case { origin, input } = case(index);
            let trial =
                court.try_input(input, matters).inspect_err(|_| first_failure.store(0, SeqCst))?;
            let mut hunt = hunt.lock().expect("nothing panics under this lock");
            hunt.slowest = hunt.slowest.max(trial.run.time);
            hunt.peak_memory = hunt.peak_memory.max(trial.run.memory);
            if trial.verdict != Verdict::AC && index < first_failure.fetch_min(index, SeqCst) {
                (hunt.cases, hunt.origin, hunt.failure) = (index + 1, origin, Some(trial));
            }
            bar.inc(1);
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..court.workers).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker doesn't panic"))
    })?;
    Ok(hunt.into_inner()?)
}
