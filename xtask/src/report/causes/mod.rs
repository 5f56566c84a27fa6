//! Every sentence about a cause, and about what is shown without one.

mod crash;
mod diagnosis;
mod hints;
mod logic;
mod speed;
mod wording;

pub use diagnosis::{Diagnosis, message};
pub use hints::{control, no_pattern, pattern, pypy};
