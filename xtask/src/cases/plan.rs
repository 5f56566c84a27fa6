//! The cases to run, in order: earlier finds, then all that are small, then the large ones.

use anyhow::Result;
use itertools::Itertools;

use super::aim::aimed_case;
use crate::problem::{Case, Generate, Kind, Origin, ProblemPackage, TOP_LEVEL, Tier, nth_seed};
use crate::text::hash;
use crate::{files, process};

/// This many first cases are run however slow the program is.
const ALWAYS: usize = 24;
/// This many first cases come from the catalogue's list.
const CHOSEN: usize = 64;
/// Of the others among this many first cases, two in three are aimed at the known mistakes.
const AIMED_AMONG: usize = 100;
/// This many of the largest made cases are run however slow the program is.
const ALWAYS_LARGEST: usize = 8;

/// A case that is not a small generated one.
#[derive(Clone)]
enum Slot<'a> {
    Given(Case),
    /// A generator of largest cases, with the number of its seed.
    Shape(&'a dyn Generate, usize),
    Made(Tier, usize),
}

/// A list of cases. The generated ones are made when they are asked for.
#[derive(Clone)]
pub struct Plan<'a> {
    problem: &'a ProblemPackage,
    seed: u64,
    /// What comes before the small generated cases.
    first: Vec<Slot<'a>>,
    small: Vec<&'a dyn Generate>,
    small_count: usize,
    /// What comes after them.
    late: Vec<Slot<'a>>,
}

impl<'a> Plan<'a> {
    /// A plan of `count` generated cases.
    pub fn generated(problem: &'a ProblemPackage, seed: u64, count: usize) -> Self {
        let small = problem.generators_of(&[Kind::Small]);
        let mut shapes = problem.generators_of(&[Kind::Workload, Kind::Worst]);
        // The largest cases are slow to run, so a short list has few of them.
        shapes.truncate(count / 10);
        let small_count = if small.is_empty() { 0 } else { count - shapes.len() };
        let late = shapes
            .into_iter()
            .zip(small_count..)
            .map(|(it, number)| Slot::Shape(it, number))
            .collect();
        Self { problem, seed, first: Vec::new(), small, small_count, late }
    }

    /// Adds `cases` after those added before: the small ones early, and the large ones late.
    #[must_use]
    pub fn with(mut self, cases: impl IntoIterator<Item = Case>) -> Self {
        for case in cases {
            let is_late =
                !matches!(case.origin, Origin::Find { .. }) && self.problem.is_large(&case.input);
            if is_late { &mut self.late } else { &mut self.first }.push(Slot::Given(case));
        }
        self.sorted()
    }

    /// Adds the cases that the problem's maker has.
    #[must_use]
    pub fn with_made(mut self) -> Self {
        for tier in [Tier::Boundary, Tier::Between, Tier::Largest] {
            let count = self.problem.maker.as_ref().map_or(0, |it| it.count(tier));
            let list = if tier == Tier::Boundary { &mut self.first } else { &mut self.late };
            list.extend((0..count).map(|index| Slot::Made(tier, index)));
        }
        self.sorted()
    }

    fn sorted(mut self) -> Self {
        let rank = |slot: &Slot<'_>| match slot {
            Slot::Made(Tier::Between, _) => 0,
            Slot::Given(_) => 1,
            Slot::Shape(..) => 2,
            Slot::Made(..) => 3,
        };
        self.first.sort_by_key(rank);
        self.late.sort_by_key(rank);
        self
    }

    /// The same generators with the next seed, and without the given cases.
    #[must_use]
    pub fn next_round(&self) -> Self {
        let mut plan = Self { seed: self.seed.wrapping_add(1), ..self.clone() };
        plan.first.retain(|it| !matches!(it, Slot::Given(_)));
        plan.late.retain(|it| !matches!(it, Slot::Given(_)));
        plan
    }

    /// How many cases come before the large ones.
    pub fn small(&self) -> usize {
        self.first.len() + self.small_count
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.small() + self.late.len()
    }

    /// Whether a run that is short of time may leave out the case at `index`: a late generated or made
    /// one, or a shape that is hard only for our own method.
    pub fn is_optional(&self, index: usize) -> bool {
        match index.checked_sub(self.small()).map(|it| &self.late[it]) {
            None => index >= self.first.len() + ALWAYS,
            Some(Slot::Shape(generator, _)) => generator.kind() == Kind::Worst,
            Some(slot) => matches!(slot, Slot::Made(Tier::Largest, ALWAYS_LARGEST..)),
        }
    }

    /// Whether the case at `index` is a small generated one.
    pub fn is_small_generated(&self, index: usize) -> bool {
        (self.first.len()..self.small()).contains(&self.listed(index))
    }

    /// Whether the case at `index` is of our making.
    pub fn is_made(&self, index: usize) -> bool {
        !self.is_small_generated(index)
            && match self.slot(index) {
                Slot::Given(case) => case.origin.is_made(),
                slot => matches!(slot, Slot::Made(..)),
            }
    }

    /// The case at `index`, which is not a small generated one.
    fn slot(&self, index: usize) -> &Slot<'a> {
        let index = self.listed(index);
        self.first.get(index).unwrap_or_else(|| &self.late[index - self.small()])
    }

    /// Where the case at `index` is in the lists. The first generated cases run before the boundary
    /// cases, because a failure on one of our making takes more builds to vouch for.
    fn listed(&self, index: usize) -> usize {
        let given = self.first.partition_point(|it| matches!(it, Slot::Given(_)));
        let (early, made) = (ALWAYS.min(self.small_count), self.first.len() - given);
        match index.checked_sub(given) {
            Some(place) if place < early => index + made,
            Some(place) if place < early + made => index - early,
            _ => index,
        }
    }

    /// The indices of the cases that are nearest to the limits: first those of our making.
    pub fn at_the_limits(&self) -> impl Iterator<Item = usize> {
        let made = self.late.iter().positions(|it| matches!(it, Slot::Made(Tier::Largest, _)));
        let others = self.late.iter().positions(|it| !matches!(it, Slot::Made(..))).rev();
        made.chain(others).map(|it| self.small() + it)
    }

    /// How many of its cases are generated.
    pub fn generated_count(&self) -> usize {
        self.small_count + self.late.iter().filter(|it| matches!(it, Slot::Shape(..))).count()
    }

    /// Whether its small cases come roughly in the order of their size.
    pub fn grows(&self) -> bool {
        self.small.iter().all(|it| it.grows())
    }

    /// How many earlier finds it begins with.
    pub fn finds(&self) -> usize {
        self.first
            .iter()
            .take_while(|it| matches!(it, Slot::Given(Case { origin: Origin::Find { .. }, .. })))
            .count()
    }

    /// The same cases, generated now, for running them many times.
    pub fn generate_all(self) -> Result<Self> {
        let cases = process::each(process::workers(), 0..self.count(), |index| {
            let case = self.case(index)?;
            // A program may change the problem's files, so each answer is read before any runs.
            case.as_ref().map(|it| self.problem.answer(&it.input)).transpose()?;
            Ok(case)
        })?;
        let first =
            cases.into_iter().flatten().unique_by(|it| hash(&it.input)).map(Slot::Given).collect();
        Ok(Self { first, ..Self::generated(self.problem, 0, 0) })
    }

    /// Stands for its inputs and their answers, in any order.
    pub fn digest(&self) -> Result<String> {
        let cases = (0..self.count()).map(|index| self.case(index)).flatten_ok();
        let digests = cases.map(|case| {
            let input = case?.input;
            anyhow::Ok(files::digest(self.problem.answer(&input)?) + &files::digest(input))
        });
        digests.process_results(|all| files::digest(all.sorted().join("")))
    }

    /// The case at `index`, unless the validator refuses it.
    pub fn case(&self, index: usize) -> Result<Option<Case>> {
        if self.is_small_generated(index) {
            return self.small_case(self.listed(index) - self.first.len());
        }
        match self.slot(index) {
            Slot::Given(case) => Ok(Some(case.clone())),
            &Slot::Shape(generator, number) => self.generate(generator, number, 1),
            &Slot::Made(tier, index) => self.problem.made_case(tier, index, self.seed),
        }
    }

    fn small_case(&self, number: usize) -> Result<Option<Case>> {
        let chosen =
            self.problem.catalogue().and_then(|it| it.chosen_cases().take(CHOSEN).nth(number));
        let is_aimed = number < AIMED_AMONG && number % 3 < 2;
        let aim =
            || aimed_case(self.problem, nth_seed(self.seed, number as u64), number - number / 3);
        if let Some(input) = chosen.or_else(|| is_aimed.then(aim)?) {
            return Ok(Some(Case { origin: Origin::Aimed, input }));
        }
        // Steps of the golden ratio reach all sizes, however soon the list is cut short. Most
        // mistakes show on small inputs, which are also the easiest to read, so most are small.
        let share = number as u64 * 618 % 1000;
        let level = share * share * u64::from(TOP_LEVEL + 1) / 1_000_000;
        self.generate(self.small[number % self.small.len()], number, level as u32)
    }

    fn generate(&self, generator: &dyn Generate, number: usize, size: u32) -> Result<Option<Case>> {
        let input = generator.generate(nth_seed(self.seed, number as u64), size)?;
        Ok(input.map(|input| Case { origin: Origin::Generator(generator.name().into()), input }))
    }
}
