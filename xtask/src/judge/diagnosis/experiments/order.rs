//! `order`: every failure has the right lines or words, and the answer has them sorted.

use std::cmp::Ordering;

use anyhow::Result;
use gridcore::locale::{Phrase, pick};
use itertools::{Itertools, iproduct};

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::TestResult;
use crate::problem::Rule;

const ORDER: Rule = Rule {
    code: "order",
    title: Phrase::new("the order of the output", "출력 순서"),
    advice: Phrase::new(
        "Check what the statement sorts by, in which direction, and how it breaks ties.",
        "문제가 무엇을 기준으로 어느 방향으로 정렬하라고 하는지, 기준이 같을 때는 어떻게 하는지 확인하세요.",
    ),
};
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

#[allow(clippy::unnecessary_wraps, reason = "every experiment has this type")]
pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let Some(split) = SPLITS.into_iter().find(|&it| moved(context.failure, it).is_some()) else {
        return Ok(None);
    };
    let all = context.failures().into_iter().map(|it| moved(it, split));
    let Some(all) = all.collect::<Option<Vec<_>>>() else { return Ok(None) };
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
    let (seen, advice) = match () {
        () if is_text_order && is_sorted => (
            pick(
                "Your program prints the right values, but sorted as text, where 10 comes before 9.",
                "출력한 값은 맞지만 문자열 순서로 정렬되어 있습니다. 문자열로 비교하면 10이 9보다 앞에 옵니다.",
            ),
            pick("Turn them into numbers before you sort them.", "정렬하기 전에 수로 바꾸세요."),
        ),
        () if count < LEAST_MOVED || !is_sorted && !is_reversed => {
            return Ok(None);
        }
        () => (
            pick(
                "In every case that fails, your program prints the right values in another order.",
                "틀린 케이스마다 출력한 값은 모두 맞고 순서만 다릅니다.",
            ),
            ORDER.advice.text(),
        ),
    };
    Ok(Some(Diagnosis::new(&ORDER, seen, advice)))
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
