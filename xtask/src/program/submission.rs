//! What the judge asks of a program.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::process::Run;

/// How one run differs from an ordinary one.
#[derive(Clone, Copy, Default)]
pub struct RunLimits {
    /// Another limit on CPU time.
    pub cpu: Option<Duration>,
    /// When to give up on it, whatever it is doing.
    pub deadline: Option<Instant>,
    /// Another limit on the bytes of output.
    pub output: Option<u64>,
}

/// Something that answers inputs.
pub trait Submission: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str, run_limits: RunLimits) -> Result<Run>;

    /// Its limit on CPU time.
    fn time_limit(&self) -> Duration;

    /// Whether all its runs are in one folder.
    fn shares_a_folder(&self) -> bool {
        false
    }

    /// Whether its runs have written to a folder that they share.
    fn runs_may_collide(&self) -> bool {
        false
    }
}
