//! What is true of all the failures, and plain to read. Only cases that were drawn at random speak for a
//! pattern, and any case may refute it.

use std::cmp::Ordering;

use gridcore::tr;
use itertools::{Itertools, chain};

use super::context::{Context, Trial};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Check, Field, Reading, words};

/// So many drawn cases have to fail.
const LEAST_FAILURES: usize = 10;
/// So many of the new cases have to be ones that could have refuted a trait.
const LEAST_TESTS: usize = 3;
/// A trait counts if all failures would have it by chance less often than this.
const SIGNIFICANT: f64 = 0.001;
/// Long inputs fail more and have more traits, so that chance is taken from so many of about one length.
const PEERS: usize = 12;

/// Something that the values of one field may have.
struct Trait {
    has: fn(&[i64]) -> bool,
    /// The sentence for the field's name and the number of failures.
    sentence: fn(&str, usize) -> String,
}

/// At most one sentence about the outputs, and one about the inputs.
pub(super) fn patterns(context: &Context<'_>) -> Vec<String> {
    chain!(of_outputs(context), of_inputs(context)).collect()
}

fn drawn_failures<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> usize {
    trials.into_iter().filter(|it| it.is_drawn && it.fails()).count()
}

fn of_outputs(context: &Context<'_>) -> Option<String> {
    let mut failures = context.failures();
    // New cases cost time, so first see whether there is anything to test.
    output_pattern(&failures, 0)?;
    failures.extend(context.fresh().iter().filter(|it| it.fails()).map(|it| &it.result));
    let count = drawn_failures(chain!(context.trials(), context.fresh()));
    (count >= LEAST_FAILURES).then(|| output_pattern(&failures, count))?
}

/// What all `failures` share, as a sentence about the `count` drawn ones.
fn output_pattern(failures: &[&TestResult], count: usize) -> Option<String> {
    // With several right outputs, a comparison with one of them says nothing.
    let differs = |it: &&TestResult| matches!(it.check, Some(Check::Differs(_)));
    if failures.iter().any(|it| it.verdict != Verdict::WA || !differs(it)) {
        return None;
    }
    let only = |text: fn(&TestResult) -> &str| {
        let one = failures.iter().map(|it| words(text(it))).all_equal_value().ok();
        one.filter(|it| (1..=20).contains(&it.len()) && !it.contains('\n'))
    };
    match (only(|it| &it.expected), only(|it| &it.run.stdout)) {
        (Some(right), Some(wrong)) => {
            return Some(tr!(
                "In all {count} random cases that fail, the answer is `{right}` and your program prints `{wrong}`.",
                "무작위 케이스 중 틀린 {count}개는 모두 정답은 `{right}`인데 내 출력은 `{wrong}`입니다."
            ));
        }
        (Some(right), None) => {
            return Some(tr!(
                "In all {count} random cases that fail, the answer is `{right}`.",
                "무작위 케이스 중 틀린 {count}개는 모두 정답이 `{right}`입니다."
            ));
        }
        (None, Some(wrong)) => {
            return Some(tr!(
                "In all {count} random cases that fail, your program prints `{wrong}`.",
                "무작위 케이스 중 틀린 {count}개는 모두 내 출력이 `{wrong}`입니다."
            ));
        }
        (None, None) => {}
    }
    let length = |text: &str| text.split_ascii_whitespace().count();
    let mut lengths = failures.iter().map(|it| length(&it.run.stdout).cmp(&length(&it.expected)));
    match lengths.all_equal_value().ok()? {
        Ordering::Less => {
            return Some(tr!(
                "In all {count} random cases that fail, your program prints too few values.",
                "무작위 케이스 중 틀린 {count}개는 모두 출력한 값이 정답보다 적습니다."
            ));
        }
        Ordering::Greater => {
            return Some(tr!(
                "In all {count} random cases that fail, your program prints too many values.",
                "무작위 케이스 중 틀린 {count}개는 모두 출력한 값이 정답보다 많습니다."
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
            "In all {count} random cases that fail, your answer is too small by exactly {by}.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 작고, 그 차이는 항상 {by}입니다."
        ),
        (1, Some(by)) => tr!(
            "In all {count} random cases that fail, your answer is too large by exactly {by}.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 크고, 그 차이는 항상 {by}입니다."
        ),
        (-1, None) => tr!(
            "In all {count} random cases that fail, your answer is too small.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 작습니다."
        ),
        (1, None) => tr!(
            "In all {count} random cases that fail, your answer is too large.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 큽니다."
        ),
        _ => return None,
    })
}

fn of_inputs(context: &Context<'_>) -> Option<String> {
    let own = &context.found.reading;
    let fields = own.fields.iter().filter(|it| !it.is_text && !it.name.is_empty());
    let has = |field: &Field, pattern: &Trait, reading: &Reading| {
        let values = reading.values.iter().filter(|it| it.field == field.id);
        (pattern.has)(&values.filter_map(|it| it.text.parse().ok()).collect_vec())
    };
    let is_read = |trial: &&Trial| !trial.reading.fields.is_empty();
    let sentences = fields.cartesian_product(&TRAITS).filter_map(|(field, pattern)| {
        let is_in = |trial: &Trial| has(field, pattern, &trial.reading);
        let is_refuted_by =
            |trials: &[Trial]| trials.iter().filter(is_read).any(|it| it.fails() && !is_in(it));
        if !has(field, pattern, own)
            || is_refuted_by(context.trials())
            || is_refuted_by(context.fresh())
        {
            return None;
        }
        let all = chain!(context.trials(), context.fresh()).filter(is_read).collect_vec();
        let drawn = all.iter().copied().filter(|it| it.is_drawn).collect_vec();
        let (failed, chance) = (drawn_failures(drawn.clone()), chance(&drawn, is_in));
        let tests = context.fresh().iter().filter(is_read).filter(|it| !is_in(it)).count();
        let lacking = all.iter().filter(|it| !is_in(it)).count();
        let first = (pattern.sentence)(&field.label(), failed);
        let sentence = tr!(
            "{first} Your program passes all {lacking} small cases in which that is not so.",
            "{first} 그렇지 않은 작은 케이스 {lacking}개는 모두 맞혔습니다."
        );
        (failed >= LEAST_FAILURES && tests >= LEAST_TESTS && chance < SIGNIFICANT)
            .then_some((chance, sentence))
    });
    sentences.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
}

/// How likely it is that each failure among `drawn` has a trait, if only its length has a say in that.
fn chance(drawn: &[&Trial], has_it: impl Fn(&Trial) -> bool) -> f64 {
    let length = |trial: &Trial| trial.reading.values.len();
    let share = |failure: &&Trial| {
        let peers =
            drawn.iter().k_smallest_by_key(PEERS, |it| length(it).abs_diff(length(failure)));
        let farthest = peers.map(|it| length(it).abs_diff(length(failure))).max().unwrap_or(0);
        let peers = drawn.iter().filter(|it| length(it).abs_diff(length(failure)) <= farthest);
        peers.clone().filter(|it| has_it(it)).count() as f64 / peers.count() as f64
    };
    drawn.iter().filter(|it| it.fails()).map(share).product()
}

static TRAITS: [Trait; 7] = [
    Trait {
        has: |all| !all.iter().all_unique(),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, two values of {name} are equal.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값 중에 서로 같은 것이 있습니다."
            )
        },
    },
    Trait {
        has: |all| all.iter().any(|&it| it < 0),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, some {name} is negative.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값에 음수가 있습니다."
            )
        },
    },
    Trait {
        has: |all| !all.is_empty() && all.iter().all(|&it| it < 0),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, every {name} is negative.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 전부 음수입니다."
            )
        },
    },
    Trait {
        has: |all| all.contains(&0),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, some {name} is 0.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값에 0이 있습니다."
            )
        },
    },
    Trait {
        has: |all| !all.is_sorted(),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, the values of {name} are not in rising order.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 오름차순이 아닙니다."
            )
        },
    },
    Trait {
        has: |all| matches!(all, [one] if one % 2 == 0),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, {name} is even.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 짝수입니다."
            )
        },
    },
    Trait {
        has: |all| matches!(all, [one] if one % 2 != 0),
        sentence: |name, count| {
            tr!(
                "In all {count} random cases that fail, {name} is odd.",
                "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 홀수입니다."
            )
        },
    },
];
