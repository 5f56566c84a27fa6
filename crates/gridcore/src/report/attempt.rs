//! What someone's own program made of an input, for the page to open with.

use super::Region;
use crate::Cell;

/// A failed attempt. All its texts are shown as text.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Attempt {
    /// How it failed, in a line.
    pub verdict: String,
    /// The input.
    pub input: String,
    /// What it printed.
    pub output: String,
    /// The likely causes.
    pub causes: Vec<String>,
    /// What limits those, such as a diagnosis that ran out of time.
    pub notes: Vec<String>,
    /// The step at which the broken rule applies.
    pub moment: Option<Moment>,
    /// What a solution with the same outputs does at that step.
    pub model: Option<Model>,
}

/// A step of a [`Trace`](super::Trace).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "front", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Moment {
    /// The stroke with this index.
    Stroke(usize),
    /// The end of the search with this index.
    Ending(usize),
}

/// What a wrong solution does.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Model {
    /// The same in words.
    pub sentence: String,
    /// The cells that the sentence is about.
    pub regions: Vec<Region>,
    /// Where its walk begins, turns and ends. It is drawn at the last step.
    pub walk: Vec<Cell>,
}
