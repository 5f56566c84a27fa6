//! The notes around the input: titles above it, and remarks or an answer below it.
//!
//! Skipping a damaged line of numbers would turn a typo into a different input. So a note must have
//! real words, at least as many as it has numbers, and must not begin with a bare number. An arrow
//! counts as a word.

use itertools::Itertools;

use super::tidy::{FENCE_SIGNS, is_fence, is_padding, is_separator};
use crate::escape::clip;
use crate::place::{line_number, span};

/// More lines than this on one side of the numbers are a document, not a note.
const MOST_NOTES: usize = 20;

/// A line that was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Title {
    /// Counted from 1.
    pub line: usize,
    /// What it says, clipped and with control characters escaped.
    pub text: String,
}

impl Title {
    pub(super) fn new(text: &str, line: &str) -> Self {
        Self { line: line_number(text, span(text, line).start), text: clip(line, 60) }
    }
}

/// The lines that hold more than a fence, perhaps with the name of a language.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding)).filter(|line| {
        let rest = line.trim_start_matches(FENCE_SIGNS).trim_start();
        let is_name = rest.starts_with(char::is_alphabetic) && !rest.contains(is_separator);
        let is_bare_fence = is_fence(line) && (rest.is_empty() || is_name);
        !is_bare_fence && !line.chars().all(|letter| letter == '"' || is_padding(letter))
    })
}

/// The titles, and the offset at which the rest begins.
pub(super) fn above(text: &str) -> (Vec<&str>, usize) {
    let titles: Vec<_> = lines(text).take(MOST_NOTES).take_while(|line| is_note(line)).collect();
    match lines(text).nth(titles.len()) {
        Some(first) => (titles, span(text, first).start),
        // Titles of nothing are just words, and are refused as such.
        None => (Vec::new(), if titles.is_empty() { text.len() } else { 0 }),
    }
}

/// The notes at the end of `body`. One of them may have an answer on the lines below it.
pub(super) fn below(body: &str) -> Vec<&str> {
    let last: Vec<&str> = lines(body).rev().take(MOST_NOTES + 1).collect();
    let is_alone = |line: &str, is_it: fn(&str) -> bool| words(line).exactly_one().is_ok_and(is_it);
    let is_verdict = |line: &str| {
        is_alone(line, |it| ["yes", "no"].iter().any(|word| it.eq_ignore_ascii_case(word)))
    };
    let (mut count, mut has_answer) = (0, false);
    loop {
        let numbers =
            usize::from(last.get(count).is_some_and(|it| is_alone(it, is_number) && !is_note(it)));
        let length =
            numbers + usize::from(last.get(count + numbers).is_some_and(|it| is_verdict(it)));
        let Some(note) = last.get(count + length).filter(|it| is_note(it) && !is_verdict(it))
        else {
            break;
        };
        let gives_a_number =
            note.split_once([':', '=', '>']).is_some_and(|it| it.1.contains(char::is_numeric));
        if numbers > 0 && (has_answer || gives_a_number) {
            break;
        }
        (count, has_answer) = (count + length + 1, has_answer || numbers > 0);
    }
    // Notes to nothing are just words, and are refused as such.
    last[..if count < last.len() { count } else { 0 }].iter().rev().copied().collect()
}

fn is_note(line: &str) -> bool {
    if line.len() > 500 || line.contains(|letter: char| letter.is_control() && letter != '\t') {
        return false;
    }
    let is_rule = line.len() >= 3 && line.chars().all(|letter| "-=*_#".contains(letter));
    let signs = line.split(char::is_alphanumeric).next().unwrap_or_default();
    let has_arrow = ["->", "=>", ">>", "//", "→", "⇒"].iter().any(|arrow| signs.contains(arrow));
    // In `Output 1:` or `1번`, the number is a part of a name.
    let is_value = |word: &&str| {
        is_number(word) && !word.ends_with(|it| it == ':' || ('가'..='힣').contains(&it))
    };
    let numbers = words(line).filter(is_value).count();
    let real = words(line).filter(|word| is_real(word)).count();
    let begins_well = words(line).next().is_some_and(|first| !first.chars().all(char::is_numeric));
    is_rule || (begins_well || has_arrow) && real + usize::from(has_arrow) >= numbers.max(1)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(is_separator);
    words
        .map(|word| word.trim_start_matches(|it: char| !it.is_alphanumeric()))
        .filter(|it| !it.is_empty())
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

/// Two letters or more, or the Korean for an answer, and not only such as are typed for 1 and 0.
fn is_real(word: &str) -> bool {
    let letters = || word.chars().take_while(|letter| letter.is_alphabetic());
    (letters().count() >= 2 || word.starts_with('답'))
        && !letters().all(|letter| "lIoO".contains(letter))
}
