//! The cases to run: earlier finds, then small ones, the large ones, and more small ones.

use anyhow::Result;
use itertools::{Itertools, chain};

use super::source::{Source, Supply};
use crate::base::files;
use crate::base::text::hash;
use crate::problem::{Case, Generate, Kind, ProblemPackage, Tier};
use crate::process;

/// This many first generated cases are run however slow the program is.
const ALWAYS_DRAWN: usize = 24;
/// The same for the largest made cases.
const ALWAYS_LARGEST: usize = 8;
/// The largest cases are slow to run, so at most one in so many generated ones is.
const CASES_FOR_A_SHAPE: usize = 10;

/// The sources of a judgement's cases.
#[derive(Clone)]
pub struct Plan<'a> {
    problem: &'a ProblemPackage,
    seed: u64,
    /// How many cases to generate.
    asked: usize,
    has_made: bool,
    /// The cases that exist already: those that run first, and the large ones.
    early: Vec<Case>,
    late: Vec<Case>,
}

impl<'a> Plan<'a> {
    /// A plan of `count` generated cases.
    pub fn generated(problem: &'a ProblemPackage, seed: u64, count: usize) -> Self {
        Self { problem, seed, asked: count, has_made: false, early: Vec::new(), late: Vec::new() }
    }

    /// Adds `cases` after those added before: the small ones early, and the large ones late.
    #[must_use]
    pub fn with(mut self, cases: impl IntoIterator<Item = Case>) -> Self {
        for case in cases {
            let is_late = !case.origin.is_find() && self.problem.is_large(&case.input);
            if is_late { &mut self.late } else { &mut self.early }.push(case);
        }
        self
    }

    /// Adds the cases that the problem's maker has.
    #[must_use]
    pub fn with_made(self) -> Self {
        Self { has_made: true, ..self }
    }

    /// Whether it has the maker's cases.
    pub fn has_made(&self) -> bool {
        self.has_made
    }

    /// The same generators with the next seed, and without the given cases.
    #[must_use]
    pub fn next_round(&self) -> Self {
        let plan = Self::generated(self.problem, self.seed.wrapping_add(1), self.asked);
        Self { has_made: self.has_made, ..plan }
    }

    /// In the order in which they run. The problem's generators are not asked for until their turn.
    pub fn sources(&self) -> impl Iterator<Item = Source<'_>> + Clone {
        let groups: [fn(&Self) -> Vec<Source<'_>>; 2] =
            [|plan| plan.given(&plan.early).collect(), |plan| plan.after_the_early()];
        groups.into_iter().flat_map(|group| group(self)).filter(|it| !it.numbers.is_empty())
    }

    fn after_the_early(&self) -> Vec<Source<'_>> {
        let (usual, extra) = self.draws().always_until(self.usual_draws());
        let (drawn, later_drawn) = usual.always_until(ALWAYS_DRAWN);
        let (largest, later_largest) = self.made(Tier::Largest).always_until(ALWAYS_LARGEST);
        // Some draws come before the boundary cases, since one of ours takes more builds to vouch for.
        let random = Source { is_optional: true, ..self.made(Tier::Random) };
        let small = [drawn, self.made(Tier::Boundary), later_drawn, random];
        let large = chain!(
            [self.made(Tier::Between)],
            self.given(&self.late),
            self.shapes(),
            [largest, self.made(Tier::StandIn), later_largest]
        );
        chain!(
            small,
            large.map(|source| Source { is_large: true, ..source }),
            [Source { is_extra: true, ..extra }]
        )
        .collect()
    }

    /// The small generated cases.
    pub fn draws(&self) -> Source<'_> {
        let has_draws = self.asked > 0 && !self.problem.generators_of(&[Kind::Small]).is_empty();
        self.source(
            Supply::Draws,
            if has_draws { self.asked - self.shape_generators().len() } else { 0 },
        )
    }

    /// How many draws come before the large cases, which must not wait behind thousands.
    fn usual_draws(&self) -> usize {
        let room = self.problem.usual_cases.saturating_sub(self.shape_generators().len());
        self.draws().numbers.end.min(room)
    }

    fn given<'s>(&'s self, cases: &'s [Case]) -> impl Iterator<Item = Source<'s>> {
        let sort = |case: &Case| (case.origin.is_find(), case.origin.is_made());
        let alike = cases.chunk_by(move |one, next| sort(one) == sort(next));
        alike.map(|cases| self.source(Supply::Given(cases), cases.len()))
    }

    fn shape_generators(&self) -> Vec<&dyn Generate> {
        let all = self.problem.generators_of(&[Kind::Workload, Kind::Worst]);
        all.into_iter().take(self.asked / CASES_FOR_A_SHAPE).collect()
    }

    fn shapes(&self) -> impl Iterator<Item = Source<'_>> {
        let numbered = self.shape_generators().into_iter().zip(self.usual_draws()..);
        numbered.map(|(generator, number)| Source {
            numbers: number..number + 1,
            // Such a shape is hard only for our own method.
            is_optional: generator.kind() == Kind::Worst,
            ..self.source(Supply::Shape(generator), 0)
        })
    }

    fn made(&self, tier: Tier) -> Source<'_> {
        // Random cases are drawn too, so there are no more than were asked for.
        let most = if tier == Tier::Random { self.asked } else { usize::MAX };
        let maker = self.problem.maker().filter(|_| self.has_made);
        self.source(Supply::Made(tier), maker.map_or(0, |it| it.count(tier).min(most)))
    }

    fn source<'s>(&'s self, supply: Supply<'s>, count: usize) -> Source<'s> {
        let (problem, seed) = (self.problem, self.seed);
        Source {
            problem,
            seed,
            supply,
            numbers: 0..count,
            is_large: false,
            is_extra: false,
            is_optional: false,
        }
    }

    /// Every case, made when its turn comes.
    pub fn cases(&self) -> impl Iterator<Item = Result<Case>> {
        self.sources().flat_map(Source::into_cases)
    }

    /// The cases that are nearest to the limits: first those of our making.
    pub fn at_the_limits(&self) -> impl Iterator<Item = Result<Case>> {
        let shapes = self.shapes().collect_vec().into_iter().rev();
        let generated = chain!([self.made(Tier::StandIn), self.made(Tier::Largest)], shapes)
            .flat_map(Source::into_cases);
        generated.chain(self.late.iter().rev().cloned().map(Ok))
    }

    /// How many cases there are, apart from those of our making.
    pub fn count(&self) -> usize {
        self.early.len() + self.late.len() + self.asked
    }

    /// How many of its cases are generated.
    pub fn generated_count(&self) -> usize {
        self.draws().numbers.len() + self.shape_generators().len()
    }

    /// Whether its small cases come roughly in the order of their size.
    pub fn grows(&self) -> bool {
        self.problem.generators_of(&[Kind::Small]).iter().all(|it| it.grows())
    }

    /// How many earlier finds it has.
    pub fn finds(&self) -> usize {
        self.early.iter().filter(|it| it.origin.is_find()).count()
    }

    /// The same cases, generated now, for running them many times.
    pub fn generate_all(self) -> Result<Self> {
        let cases =
            process::each(process::workers(), self.sources().flat_map(Source::each), |one| {
                let case = one.case(one.numbers.start)?;
                // A program may change the problem's files, so each answer is read before any runs.
                case.as_ref().map(|it| self.problem.answer(&it.input)).transpose()?;
                Ok(case)
            })?;
        let early = cases.into_iter().flatten().unique_by(|it| hash(&it.input)).collect();
        Ok(Self { early, ..Self::generated(self.problem, 0, 0) })
    }

    /// Stands for its inputs and their answers, in any order.
    pub fn digest(&self) -> Result<String> {
        let digests = self.cases().map(|case| {
            let input = case?.input;
            anyhow::Ok(files::digest(self.problem.answer(&input)?) + &files::digest(input))
        });
        digests.process_results(|all| files::digest(all.sorted().join("")))
    }
}
