//! Every sentence about a cause, and about what is shown without one.

mod crash;
mod diagnosis;
mod faulty_line;
mod hints;
mod logic;
mod speed;
mod wording;

pub use diagnosis::{Diagnosis, message};
pub(super) use faulty_line::telltale;
pub use hints::{control, no_pattern, pattern, pypy};
pub(super) use wording::{code, share};
