//! The cases that a diagnosis has run, and what the program and the known mistakes make of each.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::judge::tester::{TestResult, Verdict};
use crate::problems::{Mutation, Problem, Reply};

pub(super) struct Observation {
    pub input: String,
    pub expected: Reply,
    pub actual: Reply,
    passes: bool,
    /// Whether it has each of the catalogue's situations.
    pub situations: Vec<bool>,
    /// Whether it was made from a failing case, and so is no independent draw.
    pub is_variation: bool,
    /// What each mutant has been found to reply.
    mutants: RefCell<HashMap<Vec<Mutation>, Reply>>,
}

impl Observation {
    pub fn fails(&self) -> bool {
        !self.passes
    }

    /// Whether a solution with `mutations` in it gives `reply`.
    pub fn mutant_gives(
        &self,
        problem: &dyn Problem,
        mutations: &[Mutation],
        reply: &Reply,
    ) -> bool {
        let mut mutants = self.mutants.borrow_mut();
        mutants
            .entry(mutations.into())
            .or_insert_with(|| problem.catalogue().reply(&self.input, mutations))
            == reply
    }
}

pub(super) struct Evidence<'a> {
    pub problem: &'a dyn Problem,
    pub all: Vec<Observation>,
}

impl<'a> Evidence<'a> {
    pub fn new(problem: &'a dyn Problem) -> Self {
        Self { problem, all: Vec::new() }
    }

    /// Records a result, unless it ended at a limit: that says nothing about the rules.
    pub fn add(&mut self, result: &TestResult, is_variation: bool) {
        let prints = |text: &str| {
            let mut lines =
                text.trim_ascii_end().lines().map(|it| it.split_ascii_whitespace().join(" "));
            Reply::Prints(lines.join("\n"))
        };
        let actual = match result.verdict {
            Verdict::AC | Verdict::WA => prints(&result.run.stdout),
            Verdict::RE => Reply::Crashes,
            _ => return,
        };
        let situations = self.problem.catalogue().situations.iter();
        self.all.push(Observation {
            input: result.input.clone(),
            expected: prints(&result.expected),
            actual,
            passes: result.verdict == Verdict::AC,
            situations: situations.map(|situation| (situation.is_in)(&result.input)).collect(),
            is_variation,
            mutants: RefCell::default(),
        });
    }

    pub fn failures(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.all.iter().filter(|observation| observation.fails())
    }

    /// The beginning of a sentence.
    pub fn tally(&self) -> String {
        format!("Your program failed {} of {} small cases", self.failures().count(), self.all.len())
    }
}
