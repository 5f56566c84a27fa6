//! Compares the program's outputs with those of solutions that have one known mistake, or two.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::evidence::{Evidence, Observation};
use crate::problems::{Mistake, Mutation, Reply, SPEED};

/// Every mutation is tried on this many failures, and only the best go on to all the cases.
const SCREENED: usize = 14;
const FINALISTS: usize = 8;
/// Fewer shared failures than this may be chance.
const LEAST_EXPLAINED: usize = 5;
/// A second mistake must remove more disagreements than this to be believed.
const PRICE_OF_A_PAIR: usize = 2;

/// How well a wrong solution stands in for the program.
pub(super) struct Fit {
    pub mutations: Vec<Mutation>,
    /// Both fail, in the same way.
    pub explained: usize,
    /// How many different numbers are among those outputs. `-1` and `NO` agree by chance.
    telling: usize,
    /// The program fails, and the mutant does something else.
    missed: usize,
    /// Only the mutant fails.
    spared: usize,
}

impl Fit {
    fn of(mutations: Vec<Mutation>, evidence: &Evidence<'_>) -> Self {
        let agrees = |it: &&Observation| it.mutant_gives(evidence.problem, &mutations, &it.actual);
        let (same, other): (Vec<_>, Vec<_>) = evidence.all.iter().partition(agrees);
        let explained = same.into_iter().filter(|it| it.fails()).map(|it| &it.actual).collect_vec();
        let is_number = |reply: &&&Reply| matches!(reply, Reply::Prints(text) if text != "-1" && text.ends_with(char::is_numeric));
        let missed = other.iter().filter(|it| it.fails()).count();
        Self {
            explained: explained.len(),
            telling: explained.iter().filter(is_number).unique().count(),
            missed,
            spared: other.len() - missed,
            mutations,
        }
    }

    /// Lower is better.
    fn score(&self) -> usize {
        self.missed + self.spared + PRICE_OF_A_PAIR * (self.mutations.len() - 1)
    }

    pub fn is_perfect(&self) -> bool {
        self.missed + self.spared == 0
    }

    pub fn mistakes(&self, evidence: &Evidence<'_>) -> impl Iterator<Item = &'static Mistake> {
        let mistakes = evidence.problem.catalogue().mistakes;
        self.mutations.iter().map(|mutation| &mistakes[mutation.mistake])
    }

    fn blames_as(&self, other: &Self, evidence: &Evidence<'_>) -> bool {
        let rules = |fit: &Self| {
            fit.mistakes(evidence).map(|it| it.rule.code).sorted().dedup().collect_vec()
        };
        rules(self) == rules(other)
    }

    pub fn sentence(&self, evidence: &Evidence<'_>) -> String {
        let does = self.mistakes(evidence).map(|mistake| mistake.does).join(", and that ");
        let all = evidence.all.len();
        if self.is_perfect() {
            format!("On all {all} it agrees with a solution that {does}.")
        } else {
            format!(
                "In {} of those failures it does the same as a solution that {does}.",
                self.explained
            )
        }
    }
}

/// The mutants that explain some failures, the best first.
pub(super) fn ranked(evidence: &Evidence<'_>) -> Vec<Fit> {
    let (problem, catalogue) = (evidence.problem, evidence.problem.catalogue());
    let screen = evidence.failures().take(SCREENED).collect_vec();
    let agrees =
        |mutations: &[Mutation], it: &Observation| it.mutant_gives(problem, mutations, &it.actual);
    let hits = |mutation: Mutation| screen.iter().filter(|it| agrees(&[mutation], it)).count();
    let mutations = catalogue
        .mutations()
        .filter(|mutation| *catalogue.mistakes[mutation.mistake].rule != SPEED);
    let mutations = mutations
        .map(|mutation| (hits(mutation), mutation))
        .sorted_by_key(|&(hits, _)| Reverse(hits))
        .collect_vec();

    // A mistake may have many ways that fit, and they must not crowd out the other mistakes.
    let likely = mutations.iter().take_while(|&&(hits, _)| hits > 0);
    let best_ways = likely.clone().unique_by(|(_, mutation)| mutation.mistake).take(FINALISTS);
    let flawless = likely.take_while(|&&(hits, _)| hits == screen.len()).take(4 * FINALISTS);
    let finalists = best_ways.chain(flawless).unique().map(|&(_, mutation)| mutation).collect_vec();
    let mut fits =
        finalists.iter().map(|&mutation| Fit::of(vec![mutation], evidence)).collect_vec();
    fits.sort_by_key(Fit::score);

    if fits.first().is_some_and(|best| best.missed > PRICE_OF_A_PAIR) {
        let firsts =
            fits.iter().map(|fit| fit.mutations[0]).unique_by(|mutation| mutation.mistake).take(3);
        let pairs =
            iproduct!(firsts, &mutations).filter(|(one, (_, other))| one.mistake != other.mistake);
        let pairs = pairs.map(|(one, &(_, other))| vec![one, other]).filter(|pair| {
            let mut unexplained = evidence.failures().filter(|it| !agrees(&pair[..1], it)).take(4);
            unexplained.all(|it| agrees(pair, it)) && screen.iter().all(|it| agrees(pair, it))
        });
        let pairs = pairs.take(2 * FINALISTS).map(|pair| Fit::of(pair, evidence)).collect_vec();
        fits.extend(pairs);
        fits.sort_by_key(Fit::score);
    }
    fits
}

/// The best mutant, if it agrees on nearly every case and no mutant of another rule does as well.
pub(super) fn exact<'a>(fits: &'a [Fit], evidence: &Evidence<'_>) -> Option<&'a Fit> {
    let best = fits.first()?;
    let mut close = fits.iter().take_while(|fit| fit.score() <= best.score() + 1);
    let is_exact = best.explained >= LEAST_EXPLAINED
        && (best.missed + best.spared) * 12 <= best.explained
        && !evidence.all.iter().map(|it| &it.actual).all_equal()
        && close.all(|fit| fit.blames_as(best, evidence));
    is_exact.then_some(best)
}

/// A single mistake that gives most of the program's wrong numbers, and is not far off otherwise.
pub(super) fn near<'a>(fits: &'a [Fit], evidence: &Evidence<'_>) -> Option<&'a Fit> {
    let is_near = |fit: &&Fit| {
        let is_wider = fit.missed * 10 <= fit.explained && fit.spared <= 2 * fit.explained;
        let is_close = (fit.missed + fit.spared) * 2 <= fit.explained;
        fit.mutations.len() == 1 && fit.telling >= LEAST_EXPLAINED && (is_wider || is_close)
    };
    let mut near = fits.iter().filter(is_near);
    let best = near.next()?;
    near.all(|fit| fit.blames_as(best, evidence) || fit.score() > 2 * best.score() + 4)
        .then_some(best)
}
