//! All that came of judging one program, as plain data. Every report is drawn from this.

use super::diagnosis::{Diagnosis, Findings};
use super::tester::{TestResult, Verdict};
use super::testing::Totals;
use crate::cases::{Origin, Saved};
use crate::problems::Size;
use crate::process::Limits;

/// Reports are wrapped at this many columns.
pub(super) const WIDTH: usize = 100;

pub struct Judgement {
    pub problem: String,
    pub limits: Limits,
    /// The name of the program's language, if it is known.
    pub language: Option<&'static str>,
    /// What Baekjoon would refuse in the source, and we accept.
    pub remarks: Vec<String>,
    /// What the user should know of the problem.
    pub problem_notes: Vec<String>,
    pub earlier_finds: usize,
    /// How many generated cases were planned.
    pub generated: usize,
    pub totals: Totals,
    pub counter_example: Option<CounterExample>,
    /// What the compiler said, if there was nothing to run.
    pub compile_error: Option<String>,
}

/// A failing case, and all that is known of it.
pub struct CounterExample {
    pub result: TestResult,
    /// Where the case came from, and its place among those that were run.
    pub origin: Origin,
    pub number: usize,
    /// Whether the input is no longer the one from `origin`.
    pub is_shrunk: bool,
    /// Whether there were edits left to try when the runs or the time for them were used up.
    pub is_shrinking_unfinished: bool,
    pub size: Size,
    pub explanation: Option<String>,
    pub findings: Findings,
    pub sanitizer: Option<String>,
    /// What cut the shrinking or the diagnosis short.
    pub trouble: Option<String>,
    pub saved: Saved,
    /// The command that runs it again.
    pub replay: Option<String>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        let otherwise = if self.compile_error.is_some() { Verdict::CE } else { Verdict::AC };
        self.counter_example.as_ref().map_or(otherwise, |it| it.result.verdict)
    }

    pub fn diagnoses(&self) -> &[Diagnosis] {
        self.counter_example.as_ref().map_or(&[], |it| &it.findings.diagnoses)
    }
}
