//! Which cases to run and in what order, the exported set, and the saved finds.

mod aim;
mod answers;
mod case;
mod distinct;
pub mod export;
mod finds;
mod plan;
mod test_set;

pub use aim::{aimed_case, find_case, nth_seed, shows};
pub use case::{Case, Origin, from_file, from_folder, stored};
pub use distinct::Distinct;
pub use finds::{Find, SaveFolder, Saved, is_unshrunk};
pub use plan::{DEFAULT_SEED, Plan};
pub use test_set::test_set;
