//! The part that makes cases from what a validator says of the format.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::input::{Field, FieldId, Reading};

/// How a case of our own making came about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Made {
    /// Its fields.
    pub fields: Vec<Field>,
    /// What its maker needs to make it again.
    pub recipe: String,
}

/// A case of our own making.
#[derive(Serialize, Deserialize)]
pub struct MadeCase {
    /// How it came about.
    pub made: Made,
    /// An input that the validator accepts.
    pub input: String,
    /// What the reference prints.
    pub answer: String,
}

/// How large a made case is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Small, with a size or a value at a bound.
    Boundary,
    /// Small and random, as a generator would make it.
    Random,
    /// Between those and the largest.
    Between,
    /// With its sizes at their bounds.
    Largest,
    /// The same by other means, where those fall short.
    StandIn,
}

/// Makes cases from what a validator says of the format. A case that it can't vouch for is `None`.
pub trait Maker: Send + Sync {
    /// How many cases it will try for `tier`.
    fn count(&self, tier: Tier) -> usize;

    /// One of those. It is the same for the same `seed`.
    fn case(&self, tier: Tier, index: usize, seed: u64) -> Result<Option<MadeCase>>;

    /// The same shape, with some fields no higher than their `caps`.
    fn resized(&self, made: &Made, caps: &[(FieldId, i64)]) -> Result<Option<MadeCase>>;

    /// The fields of any legal input.
    fn read(&self, input: &str) -> Result<Option<Reading>>;

    /// What the other references print for a made input. `None` if any reference has trouble with it.
    fn other_answers(&self, input: &str) -> Result<Option<Vec<String>>>;
}
