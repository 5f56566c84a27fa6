//! A problem that is compiled in, and its parts.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use gridcore::Settings;
use gridcore::front::{self, read_input};
use gridcore::input::Error;
use gridcore::locale::pick;
use gridcore::report::Attempt;
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::format::{Format, Solvable};
use super::generator::{Generated, Generator};
use crate::files;
use crate::problem::{
    Case, Catalogue, Comparison, Edits, Explain, Origin, ProblemPackage, Reference, Refusal,
    StoredCase, Tutor,
};
use crate::process::Meter;
use crate::toolchain::{Allowance, StatedLimits};

/// An installed judge has no checkout to read them from.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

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
    pub(super) default_cases: usize,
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
            default_cases: 1000,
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

    /// Its parts, for the judge.
    pub fn package(&'static self) -> Result<ProblemPackage> {
        let fixtures = FIXTURES.get_dir(self.name).into_iter().flat_map(Dir::files);
        let inputs = fixtures.filter(|file| file.path().extension().is_some_and(|it| it == "in"));
        let stored = inputs.sorted_by_key(|file| file.path()).map(|file| {
            let refuse = |error| Refusal::new(&error, &Path::new("fixtures").join(file.path()));
            let input = self.laid_out(file.contents()).map_err(refuse)?;
            let case = Case { origin: Origin::Fixture(files::name(file.path())), input };
            Ok(StoredCase { case, answer: None, doubt: None })
        });
        let pass =
            |pass| -> Edits { Box::new(move |input, from| self.format.smaller(input, pass, from)) };
        let Self { seconds, allowance, megabytes, default_cases, catalogue, .. } = *self;
        Ok(ProblemPackage {
            name: self.name.into(),
            home: None,
            notes: Vec::new(),
            limits: StatedLimits {
                time: Duration::from_secs(seconds),
                allowance,
                megabytes,
                jvm_megabytes: None,
            },
            stored: stored.collect::<Result<_>>()?,
            generators: self.all_generators().map(|&it| Box::new(it) as _).collect(),
            maker: None,
            default_cases,
            references: vec![
                Reference {
                    name: "fast.rs".into(),
                    solve: Box::new(|it| Ok(self.instance(it)?.fast() + "\n")),
                },
                Reference {
                    name: "textbook.rs".into(),
                    solve: Box::new(|it| self.instance(it)?.textbook()),
                },
            ],
            users_reference: None,
            validator: Some(Box::new(|it| {
                Ok(self.instance(it).err().map(|it| it.message().into()))
            })),
            checker: Box::new(|_, output, answer| Ok(Comparison::Tokens.check(output, answer))),
            reader: Box::new(|path| {
                Ok(self.laid_out(&read_input(Some(path))?).map_err(|it| Refusal::new(&it, path))?)
            }),
            size: Box::new(|it| self.format.size(it)),
            edits: (0..self.format.passes()).map(pass).collect(),
            tutor: Some(Tutor { explainer: self, catalogue }),
            meter: Meter::default(),
            answers: Mutex::default(),
        })
    }

    fn instance(&self, input: &str) -> Result<Box<dyn Solvable>, Error> {
        self.read(input.as_bytes(), Settings::STRICT)
    }
}

impl Explain for Builtin {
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
}
