//! What the look for a cause came to: the causes, and what can be shown without one.
#![allow(missing_docs, reason = "the fields without a comment say it by their names")]

use std::time::Duration;

use super::cause::{Cause, Line, Tally};
use super::verdict::TestResult;
use crate::input::Field;
use crate::problem::Mutation;
use crate::toolchain::Violation;

#[derive(Debug, Default)]
pub struct Findings {
    /// Those that the counter-example shows come first, and among them the surest.
    pub causes: Vec<Cause>,
    /// The known mistakes among them, as the mutant that stands for the program.
    pub mutant: Vec<Mutation>,
    /// The small cases that were held against the known mistakes.
    pub surveyed: Option<Tally>,
    pub control: Option<Control>,
    /// What a checked build finds on the counter-example.
    pub violation: Option<Violation>,
    /// Whether nothing links that to the failure, because cases that pass are not known to be free of it.
    pub is_violation_apart: bool,
    /// An input that passes, and is all but the counter-example.
    pub nearest: Option<TestResult>,
    /// The lines that every failing case runs, and no passing one does.
    pub telltale_lines: Vec<Line>,
    pub patterns: Vec<Pattern>,
    pub pypy: Option<PyPy>,
    /// Whether it would have run more cases.
    pub ran_out_of_time: bool,
    /// The error that cut the shrinking or the diagnosis short.
    pub trouble: Option<String>,
}

/// The program fails even plain cases.
#[derive(Debug)]
pub struct Control {
    pub cases: Tally,
    pub simplest: TestResult,
}

/// What is true of all the failures. So many of them were drawn at random.
#[derive(Debug)]
pub enum Pattern {
    Output {
        failed: usize,
        shared: SharedOutput,
    },
    /// The cases that are `lacking` the trait all pass.
    Input {
        failed: usize,
        field: Field,
        shared: Trait,
        lacking: usize,
    },
}

#[derive(Debug)]
pub enum SharedOutput {
    Answer(String),
    Output(String),
    Both {
        answer: String,
        output: String,
    },
    TooFew,
    TooMany,
    /// `by` is the difference, if that is always the same.
    Off {
        is_too_large: bool,
        by: Option<u128>,
    },
}

/// Something that the values of one field may have.
#[derive(Clone, Copy, Debug)]
pub enum Trait {
    TwoEqual,
    SomeNegative,
    AllNegative,
    SomeZero,
    Unsorted,
    Even,
    Odd,
}

/// What is known of PyPy, for a Python program that is too slow.
#[derive(Clone, Copy, Debug)]
pub enum PyPy {
    NotInstalled,
    Passes(Duration),
}
