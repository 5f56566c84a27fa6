//! From byte offsets to lines and columns, and to text that is safe to show.

use std::ops::Range;

use super::tidy::is_invisible;

/// The most characters shown of a marked part, and on either side of it.
const SHOWN: usize = 30;

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Position {
    /// Counted from 1. LF, CRLF and CR each end a line.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
}

/// One line of the user's text, clipped and escaped, with a part of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub position: Position,
    /// Where the marked part begins in the whole text.
    pub offset: usize,
    pub line: String,
    pub marked: Range<usize>,
    pub label: String,
}

impl Excerpt {
    /// The line on which `span` begins.
    pub fn new(text: &[u8], span: Range<usize>, label: impl Into<String>) -> Self {
        let line = line_around(text, span.start);
        let end = span.end.min(line.end);
        let [before, marked, after] = [line.start..span.start, span.start..end, end..line.end]
            .map(|part| String::from_utf8_lossy(&text[part]));
        let column = before.chars().count() + 1;
        let position = Position { line: line_number(text, span.start), column };

        let before = match before.char_indices().nth_back(SHOWN) {
            Some((start, _)) => format!("...{}", escape(&before[start..])),
            None => escape(&before),
        };
        let marked = clip(&marked, SHOWN + 10);
        let line = format!("{before}{marked}{}", clip(&after, SHOWN));
        let marked = before.len()..before.len() + marked.len();
        Self { position, offset: span.start, line, marked, label: label.into() }
    }
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub(super) fn line_around(text: &[u8], offset: usize) -> Range<usize> {
    let start = text[..offset].iter().rposition(|&byte| is_line_end(byte));
    let length = text[offset..].iter().position(|&byte| is_line_end(byte));
    start.map_or(0, |end| end + 1)..length.map_or(text.len(), |length| offset + length)
}

pub(super) fn line_number(text: &[u8], offset: usize) -> usize {
    let ends_line =
        |&at: &usize| text[at] == b'\n' || text[at] == b'\r' && text.get(at + 1) != Some(&b'\n');
    (0..offset).filter(ends_line).count() + 1
}

/// The first `most` characters of `text`, escaped.
pub(super) fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", escape(&text[..end])),
        None => escape(text),
    }
}

/// Spells out the characters that a terminal would obey or hide. A tab becomes a space.
pub(crate) fn escape(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        match letter {
            '\t' => shown.push(' '),
            '\u{2028}' | '\u{2029}' => shown.extend(letter.escape_default()),
            _ if letter.is_control() || is_invisible(letter) => {
                shown.extend(letter.escape_default());
            }
            _ => shown.push(letter),
        }
    }
    shown
}
