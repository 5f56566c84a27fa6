//! A library of problems: a folder of their folders, or a zip of that.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::{Itertools, chain, iproduct};

use super::case_files::case_files;
use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files;

/// Where problems lie in a folder of them, or in a checkout of testcase-ac.
const PLACES: [&str; 4] = ["", "testcase/boj", "boj", "testcase"];
/// What a problem needs from outside its own folder.
const SHARED: [&str; 2] = ["/testlib.h", "/FORMAT.en.md"];

const MOST_DEPTH: usize = 8;

/// The folders in `library` that may be the problem `name`. Those from a zip last as long as the second value.
pub fn folders(library: &Path, name: &Path) -> Result<(Vec<PathBuf>, Option<Unpacked>)> {
    check(library)?;
    let (mut tops, mut unpacked) = (vec![library.to_owned()], None);
    if is_zip(library) {
        let own = format!("/{}/", files::text(name).replace('\\', "/").trim_end_matches('/'));
        let is_wanted =
            |inner: String| inner.contains(&own) || SHARED.iter().any(|it| inner.ends_with(it));
        let take =
            |inner: &str| if is_wanted(format!("/{inner}")) { Take::Whole } else { Take::Nothing };
        let files =
            unpacked.insert(Archive::open(library)?.unpack(&mut { Quota::LARGE }, take)?.whole()?);
        tops = vec![files.folder.path().into(), files.top()?];
    }
    let folders = iproduct!(tops, PLACES).map(|(top, place)| top.join(place).join(name));
    Ok((folders.filter(|it| it.is_dir()).collect(), unpacked))
}

/// What the problems of a library have, by the names of their files.
#[derive(Default)]
pub struct Census {
    /// How many folders there are.
    pub folders: usize,
    /// How many have cases, and all that it takes to answer them.
    pub complete: usize,
    /// The names of those that lack only a reference.
    pub without_reference: Vec<String>,
}

/// Counts the problems in `library`.
pub fn census(library: &Path) -> Result<Census> {
    check(library)?;
    let names = file_names(library)?;
    // GitHub puts all below one folder.
    let top =
        names.iter().map(|it| it.split_inclusive('/').next()).all_equal_value().ok().flatten();
    let tops = chain!(top.filter(|_| is_zip(library)), [""]);
    let mut places = iproduct!(chain!(&PLACES[1..], &PLACES[..1]), tops).map(|(place, top)| {
        let start = if place.is_empty() { top.into() } else { format!("{top}{place}/") };
        names.iter().filter_map(|it| it.strip_prefix(&start)?.split_once('/')).into_group_map()
    });
    let problems = places.find(|it| !it.is_empty()).unwrap_or_default();
    let mut census = Census { folders: problems.len(), ..Census::default() };
    for (name, files) in problems {
        let has = |starts: &[&str]| {
            iproduct!(&files, starts).any(|(file, start)| file.starts_with(start))
        };
        let paths = files.iter().map(PathBuf::from).collect_vec();
        let stored = case_files("".as_ref(), &paths).0;
        let makes_cases = has(&["generator", "singlegen"]);
        let is_answered = has(&["correct"])
            || !makes_cases && !has(&["validator"]) && stored.iter().any(|it| it.answer.is_some());
        match (makes_cases || !stored.is_empty(), is_answered) {
            (true, true) => census.complete += 1,
            (true, false) => census.without_reference.push(name.into()),
            (false, _) => {}
        }
    }
    Ok(census)
}

/// The path of each file in a folder or a zip, with `/` between its parts. What tools leave behind is left out.
pub fn file_names(top: &Path) -> Result<Vec<String>> {
    if is_zip(top) {
        let is_wanted = |name: &String| {
            !name.ends_with('/') && !name.split('/').any(|part| files::is_leftover(part.as_ref()))
        };
        return Ok(Archive::open(top)?.names().filter(is_wanted).collect());
    }
    let paths = files::walk(top, MOST_DEPTH, |it| !files::is_leftover(it.path()))?;
    let inner = paths.iter().filter_map(|it| it.strip_prefix(top).ok());
    Ok(inner.map(|it| it.iter().map(files::text).join("/")).collect())
}

fn check(library: &Path) -> Result<()> {
    let name = files::text(library);
    ensure!(
        library.exists(),
        tr!(
            "the folder of problems, {name}, does not exist",
            "문제들이 들어 있는 폴더가 없습니다: {name}"
        )
    );
    ensure!(
        library.is_dir() || is_zip(library),
        tr!(
            "{name} is neither a folder of problems nor a zip file",
            "{name} 파일은 문제들이 든 폴더도, zip 파일도 아닙니다."
        )
    );
    Ok(())
}
