//! Large cases from the problem's own generator, where its validator can't be run backwards.
//!
//! The generator tells what it draws. Where a draw equals a size, it is run again with that draw replaced
//! by the size's bound.

use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::probe::{Probe, ValueType};
use super::schema::{Schema, Site};
use super::sizes::{MOST_BYTES, reach};
use crate::input::{Field, FieldId, Value};
use crate::process::{ResourceLimits, Run};
use crate::tool::Tool;

/// What a generator is built with.
pub const DRAWS: &[(&str, &str)] = &[
    ("gridjudge/draws.h", include_str!("header/draws.h")),
    ("include/gridjudge_prelude.py", include_str!("header/draws.py")),
];
const LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(2), memory: 350 << 20, output: MOST_BYTES as u64 };
/// Small numbers are often equal by chance, so this many draws are tried for one field.
const MOST_CANDIDATES: usize = 4;
/// A draw is first raised by this, which costs little and shows whether the field follows it.
const TRIAL_STEP: i64 = 3;
/// A generator that is stopped so often is too slow for large cases.
const MOST_STOPS: usize = 2;

/// A run of a generator in which some draws are replaced.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enlarged {
    /// Which of the problem's.
    pub generator: usize,
    seed: u64,
    replaced: Vec<Replacement>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Replacement {
    place: u64,
    field: FieldId,
    value: i64,
}

/// A legal case from such a run.
struct Trial {
    enlarged: Enlarged,
    /// Each place that draws, with its first number.
    draws: Vec<(u64, i64)>,
    fields: Vec<Field>,
    values: Vec<Value>,
}

impl Enlarged {
    pub fn with_caps(&self, caps: &[(FieldId, i64)]) -> Self {
        let mut enlarged = self.clone();
        for replacement in &mut enlarged.replaced {
            let cap = caps.iter().rfind(|(id, _)| *id == replacement.field);
            replacement.value = cap.map_or(replacement.value, |&(_, cap)| cap);
        }
        enlarged
    }

    /// What `generator` prints, if it ends well.
    pub fn input(&self, generator: &Tool) -> Result<Option<String>> {
        let run = self.run(generator)?;
        Ok(run.has_ended_well().then_some(run.stdout))
    }

    fn run(&self, generator: &Tool) -> Result<Run> {
        let request =
            self.replaced.iter().map(|it| format!("{} {}\n", it.place, it.value)).join("");
        generator.run_within(&request, &[self.seed.to_string().into()], LIMITS)
    }

    fn with(&self, replacement: Replacement) -> Self {
        let mut enlarged = self.clone();
        enlarged.replaced.push(replacement);
        enlarged
    }
}

/// Enlarges one generator.
pub struct Enlarger<'a> {
    pub probe: &'a Probe,
    pub schema: &'a Schema,
    pub generator: &'a Tool,
    /// How many of its runs we had to end.
    pub stops: usize,
}

impl Enlarger<'_> {
    /// The case for `seed` with each size as high as it goes, and how near to the bounds that is.
    pub fn enlarge(&mut self, generator: usize, seed: u64) -> Result<Option<(Enlarged, f64)>> {
        let Some(mut best) = self.attempt(Enlarged { generator, seed, replaced: Vec::new() })?
        else {
            return Ok(None);
        };
        let sites = || self.schema.sites.iter().filter(|it| it.kind == ValueType::Integer);
        // A number such as that of a simulation's steps makes work too.
        let others = sites().filter(|it| !it.is_size && !it.is_repeated);
        let (tests, sizes): (Vec<_>, Vec<_>) =
            sites().filter(|it| it.is_size).partition(|it| it.counts_tests);
        for site in chain!(tests, sizes, others) {
            best = self.raised(&best, site)?.unwrap_or(best);
        }
        Ok(Some((best.enlarged, reach(self.schema, &best.fields))))
    }

    /// `trial` with the field of `site` at its bound, or else above half of that. Tests are made one.
    fn raised(&mut self, trial: &Trial, site: &Site) -> Result<Option<Trial>> {
        let Some((own, field)) =
            trial.first_value(site.id).zip(trial.fields.iter().find(|it| it.id == site.id))
        else {
            return Ok(None);
        };
        let bound = field.highest.unwrap_or(site.limit).min(site.limit);
        let (step, goals) = if site.counts_tests {
            (1, vec![1])
        } else {
            (bound.min(own.saturating_add(TRIAL_STEP)), vec![bound, bound / 2 + 1])
        };
        let is_free = |place: u64| trial.enlarged.replaced.iter().all(|it| it.place != place);
        let candidates =
            trial.draws.iter().filter(|&&(place, value)| value == own && is_free(place));
        for &(place, _) in candidates.take(MOST_CANDIDATES) {
            let mut attempt = |value: i64| {
                let next = self.attempt(trial.enlarged.with(Replacement {
                    place,
                    field: site.id,
                    value,
                }))?;
                anyhow::Ok(next.filter(|it| it.first_value(site.id) == Some(value)))
            };
            if attempt(step)?.is_some() {
                return goals.iter().map(|&it| attempt(it)).find_map(Result::transpose).transpose();
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, enlarged: Enlarged) -> Result<Option<Trial>> {
        if self.stops >= MOST_STOPS {
            return Ok(None);
        }
        let run = enlarged.run(self.generator)?;
        self.stops += usize::from(run.was_stopped);
        let reading =
            run.has_ended_well().then(|| self.probe.read(&run.stdout)).transpose()?.flatten();
        let draws = run.stderr.lines().filter_map(|line| {
            let (place, value) = line.strip_prefix("draw ")?.trim_end().split_once(' ')?;
            place.parse().ok().zip(value.parse().ok())
        });
        Ok(reading.map(|(met, values)| Trial {
            enlarged,
            draws: draws.collect(),
            fields: met.into_iter().map(|it| it.field).collect(),
            values,
        }))
    }
}

impl Trial {
    fn first_value(&self, id: FieldId) -> Option<i64> {
        let field = self.fields.iter().find(|it| it.id == id)?;
        // Only the first values of a long input are told.
        self.values
            .iter()
            .find(|it| it.field == id)
            .map_or(Some(field.most), |it| it.text.parse().ok())
    }
}
