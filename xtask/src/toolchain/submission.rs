//! What the judge asks of a program.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::edits::Edit;
use super::source::Source;
use super::stack_samples::StackSample;
use crate::process::{ResourceLimits, Run};

/// Something that answers inputs.
pub trait Submission: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str, limits: ResourceLimits) -> Result<Run>;

    /// The same in a process that other runs share, which is much quicker. That is only a screen: `None` if
    /// it can't be done, or the program doesn't end well there.
    fn run_warm(&self, _input: &str) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Makes no more such runs, because one has differed from a process of its own.
    fn distrust_warm(&self) {}

    /// What it is allowed on an ordinary run.
    fn limits(&self) -> ResourceLimits;

    /// The name of its language, if that is known.
    fn language(&self) -> Option<&'static str> {
        None
    }

    /// `None` for a command.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// Where Baekjoon may refuse what we accept, as far as its source and its runs have shown.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// The same program with one thing changed, if that can be done.
    fn variant(&self, _: Variant) -> Option<Box<dyn Submission>> {
        None
    }

    /// What runs it with small edits, if that can be done. This may take a build.
    fn editor(&self) -> Option<Box<dyn Editor + '_>> {
        None
    }

    /// What its compiler said, though it built it.
    fn warnings(&self) -> String {
        String::new()
    }

    /// Where it is, time and again, in a run on `input`. Nothing if that can't be seen.
    fn stack_samples(&self, _input: &str, _: ResourceLimits) -> Result<Vec<StackSample>> {
        Ok(Vec::new())
    }

    /// Whether all its runs are in one folder.
    fn shares_a_folder(&self) -> bool {
        false
    }

    /// Whether its runs have written to a folder that they share.
    fn runs_may_collide(&self) -> bool {
        false
    }
}

/// Runs a program with some of its edits made, far sooner than each could be built.
pub trait Editor: Sync {
    /// Those that can be run, the most natural first.
    fn edits(&self) -> &[Edit];

    /// A run with at most two `edits`, by their indices. It is stopped after an amount of work that grows with `patience`.
    fn run(&self, edits: &[usize], input: &str, patience: u64) -> Result<Run>;

    /// The lines that the program runs on `input`, as far as it gets.
    fn lines_run(&self, input: &str, patience: u64) -> Result<BTreeSet<usize>>;
}

/// Another way to build or to run a program.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Variant {
    /// It gets each case in the file of this name too.
    InputFile(PathBuf),
    /// C and C++ have the sanitizers, and a pattern in each variable that is not set. Java has its
    /// arithmetic checked.
    Checked,
    /// C and C++ have 0 in each variable that is not set, and the compiler warns of those.
    Zeroed,
    /// C and C++ have `long long` for `int`.
    Widened,
    /// In C, C++ and Java, arithmetic that overflows gives a large value with the true result's sign.
    Unwrapped,
    /// It reads and writes through buffers.
    FastIo,
    /// Python may go a million calls deep.
    DeepRecursion,
    /// Python is run by PyPy.
    PyPy,
    /// It tells where it is, for [`Submission::stack_samples`].
    Sampled,
    /// One process of Python or Java does many runs.
    Warm,
    /// It has this text.
    Edited(String),
}
