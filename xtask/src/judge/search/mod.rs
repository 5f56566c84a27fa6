//! The first stage: runs a plan's cases until one fails.

mod first_failure;
mod luck;
mod run;
mod shorter;

pub(super) use first_failure::search;
pub(super) use luck::hidden_violation;
pub use run::Until;
