//! The lines around the input: titles above it, and a labelled answer below it.
//!
//! Skipping a damaged first line would turn a typo into a different input. So a title must have real
//! words, at least as many as it has numbers, and must not begin with a bare number.

use super::tidy::{FENCE_SIGNS, is_fence, is_padding, is_separator};
use crate::escape::clip;
use crate::place::{line_number, span};

/// More lines than this above the numbers are a document, not a title.
const MOST_TITLES: usize = 20;
const ANSWER_LABELS: [&str; 7] = ["ans", "output", "expected", "result", "출력", "답", "결과"];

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
    let titles: Vec<_> = lines(text).take(MOST_TITLES).take_while(|line| is_title(line)).collect();
    match lines(text).nth(titles.len()) {
        Some(first) => (titles, span(text, first).start),
        // Titles of nothing are just words, and are refused as such.
        None => (Vec::new(), if titles.is_empty() { text.len() } else { 0 }),
    }
}

/// The line that labels an answer at the end of `body`. An answer is a word, a number, or both.
pub(super) fn answer_label(body: &str) -> Option<&str> {
    let is_label = |line: &&str| {
        let has_label = || ANSWER_LABELS.iter().any(|label| line.to_lowercase().contains(label));
        line.len() < 100 && !line.starts_with(char::is_numeric) && has_label()
    };
    let label = lines(body).rev().take(3).find(is_label)?;
    let inline = label.split_once([':', '=']).map_or("", |(_, answer)| answer);
    let rest = lines(&body[span(body, label).end..]).chain([inline]).flat_map(words);
    let (numbers, others): (Vec<_>, Vec<_>) = rest.take(3).partition(|word| is_number(word));
    (numbers.len() <= 1 && others.len() <= 1).then_some(label)
}

fn is_title(line: &str) -> bool {
    if line.len() > 500 || line.contains(|letter: char| letter.is_control() && letter != '\t') {
        return false;
    }
    let is_rule = line.len() >= 3 && line.chars().all(|letter| "-=*_#".contains(letter));
    let numbers = words(line).filter(|word| is_number(word)).count();
    let begins_well = words(line).next().is_some_and(|first| !first.chars().all(char::is_numeric));
    is_rule || begins_well && words(line).filter(|word| is_real(word)).count() >= numbers.max(1)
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

/// Two letters or more, and not only such as are typed for 1 and 0.
fn is_real(word: &str) -> bool {
    let letters = || word.chars().take_while(|letter| letter.is_alphabetic());
    letters().count() >= 2 && !letters().all(|letter| "lIoO".contains(letter))
}
