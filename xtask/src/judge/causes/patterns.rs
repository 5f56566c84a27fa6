//! What is true of all the failures, and plain to read. Only cases that were drawn at random speak for a
//! pattern, and any case may refute it.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use super::context::{Context, Trial};
use crate::input::{Field, Reading};
use crate::judge::findings::{Pattern, SharedOutput, Trait};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Check, words};

/// So many drawn cases have to fail.
const LEAST_FAILURES: usize = 10;
/// So many of the new cases have to be ones that could have refuted a trait.
const LEAST_TESTS: usize = 3;
/// A trait counts if all failures would have it by chance less often than this.
const SIGNIFICANT: f64 = 0.001;
/// Long inputs fail more and have more traits, so that chance is taken from so many of about one length.
const PEERS: usize = 12;

/// A longer output is not worth quoting.
const LONGEST_OUTPUT: usize = 20;

type Test = fn(&[i64]) -> bool;

const TRAITS: [(Trait, Test); 7] = [
    (Trait::TwoEqual, |all| !all.iter().all_unique()),
    (Trait::SomeNegative, |all| all.iter().any(|&it| it < 0)),
    (Trait::AllNegative, |all| !all.is_empty() && all.iter().all(|&it| it < 0)),
    (Trait::SomeZero, |all| all.contains(&0)),
    (Trait::Unsorted, |all| !all.is_sorted()),
    (Trait::Even, |all| matches!(all, [one] if one % 2 == 0)),
    (Trait::Odd, |all| matches!(all, [one] if one % 2 != 0)),
];

/// At most one about the outputs, and one about the inputs.
pub(super) fn patterns(context: &Context<'_>) -> Vec<Pattern> {
    chain!(of_outputs(context), of_inputs(context)).collect()
}

fn drawn_failures<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> usize {
    trials.into_iter().filter(|it| it.is_drawn && it.fails()).count()
}

fn of_outputs(context: &Context<'_>) -> Option<Pattern> {
    let mut failures = context.failures();
    // New cases cost time, so first see whether there is anything to test.
    shared_output(&failures)?;
    failures.extend(context.fresh().iter().filter(|it| it.fails()).map(|it| &it.result));
    let failed = drawn_failures(chain!(context.trials(), context.fresh()));
    Some(Pattern::Output {
        failed,
        shared: shared_output(&failures).filter(|_| failed >= LEAST_FAILURES)?,
    })
}

fn shared_output(failures: &[&TestResult]) -> Option<SharedOutput> {
    // With several right outputs, a comparison with one of them says nothing.
    let differs = |it: &&TestResult| matches!(it.check, Some(Check::Differs(_)));
    if failures.iter().any(|it| it.verdict != Verdict::WA || !differs(it)) {
        return None;
    }
    let only = |text: fn(&TestResult) -> &str| {
        let one = failures.iter().map(|it| words(text(it))).all_equal_value().ok();
        one.filter(|it| (1..=LONGEST_OUTPUT).contains(&it.len()) && !it.contains('\n'))
    };
    match (only(|it| &it.expected), only(|it| &it.run.stdout)) {
        (Some(answer), Some(output)) => return Some(SharedOutput::Both { answer, output }),
        (Some(answer), None) => return Some(SharedOutput::Answer(answer)),
        (None, Some(output)) => return Some(SharedOutput::Output(output)),
        (None, None) => {}
    }
    let length = |text: &str| text.split_ascii_whitespace().count();
    let mut lengths = failures.iter().map(|it| length(&it.run.stdout).cmp(&length(&it.expected)));
    match lengths.all_equal_value().ok()? {
        Ordering::Less => return Some(SharedOutput::TooFew),
        Ordering::Greater => return Some(SharedOutput::TooMany),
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
    let sign = errors.iter().map(|it| it.signum()).all_equal_value().ok()?;
    (sign != 0).then_some(SharedOutput::Off { is_too_large: sign > 0, by })
}

fn of_inputs(context: &Context<'_>) -> Option<Pattern> {
    let own = &context.found.reading;
    let fields = own.fields.iter().filter(|it| !it.is_text && !it.name.is_empty());
    let has = |field: &Field, test: Test, reading: &Reading| {
        let values = reading.values.iter().filter(|it| it.field == field.id);
        test(&values.filter_map(|it| it.text.parse().ok()).collect_vec())
    };
    let is_read = |trial: &&Trial| !trial.reading.fields.is_empty();
    let patterns = fields.cartesian_product(TRAITS).filter_map(|(field, (shared, test))| {
        let is_in = |trial: &Trial| has(field, test, &trial.reading);
        let is_refuted_by =
            |trials: &[Trial]| trials.iter().filter(is_read).any(|it| it.fails() && !is_in(it));
        if !has(field, test, own)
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
        let is_significant =
            failed >= LEAST_FAILURES && tests >= LEAST_TESTS && chance < SIGNIFICANT;
        is_significant
            .then(|| (chance, Pattern::Input { failed, field: field.clone(), shared, lacking }))
    });
    patterns.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, pattern)| pattern)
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
