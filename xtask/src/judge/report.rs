//! What the judge prints.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::Result;
use gridcore::Settings;
use gridcore::report::counted;
use itertools::Itertools;
use serde::Serialize;

use super::program::Program;
use super::{Args, Hunt, Trial, Verdict};
use crate::console::{megabytes, printable, say};
use crate::supervise::{Allowance, Ending};

/// A flood is cut to this many characters in JSON.
const MOST_JSON_OUTPUT: usize = 10_000;

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: Verdict,
    cases: usize,
    slowest_seconds: f64,
    peak_memory_mb: Option<f64>,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    actual: String,
    stderr: &'a str,
    saved: String,
    replay: String,
}

/// `saved` is the file that holds the failing input.
pub(super) fn print(
    args: &Args,
    program: &Program<'_>,
    hunt: &Hunt,
    saved: Option<&Path>,
) -> Result<()> {
    let failure = hunt.failure.as_ref().zip(saved);
    if args.json {
        say(serde_json::to_string(&Json {
            problem: args.problem.name,
            verdict: failure.map_or(Verdict::AC, |(trial, _)| trial.verdict),
            cases: hunt.cases,
            slowest_seconds: hunt.slowest.as_secs_f64(),
            peak_memory_mb: hunt.peak_memory.map(megabytes),
            failure: failure.map(|(trial, saved)| JsonFailure {
                input: &trial.input,
                expected: &trial.expected,
                actual: trial.run.stdout.chars().take(MOST_JSON_OUTPUT).collect(),
                stderr: &trial.run.stderr,
                saved: saved.to_string_lossy().into_owned(),
                replay: replay(args, saved),
            }),
        })?);
    } else if let Some((trial, saved)) = failure {
        let verdict = headline(trial, program.allowance);
        say(format_args!("{verdict} on case {} ({})\n", hunt.cases, hunt.origin));
        print_failure(args, trial, saved)?;
    } else {
        let Allowance { time, memory } = program.allowance;
        let memory =
            hunt.peak_memory.map_or("memory can't be measured on this platform".into(), |peak| {
                format!("peak memory {:.0} MB of {:.0} MB", megabytes(peak), megabytes(memory))
            });
        say(format_args!(
            "no difference in {}; slowest {:.2} s of {} s; {memory}",
            counted(hunt.cases as u64, "case", "cases"),
            hunt.slowest.as_secs_f64(),
            time.as_secs_f64(),
        ));
    }
    Ok(())
}

fn headline(trial: &Trial, allowance: Allowance) -> String {
    let words = match &trial.run.ending {
        Ending::Finished => "wrong answer".into(),
        Ending::Crashed(how) => format!("runtime error, {how},"),
        Ending::OutOfTime => {
            format!("over the time limit of {} s, twice,", allowance.time.as_secs_f64())
        }
        Ending::OutOfMemory => format!("over the memory limit of {} MB", allowance.memory >> 20),
        Ending::Flooded => "over 1 MB of output".into(),
    };
    format!("{:?}: {words}", trial.verdict)
}

fn print_failure(args: &Args, trial: &Trial, saved: &Path) -> Result<()> {
    section("Input", &trial.input, 40);
    section("Expected", &trial.expected, 10);
    section("Your output", &trial.run.stdout, 10);
    let stderr = trial.run.stderr.trim_end().lines().tail(12).join("\n");
    if !stderr.is_empty() {
        section("The end of your standard error", &stderr, 12);
    }
    let instance = args.problem.read(trial.input.as_bytes(), Settings::STRICT)?;
    let explanation = gridcore::front::explanation(&instance.report(), 98);
    say(format_args!("Why:\n{}\n", explanation.lines().map(indented).join("\n")));
    if args.replay.is_none() {
        say(format_args!("Saved:  {}, .out and .svg", short(saved)));
    }
    say(format_args!("Replay: {}", printable(&replay(args, saved))));
    Ok(())
}

fn section(title: &str, text: &str, most_lines: usize) {
    let clipped = |line: &str| match line.char_indices().nth(200) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let mut lines = text.lines().take(most_lines).map(clipped).collect_vec();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        count if count > most_lines => lines.push(format!("... {count} lines in all")),
        _ => {}
    }
    say(format_args!("{title}:\n{}", lines.iter().map(|line| indented(line)).join("\n")));
}

fn indented(line: &str) -> String {
    if line.is_empty() { String::new() } else { format!("  {line}") }
}

fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// `path` from the current folder, safe to show.
pub(super) fn short(path: &Path) -> String {
    printable(&relative(path).to_string_lossy())
}

/// The command that runs the same program on the saved input.
fn replay(args: &Args, saved: &Path) -> String {
    let quoted = |word: &OsStr| {
        let word = word.to_string_lossy();
        shlex::try_quote(&word).map_or_else(|_| word.to_string(), Into::into)
    };
    let mut words = vec![format!("cargo xtask judge {}", args.problem.name)];
    words.extend(args.source.iter().map(|source| quoted(source.as_os_str())));
    words.push(format!("--replay {}", quoted(relative(saved).as_os_str())));
    words.extend(args.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
    words.extend(args.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}")));
    if args.source.is_none() {
        words.push("--".into());
        words.extend(args.command.iter().map(|word| quoted(word)));
    }
    words.join(" ")
}
