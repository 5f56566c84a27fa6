//! A folder's cases at the limits: which there are, who vouches for each, and keeping them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::probe::{Met, Outcome, Probe, reading};
use super::recipe::Recipe;
use super::repair::{find_bounds, repair};
use super::schema::Schema;
use super::shapes::Shapes;
use super::sizes::{Largest, MOST_BYTES, largest};
use crate::base::cache::{keep, kept};
use crate::base::files::digest;
use crate::base::text::hash;
use crate::base::{StatedLimits, locked, meter};
use crate::input::{FieldId, Reading};
use crate::problem::{Made, MadeCase, Maker, Tier};
use crate::process::{Ending, ResourceLimits, Run};
use crate::tool::{LazyTool, Tool};

/// The largest cases of one problem have about so many bytes together.
const ALL_BYTES: usize = 56 << 20;
/// But there are always this many.
const LEAST_LARGEST: usize = 4;
const VALIDATOR_LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(3), memory: 400 << 20, output: 1 << 20 };
const MOST_OUTPUT: u64 = 2 * MOST_BYTES as u64;
/// The most sizes that get a case of their own.
const MOST_FOCUSED: usize = 3;
/// The sizes in between: at most this, and this share of the largest.
const SMALL_BETWEEN: i64 = 40;
const SHARE_BETWEEN: i64 = 20;

/// What a maker is made of.
pub struct Parts {
    /// The validator, built with our header and as it is.
    pub probe: Probe,
    pub validator: Arc<Tool>,
    pub reference: Arc<Tool>,
    pub other_references: Vec<Arc<LazyTool>>,
    pub limits: StatedLimits,
}

#[derive(Serialize, Deserialize)]
struct Study {
    schema: Schema,
    /// `None` if no recipe was found that the validator accepts.
    shapes: Option<Shapes>,
}

pub struct FolderMaker {
    parts: Parts,
    /// Stands for all that decides what is made.
    key: String,
    study: Study,
    /// For all sizes together, and then for each alone.
    largest: [Mutex<Option<Largest>>; 1 + MOST_FOCUSED],
    checked_reference: OnceLock<Option<Tool>>,
    opinions: Mutex<HashMap<u64, Option<Vec<String>>>>,
}

impl Parts {
    fn tools(&self) -> [&Tool; 3] {
        [&self.probe.0, &self.validator, &self.reference]
    }

    /// What `make` gives, or gave for this `key` before. It is not kept if a run was cut short
    /// meanwhile, because a machine that is slow now may not be next time.
    fn cached<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some((value, cost)) = kept(key) {
            meter::charge(cost);
            return Ok(value);
        }
        let time_outs = || self.tools().map(Tool::time_outs);
        let (before, (value, cost)) = (time_outs(), meter::measured(make));
        let value = value?;
        if time_outs() == before {
            keep(key, &(&value, cost));
        }
        Ok(value)
    }
}

impl FolderMaker {
    /// `None` if the validator can't read the `examples` with our header. Those are small legal inputs.
    /// Unless it `makes_cases`, it only reads them and vouches for them.
    pub fn new(parts: Parts, examples: &[String], makes_cases: bool) -> Result<Option<Self>> {
        let (probe, limits) = (&parts.probe, (parts.limits.time, parts.limits.megabytes));
        let key =
            digest(format!("{:?}", (parts.tools().map(|it| &it.fingerprint), limits, examples)));
        let study = parts.cached(&key, || {
            let Some((mut schema, first)) = Schema::learn(probe, examples)? else {
                return Ok(None);
            };
            let mut base = repair(probe, &schema, &first)?;
            base.as_mut().map(|it| find_bounds(probe, &mut schema, it)).transpose()?;
            let shapes = base.map(|it| Shapes::of(probe, &schema, &it)).transpose()?;
            Ok(Some(Study { schema, shapes }))
        })?;
        let Some(mut study) = study else { return Ok(None) };
        // A study that was cut short differs from a whole one, and so does what follows from it.
        let key = digest(key + &serde_json::to_string(&study)?);
        study.shapes.take_if(|_| !makes_cases);
        let (largest, checked_reference, opinions) = Default::default();
        Ok(Some(Self { parts, key, study, largest, checked_reference, opinions }))
    }

    /// Whether it has found a way to make cases.
    pub fn can_make(&self) -> bool {
        self.study.shapes.is_some()
    }

    fn focused(&self) -> usize {
        Some(self.study.schema.sizes().count()).filter(|&it| it > 1).unwrap_or(0).min(MOST_FOCUSED)
    }

    fn largest(&self, base: &Recipe, variant: usize) -> Result<Largest> {
        let schema = &self.study.schema;
        let focus = variant.checked_sub(1).and_then(|it| schema.sizes().nth(it));
        let together = focus.map(|_| self.largest(base, 0)).transpose()?.unwrap_or_default();
        let focus =
            focus.map(|site| (site, !together.reached.iter().any(|it| it.0 == site.id && it.2)));
        let mut known = locked(&self.largest[variant]);
        if known.is_none() {
            let key = format!("{} sizes {variant} {:?}", self.key, focus.map(|it| it.1));
            let search = || largest(&self.parts.probe, schema, base, focus);
            *known = Some(meter::uncharged(|| self.parts.cached(&key, search))?);
        }
        Ok(known.clone().unwrap_or_default())
    }

    fn recipe(&self, shapes: &Shapes, tier: Tier, index: usize) -> Result<Option<Recipe>> {
        let (base, count) = (&shapes.large[0], shapes.large.len());
        if tier == Tier::Boundary {
            return Ok(Some(shapes.boundary[index].clone()));
        }
        let together = self.largest(base, 0)?;
        if tier == Tier::Between {
            let cap = |most: i64| {
                if index < count { SMALL_BETWEEN.min(most / 2) } else { most / SHARE_BETWEEN }
            };
            let caps =
                together.reached.iter().map(|&(id, most, _)| (id, cap(most).max(most.min(3))));
            return Ok(Some(shapes.large[index % count].with_caps(caps)));
        }
        // The first shapes, then each size on its own, and then the other shapes.
        let of_shapes = shapes.large.iter().map(|it| (it, 0));
        let of_sizes = |recipe| (1..=self.focused()).map(move |it| (recipe, it));
        let order = chain!(
            of_shapes.clone().take(3),
            of_sizes(&shapes.rising),
            of_shapes.skip(3),
            of_sizes(base)
        );
        let room = ALL_BYTES / together.bytes.max(1);
        let Some((recipe, variant)) = order.take(room.max(LEAST_LARGEST)).nth(index) else {
            return Ok(None);
        };
        let caps = self.largest(base, variant)?.caps;
        Ok((!caps.is_empty() || self.study.schema.sizes().next().is_none())
            .then(|| recipe.with_caps(caps)))
    }

    fn validate(&self, input: &str) -> Result<Run> {
        self.parts.validator.run_within(input, &[], VALIDATOR_LIMITS)
    }

    /// A reference that needs more than this is slow.
    fn with_ease(&self) -> ResourceLimits {
        let limits = self.parts.reference.allowed(self.parts.limits);
        ResourceLimits { time: limits.time / 2, output: MOST_OUTPUT, ..limits }
    }

    /// The case for `recipe`, if the validator accepts it and the reference answers it with ease.
    fn make(&self, recipe: &Recipe) -> Result<Option<MadeCase>> {
        let recipe = &self.study.schema.not_empty(recipe);
        let attempt = self.parts.probe.make(recipe, MOST_BYTES * 3 / 2)?;
        let is_legal = attempt.outcome == Outcome::Accepted
            && !self.study.schema.is_oddly_empty(&attempt.fields)
            && self.validate(&attempt.stdout)?.ending == Ending::Finished;
        if !is_legal {
            return Ok(None);
        }
        let Some(answer) = output(&self.parts.reference, &attempt.stdout, self.with_ease())? else {
            return Ok(None);
        };
        let mut fields = self.described(attempt.fields, Vec::new()).fields;
        for field in &mut fields {
            let planned =
                recipe.rules.get(&field.id).and_then(super::recipe::FieldRule::arrangement);
            field.arrangement =
                field.arrangement.or(planned.filter(|_| field.count > 1 || field.is_text));
        }
        Ok(Some(MadeCase {
            made: Made { fields, recipe: serde_json::to_string(recipe)? },
            input: attempt.stdout,
            answer,
        }))
    }

    /// Adds what is known of the whole format, and puts the fields in its order.
    fn described(&self, fields: Vec<Met>, values: Vec<crate::input::Value>) -> Reading {
        let (mut reading, sites) = (reading(fields, values), &self.study.schema.sites);
        for field in &mut reading.fields {
            let Some(site) = self.study.schema.site(field.id) else { continue };
            (field.is_size, field.counts_tests) = (site.is_size, site.counts_tests);
            if site.limit != i64::MAX {
                field.highest = site.highest;
            }
        }
        reading.fields.sort_by_key(|field| {
            sites.iter().position(|it| it.id == field.id).unwrap_or(usize::MAX)
        });
        reading
    }
}

impl Maker for FolderMaker {
    fn count(&self, tier: Tier) -> usize {
        self.study.shapes.as_ref().map_or(0, |shapes| match tier {
            Tier::Boundary => shapes.boundary.len(),
            Tier::Between => 2 * shapes.large.len(),
            Tier::Largest => shapes.large.len() + 2 * self.focused(),
        })
    }

    fn case(&self, tier: Tier, index: usize, seed: u64) -> Result<Option<MadeCase>> {
        let Some(shapes) = &self.study.shapes else { return Ok(None) };
        let Some(recipe) = self.recipe(shapes, tier, index)? else { return Ok(None) };
        let recipe = Recipe { seed: seed.wrapping_mul(2), ..recipe };
        self.parts.cached(&format!("{} {recipe:?}", self.key), || self.make(&recipe))
    }

    fn resized(&self, made: &Made, caps: &[(FieldId, i64)]) -> Result<Option<MadeCase>> {
        let recipe = serde_json::from_str::<Recipe>(&made.recipe)?.with_caps(caps.iter().copied());
        self.make(&recipe)
    }

    fn read(&self, input: &str) -> Result<Option<Reading>> {
        Ok(self.parts.probe.read(input)?.map(|(fields, values)| self.described(fields, values)))
    }

    fn other_answers(&self, input: &str) -> Result<Option<Vec<String>>> {
        if let Some(known) = locked(&self.opinions).get(&hash(input)) {
            return Ok(known.clone());
        }
        let checked = || self.checked_reference.get_or_init(|| self.parts.reference.sanitized());
        // Each build takes seconds.
        std::thread::scope(|scope| {
            scope.spawn(checked);
            for other in &self.parts.other_references {
                LazyLock::force(other);
            }
        });
        let others = self.parts.other_references.iter().filter_map(|it| it.as_ref().as_ref());
        let answers: Vec<_> =
            others.map(|it| output(it, input, it.allowed(self.parts.limits))).try_collect()?;
        let mut answers = answers.into_iter().collect::<Option<Vec<_>>>();
        // A statement may promise what the validator doesn't check, such as an answer that fits an int.
        if answers.is_some()
            && let Some(checked) = checked()
            && checked.shows_a_violation(input)?
        {
            answers = None;
        }
        locked(&self.opinions).insert(hash(input), answers.clone());
        Ok(answers)
    }
}

/// What `reference` prints, if it ends well within `limits`.
fn output(reference: &Tool, input: &str, limits: ResourceLimits) -> Result<Option<String>> {
    let run = reference.run_within(input, &[], ResourceLimits { output: MOST_OUTPUT, ..limits })?;
    Ok((run.ending == Ending::Finished).then_some(run.stdout))
}
