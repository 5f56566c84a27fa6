//! Makes a case of our own making smaller, by making its shape again with lower sizes.

use std::sync::Arc;

use anyhow::Result;

use super::judgement::CounterExample;
use super::runner::{Runner, Stage};
use super::verdict::{TestResult, Verdict};
use crate::problem::{Field, FieldId, Made, Maker, Origin};
use crate::process::Deadline;

/// All sizes are first tried at each of these together.
const CAPS: [i64; 11] = [1, 2, 3, 4, 6, 10, 30, 100, 1000, 10_000, 100_000];
/// From this many bytes on a run is slow, so it is worth asking first whether any less fails.
const SLOW_BYTES: usize = 100_000;

struct Resizer<'a> {
    runner: &'a Runner<'a>,
    maker: &'a dyn Maker,
    deadline: Deadline,
    best: (Made, TestResult),
    runs: usize,
}

/// Lowers the sizes of `found`, if it is of our making, for as long as it keeps its verdict.
pub(super) fn resize(runner: &Runner<'_>, found: &mut CounterExample) -> Result<()> {
    let (Origin::Made(made), Some(maker)) = (&found.origin, &runner.problem.maker) else {
        return Ok(());
    };
    let (deadline, best) =
        (runner.after(runner.budget.resizing), ((**made).clone(), found.result.clone()));
    let mut resizer = Resizer { runner, maker: &**maker, deadline, best, runs: 0 };
    let sizes = resizer.sizes();
    for cap in CAPS.into_iter().filter(|&cap| sizes.iter().any(|it| it.most > cap)) {
        let caps: Vec<_> = sizes.iter().map(|it| (it.id, it.most.min(cap))).collect();
        if resizer.attempt(&caps)? == Some(found.result.verdict) {
            break;
        }
    }
    for size in &sizes {
        resizer.lower(size.id)?;
    }
    let mut threshold = None;
    if runner.problem.is_large(&resizer.best.1.input) {
        for size in resizer.sizes().into_iter().rev() {
            if threshold.is_none()
                && resizer.attempt(&[(size.id, size.most - 1)])? == Some(Verdict::AC)
            {
                threshold = Some(size);
            }
        }
    }
    let (made, result) = resizer.best;
    found.is_shrinking_unfinished = resizer.deadline.has_passed();
    if runner.may_blame(&result, &found.origin)? {
        found.is_shrunk = result.input != found.result.input;
        (found.origin, found.result, found.threshold) =
            (Origin::Made(Arc::new(made)), result, threshold);
    }
    Ok(())
}

impl Resizer<'_> {
    /// Those that can be lowered, the largest last.
    fn sizes(&self) -> Vec<Field> {
        let mut sizes = self.best.0.fields.clone();
        sizes.retain(|it| it.is_size && it.most > it.lowest);
        sizes.sort_by_key(|it| it.most);
        sizes
    }

    /// Finds the least value of one size that fails, by bisection.
    fn lower(&mut self, id: FieldId) -> Result<()> {
        let Some(size) = self.sizes().into_iter().find(|it| it.id == id) else { return Ok(()) };
        let (mut passing, mut failing) = (size.lowest.max(0) - 1, size.most);
        let mut is_first = self.best.1.input.len() > SLOW_BYTES;
        while failing - passing > 1 && !self.deadline.has_passed() {
            let cap =
                if std::mem::take(&mut is_first) { failing - 1 } else { passing.midpoint(failing) };
            *(if self.attempt(&[(id, cap)])? == Some(self.best.1.verdict) {
                &mut failing
            } else {
                &mut passing
            }) = cap;
        }
        Ok(())
    }

    /// The verdict with `caps`, if there is such a case. One that fails alike is kept.
    fn attempt(&mut self, caps: &[(FieldId, i64)]) -> Result<Option<Verdict>> {
        self.runs += 1;
        (self.runner.progress)(
            Stage::Shrinking(self.best.1.input.lines().count()),
            self.runs,
            60.max(self.runs),
        );
        let Some(case) = self.maker.resized(&self.best.0, caps)? else { return Ok(None) };
        // A check may have kept a size from going where it was told.
        let is_as_asked =
            caps.len() > 1 || case.made.fields.iter().any(|it| caps.contains(&(it.id, it.most)));
        let (made, input) = self.runner.problem.adopt(case);
        let Some(result) = self.runner.probe(vec![input], &self.best.1)?.remove(0) else {
            return Ok(None);
        };
        let verdict = result.verdict;
        if result.fails_like(&self.best.1) {
            self.best = (made, result);
        } else if verdict == self.best.1.verdict {
            return Ok(None);
        }
        Ok(Some(verdict).filter(|&it| is_as_asked || it != Verdict::AC))
    }
}
