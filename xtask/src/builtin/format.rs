//! Reads, solves and edits the inputs of one problem, with its types erased.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridcore::Settings;
use gridcore::front::Program;
use gridcore::input::Error;
use gridcore::report::{Explain, Report, Trace};

use super::raw_input::{Pass, RawInput};
use crate::input::Candidates;
use crate::problem::Size;

/// An input format. All but `read` and `solve` take a legal input.
pub(super) trait Format: Sync {
    fn read(&self, text: &[u8], settings: Settings) -> Result<Box<dyn Solvable>, Error>;
    fn solve(&self, program: &Program, words: &[OsString]) -> ExitCode;
    fn lay_out(&self, text: &[u8]) -> String;
    fn size(&self, text: &str) -> Size;
    fn passes(&self) -> usize;
    fn smaller(&self, text: &str, pass: usize, from: usize) -> Candidates<'static>;
}

/// The format that `R` reads, with the shrinker's passes in the order in which to run them.
pub(super) struct FormatOf<R: RawInput>(pub &'static [Pass<R>]);

impl<R: RawInput> Format for FormatOf<R> {
    fn read(&self, text: &[u8], settings: Settings) -> Result<Box<dyn Solvable>, Error> {
        Ok(Box::new(<R::Instance as gridcore::Problem>::read(text, settings)?))
    }

    fn solve(&self, program: &Program, words: &[OsString]) -> ExitCode {
        program.run_with::<R::Instance>(words)
    }

    fn lay_out(&self, text: &[u8]) -> String {
        R::of(text).to_string()
    }

    fn size(&self, text: &str) -> Size {
        R::of(text.as_bytes()).size()
    }

    fn passes(&self) -> usize {
        self.0.len()
    }

    fn smaller(&self, text: &str, pass: usize, from: usize) -> Candidates<'static> {
        let input = R::of(text.as_bytes());
        let weight = input.weight();
        let edits = self.0[pass](&input).into_iter().enumerate().skip(from);
        Box::new(edits.filter_map(move |(index, edit)| {
            let mut edited = input.clone();
            edit(&mut edited);
            (edited.weight() < weight).then(|| (index, edited.to_string()))
        }))
    }
}

/// An instance of any problem.
pub trait Solvable {
    /// The answer by the fast method, without the last newline.
    fn fast(&self) -> String;
    /// The same by the textbook method.
    fn textbook(&self) -> Result<String>;
    /// Why that is the answer.
    fn report(&self) -> Report<'_>;
    /// The textbook method's steps, if the problem records them.
    fn steps(&self) -> Option<Trace>;
}

impl<P: Explain> Solvable for P {
    fn fast(&self) -> String {
        self.solve().to_string()
    }

    fn textbook(&self) -> Result<String> {
        Ok(self.solve_textbook().context("this is too large for the textbook method")?.to_string())
    }

    fn report(&self) -> Report<'_> {
        self.explain()
    }

    fn steps(&self) -> Option<Trace> {
        self.trace().ok()
    }
}
