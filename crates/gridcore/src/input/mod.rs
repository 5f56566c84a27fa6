//! From bytes to numbers, with errors that name the place and the rule.
//!
//! Input that holds only digits and plain white space is scanned as it lies. Anything else is first
//! decoded, and the accepted extras (notes, fences, commas) are blanked in a copy of the same
//! length. So the scanner knows only numbers and spaces, and its offsets still fit the user's text.

mod decode;
mod layout;
mod scanner;
mod tidy;
mod title;
mod token;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

pub use decode::decode;
pub use scanner::Scanner;
pub use title::Title;

pub use crate::error::{Error, ErrorKind};
pub use crate::limit::{Limit, Limits};
use crate::locale::pick;
pub use crate::place::Position;
use crate::place::{Excerpt, line_number, span};
use crate::tr;

/// The size of the largest input that is read: 16 MiB.
pub const MAX_BYTES: usize = 16 << 20;

/// Text that is ready to be scanned.
#[derive(Clone, Debug, Default)]
pub struct Input<'a> {
    text: Cow<'a, str>,
    /// The same, with all that may be ignored turned into spaces.
    blanked: Cow<'a, [u8]>,
    /// Where the part after the titles begins.
    body: usize,
    titles: Vec<Title>,
    /// The bare numbers that end the last title.
    doubtful: Option<Range<usize>>,
    notes: Vec<Title>,
    /// The line of the last value, once that has been read.
    last_line: OnceLock<usize>,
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
        if bytes.iter().fold(true, |clean, &byte| clean & is_plain(byte))
            && let Ok(text) = str::from_utf8(bytes)
        {
            return Ok(Self { text: text.into(), blanked: bytes.into(), ..Self::default() });
        }
        let text = decode(bytes);
        if text.contains('\0') {
            return Err(Error::new(
                ErrorKind::Binary,
                pick(
                    "the input is binary data, not text",
                    "입력이 텍스트가 아니라 바이너리 데이터입니다.",
                ),
            )
            .help(pick(
                "save it as plain text: UTF-8, or UTF-16 with a byte-order mark",
                "UTF-8이나 BOM이 있는 UTF-16의 일반 텍스트로 저장하세요.",
            )));
        }
        // Decoding can treble the length of what is no real text.
        check_length(text.len())?;
        let (titles, body) = title::above(&text);
        let notes = title::below(&text[body..]);
        let end = notes.first().map_or(text.len(), |note| span(&text, note).start);
        let doubtful = titles.last().and_then(|title| {
            let words = title.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
            Some(span(&text, title[words.len()..].trim_start())).filter(|it| !it.is_empty())
        });
        let titles = titles.iter().map(|line| Title::new(&text, line)).collect();
        let notes = notes.iter().map(|line| Title::new(&text, line)).collect();
        let blanked = tidy::blank(&text, body..end).into();
        Ok(Self { text, blanked, body, titles, doubtful, notes, last_line: OnceLock::new() })
    }

    /// The lines above the numbers that were skipped as titles.
    pub fn titles(&self) -> &[Title] {
        &self.titles
    }

    /// The lines below the values that were skipped as notes.
    pub fn notes(&self) -> &[Title] {
        let is_read = |note: &Title| self.last_line.get().is_some_and(|&last| note.line <= last);
        &self.notes[self.notes.partition_point(is_read)..]
    }

    /// Has `scan` take all the values.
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
        let survey = |blanked: &[u8], start: usize| {
            let mut scanner = Scanner::new(&self.text, blanked, start, Limits::Solver);
            scanner.survey = Some(layout::Survey::default());
            let is_complete =
                scan(&mut scanner).err().is_none_or(|it| it.kind() == ErrorKind::Guarantee);
            let mut survey = scanner.survey.take().unwrap_or_default();
            (survey.is_complete, survey.is_exact) =
                (is_complete, is_complete && scanner.finish().is_ok());
            survey
        };
        // `Input: 1` looks like a title, but its number may be the first of the input.
        if let Some(span) = self.doubtful.clone() {
            let mut blanked = self.blanked.to_vec();
            blanked[span.clone()].copy_from_slice(self.text[span.clone()].as_bytes());
            let with = survey(&blanked, span.start);
            let is_labelled = self.text[..span.start].trim_end().ends_with([':', '=']);
            if is_labelled && with.is_complete
                || with.fits() && !survey(&self.blanked, self.body).fits()
            {
                let message = pick(
                    "this line may be a title, or may begin the input",
                    "이 줄이 제목인지 입력의 시작인지 알 수 없습니다.",
                );
                return Err(Error::new(ErrorKind::NotANumber, message)
                    .help(pick(
                        "remove the words, or the whole line if it is a title",
                        "글자를 지우세요. 제목이라면 줄 전체를 지우세요.",
                    ))
                    .showing(Excerpt::new(&self.text, span, "")));
            }
        }
        let attempt = |blanked: &[u8]| {
            let mut scanner = Scanner::new(&self.text, blanked, self.body, limits);
            let (value, end) = (scan(&mut scanner)?, scanner.finish()?);
            if !self.notes.is_empty() {
                self.last_line.get_or_init(|| line_number(&self.text, end));
            }
            Ok(value)
        };
        attempt(&self.blanked).or_else(|error| {
            // In an input that has words, its own last lines may look like notes.
            let whole = || attempt(&tidy::blank(&self.text, self.body..self.text.len())).ok();
            let value = (!self.notes.is_empty()).then(whole).flatten();
            value.ok_or_else(|| {
                survey(&self.blanked, self.body).find_cause(&self.text, &self.blanked, error)
            })
        })
    }
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message = tr!(
        "the input is over the limit of {} MiB of text",
        "입력이 텍스트 크기 제한인 {} MiB를 넘습니다.",
        MAX_BYTES >> 20
    );
    Err(Error::new(ErrorKind::TooLarge, message).help(pick(
        "no legal input is nearly that long; check that this is the right file",
        "올바른 입력은 그렇게 길 수 없습니다. 파일이 맞는지 확인하세요.",
    )))
}
