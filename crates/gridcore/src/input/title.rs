//! The lines above the numbers: titles, rules and an opening code fence.
//!
//! Skipping a damaged first line would turn a typo into a different input. So a title must have real
//! words, at least as many as it has numbers, and must not begin like data.

use super::place::{clip, line_number};
use super::tidy::{is_fence, is_padding, is_separator};

/// More lines than this above the numbers are a document, not a title.
const MOST_TITLES: usize = 20;
/// Words that make a title of a line like `1번 예제` or `2. Sample`.
const KEYWORDS: [&str; 6] = ["예제", "입력", "input", "sample", "example", "test"];

/// A line that was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Title {
    /// Counted from 1.
    pub line: usize,
    /// What it says, clipped and with control characters escaped.
    pub text: String,
}

/// The titles, and the offset at which the rest begins.
pub(super) fn split(text: &str) -> (Vec<Title>, usize) {
    let mut titles = Vec::new();
    let mut offset = 0;
    for whole_line in text.split_inclusive(['\n', '\r']) {
        let line = whole_line.trim_matches(is_padding);
        if !line.chars().all(|letter| letter == '"' || is_padding(letter))
            && !is_opening_fence(line)
        {
            if titles.len() == MOST_TITLES || !is_title(line) {
                return (titles, offset);
            }
            titles.push(Title { line: line_number(text.as_bytes(), offset), text: clip(line, 60) });
        }
        offset += whole_line.len();
    }
    // Titles of nothing are just words, and are refused as such.
    (Vec::new(), if titles.is_empty() { offset } else { 0 })
}

/// A fence, alone or with the name of a language.
fn is_opening_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']).trim_start();
    let is_name = language.starts_with(char::is_alphabetic) && !language.contains(is_separator);
    is_fence(line.as_bytes()) && (language.is_empty() || is_name)
}

fn is_title(line: &str) -> bool {
    if line.len() > 500 || line.contains(|letter: char| letter.is_control() && letter != '\t') {
        return false;
    }
    if line.len() >= 3 && line.chars().all(|letter| "-=*_#".contains(letter)) {
        return true;
    }
    let tokens = || {
        let tokens = line.split(is_separator);
        tokens
            .map(|token| token.trim_start_matches(|letter: char| !letter.is_alphanumeric()))
            .filter(|token| !token.is_empty())
    };
    let is_number = |token: &str| token.starts_with(char::is_numeric);
    let numbers = tokens().filter(|token| is_number(token)).count();
    let words = tokens().filter(|token| !is_number(token) && is_word(token)).count();
    let begins_well = tokens().next().is_some_and(|first| {
        let has_keyword = || KEYWORDS.iter().any(|word| line.to_lowercase().contains(word));
        !is_number(first) || !first.chars().all(char::is_numeric) && has_keyword()
    });
    words >= numbers.max(1) && begins_well
}

/// Two letters or more, and not only such as are typed for 1 and 0.
fn is_word(token: &str) -> bool {
    let letters = || token.chars().take_while(|letter| letter.is_alphabetic());
    letters().count() >= 2 && !letters().all(|letter| "lIoO".contains(letter))
}
