//! Chooses and runs the cases of a diagnosis: the problem's own list, random draws, and then
//! rounds that put each suspect to the test.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::mutants::{self, Fit, with};
use super::observations::{Observation, Observations, is_uniform};
use super::situations::{self, Suspect};
use crate::base::meter::Deadline;
use crate::cases::{aimed_case, find_case};
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::TestResult;
use crate::problem::{Catalogue, Kind, Mutation, ProblemPackage, nth_seed};

const DRAWS: usize = 48;
/// About how many cases it runs at most, for showing the progress.
const MOST_CASES: usize = 420;
const TELLING: usize = 8;
const ROUNDS: usize = 8;
const ROUND: usize = 24;
/// The draws that a search for one aimed case may take.
const TRIES: u64 = 120;
/// A mistake that explains so many failures needs no more.
const ENOUGH: usize = 8;

/// Tells whether an input would put a suspect to the test.
type Target<'a> = Box<dyn Fn(&str) -> bool + 'a>;

pub(super) struct Survey<'a> {
    runner: &'a Runner<'a>,
    failure: &'a TestResult,
    seed: u64,
    draws: u64,
    tried: RefCell<HashSet<String>>,
    /// When the rounds end.
    deadline: Deadline,
}

impl<'a> Survey<'a> {
    pub fn new(runner: &'a Runner<'a>, failure: &'a TestResult, seed: u64) -> Self {
        let deadline = Deadline::after(runner.budget.survey.saturating_add(runner.budget.rounds));
        Self {
            runner,
            failure,
            seed,
            draws: 0,
            tried: HashSet::from([failure.input.clone()]).into(),
            deadline,
        }
    }

    /// Runs the problem's own list and random draws.
    pub fn first_cases(&self) -> Result<Vec<Observation>> {
        let Self { runner, failure, seed, .. } = *self;
        let (problem, catalogue) = (runner.problem, runner.problem.catalogue());
        let deadline = Deadline::after(runner.budget.survey);
        let first = Observation::of(failure.clone(), failure, catalogue, true);
        let first = first.filter(|_| !problem.is_large(&failure.input) || catalogue.is_none());
        let mut all = Vec::from_iter(first);
        let stored = problem
            .stored_cases()
            .map(|it| it.input)
            .filter(|it| !problem.is_large(it))
            .take(DRAWS);
        let listed = catalogue.iter().flat_map(|it| it.chosen_cases()).chain(stored);
        // Those that have passed already cost nothing.
        let (passed, fresh): (Vec<_>, Vec<_>) =
            listed.partition(|it| runner.trials().pass(it).is_some());
        all.extend(self.observe(passed, false)?);
        let fresh = match catalogue.zip(all.first()) {
            Some((catalogue, shown)) if shown.fails() => {
                most_telling_first(catalogue, shown, fresh)
            }
            _ => fresh,
        };

        let is_cheap = problem.generators_of(&[Kind::Small]).iter().all(|it| it.is_cheap());
        let (count, tries) = if is_cheap { (DRAWS, TRIES) } else { (DRAWS / 2, 1) };
        let drawn = (0..count).filter_map(|number| {
            let seed = nth_seed(seed ^ 1, number as u64);
            let aimed = (number % 2 == 0).then(|| aimed_case(problem, seed, number / 2)).flatten();
            aimed.or_else(|| find_case(problem, seed, tries, |_| true))
        });
        if !is_uniform(&all) {
            self.observe_while(chain!(fresh, drawn), false, &deadline, |next| {
                all.push(next);
                !is_uniform(&all)
            })?;
        }
        Ok(all)
    }

    /// Adds to `evidence`, and returns the latest fit to it and whether the budget ran out first.
    pub fn rounds(&mut self, observed: &mut Observations) -> Result<(Vec<Fit>, bool)> {
        let (mut fits, mut overtime) = (Vec::new(), None);
        for round in 0..ROUNDS {
            fits = mutants::fit(observed, &fits);
            let named = mutants::sure(&fits);
            let (suspects, catalogue) =
                (situations::suspects(observed, &named), observed.catalogue);
            // The counter-example is printed by now, so a slow program may take longer for its first cause.
            let is_unknown = named.is_empty() && !suspects.iter().any(Suspect::is_sure);
            if self.deadline.has_passed() && is_unknown && overtime.is_none() {
                self.deadline = Deadline::after(*overtime.insert(self.runner.budget.overtime));
            }
            if self.deadline.has_passed() || overtime.is_some() && !is_unknown {
                return Ok((fits, true));
            }
            let unexplained = observed
                .all
                .iter()
                .filter(|it| it.fails() && observed.predict(it, &named) != it.actual);
            let unexplained = unexplained
                .map(|it| it.result.input.clone())
                .sorted_by_key(String::len)
                .collect_vec();
            if is_uniform(&observed.all)
                || unexplained.is_empty()
                    && fits.iter().all(|it| it.is_sure && it.agreed >= ENOUGH && it.twin.is_none())
            {
                break;
            }
            let aimed = self.aimed(
                catalogue,
                &fits,
                &suspects,
                unexplained.get(round % unexplained.len().max(1)),
            );
            observed.all.extend(self.observe(aimed, false)?);
            let variations = unexplained
                .iter()
                .cycle()
                .skip(2 * round)
                .take(2)
                .flat_map(|it| self.variations(catalogue, it));
            observed.all.extend(self.observe(variations.collect(), true)?);
        }
        Ok((fits, false))
    }

    fn observe(&self, inputs: Vec<String>, are_variations: bool) -> Result<Vec<Observation>> {
        let mut all = Vec::new();
        let keep = |next| {
            all.push(next);
            true
        };
        self.observe_while(inputs, are_variations, &self.deadline, keep).map(|()| all)
    }

    /// Runs those of `inputs` that are new, while there is time and `take` wants more.
    fn observe_while(
        &self,
        inputs: impl IntoIterator<Item = String>,
        are_variations: bool,
        deadline: &Deadline,
        mut take: impl FnMut(Observation) -> bool,
    ) -> Result<()> {
        let new = inputs.into_iter().unique().filter(|it| !self.tried.borrow().contains(it));
        self.runner.try_until(new, self.failure, deadline, |result| {
            self.tried.borrow_mut().insert(result.input.clone());
            let done = self.tried.borrow().len();
            (self.runner.progress)(Stage::Diagnosis, done, MOST_CASES.max(done));
            let catalogue = self.runner.problem.catalogue();
            Ok(Observation::of(result, self.failure, catalogue, are_variations)
                .is_none_or(&mut take))
        })
    }

    /// Fresh cases that would confirm a suspect or clear it, or that are like `failing`.
    fn aimed(
        &mut self,
        catalogue: &Catalogue,
        fits: &[Fit],
        suspects: &[Suspect],
        failing: Option<&String>,
    ) -> Vec<String> {
        let problem = self.runner.problem;
        let differ = |one: Vec<_>, other: Vec<_>| -> Target<'_> {
            Box::new(move |it| catalogue.reply(it, &one) != catalogue.reply(it, &other))
        };
        let mut targets: Vec<Target<'_>> = Vec::new();
        for fit in fits.iter().filter(|it| !it.is_sure || it.agreed < ENOUGH || it.twin.is_some()) {
            let mutant = with(&fit.others, fit.mutation);
            targets.extend(
                chain!(fit.rival, fit.twin).map(|it| differ(mutant.clone(), with(&fit.others, it))),
            );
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
        while inputs.len() < ROUND * 2 / 3 && !targets.is_empty() {
            targets.retain(|target| {
                self.draws += 1;
                let found = find_case(problem, nth_seed(!self.seed, self.draws), TRIES, target);
                found.map(|input| inputs.push(input)).is_some()
            });
        }
        inputs
    }

    /// Small changes to a failing case. One that loses a situation and still fails clears that suspect.
    fn variations(
        &self,
        catalogue: &Catalogue,
        failing: &str,
    ) -> impl Iterator<Item = String> + use<> {
        let situations = catalogue.situations.iter();
        let held = situations.filter(|it| (it.is_in)(failing)).collect_vec();
        let edits =
            edits(self.runner.problem, failing).filter(|it| !self.tried.borrow().contains(it));
        let (lacking, keeping): (Vec<_>, Vec<_>) =
            edits.partition(|input| held.iter().any(|it| !(it.is_in)(input)));
        spread(lacking, ROUND / 8).chain(spread(keeping, ROUND / 12))
    }
}

/// Moves a few of `inputs` to the front: those that show most of the mistakes that would explain `shown`,
/// and tell them apart. A slow program gets through little more.
fn most_telling_first(
    catalogue: &Catalogue,
    shown: &Observation,
    inputs: Vec<String>,
) -> Vec<String> {
    let explains = |it: &Mutation| catalogue.reply(&shown.result.input, &[*it]) == shown.actual;
    let suspects = catalogue
        .mutations()
        .filter(explains)
        .unique_by(|it| it.mistake)
        .take(TELLING)
        .collect_vec();
    let worth = |input: &String| {
        let right = catalogue.reply(input, &[]);
        let wrong = suspects
            .iter()
            .map(|&it| catalogue.reply(input, &[it]))
            .filter(|it| *it != right)
            .collect_vec();
        Reverse(2 * wrong.iter().unique().count() + wrong.len())
    };
    let first =
        inputs.iter().sorted_by_cached_key(|it| worth(it)).take(TELLING).cloned().collect_vec();
    first.into_iter().interleave(inputs).unique().collect()
}

fn edits(problem: &ProblemPackage, input: &str) -> impl Iterator<Item = String> {
    let edits = problem.edits.iter().flat_map(move |edits| edits(input, 0).take(40));
    edits.map(|(_, edited)| edited).filter(|it| problem.is_legal(it).unwrap_or(false))
}

/// `count` of `items`, evenly spaced.
fn spread<T>(items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let step = (items.len() / count).max(1);
    items.into_iter().rev().step_by(step).take(count)
}
