//! A folder or a zip of accepted programs, such as a BaekjoonHub repository.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;

use super::numbering::{self, Numbering};
use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files;
use crate::folder::library::file_names;
use crate::toolchain::Language;

/// One answers, one gives a second opinion, and one is spare in case a compiler is missing.
const MOST_PROGRAMS: usize = 3;
/// The quickest first.
const LANGUAGES: [&str; 3] = ["cpp", "c", "java"];

/// People keep their failed attempts too, under such names.
static FAILED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:^|[^a-z])(?:wrong|fail|failed|tle|mle|wa|timeout)(?:[^a-z]|$)|틀림|틀렸|오답|실패|초과")
        .expect("a valid pattern")
});

/// The programs for one problem.
#[derive(Default)]
pub(super) struct Accepted {
    pub programs: Vec<PathBuf>,
    /// Holds those that came out of a zip.
    pub unpacked: Option<Unpacked>,
}

/// The Baekjoon problem that the file `name` in a collection solves.
fn problem_of(name: &str) -> Option<u32> {
    let path = Path::new("/").join(name);
    Language::of_source(&path).ok()?;
    // BaekjoonHub names the file and its folder after the title, which may have any word in it.
    let (own, folder) = (files::name(&path), files::full_name(path.parent()?));
    if FAILED.is_match(&own) && !folder.ends_with(&own) {
        return None;
    }
    if let Numbering::Baekjoon(number) = numbering::of(&path) { Some(number) } else { None }
}

/// The problems that `collection` has a program for.
pub(super) fn problems(collection: &Path) -> Result<Vec<u32>> {
    Ok(file_names(collection)?.iter().filter_map(|it| problem_of(it)).unique().collect())
}

/// The programs in `collection` for the problem with this `number`. A copy of one that is `judged` would
/// agree with it whatever it does.
pub(super) fn programs(collection: &Path, number: &str, judged: &[PathBuf]) -> Result<Accepted> {
    let is_for_it = |name: &String| {
        name.contains(number) && problem_of(name).is_some_and(|it| it.to_string() == number)
    };
    let names = file_names(collection)?.into_iter().filter(is_for_it).collect_vec();
    let take =
        |name: &str| if names.iter().any(|it| it == name) { Take::Whole } else { Take::Nothing };
    let unpack = || Archive::open(collection)?.unpack(&mut { Quota::STUDENT }, take)?.whole();
    let unpacked = is_zip(collection).then(unpack).transpose()?;
    let paths = match &unpacked {
        Some(unpacked) => files::walk(unpacked.folder.path(), usize::MAX, |_| true)?,
        None => names.iter().map(|it| collection.join(it)).collect(),
    };
    let judged = judged.iter().filter_map(|it| files::read_text(it).ok()).collect_vec();
    let is_another = |path: &PathBuf| files::read_text(path).is_ok_and(|it| !judged.contains(&it));
    let slowness = |path: &PathBuf| {
        let own = Language::of_source(path).map_or("", |it| it.name);
        LANGUAGES.iter().position(|it| *it == own).unwrap_or(LANGUAGES.len())
    };
    let programs = paths.into_iter().filter(is_another).sorted_by_key(slowness);
    Ok(Accepted { programs: programs.take(MOST_PROGRAMS).collect(), unpacked })
}
