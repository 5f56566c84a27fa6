//! How to run a program: its language, its limits and where it finds its input.

use std::path::{Component, PathBuf};
use std::time::Duration;

use gridcore::locale::pick;

use super::languages::{Bonus, Language, Runtime};
use crate::process::{ResourceLimits, USUAL_OUTPUT};

/// The limits in a problem's statement, before a language adds to them.
#[derive(Clone, Copy)]
pub struct StatedLimits {
    /// CPU time.
    pub time: Duration,
    /// What a language may add.
    pub allowance: Allowance,
    /// Memory.
    pub megabytes: u64,
    /// The memory of Java and Kotlin, where that doesn't follow from `megabytes`.
    pub jvm_megabytes: Option<u64>,
}

/// Which limits a language may add to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowance {
    /// As in most problems on Baekjoon.
    TimeAndMemory,
    /// The problem has no extra time.
    Memory,
    /// As in the olympiad.
    Nothing,
}

/// The flags that say how to run a program.
#[derive(Clone, Default, clap::Args)]
#[allow(missing_docs, reason = "the help says it")]
pub struct Options {
    #[arg(help = pick(
        "The language, where the file's extension doesn't tell it",
        "확장자로 알 수 없을 때의 프로그래밍 언어",
    ))]
    #[arg(long, value_name = "NAME", value_parser = Language::parser())]
    pub language: Option<&'static Language>,
    #[arg(help = pick(
        "Also put each case in a file of this name, for a program that reads one",
        "파일을 읽는 프로그램을 위해, 케이스를 이 이름의 파일로도 줍니다",
    ))]
    #[arg(long, value_name = "NAME", value_parser = inner_path)]
    pub input_file: Option<PathBuf>,
    #[arg(help = pick(
        "CPU time; replaces the problem's limit and the language's allowance",
        "CPU 시간 제한(초). 문제의 제한과 언어별 추가 시간 대신 씁니다",
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(help = pick(
        "Replaces the problem's limit and the language's allowance",
        "메모리 제한. 문제의 제한과 언어별 추가 메모리 대신 씁니다",
    ))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(pick(
        "it must be a number from 0.001 to 86400",
        "0.001 이상 86400 이하의 수여야 합니다.",
    ))
}

/// Reads a path that stays inside the folder it starts from.
pub fn inner_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let stays_inside =
        path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    if stays_inside && path.file_name().is_some() && !text.ends_with(std::path::is_separator) {
        return Ok(path);
    }
    Err(pick(
        "it must be a file inside the program's folder, such as input.txt or src/input.txt",
        "input.txt나 src/input.txt처럼 프로그램 폴더 안의 파일이어야 합니다.",
    ))
}

impl Options {
    pub(super) fn limits(
        &self,
        stated: StatedLimits,
        language: Option<&Language>,
    ) -> ResourceLimits {
        let (time, memory) = match (language, stated.allowance) {
            (Some(it), Allowance::TimeAndMemory) => (it.seconds, it.megabytes),
            (Some(it), Allowance::Memory) => (Bonus::NONE, it.megabytes),
            _ => (Bonus::NONE, Bonus::NONE),
        };
        let is_jvm = language.is_some_and(|it| it.runtime == Runtime::Jvm);
        let megabytes =
            stated.jvm_megabytes.filter(|_| is_jvm).unwrap_or(memory.on(stated.megabytes));
        ResourceLimits {
            time: self.time_limit.unwrap_or(time.on_time(stated.time)),
            memory: self.memory_limit.unwrap_or(megabytes) << 20,
            output: USUAL_OUTPUT,
        }
    }
}
