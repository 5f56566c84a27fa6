//! The supervisor's side: start the program, watch it, and kill it.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::Wait4;

use super::clock::Clock;
use super::job::{Ending, Job, Run};
use super::sandbox;
use super::tree::ProcessTree;
use crate::base::locked;

const DRAIN: Duration = Duration::from_secs(2);
/// A look at the processes costs least on Linux.
pub(super) const POLL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 50 });

pub(super) fn watch(job: &Job, is_called_off: &AtomicBool) -> Result<Run> {
    let mut input = File::open(&job.input)?;
    let mut output = File::options().append(true).read(true).create_new(true).open(&job.output)?;
    let (errors_pipe, errors_end) = io::pipe()?;
    let mut command = job.to_command()?;
    command.stdin(input.try_clone()?).stderr(errors_end).stdout(output.try_clone()?);
    if job.merges_errors {
        command.stderr(output.try_clone()?);
    }

    let mut clock = Clock::start(job.limits.time);
    // The command holds the end of the pipe, which must close with the program.
    let started = ProcessTree::start(command, job.limits.memory, job.file_size());
    let (mut tree, child) =
        started.with_context(|| format!("can't run `{}`", job.command[0].display()))?;
    let kept = job.kept_errors;
    let stderr = in_background(move || tail(errors_pipe, kept));
    let exit = in_background(move || (child.wait4(), Instant::now()));

    let is_flood = |output: &File| output.metadata().is_ok_and(|it| it.len() > job.limits.output);
    let has_filled = || job.sandbox.is_some() && job.folder.as_ref().is_some_and(sandbox::is_full);
    let (mut peak, mut was_stopped) = (0, false);
    let (usage, ended) = loop {
        if let Ok(exited) = exit.recv_timeout(POLL) {
            break exited;
        }
        let usage = tree.usage();
        clock.observe(&usage, Instant::now());
        peak = usage.memory.max(peak);
        let is_over = peak > job.limits.memory || clock.ending().is_some();
        if is_over || is_flood(&output) || has_filled() || is_called_off.load(SeqCst) {
            was_stopped = true;
            tree.kill();
        }
    };
    let usage = usage?;
    // On Unix the leader's own account includes the children that it waited for.
    let with_children = if cfg!(windows) { tree.usage().cpu } else { Duration::ZERO };
    clock.stop((usage.rusage.utime + usage.rusage.stime).max(with_children), ended);
    tree.kill_and_wait();

    let is_flood = is_flood(&output);
    if !is_flood {
        // On a full disk the output was cut off, and then this last byte fails too. The reader drops it.
        output.write_all(b"\n").context("can't keep the output")?;
    }
    // The pipe closes with the last process. If one got away, don't wait for it.
    let stderr =
        gridcore::input::decode(&stderr.recv_timeout(DRAIN).unwrap_or_default()).into_owned();
    let (time, peak) = (clock.charged(), peak.max(usage.rusage.maxrss));
    let ending = if is_flood {
        Ending::Flooded
    } else if has_filled() {
        Ending::WroteTooMuch
    } else if peak > job.limits.memory {
        Ending::OutOfMemory
    } else if let Some(ending) = clock.ending() {
        ending
    } else if usage.status.success() {
        Ending::Finished
    } else {
        Ending::Crashed(usage.status.to_string())
    };
    let (memory, has_read_input) = ((peak > 0).then_some(peak), input.stream_position()? > 0);
    let (stdout, exit_code) = (String::new(), usage.status.code());
    Ok(Run {
        ending,
        stdout,
        stderr,
        exit_code,
        time,
        cost: clock.cost(),
        memory,
        was_stopped,
        has_read_input,
        is_warm: false,
    })
}

fn tail(mut pipe: impl Read, kept: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(kept as u64).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
        bytes.drain(..bytes.len().saturating_sub(kept));
    }
    bytes
}

/// Starting a thread costs a tenth of a short run, so those that are done wait for more.
fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    type Task = Box<dyn FnOnce() + Send>;
    static IDLE: Mutex<Vec<Sender<Task>>> = Mutex::new(Vec::new());
    let idle = locked(&IDLE).pop();
    let thread = idle.unwrap_or_else(|| {
        let (thread, tasks) = mpsc::channel::<Task>();
        thread::spawn(move || tasks.into_iter().for_each(|task| task()));
        thread
    });
    let ((sender, receiver), same) = (mpsc::channel(), thread.clone());
    drop(thread.send(Box::new(move || {
        let value = work();
        locked(&IDLE).push(same);
        drop(sender.send(value));
    })));
    receiver
}
