//! A run to make, and what came of it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::sandbox::{MOST_WRITTEN, Sandbox};

/// How many bytes a program may print, unless its answer is long.
pub const USUAL_OUTPUT: u64 = 1 << 20;

/// How many bytes of its standard error are kept: enough for the top of a stack trace after endless recursion.
pub const USUAL_ERRORS: usize = 1 << 17;

/// What a program may use.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ResourceLimits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in bytes. A limit on address space would stop the JVM from starting.
    pub memory: u64,
    /// Bytes of output.
    pub output: u64,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With exit code 0.
    #[default]
    Finished,
    /// With another code or a signal.
    Crashed(String),
    /// Past its time.
    OutOfTime,
    /// After it had waited for long without computing.
    Idle,
    /// Past its memory.
    OutOfMemory,
    /// After far more output than any answer has.
    Flooded,
    /// After it had written more to files than its sandbox allows.
    WroteTooMuch,
}

/// What a program did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: String,
    /// The end of its standard error.
    pub stderr: String,
    /// `None` after a signal.
    pub exit_code: Option<i32>,
    /// The CPU time that it is charged.
    pub time: Duration,
    /// What it cost us: all its CPU time, and the time that it only waited.
    pub cost: Duration,
    /// Its peak resident memory in bytes, where the platform can tell.
    pub memory: Option<u64>,
    /// Whether we ended it.
    pub was_stopped: bool,
    /// Whether it moved on in its standard input.
    pub has_read_input: bool,
    /// Whether it shared its process with other runs. Then it has no time or memory of its own.
    pub is_warm: bool,
}

impl Run {
    /// Whether it came to its own end without an error, even if past a limit.
    pub fn has_ended_well(&self) -> bool {
        !self.was_stopped && self.exit_code == Some(0)
    }
}

/// Why a run could not be made.
#[derive(Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct RunError {
    /// Whether there is no such program.
    pub is_missing: bool,
    pub(super) message: String,
}

/// One run to make. Paths are `OsString`s because those can be sent even if they are not UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// Where to run it, if not in the current folder.
    pub folder: Option<OsString>,
    /// Variables to add to its environment.
    pub variables: Vec<(String, OsString)>,
    /// Whether its standard error goes to its standard output.
    pub merges_errors: bool,
    /// How many bytes to keep, from the end of its standard error.
    pub kept_errors: usize,
    /// What keeps it from the user's files, if it is somebody else's.
    pub sandbox: Option<Sandbox>,
    pub(super) input: OsString,
    /// A file, as on a real judge. Node drops what a pipe has no room for when it exits.
    pub(super) output: OsString,
    pub(super) limits: ResourceLimits,
    /// For a program that stays: the line to send it.
    pub(super) request: Option<String>,
}

impl Job {
    /// Runs `command` with the file `input` as its standard input. A file is written beside that.
    pub fn new(command: Vec<OsString>, input: &Path, limits: ResourceLimits) -> Self {
        Self {
            command,
            folder: None,
            variables: Vec::new(),
            merges_errors: false,
            kept_errors: USUAL_ERRORS,
            sandbox: None,
            input: input.into(),
            output: input.with_extension("stdout").into(),
            limits,
            request: None,
        }
    }

    /// The command that starts it, confined if it has a sandbox.
    pub(super) fn to_command(&self) -> Result<Command> {
        let (program, arguments) = self.command.split_first().context("there is no command")?;
        let mut command = Command::new(program);
        command.args(arguments);
        if let Some(sandbox) = &self.sandbox {
            let writable = self.folder.iter().chain([&self.output]).cloned().collect();
            command = sandbox.command(&self.command, &self.input, writable)?;
        }
        command.envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }

    /// The most that it may write to one file. A sandbox may not cut off an answer that is long.
    pub(super) fn file_size(&self) -> Option<u64> {
        self.sandbox.as_ref().map(|_| MOST_WRITTEN.max(self.limits.output + 2))
    }
}
