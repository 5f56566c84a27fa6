//! The supervisor's side of a [`Server`](super::Server): pass a request on, and watch until the reply.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::clock::Clock;
use super::job::{Job, Run};
use super::sandbox;
use super::tree::ProcessTree;
use super::usage::Usage;
use super::watch::POLL;

pub(super) struct Serving {
    tree: ProcessTree,
    requests: ChildStdin,
    replies: Receiver<String>,
}

/// The reply is the run's output. A run that `was_stopped` has none, and leaves nothing `serving`.
pub(super) fn serve(
    serving: &mut Option<Serving>,
    job: &Job,
    line: &str,
    is_called_off: &AtomicBool,
) -> Result<Run> {
    let mut program = serving.take().map_or_else(|| Serving::start(job), Ok)?;
    if let Some(reply) = program.ask(job, line, is_called_off) {
        *serving = Some(program);
        return Ok(Run { stdout: reply, ..Run::default() });
    }
    program.end();
    Ok(Run { was_stopped: true, ..Run::default() })
}

impl Serving {
    fn start(job: &Job) -> Result<Self> {
        let mut command = job.to_command()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (tree, mut child) = ProcessTree::start(command, job.limits.memory, job.file_size())?;
        let (requests, output) = child.stdin.take().zip(child.stdout.take()).context("no pipe")?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Ok(Self { tree, requests, replies })
    }

    fn ask(&mut self, job: &Job, line: &str, is_called_off: &AtomicBool) -> Option<String> {
        self.requests.write_all(format!("{line}\n").as_bytes()).ok()?;
        let mut clock = Clock::start(job.limits.time);
        let mut earlier: Option<Duration> = None;
        loop {
            match self.replies.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => return reply.ok(),
            }
            // Nearly every reply comes before the first look, so this request's time is counted from there.
            let usage = self.tree.usage();
            let cpu = usage.cpu.saturating_sub(*earlier.get_or_insert(usage.cpu));
            clock.observe(&Usage { cpu, side_threads: Duration::ZERO, ..usage }, Instant::now());
            let is_flood = fs::metadata(&job.output).is_ok_and(|it| it.len() > job.limits.output);
            let is_over = usage.memory > job.limits.memory || clock.ending().is_some();
            let has_filled =
                job.sandbox.is_some() && job.folder.as_ref().is_some_and(sandbox::is_full);
            if is_over || has_filled || is_flood || is_called_off.load(SeqCst) {
                return None;
            }
        }
    }

    pub fn end(mut self) {
        self.tree.kill();
        self.tree.kill_and_wait();
    }
}
