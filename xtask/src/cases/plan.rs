//! The cases to run, in order: earlier finds, then all that are small, then the large ones.

use anyhow::Result;
use itertools::Itertools;

use super::aim::aimed_case;
use crate::problem::{Case, Generate, Kind, Origin, ProblemPackage, TOP_LEVEL, nth_seed};
use crate::process;

/// This many first cases are run however slow the program is.
const ALWAYS: usize = 24;
/// This many first cases come from the catalogue's list.
const CHOSEN: usize = 64;
/// Of the others among this many first cases, two in three are aimed at the known mistakes.
const AIMED_AMONG: usize = 100;

/// A list of cases. The generated ones are made when they are asked for.
pub struct Plan<'a> {
    problem: &'a ProblemPackage,
    seed: u64,
    /// The stored cases that come before the small generated ones.
    first: Vec<Case>,
    small: Vec<&'a dyn Generate>,
    small_count: usize,
    /// The stored cases that come after them.
    large: Vec<Case>,
    shapes: Vec<&'a dyn Generate>,
}

impl<'a> Plan<'a> {
    /// A plan of `count` generated cases.
    pub fn generated(problem: &'a ProblemPackage, seed: u64, count: usize) -> Self {
        let small = problem.generators_of(&[Kind::Small]);
        let mut shapes = problem.generators_of(&[Kind::Workload, Kind::Worst]);
        // The largest cases are slow to run, so a short list has few of them.
        shapes.truncate(count / 10);
        let small_count = if small.is_empty() { 0 } else { count - shapes.len() };
        Self { problem, seed, first: Vec::new(), small, small_count, large: Vec::new(), shapes }
    }

    /// Adds `cases` after those added before: the small ones early, and the large ones late.
    #[must_use]
    pub fn with(mut self, cases: impl IntoIterator<Item = Case>) -> Self {
        for case in cases {
            let is_find = matches!(case.origin, Origin::Find(_));
            let is_late = !is_find && self.problem.is_large(&case.input);
            if is_late { &mut self.large } else { &mut self.first }.push(case);
        }
        self
    }

    /// How many cases come before the large ones.
    pub fn small(&self) -> usize {
        self.first.len() + self.small_count
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.small() + self.large.len() + self.shapes.len()
    }

    /// Whether a run that is short of time may leave out the case at `index`: a late generated one,
    /// or a shape that is hard only for our own method.
    pub fn is_optional(&self, index: usize) -> bool {
        let shape = index.checked_sub(self.small() + self.large.len()).map(|it| self.shapes[it]);
        (self.first.len() + ALWAYS..self.small()).contains(&index)
            || shape.is_some_and(|it| it.kind() == Kind::Worst)
    }

    /// Whether the case at `index` is a small generated one.
    pub fn is_small_generated(&self, index: usize) -> bool {
        (self.first.len()..self.small()).contains(&index)
    }

    /// How many of its cases are generated.
    pub fn generated_count(&self) -> usize {
        self.small_count + self.shapes.len()
    }

    /// Whether its small cases come roughly in the order of their size.
    pub fn grows(&self) -> bool {
        self.small.iter().all(|it| it.grows())
    }

    /// How many earlier finds it begins with.
    pub fn finds(&self) -> usize {
        self.first.iter().take_while(|case| matches!(case.origin, Origin::Find(_))).count()
    }

    /// The same cases, generated now, for running them many times.
    pub fn generate_all(self) -> Result<Self> {
        let cases = process::each(process::workers(), 0..self.count(), |index| {
            let case = self.case(index)?;
            // A program may change the problem's files, so each answer is read before any runs.
            case.as_ref().map(|it| self.problem.answer(&it.input)).transpose()?;
            Ok(case)
        })?;
        let first = cases.into_iter().flatten().unique_by(|it| it.input.clone()).collect();
        Ok(Self { first, ..Self::generated(self.problem, 0, 0) })
    }

    /// The case at `index`, unless the validator refuses it.
    pub fn case(&self, index: usize) -> Result<Option<Case>> {
        let Some(number) = index.checked_sub(self.first.len()) else {
            return Ok(Some(self.first[index].clone()));
        };
        let generate = |generator: &dyn Generate, number: usize, size: u32| {
            let input = generator.generate(nth_seed(self.seed, number as u64), size)?;
            Ok(input
                .map(|input| Case { origin: Origin::Generator(generator.name().into()), input }))
        };
        let Some(late) = number.checked_sub(self.small_count) else {
            let chosen =
                self.problem.catalogue().and_then(|it| it.chosen_cases().take(CHOSEN).nth(number));
            let is_aimed = number < AIMED_AMONG && number % 3 < 2;
            let aim = || {
                aimed_case(self.problem, nth_seed(self.seed, number as u64), number - number / 3)
            };
            if let Some(input) = chosen.or_else(|| is_aimed.then(aim)?) {
                return Ok(Some(Case { origin: Origin::Aimed, input }));
            }
            // Steps of the golden ratio reach all sizes, however soon the list is cut short. Most
            // mistakes show on small inputs, which are also the easiest to read, so most are small.
            let share = number as u64 * 618 % 1000;
            let level = share * share * u64::from(TOP_LEVEL + 1) / 1_000_000;
            return generate(self.small[number % self.small.len()], number, level as u32);
        };
        match late.checked_sub(self.large.len()) {
            None => Ok(Some(self.large[late].clone())),
            Some(shape) => generate(self.shapes[shape], self.small_count + shape, 1),
        }
    }
}
