//! A library of problems: a folder of their folders, or a zip of that.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::{Itertools, chain, iproduct};

use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files;

/// Where problems lie in a folder of them, or in a checkout of testcase-ac.
const PLACES: [&str; 4] = ["", "testcase/boj", "boj", "testcase"];
/// What a problem needs from outside its own folder.
const SHARED: [&str; 2] = ["/testlib.h", "/FORMAT.en.md"];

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

/// How many problems `library` holds.
pub fn count(library: &Path) -> Result<usize> {
    check(library)?;
    let places = chain!(&PLACES[1..], &PLACES[..1]);
    if !is_zip(library) {
        let place = places.map(|it| library.join(it)).find(|it| it.is_dir()).unwrap_or_default();
        return Ok(files::entries(&place)?
            .iter()
            .filter(|it| it.is_dir() && !files::is_leftover(it))
            .count());
    }
    let names =
        Archive::open(library)?.names().filter(|it| !it.starts_with("__MACOSX/")).collect_vec();
    // GitHub puts all below one folder.
    let top =
        names.iter().map(|it| it.split_inclusive('/').next()).all_equal_value().ok().flatten();
    let counts = iproduct!(places, chain!(top, [""])).map(|(place, top)| {
        let start = format!("{top}{place}");
        let inner = names.iter().filter_map(|it| it.strip_prefix(&start));
        let inner =
            inner.filter_map(|it| if place.is_empty() { Some(it) } else { it.strip_prefix('/') });
        inner.filter_map(|it| Some(it.split_once('/')?.0)).unique().count()
    });
    Ok(counts.into_iter().find(|&it| it > 0).unwrap_or(0))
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
