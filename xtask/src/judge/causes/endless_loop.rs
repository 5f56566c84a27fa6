//! `endless-loop`: it doesn't end on a small input, though it ends at once on any smaller one.

use super::context::Context;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::counter_example::Extent;
use crate::judge::verdict::Verdict;
use crate::process::Ending;

/// No method needs seconds for so few words, with no greater number among them.
const TINY_WORDS: usize = 12;
const TINY_NUMBER: u64 = 6;

pub(super) fn run(context: &Context<'_>) -> Option<Cause> {
    let (problem, failure) = (context.runner.problem, context.failure);
    let words = failure.input.split_ascii_whitespace();
    let is_tiny_word = |word: &str| {
        word.parse::<i64>().map_or(word.len() <= 6, |it| it.unsigned_abs() <= TINY_NUMBER)
    };
    let is_easy = context.found.extent == Extent::SmallestHang
        || words.clone().count() <= TINY_WORDS && words.clone().all(is_tiny_word)
        || problem.is_easy(&failure.input);
    if !is_easy || failure.run.has_ended_well() || failure.run.ending == Ending::Idle {
        return None;
    }
    // A table that is worked out ahead is as slow or as large on every input.
    let is_always = context.runner.trials().passes().is_empty() && failure.verdict != Verdict::OLE;
    if is_always && !stays_in_a_while_loop(context) {
        return None;
    }
    Some(Cause::new(Evidence::EndlessLoop {
        verdict: failure.verdict,
        seconds: failure.run.time.as_secs_f64(),
    }))
}

/// Whether the outermost loop around the last sample is one that nothing counts.
fn stays_in_a_while_loop(context: &Context<'_>) -> bool {
    let Some((source, sample)) =
        context.runner.submission.source().zip(context.stack_samples().last())
    else {
        return false;
    };
    let (mut depth, mut is_while) = (usize::MAX, false);
    let above: Vec<_> = source.text.lines().take(sample.line).collect();
    for line in above.into_iter().rev() {
        let code = line.trim_start();
        if code.len() > 1 && line.len() - code.len() < depth {
            depth = line.len() - code.len();
            match code.split(|it: char| !it.is_alphanumeric()).next() {
                Some("while" | "do") => is_while = true,
                Some("for") => is_while = code.contains(";;"),
                _ => {}
            }
        }
    }
    is_while
}
