//! Blanks out what people put between and around numbers.

use std::ops::Range;

use super::token::{has_thousands, is_grouped};
use crate::escape::is_invisible;
use crate::place::{is_line_end, span};

/// Markdown's, and those of comments and long strings in source code.
const FENCES: [&str; 6] = ["```", "~~~", "'''", "\"\"\"", "/*", "*/"];
pub(super) const FENCE_SIGNS: [char; 6] = ['`', '~', '\'', '"', '/', '*'];

pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter == ',' || letter == ';'
}

pub(super) fn is_padding(letter: char) -> bool {
    is_separator(letter) || is_invisible(letter)
}

pub(super) fn is_fence(text: &str) -> bool {
    FENCES.iter().any(|fence| text.starts_with(fence))
}

/// A copy of `text` in which only the words in `body` are left, each at its own offset.
pub(super) fn blank(text: &str, body: Range<usize>) -> Vec<u8> {
    let blank = |byte| if is_line_end(byte) { byte } else { b' ' };
    let mut blanked: Vec<u8> = text.bytes().map(blank).collect();

    let data = unfenced(&text[body]);
    let commas_alone = commas_alone_separate(data);
    let mut keep = |word: &str| {
        // The scanner takes any control character for a space.
        let shown = word.bytes().map(|byte| if byte < b' ' { b'?' } else { byte });
        blanked[span(text, word)].iter_mut().zip(shown).for_each(|(slot, byte)| *slot = byte);
    };
    for chunk in data.split(|letter| letter != ',' && is_separator(letter)) {
        let chunk = chunk.trim_matches(|letter| letter == ',' || is_invisible(letter));
        // Left whole, such a chunk is refused under the name of the value that it stands for.
        let is_quoted_group = chunk.split('"').skip(1).step_by(2).any(|cell| is_grouped(cell, ','));
        if has_thousands(chunk) || is_quoted_group || !commas_alone && is_grouped(chunk, ',') {
            keep(chunk);
        } else {
            chunk.split(',').for_each(|word| keep(unquoted(word.trim_matches(is_invisible))));
        }
    }
    blanked
}

/// A spreadsheet may put quotes around any cell, even an empty one.
fn unquoted(word: &str) -> &str {
    word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word)
}

/// `body` without a fence at either end, or the end-of-file mark of a DOS editor.
fn unfenced(body: &str) -> &str {
    let body = body.trim_matches(|letter| is_padding(letter) || letter == '\x1a');
    let body = if is_fence(body) { body.trim_start_matches(FENCE_SIGNS) } else { body };
    if FENCES.iter().any(|fence| body.ends_with(fence)) {
        body.trim_end_matches(FENCE_SIGNS)
    } else {
        body
    }
}

/// Whether nothing but commas stands between the numbers of any line, as in a spreadsheet's file.
fn commas_alone_separate(data: &str) -> bool {
    data.split(['\n', '\r']).all(|line| {
        let line = line.trim_matches(is_padding);
        !line.contains(|letter| letter != ',' && is_separator(letter))
    })
}
