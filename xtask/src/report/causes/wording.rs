//! The parts of what is said of a cause.

use gridcore::tr;
use itertools::Itertools;

use crate::judge::Line;

const CODE_LENGTH: usize = 100;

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
    (line.number, gridcore::clip(&line.text, CODE_LENGTH))
}

/// A piece of a program on one line, short enough to quote.
pub fn code(text: &str) -> String {
    gridcore::clip(&text.split_whitespace().join(" "), CODE_LENGTH)
}

/// So many cases of `all`. It would sound odd to say "26 of 26".
pub fn share(part: usize, all: usize) -> String {
    match (part, all) {
        (1, 1) => tr!("1 of 1", "1개"),
        _ if part == all => tr!("all {all}", "{all}개 모두"),
        _ => tr!("{part} of {all}", "{all}개 중 {part}개"),
    }
}
