//! The user's program: built once, given its language's allowance, and run.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::compile::{Source, variables};
use super::languages::{Bonus, Language};
use super::{Contestant, Terms};
use crate::cases;
use crate::problems::Entry;
use crate::supervise::{Allowance, Ending, Job, Run, Supervisors};

/// A runtime that is refused memory says one of these and exits, while still within the limit.
const OUT_OF_MEMORY: [&str; 5] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "JavaScript heap out of memory",
];
/// These mean that the machine failed, and not the program.
const MACHINE_FAULTS: [&str; 3] = [
    "Error occurred during initialization of VM",
    "java.lang.UnsupportedClassVersionError",
    "Unable to locate a Java Runtime",
];

/// The flags that say how to run a program.
#[derive(Clone, clap::Args)]
pub(super) struct Options {
    /// The language, where the file's extension doesn't tell it
    #[arg(long, value_name = "NAME", value_parser = Language::parser())]
    pub language: Option<&'static Language>,
    /// Also put each case in a file of this name, for a program that reads one
    #[arg(long, value_name = "NAME", value_parser = inner_path)]
    pub input_file: Option<PathBuf>,
    /// CPU time; replaces the problem's limit and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Replaces the problem's limit and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.001 to 86400")
}

pub(super) fn inner_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let stays_inside =
        path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    if stays_inside && path.file_name().is_some() && !text.ends_with(std::path::is_separator) {
        return Ok(path);
    }
    Err("it must be a file inside the program's folder, such as input.txt or src/input.txt")
}

impl Options {
    fn allowance(&self, problem: &Entry, language: Option<&Language>) -> Allowance {
        let seconds =
            language.filter(|_| problem.has_extra_time).map_or(Bonus::NONE, |it| it.seconds);
        let megabytes = language.map_or(Bonus::NONE, |it| it.megabytes);
        Allowance {
            time: self.time_limit.unwrap_or(Duration::from_secs(seconds.on(problem.seconds))),
            memory: self.memory_limit.unwrap_or(megabytes.on(problem.megabytes)) << 20,
        }
    }
}

/// What to judge.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    File(&'a Path),
    Command(&'a [OsString]),
}

#[derive(Clone)]
pub(super) struct Program<'a> {
    pub allowance: Allowance,
    pub language: Option<&'static Language>,
    /// `None` for a command.
    pub source: Option<Source>,
    command: Vec<OsString>,
    input_file: Option<PathBuf>,
    /// For a command that runs where it was typed: that folder, as it was at first.
    shared_folder: Option<Listing>,
    variables: Vec<(&'static str, &'static str)>,
    /// Whether to keep much more of standard error.
    keeps_all_errors: bool,
    scratch: Arc<TempDir>,
    supervisors: &'a Supervisors,
}

impl<'a> Program<'a> {
    pub fn prepare(
        problem: &Entry,
        subject: Subject<'_>,
        options: &Options,
        supervisors: &'a Supervisors,
    ) -> Result<Self> {
        let scratch = TempDir::with_prefix("judge-").context("can't make a scratch folder")?;
        let language = match (options.language, subject) {
            (Some(language), _) => Some(language),
            (None, Subject::File(path)) => Some(Language::of_source(path)?),
            (None, Subject::Command(words)) => Language::of_command(words[0].as_ref()),
        };
        let allowance = options.allowance(problem, language);
        let (source, command) = match subject {
            Subject::Command(words) => (None, words.into()),
            Subject::File(path) => {
                let language = language.expect("a file has a language by now");
                let source = Source::new(path, language, scratch.path(), allowance.memory >> 20)?;
                let command = source.build();
                // A compiler that Ctrl-C stopped has found no error.
                supervisors.check()?;
                (Some(source), command?)
            }
        };
        let input_file = options.input_file.clone();
        let shared_folder = (source.is_none() && input_file.is_none()).then(Listing::now);
        Ok(Self {
            allowance,
            language,
            source,
            command,
            input_file,
            shared_folder,
            variables: language.and_then(variables).into_iter().collect(),
            keeps_all_errors: false,
            scratch: scratch.into(),
            supervisors,
        })
    }

    /// The same program, given each case in the file `name` too.
    pub fn with_input_file(&self, name: PathBuf) -> Self {
        Self { input_file: Some(name), shared_folder: None, ..self.clone() }
    }

    /// The same program built with the sanitizers.
    pub fn sanitized(&self) -> Option<Self> {
        let variables = vec![
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ];
        let allowance =
            Allowance { memory: 4 * self.allowance.memory.max(256 << 20), ..self.allowance };
        let command = self.source.as_ref()?.build_sanitized()?;
        Some(Self { command, variables, allowance, keeps_all_errors: true, ..self.clone() })
    }

    /// Moves `job` to a folder of its own. A command's words that name files still name them there.
    fn isolate(&self, job: &mut Job, folder: &Path) -> Result<()> {
        job.folder = Some(folder.into());
        if self.source.is_none() {
            for (index, word) in job.command.iter_mut().enumerate() {
                let path = Path::new(word);
                let is_looked_up = index == 0 && path.components().count() == 1;
                if path.exists() && !is_looked_up && Some(path) != self.input_file.as_deref() {
                    *word = std::path::absolute(path)?.into();
                }
            }
            if std::env::var_os("CLASSPATH").is_none() {
                job.variables.push(("CLASSPATH".into(), std::env::current_dir()?.into()));
            }
        }
        Ok(())
    }
}

impl Contestant for Program<'_> {
    fn time_limit(&self) -> Duration {
        self.allowance.time
    }

    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        let own = TempDir::new_in(self.scratch.path())?;
        let (stdin, folder) = (own.path().join("stdin"), own.path().join("run"));
        // A file, not a pipe: a program that never reads must not block anyone.
        fs::write(&stdin, input)?;
        let time = terms.cpu.unwrap_or(self.allowance.time);
        let mut job = Job::new(self.command.clone(), &stdin, Allowance { time, ..self.allowance });
        job.cut_off =
            terms.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        job.variables
            .extend(self.variables.iter().map(|&(name, value)| (name.into(), value.into())));
        if self.keeps_all_errors {
            job.stderr_kept = 1 << 20;
        }
        fs::create_dir(&folder)?;
        let temporary = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        job.variables.push((temporary.into(), folder.clone().into()));
        if let Some(name) = &self.input_file {
            fs::create_dir_all(folder.join(name).with_file_name(""))?;
            fs::write(folder.join(name), input)?;
        }
        if self.shared_folder.is_none() {
            self.isolate(&mut job, &folder)?;
        }

        let mut run = self.supervisors.run(&job)?;
        if let Some(source) = &self.source {
            run.stderr = source.renamed_in(&run.stderr);
        }
        if matches!(run.ending, Ending::Crashed(_)) {
            let says = |sign: &&str| run.stderr.contains(sign) || run.stdout.contains(sign);
            if MACHINE_FAULTS.iter().any(says) {
                bail!("this machine's Java can't start the program:\n{}{}", run.stdout, run.stderr);
            }
            if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) {
                run.ending = Ending::OutOfMemory;
            }
        }
        Ok(run)
    }

    fn shares_a_folder(&self) -> bool {
        self.shared_folder.is_some()
    }

    fn runs_may_collide(&self) -> bool {
        self.shared_folder.as_ref().is_some_and(|before| *before != Listing::now())
    }
}

/// When the current folder, and each thing in it, was last changed.
#[derive(Clone, PartialEq)]
struct Listing(Vec<Option<SystemTime>>);

impl Listing {
    fn now() -> Self {
        let paths =
            cases::entries(".".as_ref()).unwrap_or_default().into_iter().chain([".".into()]);
        Self(paths.map(|path| path.metadata().and_then(|it| it.modified()).ok()).collect())
    }
}
