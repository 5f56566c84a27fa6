//! The registry: all that xtask knows about each problem, with the types erased.

mod aim;
mod catalogue;
mod danger_game;
mod dice;
mod draft;
mod family;
mod school_path;
mod start_taxi;

pub use aim::nth_seed;
use anyhow::{Context, Result};
pub use catalogue::{Catalogue, Mistake, Reply, Rule, SPEED, Situation, Slip};
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use family::{Family, Kind, Sample, Scale, TOP_LEVEL};
use gridcore::Settings;
use gridcore::input::Error;
use gridcore::report::{Explain, Report, Trace};

pub use draft::Extent;
use draft::{Candidates, Draft};

/// Every problem. A fourth needs a line here.
pub static PROBLEMS: &[Entry] = &[start_taxi::ENTRY, school_path::ENTRY, danger_game::ENTRY];

/// Their names, which are also those of their packages.
pub fn names() -> Vec<&'static str> {
    PROBLEMS.iter().map(|problem| problem.name).collect()
}

/// The problem with this name, or this number on Baekjoon.
pub fn find(word: &str) -> Option<&'static Entry> {
    PROBLEMS.iter().find(|problem| problem.name == word || problem.number == word)
}

/// Reads a problem's name or number on the command line.
pub fn parser() -> impl TypedValueParser<Value = &'static Entry> {
    PossibleValuesParser::new(PROBLEMS.iter().flat_map(|problem| [problem.name, problem.number]))
        .map(|word| find(&word).expect("clap has checked the word"))
}

type Reader = fn(&[u8], Settings) -> Result<Box<dyn Solvable>, Error>;

/// One problem.
pub struct Entry {
    /// The name of its crate, its binary and its folder of fixtures.
    pub name: &'static str,
    /// Its number on Baekjoon.
    pub number: &'static str,
    /// The judge's time limit.
    pub seconds: u64,
    /// Whether the slower languages get more time, as they do in most problems.
    pub has_extra_time: bool,
    /// The judge's memory limit.
    pub megabytes: u64,
    /// As many cases as a Java program gets through in about a minute.
    pub default_cases: u32,
    /// The families that grow from tiny inputs.
    pub small: &'static [Family],
    /// The families of largest inputs.
    pub shapes: &'static [Family],
    /// What can go wrong in a solution.
    pub catalogue: &'static Catalogue,
    /// Where the board's size is a setting, the same input on the largest board.
    pub stretch: Option<fn(&Sample) -> Sample>,
    /// How many passes of edits the shrinker has.
    pub(crate) passes: usize,
    /// The smaller inputs that one pass makes of a legal one, from an index on.
    pub(crate) smaller: fn(&str, usize, usize) -> Candidates,
    /// How large a legal input is.
    pub extent: fn(&str) -> Extent,
    read: Reader,
    lay_out: fn(&[u8]) -> String,
}

impl Entry {
    /// An entry with no families yet.
    const fn new<D: Draft>(
        name: &'static str,
        number: &'static str,
        seconds: u64,
        megabytes: u64,
    ) -> Self {
        Self {
            name,
            number,
            seconds,
            has_extra_time: true,
            megabytes,
            default_cases: 1000,
            small: &[],
            shapes: &[],
            catalogue: &Catalogue::EMPTY,
            stretch: None,
            passes: D::PASSES.len(),
            smaller: draft::smaller::<D>,
            extent: |text| D::of(text.as_bytes()).extent(),
            read: |text, settings| {
                Ok(Box::new(<D::Instance as gridcore::Problem>::read(text, settings)?))
            },
            lay_out: |text| D::of(text).to_string(),
        }
    }

    /// Reads an instance.
    pub fn read(&self, text: &[u8], settings: Settings) -> Result<Box<dyn Solvable>, Error> {
        (self.read)(text, settings)
    }

    /// The same numbers in the judge's layout, if they are within its limits.
    pub fn laid_out(&self, text: &[u8]) -> Result<String, Error> {
        self.read(text, Settings::STRICT).map(|_| (self.lay_out)(text))
    }

    /// The small families, then the shapes.
    pub fn families(&self) -> impl Iterator<Item = &'static Family> + use<> {
        self.small.iter().chain(self.shapes)
    }

    /// The family called `name`.
    pub fn family(&self, name: &str) -> Option<&'static Family> {
        self.families().find(|family| family.name == name)
    }
}

/// An instance of any problem.
pub trait Solvable {
    /// The answer by the fast method, without the last newline.
    fn fast(&self) -> String;
    /// The same by the textbook method.
    fn textbook(&self) -> Result<String>;
    /// Why that is the answer.
    fn report(&self) -> Report<'_>;
    /// The textbook method's steps, if the problem records them.
    fn steps(&self) -> Option<Trace>;
}

impl<P: Explain> Solvable for P {
    fn fast(&self) -> String {
        self.solve().to_string()
    }

    fn textbook(&self) -> Result<String> {
        Ok(self.solve_textbook().context("this is too large for the textbook method")?.to_string())
    }

    fn report(&self) -> Report<'_> {
        self.explain()
    }

    fn steps(&self) -> Option<Trace> {
        self.trace().ok()
    }
}
