//! The programs to grade, from files and folders.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::files;
use crate::program::Language;

pub(super) struct Student {
    pub path: PathBuf,
    /// A name for the folder to hand back.
    pub name: String,
    /// The language from `--language`, where that applies.
    pub language: Option<&'static Language>,
}

pub(super) struct Students {
    pub all: Vec<Student>,
    /// How many files are not sources.
    pub skipped: usize,
}

impl Students {
    pub fn of(paths: &[PathBuf], chosen: Option<&'static Language>) -> Result<Self> {
        let mut found = Self { all: Vec::new(), skipped: 0 };
        for path in paths {
            ensure!(
                path.exists(),
                "can't read {}: there is no such file or folder",
                path.display()
            );
            found.add(path, if path.is_dir() { path } else { Path::new("") }, chosen)?;
        }
        found.all = found.all.into_iter().unique_by(|it| it.path.clone()).collect();
        ensure!(!found.all.is_empty(), "there is no source file among {} files", found.skipped);
        Ok(found)
    }

    fn add(&mut self, path: &Path, top: &Path, chosen: Option<&'static Language>) -> Result<()> {
        // A link back to a folder above would never end.
        let is_loop = || {
            path.canonicalize().is_ok_and(|to| {
                path.ancestors()
                    .skip(1)
                    .any(|it| it.canonicalize().is_ok_and(|it| it.starts_with(&to)))
            })
        };
        if path.is_dir() && (path == top || !path.is_symlink() || !is_loop()) {
            return files::entries(path)?.iter().try_for_each(|entry| self.add(entry, top, chosen));
        }
        // A zip made on macOS has a `._Main.java` beside each `Main.java`.
        let is_shadow = files::name(path).starts_with("._");
        match Language::of_source(path) {
            Ok(usual) if path.is_file() && !is_shadow => {
                let inner = path.strip_prefix(top).unwrap_or(path).to_string_lossy();
                let words = inner.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
                let name = words.filter(|word| !word.is_empty()).join("_");
                let name = name[name.ceil_char_boundary(name.len().saturating_sub(200))..].into();
                // A class writes in several languages, so `--language pypy` is only for its Python.
                let fits = |it: &&Language| {
                    matches!((usual.name, it.name), ("python", "pypy") | ("c", "cpp"))
                };
                self.all.push(Student { path: path.into(), name, language: chosen.filter(fits) });
            }
            _ => self.skipped += 1,
        }
        Ok(())
    }
}
