//! What the experiments share: the failure, and runs that several of them need.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::base::meter::Deadline;
use crate::cases::{Plan, find_case};
use crate::input::{Reading, neighbours};
use crate::judge::cause::Line;
use crate::judge::checked;
use crate::judge::counter_example::CounterExample;
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Tier, nth_seed};
use crate::process::{self, ResourceLimits};
use crate::toolchain::{StackSample, Variant, Violation};

/// About how many runs there are at most, for showing the progress.
const MOST_RUNS: usize = 120;
const MOST_PASSED: usize = 120;
/// The new cases that put a claim to the test: so many generated ones, and as many changed failures.
const FRESH: usize = 20;
const CHANGED_FAILURES: usize = 4;
const CONTROLS: usize = 8;
const MOST_SAMPLED: Duration = Duration::from_secs(3);

/// A small case that was run.
pub(super) struct Trial {
    pub result: TestResult,
    pub reading: Reading,
    /// Whether it was drawn without regard to any other case. Changes to one failure, and our own
    /// shapes, are much alike: they may refute a claim, but are no evidence for it.
    pub is_drawn: bool,
}

impl Trial {
    pub fn fails(&self) -> bool {
        self.result.verdict != Verdict::AC
    }
}

pub(super) struct Context<'a> {
    pub runner: &'a Runner<'a>,
    pub found: &'a CounterExample,
    pub failure: &'a TestResult,
    /// `None` if no other input may be run.
    pub seed: Option<u64>,
    pub plan: &'a Plan<'a>,
    /// Whether an edit that mends the program may be told, besides its line.
    pub tells_edits: bool,
    /// It is set when the first experiment asks.
    deadline: OnceCell<Deadline>,
    runs: Cell<usize>,
    trials: OnceCell<Vec<Trial>>,
    fresh: OnceCell<Vec<Trial>>,
    violation: OnceCell<Option<Violation>>,
    stack_samples: OnceCell<Vec<StackSample>>,
}

impl<'a> Context<'a> {
    pub fn new(
        runner: &'a Runner<'a>,
        found: &'a CounterExample,
        plan: &'a Plan<'a>,
        seed: Option<u64>,
        tells_edits: bool,
    ) -> Self {
        let (deadline, runs, trials, fresh, violation, stack_samples) = Default::default();
        Self {
            runner,
            found,
            failure: &found.result,
            seed,
            plan,
            tells_edits,
            deadline,
            runs,
            trials,
            fresh,
            violation,
            stack_samples,
        }
    }

    fn deadline(&self) -> &Deadline {
        self.deadline.get_or_init(|| Deadline::after(self.runner.budget.experiments))
    }

    /// The name of the program's language, or nothing.
    pub fn language(&self) -> &'static str {
        self.runner.submission.language().unwrap_or_default()
    }

    pub fn line(&self, number: usize) -> Option<Line> {
        Line::of(self.runner.submission.source(), number)
    }

    pub fn is_legal(&self, input: &str) -> bool {
        self.runner.problem.is_legal(input).unwrap_or(false)
    }

    /// Whether `input` is legal, and there is time to run it.
    pub fn may_run(&self, input: &str) -> bool {
        self.seed.is_some() && !self.deadline().has_passed() && self.is_legal(input)
    }

    /// Runs legal `inputs` while there is time, and `take` wants more.
    pub fn run_while(
        &self,
        inputs: impl IntoIterator<Item = String>,
        mut take: impl FnMut(TestResult) -> Result<bool>,
    ) -> Result<()> {
        let inputs = self.seed.map(|_| inputs).into_iter().flatten();
        self.runner.try_until(inputs, self.failure, self.deadline(), |result| {
            self.advance();
            take(result)
        })
    }

    /// Runs legal `inputs` while there is time.
    pub fn run(&self, inputs: impl IntoIterator<Item = String>) -> Result<Vec<TestResult>> {
        let mut results = Vec::new();
        let keep = |result| {
            results.push(result);
            Ok(true)
        };
        self.run_while(inputs, keep).map(|()| results)
    }

    /// What a variant of the program does with `input`, within the usual time.
    pub fn run_variant(&self, variant: Variant, input: &str) -> Result<Option<TestResult>> {
        // The others tell something only by a right answer.
        if self.runner.problem.is_unchecked(input) && variant != Variant::DeepRecursion {
            return Ok(None);
        }
        self.advance();
        let Some(program) = self.runner.submission.variant(variant) else { return Ok(None) };
        self.runner.with(&*program).try_within(input.into(), program.limits().time)
    }

    /// Small cases that were chosen without regard to the failure.
    pub fn trials(&self) -> &[Trial] {
        self.trials.get_or_init(|| {
            let problem = self.runner.problem;
            let passes = self.runner.trials().passes().into_iter().take(MOST_PASSED);
            let known = chain!(self.runner.trials().surveyed.clone(), passes);
            let count = |tier| problem.maker().map_or(0, |it| it.count(tier));
            // The first half of the sizes in between is the smaller.
            let boundary = (0..count(Tier::Boundary)).map(|it| (Tier::Boundary, it));
            let between = (0..count(Tier::Between) / 2).map(|it| (Tier::Between, it));
            let made = chain!(boundary, between)
                .filter_map(|(tier, index)| problem.made_case(tier, index, self.seed?).ok()?);
            let made = self.run(made.map(|it| it.input).filter(|it| !problem.is_large(it)));
            let all = chain!(
                self.read(known.collect(), true),
                self.read(made.unwrap_or_default(), false)
            );
            all.unique_by(|it| it.result.input.clone()).collect()
        })
    }

    /// The counter-example, and the other trials that fail.
    pub fn failures(&self) -> Vec<&TestResult> {
        let others = self.trials().iter().filter(|it| it.fails()).map(|it| &it.result);
        chain!([self.failure], others).unique_by(|it| &it.input).collect()
    }

    /// New cases that may refute what holds of the trials: failures with one thing changed, and more draws.
    pub fn fresh(&self) -> &[Trial] {
        self.fresh.get_or_init(|| {
            let failures = self.failures().into_iter().sorted_by_key(|it| it.input.len());
            let changed =
                failures.take(CHANGED_FAILURES).flat_map(|TestResult { input, .. }| {
                    let changed = neighbours(input).take(3 * FRESH);
                    let legal = changed.filter(|it| self.may_run(it)).collect_vec();
                    let step = (legal.len() * CHANGED_FAILURES / FRESH).max(1);
                    legal.into_iter().step_by(step).take(FRESH / CHANGED_FAILURES)
                });
            let drawn = (0..FRESH as u64).filter_map(|number| {
                find_case(self.runner.problem, nth_seed(self.seed? ^ 2, number), 1, |_| true)
            });
            let is_new = |input: &String| self.trials().iter().all(|it| it.result.input != *input);
            let changed = changed.unique().filter(is_new).collect_vec();
            let drawn = drawn.unique().filter(|it| is_new(it) && !changed.contains(it));
            let changes = self.read(self.run(changed.clone()).unwrap_or_default(), false);
            chain!(changes, self.read(self.run(drawn).unwrap_or_default(), true)).collect()
        })
    }

    /// Some trials that pass, to hold a suspect against. The longest have the most in them.
    pub fn controls(&self) -> impl Iterator<Item = &TestResult> {
        let passes = self.trials().iter().filter(|it| !it.fails()).map(|it| &it.result);
        passes.sorted_by_key(|it| it.input.len()).rev().take(CONTROLS)
    }

    /// What a checked build finds on the counter-example.
    pub fn violation(&self) -> Option<&Violation> {
        let find = || checked::violation(self.runner, &self.failure.input, false).ok()?;
        self.advance();
        self.violation.get_or_init(find).as_ref()
    }

    /// Where the program is in its first seconds on the counter-example.
    pub fn stack_samples(&self) -> &[StackSample] {
        self.stack_samples.get_or_init(|| {
            let (program, input) = (self.runner.submission, &self.failure.input);
            let is_a_loop =
                self.failure.verdict == Verdict::TLE && !self.runner.problem.is_large(input);
            let time = MOST_SAMPLED / if is_a_loop { 3 } else { 1 };
            let limits = ResourceLimits { time, output: 64 << 20, ..program.limits() };
            self.advance();
            program.stack_samples(input, limits).unwrap_or_default()
        })
    }

    /// `results` with their fields. A run that only ran out of patience says nothing.
    fn read(&self, mut results: Vec<TestResult>, is_drawn: bool) -> Vec<Trial> {
        results.retain(|it| it.verdict == Verdict::AC || it.is_wrong());
        let problem = self.runner.problem;
        let read = |result: TestResult| {
            Ok(Trial { reading: problem.read(&result.input)?, result, is_drawn })
        };
        process::each(self.runner.workers, results, read).unwrap_or_default()
    }

    fn advance(&self) {
        self.runs.update(|it| it + 1);
        (self.runner.progress)(Stage::Diagnosis, self.runs.get(), MOST_RUNS.max(self.runs.get()));
    }
}
