//! `boundary`: it fails only with a field at its lowest or highest, and passes just inside that.

use anyhow::Result;
use itertools::{Itertools, chain, iproduct};

use super::context::Context;
use crate::input::{Field, Reading, places};
use crate::judge::cause::{Bound, Cause, Evidence};
use crate::judge::verdict::Verdict;
use crate::problem::{DEFAULT_SEED, Made, Origin, Tier};

const LEAST_CONTROLS: usize = 6;
/// The failures may all be at a bound by chance less often than this. A list has some value there easily.
const SIGNIFICANT: f64 = 0.1;
const SIGNIFICANT_IN_A_LIST: f64 = 0.01;
const MOST_SHAPES: usize = 6;

/// One end of a field's range.
#[derive(Clone, Copy)]
struct End<'a> {
    field: &'a Field,
    is_highest: bool,
    /// How far from the bound a value still counts. Code that sets `dp[2]` fails at 1 and at 2.
    margin: i64,
}

pub(super) fn run(context: &Context<'_>) -> Result<Option<Cause>> {
    let own = &context.found.reading;
    let ends = iproduct!([0, 1], &own.fields, [false, true])
        .map(|(margin, field, is_highest)| End { field, is_highest, margin })
        .filter(|it| it.is_in(own) && (it.margin == 0 || it.field.is_size && !it.is_highest));
    let likely = ends.filter_map(|it| Some((it.chance(context)?, it)));
    let likely = likely.sorted_by(|one, other| one.0.total_cmp(&other.0));
    for (_, end) in likely.take(3) {
        let inside = context.run(end.just_inside(context))?;
        let controls =
            chain!(context.trials(), context.fresh()).filter(|it| !end.is_in(&it.reading));
        let verdicts =
            chain!(&inside, controls.map(|it| &it.result)).map(|it| it.verdict).collect_vec();
        if !inside.is_empty() && verdicts.iter().all(|&it| it == Verdict::AC) {
            let evidence = Evidence::Boundary {
                field: end.field.clone(),
                bound: end.bound(),
                passed: verdicts.len(),
            };
            return Ok(Some(Cause::new(evidence)));
        }
    }
    Ok(None)
}

/// Without a pattern, a word's length is said to begin at 0.
fn lowest(field: &Field) -> i64 {
    if field.is_text { field.lowest.max(1) } else { field.lowest }
}

impl End<'_> {
    fn is_in(self, reading: &Reading) -> bool {
        reading.fields.iter().filter(|it| it.id == self.field.id).any(|it| match it.highest {
            Some(highest) if self.is_highest => it.most == highest && highest > it.lowest,
            _ => !self.is_highest && it.least <= lowest(it).saturating_add(self.margin),
        })
    }

    /// How likely it is that all the failing trials have it, if they do and that is unlikely.
    fn chance(self, context: &Context<'_>) -> Option<f64> {
        let trials = context.trials().iter().filter(|it| !it.reading.fields.is_empty());
        let (having, lacking): (Vec<_>, Vec<_>) = trials.partition(|it| self.is_in(&it.reading));
        let share = having.len().max(1) as f64 / (having.len() + lacking.len()) as f64;
        let failed = having.iter().filter(|it| it.fails()).count();
        let chance = share.powi(failed.max(1) as i32);
        let is_list = having
            .iter()
            .flat_map(|it| &it.reading.fields)
            .any(|it| it.id == self.field.id && it.count > 1);
        let is_significant = chance
            < if is_list && !self.field.is_size { SIGNIFICANT_IN_A_LIST } else { SIGNIFICANT };
        let is_clear = lacking.len() >= LEAST_CONTROLS && lacking.iter().all(|it| !it.fails());
        // Where most cases with it pass, something else decides.
        (is_significant && is_clear && 2 * failed >= having.len()).then_some(chance)
    }

    /// Cases like the failing ones, with the field a step or two from its bound.
    fn just_inside(self, context: &Context<'_>) -> Vec<String> {
        let (problem, found) = (context.runner.problem, context.found);
        let others = context.trials().iter().filter(|it| it.fails()).take(3);
        let failures =
            chain!([(&found.result, &found.reading)], others.map(|it| (&it.result, &it.reading)));
        let moved = iproduct!(failures, [1, 2], [false, true]).filter_map(
            |((result, reading), step, moves_all)| {
                self.moved(&result.input, reading, step, moves_all)
            },
        );
        let mut inputs = moved.unique().filter(|it| context.may_run(it)).collect_vec();
        let Some(maker) = problem.maker().filter(|_| self.field.is_size) else {
            return inputs;
        };
        let own =
            if let Origin::Made(made) = &found.origin { Some(Made::clone(made)) } else { None };
        let (shapes, sizes) = if self.is_highest {
            (0, [1, 2, 3].map(|step| self.field.most - step).to_vec())
        } else {
            (
                maker.count(Tier::Boundary),
                [1, 2].map(|step| lowest(self.field) + self.margin + step).to_vec(),
            )
        };
        let shapes = (0..shapes)
            .filter_map(|it| Some(maker.case(Tier::Boundary, it, DEFAULT_SEED).ok()??.made));
        for (shape, size) in iproduct!(chain!(own, shapes.take(MOST_SHAPES)), sizes) {
            let case = maker.resized(&shape, &[(self.field.id, size)]).ok().flatten();
            let is_inside = |made: &Made| {
                !self.is_in(&Reading { fields: made.fields.clone(), values: Vec::new() })
            };
            inputs.extend(case.filter(|it| is_inside(&it.made)).map(|it| problem.adopt(it).1));
        }
        inputs.into_iter().unique().collect()
    }

    /// `input` with the field's values at the bound moved inwards, or with all its values moved, which
    /// keeps equal values equal and unequal ones unequal.
    fn moved(self, input: &str, reading: &Reading, step: i64, moves_all: bool) -> Option<String> {
        let field = reading.fields.iter().find(|it| it.id == self.field.id && !it.is_text)?;
        let (bound, step) =
            if self.is_highest { (field.most, -step) } else { (field.least, step + self.margin) };
        let mut moved = input.to_owned();
        for (place, value) in places(input).zip(&reading.values).collect_vec().into_iter().rev() {
            if value.field == field.id && input[place.clone()] == value.text {
                let own: i64 = value.text.parse().ok()?;
                if moves_all || own == bound {
                    moved.replace_range(place, &own.checked_add(step)?.to_string());
                }
            }
        }
        (moved != input).then_some(moved)
    }

    fn bound(self) -> Bound {
        match (self.is_highest, self.margin) {
            (true, _) => Bound::Highest(self.field.most),
            (false, 0) => Bound::Lowest(lowest(self.field)),
            (false, _) => Bound::TwoLowest(lowest(self.field)),
        }
    }
}
