//! Finds a language's compiler, and runs it.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};
use gridcore::tr;

use super::languages::{Language, Runtime};
use super::zig;
use crate::base::{files, locked};
use crate::process::{self, Ending, Job, ResourceLimits, Run, RunError, Sandbox};

const MOST_OUTPUT: u64 = 32 << 20;

/// No compiler for a file is installed. This says what to install.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct MissingCompiler(pub(super) String);

/// Whether C++ is built by ziglang on this machine.
pub(super) fn is_cpp_zig() -> bool {
    let language = Language::named("cpp").expect("it is in the table");
    let mut compilers = Compiler::candidates(language, None).into_iter().map(Compiler::located);
    compilers
        .find(|it| matches!(it.version(".".as_ref()), Ok(Some(_))))
        .is_some_and(|it| it.is_zig())
}

/// A compiler or an interpreter that may be installed.
#[derive(Clone)]
pub(super) struct Compiler {
    pub command: Vec<OsString>,
    language: &'static Language,
    variables: Vec<(String, OsString)>,
    sandbox: Option<Sandbox>,
}

impl Compiler {
    /// Those to try, in order.
    pub fn candidates(language: &'static Language, sandbox: Option<&Sandbox>) -> Vec<Self> {
        let new = |command: Vec<OsString>| Self {
            command,
            language,
            variables: Vec::new(),
            sandbox: sandbox.cloned(),
        };
        let chosen = language.variable.and_then(|name| env::var(name).ok());
        match chosen.filter(|words| !words.trim().is_empty()) {
            // A path may hold spaces, and may start from the current folder.
            Some(path) if Path::new(&path).is_file() => {
                vec![new(vec![std::path::absolute(&path).unwrap_or_else(|_| path.into()).into()])]
            }
            Some(chosen) => vec![new(words(&chosen))],
            None => language.tools.iter().map(|tool| new(words(tool))).collect(),
        }
    }

    /// Visual Studio keeps `cl` off the PATH, and it needs variables of its own. pip keeps `zig` off it too.
    pub fn located(mut self) -> Self {
        if self.command[0] == "zig"
            && let Some(zig) = zig::program()
        {
            self.command[0] = zig.into();
        }
        #[cfg(windows)]
        if self.command == ["cl"]
            && let Some(tool) = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")
        {
            self.command = vec![tool.path().into()];
            self.variables = tool
                .env()
                .into_iter()
                .map(|it| (it.0.to_string_lossy().into(), it.1.clone()))
                .collect();
        }
        self
    }

    /// The Python behind a launcher such as `py` or pyenv, whose own time is not the program's.
    pub fn unwrapped(mut self, folder: &Path) -> Result<Self> {
        static KNOWN: Mutex<BTreeMap<Vec<OsString>, Vec<OsString>>> = Mutex::new(BTreeMap::new());
        if self.language.runtime != Runtime::Python {
            return Ok(self);
        }
        let mut known = locked(&KNOWN);
        let question =
            ["-X", "utf8", "-c", "import sys; print(sys.executable)"].map(OsString::from);
        // A launcher reads many files, and nothing of the student's runs yet.
        let launcher = Self { sandbox: None, ..self.clone() };
        if !known.contains_key(&self.command)
            && let Some(Ok(path)) = launcher.run(&question, folder)?
            && Path::new(path.trim()).is_file()
        {
            known.insert(self.command.clone(), vec![path.trim().into()]);
        }
        self.command = known.get(&self.command).cloned().unwrap_or(self.command);
        Ok(self)
    }

    pub fn is_zig(&self) -> bool {
        files::name(self.command[0].as_ref()) == "zig"
    }

    fn seconds(&self) -> u64 {
        if self.is_zig() { zig::COMPILE_SECONDS } else { self.language.compile_seconds }
    }

    pub fn is_cl(&self) -> bool {
        ["cl", "clang-cl"].contains(&&*files::name(self.command[0].as_ref()).to_lowercase())
    }

    /// What it says of its version, if it works. Windows and macOS have stubs that only offer to
    /// install the real one.
    pub fn version(&self, folder: &Path) -> Result<Option<String>> {
        let flag = if self.language.runtime == Runtime::Jvm {
            "-version"
        } else if self.is_cl() {
            "-help"
        } else {
            "--version"
        };
        Ok(self.run(&[flag.into()], folder)?.and_then(Result::ok))
    }

    pub fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// What it prints on success or on failure, or `None` if it is not installed.
    pub fn run(
        &self,
        arguments: &[OsString],
        folder: &Path,
    ) -> Result<Option<Result<String, String>>> {
        let scratch = files::scratch()?;
        let (nothing, seconds) = (scratch.path().join("stdin"), self.seconds());
        File::create(&nothing)?;
        let limits = ResourceLimits {
            time: Duration::from_secs(seconds),
            memory: 8 << 30,
            output: MOST_OUTPUT,
        };
        let mut job = Job::new([&self.command, arguments].concat(), &nothing, limits);
        (job.folder, job.merges_errors) = (Some(folder.into()), true);
        job.variables.extend(variables(self.language).into_iter().chain(self.variables.clone()));
        job.sandbox = self.sandbox.clone().map(Sandbox::for_compiler);
        if self.sandbox.is_some() {
            job.variables.extend(
                ["TMP", "TEMP", "TMPDIR", "ZIG_LOCAL_CACHE_DIR"]
                    .map(|name| (name.into(), folder.into())),
            );
            if self.is_zig() {
                let libraries = zig::class_libraries().unwrap_or(folder.into());
                job.sandbox = job.sandbox.map(|it| it.writing(&libraries));
                job.variables.push(("ZIG_GLOBAL_CACHE_DIR".into(), libraries.into()));
            }
            job.variables.push(("CCACHE_DISABLE".into(), "1".into()));
        }
        // Some builds of MinGW can't use a temporary folder whose path has Korean in it.
        if cfg!(windows) && self.language.variable.is_some() {
            job.variables.extend(["TMP", "TEMP", "TMPDIR"].map(|name| (name.into(), ".".into())));
        }
        let run = match process::run(&job) {
            Err(error) if error.downcast_ref::<RunError>().is_some_and(|it| it.is_missing) => {
                return Ok(None);
            }
            run => run?,
        };
        self.outcome(run).map(Some)
    }

    fn outcome(&self, run: Run) -> Result<Result<String, String>> {
        let (name, seconds) = (self.command[0].display(), self.seconds());
        match run.ending {
            Ending::Finished => Ok(Ok(run.stdout)),
            Ending::Crashed(how) if run.exit_code.is_none() => {
                bail!(tr!(
                    "the compiler `{name}` failed ({how})",
                    "`{name}` 컴파일러가 비정상 종료했습니다 ({how})."
                ))
            }
            Ending::Crashed(_) | Ending::Flooded | Ending::WroteTooMuch => Ok(Err(run.stdout)),
            Ending::OutOfMemory => bail!(tr!(
                "the compiler `{name}` ran out of memory",
                "`{name}` 컴파일러의 메모리가 부족합니다."
            )),
            Ending::OutOfTime | Ending::Idle => {
                bail!(tr!(
                    "the compiler `{name}` was stopped after {seconds} s; this says nothing \
                         about your program",
                    "`{name}` 컴파일러가 {seconds}초 동안 끝나지 않아 중단했습니다. 내 \
                         프로그램이 틀렸다는 뜻은 아닙니다."
                ))
            }
        }
    }
}

pub(super) fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

/// What a language needs in its environment, so that the machine's settings change no verdict.
pub(super) fn variables(language: &Language) -> Option<(String, OsString)> {
    let (name, value) = match language.runtime {
        // In the C locale a JVM can't name the file of a class whose name is Korean.
        Runtime::Jvm if cfg!(target_os = "linux") => ("LC_ALL", "C.UTF-8"),
        // PyPy sizes this by the processor's cache, which may be hundreds of megabytes.
        Runtime::Python => ("PYPY_GC_NURSERY", "4MB"),
        // A backtrace would push the error out of what is shown.
        Runtime::Native => ("RUST_BACKTRACE", "0"),
        _ => return None,
    };
    Some((name.into(), value.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    fn a_stalled_compiler_is_no_compile_error(
        #[values(Ending::Idle, Ending::OutOfTime)] ending: Ending,
    ) {
        let compiler = &Compiler::candidates(Language::named("rust").unwrap(), None)[0];
        let error = compiler.outcome(Run { ending, ..Run::default() }).unwrap_err();
        assert!(error.to_string().contains("was stopped after 60 s"));
    }
}
