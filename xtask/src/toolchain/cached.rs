//! Keeps compiled programs in the cache, by the content of all that they come from.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::build::Build;
use super::compiler::is_cpp_zig;
use super::languages::Language;
use crate::base::cache::{entry, keep, keep_folder, kept};

/// Does `build` unless that was done before, and returns the command that runs it.
pub(super) fn build(build: &Build) -> Result<Vec<OsString>> {
    // A student's program may not read the cache.
    if build.built().is_none() || build.sandbox.is_some() {
        return build.run();
    }
    let key = build.fingerprint();
    if let Some(command) = entry(&key).and_then(|folder| Build { folder, ..build.clone() }.built())
    {
        return Ok(command);
    }
    // It is built elsewhere, so that no trouble with the cache can fail it.
    let command = build.run()?;
    // A file that was saved meanwhile may or may not be in what was built.
    if build.fingerprint() == key {
        keep_folder(&key, &build.folder);
    }
    Ok(command)
}

/// Whether `sources` are the first that ziglang builds for us, which is slow. Only one call says yes.
pub fn is_first_zig_build<'a>(sources: impl IntoIterator<Item = &'a Path>) -> bool {
    const KEY: &str = "ziglang";
    let is_cpp = |source| Language::of_source(source).is_ok_and(|it| it.name == "cpp");
    let is_first = sources.into_iter().any(is_cpp) && kept::<bool>(KEY).is_none() && is_cpp_zig();
    if is_first {
        keep(KEY, &true);
    }
    is_first
}
