//! Tokens, and what is wrong with one that is not a whole number.

use std::iter;
use std::ops::Range;

use itertools::Itertools;

use crate::error::{Error, ErrorKind};
use crate::escape::{clip, is_invisible};

/// The spans of the tokens in `range` of blanked text.
pub(super) fn tokens(blanked: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let Range { start: mut at, end } = range;
    iter::from_fn(move || {
        let start = (at..end).find(|&at| blanked[at] > b' ')?;
        at = (start..end).find(|&at| blanked[at] <= b' ').unwrap_or(end);
        Some(start..at)
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `token` reads as one number with `mark` between its thousands.
pub(super) fn is_grouped(token: &str, mark: char) -> bool {
    token.split_once(mark).is_some_and(|(head, tail)| {
        let is_group = |group: &str| group.len() == 3 && is_digits(group);
        is_digits(head)
            && head.len() <= 3
            && !head.starts_with('0')
            && tail.split(mark).all(is_group)
    })
}

/// Whether a list like `6,3,500,000` has a part that can only be a group of a larger number.
pub(super) fn has_thousands(list: &str) -> bool {
    list.contains(",0")
        && list.split(',').tuple_windows().any(|(head, group)| {
            let is_head = is_digits(head) && head.len() <= 3 && !head.starts_with('0');
            is_head && group.len() == 3 && group.starts_with('0') && is_digits(group)
        })
}

/// Says why `token` can't be the value called `name`. `rule` is that value's range, in words.
pub(super) fn diagnose(token: &str, name: &str, rule: &str) -> Error {
    let shown = clip(token, 24);
    let error = |kind, fault: &str| {
        Error::new(kind, format!("{name} is `{shown}`, {fault}; it must be {rule}"))
    };
    let unsigned = token.strip_prefix(['-', '\u{2212}']);
    let is_decimal = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && text.parse::<f64>().is_ok()
    };

    let has_groups =
        |text: &str| has_thousands(text) || ",_'".chars().any(|mark| is_grouped(text, mark));
    if is_digits(token) {
        error(ErrorKind::Overflow, "which is far too large")
    } else if unsigned.is_some_and(is_decimal) {
        error(ErrorKind::Negative, "which is negative")
    } else if token.split('"').any(has_groups) {
        error(ErrorKind::GroupedDigits, "with a separator inside")
            .help("write one number with digits only, and put a space between two numbers")
    } else if is_decimal(token) {
        error(ErrorKind::Decimal, "which is not written as a whole number")
            .help("use digits only, without a point or an exponent")
    } else {
        let error = error(ErrorKind::NotANumber, "which is not a number");
        if token.contains(is_invisible) {
            error.help("an invisible character is inside it; type the number again")
        } else if token.contains(|letter: char| letter.is_numeric()) {
            error.help("use only the digits 0 to 9, with spaces between the numbers")
        } else {
            error
        }
    }
}
