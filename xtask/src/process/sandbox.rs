//! Keeps a student's program from a teacher's files, variables and network, as far as the system can.
//!
//! Every system passes on only some variables, and caps what a run writes in its folder. On Linux,
//! `confine.rs` does the rest.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

#[cfg(target_os = "linux")]
use super::{confine, runtimes};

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

/// What a run may read, besides the system's libraries. It may write in its own folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sandbox {
    readable: Vec<OsString>,
    writable: Vec<OsString>,
    /// The programs whose own files it may read.
    runtimes: Vec<OsString>,
    is_for_compiler: bool,
}

impl Sandbox {
    /// The same, with `path` readable too.
    #[must_use]
    pub fn showing(mut self, path: &Path) -> Self {
        self.readable.push(path.into());
        self
    }

    /// The same, with `path` writable too.
    #[must_use]
    pub fn writing(mut self, path: &Path) -> Self {
        self.writable.push(path.into());
        self
    }

    /// The same, with the files of `program`, which is a path or a name on the PATH.
    #[must_use]
    pub fn with_runtime(mut self, program: impl AsRef<OsStr>) -> Self {
        self.runtimes.push(program.as_ref().into());
        self
    }

    /// The same for a compiler, which starts other tools and sets the mode of what it writes.
    #[must_use]
    pub fn for_compiler(self) -> Self {
        let tools = ["cc", "gcc", "g++", "as", "ld", "java"];
        Self { is_for_compiler: true, ..tools.into_iter().fold(self, Self::with_runtime) }
    }

    /// Whether this system keeps a run from other files and from the network.
    pub fn can_confine() -> bool {
        #[cfg(target_os = "linux")]
        return confine::is_supported();
        #[cfg(not(target_os = "linux"))]
        false
    }

    /// The command that runs `words` confined. It may also read `input`.
    #[cfg_attr(
        not(target_os = "linux"),
        allow(clippy::unnecessary_wraps, reason = "Linux needs it")
    )]
    pub(super) fn command(
        &self,
        words: &[OsString],
        input: &OsString,
        writable: Vec<OsString>,
    ) -> Result<Command> {
        let mut command = Command::new(&words[0]);
        #[cfg(target_os = "linux")]
        if Self::can_confine() {
            let readable =
                runtimes::readable(&words[0], &self.runtimes)?.into_iter().map(OsString::from);
            let readable = readable.chain(self.readable.clone()).chain([input.clone()]).collect();
            let writable = [writable, self.writable.clone()].concat();
            command = confine::Rules { readable, writable, is_for_compiler: self.is_for_compiler }
                .command(&words[0])?;
        }
        #[cfg(not(target_os = "linux"))]
        let _ = (self, input, writable);
        let is_needed = |name: &OsString| NEEDED.is_match(&name.to_string_lossy().to_uppercase());
        command.args(&words[1..]).env_clear().envs(env::vars_os().filter(|it| is_needed(&it.0)));
        Ok(command)
    }
}

/// Whether a run has written all that it may in `folder`.
pub(super) fn is_full(folder: &OsString) -> bool {
    let mut written = 0;
    WalkDir::new(folder).into_iter().flatten().any(|entry| {
        written += entry.metadata().map_or(0, |it| it.len()).max(LEAST_FILE);
        written >= MOST_WRITTEN
    })
}
