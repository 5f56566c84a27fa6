//! A way to make inputs.

use anyhow::Result;

/// The seed without `--seed`.
pub const DEFAULT_SEED: u64 = 1;

/// The seed of the case with this `number` in a list.
pub fn nth_seed(seed: u64, number: u64) -> u64 {
    seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number)
}

/// A generator of inputs.
pub trait Generate: Send + Sync {
    /// What to call it.
    fn name(&self) -> &str;

    /// What it is for.
    fn kind(&self) -> Kind;

    /// What its inputs are like.
    fn about(&self) -> &str;

    /// Whether its inputs grow with the level.
    fn grows(&self) -> bool {
        true
    }

    /// Whether a draw costs so little that thousands can be searched through.
    fn is_cheap(&self) -> bool {
        true
    }

    /// What the user should know of the cases that it could not give so far.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The input for `seed`, at a level or a scale. `None` if the validator refuses it.
    fn generate(&self, seed: u64, size: u32) -> Result<Option<String>>;
}

/// A small generator's sizes run from 0 to this, which reaches the judge's limits on counts.
pub const TOP_LEVEL: u32 = 100;

/// What a generator is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Finding wrong answers. Its size is a level.
    Small,
    /// The benchmark's mean, and finding slow programs. Its size is a scale.
    Workload,
    /// The worst that we could write for our own fast method. Its size is a scale.
    Worst,
    /// The same, but with more in it than the judge allows.
    Beyond,
}

impl Kind {
    /// Its name in lists and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Workload => "workload",
            Self::Worst => "worst",
            Self::Beyond => "beyond",
        }
    }
}
