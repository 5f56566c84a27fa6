//! The large cases that stand in where running the validator backwards falls short of the bounds.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::enlarged::{Enlarged, Enlarger};
use super::grown::{Filling, Grown};
use super::probe::Probe;
use super::recipe::Recipe;
use super::schema::Schema;
use super::sizes::reach;
use crate::input::FieldId;
use crate::tool::LazyTool;

/// Speed counts as tested from this share of each bound on.
pub const ENOUGH_REACH: f64 = 0.5;
const MOST_ENLARGED: usize = 3;
const MOST_GROWN: usize = 2;
pub const MOST_STAND_INS: usize = MOST_ENLARGED + MOST_GROWN;
/// A generator often has several kinds of case, and only some follow its sizes.
const SEEDS: u64 = 10;
const MOST_GROWN_TRIED: usize = 24;

/// How a case is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Way {
    Backwards(Recipe),
    Enlarged(Enlarged),
    Grown(Grown),
}

impl Way {
    pub fn with_caps(&self, caps: &[(FieldId, i64)]) -> Self {
        match self {
            Self::Backwards(recipe) => Self::Backwards(recipe.with_caps(caps.iter().copied())),
            Self::Enlarged(enlarged) => Self::Enlarged(enlarged.with_caps(caps)),
            Self::Grown(grown) => Self::Grown(grown.with_caps(caps)),
        }
    }
}

/// Those that get further than what is `reached` already.
pub fn stand_ins(
    probe: &Probe,
    schema: &Schema,
    generators: &[Arc<LazyTool>],
    examples: &[String],
    reached: f64,
) -> Result<Vec<Way>> {
    let mut enlarged = Vec::new();
    let has_enough = |all: &[(Enlarged, f64)]| {
        all.iter().filter(|(_, reach)| *reach >= ENOUGH_REACH).count() >= MOST_ENLARGED
    };
    for (index, generator) in generators.iter().enumerate() {
        let Some(generator) =
            (!has_enough(&enlarged)).then(|| generator.as_ref().as_ref()).flatten()
        else {
            continue;
        };
        let mut enlarger = Enlarger { probe, schema, generator, stops: 0 };
        for seed in 1..=SEEDS {
            enlarged.extend(enlarger.enlarge(index, seed)?.filter(|(_, reach)| *reach > reached));
            if has_enough(&enlarged) {
                break;
            }
        }
    }
    enlarged.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let enlarged = enlarged.into_iter().take(MOST_ENLARGED).map(|(it, _)| Way::Enlarged(it));
    Ok(enlarged
        .chain(grown(probe, schema, examples, reached)?.into_iter().map(Way::Grown))
        .collect())
}

fn grown(probe: &Probe, schema: &Schema, examples: &[String], reached: f64) -> Result<Vec<Grown>> {
    let (mut grids, mut legal) = (Vec::new(), Vec::new());
    for example in examples.iter().filter(|_| schema.sites.iter().any(|it| it.is_grid)) {
        grids.extend(
            probe.read(example)?.and_then(|(_, values)| Grown::of(schema, example, &values)),
        );
    }
    let fillings = [Filling::Copies, Filling::TwoKinds, Filling::Plain];
    for (mut grown, filling) in grids.into_iter().cartesian_product(fillings).take(MOST_GROWN_TRIED)
    {
        grown.filling = filling;
        let reading = grown.input().map(|it| probe.read(&it)).transpose()?.flatten();
        let fields = reading.map(|(met, _)| met.into_iter().map(|it| it.field).collect_vec());
        legal.extend(fields.is_some_and(|it| reach(schema, &it) > reached).then_some(grown));
        if legal.len() == MOST_GROWN {
            break;
        }
    }
    Ok(legal)
}
