//! What the judge asks of a problem, and the problems that answer.

pub mod builtin;
mod catalogue;
mod chunks;
mod compare;
mod folder;
mod interface;
mod lookup;

pub use catalogue::{Catalogue, Mistake, Mutant, Mutation, Reply, Rule, SPEED, Situation};
pub use compare::{Check, Comparison, Difference, Position, read_like, same_output};
pub use folder::{CaseFile, case_files, is_find};
pub use interface::{Generate, Identity, Kind, Problem, ProblemFault, Size, StoredCase, TOP_LEVEL};
pub use lookup::ProblemArgs;
