//! The folder of one run, with its input beside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use tempfile::TempDir;

use crate::base::{files, locked};

/// Folders that a run has left empty. Making a new one costs a fifth of a short run.
#[derive(Default)]
pub(super) struct SpareFolders(Mutex<Vec<TempDir>>);

pub(super) struct RunFolder {
    /// A file, not a pipe: a program that never reads must not block anyone.
    pub stdin: PathBuf,
    pub path: PathBuf,
    top: TempDir,
}

impl SpareFolders {
    /// An empty folder for a run on `input`.
    pub fn take(&self, input: &str) -> Result<RunFolder> {
        let spare = locked(&self.0).pop();
        let top = spare.map_or_else(files::scratch, Ok)?;
        let (stdin, path) = (top.path().join("stdin"), top.path().join("run"));
        files::create(&stdin, input)?;
        if !path.is_dir() {
            fs::create_dir(&path)?;
        }
        Ok(RunFolder { stdin, path, top })
    }

    /// Keeps the folder for another run, if nothing is left in it.
    pub fn put_back(&self, RunFolder { stdin, path, top }: RunFolder) {
        let has_entries =
            |path: &Path, count: usize| fs::read_dir(path).is_ok_and(|it| it.count() == count);
        if fs::remove_file(stdin).is_ok() && has_entries(top.path(), 1) && has_entries(&path, 0) {
            locked(&self.0).push(top);
        }
    }
}
