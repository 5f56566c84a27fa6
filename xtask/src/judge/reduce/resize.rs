//! Makes a case of our own making smaller, by making its shape again with lower sizes.

use anyhow::Result;
use itertools::Itertools;

use super::offer::Offer;
use crate::base::bisect;
use crate::base::meter::Deadline;
use crate::input::{Field, FieldId};
use crate::judge::counter_example::{CounterExample, Extent};
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{DEFAULT_SEED, Made, Maker, Origin, Tier};

/// All sizes are first tried at each of these together.
const CAPS: [i64; 11] = [1, 2, 3, 4, 6, 10, 30, 100, 1000, 10_000, 100_000];
/// From this many bytes on a run is slow, so it is worth asking first whether any less fails.
const SLOW_BYTES: usize = 100_000;
const MOST_SINGLES: usize = 3;
const FEW_STEPS: [i64; 3] = [1, 3, 10];
/// About how many runs it takes, for showing the progress.
const USUAL_RUNS: usize = 60;

struct Resizer<'a> {
    runner: &'a Runner<'a>,
    maker: &'a dyn Maker,
    deadline: Deadline,
    /// The smallest failure so far, and how it was made.
    best: TestResult,
    made: Made,
    runs: usize,
}

/// Lowers the sizes of `found`, if it is of our making, for as long as it keeps its verdict.
pub(super) fn resize(runner: &Runner<'_>, found: &CounterExample) -> Result<Offer> {
    let (Origin::Made(made), Some(maker)) = (&found.origin, runner.problem.maker()) else {
        return Ok(Offer::default());
    };
    let (deadline, best, made) =
        (Deadline::after(runner.budget.resizing), found.result.clone(), Made::clone(made));
    let mut resizer = Resizer { runner, maker, deadline, best, made, runs: 0 };
    resizer.lower_steps()?;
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
    if runner.problem.is_large(&resizer.best.input) && resizer.try_other_shapes()? {
        for size in &sizes {
            resizer.lower(size.id)?;
        }
    }
    let mut threshold = None;
    if runner.problem.is_large(&resizer.best.input) {
        for size in resizer.sizes().into_iter().rev() {
            if threshold.is_none()
                && resizer.attempt(&[(size.id, size.most - 1)])? == Some(Verdict::AC)
            {
                threshold = Some(size);
            }
        }
    }
    let extent = if resizer.deadline.has_passed() { Extent::Unfinished } else { Extent::Finished };
    Ok(Offer {
        smaller: vec![resizer.best],
        made: Some(resizer.made),
        threshold,
        extent: Some(extent),
        growth: None,
    })
}

impl Resizer<'_> {
    /// Those that can be lowered, the largest last.
    fn sizes(&self) -> Vec<Field> {
        let mut sizes = self.made.fields.clone();
        sizes.retain(|it| it.is_size && it.most > it.lowest);
        sizes.sort_by_key(|it| it.most);
        sizes
    }

    /// Lowers the single numbers that are no sizes. One may be a simulation's steps, which make each run slow.
    fn lower_steps(&mut self) -> Result<()> {
        let is_single = |it: &&Field| !it.is_size && !it.is_text && it.count == 1;
        let singles =
            self.made.fields.iter().filter(is_single).take(MOST_SINGLES).cloned().collect_vec();
        for field in singles {
            for cap in FEW_STEPS.into_iter().filter(|cap| (field.lowest..field.most).contains(cap))
            {
                if self.deadline.has_passed()
                    || self.attempt(&[(field.id, cap)])? == Some(self.best.verdict)
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A failure may need a large size only because of the other fields. So this tries each shape small,
    /// with one size at its lowest, and returns whether one fails alike.
    fn try_other_shapes(&mut self) -> Result<bool> {
        // The first half of the sizes in between is the smaller.
        for index in 0..self.maker.count(Tier::Between) / 2 {
            let Some(shape) = self.maker.case(Tier::Between, index, DEFAULT_SEED)? else {
                continue;
            };
            for size in shape.made.fields.iter().filter(|it| it.is_size) {
                let caps = [(size.id, size.lowest.max(1))];
                if self.deadline.has_passed() {
                    return Ok(false);
                }
                if self.attempt_in(&shape.made, &caps)? == Some(self.best.verdict) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Finds the least value of one size that fails, by bisection.
    fn lower(&mut self, id: FieldId) -> Result<()> {
        let Some(size) = self.sizes().into_iter().find(|it| it.id == id) else { return Ok(()) };
        let mut first = (self.best.input.len() > SLOW_BYTES).then_some(size.most - 1);
        let next = |passing: i64, failing: i64| first.take().unwrap_or(passing.midpoint(failing));
        let passes = |cap: i64| {
            if self.deadline.has_passed() {
                return Ok(None);
            }
            Ok(Some(self.attempt(&[(id, cap)])? != Some(self.best.verdict)))
        };
        bisect([size.lowest.max(0) - 1, size.most], next, passes).map(drop)
    }

    /// The verdict with `caps`, if there is such a case. One that fails alike is kept.
    fn attempt(&mut self, caps: &[(FieldId, i64)]) -> Result<Option<Verdict>> {
        self.attempt_in(&self.made.clone(), caps)
    }

    /// The same in any `shape`.
    fn attempt_in(&mut self, shape: &Made, caps: &[(FieldId, i64)]) -> Result<Option<Verdict>> {
        self.runs += 1;
        (self.runner.progress)(
            Stage::Shrinking(self.best.input.lines().count()),
            self.runs,
            USUAL_RUNS.max(self.runs),
        );
        let Some(case) = self.maker.resized(shape, caps)? else { return Ok(None) };
        // A check may have kept a size from going where it was told.
        let is_as_asked =
            caps.len() > 1 || case.made.fields.iter().any(|it| caps.contains(&(it.id, it.most)));
        let (made, input) = self.runner.problem.adopt(case);
        let Some(result) = self.runner.try_like(input, &self.best)? else {
            return Ok(None);
        };
        let verdict = result.verdict;
        if result.fails_like(&self.best) {
            (self.made, self.best) = (made, result);
        } else if verdict == self.best.verdict {
            return Ok(None);
        }
        Ok(Some(verdict).filter(|&it| is_as_asked || it != Verdict::AC))
    }
}
