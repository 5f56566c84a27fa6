//! Runs edits on cases.

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;

use super::cases::Cases;
use crate::base::meter::Deadline;
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::TestResult;
use crate::process;
use crate::toolchain::Editor;

/// The amounts of patience to try. An edit gets some times the first with which the program itself passes.
const PATIENCES: [u64; 5] = [1, 4, 16, 64, 256];
const MARGIN: u64 = 3;
const CALIBRATING_CASES: usize = 3;
/// So many passing cases come before the failing ones, since most edits break one of the first.
const FIRST_PASSING: usize = 10;

pub(super) struct Bench<'a> {
    pub runner: &'a Runner<'a>,
    pub editor: &'a dyn Editor,
    patience: u64,
}

/// Edits that break no passing case.
#[derive(Clone)]
pub(super) struct Fit {
    /// Their indices.
    pub edits: Vec<usize>,
    /// For each failing case, whether they mend it.
    pub mends: Vec<bool>,
}

impl Fit {
    pub fn mended(&self) -> usize {
        self.mends.iter().filter(|&&it| it).count()
    }
}

impl<'a> Bench<'a> {
    /// `None` unless, without an edit, the program does here what it does alone.
    pub fn new(
        runner: &'a Runner<'a>,
        editor: &'a dyn Editor,
        failure: &TestResult,
        cases: &Cases,
    ) -> Result<Option<Self>> {
        let longest = cases.passing.iter().rev().take(CALIBRATING_CASES).collect_vec();
        for patience in PATIENCES {
            let bench = Self { runner, editor, patience };
            let ends = !failure.is_wrong()
                || failure.crash.is_some()
                || editor.run(&[], &failure.input, patience)?.has_ended_well();
            if ends && bench.passes_all(&[], longest.iter().copied())? {
                let bench = Self { patience: MARGIN * patience, ..bench };
                return Ok((!bench.passes(&[], failure)?).then_some(bench));
            }
        }
        Ok(None)
    }

    fn passes(&self, edits: &[usize], case: &TestResult) -> Result<bool> {
        self.runner.passes(case, self.editor.run(edits, &case.input, self.patience)?)
    }

    fn passes_all<'c>(
        &self,
        edits: &[usize],
        mut cases: impl Iterator<Item = &'c TestResult>,
    ) -> Result<bool> {
        cases.try_fold(true, |does, case| Ok(does && self.passes(edits, case)?))
    }

    /// Whether `edits` fail a case that the program passes. One that is only too long for us tells nothing.
    fn breaks(&self, edits: &[usize], passing: &[TestResult]) -> Result<bool> {
        passing.iter().try_fold(false, |does, case| {
            Ok(does || !self.passes(edits, case)? && self.passes(&[], case)?)
        })
    }

    pub fn lines_run(&self, case: &TestResult) -> Result<BTreeSet<usize>> {
        self.editor.lines_run(&case.input, self.patience)
    }

    /// How `edits` do on `cases`, unless they break one or mend fewer than `least`.
    pub fn fit(&self, edits: Vec<usize>, cases: &Cases, least: usize) -> Result<Option<Fit>> {
        let (first, others) = cases.passing.split_at(cases.passing.len().min(FIRST_PASSING));
        if self.breaks(&edits, first)? {
            return Ok(None);
        }
        let mends = cases.failing.iter().map(|case| self.passes(&edits, case)).try_collect()?;
        let fit = Fit { edits, mends };
        Ok((fit.mended() >= least && !self.breaks(&fit.edits, others)?).then_some(fit))
    }

    /// Each edit that mends `failure` on top of those in `base`, and fits `cases`. Those that mend the most come first.
    pub fn search(
        &self,
        base: &[usize],
        failure: &TestResult,
        cases: &Cases,
        least: usize,
        deadline: &Deadline,
    ) -> Result<Vec<Fit>> {
        let (all, lines) = (self.editor.edits(), self.lines_run(failure)?);
        let is_free = |index: usize| base.iter().all(|&it| all[it].goes_with(&all[index]));
        let candidates =
            (0..all.len()).filter(|&it| lines.contains(&all[it].line) && is_free(it)).collect_vec();
        let attempt = |&index: &usize| {
            let edits = [base, &[index]].concat();
            if self.passes(&edits, failure)? { self.fit(edits, cases, least) } else { Ok(None) }
        };
        let (mut fits, mut done) = (Vec::new(), 0);
        process::in_order(self.runner.workers, &candidates, attempt, |fit| {
            done += 1;
            (self.runner.progress)(Stage::Editing, done, candidates.len());
            fits.extend(fit);
            Ok(!deadline.has_passed())
        })?;
        fits.sort_by_key(|it| std::cmp::Reverse(it.mended()));
        Ok(fits)
    }
}
