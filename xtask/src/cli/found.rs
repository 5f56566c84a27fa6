//! A problem that the command line has named, before it is built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;

use super::progress::progress;
use crate::base::archive::Unpacked;
use crate::builtin::Builtin;
use crate::console::notes;
use crate::folder::{self, Layout};
use crate::problem::{ProblemPackage, Topic};
use crate::toolchain::{Options, is_first_zig_build};

/// A problem that is found, and not yet built.
pub(super) enum Found {
    Builtin(&'static Builtin),
    Folder(Box<Folder>),
}

pub(super) struct Folder {
    pub layout: Layout,
    pub notes: Vec<String>,
    /// How to name it again on a command line.
    pub words: Vec<OsString>,
    /// The zip that it came out of, and its files.
    pub archive: Option<(PathBuf, Unpacked)>,
    /// Holds the references that came out of a zip.
    pub _references: Option<Unpacked>,
}

impl Found {
    /// Its number and its title.
    pub fn title(&self) -> String {
        let (number, title) = match self {
            Self::Builtin(it) => (it.number.to_string(), Some(it.name.into())),
            Self::Folder(it) => (it.layout.name.clone(), folder::title(&it.layout)),
        };
        let title = title.map_or(String::new(), |it| format!(": {}", gridcore::clip(&it, 100)));
        let number = gridcore::escape(&number);
        if is_a_number(&number) {
            tr!("Problem {number}{title}", "{number}번 문제{title}")
        } else {
            tr!("Problem {number}{title}", "문제 {number}{title}")
        }
    }

    /// The problem, ready to use for as long as this lasts. `options` tell which of its limits the user replaces.
    pub fn open(&self, options: &Options) -> Result<ProblemPackage> {
        let Folder { layout, notes: own, words, archive, .. } = match self {
            Self::Builtin(problem) => return problem.package(),
            Self::Folder(folder) => &**folder,
        };
        warn_of_zig(layout.tools().map(PathBuf::as_path));
        let bar = progress(1).with_message(pick(
            "building the problem's programs",
            "문제의 프로그램을 컴파일하는 중",
        ));
        bar.tick();
        let mut problem = folder::open(layout, options)?;
        problem.notes.splice(..0, own.iter().map(|it| Topic::Advice.note(it.clone())));
        if let Some(home) = &mut problem.home {
            (home.words, home.archive) = (words.clone(), archive.as_ref().map(|it| it.0.clone()));
        }
        Ok(problem)
    }
}

/// Says so if one of `sources` is about to be ziglang's first build.
pub(super) fn warn_of_zig<'a>(sources: impl IntoIterator<Item = &'a Path>) {
    notes(is_first_zig_build(sources).then(|| tr!(
        "the C++ compiler is ziglang, whose first build takes a minute or two; later ones take seconds",
        "C++ 컴파일러로 ziglang을 씁니다. 첫 빌드는 1~2분 걸리고, 다음부터는 몇 초면 됩니다."
    )));
}

pub(super) fn is_a_number(name: &str) -> bool {
    name.parse::<u32>().is_ok()
}
