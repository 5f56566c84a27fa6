//! Blanks out what people put between and around numbers.

use std::ops::Range;

use super::place::is_line_end;
use super::token::{has_thousands, is_grouped};

pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter == ',' || letter == ';'
}

/// Characters without width: joiners, direction marks, the soft hyphen and a stray byte-order mark.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub(super) fn is_padding(letter: char) -> bool {
    is_separator(letter) || is_invisible(letter)
}

pub(super) fn is_fence(text: &[u8]) -> bool {
    text.starts_with(b"```") || text.starts_with(b"~~~")
}

/// A copy of `text` in which only the words from `body` on are left, each at its own offset.
pub(super) fn blank(text: &str, body: usize) -> Vec<u8> {
    let blank = |byte| if is_line_end(byte) { byte } else { b' ' };
    let mut blanked: Vec<u8> = text.bytes().map(blank).collect();

    let data = unfenced(&text[body..]);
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
    let mut body = body.trim_matches(|letter| is_padding(letter) || letter == '\x1a');
    if is_fence(body.as_bytes()) {
        body = body.trim_start_matches(['`', '~']);
    }
    if body.ends_with("```") || body.ends_with("~~~") {
        body = body.trim_end_matches(['`', '~']);
    }
    body
}

/// Whether nothing but commas stands between the numbers of any line, as in a spreadsheet's file.
fn commas_alone_separate(data: &str) -> bool {
    data.split(['\n', '\r']).all(|line| {
        let line = line.trim_matches(is_padding);
        !line.contains(|letter| letter != ',' && is_separator(letter))
    })
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
