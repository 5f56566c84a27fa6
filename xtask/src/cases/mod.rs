//! Which cases to run and in what order, and the exported set.

mod aim;
mod answers;
mod distinct;
mod gaps;
mod plan;
mod source;
mod test_set;
mod user_files;

pub use aim::{aimed_case, find_case, shows};
pub use distinct::Distinct;
pub use gaps::{Gap, Survivor, without_those_that_fail};
pub use plan::Plan;
pub use source::Source;
pub use test_set::{TestSet, checked_set, test_set};
pub use user_files::{from_file, from_folder};
