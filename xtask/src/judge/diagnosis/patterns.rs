//! What is true of all the failures, and plain to read. A pattern is drawn from the trials, and is
//! stated only if new cases don't refute it.

use std::cmp::Ordering;

use gridcore::tr;
use itertools::{Itertools, chain};

use super::context::{Context, Trial};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Check, Field, Reading, words};

const LEAST_FAILURES: usize = 5;
/// So many of the new cases have to be ones that could have refuted a pattern.
const LEAST_TESTS: usize = 3;
/// A trait of the inputs counts if all failures would have it by chance less often than this.
const SIGNIFICANT: f64 = 0.005;

/// Something that an input has, with the sentence that says so.
type Trait<'a> = (Box<dyn Fn(&Reading) -> bool + 'a>, String);

/// At most one sentence about the outputs, and one about the inputs.
pub(super) fn patterns(context: &Context<'_>) -> Vec<String> {
    chain!(of_outputs(context), of_inputs(context)).collect()
}

fn of_outputs(context: &Context<'_>) -> Option<String> {
    let mut failures = context.failures();
    output_pattern(&failures)?;
    let fresh = context.fresh().iter().filter(|it| it.fails()).map(|it| &it.result).collect_vec();
    failures.extend(&fresh);
    (fresh.len() >= LEAST_TESTS && failures.len() >= LEAST_FAILURES)
        .then(|| output_pattern(&failures))?
}

fn output_pattern(failures: &[&TestResult]) -> Option<String> {
    // With several right outputs, a comparison with one of them says nothing.
    let differs = |it: &&TestResult| matches!(it.check, Some(Check::Differs(_)));
    if failures.iter().any(|it| it.verdict != Verdict::WA || !differs(it)) {
        return None;
    }
    let count = failures.len();
    let only = |text: fn(&TestResult) -> &str| {
        let one = failures.iter().map(|it| words(text(it))).all_equal_value().ok();
        one.filter(|it| (1..=20).contains(&it.len()) && !it.contains('\n'))
    };
    match (only(|it| &it.expected), only(|it| &it.run.stdout)) {
        (Some(right), Some(wrong)) => {
            return Some(tr!(
                "In all {count} cases that fail, the answer is `{right}` and your program prints `{wrong}`.",
                "틀린 케이스 {count}개 모두 정답은 `{right}`인데 내 출력은 `{wrong}`입니다."
            ));
        }
        (Some(right), None) => {
            return Some(tr!(
                "In all {count} cases that fail, the answer is `{right}`.",
                "틀린 케이스 {count}개 모두 정답이 `{right}`입니다."
            ));
        }
        (None, Some(wrong)) => {
            return Some(tr!(
                "In all {count} cases that fail, your program prints `{wrong}`.",
                "틀린 케이스 {count}개 모두 내 출력이 `{wrong}`입니다."
            ));
        }
        (None, None) => {}
    }
    let length = |text: &str| text.split_ascii_whitespace().count();
    let mut lengths = failures.iter().map(|it| length(&it.run.stdout).cmp(&length(&it.expected)));
    match lengths.all_equal_value().ok()? {
        Ordering::Less => {
            return Some(tr!(
                "In all {count} cases that fail, your program prints too few values.",
                "틀린 케이스 {count}개 모두 출력한 값이 정답보다 적습니다."
            ));
        }
        Ordering::Greater => {
            return Some(tr!(
                "In all {count} cases that fail, your program prints too many values.",
                "틀린 케이스 {count}개 모두 출력한 값이 정답보다 많습니다."
            ));
        }
        Ordering::Equal => {}
    }
    let pairs = failures.iter().flat_map(|it| {
        it.run.stdout.split_ascii_whitespace().zip(it.expected.split_ascii_whitespace())
    });
    let errors = pairs.filter(|(own, right)| own != right);
    let errors =
        errors.map(|(own, right)| own.parse::<i128>().ok()?.checked_sub(right.parse().ok()?));
    let errors: Vec<i128> = errors.collect::<Option<_>>()?;
    let by = errors.iter().map(|it| it.unsigned_abs()).all_equal_value().ok();
    Some(match (errors.iter().map(|it| it.signum()).all_equal_value().ok()?, by) {
        (-1, Some(by)) => tr!(
            "In all {count} cases that fail, your answer is too small by exactly {by}.",
            "틀린 케이스 {count}개 모두 내 답이 정답보다 작고, 그 차이는 항상 {by}입니다."
        ),
        (1, Some(by)) => tr!(
            "In all {count} cases that fail, your answer is too large by exactly {by}.",
            "틀린 케이스 {count}개 모두 내 답이 정답보다 크고, 그 차이는 항상 {by}입니다."
        ),
        (-1, None) => tr!(
            "In all {count} cases that fail, your answer is too small.",
            "틀린 케이스 {count}개 모두 내 답이 정답보다 작습니다."
        ),
        (1, None) => tr!(
            "In all {count} cases that fail, your answer is too large.",
            "틀린 케이스 {count}개 모두 내 답이 정답보다 큽니다."
        ),
        _ => return None,
    })
}

fn of_inputs(context: &Context<'_>) -> Option<String> {
    let own = &context.found.reading;
    let trials = context.trials().iter().filter(|it| !it.reading.fields.is_empty()).collect_vec();
    let failed = trials.iter().filter(|it| it.fails()).count();
    let traits = own.fields.iter().filter(|it| !it.is_text && !it.name.is_empty()).flat_map(traits);
    let holds = |(has, _): &Trait<'_>, trial: &Trial| !trial.fails() || has(&trial.reading);
    let chance = |(has, _): &Trait<'_>| {
        let having = trials.iter().filter(|it| has(&it.reading)).count();
        (having as f64 / trials.len() as f64).powi(failed as i32)
    };
    let likely = traits.filter(|it| {
        it.0(own) && trials.iter().all(|trial| holds(it, trial)) && chance(it) < SIGNIFICANT
    });
    let mut likely = likely.sorted_by(|one, other| chance(one).total_cmp(&chance(other)));
    let (has, sentence) = likely.find(|it| {
        let tests = context.fresh().iter().filter(|trial| !it.0(&trial.reading));
        context.fresh().iter().all(|trial| holds(it, trial)) && tests.count() >= LEAST_TESTS
    })?;
    let lacking = chain!(trials, context.fresh()).filter(|it| !has(&it.reading)).count();
    Some(tr!(
        "{sentence} It passes all {lacking} small cases in which that is not so.",
        "{sentence} 그렇지 않은 작은 케이스 {lacking}개는 모두 맞혔습니다."
    ))
}

fn traits(field: &Field) -> Vec<Trait<'_>> {
    let name = field.label();
    let values = |reading: &Reading| {
        let own = reading.values.iter().filter(|it| it.field == field.id);
        own.filter_map(|it| it.text.parse::<i64>().ok()).collect_vec()
    };
    let of = |has: fn(&[i64]) -> bool, sentence: String| -> Trait<'_> {
        (Box::new(move |it| has(&values(it))), sentence)
    };
    vec![
        of(
            |all| !all.iter().all_unique(),
            tr!(
                "It fails only when two values of {name} are equal.",
                "{name} 값 중에 서로 같은 것이 있을 때만 틀립니다."
            ),
        ),
        of(
            |all| all.iter().any(|&it| it < 0),
            tr!(
                "It fails only when some {name} is negative.",
                "{name} 값에 음수가 있을 때만 틀립니다."
            ),
        ),
        of(
            |all| !all.is_empty() && all.iter().all(|&it| it < 0),
            tr!(
                "It fails only when every {name} is negative.",
                "{name} 값이 모두 음수일 때만 틀립니다."
            ),
        ),
        of(
            |all| all.contains(&0),
            tr!("It fails only when some {name} is 0.", "{name} 값에 0이 있을 때만 틀립니다."),
        ),
        of(
            |all| !all.is_sorted(),
            tr!(
                "It fails only when the values of {name} are not in rising order.",
                "{name} 값이 오름차순이 아닐 때만 틀립니다."
            ),
        ),
        of(
            |all| matches!(all, [one] if one % 2 == 0),
            tr!("It fails only when {name} is even.", "{name} 값이 짝수일 때만 틀립니다."),
        ),
        of(
            |all| matches!(all, [one] if one % 2 != 0),
            tr!("It fails only when {name} is odd.", "{name} 값이 홀수일 때만 틀립니다."),
        ),
    ]
}
