//! Families of generated inputs.

use gridcore::Settings;

use super::dice::Dice;

/// A small family's sizes run from 0 to this, which reaches the judge's limits on counts.
pub const TOP_LEVEL: u32 = 100;

/// What a family is for.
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

/// How large the benchmark's shapes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scale {
    /// The judge's largest size
    #[value(name = "1")]
    Judge,
    /// Each side ten times as long
    #[value(name = "10")]
    Tenfold,
}

impl Scale {
    /// What each side is multiplied by.
    pub fn factor(self) -> u32 {
        match self {
            Self::Judge => 1,
            Self::Tenfold => 10,
        }
    }
}

/// A generated input.
#[derive(Clone, Debug)]
pub struct Sample {
    /// In the judge's layout.
    pub text: String,
    /// The `--size` that it needs.
    pub size: Option<u32>,
}

impl Sample {
    /// The settings to read it with.
    pub fn settings(&self) -> Settings {
        self.size.map_or(Settings::default(), |size| Settings::default().with_size(size))
    }
}

/// A way to generate inputs.
pub struct Family {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is for.
    pub kind: Kind,
    /// What its inputs are like.
    pub about: &'static str,
    make: fn(&mut Dice, u32) -> Sample,
}

impl Family {
    pub(super) const fn new(
        name: &'static str,
        kind: Kind,
        about: &'static str,
        make: fn(&mut Dice, u32) -> Sample,
    ) -> Self {
        Self { name, kind, about, make }
    }

    /// The input for `seed`, at a level or a scale. It is the same on every machine.
    pub fn sample(&self, seed: u64, size: u32) -> Sample {
        (self.make)(&mut Dice::new(seed), size)
    }
}
