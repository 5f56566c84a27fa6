//! Keeps what one of a problem's programs has printed, so that a later run need not start it again.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Mutex, OnceLock};

use anyhow::Result;

use crate::base::cache::{keep, kept};
use crate::base::files::digest;
use crate::base::{locked, meter};
use crate::process::{Ending, Run};

/// Once a program's runs have so many bytes, no more are kept.
const MOST_BYTES: usize = 32 << 20;
const BYTES_OF_A_RUN: usize = 200;

#[derive(Default)]
struct Runs {
    by_input: HashMap<String, Run>,
    bytes: usize,
    has_new: bool,
}

pub struct Memo {
    /// Stands for the program, and for all that it is built from.
    key: String,
    runs: OnceLock<Mutex<Runs>>,
}

fn size(run: &Run) -> usize {
    BYTES_OF_A_RUN + run.stdout.len() + run.stderr.len()
}

impl Memo {
    pub fn new(key: String) -> Self {
        Self { key, runs: OnceLock::new() }
    }

    /// The earlier run with `input` and `arguments`, or else what `run` gives.
    pub fn run(
        &self,
        input: &str,
        arguments: &[OsString],
        run: impl FnOnce() -> Result<Run>,
    ) -> Result<Run> {
        let runs = self.runs.get_or_init(|| {
            let by_input: HashMap<String, Run> = kept(&self.key).unwrap_or_default();
            Mutex::new(Runs { bytes: by_input.values().map(size).sum(), by_input, has_new: false })
        });
        let name = format!("{}{arguments:?}", digest(input));
        if let Some(known) = locked(runs).by_input.get(&name) {
            meter::charge(known.cost);
            return Ok(known.clone());
        }
        let (run, mut runs) = (run()?, locked(runs));
        // A failure may be the machine's.
        if run.ending == Ending::Finished && runs.bytes + size(&run) <= MOST_BYTES {
            (runs.bytes, runs.has_new) = (runs.bytes + size(&run), true);
            // It keeps its cost, so that a second run has time for the same cases as the first.
            runs.by_input.insert(name, run.clone());
        }
        Ok(run)
    }
}

impl Drop for Memo {
    fn drop(&mut self) {
        if let Some(runs) = self.runs.get().map(locked).filter(|it| it.has_new) {
            keep(&self.key, &runs.by_input);
        }
    }
}
