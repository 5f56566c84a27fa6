//! A folder's cases at the limits: which there are, who vouches for each, and keeping them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::probe::{HEADER, Met, Outcome, Probe, reading};
use super::recipe::Recipe;
use super::repair::{find_bounds, repair};
use super::shapes::Shapes;
use super::sizes::{Largest, MOST_BYTES, largest};
use crate::folder::tool::{LazyTool, Tool};
use crate::problem::{FieldId, Made, MadeCase, Maker, Reading, Tier};
use crate::process::{Ending, ResourceLimits, Run, locked};
use crate::text::hash;
use crate::toolchain::{StatedLimits, cached};

/// The largest cases of one problem have about so many bytes together, and take its own programs so long.
const ALL_BYTES: usize = 56 << 20;
const ALL_TIME: Duration = Duration::from_secs(6);
/// But there are always this many.
const LEAST_LARGEST: usize = 4;
/// After so many cases on which the problem's own programs are slow or fail, only those few are tried.
const MOST_TROUBLES: usize = 4;
const VALIDATOR_LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(3), memory: 400 << 20, output: 1 << 20 };
const MOST_OUTPUT: u64 = 2 * MOST_BYTES as u64;
/// The most sizes that get a case of their own.
const MOST_FOCUSED: usize = 3;
/// The sizes in between: at most this, and this share of the largest.
const SMALL_BETWEEN: i64 = 40;
const SHARE_BETWEEN: i64 = 20;
/// Changes with the way in which cases are made, so that old ones are not taken from the cache.
const METHOD: &str = concat!(
    include_str!("format.rs"),
    include_str!("repair.rs"),
    include_str!("shapes.rs"),
    include_str!("sizes.rs"),
    include_str!("symbols.rs"),
    include_str!("maker.rs")
);

/// What a maker is made of.
pub struct Parts {
    /// The validator, built with our header and as it is.
    pub probe: Tool,
    pub validator: Arc<Tool>,
    pub reference: Arc<Tool>,
    pub other_references: Vec<Arc<LazyTool>>,
    pub limits: StatedLimits,
}

#[derive(Serialize, Deserialize)]
struct Study {
    format: Format,
    /// `None` if no recipe was found that the validator accepts.
    shapes: Option<Shapes>,
}

pub struct FolderMaker {
    probe: Probe,
    validator: Arc<Tool>,
    reference: Arc<Tool>,
    other_references: Vec<Arc<LazyTool>>,
    limits: StatedLimits,
    key: String,
    study: Study,
    /// For all sizes together, and then for each alone.
    largest: [Mutex<Option<Largest>>; 1 + MOST_FOCUSED],
    troubles: AtomicUsize,
    checked_reference: OnceLock<Option<Tool>>,
    opinions: Mutex<HashMap<u64, Option<Vec<String>>>>,
}

impl FolderMaker {
    /// `None` if the validator can't read the `samples` with our header. Those are small legal inputs.
    /// `digest` stands for all the files that decide what is made.
    pub fn new(
        parts: Parts,
        digest: &str,
        samples: impl FnOnce() -> Result<Vec<String>>,
    ) -> Result<Option<Self>> {
        let Parts { probe, validator, reference, other_references, limits } = parts;
        let (probe, key) = (
            Probe(probe),
            format!("{digest} {}", crate::files::digest(format!("{METHOD}{HEADER:?}"))),
        );
        let study = cached(&key, || {
            let Some((mut format, first)) = Format::learn(&probe, &samples()?)? else {
                return Ok(None);
            };
            let mut base = repair(&probe, &format, &first)?;
            base.as_mut().map(|it| find_bounds(&probe, &mut format, it)).transpose()?;
            let shapes = base.map(|it| Shapes::of(&probe, &format, &it)).transpose()?;
            Ok(Some(Study { format, shapes }))
        })?;
        let (largest, troubles, checked_reference, opinions) = Default::default();
        Ok(study.map(|study| Self {
            probe,
            validator,
            reference,
            other_references,
            limits,
            key,
            study,
            largest,
            troubles,
            checked_reference,
            opinions,
        }))
    }

    /// Whether it has found a way to make cases.
    pub fn can_make(&self) -> bool {
        self.study.shapes.is_some()
    }

    fn focused(&self) -> usize {
        Some(self.study.format.sizes().count()).filter(|&it| it > 1).unwrap_or(0).min(MOST_FOCUSED)
    }

    fn largest(&self, base: &Recipe, variant: usize) -> Result<Largest> {
        let format = &self.study.format;
        let focus = variant.checked_sub(1).and_then(|it| format.sizes().nth(it));
        let together = focus.map(|_| self.largest(base, 0)).transpose()?.unwrap_or_default();
        let focus =
            focus.map(|site| (site, !together.reached.iter().any(|it| it.0 == site.id && it.2)));
        let mut known = locked(&self.largest[variant]);
        if known.is_none() {
            *known = Some(cached(&format!("{} sizes {variant}", self.key), || {
                let mut largest = largest(&self.probe, format, base, focus)?;
                let input = std::mem::take(&mut largest.input);
                if variant == 0 {
                    let reference = self.reference.run_within(&input, &[], self.with_ease())?;
                    largest.time = reference.time + self.validate(&input)?.time;
                }
                Ok(largest)
            })?);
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
        // In steps of a factor of two, so that the same machine gives the same number each time.
        let by_time = (ALL_TIME.as_millis() / together.time.as_millis().max(1)).max(1).ilog2();
        let room = (ALL_BYTES / together.bytes.max(1)).min(1 << by_time);
        let Some((recipe, variant)) = order.take(room.max(LEAST_LARGEST)).nth(index) else {
            return Ok(None);
        };
        let caps = self.largest(base, variant)?.caps;
        Ok((!caps.is_empty() || self.study.format.sizes().next().is_none())
            .then(|| recipe.with_caps(caps)))
    }

    fn validate(&self, input: &str) -> Result<Run> {
        self.validator.run_within(input, &[], VALIDATOR_LIMITS)
    }

    /// A reference that needs more than this is slow.
    fn with_ease(&self) -> ResourceLimits {
        let limits = self.reference.allowed(self.limits);
        ResourceLimits { time: limits.time / 2, output: MOST_OUTPUT, ..limits }
    }

    /// The case for `recipe`, if the validator accepts it and the reference answers it with ease.
    fn make(&self, recipe: &Recipe) -> Result<Option<MadeCase>> {
        let attempt = self.probe.make(recipe, MOST_BYTES * 3 / 2)?;
        let is_legal = attempt.outcome == Outcome::Accepted
            && self.validate(&attempt.stdout)?.ending == Ending::Finished;
        let answer = is_legal
            .then(|| output(&self.reference, &attempt.stdout, self.with_ease()))
            .transpose()?;
        let Some(answer) = answer.flatten() else {
            self.troubles
                .fetch_add(usize::from(is_legal || attempt.outcome == Outcome::Broken), SeqCst);
            return Ok(None);
        };
        let mut fields = self.described(attempt.fields, Vec::new()).fields;
        for field in &mut fields {
            let planned = recipe.rules.get(&field.id).and_then(super::recipe::Rule::arrangement);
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
    fn described(&self, fields: Vec<Met>, values: Vec<crate::problem::Value>) -> Reading {
        let (mut reading, sites) = (reading(fields, values), &self.study.format.sites);
        for field in &mut reading.fields {
            let Some(site) = self.study.format.site(field.id) else { continue };
            field.is_size = site.is_size;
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
        cached(&format!("{} {recipe:?}", self.key), || {
            let is_given_up = tier == Tier::Largest
                && index >= LEAST_LARGEST
                && self.troubles.load(SeqCst) >= MOST_TROUBLES;
            if is_given_up { Ok(None) } else { self.make(&recipe) }
        })
    }

    fn resized(&self, made: &Made, caps: &[(FieldId, i64)]) -> Result<Option<MadeCase>> {
        self.make(&serde_json::from_str::<Recipe>(&made.recipe)?.with_caps(caps.iter().copied()))
    }

    fn read(&self, input: &str) -> Result<Option<Reading>> {
        Ok(self.probe.read(input)?.map(|(fields, values)| self.described(fields, values)))
    }

    fn other_answers(&self, input: &str) -> Result<Option<Vec<String>>> {
        if let Some(known) = locked(&self.opinions).get(&hash(input)) {
            return Ok(known.clone());
        }
        let checked = || self.checked_reference.get_or_init(|| self.reference.sanitized());
        // Each build takes seconds.
        std::thread::scope(|scope| {
            scope.spawn(checked);
            for other in &self.other_references {
                LazyLock::force(other);
            }
        });
        let others = self.other_references.iter().filter_map(|it| it.as_ref().as_ref());
        let answers: Vec<_> =
            others.map(|it| output(it, input, it.allowed(self.limits))).try_collect()?;
        let mut answers = answers.into_iter().collect::<Option<Vec<_>>>();
        // A statement may promise what the validator doesn't check, such as an answer that fits an int.
        if answers.is_some()
            && let Some(checked) = checked()
            && checked.shows_a_fault(input)?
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
    Ok((run.ending == Ending::Finished).then(|| run.stdout.replace("\r\n", "\n")))
}
