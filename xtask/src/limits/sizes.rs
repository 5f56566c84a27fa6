//! Raises the sizes of a recipe as far as the validator and our own bound on bytes allow.

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::probe::{Attempt, Outcome, Probe};
use super::recipe::{Caps, Recipe};
use super::schema::{MOST_COUNT, SMALL, Schema, Site};
use crate::base::bisect;
use crate::input::{Field, FieldId};

/// A random case may have so many bytes.
pub const MOST_BYTES: usize = 20 << 20;
/// One search makes no more than this in all.
const MOST_WORK: usize = 5 * MOST_BYTES;
/// Halvings of the ratio between a size that works and one that doesn't.
const STEPS: usize = 7;
/// A higher bound on the number of tests is the validator's own, and then there are only a few.
const MOST_STATED_TESTS: i64 = 100;
const USUAL_TESTS: i64 = 5;

/// Sizes that were accepted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Largest {
    pub caps: Caps,
    /// The value that each size had, and whether that is its bound.
    pub reached: Vec<(FieldId, i64, bool)>,
    pub bytes: usize,
    /// As [`reach`] gives it.
    pub reach: f64,
}

struct Search<'a> {
    probe: &'a Probe,
    schema: &'a Schema,
    recipe: Recipe,
    best: Largest,
    work: usize,
}

/// How near to their bounds all the sizes among `fields` are, from 0 to 1.
pub fn reach(schema: &Schema, fields: &[Field]) -> f64 {
    let shares = schema.sizes().filter(|it| !it.counts_tests).filter_map(|site| {
        let field = fields.iter().find(|it| it.id == site.id)?;
        let bound = field.highest.filter(|_| site.highest.is_some())?.max(site.highest?);
        Some(field.most as f64 / bound.max(1) as f64)
    });
    shares.fold(1.0, f64::min)
}

/// The `together` sizes in as many tests as a statement would allow. `None` if there are no tests.
pub fn most_tests(
    probe: &Probe,
    schema: &Schema,
    base: &Recipe,
    together: &Largest,
) -> Result<Option<Largest>> {
    let Some(tests) = schema.sizes().find(|it| it.counts_tests) else { return Ok(None) };
    let stated = tests.highest.filter(|&it| it <= MOST_STATED_TESTS).unwrap_or(USUAL_TESTS);
    let count = stated.min((MOST_BYTES / together.bytes.max(1)) as i64);
    let recipe = base.with_caps(together.caps.clone());
    let mut search = Search { probe, schema, recipe, best: Largest::default(), work: 0 };
    if count > 1 {
        search.attempt(&[tests], count)?;
    }
    Ok(Some(search.best))
}

/// One test with all its sizes as high as they go together. A `focus` is raised before the others,
/// which stay small unless they had crowded it out.
pub fn largest(
    probe: &Probe,
    schema: &Schema,
    base: &Recipe,
    focus: Option<(&Site, bool)>,
) -> Result<Largest> {
    let one_test = schema.sizes().filter(|it| it.counts_tests).map(|it| (it.id, 1));
    let mut search = Search {
        probe,
        schema,
        recipe: base.with_caps(one_test),
        best: Largest::default(),
        work: 0,
    };
    let inner = schema.sizes().filter(|it| !it.counts_tests).collect_vec();
    match focus {
        None => search.raise(&inner)?,
        Some((site, is_crowded)) => {
            let small = search
                .recipe
                .with_caps(inner.iter().map(|it| (it.id, if site.counts_tests { 4 } else { 2 })));
            if probe.make(&small, MOST_BYTES)?.outcome == Outcome::Accepted {
                search.recipe = small;
            }
            search.raise(&[site])?;
            if !is_crowded || site.counts_tests {
                return Ok(search.best);
            }
        }
    }
    for site in inner.iter().filter(|_| inner.len() > 1) {
        if !search.best.reached.iter().any(|it| it.0 == site.id && it.2) {
            search.raise(&[site])?;
        }
    }
    Ok(search.best)
}

impl Search<'_> {
    /// Gives `sites` the highest common cap that works.
    fn raise(&mut self, sites: &[&Site]) -> Result<()> {
        let attempt = self.attempt(sites, i64::MAX)?;
        if attempt.outcome == Outcome::Accepted {
            return Ok(());
        }
        let bound = |site: &&Site| {
            attempt.met(site.id).map_or(MOST_COUNT, |it| it.field.highest.unwrap_or(site.limit))
        };
        let refused = sites.iter().map(bound).max().unwrap_or(0);
        let reached =
            self.best.reached.iter().filter(|it| sites.iter().any(|site| site.id == it.0));
        let accepted = reached.map(|it| it.1).min().unwrap_or(SMALL.min(refused / 2)).max(1);
        // A check often refuses only the bound itself.
        let mut first = (attempt.outcome == Outcome::Refused).then_some(refused - 1);
        let next = |low: i64, high: i64| {
            first.take().unwrap_or_else(|| rounded((low as f64 * high as f64).sqrt() as i64))
        };
        let mut steps = 0..=STEPS;
        let is_accepted = |cap: i64| {
            if steps.next().is_none() || self.work > MOST_WORK {
                return Ok(None);
            }
            Ok(Some(self.attempt(sites, cap)?.outcome == Outcome::Accepted))
        };
        bisect([accepted, refused], next, is_accepted).map(drop)
    }

    fn attempt(&mut self, sites: &[&Site], cap: i64) -> Result<Attempt> {
        let recipe = self.recipe.with_caps(sites.iter().map(|it| (it.id, cap.min(it.limit))));
        let attempt = self.probe.make(&recipe, MOST_BYTES)?;
        self.work += match attempt.outcome {
            Outcome::Broken => 2 * MOST_BYTES,
            Outcome::TooLarge => MOST_BYTES,
            _ => (attempt.amount() as usize * 3).min(MOST_BYTES),
        };
        if attempt.outcome == Outcome::Accepted {
            let reached = self.schema.sizes().filter_map(|site| {
                let field = &attempt.met(site.id)?.field;
                Some((
                    site.id,
                    field.most,
                    field.most >= field.highest.unwrap_or(i64::MAX).min(site.limit) - 1,
                ))
            });
            let caps = self.schema.sizes().map(|it| (it.id, recipe.rules[&it.id].cap)).collect();
            let fields = attempt.fields.iter().map(|it| it.field.clone()).collect_vec();
            let (bytes, reach) = (attempt.stdout.len(), reach(self.schema, &fields));
            self.best = Largest { caps, reached: reached.collect(), bytes, reach };
            self.recipe = recipe;
        }
        Ok(attempt)
    }
}

/// `number` with two digits that are not 0.
fn rounded(number: i64) -> i64 {
    let unit = 10_i64.pow(number.max(1).ilog10().saturating_sub(1));
    number / unit * unit
}
