//! Runs more small cases, and reads them in three ways:
//!
//! - [`output`]: is the answer missing, or among other text?
//! - [`mutants`]: which known mistakes, switched on together, give the program's outputs?
//! - [`situations`]: of the cases that those leave alone, does it fail the ones with some situation?

mod mutants;
mod observations;
mod output;
mod rules;
mod situations;
mod survey;

pub(super) use rules::survey;
