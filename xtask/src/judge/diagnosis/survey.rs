//! Chooses and runs the cases of a diagnosis: first a broad sample, then rounds that put each suspect
//! to the test.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;

use super::evidence::Evidence;
use super::general::output_format;
use super::mutants;
use super::situations;
use crate::cases::{aimed_case, find_case, nth_seed, shows};
use crate::console::progress;
use crate::judge::tester::{TestResult, Tester};
use crate::problems::Problem;

const BROAD: usize = 144;
const ROUNDS: usize = 8;
const ROUND: usize = 24;
/// The draws that a search for one aimed case may take.
const TRIES: u64 = 120;

struct Survey<'a, 'b> {
    tester: &'a Tester<'a>,
    evidence: &'a mut Evidence<'b>,
    failure: &'a TestResult,
    deadline: Instant,
    seed: u64,
    draws: u64,
    tried: HashSet<String>,
}

/// Fills `evidence`, and says whether the time ran out before the matter was settled.
pub(super) fn run(
    tester: &Tester<'_>,
    evidence: &mut Evidence<'_>,
    failure: &TestResult,
    seed: u64,
    deadline: Instant,
) -> Result<bool> {
    let (problem, started) = (tester.problem, Instant::now());
    if !problem.size(&failure.input).is_large {
        evidence.add(failure, true);
    }
    let tried = HashSet::from([failure.input.clone()]);
    let mut survey = Survey { tester, evidence, failure, deadline, seed: !seed, draws: 0, tried };
    let bar = progress(BROAD + ROUNDS * ROUND).with_message("cases at most, to find the cause");

    if problem.catalogue().is_empty() {
        // Without rules to test, a few cases are enough to see the format of the output.
        let stored = problem.stored_cases()?.into_iter().map(|case| case.input);
        let generated = (0..ROUND as u64)
            .take_while(|_| Instant::now() < deadline)
            .filter_map(|it| find_case(problem, nth_seed(seed, it), 1, |_| true));
        let inputs =
            stored.filter(|it| !problem.size(it).is_large).take(ROUND).chain(generated).collect();
        return survey.try_all(inputs, false).map(|()| false);
    }
    let half_time = started + deadline.saturating_duration_since(started) / 2;
    for numbers in &(0..BROAD).chunks(2 * tester.workers) {
        if Instant::now() > half_time {
            break;
        }
        let inputs = numbers.filter_map(|number| match number % 3 {
            2 => find_case(problem, survey.fresh_seed(), TRIES, |_| true),
            _ => aimed_case(problem, survey.fresh_seed(), number - number / 3),
        });
        let inputs = inputs.collect();
        survey.try_all(inputs, false)?;
        bar.set_position(survey.tried.len() as u64);
    }
    for round in 0..ROUNDS {
        if survey.is_settled() {
            return Ok(false);
        }
        if Instant::now() > deadline {
            return Ok(true);
        }
        let variations = survey.variations(round);
        survey.try_all(variations, true)?;
        let aimed = survey.aimed();
        survey.try_all(aimed, false)?;
        bar.set_position(survey.tried.len() as u64);
    }
    Ok(false)
}

/// Tells whether an input would put a suspect to the test.
type Target<'a> = Box<dyn Fn(&str) -> bool + 'a>;

impl Survey<'_, '_> {
    fn fresh_seed(&mut self) -> u64 {
        self.draws += 1;
        nth_seed(self.seed, self.draws)
    }

    fn try_all(&mut self, mut inputs: Vec<String>, are_variations: bool) -> Result<()> {
        inputs.retain(|input| self.tried.insert(input.clone()));
        for result in self.tester.probe(inputs, self.failure, self.deadline)?.iter().flatten() {
            self.evidence.add(result, are_variations);
        }
        Ok(())
    }

    fn is_settled(&self) -> bool {
        let is_known = || {
            let fits = mutants::ranked(self.evidence);
            mutants::exact(&fits, self.evidence)
                .is_some_and(|fit| fit.is_perfect() && fit.explained >= 12)
        };
        self.evidence.failures().next().is_none()
            || output_format(self.evidence).is_some()
            || is_known()
    }

    /// Fresh cases on which the suspects make different predictions.
    fn aimed(&mut self) -> Vec<String> {
        let (problem, catalogue) = (self.tester.problem, self.tester.problem.catalogue());
        let fits = mutants::ranked(self.evidence);
        let mutants = fits.iter().map(|fit| &fit.mutations[..]);
        let mutants = mutants
            .unique_by(|mutations| mutations.iter().map(|it| it.mistake).collect_vec())
            .take(3)
            .collect_vec();
        let suspects = situations::suspects(self.evidence);
        let has = || suspects.iter().map(|suspect| suspect.situation.is_in);

        let mut targets: Vec<Target<'_>> = Vec::new();
        for &mutations in &mutants {
            targets.push(Box::new(move |input| shows(problem, input, mutations)));
        }
        for [one, other] in mutants.iter().copied().array_combinations() {
            targets
                .push(Box::new(move |it| catalogue.reply(it, one) != catalogue.reply(it, other)));
        }
        for is_in in has() {
            targets.push(Box::new(is_in));
            if let Some(&mutations) = mutants.first() {
                targets
                    .push(Box::new(move |input| !is_in(input) && shows(problem, input, mutations)));
            }
        }
        for (one, other) in has().enumerate().cartesian_product(has().enumerate()) {
            if one.0 != other.0 {
                targets.push(Box::new(move |input| one.1(input) && !other.1(input)));
            }
        }
        let mut inputs = Vec::new();
        while inputs.len() < ROUND * 2 / 3 && !targets.is_empty() && Instant::now() < self.deadline
        {
            targets.retain(|target| {
                let found = find_case(problem, self.fresh_seed(), TRIES, target);
                found.map(|input| inputs.push(input)).is_some()
            });
        }
        inputs
    }

    /// Small changes to failing cases. One that loses a situation and still fails clears that suspect.
    fn variations(&self, round: usize) -> Vec<String> {
        let suspects = situations::suspects(self.evidence);
        let failures = self.evidence.failures().sorted_by_key(|it| it.input.len()).collect_vec();
        let bases = failures.iter().cycle().skip(2 * round).take(2).flat_map(|it| {
            let edits = edits(self.tester.problem, &it.input).filter(|it| !self.tried.contains(it));
            let (lacking, keeping): (Vec<_>, Vec<_>) =
                edits.partition(|input| suspects.iter().any(|it| !(it.situation.is_in)(input)));
            spread(lacking, ROUND / 8).chain(spread(keeping, ROUND / 12))
        });
        bases.collect()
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
