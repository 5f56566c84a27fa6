//! The cases to run, in order: earlier finds, then all that are small, then the large ones.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::Settings;
use gridcore::front::read_input;
use gridcore::input::ErrorKind;
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use crate::cases::{self, same_output};
use crate::console::{Refusal, note, printable, short};
use crate::problems::{Entry, Family, Kind, TOP_LEVEL, nth_seed};

/// The seed without `--seed`.
pub const DEFAULT_SEED: u64 = 1;

/// Two in three of this many first cases are aimed at the known mistakes.
const AIMED_AMONG: usize = 100;

/// An installed judge has no checkout to read them from.
static FIXTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

/// Where a case comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// An earlier run of the judge, which saved it here.
    Find(PathBuf),
    /// The fixture of this name.
    Fixture(String),
    /// A file of the user's.
    File(PathBuf),
    /// The family of this name.
    Family(&'static str),
    /// A search for a case that shows a known mistake.
    Aimed,
    /// The exported test set, where it has this number.
    TestSet(usize),
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Find(path) => write!(f, "the earlier find {}", short(path)),
            Self::Fixture(name) => write!(f, "fixture {name}"),
            Self::File(path) => f.write_str(&short(path)),
            Self::Family(name) => write!(f, "family {name}"),
            Self::TestSet(number) => write!(f, "{number}.in of the test set"),
            Self::Aimed => f.write_str("generated"),
        }
    }
}

/// A legal input in the judge's layout.
#[derive(Clone, Debug)]
pub struct Case {
    /// Where it comes from.
    pub origin: Origin,
    /// The text.
    pub input: String,
}

/// A list of cases. The generated ones are made when they are asked for.
pub struct Plan<'a> {
    problem: &'a Entry,
    seed: u64,
    /// The stored cases that come before the small generated ones.
    first: Vec<Case>,
    small_count: usize,
    /// The stored cases that come after them.
    large: Vec<Case>,
    shapes: Vec<&'static Family>,
}

impl<'a> Plan<'a> {
    /// A plan of `count` generated cases.
    pub fn generated(problem: &'a Entry, seed: u64, count: usize) -> Self {
        let shapes =
            problem.families().filter(|it| matches!(it.kind, Kind::Workload | Kind::Worst));
        // The largest cases are slow to run, so a short list has few of them.
        let shapes = shapes.take(count / 10).collect_vec();
        let small_count = if problem.small.is_empty() { 0 } else { count - shapes.len() };
        Self { problem, seed, first: Vec::new(), small_count, large: Vec::new(), shapes }
    }

    /// Adds `cases` after those added before: the small ones early, and the large ones late.
    #[must_use]
    pub fn with(mut self, cases: Vec<Case>) -> Self {
        for case in cases {
            let is_find = matches!(case.origin, Origin::Find(_));
            let is_late = !is_find && (self.problem.extent)(&case.input).is_large;
            if is_late { &mut self.large } else { &mut self.first }.push(case);
        }
        self
    }

    /// How many cases come before the large ones.
    pub fn small(&self) -> usize {
        self.first.len() + self.small_count
    }

    /// How many cases there are.
    pub fn count(&self) -> usize {
        self.small() + self.large.len() + self.shapes.len()
    }

    /// The case at `index`.
    pub fn case(&self, index: usize) -> Case {
        let Some(number) = index.checked_sub(self.first.len()) else {
            return self.first[index].clone();
        };
        let generate = |family: &Family, number: usize, size: u32| {
            let seed = nth_seed(self.seed, number as u64);
            Case { origin: Origin::Family(family.name), input: family.sample(seed, size).text }
        };
        let Some(late) = number.checked_sub(self.small_count) else {
            if number < AIMED_AMONG
                && number % 3 < 2
                && let Some(input) =
                    self.problem.aimed_case(nth_seed(self.seed, number as u64), number - number / 3)
            {
                return Case { origin: Origin::Aimed, input };
            }
            // Most mistakes show on small inputs, which are also the easiest to read, so most cases are small.
            let share = number as u128 * 1000 / self.small_count as u128;
            let level = share * share * u128::from(TOP_LEVEL + 1) / 1_000_000;
            let families = self.problem.small;
            return generate(&families[number % families.len()], number, level as u32);
        };
        match late.checked_sub(self.large.len()) {
            None => self.large[late].clone(),
            Some(shape) => generate(self.shapes[shape], self.small_count + shape, 1),
        }
    }
}

/// The problem's fixtures.
pub fn fixtures(problem: &Entry) -> Result<Vec<Case>> {
    let files = FIXTURES.get_dir(problem.name).into_iter().flat_map(Dir::files);
    let inputs = files.filter(|file| file.path().extension().is_some_and(|it| it == "in"));
    let cases = inputs.sorted_by_key(|file| file.path()).map(|file| {
        let refuse = |error| Refusal::new(&error, &Path::new("fixtures").join(file.path()));
        let input = problem.laid_out(file.contents()).map_err(refuse)?;
        Ok(Case { origin: Origin::Fixture(cases::name(file.path())), input })
    });
    cases.collect()
}

/// Those of the saved inputs `paths` that are this problem's, each once.
pub(super) fn finds(problem: &Entry, paths: Vec<PathBuf>) -> Vec<Case> {
    let cases = paths.into_iter().filter_map(|path| {
        let input = problem.laid_out(&read_input(Some(&path)).ok()?).ok()?;
        Some(Case { origin: Origin::Find(path), input })
    });
    cases.unique_by(|case| case.input.clone()).collect()
}

/// The cases in `folder`, and in its subfolder for the problem.
pub(super) fn in_folder(problem: &Entry, folder: &Path) -> Result<Vec<Case>> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let paths =
        [cases::files(folder, "in")?, cases::files(&folder.join(problem.name), "in")?].concat();
    ensure!(!paths.is_empty(), "there is no NAME.in in {}", folder.display());
    let mut stored = Vec::new();
    for path in paths {
        match problem.laid_out(&read_input(Some(&path))?) {
            Ok(input) => stored.push(checked(problem, &path, input)?),
            Err(error) if error.kind() == ErrorKind::JudgeLimit => {
                note(printable(&format!("note: skipped {}: {error}", path.display())));
            }
            Err(error) => return Err(Refusal::new(&error, &path).into()),
        }
    }
    Ok(stored)
}

pub(super) fn replayed(problem: &Entry, path: &Path) -> Result<Case> {
    let input =
        problem.laid_out(&read_input(Some(path))?).map_err(|error| Refusal::new(&error, path))?;
    checked(problem, path, input)
}

/// A case from a file, once any `.out` beside it agrees with our answer.
fn checked(problem: &Entry, path: &Path, input: String) -> Result<Case> {
    let answer = path.with_extension("out");
    if answer.exists() {
        let theirs = cases::read_text(&answer)?;
        let instance = problem.read(input.as_bytes(), Settings::STRICT)?;
        ensure!(
            same_output(&theirs, &instance.fast()),
            "{} disagrees with our solver: it says {:?}, where our fast method gives {:?} and the \
             textbook's {:?}. Correct it, or remove it to have it computed",
            answer.display(),
            theirs.trim_end().chars().take(60).collect::<String>(),
            instance.fast(),
            instance.textbook()?,
        );
    }
    Ok(Case { origin: Origin::File(path.into()), input })
}
