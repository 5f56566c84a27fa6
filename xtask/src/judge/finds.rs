//! Saves a counter-example without touching an earlier one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridcore::Settings;

use super::Trial;
use crate::cases::create;
use crate::problems::Entry;
use crate::workspace;

const ENDINGS: [&str; 4] = ["-unshrunk.in", ".in", ".out", ".svg"];

/// Fails now, and not after the search, if nothing can be saved in `folder`.
pub(super) fn check_folder(folder: &Path) -> Result<()> {
    let nearest = std::path::absolute(folder)?;
    let nearest = nearest.ancestors().find(|path| path.exists()).unwrap_or(folder);
    tempfile::tempfile_in(nearest)
        .with_context(|| format!("can't save in {}", folder.display()))?;
    Ok(())
}

/// The files of one find: a path, less the [`ENDINGS`].
pub(super) struct Find(PathBuf);

impl Find {
    /// Claims the first free name by saving the input as it was found.
    pub fn begin(problem: &Entry, folder: Option<&Path>, trial: &Trial) -> Result<Self> {
        let finds = std::env::var_os("CARGO_TARGET_DIR")
            .map_or(workspace::root().join("target"), PathBuf::from)
            .join("judge");
        let mut number = 0;
        loop {
            number += 1;
            let (folder, name) = match folder {
                Some(folder) if number == 1 => (folder.into(), "counterexample".into()),
                Some(folder) => (folder.into(), format!("counterexample-{number}")),
                None => (finds.join(format!("{}-{number}", problem.name)), "counterexample".into()),
            };
            let find = Self(folder.join::<String>(name));
            if ENDINGS.iter().any(|ending| find.path(ending).symlink_metadata().is_ok()) {
                continue;
            }
            let context = || format!("can't save in {}", folder.display());
            fs::create_dir_all(&folder).with_context(context)?;
            match create(&find.unshrunk(), &trial.input) {
                // Another judge took this name a moment ago.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(|()| find).with_context(context),
            }
        }
    }

    pub fn unshrunk(&self) -> PathBuf {
        self.path(ENDINGS[0])
    }

    /// Saves the final input, its answer and its picture, and returns the input's path.
    pub fn finish(self, problem: &Entry, trial: &Trial) -> Result<PathBuf> {
        let instance = problem.read(trial.input.as_bytes(), Settings::STRICT)?;
        let picture = gridcore::front::svg(&instance.report(), problem.name);
        for (ending, contents) in ENDINGS[1..].iter().zip([&trial.input, &trial.expected, &picture])
        {
            let path = self.path(ending);
            create(&path, contents).with_context(|| format!("can't write {}", path.display()))?;
        }
        Ok(self.path(".in"))
    }

    fn path(&self, ending: &str) -> PathBuf {
        let mut path = self.0.clone().into_os_string();
        path.push(ending);
        path.into()
    }
}
