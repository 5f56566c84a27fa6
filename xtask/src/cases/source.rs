//! Some cases that come from one place. Each is made when it is asked for.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use super::aim::aimed_case;
use crate::problem::{Case, Generate, Kind, Origin, ProblemPackage, TOP_LEVEL, Tier, nth_seed};

/// This many first draws come from the catalogue's list.
const CHOSEN: usize = 64;
/// Of the others among this many first draws, two in three are aimed at the known mistakes.
const AIMED_AMONG: usize = 100;
/// A problem seldom has more samples.
const FEW_GIVEN: usize = 10;

#[derive(Clone, Copy)]
pub(super) enum Supply<'a> {
    /// All or none of them are finds, and all or none are of our making.
    Given(&'a [Case]),
    /// The small generators, in turn.
    Draws,
    /// A generator of largest cases.
    Shape(&'a dyn Generate),
    Made(Tier),
}

/// Cases that run one after another.
#[derive(Clone)]
pub struct Source<'a> {
    pub(super) problem: &'a ProblemPackage,
    pub(super) seed: u64,
    pub(super) supply: Supply<'a>,
    /// The numbers of the cases that it has left.
    pub numbers: Range<usize>,
    /// Whether its cases are large, and so come after the first small ones.
    pub is_large: bool,
    /// Whether it has the draws beyond the usual number, which come last of all.
    pub is_extra: bool,
    /// Whether a run that is short of time may leave its cases out.
    pub is_optional: bool,
}

impl Source<'_> {
    /// Whether its cases are small generated ones.
    pub fn is_drawn(&self) -> bool {
        matches!(self.supply, Supply::Draws)
    }

    /// Whether the case with this `number` is small, and not among the first that somebody chose.
    pub fn is_one_of_many(&self, number: usize) -> bool {
        match self.supply {
            Supply::Draws | Supply::Made(Tier::Random) => true,
            Supply::Given(_) => !self.is_large && number >= FEW_GIVEN,
            Supply::Shape(_) | Supply::Made(_) => false,
        }
    }

    /// Whether its cases are earlier finds.
    pub fn has_finds(&self) -> bool {
        matches!(self.supply, Supply::Given([first, ..]) if first.origin.is_find())
    }

    /// Whether its cases are of our making.
    pub fn is_made(&self) -> bool {
        match self.supply {
            Supply::Given(cases) => cases.first().is_some_and(|it| it.origin.is_made()),
            supply => matches!(supply, Supply::Made(_)),
        }
    }

    /// Its first `count` cases, and the others as optional ones.
    pub(super) fn always_until(self, count: usize) -> (Self, Self) {
        let (cut, end) = (count.min(self.numbers.end), self.numbers.end);
        (Self { numbers: 0..cut, ..self }, Self { numbers: cut..end, is_optional: true, ..self })
    }

    /// A source for each of its cases.
    pub fn each(self) -> impl Iterator<Item = Self> {
        self.numbers.clone().map(move |number| Self { numbers: number..number + 1, ..self })
    }

    /// Those of its cases that the validator accepts.
    pub fn into_cases(self) -> impl Iterator<Item = Result<Case>> {
        self.numbers.clone().map(move |number| self.case(number)).flatten_ok()
    }

    /// The case with this `number`, unless the validator refuses it.
    pub fn case(&self, number: usize) -> Result<Option<Case>> {
        match self.supply {
            Supply::Given(cases) => Ok(Some(cases[number].clone())),
            Supply::Draws => self.draw(number),
            Supply::Shape(generator) => self.generate(generator, number, 1),
            Supply::Made(tier) => self.problem.made_case(tier, number, self.seed),
        }
    }

    fn draw(&self, number: usize) -> Result<Option<Case>> {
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
        let generators = self.problem.generators_of(&[Kind::Small]);
        self.generate(generators[number % generators.len()], number, level as u32)
    }

    fn generate(&self, generator: &dyn Generate, number: usize, size: u32) -> Result<Option<Case>> {
        let input = generator.generate(nth_seed(self.seed, number as u64), size)?;
        Ok(input.map(|input| Case { origin: Origin::Generator(generator.name().into()), input }))
    }
}
