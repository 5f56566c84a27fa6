//! Which cases to run and in what order, and the exported set.

mod aim;
mod answers;
mod distinct;
mod plan;
mod source;
mod test_set;
mod user_files;

pub use aim::{aimed_case, find_case, shows};
pub use distinct::Distinct;
pub use plan::Plan;
pub use source::Source;
pub use test_set::test_set;
pub use user_files::{from_file, from_folder};
