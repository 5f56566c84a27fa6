//! A test case.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridcore::tr;

use super::maker::Made;
use crate::base::files;
use crate::base::text::short;

/// An input of more bytes counts as large, where nothing more is known of it.
const LARGE_BYTES: usize = 2000;

/// How the file's name ends that holds a find as it was first met.
pub const UNSHRUNK: &str = "-unshrunk.in";

/// How the file's name ends that has the path of a find's problem, and on a second line its digest.
pub const OWNER: &str = "-problem.txt";

/// Whether `path` is a find as it was first met.
pub fn is_unshrunk(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(UNSHRUNK.as_bytes())
}

/// Where a case comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// An earlier run of the judge.
    Find {
        /// Where it was saved.
        path: PathBuf,
        /// Whether it came from a case of our making.
        is_made: bool,
    },
    /// The fixture of this name.
    Fixture(String),
    /// A file of the user's.
    File(PathBuf),
    /// The generator of this name.
    Generator(String),
    /// A search for a case that shows a known mistake.
    Aimed,
    /// The validator, run backwards.
    Made(Arc<Made>),
    /// The exported test set, where it has this number.
    TestSet(usize),
}

impl Origin {
    /// Whether an earlier run saved it.
    pub fn is_find(&self) -> bool {
        matches!(self, Self::Find { .. })
    }

    /// Whether we made the case, so that only the validator vouches for its being legal.
    pub fn is_made(&self) -> bool {
        matches!(self, Self::Made(_) | Self::Find { is_made: true, .. })
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Find { path, .. } => {
                tr!("the earlier counter-example {}", "전에 찾은 반례 {}", short(path))
            }
            Self::Fixture(name) => tr!("fixture {name}", "내장 케이스 {name}"),
            // Nobody can open a path inside a zip.
            Self::File(path) if files::unpacked_from(path).is_some() => {
                gridcore::escape(&files::full_name(files::text(path).as_ref()))
            }
            Self::File(path) => short(path),
            Self::Generator(name) => tr!("generator {name}", "생성기 {name}"),
            Self::TestSet(it) => tr!("{it}.in of the test set", "테스트 세트의 {it}.in"),
            Self::Made(_) => tr!("built from the input's rules", "입력 조건으로 만든 케이스"),
            Self::Aimed => tr!("generated", "생성한 케이스"),
        })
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

/// A case that comes with a problem.
pub struct StoredCase {
    /// The case.
    pub case: Case,
    /// The file with its answer.
    pub answer: Option<PathBuf>,
    /// Why no program may be blamed for failing it.
    pub doubt: Option<String>,
}

/// How large an input is.
#[derive(Clone, Debug)]
pub struct Size {
    /// In the problem's words, such as "a map of 5 by 5 with 2 passengers".
    pub words: String,
    /// Whether a program that is right but slow may need long for it.
    pub is_large: bool,
}

impl Size {
    /// The size of an input whose format is not known.
    pub fn in_bytes(input: &str) -> Self {
        let bytes = input.len();
        Self {
            words: tr!("an input of {bytes} bytes", "{bytes}바이트짜리 입력"),
            is_large: bytes > LARGE_BYTES,
        }
    }
}
