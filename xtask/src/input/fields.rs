//! An input by its validator's names.

use serde::{Deserialize, Serialize};

/// Tells one place in a validator that reads from the others.
pub type FieldId = u64;

/// What one place in a validator has read. For a text, the numbers are those of its length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// The place.
    pub id: FieldId,
    /// The validator's name for it, which may be empty.
    pub name: String,
    /// Whether it is a word or a line.
    pub is_text: bool,
    /// Whether the work that an input takes grows with it.
    pub is_size: bool,
    /// Whether it counts tests, each with sizes of its own. Statements seldom give that a bound.
    pub counts_tests: bool,
    /// How many values it has.
    pub count: u64,
    /// Its lower bound.
    pub lowest: i64,
    /// Its upper bound, if that is known.
    pub highest: Option<i64>,
    /// Its least value.
    pub least: i64,
    /// Its greatest value.
    pub most: i64,
    /// How its values or letters follow each other.
    pub arrangement: Option<Arrangement>,
}

/// How values follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Arrangement {
    Equal,
    NearlyEqual,
    Rising,
    Falling,
    FewDistinct,
    Runs,
    Alternating,
    Diagonals,
    Winding,
    Random,
    Chain,
    Star,
}

/// One value of an input.
#[derive(Clone, Debug)]
pub struct Value {
    /// Whose it is.
    pub field: FieldId,
    /// Its line, from 0.
    pub line: usize,
    /// As it is written.
    pub text: String,
}

/// An input as its validator reads it.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// In the order in which they come.
    pub fields: Vec<Field>,
    /// Its first values.
    pub values: Vec<Value>,
}
