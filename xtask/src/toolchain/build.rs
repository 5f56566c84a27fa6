//! A source with all that decides what is built of it. `compile.rs` does the building.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use itertools::Itertools;

use super::dependencies::dependencies;
use super::languages::Runtime;
use super::source::{Source, adapted};
use crate::base::files;
use crate::process::{ResourceLimits, Sandbox};

pub(super) const EDITS_RUNTIME: &str = "include/edits.c";
pub(super) const WARM_PYTHON: &str = "include/gridjudge_warm.py";
/// On Windows, testlib would otherwise expect CRLF.
pub(super) const FOR_LINUX: &str = "-DFOR_LINUX";
/// Files that some programs need beside them.
pub(super) const SUPPORT: [(&str, &str); 11] = [
    (EDITS_RUNTIME, include_str!("support/edits.c")),
    (WARM_PYTHON, include_str!("support/gridjudge_warm.py")),
    ("include/gridjudge_semaphores.py", include_str!("support/gridjudge_semaphores.py")),
    ("include/checked.h", include_str!("support/checked.h")),
    ("include/unwrapped.h", include_str!("support/unwrapped.h")),
    ("include/sampler.c", include_str!("support/sampler.c")),
    ("include/gnu.h", include_str!("support/gnu.h")),
    ("include/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("include/names.h", include_str!("support/names.h")),
    ("include/sitecustomize.py", include_str!("support/sitecustomize.py")),
    ("preload.cjs", include_str!("support/preload.cjs")),
];
/// Changes with the flags.
const METHOD: [&str; 2] = [include_str!("arguments.rs"), include_str!("gcc.rs")];

/// A source, and where and how to build it.
#[derive(Clone)]
pub(super) struct Build {
    pub source: Source,
    pub folder: PathBuf,
    /// What it may include from other folders.
    pub headers: Vec<PathBuf>,
    /// For Java: classes of ours to build with it, and a library that it needs.
    pub harness: Option<String>,
    pub jar: Option<PathBuf>,
    /// More flags for a C or C++ compiler.
    pub flags: Vec<OsString>,
    /// Whether it is one of a problem's own programs.
    pub is_tool: bool,
    /// Whether it does so little work that a quick build matters more than a quick run.
    pub is_light: bool,
    /// Headers of ours, each with its name. The first is included before the source.
    pub prelude: &'static [(&'static str, &'static str)],
    pub limits: ResourceLimits,
    /// A source can make a compiler read any file, so the compiler is confined too.
    pub sandbox: Option<Sandbox>,
    /// Which of the language's ways has built it. A variant tries no other.
    pub way: Arc<OnceLock<usize>>,
    /// What the compiler said then.
    pub said: Arc<OnceLock<String>>,
}

impl Build {
    /// The usual build of `source`.
    pub fn new(source: Source, folder: PathBuf, limits: ResourceLimits) -> Self {
        Self {
            source,
            folder,
            headers: Vec::new(),
            harness: None,
            jar: None,
            flags: Vec::new(),
            is_tool: false,
            is_light: false,
            prelude: &[],
            limits,
            sandbox: None,
            way: Arc::default(),
            said: Arc::default(),
        }
    }

    /// Stands for all that decides what is built: each of its files, and how they are compiled.
    pub fn fingerprint(&self) -> String {
        let Self { source, headers, harness, jar, flags, is_light, prelude, .. } = self;
        let language = source.language;
        // Another PATH may mean another compiler. A tool gives the same answers with any, unless it
        // needs the Java that built it.
        let path =
            env::var_os("PATH").filter(|_| !self.is_tool || language.runtime == Runtime::Jvm);
        let compiler = (language.variable.and_then(env::var_os), path, env::consts::ARCH);
        let how = (
            language.name,
            language.builds,
            flags,
            is_light,
            prelude,
            harness,
            jar,
            SUPPORT,
            METHOD,
        );
        // A report quotes the file's name.
        let names = (files::full_name(&source.file), &source.class);
        let others = dependencies(source, headers).into_iter();
        let others = others.map(|it| (files::full_name(&it), fs::read(it).ok().map(files::digest)));
        files::digest(format!(
            "{:?}",
            (compiler, how, names, adapted(language, &source.text), others.collect_vec())
        ))
    }

    /// What a copy of a script needs to find the modules beside the original.
    pub fn variables(&self) -> [(String, OsString); 4] {
        let is_confined = self.sandbox.is_some() && Sandbox::can_confine();
        [
            ("GRIDJUDGE_CONFINED".into(), if is_confined { "1" } else { "" }.into()),
            ("GRIDJUDGE_HOME".into(), self.source.home().into()),
            // Set on the user's machine, it would make every `print` slow.
            ("PYTHONUNBUFFERED".into(), "".into()),
            ("PYTHONPATH".into(), self.folder.join("include").into()),
        ]
    }

    /// `text` with the user's name for the file in place of ours.
    pub fn renamed_in(&self, text: &str) -> String {
        let source = &self.source;
        let own = self.folder.join(&source.file);
        let text = text.replace(&*own.to_string_lossy(), &files::text(&source.path));
        if self.sandbox.is_none() {
            return text;
        }
        let [copy, home] = [source.home(), source.path.with_file_name("")].map(|it| it.join(""));
        text.replace(&*copy.to_string_lossy(), &files::text(home))
    }
}
