//! What came of one run.

use serde::Serialize;

use crate::problem::Check;
use crate::process::{Ending, Run, USUAL_OUTPUT};
use crate::toolchain::Crash;

/// A verdict, by the letters that judges use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(clippy::upper_case_acronyms, reason = "they are printed as they are")]
pub enum Verdict {
    /// No difference.
    AC,
    /// Wrong answer.
    WA,
    /// Runtime error.
    RE,
    /// Time limit exceeded.
    TLE,
    /// Memory limit exceeded.
    MLE,
    /// Output limit exceeded.
    OLE,
    /// Compile error.
    CE,
}

/// An input and what came of it.
#[derive(Clone, Debug)]
pub struct TestResult {
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What is known of its output, if it ended well.
    pub check: Option<Check>,
    /// How they compare.
    pub verdict: Verdict,
    /// Which runtime error it is, if it is one.
    pub crash: Option<Crash>,
}

impl TestResult {
    /// Whether it is a wrong answer or a crash, which a smaller input may show too.
    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::WA | Verdict::RE)
    }

    /// Whether it has the verdict of `other`, and for a runtime error its type and its line too.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.crash == other.crash
    }

    /// Whether it went on computing until it was past a limit.
    pub fn hangs(&self) -> bool {
        !self.is_wrong() && !self.run.has_ended_well() && self.run.ending != Ending::Idle
    }
}

/// How many bytes a program may print.
pub fn most_output(expected: &str) -> u64 {
    USUAL_OUTPUT + 2 * expected.len() as u64
}
