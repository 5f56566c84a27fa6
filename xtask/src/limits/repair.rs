//! Changes a recipe until the validator's own checks accept what it makes.
//!
//! A refusal tells how far the validator came, and which field it read last. Other rules are tried for
//! that field and then for the rest, and the one that comes furthest is kept.

use anyhow::Result;
use itertools::{Itertools, chain};

use super::probe::{Outcome, Probe, ValueType};
use super::recipe::{Adjustment, Policy, Recipe};
use super::schema::{MOST_COUNT, SMALL, Schema, Site, TRIAL_BYTES};
use super::sizes::MOST_BYTES;
use crate::base::bisect;
use crate::input::FieldId;
use crate::process;

/// After so many recipes a validator is given up.
const MOST_TRIALS: usize = 350;
/// A second size, odd where the first is even. Luck at the first rarely holds here too.
const MEDIUM: i64 = 37;
const MOST_LINES: i64 = 200_000;
const MOST_LETTERS: i64 = 2_000_000;

/// How far a recipe came: the sizes that it passed, then the reads and checks at the next.
type Progress = (usize, [u64; 2]);

/// `None` if `recipe` is accepted. Otherwise how far it came, and the last field that was read.
pub fn refusal(
    probe: &Probe,
    schema: &Schema,
    recipe: &Recipe,
) -> Result<Option<(Progress, FieldId)>> {
    for (passed, cap) in [SMALL, MEDIUM].into_iter().enumerate() {
        let recipe = Recipe { seed: cap as u64, ..schema.at_size(recipe, cap) };
        let attempt = probe.make(&recipe, TRIAL_BYTES)?;
        if matches!(attempt.outcome, Outcome::Refused | Outcome::Broken) {
            return Ok(Some(((passed, attempt.progress), attempt.recent)));
        }
    }
    Ok(None)
}

/// A recipe near `first` that is accepted.
pub fn repair(probe: &Probe, schema: &Schema, first: &Recipe) -> Result<Option<Recipe>> {
    let (mut recipe, mut trials) = (first.clone(), 0);
    let mut state = refusal(probe, schema, &recipe)?;
    while let Some((progress, recent)) = state {
        let last = schema.sites.iter().position(|it| it.id == recent).unwrap_or(0);
        let (before, after) = schema.sites.split_at(last + 1);
        let sites = before.iter().rev().chain(after);
        // A size that is fixed can't be raised, so that comes last.
        let groups = sites.clone().map(|it| alternatives(schema, it, &recipe));
        let groups = chain!(
            groups,
            [together(schema, &recipe)],
            sites.filter(|it| it.is_size).map(|it| [Policy::Middle, Policy::Copy, Policy::Lowest]
                .map(|policy| recipe.with_policy(it.id, policy))
                .into())
        );
        let mut best: Option<(Recipe, Option<(Progress, FieldId)>)> = None;
        for group in groups {
            let trial = |other: Recipe| Ok((refusal(probe, schema, &other)?, other));
            process::in_order(
                process::workers(),
                group.into_iter().filter(|it| *it != recipe),
                trial,
                |(state, other)| {
                    let bar = best.as_ref().and_then(|it| it.1).map_or(progress, |it| it.0);
                    if state.is_none_or(|it| it.0 > bar) {
                        best = Some((other, state));
                    }
                    trials += 1;
                    Ok(state.is_some() && trials < MOST_TRIALS)
                },
            )?;
            // A few reads more may be luck, so only a clear gain spares the other fields their turn.
            let is_clear =
                |(it, _): (Progress, FieldId)| it.0 > progress.0 || it.1[0] > 2 * progress.1[0] + 8;
            if trials >= MOST_TRIALS || best.as_ref().is_some_and(|it| it.1.is_none_or(is_clear)) {
                break;
            }
        }
        match best.filter(|it| trials < MOST_TRIALS || it.1.is_none()) {
            Some(best) => (recipe, state) = best,
            None => return Ok(None),
        }
    }
    // An early change may have helped only by luck.
    for (&id, rule) in &first.rules {
        let undone = recipe.with(id, |it| it.clone_from(rule));
        let is_paired = [rule, &recipe.rules[&id]].iter().any(|it| it.partner.is_some());
        if undone != recipe && !is_paired && refusal(probe, schema, &undone)?.is_none() {
            recipe = undone;
        }
    }
    Ok(Some(recipe))
}

/// Finds what the checks allow where a read itself gives no bound. A size that nothing bounds stays
/// as the small cases have it, and a text that nothing checks is only copied from them.
pub fn find_bounds(probe: &Probe, schema: &mut Schema, recipe: &mut Recipe) -> Result<()> {
    for site in &mut schema.sites {
        let is_text = site.kind == ValueType::Text;
        if is_text
            && site.letters.len() > 90
            && !matches!(recipe.rules[&site.id].policy, Policy::Copy | Policy::Earlier)
        {
            let nonsense = recipe.with(site.id, |it| {
                (it.policy, it.symbols) = (Policy::Mix, b"~`^a7".map(i64::from).into());
            });
            if probe.make(&nonsense, TRIAL_BYTES)?.outcome == Outcome::Accepted
                && site.symbols.seen.len() < 26
            {
                *recipe = recipe.with_policy(site.id, Policy::Copy);
            }
        }
        site.is_size &=
            !is_text || !matches!(recipe.rules[&site.id].policy, Policy::Copy | Policy::Earlier);
        // An input that runs to the end of the file may have a check on its length.
        let is_end = site.kind == ValueType::End;
        if !site.is_size && !is_end || site.highest.is_some() {
            continue;
        }
        // A check on a number comes soon after it, and one on a text after all of that.
        let most_bytes = |cap: i64| match site.kind {
            ValueType::Text => cap as usize + 2000,
            ValueType::End => MOST_BYTES / 4,
            _ => 2000,
        };
        let is_allowed = |cap: i64| {
            anyhow::Ok(
                probe.make(&recipe.with_caps([(site.id, cap)]), most_bytes(cap))?.outcome
                    != Outcome::Refused,
            )
        };
        let beyond = 2 + if is_text {
            MOST_LETTERS
        } else if is_end {
            MOST_LINES
        } else {
            MOST_COUNT
        };
        if is_allowed(beyond)? {
            continue;
        }
        let allowed = bisect([site.most, beyond], i64::midpoint, |cap| is_allowed(cap).map(Some))?;
        (site.highest, site.limit) = (Some(allowed), allowed);
        site.is_size = true;
    }
    Ok(())
}

/// One policy for all the fields that repeat, and at last a copy of all but the sizes.
fn together(schema: &Schema, recipe: &Recipe) -> Vec<Recipe> {
    let ways = [
        (Policy::Rising, false),
        (Policy::Copy, false),
        (Policy::Lowest, false),
        (Policy::Copy, true),
    ];
    let changed = |(policy, is_for_all): (Policy, bool)| {
        let sites = schema.sites.iter().filter(|it| it.is_repeated || is_for_all && !it.is_size);
        let sites = sites
            .filter(|it| policy == Policy::Copy || it.kind == ValueType::Integer && !it.is_size);
        sites.fold(recipe.clone(), |recipe, site| recipe.with_policy(site.id, policy))
    };
    ways.map(changed).into()
}

/// Other rules for `site`, the most varied first.
fn alternatives(schema: &Schema, site: &Site, recipe: &Recipe) -> Vec<Recipe> {
    use Policy::{
        Alternate, Copy, Earlier, Falling, Graph, Highest, LowerHalf, Lowest, Middle, Mix,
        NearLowest, OtherEnd, Pattern, Random, Rising, Rows, Runs, Tree, Unique, UpperHalf,
    };
    let (id, mut all) = (site.id, Vec::new());
    let earlier = schema.sites.iter().take_while(|it| it.id != id).collect_vec();
    let sizes = earlier
        .iter()
        .rev()
        .filter(|it| it.kind == ValueType::Integer && !it.is_repeated && !it.counts_tests)
        .take(3);
    let limited = sizes.cartesian_product([Adjustment::None, Adjustment::OneLess]).map(
        |(size, adjustment)| {
            recipe.with(id, |it| (it.limited_by, it.adjustment) = (Some(size.id), adjustment))
        },
    );
    let adjustments = [
        Adjustment::OneLess,
        Adjustment::Even,
        Adjustment::Odd,
        Adjustment::Half,
        Adjustment::PowerOfTwo,
    ];
    let adjusted = adjustments.map(|adjustment| recipe.with(id, |it| it.adjustment = adjustment));
    let policies =
        |some: &[Policy]| some.iter().map(|&it| recipe.with_policy(id, it)).collect_vec();
    let symmetric = recipe.with(id, |it| it.is_symmetric = true);
    let bulks = site.symbols.bulks().into_iter().flat_map(|bulk| {
        site.symbols.frames(&bulk).into_iter().map(move |(head, tail)| {
            recipe.with(id, |it| {
                (it.policy, it.symbols, it.head, it.tail) = (Mix, bulk.clone(), head, tail);
            })
        })
    });
    match site.kind {
        ValueType::Real | ValueType::End => {}
        ValueType::Text => {
            let words = earlier.iter().rev().filter(|it| it.kind == ValueType::Text).take(2);
            all.extend(words.map(|other| {
                recipe.with(id, |it| (it.policy, it.partner) = (Earlier, Some(other.id)))
            }));
            all.extend(bulks.take(20));
            all.extend(policies(&[Unique, Runs, Alternate, Pattern]));
            all.extend(named_like(site, recipe));
            all.extend(chain!(
                [symmetric],
                adjusted.into_iter().take(3),
                limited,
                policies(&[Copy])
            ));
        }
        ValueType::Integer if site.is_size || !site.is_repeated => {
            all.extend(chain!(adjusted, limited));
            all.extend(policies(if site.is_size { &[] } else { &[Random, Middle, Lowest, Copy] }));
        }
        ValueType::Integer => {
            let row =
                schema.sites.iter().filter(|it| it.neighbour == Some(id)).map(|it| [id, it.id]);
            // As in `x1 y1 x2 y2`.
            let two_back = site.neighbour.and_then(|it| schema.site(it)?.neighbour);
            let two_back =
                two_back.filter(|&it| schema.site(it).is_some_and(|it| it.highest == site.highest));
            for pair in chain!(site.neighbour.into_iter().chain(two_back).map(|it| [it, id]), row) {
                let pairs = [
                    [Graph, OtherEnd],
                    [Tree, OtherEnd],
                    [LowerHalf, UpperHalf],
                    [UpperHalf, LowerHalf],
                    [Rows, NearLowest],
                    [Copy, Copy],
                ];
                // The ends of an edge or of a range have the same bound.
                let is_alike =
                    pair.iter().map(|&it| schema.site(it).map(|it| it.highest)).all_equal();
                all.extend(
                    pairs[if is_alike { 0 } else { 2 }..]
                        .iter()
                        .map(|&it| recipe.with_pair(pair, it)),
                );
            }
            all.extend(chain!([symmetric], policies(&[Rising, Falling]), limited));
            all.extend(bulks.take(if site.symbols.seen.len() <= 12 { 20 } else { 0 }));
            all.extend(policies(&[Random, Copy, NearLowest, Lowest, Highest]));
        }
    }
    all
}

/// Different words with the first letter of one in the small cases, and then letters like its second.
fn named_like(site: &Site, recipe: &Recipe) -> Option<Recipe> {
    let &[first, second, ..] =
        recipe.rules[&site.id].pool.iter().max_by_key(|it| it.len())?.as_bytes()
    else {
        return None;
    };
    let letters =
        [b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'].into_iter().find(|it| it.contains(&second))?;
    Some(recipe.with(site.id, |it| {
        (it.policy, it.head, it.symbols) =
            (Policy::Unique, vec![first.into()], letters.map_into().collect());
    }))
}
