//! The commands that need nothing of the judge.

use std::process::ExitCode;

use super::{add, generate, verify};
use crate::console::exit_code;

/// Verifies, benchmarks and judges solutions to the workspace's problems.
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Command {
    /// Run every fixture through every solver, and check the answers and snapshots
    Verify(verify::Args),
    /// Add a fixture, with its answer and a pending snapshot
    Add(add::Args),
    /// Print a generated input
    Gen(generate::Args),
}

impl Command {
    /// Runs it, and shows any error.
    pub fn run(&self) -> ExitCode {
        match self {
            Self::Verify(args) => exit_code(verify::run(args), 1),
            Self::Add(args) => exit_code(add::run(args), 1),
            Self::Gen(args) => exit_code(generate::run(args), 2),
        }
    }
}
