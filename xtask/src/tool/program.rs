//! One of a problem's own programs. Whatever goes wrong with it is the folder's fault.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::Result;
use gridcore::tr;
use itertools::Itertools;

use super::memo::Memo;
use crate::base::text::explained;
use crate::base::{Allowance, StatedLimits, files, meter};
use crate::problem::{fault, fault_on};
use crate::process::{Ending, ResourceLimits, Run};
use crate::toolchain::{
    Executable, Language, MissingCompiler, Options, Submission, ToolBuild, Variant, first_violation,
};

const MEGABYTES: u64 = 4096;
const MOST_OUTPUT: u64 = 256 << 20;

const CHECKED_TIME: Duration = Duration::from_secs(3);

/// A program that is built when it is first needed, if it can be.
pub type LazyTool = LazyLock<Option<Tool>, Box<dyn FnOnce() -> Option<Tool> + Send>>;

/// What all of a folder's programs are built with.
#[derive(Clone)]
pub struct Toolbox {
    pub headers: Vec<PathBuf>,
    /// Whether small runs of Python may share a process.
    pub may_be_warm: bool,
    /// By a file's name, where its extension doesn't tell it.
    pub languages: HashMap<String, &'static Language>,
}

/// What a program is for, as far as building and running it go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolKind {
    /// It reads or prints large cases too.
    Heavy,
    /// It prints a small case.
    Light,
    /// It is given files, whose names differ from run to run.
    Checker,
}

pub struct Tool {
    pub path: PathBuf,
    /// Stands for all that it is made of.
    pub fingerprint: String,
    pub program: Executable,
    may_be_warm: bool,
    memo: Option<Memo>,
    time_outs: AtomicUsize,
}

impl Toolbox {
    /// The first of `paths` that builds. A student may have a compiler for only some of them.
    pub fn first_of(
        &self,
        paths: &[PathBuf],
        kind: ToolKind,
        time: Duration,
    ) -> Result<Option<Tool>> {
        paths
            .iter()
            .map(|it| self.build(&[], it, kind, time))
            .find_or_first(Result::is_ok)
            .transpose()
    }

    /// The same as [`build`](Self::build), once it is needed.
    pub fn lazy(
        &self,
        prelude: &'static [(&'static str, &'static str)],
        path: PathBuf,
        time: Duration,
    ) -> Arc<LazyTool> {
        let toolbox = self.clone();
        Arc::new(LazyLock::new(Box::new(move || {
            toolbox.build(prelude, &path, ToolKind::Heavy, time).ok()
        })))
    }

    /// A run may take `time`, in any language. `prelude` are headers of ours that come before the source.
    pub fn build(
        &self,
        prelude: &'static [(&'static str, &'static str)],
        path: &Path,
        kind: ToolKind,
        time: Duration,
    ) -> Result<Tool> {
        let (language, headers) =
            (self.languages.get(&files::full_name(path)).copied(), &self.headers);
        let limits = StatedLimits {
            time,
            allowance: Allowance::Nothing,
            megabytes: MEGABYTES,
            jvm_megabytes: None,
        };
        let build = |language| {
            let options = Options { language, memory_limit: Some(MEGABYTES), ..Options::default() };
            Executable::build_tool(
                limits,
                path,
                &options,
                ToolBuild { headers, prelude, is_light: kind == ToolKind::Light },
            )
        };
        // A file that is meant for PyPy runs without it too.
        let program = build(language).or_else(|error| language.map_or(Err(error), |_| build(None)));
        let program = program.map_err(|error| {
            if error.is::<MissingCompiler>() {
                return error;
            }
            let lacks_testlib = !headers.iter().any(|it| it.ends_with("testlib.h"));
            let error = explained(&error);
            if lacks_testlib && error.contains("testlib.h") {
                let name = files::text(path);
                return fault(&tr!(
                    "{name} needs testlib.h; copy that file into the problem's folder",
                    "{name} 파일에는 testlib.h가 필요합니다. 그 파일을 문제 폴더에 복사하세요."
                ));
            }
            fault(&error)
        })?;
        let fingerprint = program.fingerprint().expect("a tool is built from a file");
        let is_python = matches!(program.language(), Some("python" | "pypy"));
        let may_be_warm = self.may_be_warm && is_python && kind != ToolKind::Checker;
        // What a warm run printed is not for an exported set.
        let memo =
            (kind != ToolKind::Checker).then(|| Memo::new(format!("{fingerprint} {may_be_warm}")));
        Ok(Tool {
            path: path.into(),
            fingerprint,
            program,
            may_be_warm,
            memo,
            time_outs: AtomicUsize::new(0),
        })
    }
}

impl Tool {
    /// A run under `limits`, however it ends. Its output has plain line ends.
    pub fn run_within(
        &self,
        input: &str,
        arguments: &[OsString],
        limits: ResourceLimits,
    ) -> Result<Run> {
        let mut run = self.program.run_with(input, arguments, limits)?;
        run.stdout = files::plain_newlines(&run.stdout);
        meter::charge(run.cost);
        let is_late = matches!(run.ending, Ending::OutOfTime | Ending::Idle);
        // A machine that is short of memory kills a process too.
        let was_killed = matches!(&run.ending, Ending::Crashed(how) if how.contains("SIGKILL"));
        self.time_outs.fetch_add(usize::from(is_late || was_killed), SeqCst);
        Ok(run)
    }

    fn run_warm(
        &self,
        input: &str,
        arguments: &[OsString],
        limits: ResourceLimits,
    ) -> Result<Option<Run>> {
        let run = self.may_be_warm.then(|| self.program.run_warm_with(input, arguments, limits));
        let run = run.transpose()?.flatten().filter(Run::has_ended_well);
        Ok(run
            .inspect(|run| meter::charge(run.cost))
            .map(|run| Run { stdout: files::plain_newlines(&run.stdout), ..run }))
    }

    /// Whether a process of its own does with `input` what a warm one did, if there was one.
    pub fn repeats(&self, input: &str) -> Result<bool> {
        if !self.may_be_warm {
            return Ok(true);
        }
        let Ok(earlier @ Run { is_warm: true, .. }) = self.run(input, &[]) else { return Ok(true) };
        let own = self.run_within(
            input,
            &[],
            ResourceLimits { output: MOST_OUTPUT, ..self.program.limits() },
        )?;
        let is_same = own.has_ended_well() && own.stdout == earlier.stdout;
        if !is_same {
            self.program.distrust_warm();
        }
        Ok(is_same)
    }

    /// How many of its runs were cut short, which may have been the machine's fault.
    pub fn time_outs(&self) -> usize {
        self.time_outs.load(SeqCst)
    }

    /// What it would be allowed as a solution to a problem with the `stated` limits.
    pub fn allowed(&self, stated: StatedLimits) -> ResourceLimits {
        self.program.allowed(stated)
    }

    /// The same program in a checked build, if its language has one.
    pub fn sanitized(&self) -> Option<Self> {
        Some(Self {
            path: self.path.clone(),
            fingerprint: self.fingerprint.clone(),
            time_outs: AtomicUsize::new(0),
            program: self.program.changed(Variant::Checked)?,
            may_be_warm: false,
            memo: None,
        })
    }

    /// Whether the sanitizers find a fault in a short run on `input`.
    pub fn shows_a_violation(&self, input: &str) -> Result<bool> {
        let limits = ResourceLimits { time: CHECKED_TIME, memory: 1 << 30, output: MOST_OUTPUT };
        let report = self.run_within(input, &[], limits)?.stderr;
        // The sanitizers' frames are larger, so a full stack says nothing.
        Ok(first_violation(&report).is_some_and(|(_, what)| !what.contains("stack-overflow")))
    }

    /// A run that ended by itself, with any exit code.
    pub fn run(&self, input: &str, arguments: &[OsString]) -> Result<Run> {
        let limits = ResourceLimits { output: MOST_OUTPUT, ..self.program.limits() };
        let start = || match self.run_warm(input, arguments, limits)? {
            Some(run) => Ok(run),
            None => self.run_within(input, arguments, limits),
        };
        let run = self.memo.as_ref().map_or_else(start, |it| it.run(input, arguments, start))?;
        let (name, seconds) = (files::text(&self.path), limits.time.as_secs());
        let trouble = match run.ending {
            Ending::Finished | Ending::Crashed(_) => return Ok(run),
            Ending::OutOfTime | Ending::Idle => tr!(
                "{name} did not end within {seconds} s",
                "{name} 프로그램이 {seconds}초 안에 끝나지 않았습니다."
            ),
            Ending::OutOfMemory => {
                tr!("{name} ran out of memory", "{name} 프로그램의 메모리가 부족합니다.")
            }
            Ending::Flooded | Ending::WroteTooMuch => tr!(
                "{name} printed more than {} MB",
                "{name} 프로그램의 출력이 {} MB를 넘습니다.",
                MOST_OUTPUT >> 20
            ),
        };
        Err(fault_on(&trouble, input))
    }

    /// What a run printed. It has to succeed.
    pub fn output(&self, input: &str) -> Result<String> {
        let run = self.run(input, &[])?;
        if run.ending != Ending::Finished {
            return Err(fault_on(&self.crash(&run), input));
        }
        Ok(run.stdout)
    }

    /// How `run` failed, in words.
    pub fn crash(&self, run: &Run) -> String {
        let (name, stderr) =
            (files::text(&self.path), run.stderr.trim_end().lines().tail(6).join("\n"));
        let how = if let Ending::Crashed(how) = &run.ending { how } else { "" };
        let words = tr!(
            "{name} failed ({how})\n{stderr}",
            "{name} 프로그램이 비정상 종료했습니다 ({how}).\n{stderr}"
        );
        words.trim_end().into()
    }
}
