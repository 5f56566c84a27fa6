//! Runs a program under limits, and leaves nothing of it behind.
//!
//! Runs are made by supervisors, which are this program started afresh. A child inherits its parent's
//! peak memory, so the parent has to be small. A supervisor reads one job after another from a pipe.
//! That pipe closes when the judge is interrupted or dies, and then the supervisor kills what is left.

mod clock;
#[cfg(target_os = "linux")]
mod confine;
mod job;
mod parallel;
#[cfg(target_os = "linux")]
mod runtimes;
mod sandbox;
mod serve;
mod server;
mod supervisor;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg_attr(unix, path = "tree/unix.rs")]
#[cfg_attr(windows, path = "tree/windows.rs")]
mod tree;
mod usage;
mod watch;

pub use job::{Ending, Job, ResourceLimits, Run, RunError, USUAL_ERRORS, USUAL_OUTPUT};
pub use parallel::{each, in_order, workers};
pub use sandbox::{MOST_WRITTEN, Sandbox};
pub use server::Server;
pub use supervisor::{check_interrupt, interrupt, output, run, supervise_if_asked, take_interrupt};
