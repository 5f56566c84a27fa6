//! Causes that show in what a program prints, whatever the problem.

use std::collections::HashSet;

use itertools::Itertools;

use super::observations::Observation;
use crate::judge::cause::{Evidence, Tally};
use crate::problem::{Catalogue, Reply};

/// The answer is looked for anywhere in an output of at most so many words.
const MOST_WORDS: usize = 12;
/// If all failures have the answer in them, so many are enough. If only a share do, it takes so many answers.
const LEAST_FAILURES: usize = 4;
const LEAST_ANSWERS: usize = 8;

/// No run that ended well printed anything.
pub(super) fn none(all: &[Observation]) -> Option<Evidence> {
    let ended = all.iter().filter(|it| matches!(it.actual, Reply::Prints(_))).collect_vec();
    let count = ended.len();
    let is_silent = ended.iter().all(|it| it.result.run.stdout.trim().is_empty())
        && ended.iter().any(|it| it.fails());
    (is_silent && count * 2 > all.len()).then_some(Evidence::NoOutput { ended: count })
}

/// Whether the words of an output hold those of the answer, in one way.
type Place = fn(&[String], &[String]) -> bool;

/// The right answer is in most of the failing outputs, and not by chance.
pub(super) fn format(all: &[Observation], catalogue: Option<&Catalogue>) -> Option<Evidence> {
    let words = |reply: &Reply| match reply {
        Reply::Prints(text) => {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '.');
            let words =
                words.map(|word| word.trim_end_matches(".0").trim_matches('.').to_lowercase());
            words.filter(|word| !word.is_empty()).collect()
        }
        _ => Vec::new(),
    };
    let places: [Place; 4] = [
        <[String]>::ends_with,
        <[String]>::starts_with,
        catalogue.map_or(|_, _| false, |it| it.is_reworded),
        |actual, expected| {
            actual.len() <= MOST_WORDS && actual.windows(expected.len()).any(|it| it == expected)
        },
    ];
    // An answer that is drawn with signs, such as a map, is more than its words.
    let is_words = |reply: &Reply| {
        let Reply::Prints(text) = reply else { return false };
        let plain = text.split_whitespace().map(|it| it.trim_end_matches(".0").to_lowercase());
        !text.is_empty() && plain.eq(words(reply))
    };
    if !all.iter().all(|it| is_words(&it.expected)) {
        return None;
    }
    let answer_words: HashSet<String> = all.iter().flat_map(|it| words(&it.expected)).collect();
    let is_short = all.iter().all(|it| words(&it.expected).len() <= 2);
    let failures = all
        .iter()
        .filter(|it| it.fails())
        .map(|it| (words(&it.actual), words(&it.expected)))
        .collect_vec();
    let found = places.into_iter().find_map(|holds| {
        // Where an answer is a list, more numbers beside it may be a wrong list.
        let is_beside = |actual: &[String], expected: &[String]| {
            let is_label =
                |word: &String| word.contains(char::is_alphabetic) && !answer_words.contains(word);
            is_short || actual.len() == expected.len() || actual.iter().any(is_label)
        };
        let found = failures
            .iter()
            .filter(|(actual, expected)| holds(actual, expected) && is_beside(actual, expected))
            .collect_vec();
        let answers = found.iter().map(|(_, expected)| expected).unique().count();
        let is_all = found.len() == failures.len() && found.len() >= LEAST_FAILURES;
        // With other faults too, the answer is right in only some of the outputs that have extra text.
        let is_most = found.len() * 5 > failures.len() && answers >= LEAST_ANSWERS;
        let is_only_layout = found.iter().all(|(actual, expected)| actual.len() == expected.len());
        (is_most || is_all && (answers >= 2 || is_only_layout)).then_some(found.len())
    })?;
    Some(Evidence::OutputFormat {
        cases: Tally { failed: failures.len(), all: all.len() },
        with_answer: found,
    })
}
