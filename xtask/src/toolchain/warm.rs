//! Runs many small cases in one process of Python or Java, where starting one is nearly all that a case costs.
//!
//! A program may leave state behind or end the process. So some cases also get a process of their own, and
//! a program on which the two ways differ gets only that from then on.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use anyhow::Result;
use gridcore::input::decode;
use itertools::Itertools;
use tempfile::TempDir;

use super::variants::Rebuilt;
use crate::base::text::hash;
use crate::base::{files, locked};
use crate::process::{Ending, Job, ResourceLimits, Run, Server};

/// A longer input, or a run that takes longer, says something of time or memory.
const MOST_BYTES: usize = 16 << 10;
const MOST_TIME: Duration = Duration::from_millis(250);
/// A run that takes so much longer than the quickest has had time to fill megabytes.
const FILLING_TIME: Duration = Duration::from_millis(10);
/// A run is stopped after this, which leaves room for the process to start.
const PATIENCE: Duration = Duration::from_secs(1);
/// What a run costs besides the program's own work.
const OVERHEAD: Duration = Duration::from_micros(150);
/// So many first runs are made both ways, and one in so many of the others.
const FIRST_CHECKED: usize = 4;
const CHECKED_ONE_IN: u64 = 512;
/// After so many runs that took long or ended the process, it is not worth trying.
const MOST_MISSES: usize = 3;

/// The warm processes of one program.
#[derive(Default)]
pub(super) struct Warm {
    idle: Mutex<Vec<WarmProcess>>,
    runs: AtomicUsize,
    misses: AtomicUsize,
    least_cost: Mutex<Option<Duration>>,
}

pub(super) struct WarmProcess {
    /// It comes first, so that it ends before its folder goes.
    server: Server,
    input: File,
    output: File,
    most_output: u64,
    folder: TempDir,
}

impl Warm {
    pub fn may_run(&self, input: &str) -> bool {
        input.len() <= MOST_BYTES && self.misses.load(SeqCst) < MOST_MISSES
    }

    pub fn distrust(&self) {
        self.misses.fetch_add(MOST_MISSES, SeqCst);
    }

    /// A run of the `program`, unless it doesn't end well and soon. `alone` makes it in a process of its own.
    pub fn run(
        &self,
        program: impl FnOnce() -> Option<Rebuilt>,
        input: &str,
        arguments: &[OsString],
        alone: impl FnOnce() -> Result<Run>,
    ) -> Result<Option<Run>> {
        let idle = locked(&self.idle).pop();
        let Some(mut process) =
            idle.map(Ok).or_else(|| program().map(WarmProcess::new)).transpose()?
        else {
            self.distrust();
            return Ok(None);
        };
        let (run, has_written) = (process.run(input, arguments)?, process.has_written_files());
        locked(&self.idle).push(process);
        if has_written {
            self.distrust();
        }
        let is_quick = !run.was_stopped && run.cost <= MOST_TIME;
        self.misses.fetch_add(usize::from(!is_quick), SeqCst);
        if has_written || !is_quick || !run.has_ended_well() {
            return Ok(None);
        }
        let is_drawn_for_a_check =
            hash(&format!("{arguments:?}{input}")).is_multiple_of(CHECKED_ONE_IN);
        let is_among_the_first = self.runs.fetch_add(1, SeqCst) < FIRST_CHECKED;
        let may_need_memory = run.cost > 2 * self.least_cost(run.cost) + FILLING_TIME;
        if !is_among_the_first && !is_drawn_for_a_check && !may_need_memory {
            return Ok(Some(run));
        }
        let own = alone()?;
        if !own.has_ended_well() || own.stdout != run.stdout {
            self.distrust();
        }
        Ok(Some(own))
    }

    /// The least that a run has cost, with the `latest` among them.
    fn least_cost(&self, latest: Duration) -> Duration {
        let mut least = locked(&self.least_cost);
        let cost = least.map_or(latest, |it| it.min(latest));
        *least.insert(cost)
    }
}

impl WarmProcess {
    pub fn new(Rebuilt { build, command, variables }: Rebuilt) -> Result<Self> {
        let folder = files::scratch()?;
        let (stdin, own) = (folder.path().join("stdin"), folder.path().join("run"));
        fs::create_dir(&own)?;
        let mut job = Job::new(command, &stdin, ResourceLimits { time: PATIENCE, ..build.limits });
        job.sandbox = build.sandbox.map(|it| it.showing(folder.path()));
        (job.folder, job.variables) = (Some(own.into()), variables);
        let (input, output) =
            (File::create_new(&stdin)?, File::create_new(stdin.with_extension("stdout"))?);
        Ok(Self {
            server: Server::new(job)?,
            input,
            output,
            most_output: build.limits.output,
            folder,
        })
    }

    /// Puts `text` where the harness looks for an edited program.
    pub fn edit(&self, text: &str) -> Result<()> {
        let path = self.folder.path().join("edited.py");
        drop(fs::remove_file(&path));
        Ok(files::create(&path, text)?)
    }

    pub fn run(&mut self, input: &str, arguments: &[OsString]) -> Result<Run> {
        // Cutting a file to nothing makes some file systems write it out, so the input is written over.
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)?;
        self.output.set_len(0)?;
        let reply = self.server.ask(arguments.iter().map(|it| it.display()).join(" "))?;
        let parse = |reply: String| {
            let (has_ended_well, microseconds) = reply.split_once(' ')?;
            Some((has_ended_well == "1", Duration::from_micros(microseconds.parse().ok()?)))
        };
        let Some((has_ended_well, cost)) = reply.and_then(parse) else {
            return Ok(Run {
                ending: Ending::OutOfTime,
                was_stopped: true,
                cost: PATIENCE / 2,
                ..Run::default()
            });
        };
        let mut output = Vec::new();
        self.output.rewind()?;
        (&self.output).take(self.most_output).read_to_end(&mut output)?;
        let is_whole = (output.len() as u64) < self.most_output;
        Ok(Run {
            stdout: decode(&output).into_owned(),
            ending: if has_ended_well && is_whole {
                Ending::Finished
            } else {
                Ending::Crashed(String::new())
            },
            exit_code: Some(i32::from(!has_ended_well || !is_whole)),
            cost: cost + OVERHEAD,
            has_read_input: true,
            is_warm: true,
            ..Run::default()
        })
    }

    /// The next run would find them.
    fn has_written_files(&self) -> bool {
        fs::read_dir(self.folder.path().join("run"))
            .map_or(true, |mut entries| entries.next().is_some())
    }
}
