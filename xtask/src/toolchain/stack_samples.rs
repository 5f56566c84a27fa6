//! Reads where a sampled program was, from what it wrote to standard error.

use std::ffi::OsString;
use std::time::Duration;

use itertools::{Itertools, chain};

use super::build::Build;
use super::languages::Runtime;
use crate::process::{self, ResourceLimits};

const LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(5), memory: 1 << 30, output: 16 << 20 };
/// A command line has room for so many addresses.
const MOST_ADDRESSES: usize = 1000;

/// Where a program was at one moment.
#[derive(Clone, Copy, Debug)]
pub struct StackSample {
    /// The innermost line of its own source.
    pub line: usize,
    /// Whether its stack took a large part of its memory.
    pub is_deep: bool,
}

/// A stack of so many bytes is what fills a program's memory.
pub(super) fn deep_stack(limits: ResourceLimits) -> u64 {
    (limits.memory / 2).min(128 << 20)
}

/// The samples in `stderr`, of the program that `command` runs. `limits` are the program's usual ones.
pub(super) fn read(
    build: &Build,
    command: &[OsString],
    limits: ResourceLimits,
    stderr: &str,
) -> Vec<StackSample> {
    let source = &build.source;
    if source.language.runtime == Runtime::Python {
        let innermost = |dump: &str| dump.lines().find_map(|it| source.line_in(it));
        let lines = stderr.split("Timeout (").skip(1).filter_map(innermost);
        return lines.map(|line| StackSample { line, is_deep: false }).collect();
    }
    let samples = stderr.lines().filter_map(|line| {
        let mut words = line.strip_prefix("sample ")?.split(' ');
        Some((words.next()?.parse::<u64>().ok()? >= deep_stack(limits), words.collect_vec()))
    });
    let samples = samples.collect_vec();
    let places = samples.iter().flat_map(|it| it.1.clone()).unique().take(MOST_ADDRESSES);
    let places = places.collect_vec();
    let lines = match source.language.runtime {
        Runtime::Jvm => places.iter().map(|it| it.parse().ok()).collect(),
        _ => lines_of(build, &command[0], &places),
    };
    let line = |place: &&str| *lines.get(places.iter().position(|it| it == place)?)?;
    let samples = samples.iter().filter_map(|(is_deep, frames)| {
        Some(StackSample { line: frames.iter().find_map(line)?, is_deep: *is_deep })
    });
    samples.collect()
}

/// The program's own line at each of `addresses`. GCC comes with addr2line.
fn lines_of(build: &Build, program: &OsString, addresses: &[&str]) -> Vec<Option<usize>> {
    let words = ["addr2line", "--addresses", "--inlines", "--exe"].map(OsString::from);
    let command = chain!(words, [program.clone()], addresses.iter().map_into()).collect();
    let listing = format!("\n{}", process::output(command, LIMITS).unwrap_or_default());
    listing.split("\n0x").skip(1).map(|it| build.source.line_in(it)).collect()
}
