//! How far the cases that were run went, by the validator's fields.

use anyhow::Result;

use crate::problem::{Case, Field, Origin, ProblemPackage};
use crate::process;

/// Reading an input takes a run, so only the longest of those that we didn't make are read.
const MOST_READ: usize = 3;
/// A size counts for speed if its bound is at least this share of the greatest.
const LEAST_SHARE: i64 = 10;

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
    longest: Vec<String>,
}

impl Coverage {
    pub(super) fn add(&mut self, Case { origin, input }: Case) {
        self.most_bytes = self.most_bytes.max(input.len());
        if let Origin::Made(made) = origin {
            self.made += 1;
            return self.merge(&made.fields);
        }
        self.longest.insert(self.longest.partition_point(|it| it.len() >= input.len()), input);
        self.longest.truncate(MOST_READ);
    }

    pub(super) fn finish(&mut self, problem: &ProblemPackage) -> Result<()> {
        for input in std::mem::take(&mut self.longest) {
            match &problem.maker {
                Some(_) if process::check_interrupt().is_err() => {}
                Some(maker) => self.merge(&maker.read(&input)?.unwrap_or_default().fields),
                // A tutor's word for a size is that of the statement.
                None => self.is_speed_tested |= problem.tutor.is_some() && problem.is_large(&input),
            }
        }
        let sizes = self.fields.iter().filter(|it| it.is_size);
        let greatest = sizes.clone().filter_map(|it| it.highest).max().unwrap_or(0);
        let is_near = |it: &Field| {
            it.highest.is_some_and(|bound| bound >= greatest / LEAST_SHARE && it.most >= bound / 2)
        };
        // A bound may depend on another size, so a small case can seem to be at it.
        let are_all_small = self.made == 0
            && sizes.clone().any(|it| it.highest.is_none_or(|bound| it.most < bound / 2));
        self.is_speed_tested |=
            sizes.clone().any(is_near) && !are_all_small || self.made > 0 && sizes.count() == 0;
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
