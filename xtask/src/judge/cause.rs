//! A cause as data: its code, its line in the program, and its evidence. `report/` has the words.
#![allow(missing_docs, reason = "the fields without a comment say it by their names")]

use std::path::PathBuf;

use super::growth::Growth;
use super::recheck::Recheck;
use super::verdict::Verdict;
use crate::input::Field;
use crate::problem::{Mistake, SPEED, Situation, Size};
use crate::toolchain::{Change, Source};

/// The stable codes that other code asks for.
pub mod rule {
    pub const BOUNDARY: &str = "boundary";
    pub const CRASH: &str = "crash";
    pub const FAULTY_LINE: &str = "faulty-line";
    pub const OVERFLOW: &str = "overflow";
}

#[derive(Clone, Debug)]
pub struct Cause {
    /// The stable code of the broken rule.
    pub rule: &'static str,
    /// The stable code of the known mistake, if one fits.
    pub mistake: Option<&'static str>,
    pub line: Option<Line>,
    pub evidence: Evidence,
    /// The evidence for other mistakes against the same rule.
    pub more: Vec<Evidence>,
    /// Where its time goes, the most first.
    pub hot_lines: Vec<HotLine>,
    /// Whether it shows on other inputs, and not on the counter-example.
    pub is_elsewhere: bool,
}

/// A line of the program.
#[derive(Clone, Debug)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    pub(super) fn of(source: Option<&Source>, number: usize) -> Option<Self> {
        Some(Self { number, text: source?.line(number)?.into() })
    }
}

#[derive(Clone, Debug)]
pub struct HotLine {
    pub line: Line,
    /// Its share of the stack samples.
    pub percent: usize,
}

/// How many cases fail, of how many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub failed: usize,
    pub all: usize,
}

/// What was measured. A `language` is there for the advice, and is empty if it is not known.
#[derive(Clone, Debug)]
pub enum Evidence {
    Recheck(Recheck),
    /// `error` is the runtime's own if it `is_named`, and else the signal.
    Crash {
        error: String,
        is_named: bool,
        other_input: Option<String>,
    },
    /// It doesn't crash, and only ends with another code than 0.
    ExitCode {
        how: String,
        other_input: Option<String>,
    },
    Slow {
        how: Slowness,
        size: Size,
        fields: Vec<Field>,
        seconds: f64,
        limit: f64,
    },
    /// So many runs ended well, and none printed anything.
    NoOutput {
        ended: usize,
    },
    OutputFormat {
        cases: Tally,
        with_answer: usize,
    },
    /// The program fails as the mistake does in `agreed` of the cases where that is `relevant`.
    Mistake {
        mistake: &'static Mistake,
        is_named: bool,
        relevant: usize,
        agreed: usize,
    },
    Situation {
        situation: &'static Situation,
        having: Tally,
        controls: Tally,
    },
    Recursion {
        depth: Depth,
        crashes: bool,
    },
    /// Each of the `tests` passes alone. `failing` counts from 1.
    LeftoverState {
        tests: usize,
        failing: usize,
    },
    /// They part at the significant `digit`. The answer has so many `decimals`.
    Precision {
        right: String,
        own: String,
        digit: usize,
        decimals: usize,
        language: &'static str,
    },
    Order {
        is_by_text: bool,
    },
    Overflow {
        how: Overflow,
        language: &'static str,
    },
    /// So many other cases have `passed`.
    Boundary {
        field: Field,
        bound: Bound,
        passed: usize,
    },
    EndlessLoop {
        verdict: Verdict,
        seconds: f64,
    },
    /// With buffers it passes in so many `seconds`.
    SlowIo {
        seconds: f64,
        lines: Vec<usize>,
        language: &'static str,
    },
    Growth(Growth),
    FaultyLine(Box<FaultyLine>),
}

/// What the edits have shown. None of them breaks a case that passed.
#[derive(Clone, Debug)]
pub struct FaultyLine {
    pub file: PathBuf,
    pub first: Mend,
    /// On top of the first.
    pub second: Option<Mend>,
    /// Edits of other lines that do just as well as the last of those.
    pub rivals: Vec<Mend>,
    /// How many of the failing cases pass then. Two edits leave none.
    pub mended: usize,
    /// How many small cases the program itself fails, and passes.
    pub failing: usize,
    pub passing: usize,
    /// How the edited program does on the largest cases, if it has mended all the others.
    pub large: Tally,
}

/// An edit, and its line.
#[derive(Clone, Debug)]
pub struct Mend {
    pub line: Line,
    /// `None` where a student is to find that themselves.
    pub change: Option<Change>,
}

#[derive(Clone, Debug)]
pub enum Slowness {
    /// It stops computing, and never ends.
    Waits,
    /// On an easy case, it doesn't end.
    Endless,
    /// On an easy case, it fills the memory.
    FillsMemory,
    /// On an easy case it ends, but late.
    SlowStart,
    /// The `suspects` are the known mistakes that would be too slow on this case too.
    TooSlow { was_stopped: bool, passed_before: usize, suspects: Vec<&'static Mistake> },
}

#[derive(Clone, Copy, Debug)]
pub enum Depth {
    /// With more room it comes to its end.
    OnlyDeep {
        passes: bool,
    },
    /// This Python stops it whatever the limit is.
    Fixed,
    Endless,
    Unknown,
}

#[derive(Clone, Debug)]
pub enum Overflow {
    /// This number of the input is refused.
    Unread(String),
    /// A checked build stops at it.
    Checked { value: String, type_name: String },
    /// The case has this value, and it passes with wider types.
    Widened(String),
    /// The output is the answer, cut to 32 bits.
    Wrapped { right: i64, own: i64 },
}

#[derive(Clone, Copy, Debug)]
pub enum Bound {
    Lowest(i64),
    /// That value, or the next.
    TwoLowest(i64),
    Highest(i64),
}

impl Cause {
    pub(super) fn new(evidence: Evidence) -> Self {
        let (rule, mistake) = evidence.codes();
        Self {
            rule,
            mistake,
            line: None,
            evidence,
            more: Vec::new(),
            hot_lines: Vec::new(),
            is_elsewhere: false,
        }
    }

    pub(super) fn at(self, line: Option<Line>) -> Self {
        Self { line, ..self }
    }
}

impl Evidence {
    /// The rule, and the known mistake.
    fn codes(&self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Recheck(Recheck::Unstable { .. }) => ("unstable", None),
            Self::Recheck(_) => ("input-source", None),
            Self::Crash { .. } | Self::ExitCode { .. } => (rule::CRASH, None),
            Self::Slow { .. } => (SPEED.code, None),
            Self::NoOutput { .. } => ("no-output", None),
            Self::OutputFormat { .. } => ("output-format", None),
            Self::Mistake { mistake, is_named, .. } => {
                (mistake.rule.code, is_named.then_some(mistake.code))
            }
            Self::Situation { situation, .. } => (situation.rule.code, None),
            Self::Recursion { crashes, .. } => {
                (if *crashes { rule::CRASH } else { SPEED.code }, Some("recursion"))
            }
            Self::LeftoverState { .. } => ("leftover-state", None),
            Self::Precision { .. } => ("precision", None),
            Self::Order { .. } => ("order", None),
            Self::Overflow { .. } => (rule::OVERFLOW, None),
            Self::Boundary { .. } => (rule::BOUNDARY, None),
            Self::EndlessLoop { .. } => (SPEED.code, Some("endless-loop")),
            Self::SlowIo { .. } => (SPEED.code, Some("slow-io")),
            Self::FaultyLine(_) => (rule::FAULTY_LINE, None),
            Self::Growth(_) => (SPEED.code, Some("growth")),
        }
    }
}
