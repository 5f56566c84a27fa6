//! Folders of NAME.in and NAME.out.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use itertools::Itertools;

/// What is directly in `folder`, in order. A folder that isn't there is empty.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: io::Result<Vec<_>> = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map_ok(|entry| entry.path()).collect()),
    };
    let entries = entries.with_context(|| format!("can't list {}", folder.display()))?;
    Ok(entries.into_iter().sorted().collect())
}

/// The entries of `folder` whose names end in `.extension`.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(contents.as_bytes())
}

/// A case's name.
pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
