//! A command that the user has typed, whose words may name files in the current folder.

use std::ffi::OsString;
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use crate::base::files;
use crate::process::Job;

/// Makes the words of `job` that name files name them from any folder. Its `input_file` is in its own.
pub(super) fn anchor(job: &mut Job, input_file: Option<&Path>) -> Result<()> {
    for (index, word) in job.command.iter_mut().enumerate() {
        let path = Path::new(word);
        let is_looked_up = index == 0 && path.components().count() == 1;
        if path.exists() && !is_looked_up && Some(path) != input_file {
            *word = std::path::absolute(path)?.into();
        }
    }
    if std::env::var_os("CLASSPATH").is_none() {
        job.variables.push(("CLASSPATH".into(), std::env::current_dir()?.into()));
    }
    Ok(())
}

/// `cmd` looks for a program in the current folder first, and Rust never does.
pub(super) fn found_here(words: &[OsString]) -> Vec<OsString> {
    let (mut words, here) = (words.to_vec(), Path::new(".").join(&words[0]));
    if cfg!(windows)
        && here.with_extension("exe").is_file()
        && here.extension().is_none_or(|it| it.eq_ignore_ascii_case("exe"))
    {
        words[0] = here.with_extension("exe").into();
    }
    words
}

/// When the current folder, and each thing in it, was last changed.
#[derive(Clone, PartialEq)]
pub(super) struct Listing(Vec<Option<SystemTime>>);

impl Listing {
    pub fn now() -> Self {
        let paths =
            files::entries(".".as_ref()).unwrap_or_default().into_iter().chain([".".into()]);
        Self(paths.map(|path| path.metadata().and_then(|it| it.modified()).ok()).collect())
    }
}
