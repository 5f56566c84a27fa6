//! Chooses and runs the cases of a diagnosis: the problem's own list, a random sample, and then
//! rounds that put each suspect to the test.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use gridcore::locale::pick;
use itertools::{Itertools, chain};

use super::evidence::Evidence;
use super::mutants::{self, Fit, with};
use super::output;
use super::situations::{self, Suspect};
use crate::cases::{aimed_case, find_case, nth_seed};
use crate::console::progress;
use crate::judge::tester::{TestResult, Tester};
use crate::problems::Problem;

const SAMPLE: usize = 48;
const ROUNDS: usize = 8;
const ROUND: usize = 24;
/// The draws that a search for one aimed case may take.
const TRIES: u64 = 120;
/// A mistake that explains so many failures needs no more.
const ENOUGH: usize = 8;

struct Survey<'a, 'b> {
    tester: &'a Tester<'a>,
    evidence: &'a mut Evidence<'b>,
    failure: &'a TestResult,
    seed: u64,
    draws: u64,
    tried: HashSet<String>,
}

/// Fills `evidence`, keeps the latest `fits` to it, and says whether the time ran out first.
pub(super) fn run(
    tester: &Tester<'_>,
    evidence: &mut Evidence<'_>,
    fits: &mut Vec<Fit>,
    failure: &TestResult,
    seed: u64,
) -> Result<bool> {
    let (problem, started, deadline) = (tester.problem, Instant::now(), evidence.deadline);
    let catalogue = problem.catalogue();
    if !problem.size(&failure.input).is_large || catalogue.is_empty() {
        evidence.add(failure.clone(), true);
    }
    let tried = HashSet::from([failure.input.clone()]);
    let mut survey = Survey { tester, evidence, failure, seed: !seed, draws: 0, tried };
    let stored = problem.stored_cases()?.into_iter().map(|case| case.input);
    let stored = stored.filter(|input| !problem.size(input).is_large).take(SAMPLE);
    // Those that have passed already cost nothing.
    let (passed, fresh): (Vec<_>, Vec<_>) =
        catalogue.chosen_cases().chain(stored).partition(|it| tester.has_passed(it));
    let bar = progress(passed.len() + fresh.len() + SAMPLE + ROUNDS * ROUND)
        .with_message(pick("cases at most, to find the cause", "원인을 찾는 중"));
    survey.try_all(passed, false)?;

    let sample = (0..if catalogue.is_empty() { SAMPLE / 2 } else { SAMPLE }).filter_map(|number| {
        let seed = nth_seed(seed ^ 1, number as u64);
        // An unknown problem's generator is a process, and too slow to search with.
        let tries = if catalogue.is_empty() { 1 } else { TRIES };
        let aimed = (number % 2 == 0).then(|| aimed_case(problem, seed, number / 2)).flatten();
        aimed.or_else(|| find_case(problem, seed, tries, |_| true))
    });
    let time_for_rounds = deadline.saturating_duration_since(started) * 2 / 5;
    for inputs in &chain!(fresh, sample).chunks(2 * tester.workers) {
        if Instant::now() + time_for_rounds > deadline || survey.evidence.is_uniform() {
            break;
        }
        survey.try_all(inputs.collect(), false)?;
        bar.set_position(survey.tried.len() as u64);
    }
    if catalogue.is_empty()
        || output::none(survey.evidence).or(output::format(survey.evidence)).is_some()
    {
        return Ok(false);
    }
    for round in 0..ROUNDS {
        if Instant::now() > deadline {
            return Ok(true);
        }
        *fits = mutants::fit(survey.evidence, fits);
        let (evidence, named) = (&*survey.evidence, mutants::sure(fits));
        let unexplained = evidence
            .all
            .iter()
            .filter(|it| it.fails() && evidence.predict(it, &named) != it.actual);
        let unexplained =
            unexplained.map(|it| it.result.input.clone()).sorted_by_key(String::len).collect_vec();
        if evidence.is_uniform()
            || unexplained.is_empty() && fits.iter().all(|it| it.is_sure && it.agreed >= ENOUGH)
        {
            break;
        }
        let suspects = situations::suspects(evidence, &named);
        let aimed =
            survey.aimed(fits, &suspects, unexplained.get(round % unexplained.len().max(1)));
        survey.try_all(aimed, false)?;
        let variations =
            unexplained.iter().cycle().skip(2 * round).take(2).flat_map(|it| survey.variations(it));
        survey.try_all(variations.collect(), true)?;
        bar.set_position(survey.tried.len() as u64);
    }
    Ok(false)
}

/// Tells whether an input would put a suspect to the test.
type Target<'a> = Box<dyn Fn(&str) -> bool + 'a>;

impl Survey<'_, '_> {
    fn try_all(&mut self, mut inputs: Vec<String>, are_variations: bool) -> Result<()> {
        inputs.retain(|input| self.tried.insert(input.clone()));
        let results = self.tester.probe(inputs, self.failure, self.evidence.deadline)?;
        for result in results.into_iter().flatten() {
            self.evidence.add(result, are_variations);
        }
        Ok(())
    }

    /// Fresh cases that would confirm a suspect or clear it, or that are like `failing`.
    fn aimed(
        &mut self,
        fits: &[Fit],
        suspects: &[Suspect],
        failing: Option<&String>,
    ) -> Vec<String> {
        let (problem, catalogue) = (self.tester.problem, self.tester.problem.catalogue());
        let differ = |one: Vec<_>, other: Vec<_>| -> Target<'_> {
            Box::new(move |it| catalogue.reply(it, &one) != catalogue.reply(it, &other))
        };
        let mut targets: Vec<Target<'_>> = Vec::new();
        for fit in fits.iter().filter(|it| !it.is_sure || it.agreed < ENOUGH) {
            let mutant = with(&fit.others, fit.mutation);
            targets.extend(fit.rival.map(|rival| differ(mutant.clone(), with(&fit.others, rival))));
            targets.push(differ(mutant.clone(), fit.others.clone()));
            // It has to show apart from the other faults too.
            let others = mutants::situations_of_others(catalogue, fit.mutation, &fit.others)
                .map(|it| &catalogue.situations[it]);
            let others = others.chain(suspects.iter().map(|it| it.situation)).collect_vec();
            let has_none = move |input: &str| others.iter().all(|it| !(it.is_in)(input));
            let shows = differ(mutant, fit.others.clone());
            targets.push(Box::new(move |it| has_none(it) && shows(it)));
        }
        let narrow = || catalogue.situations.iter().filter(|it| !it.is_broad);
        let held = narrow().filter(|it| failing.is_some_and(|input| (it.is_in)(input)));
        let doubtful = suspects.iter().filter(|it| !it.is_sure()).map(|it| it.situation);
        for situation in doubtful.chain(held).unique_by(|it| it.has) {
            let rivals = move || narrow().filter(move |it| it.rule != situation.rule);
            targets.push(Box::new(move |input| {
                (situation.is_in)(input) && !rivals().any(|it| (it.is_in)(input))
            }));
        }
        targets.push(Box::new(|input| suspects.iter().all(|it| !(it.situation.is_in)(input))));

        let mut inputs = Vec::new();
        while inputs.len() < ROUND * 2 / 3
            && !targets.is_empty()
            && Instant::now() < self.evidence.deadline
        {
            targets.retain(|target| {
                self.draws += 1;
                let found = find_case(problem, nth_seed(self.seed, self.draws), TRIES, target);
                found.map(|input| inputs.push(input)).is_some()
            });
        }
        inputs
    }

    /// Small changes to a failing case. One that loses a situation and still fails clears that suspect.
    fn variations(&self, failing: &str) -> impl Iterator<Item = String> + use<> {
        let situations = self.tester.problem.catalogue().situations.iter();
        let held = situations.filter(|it| (it.is_in)(failing)).collect_vec();
        let edits = edits(self.tester.problem, failing).filter(|it| !self.tried.contains(it));
        let (lacking, keeping): (Vec<_>, Vec<_>) =
            edits.partition(|input| held.iter().any(|it| !(it.is_in)(input)));
        spread(lacking, ROUND / 8).chain(spread(keeping, ROUND / 12))
    }
}

fn edits(problem: &dyn Problem, input: &str) -> impl Iterator<Item = String> {
    let edits =
        (0..problem.passes()).flat_map(move |pass| problem.smaller(input, pass, 0).take(40));
    edits.map(|(_, edited)| edited).filter(|it| problem.is_legal(it).unwrap_or(false))
}

/// `count` of `items`, evenly spaced.
fn spread<T>(items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let step = (items.len() / count).max(1);
    items.into_iter().rev().step_by(step).take(count)
}
