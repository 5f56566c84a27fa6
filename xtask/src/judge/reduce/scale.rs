//! Measures how a program's time or memory grows, on one shape of case at lower sizes.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::offer::Offer;
use crate::base::meter::Deadline;
use crate::base::text::megabytes;
use crate::input::Field;
use crate::judge::counter_example::{CounterExample, Extent};
use crate::judge::growth::{Growth, Law};
use crate::judge::runner::{Runner, Stage};
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{DEFAULT_SEED, Made, Maker, Origin, Tier};

const MOST_RUNS: usize = 12;
const PATIENCE: Duration = Duration::from_millis(2500);
/// A cost is noise below the first of these, and is well measured from the second on.
const SECONDS: [f64; 2] = [0.05, 0.6];
const MEGABYTES: [f64; 2] = [3.0, 24.0];
/// From this exponent on, a factor for each step says more than a power.
const STEEP: f64 = 5.0;

struct Scaler<'a> {
    runner: &'a Runner<'a>,
    maker: &'a dyn Maker,
    shape: Arc<Made>,
    /// The failing input's fields.
    fields: &'a [Field],
    is_memory: bool,
    deadline: Deadline,
}

/// The growth that explains `found`, if there is one, and then a smaller case that fails alike.
pub(super) fn scale(runner: &Runner<'_>, found: &CounterExample) -> Result<Offer> {
    let Some(maker) = runner.problem.maker() else { return Ok(Offer::default()) };
    let shape = match &found.origin {
        Origin::Made(made) => Some(made.clone()),
        _ => runner.trials().slowest_made(),
    };
    let any = || anyhow::Ok(maker.case(Tier::Between, 0, DEFAULT_SEED)?.map(|it| it.made.into()));
    let Some(shape) = shape.map_or_else(any, |it| Ok(Some(it)))? else {
        return Ok(Offer::default());
    };
    let (fields, verdict) = (&found.reading.fields, found.result.verdict);
    let (is_memory, deadline) = (verdict == Verdict::MLE, Deadline::after(runner.budget.scaling));
    let scaler = Scaler { runner, maker, shape, fields, is_memory, deadline };
    for group in groups(fields, runner.problem.is_large(&found.result.input)) {
        let Some(growth) = scaler.measure(&group)? else { continue };
        let (most, limit) = (group[0].most, scaler.limit());
        let smaller = growth.size_for(2.0 * limit);
        let is_worth_a_run = smaller < most && growth.cost_at(most) >= 4.0 * limit;
        let mut offer = Offer { growth: Some(growth), ..Offer::default() };
        if is_worth_a_run
            && let Some((made, result)) =
                scaler.run(&group, smaller, runner.submission.limits().time)?
            && result.verdict == verdict
        {
            (offer.smaller, offer.made, offer.extent) =
                (vec![result], Some(made), Some(Extent::Finished));
        }
        return Ok(offer);
    }
    Ok(Offer::default())
}

/// The fields to lower together, the likeliest first. The first of each group is its largest.
fn groups(fields: &[Field], is_large: bool) -> Vec<Vec<Field>> {
    let lowerable = fields.iter().filter(|it| it.most > it.lowest.max(2) && it.highest.is_some());
    let all = lowerable.sorted_by_key(|it| Reverse(it.most)).cloned().collect_vec();
    let mut sizes = all.iter().filter(|it| it.is_size).cloned().collect_vec();
    let greatest = sizes.first().map_or(0, |it| it.most);
    sizes.retain(|it| it.most >= greatest / 100);
    // A short input is slow for one of its numbers, and its sizes only add those up.
    let alone = all
        .into_iter()
        .filter(|it| !is_large || !it.is_size)
        .sorted_by_key(|it| it.is_size)
        .take(3)
        .map(|it| vec![it]);
    let groups = if is_large {
        chain!([sizes], alone).collect_vec()
    } else {
        chain!(alone, [sizes]).collect()
    };
    let ids = |group: &Vec<Field>| group.iter().map(|it| it.id).collect_vec();
    groups.into_iter().filter(|it| !it.is_empty()).unique_by(ids).collect()
}

impl Scaler<'_> {
    fn limit(&self) -> f64 {
        let limits = self.runner.submission.limits();
        if self.is_memory { megabytes(limits.memory) } else { limits.time.as_secs_f64() }
    }

    /// The shape with the first of `group` at `size`, and the others in proportion.
    fn run(
        &self,
        group: &[Field],
        size: i64,
        time: Duration,
    ) -> Result<Option<(Made, TestResult)>> {
        let share = |it: &Field| i128::from(it.most) * i128::from(size) / i128::from(group[0].most);
        let own = self.fields.iter().filter(|it| it.is_size).map(|it| (it.id, it.most));
        let caps =
            chain!(own, group.iter().map(|it| (it.id, share(it).max(1) as i64))).collect_vec();
        let Some(case) = self.maker.resized(&self.shape, &caps)? else { return Ok(None) };
        let (made, input) = self.runner.problem.adopt(case);
        Ok(self.runner.try_within(input, time)?.map(|result| (made, result)))
    }

    /// The size that the case has, its cost and its bytes. `None` if the program doesn't come to its end.
    fn cost(
        &self,
        group: &[Field],
        size: i64,
        time: Duration,
    ) -> Result<Option<(i64, f64, usize)>> {
        let ended = self.run(group, size, time)?.filter(|it| it.1.run.has_ended_well());
        Ok(ended.and_then(|(made, TestResult { run, input, .. })| {
            let cost = if self.is_memory { megabytes(run.memory?) } else { run.time.as_secs_f64() };
            Some((made.fields.iter().find(|it| it.id == group[0].id)?.most, cost, input.len()))
        }))
    }

    fn measure(&self, group: &[Field]) -> Result<Option<Growth>> {
        let (mut low, mut high) = (group[0].lowest.max(1), group[0].most + 1);
        let first = (!self.deadline.has_passed()).then(|| self.cost(group, low, PATIENCE / 3));
        let Some((_, base, least_bytes)) = first.transpose()?.flatten() else { return Ok(None) };
        let [noise, enough] = if self.is_memory { MEGABYTES } else { SECONDS };
        let (mut points, mut most_bytes) = (Vec::<(i64, f64)>::new(), 0);
        for runs in (0..MOST_RUNS).take_while(|_| !self.deadline.has_passed()) {
            (self.runner.progress)(Stage::Scaling, runs, MOST_RUNS);
            let size = match (points.first(), points.last()) {
                (_, Some(&(top, cost))) if cost < enough && top + 1 < high => {
                    top.saturating_mul(2).min(top.midpoint(high))
                }
                (Some(&(bottom, least)), Some(top)) if 3.0 * least > top.1 => {
                    (bottom / 2).max(low.midpoint(bottom))
                }
                (None, _) => ((low as f64 * high as f64).sqrt() as i64).max(low + 1),
                _ => break,
            };
            if size <= low || size >= high {
                break;
            }
            match self.cost(group, size, PATIENCE)? {
                None => high = size,
                Some((_, cost, _)) if cost - base < noise => low = size,
                Some((size, ..)) if points.iter().any(|it| it.0 == size) => break,
                Some((size, cost, bytes)) => {
                    points.insert(points.partition_point(|it| it.0 < size), (size, cost - base));
                    most_bytes = most_bytes.max(bytes);
                }
            }
        }
        let Some((law, points)) = fitted(&points) else { return Ok(None) };
        // Every program takes longer to read more.
        let is_only_reading =
            law == Law::Power(2) && !self.is_memory && most_bytes > 2 * least_bytes + 50;
        let growth = Growth { fields: group.into(), is_memory: self.is_memory, base, points, law };
        let explains = growth.cost_at(group[0].most) >= self.limit() * 0.6;
        Ok((explains && !is_only_reading).then_some(growth))
    }
}

/// The law between the highest of `points`, and the next that costs clearly less.
fn fitted(points: &[(i64, f64)]) -> Option<(Law, [(i64, f64); 2])> {
    let &top = points.last()?;
    let &lower = points.iter().rfind(|it| 3.0 * it.1 <= top.1).or(points.first())?;
    let ratio = top.1 / lower.1;
    let exponent = ratio.ln() / (top.0 as f64 / lower.0 as f64).ln();
    let law = match exponent {
        _ if ratio < 1.7 || exponent < 0.7 => return None,
        ..1.35 => Law::Power(2),
        ..1.65 => Law::Power(3),
        ..STEEP => Law::Power(2 * exponent.round() as u32),
        // A cost may also just leap at one size.
        _ if top.0 > 1000 => return None,
        _ => Law::Exponential(ratio.powf(1.0 / (top.0 - lower.0) as f64)),
    };
    Some((law, [lower, top]))
}

#[cfg(test)]
mod tests {
    use super::Law;

    #[rstest::rstest]
    #[case(&[(100, 0.1), (200, 0.21), (400, 0.43)], Some(Law::Power(2)))]
    #[case(&[(100, 0.3), (200, 0.4), (400, 1.5)], Some(Law::Power(4)))]
    #[case(&[(100, 0.1), (200, 0.9)], Some(Law::Power(6)))]
    #[case(&[(20, 0.25), (22, 1.0)], Some(Law::Exponential(2.0)))]
    #[case::flat(&[(100, 0.5), (900, 0.6)], None)]
    #[case::a_leap(&[(50_000, 0.1), (50_010, 0.9)], None)]
    #[case::one_point(&[(100, 0.5)], None)]
    fn the_law_is_read_from_the_highest_points(
        #[case] points: &[(i64, f64)],
        #[case] law: Option<Law>,
    ) {
        assert_eq!(super::fitted(points).map(|it| it.0), law);
    }
}
