//! What the judge asks of a problem, and the problems that answer.

pub mod builtin;
mod catalogue;
mod compare;
mod interface;

pub use catalogue::{Catalogue, Mistake, Mutation, Reply, Rule, SPEED, Situation};
pub use compare::same_output;
pub use interface::{Generate, Kind, Problem, Size, StoredCase, TOP_LEVEL};
