//! The counter-examples on disk: saving one without touching another, and finding the earlier ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridcore::Settings;
use itertools::Itertools;

use super::Trial;
use crate::cases::{self, create};
use crate::problems::Entry;

const NAME: &str = "counterexample";
const UNSHRUNK: &str = "-unshrunk.in";
const ENDINGS: [&str; 5] = [UNSHRUNK, ".in", ".out", ".svg", ".html"];

/// Where one problem's finds are kept.
pub(super) enum Shelf {
    /// All in this folder, under numbered names.
    Chosen(PathBuf),
    /// Each in a numbered folder below this one.
    Default(PathBuf),
}

impl Shelf {
    pub fn chosen(folder: &Path) -> Result<Self> {
        check_folder(folder).map(|()| Self::Chosen(folder.into()))
    }

    /// The inputs saved earlier, the newest first. A chosen folder may hold other problems' too.
    pub fn earlier(&self, problem: &Entry) -> Vec<PathBuf> {
        let folders = match self {
            Self::Chosen(folder) => vec![folder.clone()],
            Self::Default(top) => {
                let mut folders = cases::entries(top).unwrap_or_default();
                folders.retain(|folder| {
                    cases::name(folder).starts_with(&format!("{}-", problem.name))
                });
                folders
            }
        };
        let inputs =
            folders.iter().flat_map(|folder| cases::files(folder, "in").unwrap_or_default());
        let inputs = inputs.filter(|path| cases::name(path).starts_with(NAME) && path.is_file());
        let age = |path: &PathBuf| path.metadata().and_then(|it| it.modified()).ok();
        inputs.sorted_by_cached_key(|path| (!is_unshrunk(path), age(path))).rev().collect()
    }

    /// Claims the first free name by saving the input as it was found.
    pub fn begin(&self, problem: &Entry, input: &str) -> Result<Find> {
        let mut number = 0;
        loop {
            number += 1;
            let (folder, name) = match self {
                Self::Chosen(folder) if number == 1 => (folder.clone(), NAME.into()),
                Self::Chosen(folder) => (folder.clone(), format!("{NAME}-{number}")),
                Self::Default(top) => (top.join(format!("{}-{number}", problem.name)), NAME.into()),
            };
            let find = Find(folder.join::<String>(name));
            if ENDINGS.iter().any(|ending| find.path(ending).symlink_metadata().is_ok()) {
                continue;
            }
            let context = || format!("can't save in {}", folder.display());
            fs::create_dir_all(&folder).with_context(context)?;
            match create(&find.unshrunk(), input) {
                // Another judge took this name a moment ago.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(|()| find).with_context(context),
            }
        }
    }
}

/// Fails now, and not after the search, if nothing can be saved in `folder`.
pub(super) fn check_folder(folder: &Path) -> Result<()> {
    let nearest = std::path::absolute(folder)?;
    let nearest = nearest.ancestors().find(|path| path.exists()).unwrap_or(folder);
    tempfile::tempfile_in(nearest)
        .with_context(|| format!("can't save in {}", folder.display()))?;
    Ok(())
}

pub(super) fn is_unshrunk(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(UNSHRUNK.as_bytes())
}

/// The files of one find: a path, less the [`ENDINGS`].
pub(super) struct Find(PathBuf);

/// What is on disk of a counter-example.
#[derive(Default)]
pub(super) struct Saved {
    /// The file that holds the input.
    pub input: Option<PathBuf>,
    /// The endings of the files that were just written beside it.
    pub beside: Vec<&'static str>,
    /// What could not be written. The verdict stands without it.
    pub troubles: Vec<String>,
}

impl Find {
    pub fn unshrunk(&self) -> PathBuf {
        self.path(UNSHRUNK)
    }

    /// Saves the final input, its answer, its picture and its page.
    pub fn finish(self, problem: &Entry, trial: &Trial) -> Result<Saved> {
        let instance = problem.read(trial.input.as_bytes(), Settings::STRICT)?;
        let report = instance.report();
        let files = [
            (".in", Some(trial.input.clone())),
            (".out", Some(trial.expected.clone())),
            (".svg", Some(gridcore::front::svg(&report, problem.name))),
            (
                ".html",
                instance.steps().map(|trace| gridcore::front::page(&report, &trace, problem.name)),
            ),
        ];
        let mut saved = Saved::default();
        for (ending, contents) in files {
            let Some(contents) = &contents else { continue };
            let path = self.path(ending);
            match create(&path, contents) {
                Ok(()) if ending == ".in" => saved.input = Some(path),
                Ok(()) => saved.beside.push(ending),
                Err(error) => {
                    saved.troubles.push(format!("can't write {}: {error}", path.display()));
                }
            }
        }
        Ok(saved)
    }

    fn path(&self, ending: &str) -> PathBuf {
        let mut path = self.0.clone().into_os_string();
        path.push(ending);
        path.into()
    }
}
