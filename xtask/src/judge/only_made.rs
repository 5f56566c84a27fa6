//! Tells whether only cases of our making fail, and what those have in common. A validator may allow
//! more than the statement, and then the program may be right.

use anyhow::Result;
use itertools::Itertools;

use super::verdict::{TestResult, Verdict};
use crate::input::Field;
use crate::problem::{Origin, ProblemPackage, words};

/// A longer answer is not worth quoting.
const LONGEST_ANSWER: usize = 20;

/// The failures of a program that passes all of the problem's own cases.
#[derive(Clone, Debug)]
pub struct OnlyMade {
    /// How many of the problem's own cases were run.
    pub own_cases: usize,
    /// How many of ours were.
    pub made_cases: usize,
    /// How many of those fail.
    pub failed: usize,
    /// The fields that all of these have, each with the range of its values in them.
    pub fields: Vec<Field>,
    /// The answer, if all of them have the same.
    pub answer: Option<String>,
}

/// The results so far, by whose case each is.
#[derive(Clone, Default)]
pub(super) struct Outcomes {
    own_cases: usize,
    has_own_failure: bool,
    made_cases: usize,
    failures: Vec<MadeFailure>,
}

#[derive(Clone)]
struct MadeFailure {
    fields: Vec<Field>,
    answer: Option<String>,
}

impl Outcomes {
    pub fn add(
        &mut self,
        problem: &ProblemPackage,
        origin: &Origin,
        result: &TestResult,
    ) -> Result<()> {
        let fails = result.verdict != Verdict::AC;
        if !origin.is_made() {
            self.own_cases += usize::from(!origin.is_find());
            self.has_own_failure |= fails;
            return Ok(());
        }
        self.made_cases += 1;
        if fails {
            let fields = match origin {
                Origin::Made(made) => made.fields.clone(),
                _ => problem.read(&result.input)?.fields,
            };
            let is_short = result.expected.trim().len() <= LONGEST_ANSWER;
            let answer =
                is_short.then(|| words(&result.expected)).filter(|it| it.lines().count() == 1);
            self.failures.push(MadeFailure { fields, answer });
        }
        Ok(())
    }

    pub fn only_made(&self) -> Option<OnlyMade> {
        let (first, others) = self.failures.split_first()?;
        let in_all = |field: &Field| {
            others.iter().try_fold(field.clone(), |all, failure| {
                let other = failure.fields.iter().find(|it| it.id == field.id)?;
                Some(Field {
                    least: all.least.min(other.least),
                    most: all.most.max(other.most),
                    count: all.count.max(other.count),
                    arrangement: all.arrangement.filter(|&it| Some(it) == other.arrangement),
                    ..all
                })
            })
        };
        (self.own_cases > 0 && !self.has_own_failure).then(|| OnlyMade {
            own_cases: self.own_cases,
            made_cases: self.made_cases,
            failed: self.failures.len(),
            fields: first.fields.iter().filter_map(in_all).collect(),
            answer: self
                .failures
                .iter()
                .map(|it| it.answer.clone())
                .all_equal_value()
                .ok()
                .flatten(),
        })
    }
}
