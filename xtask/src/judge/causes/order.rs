//! `order`: every failure has the right lines or words, and the answer has them sorted.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};

use super::context::Context;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::verdict::TestResult;

/// Two values that are swapped may just be two wrong values, so it takes this many in all.
const LEAST_MOVED: usize = 6;

type Split = for<'a> fn(&'a str) -> Vec<&'a str>;
type Key = fn(&str, &str) -> Option<Ordering>;

const SPLITS: [Split; 2] = [
    |text| text.trim_ascii_end().lines().map(str::trim_ascii).collect(),
    |text| text.split_ascii_whitespace().collect(),
];
/// What statements sort by: the first number, the last, the text, or its length.
const KEYS: [Key; 4] = [
    |one, other| number(one.split(' ').next())?.partial_cmp(&number(other.split(' ').next())?),
    |one, other| number(one.rsplit(' ').next())?.partial_cmp(&number(other.rsplit(' ').next())?),
    |one, other| Some(one.cmp(other)),
    |one, other| number(Some(one)).is_none().then(|| one.len().cmp(&other.len())),
];

fn number(word: Option<&str>) -> Option<f64> {
    word?.parse().ok()
}

pub(super) fn run(context: &Context<'_>) -> Option<Cause> {
    let split = SPLITS.into_iter().find(|&it| moved(context.failure, it).is_some())?;
    let all: Vec<_> =
        context.failures().into_iter().map(|it| moved(it, split)).collect::<Option<_>>()?;
    let is_numbers = |items: &[&str]| items.iter().all(|it| number(it.split(' ').next()).is_some());
    let is_text_order = all.iter().all(|(right, own)| own.is_sorted() && is_numbers(right))
        && all.iter().any(|(_, own)| own.iter().map(|it| it.len()).unique().count() > 1);
    // A permutation that is worked out, such as a route, has the right values whatever is wrong.
    let is_sorted = iproduct!(KEYS, [Ordering::Less, Ordering::Greater]).any(|(key, wrong_way)| {
        let mut pairs = all.iter().flat_map(|it| it.0.iter().tuple_windows());
        pairs.all(|(one, next)| key(one, next).is_some_and(|it| it != wrong_way))
    });
    let is_reversed = all.iter().all(|(right, own)| right.iter().rev().eq(own))
        && all.iter().any(|it| it.0.len() > 3);
    let count: usize = all.iter().map(|it| it.0.len()).sum();
    let is_by_text = is_text_order && is_sorted;
    let is_out_of_order = count >= LEAST_MOVED && (is_sorted || is_reversed);
    (is_by_text || is_out_of_order).then(|| Cause::new(Evidence::Order { is_by_text }))
}

/// The answer's items and the output's, from the first that differs to the last, if they are the same items.
fn moved(result: &TestResult, split: Split) -> Option<(Vec<&str>, Vec<&str>)> {
    let (right, own) = (split(&result.expected), split(&result.run.stdout));
    if !right.iter().sorted().eq(own.iter().sorted()) {
        return None;
    }
    let (first, last) =
        (0..right.len()).filter(|&it| right[it] != own[it]).minmax().into_option()?;
    Some((right[first..=last].into(), own[first..=last].into()))
}
