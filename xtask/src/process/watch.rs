//! The supervisor's side: start the program, watch it, and kill it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::{ResUse, Wait4};

use super::clock::Clock;
use super::job::{Ending, Job, Run};
use super::tree::ProcessTree;

/// Enough for the top of a stack trace after endless recursion.
const STDERR_KEPT: usize = 1 << 17;
const DRAIN: Duration = Duration::from_secs(2);
/// A look at the processes costs least on Linux.
const POLL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 50 });

enum Event {
    Exited(io::Result<ResUse>, Instant),
    Flooded,
}

pub(super) fn watch(job: &Job, is_called_off: &AtomicBool) -> Result<Run> {
    let (program, arguments) = job.command.split_first().context("there is no command")?;
    let (mut command, mut input) = (Command::new(program), File::open(&job.input)?);
    let ((output_pipe, output_end), (errors_pipe, errors_end)) = (io::pipe()?, io::pipe()?);
    let errors_end = Some(errors_end)
        .filter(|_| !job.merges_errors)
        .map_or_else(|| output_end.try_clone(), Ok)?;
    command
        .args(arguments)
        .envs(job.variables.iter().cloned())
        .stdin(input.try_clone()?)
        .stderr(errors_end)
        .stdout(output_end);
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }

    let output = File::create(&job.output)?;
    let mut clock = Clock::start(job.limits.time, job.cut_off);
    let (mut tree, child) = ProcessTree::start(&mut command, job.limits.memory)
        .with_context(|| format!("can't run `{}`", program.display()))?;
    // It holds the ends of the pipes, which must close with the program.
    drop(command);
    let (events, inbox) = mpsc::channel();
    let stdout = copy_head(output_pipe, output, job.most_output, events.clone());
    let stderr = collect_tail(errors_pipe);
    thread::spawn(move || events.send(Event::Exited(child.wait4(), Instant::now())));

    let (mut peak, mut was_stopped) = (0, false);
    let (usage, ended) = loop {
        let must_stop = match inbox.recv_timeout(POLL) {
            Ok(Event::Exited(usage, ended)) => break (usage, ended),
            Ok(Event::Flooded) => true,
            Err(_) => {
                let usage = tree.usage();
                clock.observe(&usage, Instant::now());
                peak = usage.memory.max(peak);
                peak > job.limits.memory || clock.ending().is_some() || is_called_off.load(SeqCst)
            }
        };
        if must_stop {
            was_stopped = true;
            tree.kill();
        }
    };
    let usage = usage?;
    // On Unix the leader's own account includes the children that it waited for.
    let with_children = if cfg!(windows) { tree.usage().cpu } else { Duration::ZERO };
    clock.stop((usage.rusage.utime + usage.rusage.stime).max(with_children), ended);
    tree.kill_and_wait();

    // The pipes close with the last process. If one got away, don't wait for it.
    let is_flood =
        stdout.recv_timeout(DRAIN).unwrap_or(Ok(false)).context("can't keep the output")?;
    let stderr =
        gridcore::input::decode(&stderr.recv_timeout(DRAIN).unwrap_or_default()).into_owned();
    let (time, peak) = (clock.charged(), peak.max(usage.rusage.maxrss));
    let ending = if is_flood {
        Ending::Flooded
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
    Ok(Run { ending, stdout, stderr, exit_code, time, memory, was_stopped, has_read_input })
}

/// Copies until there is more than `most`, and says whether there was.
fn copy_head(
    pipe: impl Read + Send + 'static,
    mut file: File,
    most: u64,
    events: Sender<Event>,
) -> Receiver<io::Result<bool>> {
    in_background(move || {
        let is_flood = io::copy(&mut pipe.take(most + 1), &mut file).map(|count| count > most);
        if !matches!(is_flood, Ok(false)) {
            let _ = events.send(Event::Flooded);
        }
        is_flood
    })
}

fn collect_tail(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    in_background(move || {
        let mut bytes = Vec::new();
        while pipe.by_ref().take(1 << 16).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
            bytes.drain(..bytes.len().saturating_sub(STDERR_KEPT));
        }
        bytes
    })
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver
}
