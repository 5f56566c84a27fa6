//! A C and C++ compiler for those who have none: `ziglang` from PyPI.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::base::files;
use crate::process::{self, ResourceLimits};

/// Its first build compiles the standard library.
pub(super) const COMPILE_SECONDS: u64 = 900;
const LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(10), memory: 1 << 30, output: 1 << 16 };

/// These name the folder in which uv and pipx keep an environment for each tool.
const INSTALLERS: [&str; 2] =
    ["uv --color never tool dir", "pipx environment --value PIPX_LOCAL_VENVS"];

/// The program `zig`, if the package is installed beside us or in the usual Python.
pub(super) fn program() -> Option<PathBuf> {
    static KNOWN: OnceLock<Option<PathBuf>> = OnceLock::new();
    if let Some(known) = KNOWN.get() {
        return known.clone();
    }
    let found = look_for_it();
    // A look that was interrupted tells nothing.
    process::check_interrupt().ok()?;
    KNOWN.get_or_init(|| found).clone()
}

fn look_for_it() -> Option<PathBuf> {
    let others = if cfg!(windows) { &["py", "python"][..] } else { &["python3"] };
    let installed = INSTALLERS.into_iter().filter_map(installers_python);
    own_python().into_iter().chain(others.iter().map(PathBuf::from)).chain(installed).find_map(
        |python| {
            let question = ["-X", "utf8", "-c", "import ziglang; print(ziglang.__file__)"];
            let command = [python.into()].into_iter().chain(question.map(OsString::from)).collect();
            let module = process::output(command, LIMITS)?;
            Some(Path::new(module.trim()).with_file_name(format!("zig{}", env::consts::EXE_SUFFIX)))
                .filter(|it| it.is_file())
        },
    )
}

/// Where it keeps the standard library that it builds for a class. That takes minutes, and more room than
/// a student's folder has. Its usual cache would show students the problem's programs.
pub(super) fn class_libraries() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("gridjudge-zig");
    std::fs::create_dir_all(&folder).ok().map(|()| folder)
}

/// The Python of the environment into which the wheel was installed.
fn own_python() -> Option<PathBuf> {
    let name = format!("python{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok()?.canonicalize().ok()?.with_file_name(name);
    (beside.is_file() && beside.parent()?.with_file_name("pyvenv.cfg").is_file()).then_some(beside)
}

/// The same on Windows, where an installer copies our executable out of its environment.
fn installers_python(question: &str) -> Option<PathBuf> {
    let tools = process::output(question.split(' ').map(OsString::from).collect(), LIMITS)?;
    let python = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    Some(Path::new(tools.trim()).join("gridjudge").join(python))
}

/// The one command that gives this system a C++ compiler.
pub(super) fn install_command() -> String {
    let has = |path: &str| Path::new(path).exists();
    match own_python() {
        Some(python) if !cfg!(windows) && python.with_file_name("pip").exists() => {
            format!(
                "{} -m pip install ziglang",
                shlex::try_quote(&files::text(python)).unwrap_or_default()
            )
        }
        _ if cfg!(windows) => "py -m pip install ziglang".into(),
        _ if cfg!(target_os = "macos") => "xcode-select --install".into(),
        _ if has("/etc/debian_version") => "sudo apt install g++".into(),
        _ if has("/etc/redhat-release") => "sudo dnf install gcc-c++".into(),
        _ => "python3 -m pip install ziglang".into(),
    }
}
