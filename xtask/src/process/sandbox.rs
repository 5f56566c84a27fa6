//! Keeps a student's program from a teacher's files and variables, as far as the system can.
//!
//! Every system passes on only some variables, and caps what a run writes in its folder. Linux also
//! has Landlock, which only grants. So a path is hidden by granting all that lies beside it, and
//! beside each folder above it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::files;

/// How many bytes a run may write to files.
pub const MOST_WRITTEN: u64 = 64 << 20;
/// Even an empty file takes room on a disk.
const LEAST_FILE: u64 = 4096;

/// The variables by which a system, a compiler or a version manager finds its own files.
static NEEDED: LazyLock<Regex> = LazyLock::new(|| {
    let names = r"(?x)^(
        PATH | PATHEXT | HOME | LANG | LC_\w+ | (LD_|DYLD_)?LIBRARY_PATH | (C|C_INCLUDE_|CPLUS_INCLUDE_)PATH
        | SYSTEMROOT | SYSTEMDRIVE | WINDIR | COMSPEC | USERPROFILE | (LOCAL)?APPDATA | PROGRAMDATA
        | INCLUDE | LIB | LIBPATH | SDKROOT | DEVELOPER_DIR | NIX_(CC|BINTOOLS|CFLAGS|LDFLAGS)\w*
        | (JAVA_|KOTLIN_|CARGO_|RUSTUP_|VOLTA_|PYTHON)HOME | RUSTUP_TOOLCHAIN | PYENV(_ROOT|_VERSION)?
        | ASDF_(DATA_)?DIR | VIRTUAL_ENV | CONDA_PREFIX | PY_PYTHON3?
    )$";
    Regex::new(names).expect("a valid pattern")
});

/// What a run may read. It may write only in its own folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sandbox {
    readable: Vec<OsString>,
}

impl Sandbox {
    /// All may be read but `hidden`, and the folders of other runs.
    pub fn hiding(hidden: &[PathBuf]) -> Self {
        if !cfg!(target_os = "linux") {
            return Self { readable: Vec::new() };
        }
        let real = |path: &Path| path.canonicalize().ok();
        let mut hidden = hidden.iter().filter_map(|it| real_or_future(it)).collect_vec();
        hidden.extend(real(&env::temp_dir()).map(|it| it.join(files::SCRATCH_PREFIX)));
        let is_above = |path: &Path| hidden.iter().any(|it| it.starts_with(path));
        let above = hidden.iter().flat_map(|it| it.ancestors().skip(1)).unique();
        let above = above.filter(|folder| !hidden.iter().any(|it| folder.starts_with(it)));
        let beside = above.flat_map(|folder| files::entries(folder).unwrap_or_default());
        // Granting a link would grant what it leads to.
        let beside = beside.filter(|it| {
            !it.is_symlink() && !files::full_name(it).starts_with(files::SCRATCH_PREFIX)
        });
        // A virtual environment may lie in the class's folder.
        let path = env::var_os("PATH").unwrap_or_default();
        let runtimes = env::split_paths(&path).filter(|it| it.ends_with("bin"));
        let runtimes = runtimes.filter_map(|it| real(it.parent()?));
        // Where the class lies in the home folder, so do `.rustup` and its like.
        let home = env::home_dir().and_then(|it| files::entries(&real(&it)?).ok());
        let is_tools =
            |it: &PathBuf| files::full_name(it).starts_with('.') && it.is_dir() && !it.is_symlink();
        let runtimes = runtimes.chain(home.into_iter().flatten().filter(is_tools));
        Self { readable: beside.chain(runtimes).filter(|it| !is_above(it)).map_into().collect() }
    }

    /// The same, with `folder` readable too.
    #[must_use]
    pub fn showing(mut self, folder: &Path) -> Self {
        self.readable.push(folder.into());
        self
    }

    /// Whether this system keeps a run from other files.
    pub fn hides_files() -> bool {
        #[cfg(target_os = "linux")]
        return linux::is_supported();
        #[cfg(not(target_os = "linux"))]
        false
    }

    /// Calls `start` so that the process that it starts is confined. It may also read `input`.
    #[cfg(target_os = "linux")]
    pub(super) fn around<T: Send>(
        &self,
        input: &OsString,
        writable: &[&OsString],
        start: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        // Landlock binds a thread for good, and with it all that the thread starts.
        std::thread::scope(|scope| {
            let thread = scope.spawn(|| {
                linux::confine(self.readable.iter().chain([input]), writable).and_then(|()| start())
            });
            thread.join().expect("starting a process doesn't panic")
        })
    }

    #[cfg(not(target_os = "linux"))]
    #[allow(clippy::unused_self, reason = "Linux needs it")]
    pub(super) fn around<T>(
        &self,
        _: &OsString,
        _: &[&OsString],
        start: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        start()
    }
}

/// `path` without links, even if its last parts are yet to be made.
fn real_or_future(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let real = |above: &Path| {
        Some(above.canonicalize().ok()?.iter().chain(path.strip_prefix(above).ok()?).collect())
    };
    path.ancestors().find_map(real)
}

/// Those of our variables that a confined run gets.
pub(super) fn variables() -> impl Iterator<Item = (OsString, OsString)> {
    env::vars_os().filter(|(name, _)| NEEDED.is_match(&name.to_string_lossy().to_uppercase()))
}

/// Whether a run has written all that it may in `folder`.
pub(super) fn is_full(folder: &OsString) -> bool {
    let mut written = 0;
    WalkDir::new(folder).into_iter().flatten().any(|entry| {
        written += entry.metadata().map_or(0, |it| it.len()).max(LEAST_FILE);
        written >= MOST_WRITTEN
    })
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsString;

    use anyhow::Result;
    use landlock::{
        ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };

    /// An older kernel enforces the part that it knows.
    const VERSION: ABI = ABI::V6;

    pub fn is_supported() -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok()
    }

    pub fn confine<'a>(
        readable: impl Iterator<Item = &'a OsString>,
        writable: &[&OsString],
    ) -> Result<()> {
        let null = OsString::from("/dev/null");
        let writable = writable.iter().copied().chain([&null]);
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
            .add_rules(path_beneath_rules(writable, AccessFs::from_all(VERSION)))?
            .restrict_self()?;
        Ok(())
    }
}
