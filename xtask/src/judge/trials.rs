//! The runs that later stages may reason from, in the order in which they counted.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::verdict::{TestResult, Verdict};
use crate::problem::{Made, Origin};
use crate::process::Run;

const MOST_PASSES: usize = 200;
/// What a run takes that does nothing, where none has shown it, and by how much that varies.
const USUAL_START: Duration = Duration::from_millis(60);
const TIME_NOISE: Duration = Duration::from_millis(60);
const MEMORY_NOISE: u64 = 16 << 20;

#[derive(Default)]
pub(super) struct Trials {
    /// The plan's first small cases that passed.
    passes: Vec<TestResult>,
    /// What a survey has run without regard to the failure.
    pub surveyed: Vec<TestResult>,
    slowest_made: Option<(Duration, Arc<Made>)>,
}

impl Trials {
    /// Notes one of the plan's cases.
    pub fn add(&mut self, result: &TestResult, origin: &Origin, is_large: bool) {
        if result.verdict == Verdict::AC && !is_large && self.passes.len() < MOST_PASSES {
            self.passes.push(result.clone());
        }
        if let Origin::Made(made) = origin
            && self.slowest_made.as_ref().is_none_or(|(time, _)| *time < result.run.time)
        {
            self.slowest_made = Some((result.run.time, made.clone()));
        }
    }

    /// The shortest first.
    pub fn passes(&self) -> Vec<TestResult> {
        self.passes.iter().sorted_by_key(|it| (it.input.len(), &it.input)).cloned().collect()
    }

    /// The result for `input`, if it is known to pass.
    pub fn pass(&self, input: &str) -> Option<TestResult> {
        self.passes.iter().find(|it| it.input == input).cloned()
    }

    pub fn slowest_pass(&self) -> Duration {
        self.passes.iter().map(|it| it.run.time).max().unwrap_or_default()
    }

    /// The case of our making that took longest.
    pub fn slowest_made(&self) -> Option<Arc<Made>> {
        self.slowest_made.as_ref().map(|(_, made)| made.clone())
    }

    /// Whether `run` took about as little as one that does nothing.
    pub fn is_quick(&self, run: &Run) -> bool {
        let alone = self.passes.iter().filter(|it| !it.run.is_warm);
        let mut costs = alone.map(|it| (it.run.time, it.run.memory)).sorted();
        let (time, memory) = costs.nth(costs.len() / 2).unwrap_or((USUAL_START, run.memory));
        run.time <= 2 * time + TIME_NOISE && run.memory <= memory.map(|it| it + MEMORY_NOISE)
    }
}
