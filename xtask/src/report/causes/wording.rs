//! The parts of what is said of a cause.

use crate::judge::Line;

pub(super) struct Wording {
    /// Follows "Likely cause:".
    pub title: &'static str,
    /// The evidence, in whole sentences.
    pub seen: String,
    /// What to look at, in whole sentences.
    pub advice: String,
}

impl Wording {
    pub fn new(title: &'static str, seen: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { title, seen: seen.into(), advice: advice.into() }
    }

    pub fn details(&self) -> String {
        format!("{} {}", self.seen, self.advice).trim_end().into()
    }
}

/// Its number, and its text short enough to quote.
pub(super) fn quoted(line: &Line) -> (usize, String) {
    (line.number, gridcore::clip(&line.text, 100))
}
