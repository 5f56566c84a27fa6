//! Generators that are compiled in.

use anyhow::Result;
use gridcore::Settings;
use gridcore::locale::Phrase;

use super::random::Random;
use crate::problem::{Generate, Kind};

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
pub struct Generated {
    /// In the judge's layout.
    pub text: String,
    /// The `--size` that it needs.
    pub size: Option<u32>,
}

impl Generated {
    /// The settings to read it with.
    pub fn settings(&self) -> Settings {
        self.size.map_or(Settings::default(), |size| Settings::default().with_size(size))
    }
}

/// A way to generate inputs.
#[derive(Clone, Copy)]
pub struct Generator {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is for.
    pub kind: Kind,
    /// What its inputs are like.
    pub about: Phrase,
    make: fn(&mut Random, u32) -> Generated,
}

impl Generator {
    pub(super) const fn new(
        name: &'static str,
        kind: Kind,
        about: Phrase,
        make: fn(&mut Random, u32) -> Generated,
    ) -> Self {
        Self { name, kind, about, make }
    }

    /// The input for `seed`, at a level or a scale. It is the same on every machine.
    pub fn make(&self, seed: u64, size: u32) -> Generated {
        (self.make)(&mut Random::new(seed), size)
    }
}

impl Generate for Generator {
    fn name(&self) -> &str {
        self.name
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn about(&self) -> &str {
        self.about.text()
    }

    fn generate(&self, seed: u64, size: u32) -> Result<Option<String>> {
        Ok(Some(self.make(seed, size).text))
    }
}
