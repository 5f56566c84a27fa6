//! Inputs that differ from a small one in a single number or letter.

use std::ops::Range;

use itertools::{Itertools, chain};

/// An input with more words is not small.
const MOST_WORDS: usize = 300;

/// The bytes of each word of `input`.
pub fn places(input: &str) -> impl Iterator<Item = Range<usize>> {
    let start = |word: &str| word.as_ptr().addr() - input.as_ptr().addr();
    input.split_ascii_whitespace().map(move |word| start(word)..start(word) + word.len())
}

/// `input` with one word changed, the slightest changes first. They need not be legal.
pub fn neighbours(input: &str) -> impl Iterator<Item = String> {
    let is_small = places(input).nth(MOST_WORDS).is_none();
    let numbers = input.split_ascii_whitespace().filter_map(|it| it.parse::<i64>().ok());
    let numbers = numbers.unique().take(4).collect_vec();
    let letters = input.chars().filter(char::is_ascii_graphic).unique().collect_vec();
    let ranked = places(input).take_while(|_| is_small).flat_map(|place| {
        let word = &input[place.clone()];
        let others = chain!(other_numbers(word, &numbers), other_letters(word, &letters));
        let others = others.filter(|it| it != word).unique().collect_vec();
        others.into_iter().map(move |word| (place.clone(), word)).enumerate()
    });
    let changes = ranked.sorted_by_key(|&(rank, _)| rank);
    changes.map(|(_, (place, word))| [&input[..place.start], &word, &input[place.end..]].concat())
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
