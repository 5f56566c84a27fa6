//! Makes a failing input smaller, for as long as it stays legal and fails in the same way.
//!
//! A problem offers passes of edits, the boldest first. Every edit that is kept lowers the input's
//! weight, so this ends. Several edits are tried at once, but the first in order that works is the one
//! kept, so the number of cores doesn't change the result.

use std::collections::HashSet;

use anyhow::Result;

use super::offer::Offer;
use crate::base::meter::Deadline;
use crate::base::text::hash;
use crate::input::Edits;
use crate::judge::counter_example::{CounterExample, Extent};
use crate::judge::runner::{Runner, Stage, unless_at_fault};
use crate::judge::verdict::TestResult;
use crate::process;

const MOST_RUNS: usize = 1500;
/// A case of our making that still has more bytes once its sizes are lowered needs them.
const MOST_EDITED: usize = 10_000;

struct Shrinker<'a> {
    runner: &'a Runner<'a>,
    deadline: Deadline,
    tried: HashSet<u64>,
    runs: usize,
    is_unfinished: bool,
    /// Whether a program that seemed to hang has only taken long on a smaller input.
    is_only_slow: bool,
}

/// Small failures of the same kind, within the bounds on runs and time.
pub(super) fn shrink(runner: &Runner<'_>, found: &CounterExample) -> Result<Offer> {
    let (is_made, bytes) = (found.origin.is_made(), found.result.input.len());
    if is_made && bytes > MOST_EDITED {
        return Ok(Offer::default());
    }
    let deadline = Deadline::after(runner.budget.shrinking);
    let mut shrinker = Shrinker {
        runner,
        deadline,
        tried: HashSet::new(),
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
    let mut extent = if shrinker.is_unfinished { Extent::Unfinished } else { Extent::Finished };
    if !found.result.is_wrong() {
        // Those runs were short, so the last has to show that it really doesn't end.
        let last = kept.pop().filter(|_| !shrinker.is_only_slow);
        kept = last.into_iter().map(|it| runner.try_alone(it)).collect::<Result<_>>()?;
        if shrinker.is_only_slow || !kept.iter().all(TestResult::hangs) {
            return Ok(Offer::default());
        }
        if extent == Extent::Finished && !runner.problem.edits.is_empty() {
            extent = Extent::SmallestHang;
        }
    }
    // A large case of a plain shape says more than one that edits have made a little shorter.
    kept.retain(|it| !is_made || !runner.problem.is_large(&it.input) || it.input.len() * 2 < bytes);
    Ok(Offer { smaller: kept, extent: Some(extent), ..Offer::default() })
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
        let (may_be_empty, mut smaller) = (has_an_empty_line(&best.input), None);
        let mut fresh = HashSet::new();
        let is_wanted = |(_, input): &(usize, String)| {
            (may_be_empty || !has_an_empty_line(input))
                && !tried.contains(&hash(input))
                && fresh.insert(hash(input))
        };
        let mut candidates = edits(&best.input, from).filter(is_wanted).peekable();
        let is_spent = |runs: usize| runs >= MOST_RUNS || deadline.has_passed();
        if is_spent(*runs) || *is_only_slow {
            *is_unfinished |= candidates.peek().is_some();
            return Ok(None);
        }
        let (runner, mut taken) = (*runner, Vec::new());
        let run = |(index, input): (usize, String)| {
            let (key, is_legal) =
                (hash(&input), unless_at_fault(runner.problem.is_legal(&input))? == Some(true));
            Ok((index, key, if is_legal { runner.try_like(input, best)? } else { None }))
        };
        process::in_order(runner.workers, candidates, run, |(index, key, result)| {
            taken.push(key);
            *runs += usize::from(result.is_some());
            (runner.progress)(Stage::Shrinking(best.input.lines().count()), *runs, MOST_RUNS);
            let took_long =
                |it: &TestResult| it.run.has_ended_well() && !runner.trials().is_quick(&it.run);
            *is_only_slow = best.hangs()
                && !runner.problem.is_easy(&best.input)
                && result.as_ref().is_some_and(took_long);
            let is_alike = |it: &TestResult| {
                if best.hangs() { it.hangs() } else { it.fails_like(best) }
            };
            smaller = result.filter(is_alike).map(|it| (index, it));
            *is_unfinished = is_spent(*runs);
            Ok(smaller.is_none() && !*is_unfinished && !*is_only_slow)
        })?;
        tried.extend(taken);
        Ok(smaller)
    }
}
