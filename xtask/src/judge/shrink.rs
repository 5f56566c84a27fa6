//! Makes a failing input smaller, for as long as it stays legal and keeps its verdict.
//!
//! A problem offers passes of edits, the boldest first. Every edit that is kept lowers the input's
//! weight, so this ends. Several edits are tried at once, but the first in order that works is the one
//! kept, so the number of cores doesn't change the result unless the time runs out.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::tester::{TestResult, Tester};
use crate::console::progress;

const MOST_RUNS: usize = 1500;

/// A small failure.
pub struct Shrunk {
    /// The smallest that turned up.
    pub result: TestResult,
    /// Whether there were edits left to try at the deadline.
    pub ran_out_of_time: bool,
}

/// A small failure of `result`'s kind, within the bounds on runs and time.
pub fn shrink(tester: &Tester<'_>, result: TestResult, deadline: Instant) -> Result<Shrunk> {
    let (best, bar) = (Shrunk { result, ran_out_of_time: false }, progress(MOST_RUNS));
    let mut shrinker = Shrinker { tester, best, deadline, tried: HashSet::new(), bar };
    loop {
        let before = shrinker.best.result.input.clone();
        for pass in 0..tester.problem.passes() {
            let mut from = 0;
            // The edit after a success tends to take its place in the list, so go on from there.
            while let Some(index) = shrinker.improve(pass, from)? {
                from = index;
            }
        }
        if shrinker.best.result.input == before {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    best: Shrunk,
    deadline: Instant,
    tried: HashSet<String>,
    bar: ProgressBar,
}

impl Shrinker<'_> {
    /// Keeps the first edit of `pass` from `from` on that works, and returns its index.
    fn improve(&mut self, pass: usize, from: usize) -> Result<Option<usize>> {
        let (tester, best) = (self.tester, &mut self.best);
        self.bar.set_message(format!("runs at most; {} lines", best.result.input.lines().count()));
        let mut candidates = tester.problem.smaller(&best.result.input, pass, from);
        loop {
            let room = tester.workers.min(MOST_RUNS - self.tried.len());
            let fresh = candidates.by_ref().filter(|(_, input)| !self.tried.contains(input));
            let legal = fresh
                .map(|it| tester.problem.is_legal(&it.1).map(|is_legal| is_legal.then_some(it)));
            let (indices, inputs): (Vec<usize>, Vec<String>) =
                legal.flatten_ok().take(room).collect::<Result<_>>()?;
            best.ran_out_of_time |= !inputs.is_empty() && Instant::now() > self.deadline;
            if inputs.is_empty() || best.ran_out_of_time {
                return Ok(None);
            }
            let results = tester.probe(inputs, &best.result, self.deadline)?;
            for (index, result) in indices.into_iter().zip(results) {
                let Some(result) = result else { continue };
                self.tried.insert(result.input.clone());
                self.bar.set_position(self.tried.len() as u64);
                if result.verdict == best.result.verdict {
                    best.result = result;
                    return Ok(Some(index));
                }
            }
        }
    }
}
