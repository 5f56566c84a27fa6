//! Precompiles the two headers that are most of a C++ build with GCC. GCC itself checks that such a
//! header fits a build, and reads the plain one if it doesn't.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;

use super::compiler::{Compiler, words};
use crate::base::files;

/// Precompiling costs what it saves in about so many builds, so it waits until there have been that many.
const BUILDS_BEFORE: usize = 3;

/// A header that is worth it.
pub(super) enum Header<'a> {
    Standard,
    Testlib(&'a Path),
}

/// The folder to search first, if `header` is precompiled there by now. Trouble costs only time.
pub(super) fn folder(compiler: &Compiler, version: &str, header: &Header<'_>) -> Option<PathBuf> {
    let (name, flags, text) = match header {
        Header::Standard => ("bits/stdc++.h", "-O2", "#include <bits/stdc++.h>\n".into()),
        Header::Testlib(path) => ("testlib.h", "-O1 -DFOR_LINUX", fs::read(path).ok()?),
    };
    // Each is some 100 MB, which the cache of builds would read through at every use.
    let top = etcetera::choose_base_strategy().ok()?.cache_dir().join("gridjudge-headers");
    let top = top.join(files::name(name.as_ref()));
    let folder = top.join(files::digest([version.as_bytes(), &text].concat()));
    let precompiled = folder.join(name).with_added_extension("gch");
    if !precompiled.is_file() && is_due(&folder)? {
        // Those of an earlier compiler or an earlier testlib.
        for other in files::entries(&top).ok()?.into_iter().filter(|it| *it != folder) {
            drop(fs::remove_dir_all(other));
        }
        if precompile(compiler, flags, &text, &precompiled).is_err() {
            // It was interrupted, so a later build gets the turn.
            drop(fs::remove_dir_all(&folder));
        }
    }
    precompiled.is_file().then_some(folder)
}

/// Counts a build, and tells whether it is the one to precompile. Of several at once, only one is.
fn is_due(folder: &Path) -> Option<bool> {
    fs::create_dir_all(folder).ok()?;
    let number = (0..=BUILDS_BEFORE)
        .find(|it| fs::File::create_new(folder.join(format!("build-{it}"))).is_ok());
    Some(number == Some(BUILDS_BEFORE))
}

fn precompile(compiler: &Compiler, flags: &str, text: &[u8], target: &Path) -> Result<()> {
    fs::create_dir_all(target.with_file_name(""))?;
    let scratch = tempfile::TempDir::new_in(target.with_file_name(""))?;
    fs::write(scratch.path().join("header.h"), text)?;
    let arguments: Vec<OsString> =
        words(&format!("{flags} -std=gnu++20 -x c++-header header.h -o header.gch"));
    if let Some(Ok(_)) = compiler.run(&arguments, scratch.path())? {
        fs::rename(scratch.path().join("header.gch"), target)?;
    }
    Ok(())
}
