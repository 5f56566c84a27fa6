//! Runs a program under limits, and leaves nothing of it behind.
//!
//! Each run gets a supervisor, which is xtask started afresh. A child inherits its parent's peak
//! memory, so the parent has to be small. The supervisor also outlives xtask: its standard input is a
//! pipe that closes when xtask is interrupted or dies, and then it kills what is left.

mod family;
mod watch;

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

const SECRET_COMMAND: &str = "__supervise";

/// What a program may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Allowance {
    /// By the clock on the wall.
    pub time: Duration,
    /// Resident memory, in bytes. A limit on address space would stop the JVM from starting.
    pub memory: u64,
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
    /// Past its memory.
    OutOfMemory,
    /// After far more output than any answer has.
    Flooded,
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
    /// How long it took.
    pub time: Duration,
    /// Its peak resident memory in bytes, where the platform can tell.
    pub memory: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Job {
    command: Vec<OsString>,
    folder: Option<OsString>,
    input: OsString,
    allowance: Allowance,
}

/// Starts supervisors, and can call them all off.
pub struct Supervisors {
    lifeline: PipeReader,
    other_end: Mutex<Option<PipeWriter>>,
    xtask: PathBuf,
}

impl Supervisors {
    /// Works only in the xtask binary, whose `main` calls [`main_if_asked`].
    pub fn new() -> Result<Self> {
        let (lifeline, other_end) = io::pipe()?;
        Ok(Self {
            lifeline,
            other_end: Mutex::new(Some(other_end)),
            xtask: std::env::current_exe()?,
        })
    }

    /// Ends every run, now and later, with an error.
    pub fn interrupt(&self) {
        self.other_end.lock().expect("nothing panics under this lock").take();
    }

    /// Fails once [`interrupt`](Self::interrupt) has been called.
    pub fn check(&self) -> Result<()> {
        ensure!(self.other_end.lock().is_ok_and(|end| end.is_some()), "interrupted");
        Ok(())
    }

    /// Runs `command` in `folder` with the file `input` as its standard input.
    pub fn run(
        &self,
        command: &[OsString],
        folder: Option<&Path>,
        input: &Path,
        allowance: Allowance,
    ) -> Result<Run> {
        self.check()?;
        let job = Job {
            command: command.into(),
            folder: folder.map(Into::into),
            input: input.into(),
            allowance,
        };
        let mut supervisor = Command::new(&self.xtask);
        supervisor.arg(SECRET_COMMAND).arg(serde_json::to_string(&job)?);
        // In a group of its own it is out of reach of Ctrl-C, and lives to clean up.
        family::own_group(&mut supervisor);
        let output =
            supervisor.stdin(self.lifeline.try_clone()?).stderr(Stdio::inherit()).output()?;
        self.check()?;
        let reply: Result<Run, String> = serde_json::from_slice(&output.stdout)
            .with_context(|| format!("the program's supervisor died ({})", output.status))?;
        reply.map_err(|message| anyhow!(message))
    }
}

/// Is the whole of `main`, if this process was started as a supervisor.
pub fn main_if_asked() -> Option<ExitCode> {
    let mut args = std::env::args_os().skip(1);
    args.next().filter(|first| first == SECRET_COMMAND)?;
    let job: Job = serde_json::from_slice(args.next()?.as_encoded_bytes()).ok()?;
    let reply = watch::watch(&job).map_err(|error| format!("{error:#}"));
    let is_sent = serde_json::to_writer(io::BufWriter::new(io::stdout()), &reply).is_ok();
    Some(if is_sent { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
