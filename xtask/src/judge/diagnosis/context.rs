//! What the experiments share: the failure, and runs that several of them need.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::neighbours::changes;
use crate::cases::find_case;
use crate::judge::checked;
use crate::judge::judgement::CounterExample;
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Reading, Tier, nth_seed};
use crate::process::{self, Deadline, ResourceLimits};
use crate::toolchain::{Fault, StackSample, Variant};

/// About how many runs there are at most, for showing the progress.
const MOST_RUNS: usize = 120;
const MOST_PASSED: usize = 120;
/// The new cases that put a claim to the test: so many generated ones, and as many changed failures.
const FRESH: usize = 20;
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
    seed: Option<u64>,
    /// What the survey has run.
    surveyed: Vec<TestResult>,
    deadline: Deadline,
    runs: Cell<usize>,
    trials: OnceCell<Vec<Trial>>,
    fresh: OnceCell<Vec<Trial>>,
    fault: OnceCell<Option<Fault>>,
    samples: OnceCell<Vec<StackSample>>,
}

impl<'a> Context<'a> {
    pub fn new(
        runner: &'a Runner<'a>,
        found: &'a CounterExample,
        seed: Option<u64>,
        surveyed: Vec<TestResult>,
    ) -> Self {
        let (runs, trials, fresh, fault, samples) = Default::default();
        let (failure, deadline) = (&found.result, runner.after(runner.budget.experiments));
        Self {
            runner,
            found,
            failure,
            seed,
            surveyed,
            deadline,
            runs,
            trials,
            fresh,
            fault,
            samples,
        }
    }

    /// The name of the program's language, or nothing.
    pub fn language(&self) -> &'static str {
        self.runner.submission.language().unwrap_or_default()
    }

    /// The program's line `number`, short enough to quote.
    pub fn line(&self, number: usize) -> String {
        let line = self.runner.submission.source().and_then(|it| it.line(number));
        gridcore::clip(line.unwrap_or_default(), 100)
    }

    /// Whether `input` is legal, and there is time to run it.
    pub fn may_run(&self, input: &str) -> bool {
        let is_open = self.seed.is_some() && !self.deadline.has_passed();
        is_open && self.runner.problem.is_legal(input).unwrap_or(false)
    }

    /// Runs legal `inputs` while there is time.
    pub fn run(&self, inputs: impl IntoIterator<Item = String>) -> Result<Vec<TestResult>> {
        let mut results = Vec::new();
        let inputs =
            inputs.into_iter().take_while(|_| self.seed.is_some() && !self.deadline.has_passed());
        for inputs in &inputs.chunks(2 * self.runner.workers) {
            results
                .extend(self.runner.probe(inputs.collect(), self.failure)?.into_iter().flatten());
            self.advance(2 * self.runner.workers);
        }
        Ok(results)
    }

    /// What a variant of the program does with `input`, within the usual time.
    pub fn run_variant(&self, variant: Variant, input: &str) -> Result<Option<TestResult>> {
        self.advance(1);
        let Some(program) = self.runner.submission.variant(variant) else { return Ok(None) };
        self.runner.with(&*program).try_within(input.into(), program.limits().time)
    }

    /// Small cases that were chosen without regard to the failure.
    pub fn trials(&self) -> &[Trial] {
        self.trials.get_or_init(|| {
            let problem = self.runner.problem;
            let known = chain!(
                self.surveyed.clone(),
                self.runner.all_passed().into_iter().take(MOST_PASSED)
            );
            let count = |tier| problem.maker.as_ref().map_or(0, |it| it.count(tier));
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
            let changed = failures.take(4).flat_map(|TestResult { input, .. }| {
                let changed = changes(input).into_iter().take(3 * FRESH).map(|it| it.apply(input));
                let legal = changed.filter(|it| self.may_run(it)).collect_vec();
                let step = (legal.len() * 4 / FRESH).max(1);
                legal.into_iter().step_by(step).take(FRESH / 4)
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
    pub fn fault(&self) -> Option<&Fault> {
        let find = || checked::fault(self.runner, &self.failure.input, false).ok()?;
        self.advance(1);
        self.fault.get_or_init(find).as_ref()
    }

    /// Where the program is in its first seconds on the counter-example.
    pub fn samples(&self) -> &[StackSample] {
        self.samples.get_or_init(|| {
            let (program, input) = (self.runner.submission, &self.failure.input);
            let is_a_loop =
                self.failure.verdict == Verdict::TLE && !self.runner.problem.is_large(input);
            let time = MOST_SAMPLED / if is_a_loop { 3 } else { 1 };
            let limits = ResourceLimits { time, output: 64 << 20, ..program.limits() };
            self.advance(1);
            program.stack_samples(input, limits).unwrap_or_default()
        })
    }

    /// `results` with their fields. A probe that only ran out of patience says nothing.
    fn read(&self, mut results: Vec<TestResult>, is_drawn: bool) -> Vec<Trial> {
        results.retain(|it| it.verdict == Verdict::AC || it.is_wrong());
        let maker = self.runner.problem.maker.as_deref();
        let read = |result: TestResult| {
            let reading = maker.map_or(Ok(None), |it| it.read(&result.input))?;
            Ok(Trial { result, reading: reading.unwrap_or_default(), is_drawn })
        };
        process::each(self.runner.workers, results, read).unwrap_or_default()
    }

    fn advance(&self, runs: usize) {
        self.runs.update(|it| it + runs);
        (self.runner.progress)(Stage::Diagnosis, self.runs.get(), MOST_RUNS.max(self.runs.get()));
    }
}
