//! Listing, reading and creating files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::Itertools;

/// What is directly in `folder`, in order. A folder that isn't there is empty.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: io::Result<Vec<_>> = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map_ok(|entry| entry.path()).collect()),
    };
    let entries = entries
        .with_context(|| tr!("can't list {}", "폴더를 읽을 수 없습니다: {}", folder.display()))?;
    Ok(entries.into_iter().sorted().collect())
}

/// The entries of `folder` whose names end in `.extension`.
pub fn with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

/// The text of a file, in any accepted encoding.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(gridcore::input::decode(&gridcore::front::read_input(Some(path))?).into_owned())
}

/// Writes a file that must not exist yet, whole or not at all.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    let written = fs::File::create_new(path)?.write_all(contents.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// A file's name, without its extension.
pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name, with its extension.
pub fn full_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Fails now, and not after a long search, if nothing can be saved in `folder`.
pub fn check_writable(folder: &Path) -> Result<()> {
    let nearest = std::path::absolute(folder)?;
    let nearest = nearest.ancestors().find(|path| path.exists()).unwrap_or(folder);
    tempfile::tempfile_in(nearest).with_context(|| {
        tr!("can't save in {}", "이 폴더에 저장할 수 없습니다: {}", folder.display())
    })?;
    Ok(())
}

/// `name` in `folder`, with a number before its `ending` if that is taken.
pub fn unused(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{name}{ending}")), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{name}-{number}{ending}"));
    }
    path
}
