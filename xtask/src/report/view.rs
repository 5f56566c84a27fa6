//! What the user has asked to see.

use super::excerpt::MOST_COLUMNS;

/// Which cases were run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    /// All that there are.
    #[default]
    Search,
    /// The stored small ones.
    Samples,
    /// One input.
    Replay,
    /// A set, for a report that is handed back.
    Class,
}

/// How much a report says.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// Which cases were run.
    pub scope: Scope,
    /// Whether it tells of the problem's parts too.
    pub is_verbose: bool,
}

impl View {
    /// How many lines of standard error are shown. Whoever replays an input has added prints to read.
    pub(super) fn error_lines(self) -> usize {
        if self.scope == Scope::Replay { 200 } else { 12 }
    }

    /// Whether the report has room for all of these `errors`.
    pub fn shows_all_of(self, errors: &str) -> bool {
        let lines = errors.trim_end().lines();
        lines.clone().count() <= self.error_lines()
            && lines.map(str::len).all(|it| it <= MOST_COLUMNS)
    }
}
