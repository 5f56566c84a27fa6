//! Lists what a student handed in, without what tools leave behind and without leaving it by a link.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::Itertools;
use walkdir::WalkDir;

use super::names::is_header;
use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files::{self, is_leftover};
use crate::process;
use crate::toolchain::Language;

/// A Python environment has one of these at its top, whatever it is called.
const ENVIRONMENT: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

/// Whether a tool made it, or it is hidden.
pub(super) fn is_a_tools(path: &Path) -> bool {
    // `python -m venv .` makes one of the student's own folder.
    let has_sources = || {
        files::entries(path).unwrap_or_default().iter().any(|it| Language::of_source(it).is_ok())
    };
    is_leftover(path) || ENVIRONMENT.iter().any(|it| path.join(it).exists()) && !has_sources()
}

/// The files of one folder.
#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<PathBuf>,
    /// The links that lead out of it, or nowhere.
    pub links_out: Vec<PathBuf>,
}

/// What is below `folder`, down to `depth`.
pub(super) fn list(folder: &Path, depth: usize) -> Result<Listing> {
    let (mut listing, inside) = (Listing::default(), folder.canonicalize()?);
    let entries =
        WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|it| !it.file_type().is_dir() || !is_a_tools(it.path())) {
        process::check_interrupt()?;
        let entry = entry.with_context(|| {
            tr!("can't list {}", "폴더를 읽을 수 없습니다: {}", files::text(folder))
        })?;
        if entry.path_is_symlink()
            && !entry.path().canonicalize().is_ok_and(|it| it.starts_with(&inside))
        {
            listing.links_out.push(entry.into_path());
        } else if entry.path().is_file() {
            listing.files.push(entry.into_path());
        }
    }
    Ok(listing)
}

/// A project's build output is often a hundred times its sources, so only those are unpacked.
pub(super) fn unpack(zip: &Path, quota: &mut Quota) -> Result<Unpacked> {
    let mut archive = Archive::open(zip)?;
    let environments =
        archive.names().filter_map(|it| Some(PathBuf::from(it.strip_suffix(ENVIRONMENT[0])?)));
    let environments = environments
        .flat_map(|top| ["bin", "lib", "lib64", "Lib", "Scripts"].map(|it| top.join(it)))
        .collect_vec();
    archive.unpack(quota, |name| {
        let path = Path::new(name);
        let is_below_a_leftover =
            path.ancestors().skip(1).any(|it| it.file_name().is_some() && is_leftover(it));
        if is_below_a_leftover || environments.iter().any(|it| path.starts_with(it)) {
            Take::Nothing
        } else if Language::of_source(path).is_ok() || is_header(path) || is_zip(path) {
            Take::Whole
        } else {
            Take::Name
        }
    })
}
