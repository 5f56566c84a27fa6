//! Inputs that differ from a small one in a single number or letter.

use std::ops::Range;

use itertools::{Itertools, chain};

/// An input with more words is not small.
const MOST_WORDS: usize = 300;

/// One word of an input, replaced.
pub(super) struct Change {
    /// The word's bytes in the input.
    pub place: Range<usize>,
    pub word: String,
}

impl Change {
    pub fn apply(&self, input: &str) -> String {
        [&input[..self.place.start], &self.word, &input[self.place.end..]].concat()
    }
}

/// The bytes of each word of `input`.
pub(super) fn places(input: &str) -> impl Iterator<Item = Range<usize>> {
    let start = |word: &str| word.as_ptr().addr() - input.as_ptr().addr();
    input.split_ascii_whitespace().map(move |word| start(word)..start(word) + word.len())
}

/// The changes to `input`, the slightest first. They need not be legal.
pub(super) fn changes(input: &str) -> Vec<Change> {
    if places(input).nth(MOST_WORDS).is_some() {
        return Vec::new();
    }
    let numbers = input.split_ascii_whitespace().filter_map(|it| it.parse::<i64>().ok());
    let numbers = numbers.unique().take(4).collect_vec();
    let letters = input.chars().filter(char::is_ascii_graphic).unique().collect_vec();
    let ranked = places(input).flat_map(|place| {
        let word = &input[place.clone()];
        let others = chain!(other_numbers(word, &numbers), other_letters(word, &letters));
        let others = others.filter(|it| it != word).unique().collect_vec();
        others.into_iter().map(move |word| Change { place: place.clone(), word }).enumerate()
    });
    ranked.sorted_by_key(|it| it.0).map(|it| it.1).collect()
}

fn other_numbers(word: &str, seen: &[i64]) -> Vec<String> {
    let Some(value) = word.parse::<i64>().ok().filter(|it| it.to_string() == word) else {
        return Vec::new();
    };
    let near = [1, -1, 2, -2].map(|step| value.saturating_add(step));
    chain!(near, seen.iter().copied(), [0, value / 2]).map(|it| it.to_string()).collect()
}

fn other_letters(word: &str, seen: &[char]) -> Vec<String> {
    if !word.is_ascii() || word.len() > 40 || word.len() == 1 && word.parse::<u8>().is_ok() {
        return Vec::new();
    }
    let is_alike = |one: char, other: char| one.is_ascii_digit() == other.is_ascii_digit();
    let changed = word.char_indices().flat_map(|(at, own)| {
        let next = Some(char::from(own as u8 + 1)).filter(char::is_ascii_alphabetic);
        let others = seen.iter().copied().filter(move |&it| it != own && is_alike(own, it));
        chain!(others.take(3), next)
            .map(move |it| format!("{}{it}{}", &word[..at], &word[at + 1..]))
    });
    // A row such as `1011` is a number too, and then must not begin with 0 here.
    changed
        .filter(|it| word.parse::<i64>().is_err() || it.bytes().all(|it| b"01".contains(&it)))
        .collect()
}
