//! All that came of judging one program, as plain data. Every report is drawn from this.
#![allow(missing_docs, reason = "the fields without a comment say it by their names")]

use std::time::Duration;

use super::cause::Cause;
use super::counter_example::CounterExample;
use super::coverage::Coverage;
use super::verdict::{TestResult, Verdict};
use crate::base::text::hash;
use crate::problem::{Check, Note, words};
use crate::process::ResourceLimits;
use crate::toolchain::Violation;

#[derive(Default)]
pub struct Judgement {
    pub limits: ResourceLimits,
    /// The name of the program's language, if it is known.
    pub language: Option<&'static str>,
    /// What the user should know of the problem, and what Baekjoon would refuse in the source.
    pub problem_notes: Vec<Note>,
    pub remarks: Vec<String>,
    pub earlier_finds: usize,
    /// How many generated cases were planned.
    pub generated: usize,
    pub totals: Totals,
    pub counter_example: Option<CounterExample>,
    /// What a checked build finds in a program that passes, and on which input.
    pub hidden_violation: Option<(Violation, String)>,
    /// What the compiler said, if there was nothing to run.
    pub compile_error: Option<String>,
}

/// The figures of the cases that were run.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub cases: usize,
    /// How many are small generated ones.
    pub drawn: usize,
    pub passed: usize,
    /// How many ended well, and have no answer to hold their output against.
    pub unchecked: usize,
    pub time_outs: usize,
    /// Stands for the cases that failed, and how.
    pub failures: u64,
    /// The result of the first.
    pub first: Option<TestResult>,
    /// Whether there was no time for some optional cases.
    pub has_left_out: bool,
    /// Whether the generators had no more inputs to give.
    pub is_exhausted: bool,
    /// Whether Ctrl-C came while a failure was being confirmed.
    pub has_unconfirmed: bool,
    pub slowest: Duration,
    /// The most memory in any run, where the platform can tell.
    pub peak_memory: Option<u64>,
    pub coverage: Coverage,
    /// The first case whose output nothing can tell right or wrong.
    pub undecided: Option<TestResult>,
    /// How the checker first failed on an output.
    pub checker_error: Option<String>,
}

impl Totals {
    pub(super) fn add(&mut self, result: &TestResult) {
        self.cases += 1;
        self.first.get_or_insert_with(|| result.clone());
        if result.verdict != Verdict::AC {
            let output = (result.verdict == Verdict::WA).then(|| words(&result.run.stdout));
            self.failures = hash(&format!(
                "{:?}",
                (self.failures, hash(&result.input), result.verdict, output)
            ));
        }
        self.time_outs += usize::from(result.verdict == Verdict::TLE);
        self.slowest = self.slowest.max(result.run.time);
        self.peak_memory = self.peak_memory.max(result.run.memory);
        match &result.check {
            Some(Check::Right) => self.passed += 1,
            Some(Check::Unchecked) => self.unchecked += 1,
            Some(Check::Unknown(_)) => _ = self.undecided.get_or_insert_with(|| result.clone()),
            Some(Check::BreaksChecker(how)) => _ = self.checker_error.get_or_insert(how.clone()),
            _ => {}
        }
    }
}

impl Judgement {
    /// `None` if it fails no case, and still is not known to pass.
    pub fn verdict(&self) -> Option<Verdict> {
        let Totals { cases, has_unconfirmed, undecided, .. } = &self.totals;
        match &self.counter_example {
            Some(failure) => Some(failure.result.verdict),
            None if self.compile_error.is_some() => Some(Verdict::CE),
            None => (*cases > 0 && !has_unconfirmed && undecided.is_none()).then_some(Verdict::AC),
        }
    }

    pub fn causes(&self) -> &[Cause] {
        self.counter_example.as_ref().map_or(&[], |it| &it.findings.causes)
    }
}
