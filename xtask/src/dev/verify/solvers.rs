//! Runs the real solver binaries.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::builtin::{Builtin, names};
use crate::dev::workspace;

/// Far longer than any legal input takes, so it only ever stops a hang.
const PATIENCE: Duration = Duration::from_secs(30);

/// The solvers, freshly built.
pub struct Solvers(HashMap<String, PathBuf>);

/// What a solver did.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its exit code.
    pub code: i32,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Solvers {
    /// Builds them as `cargo run` would.
    pub fn build() -> Result<Self> {
        workspace::build("dev", &names()).map(Self)
    }

    /// Where `problem`'s solver is.
    pub fn path(&self, problem: &Builtin) -> &Path {
        &self.0[problem.name]
    }

    /// Feeds `input` to a solver. A crash or a hang is an error.
    pub fn run(&self, problem: &Builtin, flags: &[&str], input: &Path) -> Result<Outcome> {
        let files = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut child = Command::new(self.path(problem))
            .args(flags)
            .env("NO_COLOR", "1")
            .env("GRIDJUDGE_LOCALE", "en")
            .stdin(File::open(input).with_context(|| format!("can't read {}", input.display()))?)
            .stdout(files[0].try_clone()?)
            .stderr(files[1].try_clone()?)
            .spawn()?;
        let started = Instant::now();
        while child.try_wait()?.is_none() {
            if started.elapsed() > PATIENCE {
                child.kill()?;
                child.wait()?;
                bail!("{} hangs", problem.name);
            }
            thread::sleep(Duration::from_micros(500));
        }
        let [stdout, stderr] = files.map(|mut file| {
            let mut text = String::new();
            file.rewind().and_then(|()| file.read_to_string(&mut text)).map(|_| text)
        });
        let status = child.wait()?;
        match status.code() {
            Some(code @ 0..=2) => Ok(Outcome { code, stdout: stdout?, stderr: stderr? }),
            _ => bail!("{} crashed ({status}):\n{}", problem.name, stderr?),
        }
    }
}
