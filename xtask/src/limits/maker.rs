//! A folder's cases at the limits: which there are, who vouches for each, and keeping them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::probe::{Met, Outcome, Probe, reading};
use super::recipe::{FieldRule, Recipe};
use super::repair::{find_bounds, repair};
use super::schema::Schema;
use super::shapes::{Shapes, small_random};
use super::sizes::{Largest, MOST_BYTES, largest, most_tests};
use super::stand_ins::{ENOUGH_REACH, MOST_STAND_INS, Way, stand_ins};
use crate::base::cache::{keep, kept};
use crate::base::files::digest;
use crate::base::text::hash;
use crate::base::{StatedLimits, locked, meter};
use crate::input::{FieldId, Reading};
use crate::problem::{Made, MadeCase, Maker, Tier, nth_seed};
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
/// How many small random cases there are beside a generator's, and without one.
const RANDOM_BESIDE: usize = 60;
const RANDOM_ALONE: usize = 400;
/// In place of a size to focus on: the most tests, each of the largest size.
const MOST_TESTS: usize = 1 + MOST_FOCUSED;

/// What a maker is made of.
pub struct Parts {
    /// The validator, built with our header and as it is.
    pub probe: Probe,
    pub validator: Arc<Tool>,
    /// Without one, a case has no answer.
    pub reference: Option<Arc<Tool>>,
    pub other_references: Vec<Arc<LazyTool>>,
    /// The small ones, built so that their draws can be replaced.
    pub generators: Vec<Arc<LazyTool>>,
    /// Stands for what those are made of.
    pub generators_key: String,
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
    makes_cases: bool,
    examples: Vec<String>,
    /// For all sizes together, for each alone, and for the most tests.
    largest: [Mutex<Option<Largest>>; 1 + MOST_TESTS],
    stand_ins: Mutex<Option<Vec<Way>>>,
    checked_reference: OnceLock<Option<Tool>>,
    opinions: Mutex<HashMap<u64, Option<Vec<String>>>>,
}

impl Parts {
    fn tools(&self) -> impl Iterator<Item = &Tool> {
        chain!([&self.probe.0, &*self.validator], self.reference.as_deref())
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
        let built = || self.generators.iter().filter_map(|it| LazyLock::get(it)?.as_ref());
        let time_outs = || chain!(self.tools(), built()).map(Tool::time_outs).sum::<usize>();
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
        let tools = parts.tools().map(|it| &it.fingerprint).collect_vec();
        let key = digest(format!("{:?}", (tools, limits, examples)));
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
        let examples = examples.to_vec();
        let (largest, stand_ins, checked_reference, opinions) = Default::default();
        Ok(Some(Self {
            parts,
            key,
            study,
            makes_cases,
            examples,
            largest,
            stand_ins,
            checked_reference,
            opinions,
        }))
    }

    /// Whether it has found a way to make cases.
    pub fn can_make(&self) -> bool {
        self.study.shapes.is_some() || self.stand_ins().is_ok_and(|it| !it.is_empty())
    }

    fn stand_ins(&self) -> Result<Vec<Way>> {
        let backwards =
            self.study.shapes.as_ref().map(|it| self.largest(&it.large[0], 0)).transpose()?;
        let reached = backwards.map_or(0.0, |it| it.reach);
        let mut known = locked(&self.stand_ins);
        if known.is_none() && reached < ENOUGH_REACH && self.makes_cases {
            let Parts { probe, generators, generators_key, .. } = &self.parts;
            let search =
                || stand_ins(probe, &self.study.schema, generators, &self.examples, reached);
            let key = format!("{} stand-ins {generators_key} {reached}", self.key);
            *known = Some(meter::uncharged(|| self.parts.cached(&key, search))?);
        }
        Ok(known.clone().unwrap_or_default())
    }

    fn has_tests(&self) -> bool {
        self.study.schema.sizes().any(|it| it.counts_tests)
    }

    fn focused(&self) -> usize {
        Some(self.study.schema.sizes().count()).filter(|&it| it > 1).unwrap_or(0).min(MOST_FOCUSED)
    }

    fn largest(&self, base: &Recipe, variant: usize) -> Result<Largest> {
        let schema = &self.study.schema;
        let focus = variant
            .checked_sub(1)
            .filter(|_| variant != MOST_TESTS)
            .and_then(|it| schema.sizes().nth(it));
        let together =
            (variant > 0).then(|| self.largest(base, 0)).transpose()?.unwrap_or_default();
        let focus =
            focus.map(|site| (site, !together.reached.iter().any(|it| it.0 == site.id && it.2)));
        let mut known = locked(&self.largest[variant]);
        if known.is_none() {
            let key = format!("{} sizes {variant} {:?}", self.key, focus.map(|it| it.1));
            let search = || match variant {
                MOST_TESTS => {
                    Ok(most_tests(&self.parts.probe, schema, base, &together)?.unwrap_or_default())
                }
                _ => largest(&self.parts.probe, schema, base, focus),
            };
            *known = Some(meter::uncharged(|| self.parts.cached(&key, search))?);
        }
        Ok(known.clone().unwrap_or_default())
    }

    fn recipe(&self, shapes: &Shapes, tier: Tier, index: usize) -> Result<Option<Recipe>> {
        let (base, count) = (&shapes.large[0], shapes.large.len());
        if tier == Tier::Boundary {
            return Ok(Some(shapes.boundary[index].clone()));
        }
        if tier == Tier::Random {
            return Ok(Some(small_random(&self.study.schema, shapes, index)));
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
            self.has_tests().then_some((base, MOST_TESTS)),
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

    /// The reference's answer, unless it fails or is slow.
    fn answer(&self, input: &str) -> Result<Option<String>> {
        let Some(reference) = &self.parts.reference else { return Ok(Some(String::new())) };
        let limits = reference.allowed(self.parts.limits);
        output(reference, input, ResourceLimits { time: limits.time / 2, ..limits })
    }

    /// What `way` makes, with its fields, if the validator with our header accepts that.
    fn input(&self, way: &Way) -> Result<Option<(String, Vec<Met>)>> {
        let probe = &self.parts.probe;
        let input = match way {
            Way::Backwards(recipe) => {
                let attempt =
                    probe.make(&self.study.schema.not_empty(recipe), MOST_BYTES * 3 / 2)?;
                return Ok((attempt.outcome == Outcome::Accepted)
                    .then_some((attempt.stdout, attempt.fields)));
            }
            Way::Enlarged(enlarged) => {
                let generator = self.parts.generators[enlarged.generator].as_ref().as_ref();
                generator.map_or(Ok(None), |it| enlarged.input(it))?
            }
            Way::Grown(grown) => grown.input(),
        };
        let reading = input.as_ref().map_or(Ok(None), |it| probe.read(it))?;
        Ok(input.zip(reading.map(|(fields, _)| fields)))
    }

    /// The case for `way`, if the validator accepts it and the reference answers it with ease.
    fn make(&self, way: &Way) -> Result<Option<MadeCase>> {
        let Some((input, met)) = self.input(way)? else { return Ok(None) };
        if self.study.schema.is_oddly_empty(&met)
            || self.validate(&input)?.ending != Ending::Finished
        {
            return Ok(None);
        }
        let Some(answer) = self.answer(&input)? else {
            return Ok(None);
        };
        let mut fields = self.described(met, Vec::new()).fields;
        if let Way::Backwards(recipe) = way {
            for field in fields.iter_mut().filter(|it| it.count > 1 || it.is_text) {
                field.arrangement = field
                    .arrangement
                    .or(recipe.rules.get(&field.id).and_then(FieldRule::arrangement));
            }
        }
        Ok(Some(MadeCase {
            made: Made { fields, recipe: serde_json::to_string(way)? },
            input,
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
        match (tier, &self.study.shapes) {
            (Tier::StandIn, _) if self.makes_cases => MOST_STAND_INS,
            (Tier::StandIn, _) | (_, None) => 0,
            (Tier::Boundary, Some(shapes)) => shapes.boundary.len(),
            (Tier::Random, _) if self.parts.generators.is_empty() => RANDOM_ALONE,
            (Tier::Random, _) => RANDOM_BESIDE,
            (Tier::Between, Some(shapes)) => 2 * shapes.large.len(),
            (Tier::Largest, Some(shapes)) => {
                shapes.large.len() + 2 * self.focused() + usize::from(self.has_tests())
            }
        }
    }

    fn case(&self, tier: Tier, index: usize, seed: u64) -> Result<Option<MadeCase>> {
        let seed = if tier == Tier::Random { nth_seed(seed, index as u64) } else { seed };
        let way = match &self.study.shapes {
            _ if tier == Tier::StandIn => self.stand_ins()?.into_iter().nth(index),
            Some(shapes) => self
                .recipe(shapes, tier, index)?
                .map(|it| Way::Backwards(Recipe { seed: seed.wrapping_mul(2), ..it })),
            None => None,
        };
        match way {
            None => Ok(None),
            // It is made as soon as it could be read.
            Some(way) if tier == Tier::Random => self.make(&way),
            Some(way) => self
                .parts
                .cached(&format!("{} {} {way:?}", self.key, self.parts.generators_key), || {
                    self.make(&way)
                }),
        }
    }

    fn resized(&self, made: &Made, caps: &[(FieldId, i64)]) -> Result<Option<MadeCase>> {
        self.make(&serde_json::from_str::<Way>(&made.recipe)?.with_caps(caps))
    }

    fn read(&self, input: &str) -> Result<Option<Reading>> {
        Ok(self.parts.probe.read(input)?.map(|(fields, values)| self.described(fields, values)))
    }

    fn other_answers(&self, input: &str) -> Result<Option<Vec<String>>> {
        if let Some(known) = locked(&self.opinions).get(&hash(input)) {
            return Ok(known.clone());
        }
        let checked =
            || self.checked_reference.get_or_init(|| self.parts.reference.as_ref()?.sanitized());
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
