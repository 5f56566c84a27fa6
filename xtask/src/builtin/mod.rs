//! The problems that have a solver crate here, and their registry.

mod common;
mod danger_game;
mod definition;
mod format;
mod generator;
#[cfg(feature = "judge")]
mod package;
mod random;
mod raw_input;
mod school_path;
mod start_taxi;

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use definition::Builtin;
pub use generator::{Generated, Generator, Scale};

/// Every built-in problem. A fourth needs a line here.
pub static PROBLEMS: &[Builtin] =
    &[start_taxi::PROBLEM, school_path::PROBLEM, danger_game::PROBLEM];

/// Their names, which are also those of their packages.
pub fn names() -> Vec<&'static str> {
    PROBLEMS.iter().map(|problem| problem.name).collect()
}

/// The problem with this name, or this number on Baekjoon.
pub fn find(word: &str) -> Option<&'static Builtin> {
    PROBLEMS.iter().find(|problem| problem.name == word || problem.number == word)
}

/// Reads a problem's name or number on the command line.
pub fn parser() -> impl TypedValueParser<Value = &'static Builtin> {
    PossibleValuesParser::new(PROBLEMS.iter().flat_map(|problem| [problem.name, problem.number]))
        .map(|word| find(&word).expect("clap has checked the word"))
}
