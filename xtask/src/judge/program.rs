//! The user's program: built once, given its language's allowance, and run.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use tempfile::{NamedTempFile, TempDir};

use super::{Args, Contestant, java};
use crate::supervise::{Allowance, Ending, Run, Supervisors};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl Language {
    fn of_source(path: &Path) -> Result<Self> {
        Ok(match path.extension().and_then(|extension| extension.to_str()) {
            Some("c") => Self::C,
            Some("cpp" | "cc") => Self::Cpp,
            Some("rs") => Self::Rust,
            Some("java") => Self::Java,
            Some("py") => Self::Python,
            _ => bail!(
                "{} is not a .c, .cpp, .cc, .rs, .java or .py file; to run anything else, put its command after --",
                path.display()
            ),
        })
    }

    /// The languages with an allowance can be told from their interpreter's name.
    fn of_command(program: &Path) -> Option<Self> {
        match program.file_stem()?.to_str()? {
            "java" => Some(Self::Java),
            name if name.starts_with("python") || name.starts_with("pypy") => Some(Self::Python),
            _ => None,
        }
    }
}

fn allowance(args: &Args, language: Option<Language>) -> Allowance {
    let (seconds, megabytes) = (args.problem.seconds, args.problem.megabytes);
    let (seconds, megabytes) = match language {
        Some(Language::Java) => (2 * seconds + 1, 2 * megabytes + 16),
        Some(Language::Python) => (3 * seconds + 2, 2 * megabytes + 32),
        _ => (seconds, megabytes),
    };
    Allowance {
        time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory: args.memory_limit.unwrap_or(megabytes) << 20,
    }
}

pub(super) struct Program<'a> {
    pub allowance: Allowance,
    command: Vec<OsString>,
    /// A source file runs in the scratch folder, and a command where it was typed.
    runs_in_scratch: bool,
    scratch: TempDir,
    supervisors: &'a Supervisors,
}

impl<'a> Program<'a> {
    pub fn prepare(args: &Args, supervisors: &'a Supervisors) -> Result<Self> {
        let scratch = TempDir::with_prefix("judge-").context("can't make a scratch folder")?;
        let (allowance, command) = if let Some(source) = &args.source {
            let language = Language::of_source(source)?;
            let allowance = allowance(args, Some(language));
            let command = build(source, language, scratch.path(), allowance);
            // A compiler that Ctrl-C stopped has found no error.
            supervisors.check()?;
            (allowance, command?)
        } else {
            (
                allowance(args, Language::of_command(Path::new(&args.command[0]))),
                args.command.clone(),
            )
        };
        Ok(Self {
            allowance,
            command,
            runs_in_scratch: args.source.is_some(),
            scratch,
            supervisors,
        })
    }
}

impl Contestant for Program<'_> {
    fn run(&self, input: &str) -> Result<Run> {
        // A file, not a pipe: a program that never reads must not block anyone.
        let mut file = NamedTempFile::new_in(&self.scratch)?;
        file.write_all(input.as_bytes())?;
        let folder = self.runs_in_scratch.then(|| self.scratch.path());
        let mut run = self.supervisors.run(&self.command, folder, file.path(), self.allowance)?;
        // A runtime that is refused memory says so and exits, while still within the limit.
        let signs = [
            "java.lang.OutOfMemoryError",
            "\nMemoryError",
            "std::bad_alloc",
            "memory allocation of",
        ];
        if matches!(run.ending, Ending::Crashed(_))
            && signs.iter().any(|sign| run.stderr.contains(sign))
        {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }
}

/// Builds `source` in `scratch`, and returns the command that runs it there.
fn build(
    source: &Path,
    language: Language,
    scratch: &Path,
    allowance: Allowance,
) -> Result<Vec<OsString>> {
    let bytes = fs::read(source).with_context(|| format!("can't read {}", source.display()))?;

    // An absolute path can't be taken for a flag.
    let path = std::path::absolute(source)?;
    let compile = |program: &str, flags: &str, file: &Path, after: &[&str]| {
        let mut command = Command::new(program);
        command.current_dir(scratch).args(flags.split(' ')).arg(file).args(after);
        run_compiler(&mut command, source)
    };
    let output = format!("solution{}", env::consts::EXE_SUFFIX);
    match language {
        Language::C => {
            compile("gcc", "-O2 -std=gnu11 -DONLINE_JUDGE", &path, &["-lm", "-o", &output])?;
        }
        Language::Cpp => {
            compile("g++", "-O2 -std=gnu++20 -DONLINE_JUDGE", &path, &["-o", &output])?;
        }
        Language::Rust => {
            compile("rustc", "-O --edition=2021 --crate-name=solution", &path, &["-o", &output])?;
        }
        Language::Python => {
            let python = if cfg!(windows) { "python" } else { "python3" };
            let copy = scratch.join("solution.py");
            fs::write(&copy, bytes)?;
            compile(python, "-m py_compile", &copy, &[])?;
            return Ok(vec![python.into(), copy.into()]);
        }
        Language::Java => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
            // Comments in an older code page would otherwise be compile errors.
            let text = String::from_utf8_lossy(bytes);
            let names = java::names(&text);
            let file = format!("{}.java", names.file);
            fs::write(scratch.join(&file), text.as_bytes())?;
            compile("javac", "-encoding UTF-8 -d .", Path::new(&file), &[])?;
            let heap = format!("-Xmx{}m", (allowance.memory >> 20).max(16));
            let flags = [
                "java",
                &heap,
                "-Xss256m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                ".",
                &names.main,
            ];
            return Ok(flags.map(OsString::from).into());
        }
    }
    Ok(vec![scratch.join(output).into()])
}

fn run_compiler(command: &mut Command, source: &Path) -> Result<()> {
    let (name, source) = (command.get_program().display().to_string(), source.display());
    let output = match command.output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("the compiler for {source} is missing: install `{name}`, or put it on the PATH")
        }
        output => output.with_context(|| format!("can't run `{name}`"))?,
    };
    let messages = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "compile error in {source}:\n{}", messages.trim_end());
    Ok(())
}
