//! From byte offsets to lines and columns.

use std::ops::Range;

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Position {
    /// Counted from 1. LF, CRLF and CR each end a line.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
}

/// One line of the user's text, with a part of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub position: Position,
    /// Where the marked part begins in the whole text.
    pub offset: usize,
    /// The line before the mark, under it and after it.
    pub parts: [String; 3],
    pub label: String,
}

impl Excerpt {
    /// The line on which `span` begins.
    pub fn new(text: &str, span: Range<usize>, label: &str) -> Self {
        let line = line_around(text.as_bytes(), span.start);
        let end = span.end.min(line.end);
        let parts =
            [line.start..span.start, span.start..end, end..line.end].map(|it| text[it].to_owned());
        let (line, column) = (line_number(text, span.start), parts[0].chars().count() + 1);
        Self { position: Position { line, column }, offset: span.start, parts, label: label.into() }
    }
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub(crate) fn line_around(text: &[u8], offset: usize) -> Range<usize> {
    let start = text[..offset].iter().rposition(|&byte| is_line_end(byte));
    let length = text[offset..].iter().position(|&byte| is_line_end(byte));
    start.map_or(0, |end| end + 1)..length.map_or(text.len(), |length| offset + length)
}

pub(crate) fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches(['\n', '\r']).count() - text[..offset].matches("\r\n").count() + 1
}

/// Where `part`, a slice of `text`, lies in it.
pub(crate) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
