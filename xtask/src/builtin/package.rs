//! A built-in problem's parts, for the judge.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use gridcore::Settings;
use gridcore::front::{self, read_input};
use gridcore::input::Error;
use gridcore::report::Attempt;
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::definition::Builtin;
use super::format::Solvable;
use crate::base::{StatedLimits, files};
use crate::input::Edits;
use crate::problem::{
    Case, Comparison, Explain, Generation, Origin, ProblemPackage, Reference, Refusal, StoredCase,
    Tutor,
};

/// An installed judge has no checkout to read them from.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

impl Builtin {
    /// The limits in its statement.
    pub fn limits(&self) -> StatedLimits {
        let Self { seconds, allowance, megabytes, .. } = *self;
        StatedLimits {
            time: Duration::from_secs(seconds),
            allowance,
            megabytes,
            jvm_megabytes: None,
        }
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
        let Self { usual_cases, catalogue, .. } = *self;
        let generators = self.all_generators().map(|&it| Box::new(it) as _).collect();
        Ok(ProblemPackage {
            name: self.name.into(),
            home: None,
            notes: Vec::new(),
            limits: self.limits(),
            stored: stored.collect::<Result<_>>()?,
            generation: Generation { generators, ..Generation::default() }.ready(),
            usual_cases,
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
            reference_program: None,
            runs_unchecked: false,
            repeats: None,
            validator: Some(Box::new(|it| {
                Ok(self.instance(it).err().map(|it| it.message().into()))
            })),
            checker: Box::new(|_, output, answer| Ok(Comparison::Tokens.check(output, answer))),
            reader: Box::new(|path| {
                Ok(self.laid_out(&read_input(Some(path))?).map_err(|it| Refusal::new(&it, path))?)
            }),
            size: Box::new(|it| self.format.size(it)),
            knows_sizes: true,
            edits: (0..self.format.passes()).map(pass).collect(),
            tutor: Some(Tutor { explainer: self, catalogue }),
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
