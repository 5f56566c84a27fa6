//! Decides whether the edits that fit are evidence enough to name a line.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::bench::{Bench, Fit};
use super::cases::Cases;
use crate::base::meter::Deadline;
use crate::judge::cause::{Cause, Evidence, FaultyLine, Line, Mend, Tally};
use crate::judge::causes::context::Context;
use crate::judge::findings::Findings;
use crate::judge::verdict::{TestResult, Verdict};
use crate::process;
use crate::toolchain::{Variant, applied};

/// An edit has to mend one in so many failures, and this many at least.
const LEAST_SHARE: usize = 3;
const LEAST_MENDED: usize = 3;
/// With fewer passing cases, breaking none says little, and it has to mend all.
const FEW_PASSING: usize = 10;
/// Two edits can fit fewer failures by chance.
const LEAST_FOR_A_PAIR: usize = 10;
/// How many other failures the search may start from.
const OTHER_STARTS: usize = 2;
/// With more lines that do equally well, none is named.
const MOST_LINES: usize = 3;
/// So many of the best edits get their turn on the new cases.
const MOST_CHECKED: usize = 12;
const MOST_LARGE_CASES: usize = 6;
/// If one of those takes longer, nothing is said of them.
const MOST_TIME: Duration = Duration::from_secs(2);
/// More lines that only the failures run are no hint.
const MOST_TELLTALE_LINES: usize = 3;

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
    let cases = Cases::gather(context, seed ^ 3, &failure.input, &mut seen)?;
    let Some(bench) = Bench::new(runner, &*editor, failure, &cases)? else { return Ok(false) };
    let deadline = Deadline::after(runner.budget.editing / 2);
    // The counter-example may show two faults at once, and then no one edit mends it.
    let others = cases.failing.iter().skip(cases.failing.len() / 3).step_by(3).take(OTHER_STARTS);
    let mut fits = Vec::new();
    for start in chain!([failure], others.filter(|_| cases.failing.len() >= LEAST_FOR_A_PAIR)) {
        if fits.is_empty() && !deadline.has_passed() {
            fits = bench.search(&[], start, &cases, 1, &deadline)?;
        }
    }
    let mut cause = None;
    if !fits.is_empty() {
        let fresh = Cases::gather(context, seed ^ 4, &context.found.first_input, &mut seen)?;
        cause = Choice { context, bench: &bench, cases: &cases, fresh: &fresh }.cause(&fits)?;
    }
    if cause.is_none() {
        findings.telltale_lines = telltale_lines(context, &bench, &cases)?;
    }
    process::check_interrupt()?;
    let is_named = cause.is_some();
    findings.causes.extend(cause);
    Ok(is_named)
}

struct Choice<'a> {
    context: &'a Context<'a>,
    bench: &'a Bench<'a>,
    /// Those that the edits were chosen on, and those that had no part in that.
    cases: &'a Cases,
    fresh: &'a Cases,
}

/// How some edits do on the cases that chose them, and on the new ones.
struct Checked {
    chosen: Fit,
    fresh: Fit,
}

impl Checked {
    fn mended(&self) -> usize {
        self.chosen.mended() + self.fresh.mended()
    }
}

impl Choice<'_> {
    fn failing(&self) -> usize {
        self.cases.failing.len() + self.fresh.failing.len()
    }

    fn passing(&self) -> usize {
        self.cases.passing.len() + self.fresh.passing.len()
    }

    fn line(&self, checked: &Checked) -> usize {
        checked.chosen.edits.last().map_or(0, |&it| self.bench.editor.edits()[it].line)
    }

    /// The best of `fits` on each line, if it holds on the new cases too. The best come first.
    fn checked(&self, fits: &[Fit]) -> Result<Vec<Checked>> {
        let check = |chosen: &Fit| {
            let fresh = self.bench.fit(chosen.edits.clone(), self.fresh, 0)?;
            Ok(fresh.map(|fresh| Checked { chosen: chosen.clone(), fresh }))
        };
        let all =
            process::each(self.context.runner.workers, fits.iter().take(MOST_CHECKED), check)?;
        let best_first =
            all.into_iter().flatten().sorted_by_key(|it| std::cmp::Reverse(it.mended()));
        Ok(best_first.unique_by(|it| self.line(it)).collect())
    }

    fn is_strong(&self, checked: &Checked) -> bool {
        let has_its_share = |fit: &Fit| fit.mended() * LEAST_SHARE >= fit.mends.len();
        let mends_all = checked.mended() == self.failing();
        let has_enough =
            checked.mended() >= LEAST_MENDED && (mends_all || self.passing() >= FEW_PASSING);
        has_enough && has_its_share(&checked.chosen) && has_its_share(&checked.fresh)
    }

    /// An edit on top of `first` with which no failure is left.
    fn second(&self, first: &Checked, deadline: &Deadline) -> Result<Option<Checked>> {
        let left = self
            .cases
            .failing
            .iter()
            .zip(&first.chosen.mends)
            .filter(|(_, is_mended)| !**is_mended)
            .collect_vec();
        let Some((next, _)) = left.first() else { return Ok(None) };
        let fits = self.bench.search(
            &first.chosen.edits,
            next,
            self.cases,
            self.cases.failing.len(),
            deadline,
        )?;
        let mends_all = |it: &Checked| {
            it.mended() == self.failing() && it.mended() >= first.mended() + LEAST_MENDED
        };
        Ok(self.checked(&fits)?.into_iter().filter(mends_all).exactly_one().ok())
    }

    /// The first of the best edits that a second one completes, and the two together.
    fn pair<'c>(&self, checked: &'c [Checked]) -> Result<Option<(&'c Checked, Checked)>> {
        let is_open = checked.iter().all(|it| it.mended() < self.failing())
            && self.failing() >= LEAST_FOR_A_PAIR;
        let deadline = Deadline::after(self.context.runner.budget.editing / 3);
        let firsts =
            checked.iter().take(MOST_LINES).take_while(|_| is_open && !deadline.has_passed());
        let pairs =
            firsts.map(|first| Ok(self.second(first, &deadline)?.map(|both| (first, both))));
        pairs.flatten_ok().next().transpose()
    }

    fn cause(&self, fits: &[Fit]) -> Result<Option<Cause>> {
        let checked = self.checked(fits)?;
        let (best, second) = match (self.pair(&checked)?, checked.first()) {
            (Some((first, both)), _) => (first, Some(both)),
            (None, Some(best)) => (best, None),
            (None, None) => return Ok(None),
        };
        let is_rival =
            |it: &&Checked| it.mended() == best.mended() && self.line(it) != self.line(best);
        let is_second = |it: &&Checked| {
            second.as_ref().is_some_and(|second| self.line(second) == self.line(it))
        };
        let rivals = checked.iter().filter(|it| is_rival(it) && !is_second(it)).collect_vec();
        if rivals.len() >= MOST_LINES || !self.is_strong(second.as_ref().unwrap_or(best)) {
            return Ok(None);
        }
        let mend = |checked: &Checked| {
            let edit = &self.bench.editor.edits()[*checked.chosen.edits.last()?];
            let change = self.context.tells_edits.then(|| edit.change.clone());
            Some(Mend { line: self.context.line(edit.line)?, change, mended: checked.mended() })
        };
        let whole = second.as_ref().unwrap_or(best);
        let Some((first, large)) = mend(best).zip(self.really_built(whole)?) else {
            return Ok(None);
        };
        let line = first.line.clone();
        Ok(Some(
            Cause::new(Evidence::FaultyLine(Box::new(FaultyLine {
                file: self
                    .context
                    .runner
                    .submission
                    .source()
                    .map(|it| it.path.clone())
                    .unwrap_or_default(),
                first,
                second: second.as_ref().and_then(mend),
                rivals: rivals.into_iter().filter_map(mend).collect(),
                failing: self.failing(),
                passing: self.passing(),
                large,
            })))
            .at(Some(line)),
        ))
    }

    /// Builds the edited program as any other. If no failure is left, it runs some of the largest cases. `None`
    /// if it fails the counter-example there, or a large case that the program itself passes.
    fn really_built(&self, checked: &Checked) -> Result<Option<Tally>> {
        let (runner, all) = (self.context.runner, self.bench.editor.edits());
        let edits = checked.chosen.edits.iter().map(|&it| &all[it]).collect_vec();
        let text = runner.submission.source().map(|source| applied(&source.text, &edits));
        let Some(program) = text.and_then(|it| runner.submission.variant(Variant::Edited(it)))
        else {
            return Ok(None);
        };
        let (edited, time) = (runner.with(&*program), program.limits().time);
        let passes = |result: &TestResult| result.verdict == Verdict::AC;
        if !edited
            .try_within(self.context.failure.input.clone(), time)?
            .is_some_and(|it| passes(&it))
        {
            return Ok(None);
        }
        let (mut large, deadline) =
            (Tally { failed: 0, all: 0 }, Deadline::after(runner.budget.editing / 8));
        let count = if checked.mended() == self.failing() { MOST_LARGE_CASES } else { 0 };
        for case in self
            .context
            .plan
            .at_the_limits()
            .flatten()
            .take(count)
            .take_while(|_| !deadline.has_passed())
        {
            let Some(result) = edited.try_within(case.input.clone(), time.min(MOST_TIME))? else {
                continue;
            };
            if result.verdict == Verdict::TLE {
                return Ok(Some(Tally { failed: 0, all: 0 }));
            }
            let fails = !passes(&result);
            if fails && edited.vouch(result, case.origin)?.is_none() {
                continue;
            }
            if fails
                && runner.try_within(case.input, time.min(MOST_TIME))?.is_some_and(|it| passes(&it))
            {
                return Ok(None);
            }
            large = Tally { failed: large.failed + usize::from(fails), all: large.all + 1 };
        }
        Ok(Some(large))
    }
}

/// The lines that every failing case runs, and no passing one does.
fn telltale_lines(context: &Context<'_>, bench: &Bench<'_>, cases: &Cases) -> Result<Vec<Line>> {
    if cases.failing.len() < LEAST_MENDED || cases.passing.len() < FEW_PASSING {
        return Ok(Vec::new());
    }
    let mut lines: BTreeSet<usize> = bench.lines_run(context.failure)?;
    // A passing case rules out the most.
    let all = chain!(
        cases.passing.iter().rev().map(|it| (it, false)),
        cases.failing.iter().map(|it| (it, true))
    );
    for (case, fails) in all {
        if lines.is_empty() {
            break;
        }
        let run = bench.lines_run(case)?;
        lines.retain(|line| run.contains(line) == fails);
    }
    Ok(lines
        .iter()
        .filter(|_| lines.len() <= MOST_TELLTALE_LINES)
        .filter_map(|&it| context.line(it))
        .collect())
}
