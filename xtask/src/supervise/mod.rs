//! Runs a program under limits, and leaves nothing of it behind.
//!
//! Runs are made by supervisors, which are this program started afresh. A child inherits its parent's
//! peak memory, so the parent has to be small. A supervisor reads one job after another from a pipe.
//! That pipe closes when the judge is interrupted or dies, and then the supervisor kills what is left.

mod census;
mod clock;
#[cfg_attr(unix, path = "family/unix.rs")]
#[cfg_attr(windows, path = "family/windows.rs")]
mod family;
mod watch;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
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

/// Starts supervisors as they are needed, and can stop them all.
pub struct Supervisors {
    /// The pipe to each supervisor, or `None` after an interruption.
    pipes: Mutex<Option<Vec<ChildStdin>>>,
    idle: Mutex<Vec<Supervisor>>,
    own_path: PathBuf,
}

struct Supervisor {
    /// Its place in `pipes`.
    index: usize,
    replies: BufReader<ChildStdout>,
    process: Child,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics under this lock")
}

impl Supervisors {
    /// Works only in a binary whose `main` calls [`main_if_asked`].
    pub fn new() -> Result<Self> {
        Ok(Self {
            pipes: Some(Vec::new()).into(),
            idle: Mutex::default(),
            own_path: std::env::current_exe()?,
        })
    }

    /// Ends every run, now and later, with an error.
    pub fn interrupt(&self) {
        locked(&self.pipes).take();
    }

    /// Fails once [`interrupt`](Self::interrupt) has been called.
    pub fn check(&self) -> Result<()> {
        ensure!(locked(&self.pipes).is_some(), "interrupted");
        Ok(())
    }

    /// Makes one run. An error means that the program could not be run at all.
    pub fn run(&self, job: &Job) -> Result<Run> {
        let idle = locked(&self.idle).pop();
        let mut supervisor = idle.map_or_else(|| self.start(), Ok)?;
        let (request, mut reply) = (serde_json::to_string(job)? + "\n", String::new());
        locked(&self.pipes).as_mut().context("interrupted")?[supervisor.index]
            .write_all(request.as_bytes())?;
        supervisor.replies.read_line(&mut reply)?;
        self.check()?;
        let Ok(reply) = serde_json::from_str::<Result<Run, String>>(&reply) else {
            bail!("the program's supervisor died ({})", supervisor.process.wait()?);
        };
        locked(&self.idle).push(supervisor);
        reply.map_err(|message| anyhow!(message))
    }

    fn start(&self) -> Result<Supervisor> {
        let mut command = Command::new(&self.own_path);
        command.arg(SECRET_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own it is out of reach of Ctrl-C, and lives to clean up.
        family::own_group(&mut command);
        let mut pipes = locked(&self.pipes);
        let pipes = pipes.as_mut().context("interrupted")?;
        let mut process = command.spawn()?;
        let (requests, replies) =
            process.stdin.take().zip(process.stdout.take()).context("no pipe")?;
        pipes.push(requests);
        Ok(Supervisor { index: pipes.len() - 1, replies: BufReader::new(replies), process })
    }
}

/// The whole of `main`, if this process was started as a supervisor.
pub fn main_if_asked() -> Option<ExitCode> {
    static IS_CALLED_OFF: AtomicBool = AtomicBool::new(false);
    std::env::args_os().nth(1).filter(|first| first == SECRET_COMMAND)?;
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || {
        let mut requests =
            io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
        let _ = requests.try_for_each(|job| sender.send(job).ok());
        IS_CALLED_OFF.store(true, SeqCst);
    });
    let served = jobs.into_iter().try_for_each(|job| {
        let reply = watch::watch(&job, &IS_CALLED_OFF).map_err(|error| format!("{error:#}"));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
    });
    Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
