//! What the judge asks of a problem, and the problems that answer.

pub mod builtin;
mod catalogue;
mod chunks;
mod compare;
mod folder;
mod interface;
mod lookup;

pub use catalogue::{Catalogue, Mistake, Mutant, Mutation, Reply, Rule, SPEED, Situation};
pub use compare::same_output;
pub use interface::{Generate, Kind, Problem, ProblemFault, Size, StoredCase, TOP_LEVEL};
pub use lookup::ProblemArgs;
