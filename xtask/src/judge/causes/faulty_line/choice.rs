//! Weighs the edits that fit, on new cases too, and chooses those that are evidence enough.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::bench::{Bench, Demand, Fit};
use super::cases::Cases;
use crate::base::meter::Deadline;
use crate::process;

/// An edit has to mend one in so many failures, and this many at least.
const LEAST_SHARE: usize = 3;
const LEAST_MENDED: usize = 3;
/// With fewer passing cases, breaking none says little, and it has to mend all.
const FEW_PASSING: usize = 10;
/// Two edits can fit fewer failures by chance.
const LEAST_FOR_A_PAIR: usize = 10;
/// With more lines that do equally well, none is named.
const MOST_LINES: usize = 3;
/// So many of the best edits get their turn on the new cases, and so many of one line.
const MOST_CHECKED: usize = 12;
const MOST_OF_A_LINE: usize = 3;

pub(super) struct Choice<'a> {
    pub bench: &'a Bench<'a>,
    /// Those that the edits were chosen on, and those that had no part in that.
    pub cases: &'a Cases,
    pub fresh: &'a Cases,
}

/// How some edits do on the cases that chose them, and on the new ones.
#[derive(Clone)]
pub(super) struct Checked {
    pub chosen: Fit,
    fresh: Fit,
}

impl Checked {
    pub fn mended(&self) -> usize {
        self.chosen.mended() + self.fresh.mended()
    }

    fn broken(&self) -> usize {
        self.chosen.broken.len() + self.fresh.broken.len()
    }
}

/// A higher one is better. An edit that breaks nothing wins a tie.
fn score(mended: usize, broken: usize) -> Reverse<(isize, bool)> {
    Reverse((mended as isize - broken as isize, broken == 0))
}

impl Choice<'_> {
    pub fn failing(&self) -> usize {
        self.cases.failing.len() + self.fresh.failing.len()
    }

    pub fn passing(&self) -> usize {
        self.cases.passing.len() + self.fresh.passing.len()
    }

    pub fn mends_all(&self, checked: &Checked) -> bool {
        checked.mended() == self.failing() && checked.broken() == 0
    }

    pub fn allows_a_pair(&self) -> bool {
        self.failing() >= LEAST_FOR_A_PAIR
    }

    /// The line of its last edit.
    fn line(&self, fit: &Fit) -> usize {
        fit.edits.last().map_or(0, |&it| self.bench.editor.edits()[it].line)
    }

    /// The best of `fits` on each line, if it meets the `demand` on the new cases too. The best come first.
    pub fn checked(&self, fits: Vec<Fit>, demand: Demand) -> Result<Vec<Checked>> {
        let mut lines = Vec::new();
        let has_room = |fit: &Fit| {
            lines.push(self.line(fit));
            lines.iter().filter(|&&it| it == self.line(fit)).count() <= MOST_OF_A_LINE
        };
        let best = fits.into_iter().sorted_by_key(|it| score(it.mended(), it.broken.len()));
        let check = |chosen: Fit| {
            let fresh = self.bench.fit(chosen.edits.clone(), self.fresh, demand)?;
            Ok(fresh.map(|fresh| Checked { chosen, fresh }))
        };
        let all = process::each(
            self.bench.runner.workers,
            best.filter(has_room).take(MOST_CHECKED),
            check,
        )?;
        let best = all.into_iter().flatten().sorted_by_key(|it| score(it.mended(), it.broken()));
        Ok(best.unique_by(|it| (self.line(&it.chosen), it.broken() == 0)).collect())
    }

    fn is_strong(&self, checked: &Checked) -> bool {
        let has_its_share = |fit: &Fit| fit.mended() * LEAST_SHARE >= fit.mends.len();
        let is_put_to_the_test = self.mends_all(checked) || self.passing() >= FEW_PASSING;
        checked.mended() >= LEAST_MENDED
            && is_put_to_the_test
            && has_its_share(&checked.chosen)
            && has_its_share(&checked.fresh)
    }

    /// The best of `checked` that breaks nothing, and those that do as well. None if they are weak, or too many.
    pub fn winners(&self, checked: &[Checked]) -> Vec<Checked> {
        let harmless = checked.iter().filter(|it| it.broken() == 0);
        let best = harmless.cloned().max_set_by_key(Checked::mended);
        let is_clear = best.len() <= MOST_LINES && best.iter().any(|it| self.is_strong(it));
        if is_clear { best } else { Vec::new() }
    }

    /// The pairs that leave no failure, all with the same first edit, which is one of the best of `checked`.
    pub fn pairs(&self, checked: &[Checked], deadline: &Deadline) -> Result<Vec<Checked>> {
        // A second edit that mends fewer may do so by chance.
        let leaves_enough =
            |it: &&Checked| self.failing() - it.mended() + it.broken() >= LEAST_MENDED;
        let firsts = checked.iter().take(MOST_LINES).take_while(leaves_enough);
        for first in firsts.take_while(|_| !deadline.has_passed()) {
            let is_left = first.chosen.mends.iter().map(|is_mended| !is_mended);
            let left = self.cases.failing.iter().zip(is_left).filter(|(_, is_left)| *is_left);
            let broken = first.chosen.broken.iter().map(|&it| &self.cases.passing[it]);
            let Some(next) = chain!(left.map(|(case, _)| case), broken).next() else { continue };
            let fits = self.bench.search(
                &first.chosen.edits,
                next,
                self.cases,
                Demand::Everything,
                deadline,
            )?;
            let pairs = self.winners(&self.checked(fits, Demand::Everything)?);
            if !pairs.is_empty() {
                return Ok(pairs);
            }
        }
        Ok(Vec::new())
    }
}
