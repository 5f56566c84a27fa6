//! A problem as its parts, and the tutor that some have.

mod case;
mod compare;
mod fault;
mod generate;
mod maker;
mod note;
mod package;
mod tutor;

pub use case::{Case, OWNER, Origin, Size, StoredCase, UNSHRUNK, is_unshrunk};
pub use compare::{Check, Comparison, Difference, Position, same_output, trimmed, words, wrapped};
pub use fault::{ProblemFault, Refusal, fault, fault_on};
pub use generate::{DEFAULT_SEED, Generate, Kind, TOP_LEVEL, nth_seed};
pub use maker::{Made, MadeCase, Maker, Tier};
pub use note::{Note, Topic};
pub use package::{Generation, Home, ProblemPackage, Reference};
pub use tutor::{
    Catalogue, Explain, Mistake, Mutant, Mutation, Reply, Rule, SPEED, Situation, Tutor,
};
