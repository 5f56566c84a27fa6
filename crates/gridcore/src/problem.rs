//! What it takes to be a problem: reading and solving.

use std::fmt::Display;

use crate::input::{Error, Input, Limits, Scanner};

/// What a reader needs to know besides the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The limits to enforce.
    pub limits: Limits,
    /// The board's size, for a problem whose input doesn't give it. `None` is the judge's.
    pub size: Option<u32>,
}

impl Settings {
    /// The judge's limits and the judge's board.
    pub const STRICT: Self = Self { limits: Limits::Judge, size: None };

    /// These settings on a board of another size.
    #[must_use]
    pub const fn with_size(self, size: u32) -> Self {
        Self { size: Some(size), ..self }
    }
}

/// A valid instance of a problem.
pub trait Problem: Sized {
    /// The answer. It prints in the judge's format, without the last newline.
    type Answer: Display + PartialEq;

    /// Takes an instance's numbers from `input` and checks them. After an error it is called once
    /// more, to find the cause: see [`Input::read`].
    ///
    /// # Errors
    /// If a number is missing or out of range, or a guarantee is broken.
    fn scan(input: &mut Scanner<'_>, settings: Settings) -> Result<Self, Error>;

    /// Solves it by the fast method.
    fn solve(&self) -> Self::Answer;

    /// Solves it by the textbook method. That is `None` only when the method's arrays would not
    /// fit in memory, which is never the case within the judge's limits.
    fn solve_textbook(&self) -> Option<Self::Answer>;

    /// Reads an instance from text in any [accepted form](crate#input).
    ///
    /// # Errors
    /// If the text is not exactly one valid instance.
    fn read(text: impl AsRef<[u8]>, settings: Settings) -> Result<Self, Error> {
        Self::from_input(&Input::new(text.as_ref())?, settings)
    }

    /// Reads an instance from text that has been decoded already.
    ///
    /// # Errors
    /// If the text is not exactly one valid instance.
    fn from_input(input: &Input<'_>, settings: Settings) -> Result<Self, Error> {
        input.read(settings.limits, |scanner| Self::scan(scanner, settings))
    }

    /// Builds an instance from the numbers of its input, under the same checks as text.
    ///
    /// # Errors
    /// As [`read`](Self::read), but without a position.
    fn from_numbers(
        numbers: impl IntoIterator<Item = u64>,
        settings: Settings,
    ) -> Result<Self, Error> {
        let text = itertools::join(numbers, " ");
        Self::read(text, settings).map_err(Error::without_place)
    }
}
