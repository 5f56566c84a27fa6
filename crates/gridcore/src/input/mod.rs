//! From bytes to numbers, with errors that name the place and the rule.
//!
//! Input that holds only digits and plain white space is scanned as it lies. Anything else is first
//! decoded, and the accepted extras (titles, fences, commas) are blanked in a copy of the same
//! length. So the scanner knows only numbers and spaces, and its offsets still fit the user's text.

mod decode;
mod error;
mod layout;
mod place;
mod scanner;
mod tidy;
mod title;
mod token;

use std::borrow::Cow;

pub use decode::decode;
pub use error::{Error, ErrorKind};
pub use place::Position;
#[cfg(feature = "front")]
pub(crate) use place::escape;
pub use scanner::{Limit, Limits, Scanner};
pub use title::Title;

/// The size of the largest input that is read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// Text that is ready to be scanned.
#[derive(Clone, Debug)]
pub struct Input<'a> {
    /// What the user wrote, in UTF-8.
    text: Cow<'a, [u8]>,
    /// The same, with all that may be ignored turned into spaces.
    blanked: Cow<'a, [u8]>,
    titles: Vec<Title>,
}

impl<'a> Input<'a> {
    /// Decodes `bytes`, which may be in any [accepted form](crate#input).
    ///
    /// # Errors
    /// If they are too many, or not text.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        check_length(bytes.len())?;
        // No early exit: a plain fold compiles to vector instructions.
        let is_plain = |byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t'..=b'\r');
        if bytes.iter().fold(true, |clean, &byte| clean & is_plain(byte)) {
            return Ok(Self { text: bytes.into(), blanked: bytes.into(), titles: Vec::new() });
        }
        let text = decode(bytes);
        if text.contains('\0') {
            return Err(Error::new(ErrorKind::Binary, "the input is binary data, not text")
                .help("save it as plain text: UTF-8, or UTF-16 with a byte-order mark"));
        }
        // Decoding can treble the length of what is no real text.
        check_length(text.len())?;
        let (titles, body) = title::split(&text);
        let blanked = tidy::blank(&text, body).into();
        let text = match text {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        };
        Ok(Self { text, blanked, titles })
    }

    /// The lines above the numbers that were skipped as titles.
    pub fn titles(&self) -> &[Title] {
        &self.titles
    }

    /// Has `scan` take all the numbers.
    ///
    /// One number too few or too many shifts all that follow, and the error shows up far from its
    /// cause. So after an error `scan` is run again, on a scanner that moves values into their range
    /// and compares each line with what [`Scanner::line`] announces.
    ///
    /// # Errors
    /// If `scan` fails or leaves anything unread.
    pub fn read<T>(
        &self,
        limits: Limits,
        scan: impl Fn(&mut Scanner<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut scanner = Scanner::new(self, limits);
        scan(&mut scanner)
            .and_then(|value| scanner.finish().map(|()| value))
            .map_err(|error| layout::find_cause(self, error, |scanner| scan(scanner).map(drop)))
    }
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message = format!("the input is over the limit of {} MiB of text", MAX_BYTES >> 20);
    Err(Error::new(ErrorKind::TooLarge, message)
        .help("no legal input is nearly that long; check that this is the right file"))
}
