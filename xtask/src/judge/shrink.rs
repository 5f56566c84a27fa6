//! Makes a failing input smaller, for as long as it stays legal and keeps its verdict.
//!
//! A problem offers passes of edits, the boldest first. Every edit that is kept lowers the input's
//! weight, so this ends. Several edits are tried at once, but the first in order that works is the one
//! kept, so the number of cores doesn't change the result unless the time runs out.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

use anyhow::Result;
use gridcore::tr;
use indicatif::ProgressBar;

use super::tester::{TestResult, Tester};
use crate::console::progress;
use crate::problems::ProblemFault;

const MOST_RUNS: usize = 1500;

/// A small failure.
pub struct Shrunk {
    /// The smallest that turned up.
    pub result: TestResult,
    /// Whether there were edits left to try at the deadline, or after the last run allowed.
    pub is_unfinished: bool,
}

/// A small failure of `result`'s kind, within the bounds on runs and time.
pub fn shrink(tester: &Tester<'_>, result: TestResult, deadline: Instant) -> Result<Shrunk> {
    let (best, bar) = (Shrunk { result, is_unfinished: false }, progress(MOST_RUNS));
    let mut shrinker = Shrinker { tester, best, deadline, tried: HashSet::new(), runs: 0, bar };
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
    tried: HashSet<u64>,
    runs: usize,
    bar: ProgressBar,
}

impl Shrinker<'_> {
    /// Keeps the first edit of `pass` from `from` on that works, and returns its index.
    fn improve(&mut self, pass: usize, from: usize) -> Result<Option<usize>> {
        let (tester, best, deadline) = (self.tester, &mut self.best, self.deadline);
        let input = best.result.input.clone();
        self.bar.set_message(tr!(
            "runs at most; {} lines",
            "반례를 줄이는 중 (지금 {}줄)",
            input.lines().count()
        ));
        let mut candidates = tester.problem.smaller(&input, pass, from);
        loop {
            let mut batch: Vec<(usize, String)> = Vec::new();
            while batch.len() < tester.workers.min(MOST_RUNS - self.runs)
                && let Some((index, input)) = candidates.next()
            {
                if self.tried.contains(&hash(&input)) {
                    continue;
                }
                if Instant::now() > deadline {
                    best.is_unfinished = true;
                    return Ok(None);
                }
                match tester.problem.is_legal(&input) {
                    Ok(true) => batch.push((index, input)),
                    Err(error) if !error.is::<ProblemFault>() => return Err(error),
                    _ => drop(self.tried.insert(hash(&input))),
                }
            }
            if batch.is_empty() {
                best.is_unfinished |= self.runs >= MOST_RUNS;
                return Ok(None);
            }
            let results = tester.probe(
                batch.iter().map(|it| it.1.clone()).collect(),
                &best.result,
                deadline,
            )?;
            for ((index, input), result) in batch.into_iter().zip(results) {
                self.runs += usize::from(self.tried.insert(hash(&input)));
                self.bar.set_position(self.runs as u64);
                if let Some(result) = result.filter(|it| it.verdict == best.result.verdict) {
                    best.result = result;
                    return Ok(Some(index));
                }
            }
        }
    }
}

/// Inputs may be megabytes long, so only this is kept of each.
fn hash(input: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}
