//! A student's files as they were before any program ran. They are kept in memory, where no run can
//! change them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use crate::files;
use crate::toolchain::Language;

/// What a source may take in, besides other sources.
const INCLUDED: [&str; 10] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp", "cjs", "mjs", "json"];

/// Some files, by their paths from the folder that they share.
#[derive(Clone, Default)]
pub struct HandedIn {
    top: PathBuf,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl HandedIn {
    /// Reads those of `paths` that a program can be built from. They lie below `top`.
    pub fn read(top: &Path, paths: &[PathBuf]) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths.iter().filter(|it| is_header(it) || Language::of_source(it).is_ok()) {
            files.push((path.strip_prefix(top)?.into(), files::read(path)?));
        }
        Ok(Self { top: top.into(), files })
    }

    /// A new folder with the files, and where `original` is in it.
    pub fn unpack(&self, original: &Path) -> Result<(TempDir, PathBuf)> {
        let folder = files::scratch()?;
        for (name, bytes) in &self.files {
            fs::create_dir_all(folder.path().join(name).with_file_name(""))?;
            fs::write(folder.path().join(name), bytes)?;
        }
        let copy = folder.path().join(original.strip_prefix(&self.top)?);
        Ok((folder, copy))
    }
}

/// Whether `path` is no program, but may be a part of one.
pub fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|own| INCLUDED.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
