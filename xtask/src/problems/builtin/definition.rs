//! A problem that is compiled in, and how it answers the judge.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridcore::Settings;
use gridcore::front::{self, read_input};
use gridcore::input::Error;
use gridcore::report::Attempt;
use gridcore::tr;
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::format::{Format, Solvable};
use super::generator::{Generated, Generator};
use crate::console::Refusal;
use crate::files;
use crate::problems::catalogue::Catalogue;
use crate::problems::compare::{Check, Comparison};
use crate::problems::interface::{Candidates, Generate, Problem, Size, StoredCase};
use crate::program::{Allowance, StatedLimits};

/// An installed judge has no checkout to read them from.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

/// A problem with a solver crate of its own.
#[derive(Clone)]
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
    pub(super) default_cases: usize,
    pub(super) catalogue: &'static Catalogue,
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
            default_cases: 1000,
            catalogue: &Catalogue::EMPTY,
            format,
        }
    }

    /// Reads an instance.
    pub fn read(&self, text: &[u8], settings: Settings) -> Result<Box<dyn Solvable>, Error> {
        self.format.read(text, settings)
    }

    /// Runs its solver on a command line, whose first word is the command's name.
    pub fn solve(&self, words: &[OsString]) -> ExitCode {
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

    fn instance(&self, input: &str) -> Result<Box<dyn Solvable>, Error> {
        self.read(input.as_bytes(), Settings::STRICT)
    }
}

impl Problem for Builtin {
    fn name(&self) -> &str {
        self.name
    }

    fn limits(&self) -> StatedLimits {
        let Self { seconds, allowance, megabytes, .. } = *self;
        StatedLimits { time: Duration::from_secs(seconds), allowance, megabytes }
    }

    fn stored_cases(&self) -> Result<Vec<StoredCase>> {
        let files = FIXTURES.get_dir(self.name).into_iter().flat_map(Dir::files);
        let inputs = files.filter(|file| file.path().extension().is_some_and(|it| it == "in"));
        let cases = inputs.sorted_by_key(|file| file.path()).map(|file| {
            let refuse = |error| Refusal::new(&error, &Path::new("fixtures").join(file.path()));
            let input = self.laid_out(file.contents()).map_err(refuse)?;
            Ok(StoredCase { name: files::name(file.path()), path: None, input })
        });
        cases.collect()
    }

    fn generators(&self) -> Vec<&dyn Generate> {
        self.all_generators().map(|it| it as &dyn Generate).collect()
    }

    fn default_cases(&self) -> usize {
        self.default_cases
    }

    fn read_case(&self, path: &Path) -> Result<String> {
        Ok(self.laid_out(&read_input(Some(path))?).map_err(|error| Refusal::new(&error, path))?)
    }

    fn is_legal(&self, input: &str) -> Result<bool> {
        Ok(self.instance(input).is_ok())
    }

    fn size(&self, input: &str) -> Size {
        self.format.size(input)
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(self.instance(input)?.fast() + "\n")
    }

    fn confirm(&self, input: &str, answer: &str) -> Result<()> {
        ensure!(
            self.instance(input)?.textbook()? == answer.trim_end(),
            tr!(
                "our own two methods disagree, which is a bug here and not yours. The \
                     input:\n{input}",
                "채점기의 두 풀이가 서로 다른 답을 냅니다. 내 프로그램이 아니라 채점기의 \
                     버그입니다. 입력:\n{input}"
            )
        );
        Ok(())
    }

    fn check(&self, _: &str, output: &str, answer: &str) -> Result<Check> {
        Ok(Comparison::Tokens.check(output, answer))
    }

    fn passes(&self) -> usize {
        self.format.passes()
    }

    fn smaller(&self, input: &str, pass: usize, from: usize) -> Candidates<'static> {
        self.format.smaller(input, pass, from)
    }

    fn explanation(&self, input: &str, width: usize) -> Option<String> {
        Some(front::explanation(&self.instance(input).ok()?.report(), width))
    }

    fn pictures(&self, input: &str, attempt: &Attempt) -> Vec<(&'static str, String)> {
        let Ok(instance) = self.instance(input) else { return Vec::new() };
        let report = instance.report();
        let page = instance
            .steps()
            .map(|trace| (".html", front::page_for(&report, &trace, self.name, attempt)));
        [(".svg", front::svg(&report, self.name))].into_iter().chain(page).collect()
    }

    fn catalogue(&self) -> &'static Catalogue {
        self.catalogue
    }
}
