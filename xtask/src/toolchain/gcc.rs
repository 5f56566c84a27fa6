//! What makes a build with GCC on Linux quicker to make or to start. None of it changes what a program does.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compiler::Compiler;
use super::precompiled::{self, Header};
use super::source::Source;

#[derive(Default)]
pub(super) struct Shortcuts {
    /// A program that is linked statically starts in less than half the time.
    pub is_static: bool,
    /// A folder with a precompiled header.
    pub precompiled: Option<PathBuf>,
}

impl Shortcuts {
    /// For a build of `source` in `folder` that has no flags of an experiment, and may include `headers`.
    pub fn find(
        compiler: &Compiler,
        version: &str,
        source: &Source,
        headers: &[PathBuf],
        folder: &Path,
    ) -> Result<Self> {
        if !cfg!(target_os = "linux") || !version.contains("Free Software Foundation") {
            return Ok(Self::default());
        }
        // With an old C library, threads crash when they are linked statically.
        let mut is_static =
            !["thread", "async", "future"].iter().any(|word| source.text.contains(word));
        for library in ["libc.a", "libstdc++.a"] {
            let question = [format!("-print-file-name={library}").into()];
            is_static = is_static
                && matches!(compiler.run(&question, folder)?, Some(Ok(path)) if path.starts_with('/'));
        }
        // Only a source's first header can be precompiled.
        let first =
            source.text.lines().find(|line| line.starts_with("#include")).unwrap_or_default();
        let testlib =
            headers.iter().find(|it| it.ends_with("testlib.h") && first.contains("testlib.h"));
        let header = testlib
            .map(|it| Header::Testlib(it))
            .or(first.contains("bits/stdc++.h").then_some(Header::Standard));
        // A confined compiler may not read the cache.
        let header = header.filter(|_| source.language.name == "cpp" && !compiler.is_confined());
        Ok(Self {
            is_static,
            precompiled: header.and_then(|it| precompiled::folder(compiler, version, &it)),
        })
    }
}
