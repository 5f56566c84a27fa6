//! Runs a validator that is built with our header.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::recipe::Recipe;
use crate::input::{Arrangement, Field, FieldId, Reading, Value};
use crate::process::ResourceLimits;
use crate::tool::Tool;

/// Our stand-in for testlib. The first file includes the others.
pub const HEADER: &[(&str, &str)] = &[
    ("gridjudge/testlib.h", include_str!("header/testlib.h")),
    ("gridjudge/choose.h", include_str!("header/choose.h")),
    ("gridjudge/pattern.h", include_str!("header/pattern.h")),
];

/// Two at a time stay well within 1 GB.
const LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(2), memory: 350 << 20, output: 1 << 26 };

/// In the order of `Mode` in the header.
#[derive(Clone, Copy)]
enum Mode {
    Read = 1,
    Make,
    /// Makes without checking or writing, to learn how many values there will be.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Refused,
    /// It passed the most bytes allowed.
    TooLarge,
    /// The validator crashed, or passed its limits.
    Broken,
}

/// What a field is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum ValueType {
    Integer,
    Real,
    Text,
    /// The question whether the input is at its end.
    End,
}

/// A field as one run met it.
#[derive(Clone, Debug)]
pub struct Met {
    pub field: Field,
    pub kind: ValueType,
    /// Its numbers, or the letters of its texts.
    pub symbols: u64,
    /// The visible letters that its pattern allows, if that is one class.
    pub letters: Vec<i64>,
}

/// What came of a run.
pub struct Attempt {
    pub outcome: Outcome,
    pub stdout: String,
    pub fields: Vec<Met>,
    /// How far it came: the reads, and the checks that held.
    pub progress: [u64; 2],
    /// The field that was read last.
    pub recent: FieldId,
}

pub struct Probe(pub Tool);

impl Probe {
    /// The fields of `input` and its first values, unless it is refused.
    pub fn read(&self, input: &str) -> Result<Option<(Vec<Met>, Vec<Value>)>> {
        let attempt = self.run(&format!("{} {input}", Mode::Read as u8))?;
        let values = attempt.stdout.lines().filter_map(|line| {
            let (field, line, text) = line.splitn(3, ' ').collect_tuple()?;
            Some(Value { field: field.parse().ok()?, line: line.parse().ok()?, text: text.into() })
        });
        Ok((attempt.outcome == Outcome::Accepted)
            .then(|| (attempt.fields.clone(), values.collect())))
    }

    /// Follows `recipe`, up to `most_bytes`.
    pub fn make(&self, recipe: &Recipe, most_bytes: usize) -> Result<Attempt> {
        let counted = recipe.needs_totals().then(|| self.count(recipe, most_bytes)).transpose()?;
        let total = |id| counted.as_ref().and_then(|it| it.met(id)).map_or(0, |it| it.symbols);
        self.follow(Mode::Make, recipe, most_bytes, total)
    }

    /// The same without the validator's checks, and without the text.
    pub fn count(&self, recipe: &Recipe, most_bytes: usize) -> Result<Attempt> {
        self.follow(Mode::Count, recipe, most_bytes, |_| 0)
    }

    fn follow(
        &self,
        mode: Mode,
        recipe: &Recipe,
        most_bytes: usize,
        total: impl Fn(FieldId) -> u64,
    ) -> Result<Attempt> {
        self.run(&format!(
            "{} {} {most_bytes} {}",
            mode as u8,
            recipe.seed >> 1,
            recipe.encoded(total)
        ))
    }

    fn run(&self, request: &str) -> Result<Attempt> {
        let run = self.0.run_within(request, &[], LIMITS)?;
        let fields =
            run.stderr.lines().filter_map(|line| met(line.strip_prefix("field ")?)).collect();
        let end = run.stderr.lines().find_map(|line| line.strip_prefix("end ")).unwrap_or_default();
        let outcome = match end.split(' ').next() {
            Some("accepted") if run.has_ended_well() => Outcome::Accepted,
            Some("refused") => Outcome::Refused,
            Some("large") => Outcome::TooLarge,
            _ => Outcome::Broken,
        };
        let [reads, checks, recent] =
            [1, 2, 3].map(|at| end.split(' ').nth(at).and_then(|it| it.parse().ok()).unwrap_or(0));
        Ok(Attempt { outcome, stdout: run.stdout, fields, progress: [reads, checks], recent })
    }
}

impl Attempt {
    pub fn met(&self, id: FieldId) -> Option<&Met> {
        self.fields.iter().find(|it| it.field.id == id)
    }

    /// How much it read.
    pub fn amount(&self) -> u64 {
        self.fields.iter().map(|it| it.field.count + it.symbols).sum()
    }
}

/// What the judge is told of some fields and values.
pub fn reading(fields: Vec<Met>, values: Vec<Value>) -> Reading {
    let is_plain = |it: &Met| matches!(it.kind, ValueType::Integer | ValueType::Text);
    Reading { fields: fields.into_iter().filter(is_plain).map(|it| it.field).collect(), values }
}

fn met(line: &str) -> Option<Met> {
    let words = line.splitn(13, ' ').collect_vec();
    let [id, kind, ref numbers @ .., letters, name] = words[..] else { return None };
    let numbers: Vec<i64> = numbers.iter().map(|it| it.parse()).try_collect().ok()?;
    let [count, symbols, lowest, highest, least, most, rises, falls, has_other_names] = numbers[..]
    else {
        return None;
    };
    let kind = match kind {
        "n" => ValueType::Integer,
        "r" => ValueType::Real,
        "t" => ValueType::Text,
        _ => ValueType::End,
    };
    // `a[1]`, `a[2]` and so on are all `a`, and so is `a_i`.
    let is_index = |it: char| it.is_ascii_digit() || "[]_(),#. ".contains(it);
    let name = if has_other_names == 1 {
        name.trim_end_matches(is_index).replace(|it: char| it.is_ascii_digit(), "")
    } else {
        name.into()
    };
    let arrangement = match (rises, falls) {
        _ if symbols < 2 => None,
        (1, 1) => Some(Arrangement::Equal),
        (1, _) if kind == ValueType::Integer => Some(Arrangement::Rising),
        (_, 1) if kind == ValueType::Integer => Some(Arrangement::Falling),
        _ => None,
    };
    let field = Field {
        id: id.parse().ok()?,
        name: name.trim_end_matches("_i").into(),
        is_text: kind == ValueType::Text,
        is_size: false,
        counts_tests: false,
        count: count as u64,
        lowest,
        highest: Some(highest).filter(|&it| {
            it != i64::MAX && it != i64::from(i32::MAX)
                || lowest > i64::from(i32::MIN) && kind == ValueType::Integer
        }),
        least,
        most,
        arrangement,
    };
    Some(Met {
        field,
        kind,
        symbols: symbols as u64,
        letters: letters.bytes().skip(1).map_into().collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_read_from_the_headers_line() {
        let field = met("7 n 3 3 1 100 2 9 1 0 1 : a[2]").unwrap().field;
        assert_eq!((field.id, &*field.name, field.count), (7, "a", 3));
        assert_eq!((field.lowest, field.highest, field.least, field.most), (1, Some(100), 2, 9));
        assert_eq!(field.arrangement, Some(Arrangement::Rising));
    }

    #[test]
    fn the_bounds_of_a_type_are_none_of_the_statements() {
        assert_eq!(
            met("7 n 1 1 -2147483648 2147483647 5 5 1 1 0 : N").unwrap().field.highest,
            None
        );
    }

    #[test]
    fn a_validators_own_message_is_no_field() {
        assert!(met("N is out of range").is_none());
    }
}
