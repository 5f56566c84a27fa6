//! `precision`: in every failure the numbers agree up to a digit.

use itertools::Itertools;

use super::context::Context;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::verdict::TestResult;

/// A `float` is good for about so much, and a `double` for whole numbers up to the second.
const CLOSE: f64 = 2e-6;
const EXACT_UP_TO: f64 = (1_u64 << 53) as f64;

/// A number of an output that is not the answer's.
#[derive(Clone, Copy)]
struct Pair<'a> {
    right: &'a str,
    own: &'a str,
}

pub(super) fn run(context: &Context<'_>) -> Option<Cause> {
    let pairs = close_pairs(context.failure)?;
    if context.failures().into_iter().any(|it| close_pairs(it).is_none()) {
        return None;
    }
    let error = |it: &&Pair<'_>| it.values().map_or(0.0, |(right, own)| (right - own).abs());
    let worst = pairs.iter().rev().max_by(|one, other| error(one).total_cmp(&error(other)));
    let &pair @ Pair { right, own } = worst?;
    Some(Cause::new(Evidence::Precision {
        right: right.into(),
        own: own.into(),
        digit: pair.agreeing_digits() + 1,
        decimals: decimals(right),
        language: context.language(),
    }))
}

/// The words that differ, if each is the answer's number but for its last digits.
fn close_pairs(result: &TestResult) -> Option<Vec<Pair<'_>>> {
    let words = result
        .expected
        .split_ascii_whitespace()
        .zip_longest(result.run.stdout.split_ascii_whitespace());
    let pairs = words.map(|it| it.both().map(|(right, own)| Pair { right, own }));
    let differing = pairs.filter(|it| it.is_none_or(|it| it.right != it.own));
    let pairs: Vec<_> = differing.map(|it| it.filter(|it| it.is_close())).collect::<Option<_>>()?;
    // The same numbers in other digits are a matter of format.
    let differs = |it: &Pair<'_>| {
        it.values()
            .is_some_and(|(right, own)| right.total_cmp(&own).is_ne() || right.abs() > EXACT_UP_TO)
    };
    (pairs.iter().any(differs) || pairs.iter().any(|it| decimals(it.right) > decimals(it.own)))
        .then_some(pairs)
}

fn decimals(word: &str) -> usize {
    word.split_once('.').map_or(0, |it| it.1.chars().take_while(char::is_ascii_digit).count())
}

impl Pair<'_> {
    fn values(self) -> Option<(f64, f64)> {
        let value =
            |word: &str| word.trim_end_matches('%').parse().ok().filter(|it: &f64| it.is_finite());
        (self.right.ends_with('%') == self.own.ends_with('%'))
            .then_some((value(self.right)?, value(self.own)?))
    }

    fn is_close(self) -> bool {
        let Some((right, own)) = self.values() else { return false };
        let (error, is_real) = ((right - own).abs(), decimals(self.right) > 0);
        let (has_exponent, places) = (self.own.contains(['e', 'E']), decimals(self.own));
        let is_rounded = (1..decimals(self.right)).contains(&places)
            && error <= 0.51 / 10_f64.powi(places as i32);
        is_real && (is_rounded || error <= 3.0 * CLOSE * right.abs())
            || has_exponent && error <= 3.0 * CLOSE * right.abs()
            || right.abs() > EXACT_UP_TO && error <= 1e-14 * right.abs()
    }

    fn agreeing_digits(self) -> usize {
        let digits = |word: &str| {
            let mantissa = word.chars().take_while(|it| !"eE".contains(*it));
            mantissa.filter(char::is_ascii_digit).skip_while(|&it| it == '0').collect_vec()
        };
        digits(self.right)
            .into_iter()
            .zip(digits(self.own))
            .take_while(|(one, other)| one == other)
            .count()
    }
}
