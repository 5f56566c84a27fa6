//! Keeps compiled programs in the user's cache, by the content of their sources.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use etcetera::BaseStrategy;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::compile::Build;
use super::source::Source;

/// Does `build` unless that was done before, and returns the command that runs it. `headers` are
/// the files that it may include.
pub(super) fn build(build: &Build, headers: &[PathBuf]) -> Result<Vec<OsString>> {
    let Ok(user) = etcetera::choose_base_strategy() else { return build.run() };
    let top = user.cache_dir().join("gridjudge");
    let kept = top.join(key(&build.source, headers)?);
    let in_folder = |folder: PathBuf| Build { folder, ..build.clone() };
    let Some(command) = in_folder(kept.clone()).built() else { return build.run() };
    if !kept.is_dir() {
        let Ok(new) = fs::create_dir_all(&top).and_then(|()| TempDir::new_in(&top)) else {
            return build.run();
        };
        in_folder(new.path().into()).run()?;
        // It appears whole or not at all. Another judge may have been quicker.
        if fs::rename(&new, &kept).is_err() && !kept.is_dir() {
            return build.run();
        }
    }
    Ok(command)
}

fn key(source: &Source, headers: &[PathBuf]) -> Result<String> {
    let language = source.language;
    let compiler = language.variable.and_then(std::env::var_os);
    let how = (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, language.builds, compiler);
    let mut hash = Sha256::new();
    hash.update(format!("{how:?}{:?}", source.text));
    for header in headers {
        hash.update(Sha256::digest(fs::read(header)?));
    }
    Ok(format!("{:02x}", hash.finalize()[..16].iter().format("")))
}
