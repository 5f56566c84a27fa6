//! Makes a failing input smaller, for as long as it stays legal and keeps its verdict.
//!
//! A problem offers passes of edits, the boldest first. Every edit that is kept lowers the input's
//! weight, so this ends. Several edits are tried at once, but the first in order that works is the one
//! kept, so the number of cores doesn't change the result.

use std::collections::HashSet;
use std::thread;

use anyhow::Result;
use gridcore::Settings;
use indicatif::ProgressBar;

use super::{Tester, Trial};
use crate::console::progress;

const MOST_RUNS: usize = 1500;

/// The smallest failure of `trial`'s kind that turns up within the bound on runs.
pub fn shrink(tester: &Tester<'_>, trial: Trial) -> Result<Trial> {
    let mut shrinker =
        Shrinker { tester, best: trial, tried: HashSet::new(), bar: progress(MOST_RUNS) };
    loop {
        let before = shrinker.best.input.clone();
        for pass in 0..tester.problem.passes {
            let mut from = 0;
            // The edit after a success tends to take its place in the list, so go on from there.
            while let Some(index) = shrinker.improve(pass, from)? {
                from = index;
            }
        }
        if shrinker.best.input == before {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    best: Trial,
    tried: HashSet<String>,
    bar: ProgressBar,
}

impl Shrinker<'_> {
    /// Keeps the first edit of `pass` from `from` on that works, and returns its index.
    fn improve(&mut self, pass: usize, from: usize) -> Result<Option<usize>> {
        let tester = self.tester;
        self.bar.set_message(format!("runs at most; {} lines", self.best.input.lines().count()));
        let is_legal =
            |input: &str| tester.problem.read(input.as_bytes(), Settings::STRICT).is_ok();
        let mut candidates = (tester.problem.smaller)(&self.best.input, pass, from);
        loop {
            let room = tester.workers.min(MOST_RUNS - self.tried.len());
            let fresh = candidates
                .by_ref()
                .filter(|(_, input)| !self.tried.contains(input) && is_legal(input));
            let batch: Vec<_> = fresh.take(room).collect();
            if batch.is_empty() {
                return Ok(None);
            }
            let trials: Vec<(usize, Result<Trial>)> = thread::scope(|scope| {
                let start = |(index, input)| {
                    scope.spawn(move || (index, tester.try_input(input, || false)))
                };
                let runs: Vec<_> = batch.into_iter().map(start).collect();
                runs.into_iter().map(|run| run.join().expect("a run doesn't panic")).collect()
            });
            for (index, trial) in trials {
                let trial = trial?;
                self.tried.insert(trial.input.clone());
                self.bar.set_position(self.tried.len() as u64);
                if trial.verdict == self.best.verdict {
                    self.best = trial;
                    return Ok(Some(index));
                }
            }
        }
    }
}
