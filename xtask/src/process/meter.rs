//! Counts the CPU time of runs, so that a busy machine changes how long work takes and not how much
//! of it is done.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::parallel::locked;

/// The cost of some runs so far. Its clones count together.
#[derive(Clone, Default)]
pub struct Meter(Arc<Mutex<Duration>>);

/// A reading at which a [`Meter`] ends some work.
pub struct Deadline(Meter, Duration);

impl Meter {
    /// Counts a run.
    pub fn add(&self, cost: Duration) {
        *locked(&self.0) += cost;
    }

    /// The deadline for runs that may cost `more` from now on.
    pub fn after(&self, more: Duration) -> Deadline {
        Deadline(self.clone(), locked(&self.0).saturating_add(more))
    }
}

impl Deadline {
    /// Whether no more runs should begin.
    pub fn has_passed(&self) -> bool {
        *locked(&self.0.0) >= self.1
    }
}
