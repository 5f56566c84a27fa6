//! The cases that a diagnosis has run, and what the program and the known mistakes make of each.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::judge::{Trial, Verdict};
use crate::problems::{Entry, Reply, Slip};

pub(super) struct Observation {
    pub input: String,
    pub expected: Reply,
    pub actual: Reply,
    /// Whether it has each of the catalogue's situations.
    pub situations: Vec<bool>,
    /// Whether it was made from a failing case, and so is no independent draw.
    pub is_variation: bool,
    /// What the catalogue's solver has been found to reply.
    models: RefCell<HashMap<Vec<Slip>, Reply>>,
}

impl Observation {
    pub fn fails(&self) -> bool {
        self.actual != self.expected
    }

    /// Whether a solution with `slips` in it gives `reply`.
    pub fn model_gives(&self, problem: &Entry, slips: &[Slip], reply: &Reply) -> bool {
        let mut models = self.models.borrow_mut();
        models.entry(slips.into()).or_insert_with(|| problem.catalogue.reply(&self.input, slips))
            == reply
    }
}

pub(super) struct Evidence<'a> {
    pub problem: &'a Entry,
    pub all: Vec<Observation>,
}

impl<'a> Evidence<'a> {
    pub fn new(problem: &'a Entry) -> Self {
        Self { problem, all: Vec::new() }
    }

    /// Records a trial, unless it ended at a limit: that says nothing about the rules.
    pub fn add(&mut self, trial: &Trial, is_variation: bool) {
        let prints = |text: &str| {
            let mut lines =
                text.trim_ascii_end().lines().map(|it| it.split_ascii_whitespace().join(" "));
            Reply::Prints(lines.join("\n"))
        };
        let actual = match trial.verdict {
            Verdict::AC | Verdict::WA => prints(&trial.run.stdout),
            Verdict::RE => Reply::Crashes,
            _ => return,
        };
        let situations = self.problem.catalogue.situations.iter();
        self.all.push(Observation {
            input: trial.input.clone(),
            expected: prints(&trial.expected),
            actual,
            situations: situations.map(|situation| (situation.is_in)(&trial.input)).collect(),
            is_variation,
            models: RefCell::default(),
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
