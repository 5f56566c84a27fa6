//! What the user may want to know of a problem.

/// A sentence about a problem.
#[derive(Clone, Debug)]
pub struct Note {
    /// When it matters.
    pub topic: Topic,
    /// Its words.
    pub text: String,
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// What a student should know of any verdict, or can put right.
    Advice,
    /// Where the limits come from, which matters once a program passes one.
    Limits,
    /// The problem's parts, which only its author can change.
    Parts,
}

impl Topic {
    /// A note on it.
    pub fn note(self, text: String) -> Note {
        Note { topic: self, text }
    }
}
