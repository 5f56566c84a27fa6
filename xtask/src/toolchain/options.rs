//! How to run a program: its language, its limits and where it finds its input.

use std::path::{Component, PathBuf};
use std::time::Duration;

use gridcore::locale::pick;

use super::languages::{Bonus, Language, Runtime};
use crate::base::{Allowance, StatedLimits};
use crate::process::{ResourceLimits, USUAL_OUTPUT};

/// What the user has chosen for a program.
#[derive(Clone, Default)]
pub struct Options {
    /// In place of the one that its extension names.
    pub language: Option<&'static Language>,
    /// A file that gets each case too.
    pub input_file: Option<PathBuf>,
    /// In place of the problem's limit and the language's allowance.
    pub time_limit: Option<Duration>,
    /// The same, in megabytes.
    pub memory_limit: Option<u64>,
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
