//! How far the cases that were run went, by the validator's fields.

use anyhow::Result;
use itertools::Itertools;

use crate::input::Field;
use crate::problem::{Origin, ProblemPackage};
use crate::process;

/// Reading an input takes a run, so only the longest of those that we didn't make are read.
const MOST_READ: usize = 3;

/// What the cases that passed had in them.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// Each with its widest bounds, and the least and the most that it had.
    pub fields: Vec<Field>,
    /// How many cases are of our own making.
    pub made: usize,
    /// The bytes of the longest input.
    pub most_bytes: usize,
    /// Whether a case is known to be near the limits.
    pub is_speed_tested: bool,
    /// The sizes that stayed below half of their bounds.
    pub short_sizes: Vec<Field>,
    longest: Vec<String>,
}

impl Coverage {
    pub(super) fn add(&mut self, input: &str, origin: &Origin) {
        self.most_bytes = self.most_bytes.max(input.len());
        if let Origin::Made(made) = origin {
            self.made += 1;
            return self.merge(&made.fields);
        }
        self.longest
            .insert(self.longest.partition_point(|it| it.len() >= input.len()), input.into());
        self.longest.truncate(MOST_READ);
    }

    pub(super) fn finish(&mut self, problem: &ProblemPackage) -> Result<()> {
        for input in std::mem::take(&mut self.longest) {
            if process::check_interrupt().is_ok() {
                self.merge(&problem.read(&input)?.fields);
            }
            self.is_speed_tested |= problem.knows_sizes && problem.is_large(&input);
        }
        let sizes = self.fields.iter().filter(|it| it.is_size && !it.counts_tests).collect_vec();
        let is_short =
            |size: &&Field| size.highest.is_some_and(|bound| bound > 0 && size.most < bound / 2);
        self.short_sizes = sizes.iter().copied().filter(is_short).cloned().collect();
        let bounded = sizes.iter().filter(|it| it.highest.is_some()).count();
        // A bound may depend on another size, so only our own cases are known to reach for it.
        let are_bounds_known = if self.made > 0 {
            bounded > 0 || sizes.is_empty()
        } else {
            bounded == sizes.len() && bounded > 0
        };
        self.is_speed_tested |= are_bounds_known && self.short_sizes.is_empty();
        Ok(())
    }

    fn merge(&mut self, fields: &[Field]) {
        for field in fields {
            let Some(own) = self.fields.iter_mut().find(|it| it.id == field.id) else {
                self.fields.push(field.clone());
                continue;
            };
            (own.lowest, own.highest) =
                (own.lowest.min(field.lowest), own.highest.max(field.highest));
            (own.least, own.most) = (own.least.min(field.least), own.most.max(field.most));
        }
    }
}
