//! Why an input was refused.

use std::fmt;

use crate::place::{Excerpt, Position};

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There are no numbers at all.
    Empty,
    /// The bytes are not text.
    Binary,
    /// There are more than [`MAX_BYTES`](crate::input::MAX_BYTES).
    TooLarge,
    /// A word or a sign stands where a number should.
    NotANumber,
    /// A number has a fraction or an exponent.
    Decimal,
    /// A number has a minus sign.
    Negative,
    /// A number doesn't fit in 64 bits.
    Overflow,
    /// A number has its digits in groups, as in `500,000`.
    GroupedDigits,
    /// The cells of a map have no spaces between them, as in `0010`.
    JoinedCells,
    /// A line or the whole input ends too soon.
    TooFewNumbers,
    /// A line goes on too long.
    TooManyNumbers,
    /// Something follows a complete instance.
    Trailing,
    /// A value is outside the range that the rules, or earlier values, give it.
    OutOfRange,
    /// A value is outside the judge's limits, which were asked for.
    JudgeLimit,
    /// A value is outside the solver's limits.
    SolverLimit,
    /// The values break a guarantee of the problem.
    Guarantee,
    /// A row of a map has too few or too many cells.
    RowLength,
}

/// A refusal of an input. It prints as one line: the position, if any, and the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    advice: Option<String>,
    /// The fault first, then any other party to it.
    excerpts: Vec<Excerpt>,
}

impl Error {
    /// An error that has no place in the text.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, advice: None, excerpts: Vec::new() }))
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn help(mut self, advice: impl Into<String>) -> Self {
        self.0.advice = Some(advice.into());
        self
    }

    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the fault is, if it has a place.
    pub fn position(&self) -> Option<Position> {
        self.0.excerpts.first().map(|excerpt| excerpt.position)
    }

    /// The value and the rule that it breaks. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it, where that isn't obvious.
    pub fn advice(&self) -> Option<&str> {
        self.0.advice.as_deref()
    }

    pub(crate) fn excerpts(&self) -> &[Excerpt] {
        &self.0.excerpts
    }

    pub(crate) fn showing(mut self, excerpt: Excerpt) -> Self {
        self.0.excerpts.push(excerpt);
        self
    }

    pub(crate) fn without_place(mut self) -> Self {
        self.0.excerpts.clear();
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
