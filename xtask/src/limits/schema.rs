//! Learns a problem's fields from the way that its validator reads some small cases.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::probe::{Met, Outcome, Probe, ValueType};
use super::recipe::{FieldRule, Policy, Recipe};
use super::symbols::Symbols;
use crate::input::{FieldId, Value};
use crate::process;

/// The size at which rules are tried out.
pub const SMALL: i64 = 12;
/// No trial needs more bytes.
pub const TRIAL_BYTES: usize = 200_000;
/// A count with a higher bound than this has none that a statement gives.
pub const MOST_COUNT: i64 = 20_000_000;
/// A validator with more places that read is too slow to search.
const MOST_FIELDS: usize = 60;
const MOST_POOL: usize = 120;

/// A place in the validator that reads.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Site {
    pub id: FieldId,
    pub name: String,
    pub kind: ValueType,
    /// The widest bounds in any small case. `None` if the read gives none.
    pub lowest: i64,
    pub highest: Option<i64>,
    /// Its greatest value or length there.
    pub most: i64,
    /// Whether it is a text or a count that no small case has empty. A validator often allows that by
    /// oversight, and programs that read word by word then misread the input.
    pub is_never_empty: bool,
    /// The highest cap that it may get.
    pub limit: i64,
    /// Whether there is more than one to a test.
    pub is_repeated: bool,
    /// Whether it says how much follows, or how high that goes.
    pub is_size: bool,
    /// Whether it counts tests, each with sizes of its own.
    pub counts_tests: bool,
    /// The number before it on its line.
    pub neighbour: Option<FieldId>,
    /// Whether it and its neighbour are the ends of a range, and not of an edge.
    pub is_range: bool,
    /// Whether its values fill rows of one length.
    pub is_grid: bool,
    pub letters: Vec<i64>,
    pub symbols: Symbols,
}

/// The fields in the order in which they are first read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Schema {
    pub sites: Vec<Site>,
}

struct Example {
    fields: Vec<Met>,
    values: Vec<Value>,
}

impl Example {
    fn texts(&self, id: FieldId) -> impl Iterator<Item = &str> {
        self.values.iter().filter(move |it| it.field == id).map(|it| &*it.text)
    }
}

impl Schema {
    /// The fields of `inputs`, and a first recipe for them. `None` if the probe can't read them.
    pub fn learn(probe: &Probe, inputs: &[String]) -> Result<Option<(Self, Recipe)>> {
        let examples = process::each(process::workers(), inputs, |it| probe.read(it))?;
        let examples = examples
            .into_iter()
            .flatten()
            .map(|(fields, values)| Example { fields, values })
            .collect_vec();
        let ids =
            examples.iter().flat_map(|it| &it.values).map(|it| it.field).unique().collect_vec();
        if examples.len() * 2 < inputs.len() || !(1..=MOST_FIELDS).contains(&ids.len()) {
            return Ok(None);
        }
        let mut schema =
            Self { sites: ids.into_iter().filter_map(|id| site(id, &examples)).collect() };
        let rules = schema.sites.iter().map(|it| (it.id, first_rule(it, &examples))).collect();
        let mut recipe = Recipe { seed: 0, rules };
        schema.find_sizes(probe, &mut recipe, &examples)?;
        for site in &schema.sites {
            let rule = recipe.rules.entry(site.id).or_default();
            if site.is_size && site.kind == ValueType::Integer
                || rule.policy == Policy::Random && !site.is_repeated
            {
                rule.policy = Policy::Highest;
            }
        }
        let recipe = schema.pairs().filter(|it| it.1.is_edge(&schema)).fold(
            recipe,
            |recipe, (first, second)| {
                recipe.with_pair([first.id, second.id], [Policy::Graph, Policy::OtherEnd])
            },
        );
        Ok(Some((schema.clone(), schema.at_size(&recipe, SMALL))))
    }

    pub fn site(&self, id: FieldId) -> Option<&Site> {
        self.sites.iter().find(|it| it.id == id)
    }

    pub fn sizes(&self) -> impl Iterator<Item = &Site> {
        self.sites.iter().filter(|it| it.is_size)
    }

    /// Neighbours on the lines that are repeated. No field is in two pairs.
    pub fn pairs(&self) -> impl Iterator<Item = (&Site, &Site)> {
        let pairs = self.sites.iter().filter_map(|it| Some((self.site(it.neighbour?)?, it)));
        let pairs = pairs.filter(|(first, second)| {
            [first, second].iter().all(|it| it.is_repeated && !it.is_size)
                && first.highest == second.highest
        });
        let mut last = None;
        pairs.filter(move |(first, second)| {
            last != Some(first.id) && last.insert(second.id) == &second.id
        })
    }

    /// `recipe` with each size at most `cap`, and with two tests.
    pub fn at_size(&self, recipe: &Recipe, cap: i64) -> Recipe {
        let caps =
            self.sizes().map(|it| (it.id, cap.min(if it.counts_tests { 2 } else { it.limit })));
        recipe.with_caps(caps)
    }

    /// `recipe` without a cap that would empty what is never empty.
    pub fn not_empty(&self, recipe: &Recipe) -> Recipe {
        let sites = self.sites.iter().filter(|it| it.is_never_empty);
        recipe.with_caps(sites.map(|it| (it.id, recipe.rules[&it.id].cap.max(1))))
    }

    /// Whether one of `fields` is empty all the same.
    pub fn is_oddly_empty(&self, fields: &[Met]) -> bool {
        let mut empty = fields.iter().filter(|it| it.field.least <= 0);
        empty.any(|met| self.site(met.field.id).is_some_and(|it| it.is_never_empty))
    }

    /// Raises each number in turn, and sees whether more is read or another bound moves.
    fn find_sizes(
        &mut self,
        probe: &Probe,
        recipe: &mut Recipe,
        examples: &[Example],
    ) -> Result<()> {
        let low = |recipe: &Recipe, sites: &[Site]| {
            sites.iter().fold(recipe.clone(), |recipe, site| match site.kind {
                ValueType::Integer => {
                    recipe.with(site.id, |it| (it.policy, it.cap) = (Policy::Highest, 2))
                }
                _ => recipe.with(site.id, |it| it.cap = 2),
            })
        };
        // An input that never ends waits for a line such as `0 0`.
        if probe.count(&low(recipe, &self.sites), TRIAL_BYTES)?.outcome == Outcome::TooLarge {
            let values = examples[0].values.iter().rev();
            for value in values
                .clone()
                .take_while(|it| Some(it.line) == values.clone().next().map(|it| it.line))
            {
                let rule = recipe.rules.entry(value.field).or_default();
                rule.pool.push(value.text.clone());
                rule.stop = Some(1);
            }
        }
        let base = low(recipe, &self.sites);
        let effects = process::each(process::workers(), &self.sites, |site| {
            let start = site.lowest.max(0);
            let tops = [1, 3, 6]
                .map(|more| start.saturating_add(more).min(site.highest.unwrap_or(i64::MAX)));
            let tops = if tops[0] == tops[1] {
                vec![start, tops[0]]
            } else {
                tops.into_iter().dedup().collect()
            };
            if site.kind != ValueType::Integer || site.is_repeated && tops.len() < 3 {
                return Ok((false, false));
            }
            let runs: Vec<_> = tops
                .iter()
                .map(|&top| probe.count(&base.with_caps([(site.id, top)]), TRIAL_BYTES))
                .try_collect()?;
            let grows = runs.iter().tuple_windows().all(|(one, next)| {
                one.amount() < next.amount() || next.outcome == Outcome::TooLarge
            });
            let mut others = self.sites.iter().filter(|it| it.id != site.id);
            let bounds = others.any(|other| {
                !runs.iter().filter_map(|it| Some(it.met(other.id)?.field.highest)).all_equal()
            });
            Ok((grows, bounds))
        })?;
        let has_nested = self
            .sites
            .iter()
            .zip(&effects)
            .skip(1)
            .any(|(site, effect)| site.is_repeated && effect.0);
        let first = &mut self.sites[0];
        let name = first.name.to_lowercase();
        first.counts_tests = has_nested
            && first.kind == ValueType::Integer
            && !first.is_repeated
            && (["t", "tc", "z", ""].contains(&&*name)
                || name.contains("test")
                || name.contains("case"));
        let tests = first.counts_tests.then_some(first.id);
        // Tests may also go on until a last line, or until the end. Plain numbers until the end are one list.
        let ends = self
            .sites
            .iter()
            .find(|it| {
                it.kind == ValueType::End && has_nested || recipe.rules[&it.id].stop.is_some()
            })
            .map(|it| it.id);
        for (site, (grows, bounds)) in self.sites.iter_mut().zip(effects) {
            let rule = &recipe.rules[&site.id];
            let count = |example: &Example| match ends {
                Some(id) if tests.is_none() => example.texts(id).count(),
                _ => tests.and_then(|it| example.texts(it).next()?.parse().ok()).unwrap_or(1),
            };
            site.is_repeated = examples.iter().any(|it| it.texts(site.id).count() > count(it));
            site.is_never_empty &= grows || site.kind == ValueType::Text;
            site.is_size |= grows || bounds && !site.is_repeated;
            if grows && site.highest.is_some_and(|it| it > MOST_COUNT) {
                site.highest = None;
            }
            site.is_size &= rule.limited_by.is_none();
            site.limit = if site.highest.is_some() { i64::MAX } else { site.most };
        }
        // Where nothing is counted, the numbers themselves decide how long a program runs.
        if self.sizes().next().is_none() {
            for site in self.sites.iter_mut().filter(|it| {
                it.kind == ValueType::Integer && !it.is_repeated && it.highest.is_some()
            }) {
                site.is_size = true;
            }
        }
        Ok(())
    }
}

impl Site {
    /// Whether it and its neighbour look like two vertices.
    fn is_edge(&self, schema: &Schema) -> bool {
        let is_count =
            |size: &Site| self.highest.is_some_and(|it| size.most - it == 1 - self.lowest);
        !self.is_range && (0..=1).contains(&self.lowest) && schema.sizes().any(is_count)
    }
}

fn site(id: FieldId, examples: &[Example]) -> Option<Site> {
    let met =
        examples.iter().flat_map(|it| &it.fields).filter(|it| it.field.id == id).collect_vec();
    let Met { field, kind, letters, .. } = *met.first()?;
    let symbols = examples.iter().map(|example| match kind {
        ValueType::Text => example.texts(id).flat_map(str::bytes).map_into().collect_vec(),
        _ => example.texts(id).filter_map(|it| it.parse().ok()).collect(),
    });
    // In each case, the number before it on its line, and the two values.
    let rows = examples.iter().map(|example| {
        let rows = example
            .values
            .iter()
            .tuple_windows()
            .filter(|(one, own)| own.field == id && one.line == own.line && one.field != id);
        rows.filter_map(|(one, own)| {
            Some((one.field, one.text.parse::<i64>().ok()?, own.text.parse::<i64>().ok()?))
        })
        .collect_vec()
    });
    let rows = rows.collect_vec();
    let is_simple =
        rows.iter().all(|it| it.iter().all_unique() && it.iter().all(|it| it.1 != it.2));
    let highest = met
        .iter()
        .map(|it| it.field.highest)
        .collect::<Option<Vec<_>>>()
        .and_then(|it| it.into_iter().max());
    let lowest = met.iter().map(|it| it.field.lowest).min()?;
    Some(Site {
        id,
        name: field.name.clone(),
        kind: *kind,
        lowest,
        highest,
        most: met.iter().map(|it| it.field.most).max()?,
        is_never_empty: met.iter().all(|it| it.field.least > 0),
        limit: i64::MAX,
        is_repeated: met.iter().any(|it| it.field.count > 1),
        is_size: *kind == ValueType::Text
            && met.iter().any(|it| {
                Some(it.field.lowest) != it.field.highest
                    && !(it.field.count > 1
                        && it.field.least == it.field.most
                        && it.field.highest == Some(it.field.most))
            }),
        counts_tests: false,
        neighbour: rows
            .iter()
            .flatten()
            .next()
            .map(|it| it.0)
            .filter(|_| *kind == ValueType::Integer),
        is_range: !is_simple && rows.iter().flatten().all(|it| it.1 <= it.2),
        is_grid: is_grid(id, examples),
        letters: letters.clone(),
        symbols: Symbols::of(&symbols.filter(|it| !it.is_empty()).collect_vec()),
    })
}

/// Whether each example has one table of the field `id` alone, and their widths differ.
fn is_grid(id: FieldId, examples: &[Example]) -> bool {
    let size = |example: &Example| {
        let lines = example.values.chunk_by(|one, next| one.line == next.line);
        let rows = lines.filter(|line| line.iter().all(|it| it.field == id)).collect_vec();
        let width = |row: &[Value]| if let [word] = row { word.text.len() } else { row.len() };
        Some((rows.len(), rows.iter().map(|row| width(row)).all_equal_value().ok()?))
    };
    let sizes = examples.iter().filter_map(size).collect_vec();
    let is_table = |&(height, width): &(usize, usize)| height > 2 && width > 2;
    sizes.len() * 2 > examples.len()
        && sizes.iter().any(is_table)
        && !sizes.iter().map(|(_, width)| width).all_equal()
}

fn first_rule(site: &Site, examples: &[Example]) -> FieldRule {
    let pool =
        examples.iter().flat_map(|it| it.texts(site.id)).take(MOST_POOL).map_into().collect();
    let mut rule = FieldRule { cap: i64::MAX, pool, ..FieldRule::default() };
    let is_any_letter = site.letters.len() > 90;
    match (site.kind, site.highest) {
        (ValueType::End, _) => rule.cap = site.most,
        (ValueType::Integer, Some(highest))
            if site.is_repeated
                && highest.abs_diff(site.lowest) < 4
                && highest < site.most.saturating_add(2)
                && examples.len() > 2 =>
        {
            (rule.policy, rule.symbols) = (Policy::Mix, (site.lowest..=highest).collect());
        }
        (ValueType::Integer, Some(_)) => {}
        (ValueType::Text, _) if site.letters.is_empty() => {
            (rule.policy, rule.cap) = (Policy::Pattern, SMALL);
        }
        (ValueType::Text, _) if site.symbols.seen.iter().all(|&it| it < 128) => {
            rule.symbols = if is_any_letter {
                site.symbols.seen.iter().copied().sorted().collect()
            } else {
                site.letters.clone()
            };
            (rule.policy, rule.limited_by) = (Policy::Mix, length_field(site.id, examples));
        }
        _ => rule.policy = Policy::Copy,
    }
    rule
}

/// The number that says how long each text of the field `id` is, if one does.
fn length_field(id: FieldId, examples: &[Example]) -> Option<FieldId> {
    let (mut latest, mut candidates) = (HashMap::new(), None::<Vec<FieldId>>);
    for value in examples.iter().flat_map(|it| &it.values) {
        if value.field == id {
            let all = candidates.get_or_insert_with(|| latest.keys().copied().sorted().collect());
            all.retain(|it| latest[it] == value.text.len());
        } else if let Ok(number) = value.text.parse::<usize>() {
            latest.insert(value.field, number);
        }
    }
    let varies = !examples.iter().flat_map(|it| it.texts(id)).map(str::len).all_equal();
    candidates?.pop().filter(|_| varies)
}
