//! Counts the CPU time of runs, so that a busy machine changes how long work takes and not how much
//! of it is done.
//!
//! Each thread has its own count. Work that is done ahead comes with a [`Bill`], and counts only once
//! its result is used. So the number of cores doesn't change the count either.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::time::Duration;

type Effect = Box<dyn FnOnce() + Send>;

thread_local! {
    static SPENT: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    /// `None` unless this thread is working ahead.
    static DEFERRED: RefCell<Option<Vec<Effect>>> = const { RefCell::new(None) };
}

/// Counts a run.
pub fn charge(cost: Duration) {
    SPENT.set(SPENT.get().saturating_add(cost));
}

/// Does `effect` once the work at hand is used, which it may never be.
pub fn once_used(effect: impl FnOnce() + Send + 'static) {
    let at_once = DEFERRED.with_borrow_mut(|deferred| match deferred {
        Some(effects) => {
            effects.push(Box::new(effect));
            None
        }
        None => Some(effect),
    });
    if let Some(effect) = at_once {
        effect();
    }
}

/// What some work cost, and what it has left to do if it is used.
#[must_use]
pub struct Bill {
    cost: Duration,
    effects: Vec<Effect>,
}

impl Bill {
    /// Counts the work on this thread.
    pub fn settle(self) {
        charge(self.cost);
        self.effects.into_iter().for_each(once_used);
    }
}

/// Does `work` without counting it yet.
pub fn billed<T>(work: impl FnOnce() -> T) -> (T, Bill) {
    let (spent, deferred) = (SPENT.take(), DEFERRED.replace(Some(Vec::new())));
    let value = work();
    let effects = DEFERRED.replace(deferred).unwrap_or_default();
    (value, Bill { cost: SPENT.replace(spent), effects })
}

/// Does `work`, and tells what it cost. A cache keeps that, and charges it again at each use.
pub fn measured<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let before = SPENT.get();
    let value = work();
    (value, SPENT.get().saturating_sub(before))
}

/// Does `work` for free. That is for what is done once, by whichever case needs it first.
pub fn uncharged<T>(work: impl FnOnce() -> T) -> T {
    let before = SPENT.get();
    let value = work();
    SPENT.set(before);
    value
}

/// A count at which some work ends. It can't leave its thread, so work done ahead never depends on it.
pub struct Deadline(Duration, PhantomData<*const ()>);

impl Deadline {
    /// The deadline for runs that may cost `more` from now on.
    pub fn after(more: Duration) -> Self {
        Self(SPENT.get().saturating_add(more), PhantomData)
    }

    /// Allows `more` on top.
    pub fn postpone(&mut self, more: Duration) {
        self.0 = self.0.saturating_add(more);
    }

    /// Whether no more runs should begin.
    pub fn has_passed(&self) -> bool {
        SPENT.get() >= self.0
    }
}
