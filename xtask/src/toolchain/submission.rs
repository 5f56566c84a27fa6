//! What the judge asks of a program.

use std::path::PathBuf;

use anyhow::Result;

use super::source::Source;
use crate::process::{ResourceLimits, Run};

/// Something that answers inputs.
pub trait Submission: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str, limits: ResourceLimits) -> Result<Run>;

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

    /// The same program with one thing changed, if that can be done.
    fn variant(&self, _: Variant) -> Option<Box<dyn Submission>> {
        None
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

/// Another way to build or to run a program.
pub enum Variant {
    /// It gets each case in the file of this name too.
    InputFile(PathBuf),
    /// It is built with the sanitizers.
    Sanitized,
}
