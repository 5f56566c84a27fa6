//! Work on several cores, with the result that one core would give.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;

use crate::base::locked;
use crate::base::meter::billed;

/// Each worker may run a program that fills its whole limit of memory.
const MOST_WORKERS: usize = 8;
/// How many results may wait for an earlier one, for each worker.
const AHEAD: usize = 4;

/// How many runs to make at a time.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

/// Does `work` on `items` side by side, and gives the results to `take` in order while it wants more.
/// Work that was done ahead is then dropped, with its errors and its cost. No work begins while `take` runs.
pub fn in_order<T: Send, U: Send>(
    workers: usize,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U> + Sync,
    mut take: impl FnMut(U) -> Result<bool>,
) -> Result<()> {
    let (mut items, (sender, results)) = (items.into_iter().fuse(), mpsc::channel());
    let (queue, queued) = mpsc::channel();
    let (queued, work) = (&Mutex::new(queued), &work);
    let (mut begun, mut taken, mut waiting) = (0, 0, BTreeMap::new());
    // The threads end when `queue` is dropped.
    thread::scope(move |scope| {
        loop {
            while begun - taken < (workers + waiting.len()).min(workers * AHEAD)
                && let (Some(item), making) = billed(|| items.next())
            {
                if begun < workers {
                    let (sender, next) = (sender.clone(), move || locked(queued).recv());
                    scope.spawn(move || {
                        while let Ok((index, item, making)) = next() {
                            let done =
                                panic::catch_unwind(AssertUnwindSafe(|| billed(|| work(item))));
                            drop(sender.send((index, making, done)));
                        }
                    });
                }
                drop(queue.send((begun, item, making)));
                begun += 1;
            }
            if taken == begun {
                return Ok(());
            }
            let (index, making, done) = results.recv()?;
            waiting
                .insert(index, (making, done.unwrap_or_else(|cause| panic::resume_unwind(cause))));
            while let Some((making, (result, working))) = waiting.remove(&taken) {
                taken += 1;
                making.settle();
                working.settle();
                if !take(result?)? {
                    return Ok(());
                }
            }
        }
    })
}

/// The result of `work` on each of `items`, in order. An error ends it.
pub fn each<T: Send, U: Send>(
    workers: usize,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let mut all = Vec::new();
    in_order(workers, items, work, |result| {
        all.push(result);
        Ok(true)
    })?;
    Ok(all)
}
