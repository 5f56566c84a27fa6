//! `precision`: in every failure the numbers agree up to a digit.

use anyhow::Result;
use gridcore::locale::{Phrase, pick};
use gridcore::tr;
use itertools::Itertools;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::TestResult;
use crate::problem::Rule;

const PRECISION: Rule = Rule {
    code: "precision",
    title: Phrase::new("precision", "정밀도"),
    advice: Phrase::new(
        "Compute in double, and print as many digits as the statement asks for.",
        "double로 계산하고, 문제가 요구하는 자릿수만큼 출력하세요.",
    ),
};
/// A `float` is good for about so much, and a `double` for whole numbers up to the second.
const CLOSE: f64 = 2e-6;
const EXACT_UP_TO: f64 = (1_u64 << 53) as f64;

/// A number of an output that is not the answer's.
#[derive(Clone, Copy)]
struct Pair<'a> {
    right: &'a str,
    own: &'a str,
}

#[allow(clippy::unnecessary_wraps, reason = "every experiment has this type")]
pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let Some(pairs) = close_pairs(context.failure) else { return Ok(None) };
    if context.failures().into_iter().any(|it| close_pairs(it).is_none()) {
        return Ok(None);
    }
    let error = |it: &&Pair<'_>| it.values().map_or(0.0, |(right, own)| (right - own).abs());
    let worst = pairs.iter().rev().max_by(|one, other| error(one).total_cmp(&error(other)));
    let Some(&pair @ Pair { right, own }) = worst else { return Ok(None) };
    let digit = pair.agreeing_digits() + 1;
    let seen = tr!(
        "The answer is {right} and your program prints {own}. They part at significant digit {digit}.",
        "정답은 {right}, 내 출력은 {own}입니다. 앞에서 {digit}번째 유효 숫자부터 달라집니다."
    );
    let places = decimals(right);
    let advice = match context.language() {
        _ if places == 0 => pick(
            "A floating-point number can't hold or print so many digits. Keep to whole numbers: in Python use // and not /, and elsewhere avoid double and pow.",
            "실수형은 이렇게 많은 자릿수를 정확히 담거나 출력하지 못합니다. 정수로만 계산하세요. Python에서는 / 대신 //를 쓰고, 다른 언어에서는 double과 pow를 피하세요.",
        ).into(),
        language @ ("c" | "cpp" | "java" | "python" | "pypy") => {
            let code = match language {
                "c" => format!("printf(\"%.{places}f\", x)"),
                "cpp" => format!("cout << fixed << setprecision({places}) << x"),
                "java" => format!("System.out.printf(\"%.{places}f\", x)"),
                _ => format!("print(f\"{{x:.{places}f}}\")"),
            };
            tr!(
                "Compute in double precision, round only at the end, and print {places} decimal places: `{code}`.",
                "배정밀도 실수로 계산하고 반올림은 마지막에만 하세요. 소수점 아래 {places}자리까지 출력하는 방법: `{code}`."
            )
        }
        _ => PRECISION.advice.to_string(),
    };
    Ok(Some(Diagnosis::new(&PRECISION, &seen, &advice)))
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
