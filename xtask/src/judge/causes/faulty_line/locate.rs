//! Looks for one edit, then for two, and makes a cause of what holds.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::bench::{Bench, Demand};
use super::cases::Cases;
use super::choice::{Checked, Choice};
use super::confirm::confirm;
use super::telltale::telltale_lines;
use crate::base::meter::Deadline;
use crate::judge::cause::{Cause, Evidence, FaultyLine, Mend};
use crate::judge::causes::context::Context;
use crate::judge::findings::Findings;
use crate::process;

/// How many other failures the search may start from.
const OTHER_STARTS: usize = 2;

/// Adds the faulty line to `findings`, or else the lines that only the failures run. Returns whether it has one.
pub(in crate::judge::causes) fn locate(
    context: &Context<'_>,
    findings: &mut Findings,
) -> Result<bool> {
    let (runner, failure) = (context.runner, context.failure);
    let is_for_edits =
        (failure.is_wrong() || failure.hangs()) && !runner.problem.is_large(&failure.input);
    let Some(seed) = context.seed.filter(|_| is_for_edits && !runner.budget.editing.is_zero())
    else {
        return Ok(false);
    };
    let Some(editor) = runner.submission.editor() else { return Ok(false) };
    let mut seen = HashSet::new();
    let cases = &Cases::gather(context, seed ^ 3, &failure.input, &mut seen)?;
    let Some(bench) = &Bench::new(runner, &*editor, failure, cases)? else { return Ok(false) };
    let fresh = &Cases::gather(context, seed ^ 4, &context.found.first_input, &mut seen)?;
    let choice = Choice { bench, cases, fresh };
    let cause = cause(context, &choice, &best_edits(context, &choice)?)?;
    if cause.is_none() {
        findings.telltale_lines = telltale_lines(context, bench, cases)?;
    }
    process::check_interrupt()?;
    let is_named = cause.is_some();
    findings.causes.extend(cause);
    Ok(is_named)
}

/// Edits, or pairs of them, that do equally well. The most natural is first.
fn best_edits(context: &Context<'_>, choice: &Choice<'_>) -> Result<Vec<Checked>> {
    let Choice { bench, cases, .. } = *choice;
    let deadline = Deadline::after(context.runner.budget.editing / 2);
    let mending = |start| {
        let fits = bench.search(&[], start, cases, Demand::LittleHarm, &deadline)?;
        choice.checked(fits, Demand::LittleHarm)
    };
    let firsts = mending(context.failure)?;
    let alone = choice.winners(&firsts);
    if firsts.iter().any(|it| choice.mends_all(it)) || !choice.allows_a_pair() {
        return Ok(alone);
    }
    let mut pairs = choice.pairs(&firsts, &deadline)?;
    // The counter-example may show two faults at once, and then no one edit mends it.
    let others = cases.failing.iter().skip(cases.failing.len() / 3).step_by(3).take(OTHER_STARTS);
    for start in others {
        if pairs.is_empty() && alone.is_empty() && !deadline.has_passed() {
            pairs = choice.pairs(&mending(start)?, &deadline)?;
        }
    }
    Ok(if pairs.is_empty() { alone } else { pairs })
}

fn cause(context: &Context<'_>, choice: &Choice<'_>, best: &[Checked]) -> Result<Option<Cause>> {
    let Some((best, rivals)) = best.split_first() else { return Ok(None) };
    let all = choice.bench.editor.edits();
    let edits = best.chosen.edits.iter().map(|&it| &all[it]).collect_vec();
    let mend = |&index: &usize| {
        let change = context.tells_edits.then(|| all[index].change.clone());
        Some(Mend { line: context.line(all[index].line)?, change })
    };
    let mut mends = best.chosen.edits.iter().filter_map(mend);
    let (Some(first), Some(source), Some(large)) = (
        mends.next(),
        context.runner.submission.source(),
        confirm(context, &edits, choice.mends_all(best))?,
    ) else {
        return Ok(None);
    };
    let line = first.line.clone();
    let found = FaultyLine {
        file: source.path.clone(),
        first,
        second: mends.next(),
        rivals: rivals.iter().filter_map(|it| mend(it.chosen.edits.last()?)).collect(),
        mended: best.mended(),
        failing: choice.failing(),
        passing: choice.passing(),
        large,
    };
    Ok(Some(Cause::new(Evidence::FaultyLine(found.into())).at(Some(line))))
}
