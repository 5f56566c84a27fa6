//! Finds the known mistakes that together give the program's outputs, and weighs each on its own.
//!
//! Mistakes are switched on one at a time, each time the one that removes the most disagreement. A
//! mistake is then judged by the cases in which it changes the mutant's reply.

use std::cmp::{Reverse, min_by_key};

use itertools::{Itertools, chain};

use super::observations::{Observation, Observations};
use crate::judge::cause::{Cause, Evidence};
use crate::problem::{Catalogue, Mutation, Reply, SPEED};

/// Every mutation is tried on this many failures, and only the best go on to all the cases.
const SCREENED: usize = 16;
const FINALISTS: usize = 8;
const STARTS: usize = 4;
const MOST_MISTAKES: usize = 7;
/// A mistake must remove this much disagreement to be switched on.
const PRICE: usize = 5;
/// A mistake of another rule must leave at least this much more.
const CLEAR_LEAD: usize = 9;
/// A mistake counts if chance would make it agree less often than this.
const SIGNIFICANT: f64 = 1e-4;
/// A reply that the program gives in a larger share of the cases says little about any one of them.
const NEARLY_ALL: f64 = 0.8;
/// A mistake must be right on so many more cases than another of its rule.
const LEAD_OVER_A_TWIN: usize = 2;
/// So many different numbers agree with a mistake only if it is there.
const MANY_NUMBERS: usize = 6;
/// Variations of one case are much alike, so together they are worth no more than this.
pub(super) const BEST_FROM_VARIATIONS: f64 = 0.01;

/// One mistake of the best mutant.
pub(super) struct Fit {
    pub mutation: Mutation,
    /// The mutant's other mistakes.
    pub others: Vec<Mutation>,
    /// A mistake of another rule that does nearly as well in its place.
    pub rival: Option<Mutation>,
    /// Another mistake of the same rule that the cases don't tell from it.
    pub twin: Option<Mutation>,
    /// The cases in which it changes the mutant's reply, and those in which the program fails just so.
    relevant: usize,
    pub agreed: usize,
    /// How likely that agreement is without the mistake.
    pub chance: f64,
    pub is_sure: bool,
}

/// The mistakes of the best mutant, the surest first. `earlier` is the fit to fewer of the cases.
pub(super) fn fit(observed: &Observations, earlier: &[Fit]) -> Vec<Fit> {
    let cost = |mutant: &[Mutation]| disagreement(observed, mutant) + PRICE * mutant.len();
    let mut best = improved(observed, earlier.iter().map(|it| it.mutation).collect());
    // The mistake that fits best alone may only resemble two others, so begin from several.
    let firsts = candidates(observed, &[]).into_iter().map(|it| it.1).unique_by(|it| it.mistake);
    for first in firsts.take(STARTS) {
        if disagreement(observed, &best) <= PRICE {
            break;
        }
        best = min_by_key(best, improved(observed, vec![first]), |it| cost(it));
    }
    let fits = (0..best.len()).map(|index| {
        let mut others = best.clone();
        Fit::of(others.remove(index), others, observed)
    });
    fits.sorted_by(|one, other| one.chance.total_cmp(&other.chance)).collect()
}

/// Adds mistakes to `chosen` while that pays, and then replaces or drops those that don't.
fn improved(observed: &Observations, mut chosen: Vec<Mutation>) -> Vec<Mutation> {
    let given = chosen.len();
    while chosen.len() < MOST_MISTAKES
        && let Some(&(cost, best)) = candidates(observed, &chosen).first()
        && cost + PRICE < disagreement(observed, &chosen)
    {
        chosen.push(best);
    }
    // An early choice may have stood in for a mistake that was found later.
    for index in (0..chosen.len() - usize::from(chosen.len() > given)).rev() {
        let (cost, old) = (disagreement(observed, &chosen), chosen.remove(index));
        let rivals = candidates(observed, &chosen).into_iter();
        let (cost, best) =
            rivals.fold((cost, old), |best, it| if it.0 < best.0 { it } else { best });
        if cost + PRICE < disagreement(observed, &chosen) {
            chosen.insert(index, best);
        }
    }
    chosen
}

/// The mutant with only those mistakes that can be named.
pub(super) fn sure(fits: &[Fit]) -> Vec<Mutation> {
    fits.iter().filter(|it| it.is_sure).map(|it| it.mutation).collect()
}

pub(super) fn with(mutations: &[Mutation], one_more: Mutation) -> Vec<Mutation> {
    [mutations, &[one_more]].concat()
}

/// The indices of the situations whose rule `others` break and `own` does not.
pub(super) fn situations_of_others(
    catalogue: &Catalogue,
    own: Mutation,
    others: &[Mutation],
) -> impl Iterator<Item = usize> {
    let rule = |it: &Mutation| catalogue.mistakes[it.mistake].rule;
    catalogue.situations.iter().positions(move |it| {
        !it.is_broad && it.rule != rule(&own) && others.iter().map(rule).contains(&it.rule)
    })
}

/// How badly a mutant stands in for the program. An unknown fault readily gives `-1` or a crash, so
/// missing one of those costs least.
fn disagreement(observed: &Observations, mutations: &[Mutation]) -> usize {
    let missed = observed.all.iter().filter(|it| observed.predict(it, mutations) != it.actual);
    missed
        .map(|it| {
            if !it.fails() {
                4
            } else if number(&it.actual).is_some() {
                6
            } else {
                3
            }
        })
        .sum()
}

/// The mutations that explain some of what `base` doesn't, each with the disagreement that it
/// leaves, the best first.
fn candidates(observed: &Observations, base: &[Mutation]) -> Vec<(usize, Mutation)> {
    let catalogue = observed.catalogue;
    let unexplained =
        observed.all.iter().filter(|it| it.fails() && observed.predict(it, base) != it.actual);
    let screen = unexplained.take(SCREENED).collect_vec();
    let hits = |mutation: Mutation| {
        let mutant = with(base, mutation);
        screen.iter().filter(|it| observed.predict(it, &mutant) == it.actual).count()
    };
    let unused = catalogue.mutations().filter(|it| {
        *catalogue.mistakes[it.mistake].rule != SPEED
            && base.iter().all(|used| used.mistake != it.mistake)
    });
    let hits = unused.map(|it| (hits(it), it));
    let likely = hits.filter(|it| it.0 > 0).sorted_by_key(|it| Reverse(it.0)).collect_vec();
    // A mistake may have many ways that fit, and they must not crowd out the other mistakes.
    let best_ways = likely.iter().unique_by(|it| it.1.mistake).take(FINALISTS).collect_vec();
    let as_good = likely.iter().filter(|it| {
        best_ways.iter().take(3).any(|best| (best.0, best.1.mistake) == (it.0, it.1.mistake))
    });
    let finalists =
        best_ways.iter().copied().chain(as_good.take(4 * FINALISTS)).map(|it| it.1).unique();
    finalists.map(|it| (disagreement(observed, &with(base, it)), it)).sorted().collect()
}

/// A mistake of the same rule as `own` that does about as well in its place.
fn twin(observed: &Observations, own: Mutation, others: &[Mutation]) -> Option<Mutation> {
    let (catalogue, mutant) = (observed.catalogue, with(others, own));
    let (hit, missed): (Vec<_>, Vec<_>) =
        observed.all.iter().partition(|it| observed.predict(it, &mutant) == it.actual);
    // A failure is the likeliest to tell them apart.
    let hit = hit.into_iter().sorted_by_key(|it| !it.fails()).collect_vec();
    let rule = |it: &Mutation| catalogue.mistakes[it.mistake].rule;
    let mut rivals = catalogue.mutations().filter(|it| {
        rule(it) == rule(&own) && mutant.iter().all(|used| used.mistake != it.mistake)
    });
    rivals.find(|&rival| {
        let rival = with(others, rival);
        let gained = missed.iter().filter(|it| observed.predict(it, &rival) == it.actual).count();
        let mut lost = hit.iter().filter(|it| observed.predict(it, &rival) != it.actual);
        lost.nth(gained + LEAD_OVER_A_TWIN - 1).is_none()
    })
}

/// The number in a reply, unless it is one that agrees with many mistakes by chance.
fn number(reply: &Reply) -> Option<i64> {
    let Reply::Prints(text) = reply else { return None };
    text.lines().last()?.parse().ok().filter(|number| !(-1..=0).contains(number))
}

/// Whether two replies depart from their usual ones in the same way: by being the same, or by
/// being as far off.
fn depart_alike([one, usual]: [&Reply; 2], [other, other_usual]: [&Reply; 2]) -> bool {
    let difference = |reply, usual| Some(number(reply)?.wrapping_sub(number(usual)?));
    one == other
        || difference(one, usual).is_some_and(|it| Some(it) == difference(other, other_usual))
}

impl Fit {
    fn of(mutation: Mutation, others: Vec<Mutation>, observed: &Observations) -> Self {
        let mutant = with(&others, mutation);
        let cases = observed
            .all
            .iter()
            .map(|it| (it, observed.predict(it, &others), observed.predict(it, &mutant)));
        let (relevant, rest): (Vec<_>, Vec<_>) =
            cases.partition(|(_, without, with)| without != with);
        // A crash that also comes where this mistake alone has none is another fault's. Beside enough
        // others it could crash anywhere.
        let is_spared = |(it, without, _): &&(&Observation, Reply, Reply)| {
            *without != Reply::Crashes && observed.predict(it, &[mutation]) != Reply::Crashes
        };
        let other_crashes =
            chain!(&relevant, &rest).filter(|it| it.0.actual == Reply::Crashes).filter(is_spared);
        let other_crashes =
            other_crashes.filter_map(|(it, ..)| it.result.crash.as_ref()).collect_vec();
        let is_other_crash = |it: &Observation| {
            it.actual == Reply::Crashes
                && it.result.crash.as_ref().is_some_and(|it| other_crashes.contains(&it))
        };
        let agrees = |(it, _, with): &&(&Observation, Reply, Reply)| {
            it.fails() && it.actual == *with && !is_other_crash(it)
        };
        let agreed = relevant.iter().filter(agrees).collect_vec();
        let against = relevant.iter().filter(|(it, without, _)| it.actual == *without).count();
        let neither = relevant
            .iter()
            .filter(|(it, without, with)| ![without, with].contains(&&it.actual))
            .count();

        // How often the program does such a thing where this mistake is no reason to.
        let by_chance = |(it, usual, _): &&(&Observation, Reply, Reply)| {
            let could = rest.iter().filter(|(_, other_usual, _)| *other_usual != it.actual);
            let does = could.clone().filter(|(other, other_usual, _)| {
                other.actual != *other_usual
                    && depart_alike([&it.actual, usual], [&other.actual, other_usual])
            });
            let (could, does) = (could.count() as f64, does.count() as f64);
            // Enough mistakes together would give `-1` nearly everywhere, whatever the real cause.
            let wrong = observed.all.iter().filter(|other| other.expected != it.actual);
            let share = wrong.clone().filter(|other| other.actual == it.actual).count() as f64
                / wrong.count() as f64;
            match number(&it.actual) {
                None if share > NEARLY_ALL => share,
                Some(_) => ((does + 1.0) / (could + 4.0)).max(0.08),
                None => ((does + 3.0) / (could + 3.0)).max(0.15),
            }
        };
        let [drawn, varied] = [false, true].map(|is_variation| {
            agreed
                .iter()
                .filter(|it| it.0.is_variation == is_variation)
                .map(by_chance)
                .product::<f64>()
        });
        let chance = drawn * varied.max(BEST_FROM_VARIATIONS);

        let rule = |it: Mutation| observed.catalogue.mistakes[it.mistake].rule;
        let limit = disagreement(observed, &mutant) + CLEAR_LEAD;
        let mut close =
            candidates(observed, &others).into_iter().filter(|it| it.0 < limit).map(|it| it.1);
        let rival = close.find(|&it| rule(it) != rule(mutation));
        // `-1` and `NO` fit many a fault that is only related. Many different numbers don't.
        let numbers = agreed.iter().filter_map(|it| number(&it.0.actual)).unique().count();
        let count = agreed.len();
        // Beside a large fault that we don't know, a known mistake may only resemble a part of it.
        let explains_most = disagreement(observed, &mutant) * 2 <= disagreement(observed, &[]);
        let is_seldom_refuted = against * 10 <= count && neither <= count;
        let fits_many_numbers =
            numbers >= MANY_NUMBERS && against * 5 <= count && (against + neither) * 2 <= count;
        let seldom_misses = (against + neither) * 5 <= count;
        let is_close = (is_seldom_refuted || fits_many_numbers) && (explains_most || seldom_misses);
        // A mistake that shows only beside another may just make up for a poor likeness of that one.
        let foreign = situations_of_others(observed.catalogue, mutation, &others).collect_vec();
        let alone = agreed
            .iter()
            .filter(|it| it.0.situations.iter().all(|it| !foreign.contains(it)))
            .count();
        // Deep recursion crashes at the limit too, but also a little below it.
        let crashes_elsewhere =
            rest.iter().any(|(it, usual, _)| it.actual == Reply::Crashes && it.actual != *usual);
        let is_about_limit = !observed.catalogue.mistakes[mutation.mistake].is_small;
        let shows_alone = alone * 4 >= count.min(12);
        let is_sure = chance < SIGNIFICANT
            && !(is_about_limit && crashes_elsewhere)
            && shows_alone
            && is_close
            && rival.is_none();
        let twin = is_sure.then(|| twin(observed, mutation, &others)).flatten();
        Self {
            mutation,
            others,
            rival,
            twin,
            relevant: relevant.len(),
            agreed: count,
            chance,
            is_sure,
        }
    }

    /// Whether the program fails as this mistake alone would, in the cases that no other touches. Two
    /// mistakes together may imitate a third.
    fn stands_alone(&self, observed: &Observations) -> bool {
        let alone = |it: &Observation| observed.predict(it, &[self.mutation]);
        let own = observed.all.iter().filter(|it| {
            alone(it) != it.expected && observed.predict(it, &self.others) == it.expected
        });
        let (agreed, others): (Vec<_>, Vec<_>) = own.partition(|it| alone(it) == it.actual);
        // Beside a mistake that matters nearly everywhere, it can still decide the output.
        let deciding = observed.all.iter().filter(|it| it.fails() && alone(it) == it.actual);
        deciding.count() >= 2 && agreed.len() >= 3 * others.len()
    }

    /// Names the mistake if the counter-example `shown` bears that out, and otherwise only its rule.
    pub fn cause(&self, observed: &Observations, shown: Option<&Observation>) -> Cause {
        let (mistake, mutant) = (
            &observed.catalogue.mistakes[self.mutation.mistake],
            with(&self.others, self.mutation),
        );
        let predict = |mutations: &[Mutation]| shown.map(|it| observed.predict(it, mutations));
        let (alone, actual) = (predict(&[self.mutation]), shown.map(|it| it.actual.clone()));
        let is_idle = alone == predict(&[]);
        let gives_the_output =
            shown.is_some() && (alone == actual || is_idle && predict(&mutant) == actual);
        let is_named = gives_the_output && self.twin.is_none() && self.stands_alone(observed);
        let evidence =
            Evidence::Mistake { mistake, is_named, relevant: self.relevant, agreed: self.agreed };
        let is_elsewhere = shown.is_some() && is_idle && predict(&mutant) == predict(&self.others);
        Cause { is_elsewhere, ..Cause::new(evidence) }
    }
}
