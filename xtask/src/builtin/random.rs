//! Random choices that are the same on every machine: a named generator, and integers only.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::problem::TOP_LEVEL;

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From `low` to `high`, both included; `low` if there is nothing between them.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0.random_range(low..=high.max(low))
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.between(0, 99) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as u32 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// A size that grows with `level` from about `low` to about `high`.
    pub fn grown(&mut self, level: u32, low: u32, high: u32) -> u32 {
        let most = low + (high - low) * level / TOP_LEVEL;
        self.between(low.midpoint(most), most + 1).min(high)
    }
}
