//! A problem that is compiled in.

use std::ffi::OsString;
use std::process::ExitCode;

use gridcore::input::Error;
use gridcore::locale::pick;
use gridcore::{Settings, front};
use itertools::Itertools;

use super::format::{Format, Solvable};
use super::generator::{Generated, Generator};
use crate::base::Allowance;
use crate::problem::Catalogue;

/// A problem with a solver crate of its own.
pub struct Builtin {
    /// The name of its crate, its binary and its folder of fixtures.
    pub name: &'static str,
    /// Its number on Baekjoon.
    pub number: &'static str,
    /// The generators that grow from tiny inputs.
    pub small: &'static [Generator],
    /// The generators of largest inputs.
    pub shapes: &'static [Generator],
    /// Where the board's size is a setting, the same input on the largest board.
    pub stretch: Option<fn(&Generated) -> Generated>,
    /// What its solver's command says of itself.
    pub(super) program: Option<fn() -> front::Program>,
    pub(super) seconds: u64,
    pub(super) allowance: Allowance,
    pub(super) megabytes: u64,
    pub(super) usual_cases: usize,
    pub(super) catalogue: Option<&'static Catalogue>,
    pub(super) format: &'static dyn Format,
}

impl Builtin {
    /// A problem with no generators yet.
    pub(super) const fn new(
        name: &'static str,
        number: &'static str,
        seconds: u64,
        megabytes: u64,
        format: &'static dyn Format,
    ) -> Self {
        Self {
            name,
            number,
            small: &[],
            shapes: &[],
            stretch: None,
            program: None,
            seconds,
            allowance: Allowance::TimeAndMemory,
            megabytes,
            usual_cases: 1000,
            catalogue: None,
            format,
        }
    }

    /// Reads an instance.
    pub fn read(&self, text: &[u8], settings: Settings) -> Result<Box<dyn Solvable>, Error> {
        self.format.read(text, settings)
    }

    /// Runs its solver on `words`, for a user who starts the judge as `command`.
    pub fn solve(&self, command: &str, words: impl IntoIterator<Item = OsString>) -> ExitCode {
        let first =
            [&format!("{command} {} --solve", self.name), pick("--locale=en", "--locale=ko")];
        let words = &first.into_iter().map_into().chain(words).collect_vec();
        let bare = || front::Program::new(self.name, env!("CARGO_PKG_VERSION"), "", "");
        self.format.solve(&self.program.map_or_else(bare, |program| program()), words)
    }

    /// The same numbers in the judge's layout, if they are within its limits.
    pub fn laid_out(&self, text: &[u8]) -> Result<String, Error> {
        self.read(text, Settings::STRICT).map(|_| self.format.lay_out(text))
    }

    /// The small generators, then the shapes.
    pub fn all_generators(&self) -> impl Iterator<Item = &'static Generator> + use<> {
        self.small.iter().chain(self.shapes)
    }
}
