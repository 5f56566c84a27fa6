//! Tokens, and what is wrong with one that is not a whole number.

use std::iter;
use std::ops::Range;

use itertools::Itertools;

use crate::error::{Error, ErrorKind};
use crate::escape::{clip, is_invisible};
use crate::locale::pick;
use crate::tr;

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
        Error::new(
            kind,
            tr!(
                "{name} is `{shown}`. {fault} It must be {rule}.",
                "{name} 값은 `{shown}`입니다. {fault} 허용 범위는 {rule}입니다."
            ),
        )
    };
    let unsigned = token.strip_prefix(['-', '\u{2212}']);
    let is_decimal = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && text.parse::<f64>().is_ok()
    };

    let has_groups =
        |text: &str| has_thousands(text) || ",_'".chars().any(|mark| is_grouped(text, mark));
    if is_digits(token) {
        error(ErrorKind::Overflow, pick("That is far too large.", "너무 큰 수입니다."))
    } else if unsigned.is_some_and(is_decimal) {
        error(ErrorKind::Negative, pick("That is negative.", "음수는 쓸 수 없습니다."))
    } else if token.split('"').any(has_groups) {
        error(
            ErrorKind::GroupedDigits,
            pick("That has a separator inside.", "숫자 사이에 구분 기호가 있습니다."),
        )
        .help(pick(
            "write one number with digits only, and put a space between two numbers",
            "수 하나는 숫자로만 쓰고, 두 수 사이에는 공백을 넣으세요.",
        ))
    } else if is_decimal(token) {
        error(
            ErrorKind::Decimal,
            pick("That is not written as a whole number.", "정수 형태가 아닙니다."),
        )
        .help(pick(
            "use digits only, without a point or an exponent",
            "소수점이나 지수 없이 숫자로만 쓰세요.",
        ))
    } else {
        let error = error(ErrorKind::NotANumber, pick("That is not a number.", "숫자가 아닙니다."));
        if token.contains(is_invisible) {
            error.help(pick(
                "an invisible character is inside it; type the number again",
                "보이지 않는 문자가 들어 있습니다. 그 수를 다시 입력하세요.",
            ))
        } else if token.contains(|letter: char| letter.is_numeric()) {
            error.help(pick(
                "use only the digits 0 to 9, with spaces between the numbers",
                "0부터 9까지의 숫자만 쓰고, 수 사이에는 공백을 넣으세요.",
            ))
        } else {
            error
        }
    }
}
