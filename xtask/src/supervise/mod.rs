//! Runs a program under limits, and leaves nothing of it behind.
//!
//! Each run gets a supervisor, which is this program started afresh. A child inherits its parent's peak
//! memory, so the parent has to be small. The supervisor also outlives the judge: its standard input
//! is a pipe that closes when the judge is interrupted or dies, and then it kills what is left.

mod census;
mod clock;
#[cfg_attr(unix, path = "family/unix.rs")]
#[cfg_attr(windows, path = "family/windows.rs")]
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
    /// CPU time.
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
    /// After it had waited for long without computing.
    Idle,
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
    /// The CPU time that it is charged.
    pub time: Duration,
    /// Its peak resident memory in bytes, where the platform can tell.
    pub memory: Option<u64>,
    /// Whether we ended it.
    pub was_stopped: bool,
    /// Whether it moved on in its standard input.
    pub has_read_input: bool,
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
    /// When to end it as out of time, however little CPU time it has had.
    pub cut_off: Option<Duration>,
    /// How many of the last bytes of its standard error to keep.
    pub stderr_kept: usize,
    input: OsString,
    allowance: Allowance,
}

impl Job {
    /// Runs `command` with the file `input` as its standard input.
    pub fn new(command: Vec<OsString>, input: &Path, allowance: Allowance) -> Self {
        Self {
            command,
            folder: None,
            variables: Vec::new(),
            cut_off: None,
            stderr_kept: 4096,
            input: input.into(),
            allowance,
        }
    }
}

/// Starts supervisors, and can stop them all.
pub struct Supervisors {
    lifeline: PipeReader,
    other_end: Mutex<Option<PipeWriter>>,
    own_path: PathBuf,
}

impl Supervisors {
    /// Works only in a binary whose `main` calls [`main_if_asked`].
    pub fn new() -> Result<Self> {
        let (lifeline, other_end) = io::pipe()?;
        Ok(Self {
            lifeline,
            other_end: Mutex::new(Some(other_end)),
            own_path: std::env::current_exe()?,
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

    /// Makes one run. An error means that the program could not be run at all.
    pub fn run(&self, job: &Job) -> Result<Run> {
        self.check()?;
        let mut supervisor = Command::new(&self.own_path);
        supervisor.arg(SECRET_COMMAND).arg(serde_json::to_string(job)?);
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

/// The whole of `main`, if this process was started as a supervisor.
pub fn main_if_asked() -> Option<ExitCode> {
    let mut args = std::env::args_os().skip(1);
    args.next().filter(|first| first == SECRET_COMMAND)?;
    let job: Job = serde_json::from_slice(args.next()?.as_encoded_bytes()).ok()?;
    let reply = watch::watch(&job).map_err(|error| format!("{error:#}"));
    let is_sent = serde_json::to_writer(io::BufWriter::new(io::stdout()), &reply).is_ok();
    Some(if is_sent { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
