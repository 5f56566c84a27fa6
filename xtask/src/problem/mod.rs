//! A problem as its parts, and the tutor that some have.

mod case;
mod chunks;
mod compare;
mod describe;
mod fault;
mod fields;
mod generate;
mod package;
mod tutor;

pub use case::{Case, Origin, Size, StoredCase, UNSHRUNK, is_unshrunk};
pub use chunks::chunks;
pub use compare::{
    Check, Comparison, Difference, Position, as_cp949, read_like, same_output, trimmed, words,
    wrapped,
};
pub use describe::{described, listed, number};
pub use fault::{ProblemFault, Refusal, fault, fault_on};
pub use fields::{Arrangement, Field, FieldId, Made, MadeCase, Maker, Reading, Tier, Value};
pub use generate::{DEFAULT_SEED, Generate, Kind, TOP_LEVEL, nth_seed};
pub use package::{Candidates, Edits, Home, ProblemPackage, Reference};
pub use tutor::{
    Catalogue, Explain, Mistake, Mutant, Mutation, Reply, Rule, SPEED, Situation, Tutor,
};
