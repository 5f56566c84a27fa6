//! All that the judge asks of a problem.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridcore::report::Attempt;

use gridcore::tr;

use super::catalogue::Catalogue;
use super::compare::Check;
use crate::program::StatedLimits;

/// A problem of any kind. An error is the problem's fault or the machine's, never a submission's.
///
/// Inputs are legal and in the judge's layout, except where a method says otherwise.
pub trait Problem: Sync {
    /// Its name in reports, and in the names of saved folders.
    fn name(&self) -> &str;

    /// Where it lies, unless it is compiled in.
    fn path(&self) -> Option<&Path> {
        None
    }

    /// What tells its finds from another problem's, unless it is compiled in.
    fn identity(&self) -> Option<&Identity> {
        None
    }

    /// What the user should know of it by now, such as cases that were left out.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The limits on one run.
    fn limits(&self) -> StatedLimits;

    /// The cases that come with it.
    fn stored_cases(&self) -> Result<Vec<StoredCase>>;

    /// The ways to make more.
    fn generators(&self) -> Vec<&dyn Generate>;

    /// How many cases to generate without `--cases`.
    fn default_cases(&self) -> usize;

    /// The input in a user's file. An illegal one is an error.
    fn read_case(&self, path: &Path) -> Result<String>;

    /// The validator: whether any text is a legal input.
    fn is_legal(&self, input: &str) -> Result<bool>;

    /// How large an input is.
    fn size(&self, input: &str) -> Size;

    /// Whether it can give an answer to `input`.
    fn has_answer(&self, _input: &str) -> bool {
        true
    }

    /// Takes `file` for the answer to `input`, where it has no answer of its own.
    fn adopt_answer(&self, _input: &str, _file: &Path) {}

    /// A right output.
    fn answer(&self, input: &str) -> Result<String>;

    /// Fails if a second way to solve `input` contradicts `answer`. Nobody is blamed before this.
    fn confirm(&self, input: &str, answer: &str) -> Result<()>;

    /// Whether `output` is as good as `answer`.
    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Check>;

    /// How many passes of edits [`smaller`](Self::smaller) has.
    fn passes(&self) -> usize;

    /// The smaller inputs that one pass makes, from an index on. They need not be legal.
    fn smaller<'a>(&self, input: &'a str, pass: usize, from: usize) -> Candidates<'a>;

    /// Why the answer is what it is, in lines of at most `width`.
    fn explanation(&self, _input: &str, _width: usize) -> Option<String> {
        None
    }

    /// Pictures of the solution, each with the ending of its file's name.
    fn pictures(&self, _input: &str, _attempt: &Attempt) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Its rules and known mistakes.
    fn catalogue(&self) -> &'static Catalogue {
        &Catalogue::EMPTY
    }
}

/// Smaller inputs, each with the index of the edit that made it.
pub type Candidates<'a> = Box<dyn Iterator<Item = (usize, String)> + 'a>;

/// A fault in the problem itself, such as a reference solution that crashes.
#[derive(Debug)]
pub struct ProblemFault {
    /// What went wrong.
    pub trouble: String,
}

impl Display for ProblemFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trouble = &self.trouble;
        f.write_str(&tr!(
            "{trouble}\nThis is trouble with the problem's folder, and says nothing about your program.",
            "{trouble}\n문제 폴더 쪽의 이상이며, 내 프로그램이 틀렸다는 뜻은 아닙니다."
        ))
    }
}

impl std::error::Error for ProblemFault {}

/// Which problem a folder is.
pub struct Identity {
    /// Where it lies now.
    pub path: PathBuf,
    /// Stands for what decides which inputs are legal: the validator, or else all that gives cases.
    pub digest: String,
    /// Whether it can tell a legal input.
    pub has_validator: bool,
}

/// A case that comes with a problem.
#[derive(Clone)]
pub struct StoredCase {
    /// What to call it.
    pub name: String,
    /// Its file, unless it is compiled in.
    pub path: Option<PathBuf>,
    /// The input.
    pub input: String,
}

/// How large an input is.
pub struct Size {
    /// In the problem's words, such as "a map of 5 by 5 with 2 passengers".
    pub words: String,
    /// Whether a program that is right but slow may need long for it.
    pub is_large: bool,
}

/// A generator of inputs.
pub trait Generate: Sync {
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
