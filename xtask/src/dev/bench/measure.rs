//! Timing. Whatever is compared runs in turn, so that a busy machine slows both alike.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tempfile::TempDir;

use crate::base::text::megabytes;
use crate::builtin::{Builtin, Generated};
use crate::process::{self, Ending, Job, ResourceLimits};

/// Repeats `round` at least three times and for about a second, and returns the median of each
/// of its figures.
fn medians<const N: usize>(mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    let (started, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < 3 || started.elapsed() < Duration::from_secs(1) {
        rounds.push(round()?);
    }
    Ok(std::array::from_fn(|figure| {
        rounds.sort_by(|one, other| one[figure].total_cmp(&other[figure]));
        rounds[rounds.len() / 2][figure]
    }))
}

fn milliseconds<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let started = Instant::now();
    let value = black_box(work()?);
    Ok((started.elapsed().as_secs_f64() * 1000.0, value))
}

fn time_fast(problem: &Builtin, case: &Generated) -> Result<(f64, String)> {
    milliseconds(|| Ok(problem.read(case.text.as_bytes(), case.settings())?.fast()))
}

/// From text to answer, by the fast method and the textbook's.
pub(super) fn both_methods(problem: &Builtin, case: &Generated) -> Result<(f64, f64)> {
    let times = medians(|| {
        let (fast_ms, fast) = time_fast(problem, case)?;
        let (textbook_ms, textbook) =
            milliseconds(|| problem.read(case.text.as_bytes(), case.settings())?.textbook())?;
        ensure!(
            fast == textbook,
            "the fast method gives {fast:?}, and the textbook's {textbook:?}"
        );
        Ok([fast_ms, textbook_ms])
    })?;
    Ok(times.into())
}

pub(super) fn fast_method(problem: &Builtin, case: &Generated) -> Result<f64> {
    Ok(medians(|| Ok([time_fast(problem, case)?.0]))?[0])
}

/// From start to exit.
#[derive(Serialize)]
pub(super) struct Processes {
    pub process_ms: f64,
    pub empty_process_ms: f64,
}

/// What it takes to measure whole processes.
pub(super) struct Bench {
    scratch: TempDir,
    /// A Rust program that does nothing.
    empty: PathBuf,
}

impl Bench {
    pub fn new() -> Result<Self> {
        let scratch = TempDir::with_prefix("bench-")?;
        let source = scratch.path().join("empty.rs");
        let empty = source.with_extension(std::env::consts::EXE_EXTENSION);
        fs::write(&source, "fn main() {}")?;
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "-Clto", "-Cstrip=debuginfo", "-o"]).args([&empty, &source]);
        ensure!(
            rustc.status().context("can't run rustc")?.success(),
            "can't build an empty program"
        );
        Ok(Self { scratch, empty })
    }

    /// Writes `case` to a file, and returns that and the command that solves it.
    fn prepare(&self, solver: &Path, case: &Generated) -> Result<(PathBuf, Vec<OsString>)> {
        let input = self.scratch.path().join("shape.in");
        fs::write(&input, &case.text)?;
        let size = case.size.map(|size| format!("--size={size}").into());
        Ok((input, [solver.into()].into_iter().chain(size).collect()))
    }

    pub fn whole_process(&self, solver: &Path, case: &Generated) -> Result<Processes> {
        let (input, solver) = self.prepare(solver, case)?;
        let time = |words: &[OsString]| -> Result<f64> {
            let mut command = Command::new(&words[0]);
            // Cargo's library path would have the loader search several folders, for both programs.
            command.args(&words[1..]).env_remove("LD_LIBRARY_PATH");
            command.stdin(File::open(&input)?).stdout(Stdio::null());
            let (time, status) = milliseconds(|| Ok(command.status()?))?;
            ensure!(status.success(), "{} failed", words[0].display());
            Ok(time)
        };
        let [process_ms, empty_process_ms] =
            medians(|| Ok([time(&solver)?, time(&[self.empty.clone().into()])?]))?;
        Ok(Processes { process_ms, empty_process_ms })
    }

    pub fn peak_memory(&self, solver: &Path, case: &Generated) -> Result<Option<f64>> {
        let (input, solver) = self.prepare(solver, case)?;
        let limits = ResourceLimits {
            time: Duration::from_mins(10),
            memory: u64::MAX,
            output: process::USUAL_OUTPUT,
        };
        let run = process::run(&Job::new(solver, &input, limits))?;
        ensure!(run.ending == Ending::Finished, "the solver failed: {}", run.stderr);
        Ok(run.memory.map(megabytes))
    }
}
