//! A failing case, and all that is known of it.

use anyhow::Result;

use super::findings::Findings;
use super::growth::Growth;
use super::only_made::OnlyMade;
use super::recheck::Recheck;
use super::runner::Vouched;
use super::verdict::TestResult;
use crate::input::{Field, Reading};
use crate::problem::{Origin, ProblemPackage};

/// A failing case. Its input is always one that was vouched for.
#[derive(Debug)]
pub struct CounterExample {
    /// The input, and what came of it.
    pub result: TestResult,
    /// The input as it was found.
    pub first_input: String,
    /// Where the case came from.
    pub origin: Origin,
    /// Its place among those that were run, from 1.
    pub number: usize,
    /// Set if the case is of our making, and all of the problem's own pass.
    pub only_made: Option<OnlyMade>,
    /// Set if the failure doesn't follow from the input.
    pub recheck: Option<Recheck>,
    /// How small it is known to be.
    pub extent: Extent,
    /// How its time or memory grows, if that explains the failure.
    pub growth: Option<Growth>,
    /// A size with which the same shape passes at one less.
    pub threshold: Option<Field>,
    /// The input by its validator's names.
    pub reading: Reading,
    /// Its causes.
    pub findings: Findings,
}

/// How far making an input small has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// As far as we can take it.
    #[default]
    Finished,
    /// There was more to try when the runs or the time were used up.
    Unfinished,
    /// The program never ends on it, and ends at once on each smaller one that was tried.
    SmallestHang,
}

impl CounterExample {
    pub(super) fn new(failure: Vouched, number: usize) -> Self {
        let (result, origin) = failure.into_parts();
        Self {
            first_input: result.input.clone(),
            result,
            origin,
            number,
            only_made: None,
            recheck: None,
            extent: Extent::default(),
            growth: None,
            threshold: None,
            reading: Reading::default(),
            findings: Findings::default(),
        }
    }

    /// Whether the input is no longer the one that was found.
    pub fn is_shrunk(&self) -> bool {
        self.result.input != self.first_input
    }

    /// Whether the program is known to take its input from elsewhere.
    pub fn is_unread(&self) -> bool {
        self.recheck.as_ref().is_some_and(|it| !it.is_unstable())
    }

    /// Reads the input by its validator's names. Its maker knows more of a case than that tells.
    pub(super) fn read(&mut self, problem: &ProblemPackage) -> Result<()> {
        self.reading = problem.read(&self.result.input)?;
        if let Origin::Made(made) = &self.origin {
            self.reading.fields.clone_from(&made.fields);
        }
        Ok(())
    }
}
