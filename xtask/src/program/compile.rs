//! Builds a source file by its language's row in the table.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};
use gridcore::input::decode;
use itertools::Itertools;

use super::java;
use super::languages::{Language, Runtime};

/// Files that some programs need beside them.
const SUPPORT: [(&str, &str); 2] = [
    ("include/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("stdin.cjs", include_str!("support/stdin.cjs")),
];
const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Windows takes the stack's size from the executable, and gives 1 MB by default.
const WINDOWS_STACK: u32 = 256 << 20;

/// The compiler works, and refuses the source.
#[derive(Debug)]
pub struct CompileError(String);

impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CompileError {}

/// A source file, made ready to build in a scratch folder.
#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: PathBuf,
    pub(super) language: &'static Language,
    /// Its text, in UTF-8.
    pub text: String,
    /// What Baekjoon would refuse, and we accept.
    pub remarks: Vec<String>,
    pub(super) folder: PathBuf,
    /// More flags for a C or C++ compiler.
    pub(super) flags: Vec<OsString>,
    /// What the compiler is given: the file itself, or the name of its copy in UTF-8.
    file: PathBuf,
    class: String,
    megabytes: u64,
}

impl Source {
    pub(super) fn new(
        path: &Path,
        language: &'static Language,
        folder: &Path,
        megabytes: u64,
    ) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
        let mut text = decode(&bytes).into_owned();
        let (mut name, mut class, mut remarks) = ("solution".to_owned(), String::new(), Vec::new());
        match language.runtime {
            Runtime::Jvm if language.name == "java" => {
                let names = java::names(&text);
                remarks = names.remarks();
                (name, class) = (names.file, names.main);
            }
            Runtime::Jvm => remarks.extend(java::package_remark(&text)),
            Runtime::Python => text = without_coding_line(&text),
            Runtime::Native | Runtime::Node => {}
        }
        // Built where it lies, a file finds its own headers and modules.
        let file = if language.runtime == Runtime::Native && text.as_bytes() == bytes {
            std::path::absolute(path)?
        } else {
            format!("{name}.{}", language.extensions.first().unwrap_or(&"py")).into()
        };
        let (path, folder) = (path.into(), folder.into());
        Ok(Self {
            path,
            language,
            text,
            remarks,
            folder,
            flags: Vec::new(),
            file,
            class,
            megabytes,
        })
    }

    /// The command that runs what an earlier [`build`](Self::build) left in the folder. An
    /// interpreter has to be looked for again, so such a language has none.
    pub(super) fn built(&self) -> Option<Vec<OsString>> {
        (!self.language.run.contains("{tool}")).then(|| self.expand(self.language.run, &[]))
    }

    /// Builds it, and returns the command that runs it from any folder.
    pub(super) fn build(&self) -> Result<Vec<OsString>> {
        if self.file.is_relative() {
            fs::write(self.folder.join(&self.file), &self.text)?;
        }
        fs::create_dir_all(self.folder.join("include/bits"))?;
        for (name, contents) in SUPPORT {
            fs::write(self.folder.join(name), contents)?;
        }
        let tools = self.tools();
        for tool in &tools {
            let messages = match self.compile(tool) {
                Ok(None) => return Ok(self.expand(self.language.run, &self.unwrapped(tool))),
                Ok(Some(messages)) => messages,
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => bail!("can't run `{}`: {error}", tool[0].display()),
            };
            // Windows and macOS have stubs that only offer to install the real compiler.
            let flag = if self.language.runtime == Runtime::Jvm { "-version" } else { "--version" };
            if self.run_tool(tool, &[flag.into()])?.status.success() {
                let path = self.path.display();
                ensure!(!messages.contains("No space left on"), "the disk is full:\n{messages}");
                let hint = match self.language.name {
                    "c" => "\nhelp: if this file is C++, add --language cpp",
                    _ => "",
                };
                bail!(CompileError(format!("compile error in {path}:\n{messages}{hint}")));
            }
        }
        bail!(
            "the compiler for {} is missing: install `{}`, or put it on the PATH",
            self.path.display(),
            tools.iter().map(|tool| tool[0].display()).format("` or `")
        )
    }

    /// Builds C or C++ once more, with the sanitizers, if the compiler has them.
    pub(super) fn build_sanitized(&self) -> Option<Vec<OsString>> {
        let mut builds = self.tools().into_iter().cartesian_product(self.language.builds);
        let is_built = self.language.variable.is_some()
            && builds.any(|(tool, build)| {
                let arguments = self.expand(&format!("{build} {SANITIZERS} -o checked.exe"), &tool);
                self.run_tool(&tool, &arguments).is_ok_and(|output| output.status.success())
            });
        is_built.then(|| vec![self.folder.join("checked.exe").into()])
    }

    /// `text` with the user's name for the file in place of ours.
    pub(super) fn renamed_in(&self, text: &str) -> String {
        text.replace(&*self.folder.join(&self.file).to_string_lossy(), &self.path.to_string_lossy())
    }

    /// The innermost line of this file in a traceback, a stack trace or a sanitizer's report.
    pub fn line_in(&self, report: &str) -> Option<usize> {
        let names = [&self.path, &self.file].map(|path| crate::files::full_name(path));
        let numbers = |sign: &str| {
            let places = report.lines().cartesian_product(&names).filter_map(|(line, name)| {
                let (before, after) = line.split_once(&format!("{name}{sign}"))?;
                // A library's file may end in the same letters, or have the same name.
                let is_ours =
                    !before.ends_with(char::is_alphanumeric) && !before.contains("java.base/");
                after
                    .split(|it: char| !it.is_ascii_digit())
                    .next()
                    .filter(|_| is_ours)?
                    .parse()
                    .ok()
            });
            places.collect_vec()
        };
        // Python lists the innermost call last, and the others list it first.
        numbers("\", line ").pop().or(numbers(":").first().copied())
    }

    fn tools(&self) -> Vec<Vec<OsString>> {
        let chosen = self.language.variable.and_then(|name| env::var(name).ok());
        match chosen.filter(|words| !words.trim().is_empty()) {
            // A path may hold spaces, and may start from the current folder.
            Some(path) if Path::new(&path).is_file() => {
                vec![vec![std::path::absolute(&path).unwrap_or_else(|_| path.into()).into()]]
            }
            Some(chosen) => vec![words(&chosen)],
            None => self.language.tools.iter().map(|tool| words(tool)).collect(),
        }
    }

    /// The compiler's complaint, if it has one.
    fn compile(&self, tool: &[OsString]) -> io::Result<Option<String>> {
        let mut complaints = Vec::new();
        for build in self.language.builds {
            let mut arguments = self.expand(build, tool);
            if self.language.runtime == Runtime::Native {
                arguments.extend(["-o".into(), PROGRAM.into()]);
            }
            let output = self.run_tool(tool, &arguments)?;
            match output.status.code() {
                Some(0) => return Ok(None),
                Some(_) => complaints.push([output.stdout, output.stderr].concat()),
                None => return Err(io::Error::other(output.status.to_string())),
            }
        }
        // The standard that the file was written for has the least to say.
        let shortest = complaints.iter().min_by_key(|bytes| bytes.len());
        Ok(shortest.map(|bytes| self.renamed_in(decode(bytes).trim_end())))
    }

    fn run_tool(&self, tool: &[OsString], arguments: &[OsString]) -> io::Result<Output> {
        let mut command = Command::new(&tool[0]);
        command.args(&tool[1..]).args(arguments).envs(variables(self.language));
        command.current_dir(&self.folder).output()
    }

    /// The Python behind a launcher such as `py` or pyenv, whose own time is not the program's.
    fn unwrapped(&self, tool: &[OsString]) -> Vec<OsString> {
        let question =
            ["-X", "utf8", "-c", "import sys; print(sys.executable)"].map(OsString::from);
        let reply =
            (self.language.runtime == Runtime::Python).then(|| self.run_tool(tool, &question));
        let path = reply.and_then(Result::ok).map(|it| PathBuf::from(decode(&it.stdout).trim()));
        path.filter(|path| path.is_file()).map_or(tool.into(), |path| vec![path.into()])
    }

    fn expand(&self, template: &str, tool: &[OsString]) -> Vec<OsString> {
        let inside = |name: &Path| vec![self.folder.join(name).into()];
        let expand = |word: &str| match word {
            "{tool}" => tool.into(),
            "{source}" => vec![self.file.clone().into()],
            "{copy}" => inside(&self.file),
            "{folder}" => vec![self.folder.clone().into()],
            "{program}" => inside(PROGRAM.as_ref()),
            "{jar}" => inside("solution.jar".as_ref()),
            "{stdin.cjs}" => inside("stdin.cjs".as_ref()),
            "{class}" => vec![self.class.clone().into()],
            "{jvm}" => words(&jvm_flags(self.megabytes)),
            "{gcc}" => {
                let mut flags = words("-DONLINE_JUDGE -DBOJ -idirafter include");
                let home = std::path::absolute(&self.path).unwrap_or_default().with_file_name("");
                flags.extend(["-iquote".into(), home.into()]);
                flags.extend(self.flags.iter().cloned());
                flags.extend(cfg!(windows).then(|| stack_flag(self.targets_msvc(tool)).into()));
                flags
            }
            "{rustc}" => {
                let mut flags = words("--crate-name=solution");
                let msvc = cfg!(target_env = "msvc").then(|| format!("/STACK:{WINDOWS_STACK}"));
                let stack = format!("-Clink-arg={}", msvc.unwrap_or_else(|| stack_flag(false)));
                flags.extend(cfg!(windows).then(|| stack.into()));
                flags
            }
            word => vec![word.into()],
        };
        template.split(' ').flat_map(expand).collect()
    }

    /// Clang on Windows may use either Microsoft's linker or GNU's.
    fn targets_msvc(&self, tool: &[OsString]) -> bool {
        let reply = self.run_tool(tool, &["-dumpmachine".into()]);
        reply.is_ok_and(|reply| decode(&reply.stdout).contains("msvc"))
    }
}

fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

fn stack_flag(is_msvc: bool) -> String {
    format!("-Wl,{}{WINDOWS_STACK}", if is_msvc { "/STACK:" } else { "--stack," })
}

/// The heap's ceiling is Baekjoon's, so that resident memory decides. By default a JVM sizes its young
/// generation by the machine, and would fill the limit with garbage on a large one.
fn jvm_flags(megabytes: u64) -> String {
    let (heap, young) = (megabytes.max(1920), (megabytes / 16).clamp(8, 128));
    format!(
        "-Xmx{heap}m -Xms{}m -Xmn{young}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData \
         -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1",
        2 * young
    )
}

/// What a language needs in its environment, so that the machine's settings change no verdict.
pub(super) fn variables(language: &Language) -> Option<(&'static str, &'static str)> {
    match language.runtime {
        // In the C locale a JVM can't name the file of a class whose name is Korean.
        Runtime::Jvm if cfg!(target_os = "linux") => Some(("LC_ALL", "C.UTF-8")),
        // PyPy sizes this by the processor's cache, which may be hundreds of megabytes.
        Runtime::Python => Some(("PYPY_GC_NURSERY", "4MB")),
        _ => None,
    }
}

/// Our copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let may_declare = index < 2 && line.trim_start().starts_with('#');
        if may_declare { line.replace("coding", "") } else { line.into() }
    });
    lines.collect()
}
