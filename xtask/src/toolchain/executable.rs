//! A program: built once, given its language's limits, and run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use gridcore::tr;
use tempfile::TempDir;

use super::build::{Build, FOR_LINUX};
use super::cached;
use super::checked_java::checked_java;
use super::command::{Listing, anchor, found_here};
use super::compiler::{Compiler, variables};
use super::editor::EditedProgram;
use super::languages::Language;
use super::machine_faults::{check_is_own_fault, was_refused_memory};
use super::options::Options;
use super::run_folder::SpareFolders;
use super::source::Source;
use super::stack_samples::{self, StackSample};
use super::submission::{Editor, Submission, Variant};
use super::variants::{self, Rebuilt};
use super::warm::Warm;
use crate::base::{StatedLimits, files, locked};
use crate::process::{self, Ending, Job, ResourceLimits, Run, Sandbox};

/// Python says this since 3.11. Baekjoon has accepted programs that it stops.
const TOO_MANY_DIGITS: &str = "for integer string conversion";

/// What to judge.
#[derive(Clone, Copy)]
pub enum Code<'a> {
    /// A source file.
    File(&'a Path),
    /// Somebody else's source file, which is built from a copy and confined.
    Student {
        /// The original, for messages.
        path: &'a Path,
        /// The copy, among those of its other files.
        copy: &'a Path,
        /// The folder of those copies.
        folder: &'a Path,
    },
    /// A command and its arguments.
    Command(&'a [OsString]),
}

/// How to build a problem's own program.
#[derive(Clone, Copy, Default)]
pub struct ToolBuild<'a> {
    /// What it may include.
    pub headers: &'a [PathBuf],
    /// Headers of ours, each with its name. It begins with the first.
    pub prelude: &'static [(&'static str, &'static str)],
    /// Whether it does so little work that a quick build matters more than a quick run.
    pub is_light: bool,
}

/// A program that is ready to run.
#[derive(Clone)]
pub struct Executable {
    limits: ResourceLimits,
    /// `None` for a command of no known language.
    language: Option<&'static Language>,
    /// `None` for a command.
    build: Option<Build>,
    command: Vec<OsString>,
    input_file: Option<PathBuf>,
    /// For a command that runs where it was typed: that folder, as it was at first.
    shared_folder: Option<Listing>,
    variables: Vec<(String, OsString)>,
    /// Whether a run has met Python's limit on digits, which later runs are then spared.
    needs_more_digits: Arc<AtomicBool>,
    /// How many bytes of its standard error are kept.
    kept_errors: usize,
    /// Each is built once.
    variants: Arc<Mutex<HashMap<Variant, Option<Rebuilt>>>>,
    /// `None` if each run needs a process of its own.
    warm: Option<Arc<Warm>>,
    spare_folders: Arc<SpareFolders>,
    /// Holds what was built, for as long as it may be run.
    _scratch: Arc<TempDir>,
}

impl Executable {
    /// Builds `code`. A [`CompileError`](super::CompileError) is the code's own fault.
    pub fn build(stated: StatedLimits, code: Code<'_>, options: &Options) -> Result<Self> {
        Self::build_by(stated, code, options, |build| cached::build(build))
    }

    /// Builds a problem's own program.
    pub fn build_tool(
        stated: StatedLimits,
        path: &Path,
        options: &Options,
        how: ToolBuild<'_>,
    ) -> Result<Self> {
        let ToolBuild { headers, prelude, is_light } = how;
        let mut program = Self::build_by(stated, Code::File(path), options, |build| {
            (build.prelude, build.is_tool, build.is_light) = (prelude, true, is_light);
            build.flags.push(FOR_LINUX.into());
            build.headers = headers.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
            cached::build(build)
        })?;
        // A seed has to give the same case each time.
        program.variables.push(("PYTHONHASHSEED".into(), "0".into()));
        Ok(program)
    }

    fn build_by(
        stated: StatedLimits,
        code: Code<'_>,
        options: &Options,
        run_build: impl FnOnce(&mut Build) -> Result<Vec<OsString>>,
    ) -> Result<Self> {
        let scratch = files::scratch()?;
        let language = match (options.language, code) {
            (Some(language), _) => Some(language),
            (None, Code::File(path) | Code::Student { path, .. }) => {
                Some(Language::of_source(path)?)
            }
            (None, Code::Command(words)) => Language::of_command(words[0].as_ref()),
        };
        let limits = options.limits(stated, language);
        let mut variables = Vec::from_iter(language.and_then(variables));
        let (build, command) = match code {
            Code::Command(words) => (None, found_here(words)),
            Code::File(path @ copy) | Code::Student { path, copy, .. } => {
                let language = language.expect("a file has a language by now");
                let sandbox = match code {
                    Code::Student { folder, .. } => {
                        // What a compiler builds may need its libraries.
                        let compilers = Compiler::candidates(language, None)
                            .into_iter()
                            .filter(|_| language.variable.is_some());
                        let sandbox = Sandbox::default().showing(folder).showing(scratch.path());
                        Some(
                            compilers
                                .fold(sandbox, |sandbox, it| sandbox.with_runtime(&it.command[0])),
                        )
                    }
                    _ => None,
                };
                let source = Source::read_copy(path, copy, language)?;
                let mut build =
                    Build { sandbox, ..Build::new(source, scratch.path().into(), limits) };
                let command = run_build(&mut build)?;
                variables.extend(build.variables());
                (Some(build), command)
            }
        };
        let input_file = options.input_file.clone();
        let shared_folder = (build.is_none() && input_file.is_none()).then(Listing::now);
        let is_own = matches!(code, Code::File(_)) && input_file.is_none();
        Ok(Self {
            limits,
            warm: is_own.then(Arc::default),
            language,
            build,
            command,
            input_file,
            shared_folder,
            variables,
            needs_more_digits: Arc::default(),
            kept_errors: process::USUAL_ERRORS,
            variants: Arc::default(),
            spare_folders: Arc::default(),
            _scratch: scratch.into(),
        })
    }

    /// Stands for all that it is made of. A command has none.
    pub fn fingerprint(&self) -> Option<String> {
        self.build.as_ref().map(Build::fingerprint)
    }

    /// What a solution in its language is allowed on a problem with the `stated` limits.
    pub fn allowed(&self, stated: StatedLimits) -> ResourceLimits {
        Options::default().limits(stated, self.language)
    }

    /// What it writes to standard error on `input`, or the last `most` bytes of that.
    pub fn errors_on(&self, input: &str, most: usize) -> Result<String> {
        Ok(Self { kept_errors: most, ..self.clone() }.run(input, self.limits)?.stderr)
    }

    /// The same program with one thing changed, if that can be done.
    pub fn changed(&self, variant: Variant) -> Option<Self> {
        if let Variant::InputFile(name) = variant {
            return Some(Self {
                input_file: Some(name),
                shared_folder: None,
                warm: None,
                ..self.clone()
            });
        }
        let Rebuilt { build, command, variables } = self.rebuilt(variant)?;
        Some(Self {
            limits: build.limits,
            build: Some(build),
            command,
            variables,
            warm: None,
            ..self.clone()
        })
    }

    fn rebuilt(&self, variant: Variant) -> Option<Rebuilt> {
        let rebuild = |it: &Variant| variants::rebuild(self.build.as_ref()?, it, checked_java);
        let rebuilt = locked(&self.variants).entry(variant).or_insert_with_key(rebuild).clone()?;
        Some(Rebuilt { variables: [self.variables.clone(), rebuilt.variables].concat(), ..rebuilt })
    }

    /// As [`Submission::run_warm`], with more `arguments`. `limits` are for a run in a process of its own.
    pub fn run_warm_with(
        &self,
        input: &str,
        arguments: &[OsString],
        limits: ResourceLimits,
    ) -> Result<Option<Run>> {
        let Some(warm) = self.warm.as_ref().filter(|it| it.may_run(input)) else { return Ok(None) };
        warm.run(
            || self.rebuilt(Variant::Warm),
            input,
            arguments,
            || self.run_with(input, arguments, limits),
        )
    }

    /// Runs it on `input`, with more `arguments`.
    pub fn run_with(
        &self,
        input: &str,
        arguments: &[OsString],
        limits: ResourceLimits,
    ) -> Result<Run> {
        let folder = self.spare_folders.take(input)?;
        let mut job = Job::new([&self.command, arguments].concat(), &folder.stdin, limits);
        job.variables.extend(self.variables.clone());
        let has_more_digits = self.needs_more_digits.load(SeqCst);
        job.variables.extend(has_more_digits.then(|| ("PYTHONINTMAXSTRDIGITS".into(), "0".into())));
        job.kept_errors = self.kept_errors;
        job.sandbox = self.build.as_ref().and_then(|it| it.sandbox.clone());

        let temporary = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        job.variables.push((temporary.into(), folder.path.clone().into()));
        if let Some(name) = &self.input_file {
            fs::create_dir_all(folder.path.join(name).with_file_name(""))?;
            fs::write(folder.path.join(name), input)?;
        }
        if self.shared_folder.is_none() {
            job.folder = Some(folder.path.clone().into());
            if self.build.is_none() {
                anchor(&mut job, self.input_file.as_deref())?;
            }
        }

        let mut run = process::run(&job)?;
        // Somebody else's program gets a new folder each time, whatever it has done to the last.
        if job.sandbox.is_none() {
            self.spare_folders.put_back(folder);
        }
        if !has_more_digits && run.stderr.contains(TOO_MANY_DIGITS) {
            self.needs_more_digits.store(true, SeqCst);
            return self.run_with(input, arguments, limits);
        }
        if let Some(build) = &self.build {
            run.stderr = build.renamed_in(&run.stderr);
        }
        if matches!(run.ending, Ending::Crashed(_)) {
            check_is_own_fault(&run, job.sandbox.is_some())?;
            if was_refused_memory(&run) {
                run.ending = Ending::OutOfMemory;
            }
        }
        Ok(run)
    }
}

impl Submission for Executable {
    fn run(&self, input: &str, limits: ResourceLimits) -> Result<Run> {
        self.run_with(input, &[], limits)
    }

    fn run_warm(&self, input: &str) -> Result<Option<Run>> {
        self.run_warm_with(input, &[], self.limits)
    }

    fn distrust_warm(&self) {
        self.warm.iter().for_each(|it| it.distrust());
    }

    fn limits(&self) -> ResourceLimits {
        self.limits
    }

    fn language(&self) -> Option<&'static str> {
        self.language.map(|it| it.name)
    }

    fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|it| &it.source)
    }

    fn remarks(&self) -> Vec<String> {
        let digits = self.needs_more_digits.load(SeqCst).then(|| tr!(
            "the Python on this machine stops your program at a number of more than 4,300 digits, and older ones don't, so we lifted that limit; if Baekjoon says ValueError, call `sys.set_int_max_str_digits(0)` first",
            "이 컴퓨터의 Python은 예전 버전과 달리 4,300자리가 넘는 수에서 프로그램을 멈추므로, 그 제한을 풀고 실행했습니다. 백준에서 ValueError 에러가 난다면 먼저 `sys.set_int_max_str_digits(0)` 함수를 호출하세요."
        ));
        self.source().iter().flat_map(|it| it.remarks.clone()).chain(digits).collect()
    }

    fn variant(&self, variant: Variant) -> Option<Box<dyn Submission>> {
        Some(Box::new(self.changed(variant)?))
    }

    fn editor(&self) -> Option<Box<dyn Editor + '_>> {
        let run_alone = |built: &Rebuilt, input: &str, limits: ResourceLimits| {
            let Rebuilt { command, variables, .. } = built.clone();
            Self { command, variables, ..self.clone() }.run(input, limits)
        };
        let build = self.build.as_ref().filter(|_| self.input_file.is_none())?;
        Some(Box::new(EditedProgram::new(build, &self.variables, Box::new(run_alone))?))
    }

    fn warnings(&self) -> String {
        self.build.as_ref().and_then(|it| it.said.get()).cloned().unwrap_or_default()
    }

    fn stack_samples(&self, input: &str, limits: ResourceLimits) -> Result<Vec<StackSample>> {
        let Some(sampled @ Self { build: Some(build), .. }) = &self.changed(Variant::Sampled)
        else {
            return Ok(Vec::new());
        };
        let run = sampled.run(input, ResourceLimits { memory: sampled.limits.memory, ..limits })?;
        Ok(stack_samples::read(build, &sampled.command, self.limits, &run.stderr))
    }

    fn shares_a_folder(&self) -> bool {
        self.shared_folder.is_some()
    }

    fn runs_may_collide(&self) -> bool {
        self.shared_folder.as_ref().is_some_and(|before| *before != Listing::now())
    }
}
