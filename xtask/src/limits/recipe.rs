//! How to choose each value of a case. `header/choose.h` follows it.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::input::{Arrangement, FieldId};

/// How a field's values follow each other, between its lower bound and its top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Policy {
    Highest,
    Lowest,
    Middle,
    /// Down from the top, one at a time.
    NearHighest,
    /// Up from the lower bound, one at a time.
    NearLowest,
    /// Without repeats while that is possible.
    #[default]
    Random,
    Rising,
    Falling,
    /// Three values.
    Few,
    /// Either bound.
    Extremes,
    /// One more each time that the partner has gone through its values.
    Rows,
    LowerHalf,
    UpperHalf,
    /// The pool's values, in turn.
    Copy,
    /// The symbols at random.
    Mix,
    /// The symbols in turn, each for an equal stretch.
    Runs,
    /// The symbols in turn, with each row of a grid one further on.
    Diagonals,
    /// In a grid, one corridor of the first symbol that winds between rows of the second.
    Maze,
    /// The symbols in turn.
    Alternate,
    /// Words that all differ.
    Unique,
    /// One of the words that the partner gave.
    Earlier,
    /// Any text that fits the validator's pattern.
    Pattern,
    /// These four give the lower end of each edge of a connected graph without repeated edges, whose
    /// first edges are such a tree. `Graph` shuffles the vertices too.
    Chain,
    Star,
    Tree,
    Graph,
    /// The other end of the partner's edge.
    OtherEnd,
}

/// A change to a field's top, for a check such as K < N.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adjustment {
    #[default]
    None,
    OneLess,
    Half,
    Odd,
    Even,
    PowerOfTwo,
}

/// The rule for one field. For a text, the top is that of its length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldRule {
    pub policy: Policy,
    pub adjustment: Adjustment,
    /// The top is the least of this, the upper bound and the value of `limited_by`.
    pub cap: i64,
    pub limited_by: Option<FieldId>,
    pub partner: Option<FieldId>,
    /// After so many reads comes the pool's last value, which ends the input.
    pub stop: Option<u64>,
    /// Whether its values are a table that equals its mirror image, with the pool's first on the diagonal.
    pub is_symmetric: bool,
    /// The letters or small numbers to use, and those that come first and last.
    pub symbols: Vec<i64>,
    pub head: Vec<i64>,
    pub tail: Vec<i64>,
    /// What it was in the small cases.
    pub pool: Vec<String>,
}

/// A rule for each field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    pub rules: BTreeMap<FieldId, FieldRule>,
}

/// A cap for some of the fields.
pub type Caps = Vec<(FieldId, i64)>;

impl FieldRule {
    pub fn is_symbolic(&self) -> bool {
        matches!(
            self.policy,
            Policy::Mix | Policy::Runs | Policy::Diagonals | Policy::Maze | Policy::Alternate
        )
    }

    /// What can be said of its values, whatever the bounds.
    pub fn arrangement(&self) -> Option<Arrangement> {
        Some(match self.policy {
            Policy::Mix if self.symbols.len() == 1 => Arrangement::NearlyEqual,
            Policy::Random | Policy::Mix | Policy::Unique | Policy::Graph | Policy::Tree => {
                Arrangement::Random
            }
            Policy::Few | Policy::Extremes => Arrangement::FewDistinct,
            Policy::Runs => Arrangement::Runs,
            Policy::Alternate => Arrangement::Alternating,
            Policy::Diagonals => Arrangement::Diagonals,
            Policy::Maze => Arrangement::Winding,
            Policy::Chain => Arrangement::Chain,
            Policy::Star => Arrangement::Star,
            _ => return None,
        })
    }
}

impl Recipe {
    /// The same with a change to one rule.
    pub fn with(&self, id: FieldId, change: impl FnOnce(&mut FieldRule)) -> Self {
        let mut recipe = self.clone();
        change(recipe.rules.entry(id).or_default());
        recipe
    }

    pub fn with_policy(&self, id: FieldId, policy: Policy) -> Self {
        self.with(id, |it| it.policy = policy)
    }

    /// The same with policies for two fields that are each other's partners.
    pub fn with_pair(&self, [first, second]: [FieldId; 2], [one, other]: [Policy; 2]) -> Self {
        let recipe = self.with(first, |it| (it.policy, it.partner) = (one, Some(second)));
        recipe.with(second, |it| (it.policy, it.partner) = (other, Some(first)))
    }

    pub fn with_caps(&self, caps: impl IntoIterator<Item = (FieldId, i64)>) -> Self {
        let mut recipe = self.clone();
        for (id, cap) in caps {
            recipe.rules.entry(id).or_default().cap = cap;
        }
        recipe
    }

    /// Whether a rule has to know beforehand how many values its field will have.
    pub fn needs_totals(&self) -> bool {
        self.rules.values().any(|it| {
            matches!(it.policy, Policy::Rising | Policy::Falling | Policy::Runs | Policy::Maze)
                || it.is_symmetric
                || !it.tail.is_empty()
        })
    }

    /// The rules as the header reads them. `total` says how many symbols a field will have.
    pub fn encoded(&self, total: impl Fn(FieldId) -> u64) -> String {
        let rules = self.rules.iter().map(|(&id, it)| {
            let numbers = [
                id as i64,
                it.policy as i64,
                it.adjustment as i64,
                it.cap,
                it.partner.unwrap_or(0) as i64,
                it.limited_by.unwrap_or(0) as i64,
                total(id) as i64,
                it.stop.map_or(-1, |it| it as i64),
                it.is_symmetric.into(),
            ];
            let lists =
                [&it.symbols, &it.head, &it.tail].map(|it| [&[it.len() as i64], &it[..]].concat());
            let pool = it.pool.iter().map(|text| format!("{} {text} ", text.len())).join("");
            format!(
                "{} {} {pool}",
                numbers.iter().chain(lists.iter().flatten()).join(" "),
                it.pool.len()
            )
        });
        format!("{} {}", self.rules.len(), rules.format(""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `header/choose.h` reads these numbers in this order.
    #[test]
    fn a_rule_is_written_as_the_header_reads_it() {
        let recipe = Recipe::default().with_policy(4, Policy::Rising).with_caps([(4, 50)]);
        let recipe = recipe.with(4, |it| (it.symbols, it.pool) = (vec![8, 9], vec!["a b".into()]));
        assert!(recipe.needs_totals());
        assert_eq!(recipe.encoded(|_| 30), "1 4 6 0 50 0 0 30 -1 0 2 8 9 0 0 1 3 a b ");
    }
}
