//! The shapes that make a program slow or overflow, as changes to a recipe that is accepted.

use anyhow::Result;
use itertools::{Itertools, chain};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::probe::{Probe, ValueType};
use super::recipe::{Policy, Recipe};
use super::repair::refusal;
use super::schema::{Schema, Site};
use crate::process;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Highest,
    /// For letters, long runs.
    Rising,
    /// The commonest symbol, with one of each other.
    NearlyEmpty,
    /// For letters, in turn.
    Falling,
    Lowest,
    /// Mostly the commonest symbol.
    Mixed,
    /// The next commonest symbol, with one of each other.
    NearlyFull,
    Few,
    /// For a grid. It has the most paths.
    Diagonals,
    /// For a grid, with the longest path. Either of the two commonest symbols may be the floor.
    Maze,
    InverseMaze,
}

/// In a small random case, a size is less than this above its lowest, and a value at most one of these.
const MOST_RANDOM_SIZE: i64 = 8;
const SMALL_VALUES: [i64; 3] = [9, 30, i64::MAX];

/// In the order in which they are run, after the random one.
const SHAPES: [Shape; 11] = [
    Shape::Highest,
    Shape::Rising,
    Shape::NearlyEmpty,
    Shape::Diagonals,
    Shape::Maze,
    Shape::InverseMaze,
    Shape::Falling,
    Shape::Lowest,
    Shape::Mixed,
    Shape::NearlyFull,
    Shape::Few,
];

/// The recipes for large cases, and those for small ones at the bounds.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Shapes {
    /// The random one is first.
    pub large: Vec<Recipe>,
    /// The shape for one size at its bound and the others small, beside the random one.
    pub rising: Recipe,
    pub boundary: Vec<Recipe>,
}

impl Shapes {
    pub fn of(probe: &Probe, schema: &Schema, base: &Recipe) -> Result<Self> {
        let shaped =
            process::each(process::workers(), SHAPES, |it| shaped(probe, schema, base, it))?;
        let get = |shape: Shape| &shaped[SHAPES.iter().position(|&it| it == shape).unwrap_or(0)];
        let (lowest, highest) = (get(Shape::Lowest), get(Shape::Highest));

        let sized = [i64::MIN, 2, 3].into_iter().cartesian_product([base, lowest, highest]);
        let sized = sized.map(|(cap, recipe)| schema.at_size(recipe, cap));
        let small = schema.at_size(base, 4);
        let one_size = schema.sizes().take(4).map(|it| small.with_caps([(it.id, i64::MIN)]));
        let numbers = schema
            .sites
            .iter()
            .filter(|it| it.kind == ValueType::Integer && !it.is_size && it.highest.is_some());
        let one_number =
            numbers.clone().take(4).cartesian_product([Policy::Lowest, Policy::Highest]);
        let one_number = one_number.map(|(site, policy)| small.with_policy(site.id, policy));
        let extremes =
            numbers.fold(small.clone(), |recipe, it| recipe.with_policy(it.id, Policy::Extremes));
        let boundary = chain!(sized, one_size, one_number, [extremes]);
        Ok(Self {
            rising: get(Shape::Rising).clone(),
            boundary: distinct(boundary),
            large: distinct(chain!([base.clone()], shaped.clone())),
        })
    }
}

/// A small case's recipe, for the draw with this `number`.
pub fn small_random(schema: &Schema, shapes: &Shapes, number: usize) -> Recipe {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number as u64);
    let is_varied = |recipe: &&Recipe| {
        schema.sites.iter().all(|it| {
            it.is_size
                || !it.is_repeated
                || recipe.rules[&it.id].arrangement() == shapes.large[0].rules[&it.id].arrangement()
        })
    };
    let varied = shapes.large.iter().filter(is_varied).collect_vec();
    let mut recipe = varied[number % varied.len()].clone();
    let highest_value = SMALL_VALUES[random.random_range(0..SMALL_VALUES.len())];
    for site in &schema.sites {
        let rule = recipe.rules.entry(site.id).or_default();
        if site.is_size {
            let most = if site.counts_tests { 2 } else { MOST_RANDOM_SIZE };
            rule.cap = site.limit.min(site.lowest.max(1) + random.random_range(0..most));
        } else if site.kind == ValueType::Integer {
            // Small values repeat, and a repeat is what many mistakes need.
            rule.cap = rule.cap.min(site.lowest.max(0).saturating_add(highest_value));
            if rule.policy == Policy::Highest && !site.is_repeated {
                rule.policy = Policy::Random;
            }
        }
    }
    recipe
}

fn distinct(recipes: impl Iterator<Item = Recipe>) -> Vec<Recipe> {
    recipes.unique_by(|it| it.encoded(|_| 0)).collect()
}

/// `base` with `shape` in each field whose checks allow that.
fn shaped(probe: &Probe, schema: &Schema, base: &Recipe, shape: Shape) -> Result<Recipe> {
    let is_accepted = |recipe: &Recipe| anyhow::Ok(refusal(probe, schema, recipe)?.is_none());
    let first = |recipe: Recipe, site| {
        ways(schema, site, [base, &recipe], shape).into_iter().next().unwrap_or(recipe)
    };
    let mut recipe = schema.sites.iter().fold(base.clone(), first);
    if recipe == *base || is_accepted(&recipe)? {
        return Ok(recipe);
    }
    recipe = base.clone();
    for site in schema.sites.iter().take(12) {
        for other in ways(schema, site, [base, &recipe], shape) {
            if other == recipe || is_accepted(&other)? {
                recipe = other;
                break;
            }
        }
    }
    Ok(recipe)
}

/// The ways to give `site` a shape in `recipe`, which comes from `base`. The plainest is first.
fn ways(schema: &Schema, site: &Site, [base, recipe]: [&Recipe; 2], shape: Shape) -> Vec<Recipe> {
    use Policy::{
        Chain, Falling, Few, Graph, Highest, Lowest, Middle, NearHighest, NearLowest, OtherEnd,
        Random, Rising, Star, Tree,
    };
    let rule = &recipe.rules[&site.id];
    if rule.is_symbolic() {
        return symbol_ways(site, [base, recipe], shape);
    }
    let has_counts = schema.sizes().any(|it| it.kind != ValueType::Integer)
        || schema.sites.iter().any(|it| it.is_repeated);
    if site.kind != ValueType::Integer
        || site.is_size && has_counts
        || site.highest.is_none()
        || rule.policy == OtherEnd
    {
        return Vec::new();
    }
    let pair = schema.pairs().find(|(first, second)| [first.id, second.id].contains(&site.id));
    match pair {
        Some((first, second))
            if second.is_range && matches!(shape, Shape::Highest | Shape::Rising) =>
        {
            return vec![recipe.with_pair([first.id, second.id], [Lowest, Highest])];
        }
        _ => {}
    }
    let policies: &[Policy] = match (shape, rule.partner) {
        (
            Shape::NearlyEmpty
            | Shape::Mixed
            | Shape::NearlyFull
            | Shape::Diagonals
            | Shape::Maze
            | Shape::InverseMaze,
            _,
        ) => &[],
        (Shape::Highest | Shape::Rising, Some(_)) if matches!(rule.policy, Graph | Tree) => {
            &[Chain]
        }
        (Shape::Lowest | Shape::Falling, Some(_)) if matches!(rule.policy, Graph | Tree) => &[Star],
        _ if matches!(rule.policy, Graph | Tree | Chain | Star) => &[],
        (Shape::Highest, _) => &[Highest, NearHighest],
        (Shape::Lowest, _) => &[Lowest, NearLowest],
        (Shape::Rising, _) if site.is_repeated => &[Rising],
        (Shape::Rising, _) => &[],
        (Shape::Falling, _) => {
            if site.is_repeated {
                &[Falling]
            } else {
                &[Middle]
            }
        }
        (Shape::Few, _) => {
            if site.is_repeated {
                &[Few]
            } else {
                &[Random]
            }
        }
    };
    policies.iter().map(|&it| recipe.with_policy(site.id, it)).collect()
}

fn symbol_ways(site: &Site, [base, recipe]: [&Recipe; 2], shape: Shape) -> Vec<Recipe> {
    let rule = &recipe.rules[&site.id];
    // In a class of many, such as all letters and digits, plain words use the first two small letters.
    let is_word = rule.symbols.len() > 12;
    let is_small_letter = |it: &i64| (i64::from(b'a')..=i64::from(b'z')).contains(it);
    let mut all = rule.symbols.clone();
    if is_word && all.iter().any(is_small_letter) {
        all.retain(is_small_letter);
    }
    // One word is often looked for in another, so they use the same letters.
    let is_shared = |letter: &i64| {
        base.rules.values().all(|it| it.symbols.len() <= 12 || it.symbols.contains(letter))
    };
    if is_word && all.iter().filter(|it| is_shared(it)).count() >= 2 {
        all.retain(is_shared);
    }
    let rank =
        |symbol: &i64| site.symbols.seen.iter().position(|it| it == symbol).unwrap_or(usize::MAX);
    let common =
        all.iter().copied().sorted_by_key(|it| if is_word { 0 } else { rank(it) }).collect_vec();
    let two = common.iter().copied().take(2).sorted().collect_vec();
    let others = |symbol: i64| {
        common
            .iter()
            .copied()
            .filter(|&it| it != symbol)
            .take(if is_word { 1 } else { 4 })
            .collect_vec()
    };
    let (Some(&first), Some(&last), Some(&next)) = (all.first(), all.last(), common.get(1)) else {
        return Vec::new();
    };
    let has_walls = site.is_grid && !is_word;
    let (policy, bulk, once) = match shape {
        Shape::Diagonals if site.is_grid => (Policy::Diagonals, all.clone(), vec![]),
        Shape::Maze if has_walls => (Policy::Maze, vec![common[0], next], vec![]),
        Shape::InverseMaze if has_walls => (Policy::Maze, vec![next, common[0]], vec![]),
        Shape::Diagonals | Shape::Maze | Shape::InverseMaze => return Vec::new(),
        Shape::Highest => (Policy::Mix, vec![last], vec![]),
        Shape::Lowest => (Policy::Mix, vec![first], vec![]),
        Shape::Rising => (Policy::Runs, two, vec![]),
        Shape::Falling => (Policy::Alternate, two, vec![]),
        Shape::Few => (Policy::Mix, two, vec![]),
        Shape::NearlyEmpty => (Policy::Mix, vec![common[0]], others(common[0])),
        Shape::NearlyFull => (Policy::Mix, vec![next], others(next)),
        Shape::Mixed => (
            Policy::Mix,
            [vec![common[0]; 4 * others(common[0]).len()], others(common[0])].concat(),
            vec![],
        ),
    };
    let frames =
        chain!([(rule.head.clone(), rule.tail.clone())], site.symbols.frames(&bulk)).unique();
    let framed = frames.map(|(head, tail)| {
        // A word differs at its end, where a search finds that last. A map has its few things at the start.
        let (head, tail) = if is_word {
            (head, [&once[..], &tail].concat())
        } else {
            ([&head[..], &once].concat(), tail)
        };
        recipe.with(site.id, |it| {
            (it.policy, it.symbols, it.head, it.tail) = (policy, bulk.clone(), head, tail);
        })
    });
    // A word whose letters must all differ can at least begin like the others.
    let begun = (is_word && once.is_empty() && bulk.len() == 2).then(|| {
        recipe.with(site.id, |it| {
            it.symbols.retain(|letter| !bulk.contains(letter));
            it.head.clone_from(&bulk);
        })
    });
    framed.chain(begun).collect()
}
