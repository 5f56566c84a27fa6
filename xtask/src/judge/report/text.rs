//! A judgement for people to read.

use gridcore::report::counted;
use itertools::Itertools;

use crate::cases::Origin;
use crate::console::{megabytes, printable, short};
use crate::judge::diagnosis::general::INPUT_SOURCE;
use crate::judge::judgement::{CounterExample, Judgement, WIDTH};
use crate::judge::tester::{TestResult, Verdict, most_output};
use crate::process::{Ending, Limits};

pub fn render(judgement: &Judgement) -> String {
    let mut parts = match &judgement.counter_example {
        Some(failure) => failure_parts(failure, judgement.limits),
        None => [summary(judgement)].into_iter().chain(more_cases(judgement)).collect(),
    };
    parts.extend(notes(judgement).iter().map(|note| printable(&format!("note: {note}"))));
    parts.join("\n")
}

pub(super) fn notes(judgement: &Judgement) -> Vec<String> {
    let mut notes = Vec::new();
    if judgement.earlier_finds > 0 {
        let finds = counted(judgement.earlier_finds as u64, "earlier find", "earlier finds");
        let result = match &judgement.counter_example {
            Some(CounterExample { origin: Origin::Find(_), .. }) => ", and one still fails",
            None => ", and none fails now",
            Some(_) => "",
        };
        notes.push(format!("{finds} ran first{result}"));
    }
    notes.extend(judgement.problem_notes.clone());
    notes.extend(judgement.remarks.clone());
    let is_cpython = judgement.language == Some("python");
    let is_slow = judgement
        .counter_example
        .as_ref()
        .is_some_and(|it| it.result.run.ending == Ending::OutOfTime);
    if is_cpython && is_slow {
        notes.push(
            "a Python solution that is only too slow is usually submitted as PyPy; to judge a \
                 file that way, add --language pypy"
                .into(),
        );
    }
    let (left_out, all) = (judgement.totals.left_out, judgement.generated);
    if left_out > 0 && judgement.counter_example.is_none() {
        notes.push(format!("{left_out} of the generated cases were left out to save time; --cases {all} runs them all"));
    }
    if let Some(failure) = &judgement.counter_example {
        if failure.shrinking_ran_out_of_time {
            notes.push("the time for shrinking ran out, so a smaller input may fail too".into());
        }
        if failure.findings.ran_out_of_time {
            notes.push("the time for the diagnosis ran out, so it rests on fewer cases".into());
        }
        notes.extend(failure.trouble.iter().map(|trouble| format!("the program could not be run again, so the input may not be small and the cause may be missing: {trouble}")));
        if cfg!(windows)
            && judgement.language == Some("node")
            && failure.result.run.stderr.contains("call stack size")
        {
            notes.push("on Windows, Node's stack is only 8 MB, so this recursion may still pass on Baekjoon".into());
        }
        notes.extend(failure.saved.troubles.clone());
    }
    notes
}

fn more_cases(judgement: &Judgement) -> Option<String> {
    let more = 3 * judgement.generated;
    (more > 0 && judgement.totals.left_out == 0)
        .then(|| format!("That is no proof. To try more cases, add --cases {more}."))
}

fn summary(judgement: &Judgement) -> String {
    let Limits { time, memory } = judgement.limits;
    let memory = judgement
        .totals
        .peak_memory
        .map_or("memory can't be measured on this platform".into(), |peak| {
            format!("peak memory {:.0} MB of {:.0} MB", megabytes(peak), megabytes(memory))
        });
    format!(
        "no difference in {}; slowest {:.2} s of {} s (CPU time); {memory}",
        counted(judgement.totals.cases as u64, "case", "cases"),
        judgement.totals.slowest.as_secs_f64(),
        time.as_secs_f64(),
    )
}

fn failure_parts(failure: &CounterExample, limits: Limits) -> Vec<String> {
    let CounterExample { result, origin, findings, saved, replay, size, .. } = failure;
    let headline = headline(result, limits);
    let origin = match origin {
        Origin::Find(_) if failure.is_shrunk => "an earlier find, made smaller below".into(),
        _ if failure.is_shrunk => "made smaller below".into(),
        origin => origin.to_string(),
    };
    let mut parts = vec![format!("{headline} on case {} ({origin})\n", failure.number)];
    let causes = findings.diagnoses.iter().map(|it| &it.message).chain(&findings.no_pattern);
    parts.extend(causes.map(|cause| textwrap::fill(&printable(cause), WIDTH) + "\n"));
    if let Some((words, control)) = &findings.control {
        parts.push(textwrap::fill(words, WIDTH));
        parts.push(section("That input", &control.input, 40));
        parts.push(section("Its answer", &control.expected, 10));
        parts.push(section("Your output for it", &control.run.stdout, 10) + "\n");
    }
    let is_told = findings.diagnoses.first().is_some_and(|it| it.rule == "crash");
    let sanitizer = failure.sanitizer.iter().filter(|_| !is_told);
    parts.extend(sanitizer.map(|it| section("The sanitizers say", it, 4) + "\n"));

    // Neither a case that was never read nor a large one that only took long is worth reading.
    let is_unread = findings.diagnoses.iter().any(|it| it.rule == INPUT_SOURCE.code);
    let is_only_slow = result.verdict == Verdict::TLE && size.is_large;
    if is_only_slow {
        parts.push(section("Input", &size.words, 1));
    } else if !is_unread {
        parts.push(section("Input", &result.input, 40));
        let title = if failure.checker_comment.is_some() {
            "Expected, or any other right output"
        } else {
            "Expected"
        };
        parts.push(section(title, &result.expected, 10));
    }
    parts.push(section("Your output", &result.run.stdout, 10));
    parts.extend(
        failure
            .checker_comment
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| section("The checker says", it, 4)),
    );
    let stderr = result.run.stderr.trim_end().lines().tail(12).join("\n");
    if !stderr.is_empty() {
        parts.push(section("The end of your standard error", &stderr, 12));
    }
    if let Some(explanation) = failure.explanation.as_ref().filter(|_| !is_unread) {
        parts.push(format!("Why:\n{}", explanation.lines().map(indented).join("\n")));
    }
    parts.push(String::new());
    if let Some(path) = saved.input.as_ref().filter(|_| !saved.beside.is_empty()) {
        parts.push(format!("Saved:  {}, with {}", short(path), saved.beside.join(", ")));
    }
    parts.extend(replay.as_ref().map(|line| format!("Replay: {}", printable(line))));
    parts
}

/// How a run failed, in a line.
pub(super) fn headline(result: &TestResult, limits: Limits) -> String {
    let (seconds, memory) = (limits.time.as_secs_f64(), limits.memory >> 20);
    let output = most_output(&result.expected) >> 20;
    let words = match &result.run.ending {
        Ending::Finished => "wrong answer".into(),
        Ending::Crashed(how) => format!("runtime error ({how})"),
        Ending::OutOfTime => format!("over the limit of {seconds} s of CPU time in two runs"),
        Ending::Idle => format!("only waiting, past the time limit of {seconds} s, in two runs"),
        Ending::OutOfMemory => format!("over the memory limit of {memory} MB"),
        Ending::Flooded => format!("over {output} MB of output"),
    };
    format!("{:?}: {words}", result.verdict)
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
