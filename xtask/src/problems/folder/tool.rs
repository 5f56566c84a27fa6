//! One of a problem's own programs. Whatever goes wrong with it is the folder's fault.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result};
use gridcore::tr;
use itertools::Itertools;

use crate::console::explained;
use crate::files;
use crate::problems::interface::ProblemFault;
use crate::process::{Ending, Run};
use crate::program::{Allowance, Language, Options, Program, RunLimits, StatedLimits};

const MEGABYTES: u64 = 4096;
const MOST_OUTPUT: u64 = 256 << 20;

pub struct Tool {
    pub path: PathBuf,
    program: Program,
}

impl Tool {
    /// A run may take `time`, in any language.
    pub fn build(
        path: &Path,
        language: Option<&'static Language>,
        headers: &[PathBuf],
        time: Duration,
    ) -> Result<Self> {
        let limits = StatedLimits { time, allowance: Allowance::Nothing, megabytes: MEGABYTES };
        let build = |language| {
            let options = Options { language, memory_limit: Some(MEGABYTES), ..Options::default() };
            Program::build_cached(limits, path, &options, headers)
        };
        // A file that is meant for PyPy runs without it too.
        let program = build(language).or_else(|error| language.map_or(Err(error), |_| build(None)));
        let program = program.map_err(|error| {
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
        Ok(Self { path: path.into(), program })
    }

    /// A run that ended by itself, with any exit code.
    pub fn run(&self, input: &str, arguments: &[OsString]) -> Result<Run> {
        let limits = RunLimits { output: Some(MOST_OUTPUT), ..RunLimits::default() };
        let run = self.program.run_with(input, arguments, limits)?;
        let (name, seconds) = (files::text(&self.path), self.program.limits.time.as_secs());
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

    /// What a run printed, with plain line ends. It has to succeed.
    pub fn output(&self, input: &str, arguments: &[OsString]) -> Result<String> {
        let run = self.run(input, arguments)?;
        if run.ending != Ending::Finished {
            return Err(fault_on(&self.crash(&run), input));
        }
        Ok(run.stdout.replace("\r\n", "\n"))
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

pub fn fault(trouble: &str) -> Error {
    ProblemFault { trouble: trouble.into() }.into()
}

/// The same, with the beginning of the input that caused it.
pub fn fault_on(trouble: &str, input: &str) -> Error {
    if input.is_empty() {
        return fault(trouble);
    }
    let head =
        input.lines().take(12).map(|line| format!("  {}", gridcore::clip(line, 100))).join("\n");
    fault(&tr!("{trouble}\nThe input begins:\n{head}", "{trouble}\n입력의 앞부분:\n{head}"))
}
