//! What the judge prints.

use anyhow::Result;
use gridcore::Settings;
use gridcore::report::counted;
use itertools::Itertools;
use serde::Serialize;

use super::diagnosis::habits::INPUT_SOURCE;
use super::inquiry::Failure;
use super::program::Program;
use super::{Diagnosis, Hunt, Origin, Trial, Verdict};
use crate::console::{megabytes, printable, short};
use crate::problems::Entry;
use crate::supervise::{Allowance, Ending};

/// A flood is cut to this many characters in JSON.
const MOST_JSON_OUTPUT: usize = 10_000;
const WIDTH: usize = 100;

/// All that came of judging one program.
pub(super) struct Outcome<'a> {
    pub problem: &'a Entry,
    pub program: &'a Program<'a>,
    pub hunt: Hunt,
    pub earlier_finds: usize,
    pub failure: Option<Failure>,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: Verdict,
    cases: usize,
    earlier_finds: usize,
    slowest_seconds: f64,
    peak_memory_mb: Option<f64>,
    time_limit_seconds: f64,
    memory_limit_mb: u64,
    notes: Vec<String>,
    diagnoses: &'a [Diagnosis],
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    actual: String,
    stderr: &'a str,
    sanitizer: Option<&'a str>,
    saved: Option<String>,
    replay: Option<&'a str>,
}

impl Outcome<'_> {
    pub fn json(&self) -> Result<String> {
        Ok(serde_json::to_string(&Json {
            problem: self.problem.name,
            verdict: self.verdict(),
            cases: self.hunt.cases,
            earlier_finds: self.earlier_finds,
            slowest_seconds: self.hunt.slowest.as_secs_f64(),
            peak_memory_mb: self.hunt.peak_memory.map(megabytes),
            time_limit_seconds: self.program.allowance.time.as_secs_f64(),
            memory_limit_mb: self.program.allowance.memory >> 20,
            notes: self.notes(),
            diagnoses: self.diagnoses(),
            failure: self.failure.as_ref().map(
                |Failure { trial, saved, replay, sanitizer, .. }| JsonFailure {
                    input: &trial.input,
                    expected: &trial.expected,
                    actual: trial.run.stdout.chars().take(MOST_JSON_OUTPUT).collect(),
                    stderr: &trial.run.stderr,
                    sanitizer: sanitizer.as_deref(),
                    saved: saved.input.as_ref().map(|path| path.to_string_lossy().into_owned()),
                    replay: replay.as_deref(),
                },
            ),
        })?)
    }

    pub fn text(&self) -> Result<String> {
        let mut parts = match &self.failure {
            Some(failure) => self.failure_parts(failure)?,
            None => vec![self.summary()],
        };
        parts.extend(self.notes().iter().map(|note| printable(&format!("note: {note}"))));
        Ok(parts.join("\n"))
    }

    pub fn diagnoses(&self) -> &[Diagnosis] {
        self.failure.as_ref().map_or(&[], |failure| &failure.findings.diagnoses)
    }

    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::AC, |failure| failure.trial.verdict)
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.earlier_finds > 0 {
            let finds = counted(self.earlier_finds as u64, "earlier find", "earlier finds");
            let result = match &self.failure {
                Some(Failure { origin: Origin::Find(_), .. }) => ", and one still fails",
                None => ", and none fails now",
                Some(_) => "",
            };
            notes.push(format!("{finds} ran first{result}"));
        }
        notes.extend(self.program.source.iter().flat_map(|source| source.remarks.clone()));
        let is_cpython = self.program.language.is_some_and(|language| language.name == "python");
        let is_slow =
            self.failure.as_ref().is_some_and(|it| it.trial.run.ending == Ending::OutOfTime);
        if is_cpython && is_slow {
            notes.push(
                "a Python solution that is only too slow is usually submitted as PyPy; to judge a \
                 file that way, add --language pypy"
                    .into(),
            );
        }
        if let Some(failure) = &self.failure {
            if failure.shrinking_ran_out_of_time {
                notes
                    .push("the time for shrinking ran out, so a smaller input may fail too".into());
            }
            if failure.findings.ran_out_of_time {
                notes.push("the time for the diagnosis ran out, so it rests on fewer cases".into());
            }
            notes.extend(failure.saved.troubles.clone());
        }
        notes
    }

    fn summary(&self) -> String {
        let Allowance { time, memory } = self.program.allowance;
        let memory = self
            .hunt
            .peak_memory
            .map_or("memory can't be measured on this platform".into(), |peak| {
                format!("peak memory {:.0} MB of {:.0} MB", megabytes(peak), megabytes(memory))
            });
        format!(
            "no difference in {}; slowest {:.2} s of {} s (CPU time); {memory}",
            counted(self.hunt.cases as u64, "case", "cases"),
            self.hunt.slowest.as_secs_f64(),
            time.as_secs_f64(),
        )
    }

    fn failure_parts(&self, failure: &Failure) -> Result<Vec<String>> {
        let Failure { trial, origin, findings, saved, replay, .. } = failure;
        let headline = headline(trial, self.program.allowance);
        let origin = match origin {
            Origin::Find(_) if failure.is_shrunk => "an earlier find, made smaller below".into(),
            _ if failure.is_shrunk => "made smaller below".into(),
            origin => origin.to_string(),
        };
        let mut parts = vec![format!("{headline} on case {} ({origin})\n", self.hunt.cases)];
        let causes = findings.diagnoses.iter().map(|it| &it.message).chain(&findings.no_pattern);
        parts.extend(causes.map(|cause| textwrap::fill(&printable(cause), WIDTH) + "\n"));
        parts
            .extend(failure.sanitizer.iter().map(|it| section("The sanitizers say", it, 4) + "\n"));

        // Neither a case that was never read nor a large one that only took long is worth reading.
        let is_unread = findings.diagnoses.iter().any(|it| it.rule == INPUT_SOURCE.code);
        let extent = (self.problem.extent)(&trial.input);
        let is_only_slow = trial.verdict == Verdict::TLE && extent.is_large;
        if is_only_slow {
            parts.push(section("Input", &extent.words, 1));
        } else if !is_unread {
            parts.push(section("Input", &trial.input, 40));
            parts.push(section("Expected", &trial.expected, 10));
        }
        parts.push(section("Your output", &trial.run.stdout, 10));
        let stderr = trial.run.stderr.trim_end().lines().tail(12).join("\n");
        if !stderr.is_empty() {
            parts.push(section("The end of your standard error", &stderr, 12));
        }
        if !is_unread && trial.verdict != Verdict::TLE {
            let instance = self.problem.read(trial.input.as_bytes(), Settings::STRICT)?;
            let explanation = gridcore::front::explanation(&instance.report(), WIDTH - 2);
            parts.push(format!("Why:\n{}", explanation.lines().map(indented).join("\n")));
        }
        parts.push(String::new());
        if let Some(path) = saved.input.as_ref().filter(|_| !saved.beside.is_empty()) {
            parts.push(format!("Saved:  {}, with {}", short(path), saved.beside.join(", ")));
        }
        parts.extend(replay.as_ref().map(|line| format!("Replay: {}", printable(line))));
        Ok(parts)
    }
}

fn headline(trial: &Trial, allowance: Allowance) -> String {
    let limit = allowance.time.as_secs_f64();
    let words = match &trial.run.ending {
        Ending::Finished => "wrong answer".into(),
        Ending::Crashed(how) => format!("runtime error, {how},"),
        Ending::OutOfTime => format!("over the limit of {limit} s of CPU time, twice,"),
        Ending::Idle => format!("only waiting, past the time limit of {limit} s, twice,"),
        Ending::OutOfMemory => format!("over the memory limit of {} MB", allowance.memory >> 20),
        Ending::Flooded => "over 1 MB of output".into(),
    };
    format!("{:?}: {words}", trial.verdict)
}

fn section(title: &str, text: &str, most_lines: usize) -> String {
    let mut lines =
        text.lines().take(most_lines).map(|line| gridcore::clip(line, 200)).collect_vec();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        count if count > most_lines => lines.push(format!("... {count} lines in all")),
        _ => {}
    }
    format!("{title}:\n{}", lines.iter().map(|line| indented(line)).join("\n"))
}

fn indented(line: &str) -> String {
    if line.is_empty() { String::new() } else { format!("  {line}") }
}
