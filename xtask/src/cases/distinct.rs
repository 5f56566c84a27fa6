//! Tells new inputs from those seen before, and when a generator has no more to give.

use std::collections::HashSet;

use crate::base::text::hash;

/// Generators are exhausted after so many draws in a row without a new input, or after this many
/// for each input that they gave, if that is more.
const LEAST_PATIENCE: usize = 100;
const PATIENCE_FOR_EACH: usize = 6;

/// The inputs so far.
#[derive(Default)]
pub struct Distinct {
    seen: HashSet<u64>,
    misses: usize,
}

impl Distinct {
    /// Whether `input` was seen.
    pub fn has(&self, input: &str) -> bool {
        self.seen.contains(&hash(input))
    }

    /// Whether a draw gave a new input.
    pub fn add(&mut self, input: Option<&str>) -> bool {
        let is_new = input.is_some_and(|it| self.seen.insert(hash(it)));
        self.misses = if is_new { 0 } else { self.misses + 1 };
        is_new
    }

    /// Whether more draws are unlikely to give a new input.
    pub fn is_exhausted(&self) -> bool {
        self.misses >= LEAST_PATIENCE.max(PATIENCE_FOR_EACH * self.seen.len())
    }
}
