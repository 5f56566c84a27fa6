//! Tests each rule on its own: does the program fail the cases with one of its situations, and pass
//! the controls, which have none? This needs no knowledge of the mistake.

use itertools::Itertools;

use super::mutants::BEST_FROM_VARIATIONS;
use super::observations::{Observation, Observations};
use crate::judge::cause::{Cause, Evidence, Tally};
use crate::judge::findings::Control;
use crate::problem::{Mutation, Situation};

/// A situation is named if chance would gather the failures in it less often than this.
const SIGNIFICANT: f64 = 1e-4;
/// Below this it is a suspect, and its cases are no controls for another.
const SUSPICIOUS: f64 = 0.03;

/// A situation in which the program fails more than elsewhere.
pub(super) struct Suspect {
    pub situation: &'static Situation,
    index: usize,
    /// The cases with it, and with no suspect of another rule.
    having: Tally,
    /// The cases with no suspect at all.
    controls: Tally,
    /// How likely that is, if failures fall on cases at random.
    pub chance: f64,
}

fn tally<'a>(cases: impl Iterator<Item = &'a Observation> + Clone) -> Tally {
    Tally { failed: cases.clone().filter(|it| it.fails()).count(), all: cases.count() }
}

/// The cases whose answer the named mistakes don't change.
fn untouched<'a>(observed: &'a Observations, named: &[Mutation]) -> Vec<&'a Observation> {
    observed.all.iter().filter(|it| observed.predict(it, named) == it.expected).collect()
}

/// The suspects that remain beside the `named` mistakes, the least likely to be chance first.
pub(super) fn suspects(observed: &Observations, named: &[Mutation]) -> Vec<Suspect> {
    let (all, cases) = (observed.catalogue.situations, untouched(observed, named));
    // Some failure must have it without another rule's, or else either rule may be the broken one.
    let is_alone_in = |index: usize, case: &Observation| {
        let is_rival = |&other: &usize| {
            !all[other].is_broad && (all[index].is_broad || all[other].rule != all[index].rule)
        };
        case.situations.contains(&index) && !case.situations.iter().any(is_rival)
    };
    let fails_alone = |&index: &usize| {
        cases.iter().filter(|it| it.fails() && is_alone_in(index, it)).count() >= 2
    };
    let mut indices = (0..all.len()).filter(fails_alone).collect_vec();
    loop {
        let suspects = indices.iter().map(|&index| Suspect::of(all, index, &indices, &cases));
        let suspects =
            suspects.sorted_by(|one, other| one.chance.total_cmp(&other.chance)).collect_vec();
        match suspects.last().filter(|it| it.chance > SUSPICIOUS) {
            Some(weakest) => indices.retain(|&index| index != weakest.index),
            None => return suspects,
        }
    }
}

impl Suspect {
    fn of(
        all: &'static [Situation],
        index: usize,
        suspects: &[usize],
        cases: &[&Observation],
    ) -> Self {
        let situation = &all[index];
        let held = |case: &Observation| {
            case.situations.iter().copied().filter(|it| suspects.contains(it)).collect_vec()
        };
        let is_ours = |held: Vec<usize>| {
            held.contains(&index) && held.iter().all(|&it| all[it].rule == situation.rule)
        };
        let having = cases.iter().copied().filter(|it| is_ours(held(it)));
        let controls = cases.iter().copied().filter(|it| held(it).is_empty());
        let [drawn, varied] = [false, true].map(|is_variation| {
            let is_in_group = |it: &&Observation| it.is_variation == is_variation;
            fisher(
                tally(having.clone().filter(is_in_group)),
                tally(controls.clone().filter(is_in_group)),
            )
        });
        let chance = drawn * varied.max(BEST_FROM_VARIATIONS);
        Self { situation, index, having: tally(having), controls: tally(controls), chance }
    }

    /// A situation may only go along with the true cause, and then some controls fail too. A few
    /// may be another fault's, if most cases with the situation fail.
    pub fn is_sure(&self) -> bool {
        let (having, controls) = (self.having, self.controls);
        let stands_out = having.failed * 2 >= having.all
            && controls.failed * 20 <= controls.all
            && controls.failed * 5 <= having.failed;
        self.chance < SIGNIFICANT && (controls.failed == 0 || stands_out)
    }

    /// Whether the program passes every control.
    pub fn is_clear_cut(&self) -> bool {
        self.controls.failed == 0
    }

    /// `shown` is the counter-example's input.
    pub fn cause(&self, shown: &str) -> Cause {
        let Self { situation, having, controls, .. } = *self;
        Cause {
            is_elsewhere: !(situation.is_in)(shown),
            ..Cause::new(Evidence::Situation { situation, having, controls })
        }
    }
}

/// Fisher's exact test: the chance that at least so many of all the failures fall in `one`.
fn fisher(one: Tally, other: Tally) -> f64 {
    let ln_choose =
        |n: usize, k: usize| (0..k).map(|it| ((n - it) as f64 / (k - it) as f64).ln()).sum::<f64>();
    let failed = one.failed + other.failed;
    let ways = |here: usize| ln_choose(one.all, here) + ln_choose(other.all, failed - here);
    let all_ways = ln_choose(one.all + other.all, failed);
    (one.failed..=failed.min(one.all)).map(|here| (ways(here) - all_ways).exp()).sum()
}

/// Set if the program often fails without any rule's situation.
pub(super) fn failed_control(observed: &Observations, named: &[Mutation]) -> Option<Control> {
    let situations = observed.catalogue.situations;
    let is_plain = |it: &&Observation| {
        !it.is_variation && it.situations.iter().all(|&it| situations[it].is_broad)
    };
    let controls = untouched(observed, named).into_iter().filter(is_plain);
    let cases = tally(controls.clone());
    let simplest = controls.filter(|it| it.fails()).min_by_key(|it| it.result.input.len())?;
    let fails_often = cases.failed >= 2 && cases.failed * 5 >= cases.all;
    fails_often.then(|| Control { cases, simplest: simplest.result.clone() })
}

#[cfg(test)]
mod tests {
    use super::Tally;

    /// Of the 70 ways to choose 4 of 8, one takes all from the first half, and 16 take three.
    #[rstest::rstest]
    #[case(4, 1.0)]
    #[case(3, 17.0)]
    #[case(0, 70.0)]
    fn fishers_test_counts_the_ways(#[case] failed: usize, #[case] ways: f64) {
        let chance = super::fisher(Tally { failed, all: 4 }, Tally { failed: 4 - failed, all: 4 });
        assert!((chance - ways / 70.0).abs() < 1e-12);
    }
}
