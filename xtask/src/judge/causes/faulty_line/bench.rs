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
/// A fault can make up for another, so the first of two edits may break one in so many passing cases.
const BROKEN_SHARE: usize = 5;

pub(super) struct Bench<'a> {
    pub runner: &'a Runner<'a>,
    pub editor: &'a dyn Editor,
    patience: u64,
}

/// What edits have to do on some cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// Break few of those that pass.
    LittleHarm,
    /// Pass them all.
    Everything,
}

/// How some edits do on some cases.
#[derive(Clone)]
pub(super) struct Fit {
    /// Their indices.
    pub edits: Vec<usize>,
    /// For each failing case, whether they mend it.
    pub mends: Vec<bool>,
    /// The indices of the passing cases that they break.
    pub broken: Vec<usize>,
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

    /// The same with no more patience than the program with `edits` needs to come to its end on `case`.
    fn for_case(&self, edits: &[usize], case: &TestResult) -> Result<Self> {
        for patience in PATIENCES.into_iter().take_while(|it| MARGIN * it < self.patience) {
            if self.editor.run(edits, &case.input, patience)?.has_ended_well() {
                return Ok(Self { patience: MARGIN * patience, ..*self });
            }
        }
        Ok(Self { ..*self })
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

    /// The indices of the `passing` cases that `edits` fail, unless those are too many. One that is only too
    /// long for us tells nothing.
    fn broken<'c>(
        &self,
        edits: &[usize],
        passing: impl Iterator<Item = (usize, &'c TestResult)>,
        demand: Demand,
    ) -> Result<Option<Vec<usize>>> {
        let mut broken = Vec::new();
        for (done, (index, case)) in passing.enumerate() {
            if !self.passes(edits, case)? && self.passes(&[], case)? {
                broken.push(index);
            }
            let allowed = if demand == Demand::Everything { 0 } else { 1 + done / BROKEN_SHARE };
            if broken.len() > allowed {
                return Ok(None);
            }
        }
        Ok(Some(broken))
    }

    pub fn lines_run(&self, case: &TestResult) -> Result<BTreeSet<usize>> {
        self.editor.lines_run(&case.input, self.patience)
    }

    /// How `edits` do on `cases`, if they meet the `demand`.
    pub fn fit(&self, edits: Vec<usize>, cases: &Cases, demand: Demand) -> Result<Option<Fit>> {
        // The longest have the most in them to break.
        let mut passing = cases.passing.iter().enumerate().rev();
        let Some(first) = self.broken(&edits, passing.by_ref().take(FIRST_PASSING), demand)? else {
            return Ok(None);
        };
        let mut mends = Vec::new();
        for case in &cases.failing {
            mends.push(self.passes(&edits, case)?);
            if demand == Demand::Everything && mends.contains(&false) {
                return Ok(None);
            }
        }
        let others = self.broken(&edits, passing, demand)?;
        Ok(others.map(|others| Fit { edits, mends, broken: [first, others].concat() }))
    }

    /// Each edit that mends `failure` on top of those in `base`, and meets the `demand`. They are in the table's order.
    pub fn search(
        &self,
        base: &[usize],
        failure: &TestResult,
        cases: &Cases,
        demand: Demand,
        deadline: &Deadline,
    ) -> Result<Vec<Fit>> {
        let (all, lines) = (self.editor.edits(), self.lines_run(failure)?);
        let is_free = |index: usize| base.iter().all(|&it| all[it].goes_with(&all[index]));
        let candidates =
            (0..all.len()).filter(|&it| lines.contains(&all[it].line) && is_free(it)).collect_vec();
        // Nearly all runs are on this case, which may need far less patience than the others.
        let screen = self.for_case(base, failure)?;
        let attempt = |&index: &usize| {
            let edits = [base, &[index]].concat();
            if screen.passes(&edits, failure)? { self.fit(edits, cases, demand) } else { Ok(None) }
        };
        let (mut fits, mut done) = (Vec::new(), 0);
        process::in_order(self.runner.workers, &candidates, attempt, |fit| {
            done += 1;
            (self.runner.progress)(Stage::Editing, done, candidates.len());
            fits.extend(fit);
            Ok(!deadline.has_passed())
        })?;
        Ok(fits)
    }
}
