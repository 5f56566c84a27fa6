//! Makes a failing input smaller, for as long as it stays legal and fails in the same way.
//!
//! A problem offers passes of edits, the boldest first. Every edit that is kept lowers the input's
//! weight, so this ends. Several edits are tried at once, but the first in order that works is the one
//! kept, so the number of cores doesn't change the result unless the budget runs out.

use std::collections::HashSet;
use std::sync::Mutex;

use anyhow::Result;

use super::judgement::CounterExample;
use super::runner::{Runner, Stage};
use super::verdict::TestResult;
use crate::problem::{Edits, ProblemFault};
use crate::process::{self, Deadline, locked};
use crate::text::hash;

const MOST_RUNS: usize = 1500;
/// A case of our making that still has more bytes once its sizes are lowered needs them.
const MOST_EDITED: usize = 10_000;

struct Shrinker<'a> {
    runner: &'a Runner<'a>,
    deadline: Deadline,
    tried: Mutex<HashSet<u64>>,
    runs: usize,
    is_unfinished: bool,
    /// Whether a program that seemed to hang has only taken long on a smaller input.
    is_only_slow: bool,
}

/// Makes `found` a small failure of the same kind, within the bounds on runs and time.
pub(super) fn shrink(runner: &Runner<'_>, found: &mut CounterExample) -> Result<()> {
    let (is_made, bytes) = (found.origin.is_made(), found.result.input.len());
    if is_made && bytes > MOST_EDITED {
        return Ok(());
    }
    let deadline = runner.after(runner.budget.shrinking);
    let mut shrinker = Shrinker {
        runner,
        deadline,
        tried: Mutex::default(),
        runs: 0,
        is_unfinished: false,
        is_only_slow: false,
    };
    let mut kept: Vec<TestResult> = Vec::new();
    loop {
        let before = kept.len();
        for edits in &runner.problem.edits {
            let mut from = 0;
            // The edit after a success tends to take its place in the list, so go on from there.
            while let Some((index, smaller)) =
                shrinker.improve(kept.last().unwrap_or(&found.result), edits, from)?
            {
                kept.push(smaller);
                from = index;
            }
        }
        if kept.len() == before {
            break;
        }
    }
    let problem = runner.problem;
    if !found.result.is_wrong() {
        // Those runs were short, so the last has to show that it really doesn't end.
        let last = kept
            .pop()
            .filter(|_| !shrinker.is_only_slow)
            .map(|it| runner.try_alone(it))
            .transpose()?;
        if shrinker.is_only_slow || last.as_ref().is_some_and(|it| !it.hangs()) {
            return Ok(());
        }
        found.is_smallest_hang = !shrinker.is_unfinished && !problem.edits.is_empty();
        kept = Vec::from_iter(last);
    }
    found.is_shrinking_unfinished = shrinker.is_unfinished;
    // A large case of a plain shape says more than one that edits have made a little shorter.
    kept.retain(|it| !is_made || !problem.is_large(&it.input) || it.input.len() * 2 < bytes);
    for result in kept.into_iter().rev() {
        if runner.may_blame(&result, &found.origin)? {
            (found.result, found.is_shrunk, found.is_edited, found.threshold) =
                (result, true, true, None);
            break;
        }
    }
    Ok(())
}

/// A validator often allows that by oversight, and programs that read word by word then misread the input.
fn has_an_empty_line(input: &str) -> bool {
    input.is_empty() || input.lines().any(|line| line.trim().is_empty())
}

impl Shrinker<'_> {
    /// The first of `edits` to `best`, from `from` on, that fails like it.
    fn improve(
        &mut self,
        best: &TestResult,
        edits: &Edits,
        from: usize,
    ) -> Result<Option<(usize, TestResult)>> {
        let Self { runner, deadline, tried, runs, is_unfinished, is_only_slow } = self;
        let mut smaller = None;
        let candidates =
            edits(&best.input, from).filter(|it| !locked(tried).contains(&hash(&it.1)));
        let may_be_empty = has_an_empty_line(&best.input);
        let mut candidates =
            candidates.filter(|it| may_be_empty || !has_an_empty_line(&it.1)).peekable();
        let is_spent = |runs: usize| runs >= MOST_RUNS || deadline.has_passed();
        if is_spent(*runs) || *is_only_slow {
            *is_unfinished |= candidates.peek().is_some();
            return Ok(None);
        }
        let run = |(index, input): (usize, String)| match runner.problem.is_legal(&input) {
            Ok(true) => Ok((index, hash(&input), runner.probe(vec![input], best)?.remove(0))),
            Err(error) if !error.is::<ProblemFault>() => Err(error),
            _ => Ok((index, hash(&input), None)),
        };
        process::in_order(runner.workers, candidates, run, |(index, key, result)| {
            *runs += usize::from(locked(tried).insert(key) && result.is_some());
            (runner.progress)(Stage::Shrinking(best.input.lines().count()), *runs, MOST_RUNS);
            // A problem that we know has no small case that is hard.
            *is_only_slow = best.hangs()
                && runner.problem.catalogue().is_none()
                && result
                    .as_ref()
                    .is_some_and(|it| it.run.has_ended_well() && !runner.is_quick(&it.run));
            let is_alike = |it: &TestResult| {
                if best.hangs() { it.hangs() } else { it.fails_like(best) }
            };
            smaller = result.filter(is_alike).map(|it| (index, it));
            *is_unfinished = is_spent(*runs);
            Ok(smaller.is_none() && !*is_unfinished && !*is_only_slow)
        })?;
        Ok(smaller)
    }
}
