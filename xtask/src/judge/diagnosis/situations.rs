//! Looks for a situation that every failing case has. This needs no knowledge of the mistake.

use itertools::Itertools;

use super::evidence::Evidence;
use crate::problems::Situation;

/// A situation counts if chance would put it in every failure less often than this.
const SIGNIFICANT: f64 = 1e-4;
/// Variations of one case are much alike, so together they are worth no more than this.
const BEST_FROM_VARIATIONS: f64 = 0.01;
/// A situation of another rule must be this many times as likely to be chance.
const CLEAR_LEAD: f64 = 100.0;

/// A situation that no failure lacks.
pub(super) struct Suspect {
    pub situation: &'static Situation,
    /// How likely that is, if failures fall on cases at random.
    chance: f64,
}

impl Suspect {
    pub fn is_strong(&self) -> bool {
        self.chance < SIGNIFICANT
    }

    pub fn sentence(&self, evidence: &Evidence<'_>) -> String {
        let failures = evidence.failures().count();
        format!("{}, and all {failures} have {}.", evidence.tally(), self.situation.has)
    }
}

/// The least likely to be chance come first.
pub(super) fn suspects(evidence: &Evidence<'_>) -> Vec<Suspect> {
    let situations = evidence.problem.catalogue().situations.iter().enumerate();
    let held = situations.filter(|&(index, _)| evidence.failures().all(|it| it.situations[index]));
    let suspects = held.map(|(index, situation)| {
        // The hypergeometric distribution: each failure in turn falls on a case with the situation.
        let [drawn, varied] = [false, true].map(|is_variation| {
            let group = || evidence.all.iter().filter(|it| it.is_variation == is_variation);
            let (all, having) =
                (group().count(), group().filter(|it| it.situations[index]).count());
            let failures = 0..group().filter(|it| it.fails()).count();
            failures.map(|done| (having - done) as f64 / (all - done) as f64).product::<f64>()
        });
        Suspect { situation, chance: drawn * varied.max(BEST_FROM_VARIATIONS) }
    });
    suspects.sorted_by(|one, other| one.chance.total_cmp(&other.chance)).collect()
}

/// The suspect to name, if one stands out.
pub(super) fn best(suspects: &[Suspect]) -> Option<&Suspect> {
    let is_any_narrow = suspects.iter().any(|it| !it.situation.is_broad);
    let mut rivals = suspects.iter().filter(|it| it.situation.is_broad != is_any_narrow);
    let best = rivals.next().filter(|best| best.is_strong())?;
    // If failures need two situations, either rule may be the broken one.
    let is_behind = |it: &Suspect| !it.is_strong() && it.chance > best.chance * CLEAR_LEAD;
    rivals.all(|it| it.situation.rule == best.situation.rule || is_behind(it)).then_some(best)
}
