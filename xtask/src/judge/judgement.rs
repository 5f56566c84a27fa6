//! All that came of judging one program, as plain data. Every report is drawn from this.
#![allow(missing_docs, reason = "the fields without a comment say it by their names")]

use std::time::Duration;

use gridcore::tr;

use super::coverage::Coverage;
use super::findings::{Diagnosis, Findings};
use super::growth::Growth;
use super::only_made::OnlyMade;
use super::verdict::{TestResult, Verdict};
use crate::problem::{Check, Field, Origin, ProblemPackage, Reading, Size, described};
use crate::process::ResourceLimits;
use crate::toolchain::Fault;

#[derive(Default)]
pub struct Judgement {
    pub limits: ResourceLimits,
    /// The name of the program's language, if it is known.
    pub language: Option<&'static str>,
    /// What the user should know of the problem, and what Baekjoon would refuse in the source.
    pub problem_notes: Vec<String>,
    pub remarks: Vec<String>,
    pub earlier_finds: usize,
    /// How many generated cases were planned.
    pub generated: usize,
    pub totals: Totals,
    pub counter_example: Option<CounterExample>,
    /// What a checked build finds in a program that passes, and on which input.
    pub hidden_fault: Option<(Fault, String)>,
    /// What the compiler said, if there was nothing to run.
    pub compile_error: Option<String>,
}

/// The figures of the cases that were run.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub cases: usize,
    pub passed: usize,
    pub time_outs: usize,
    /// Whether there was no time for some optional cases.
    pub has_left_out: bool,
    /// Whether the generators had no more inputs to give.
    pub is_exhausted: bool,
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
        self.time_outs += usize::from(result.verdict == Verdict::TLE);
        self.slowest = self.slowest.max(result.run.time);
        self.peak_memory = self.peak_memory.max(result.run.memory);
        match &result.check {
            Some(Check::Right) => self.passed += 1,
            Some(Check::Unknown(_)) => _ = self.undecided.get_or_insert_with(|| result.clone()),
            Some(Check::BreaksChecker(how)) => _ = self.checker_error.get_or_insert(how.clone()),
            _ => {}
        }
    }
}

/// A failing case, and all that is known of it.
#[derive(Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct CounterExample {
    pub result: TestResult,
    /// The input as it was found.
    pub first_input: String,
    /// Where the case came from, and its place among those that were run, from 1.
    pub origin: Origin,
    pub number: usize,
    /// Set if the case is of our making, and all of the problem's own pass.
    pub only_made: Option<OnlyMade>,
    /// Whether the input is no longer the one from `origin`.
    pub is_shrunk: bool,
    /// Whether it is no longer of the same shape either.
    pub is_edited: bool,
    /// Whether there were edits left to try when the runs or the time for them were used up.
    pub is_shrinking_unfinished: bool,
    /// Whether it never ends on this input, and ends at once on each smaller one that was tried.
    pub is_smallest_hang: bool,
    /// How its time or memory grows, if that explains the failure.
    pub growth: Option<Growth>,
    /// A size with which the same shape passes at one less.
    pub threshold: Option<Field>,
    /// The input by its validator's names.
    pub reading: Reading,
    pub findings: Findings,
}

impl CounterExample {
    pub(super) fn new(result: TestResult, origin: Origin, number: usize) -> Self {
        let findings = Findings::default();
        Self {
            first_input: result.input.clone(),
            is_smallest_hang: false,
            growth: None,
            only_made: None,
            result,
            origin,
            number,
            is_shrunk: false,
            is_edited: false,
            is_shrinking_unfinished: false,
            threshold: None,
            reading: Reading::default(),
            findings,
        }
    }

    /// How large the input is, by its fields where those are known.
    pub fn size(&self, problem: &ProblemPackage) -> Size {
        let size = (problem.size)(&self.result.input);
        if self.reading.fields.is_empty() {
            return size;
        }
        let fields = described(&self.reading.fields);
        Size { words: tr!("a case with {fields}", "케이스({fields})"), ..size }
    }
}

impl Judgement {
    /// `None` if it fails no case, but nothing can tell whether one of its outputs is right.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.counter_example {
            Some(failure) => Some(failure.result.verdict),
            None if self.compile_error.is_some() => Some(Verdict::CE),
            None => self.totals.undecided.is_none().then_some(Verdict::AC),
        }
    }

    pub fn diagnoses(&self) -> &[Diagnosis] {
        self.counter_example.as_ref().map_or(&[], |it| &it.findings.diagnoses)
    }
}
