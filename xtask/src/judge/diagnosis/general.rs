//! Causes that hold for any problem.

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;

use super::cause::Diagnosis;
use super::evidence::Evidence;
use crate::judge::tester::{TestResult, Tester, Verdict};
use crate::problems::{Mutation, Problem, Reply, Rule, SPEED, same_output};
use crate::process::Ending;
use crate::program::{Program, inner_path};

const OUTPUT_FORMAT: Rule = Rule {
    code: "output-format",
    title: "the format of the output",
    advice: "Print only the answer, exactly as under Expected. Send debug lines to standard error.",
};
pub const INPUT_SOURCE: Rule = Rule {
    code: "input-source",
    title: "the program doesn't read standard input",
    advice: "Baekjoon gives the input only on standard input.",
};
pub const UNSTABLE: Rule = Rule {
    code: "unstable",
    title: "the same input gives different results",
    advice: "The usual causes are a variable without a first value, an index outside an array, the \
             order of a hash set or map, and random numbers.",
};

const RERUNS: usize = 6;
/// What runtimes say about a file that isn't there.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "No such file", "kind: NotFound"];

/// Whether the words of an output hold those of the answer, in one way.
type Place = fn(&[String], &[String]) -> bool;

/// The right answer is in most of the failing outputs, and not by chance.
pub(super) fn output_format(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let words = |reply: &Reply| match reply {
        Reply::Prints(text) => {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '.');
            let words =
                words.map(|word| word.trim_end_matches(".0").trim_matches('.').to_lowercase());
            words.filter(|word| !word.is_empty()).collect()
        }
        _ => Vec::new(),
    };
    let places: [Place; 4] = [
        <[String]>::ends_with,
        <[String]>::starts_with,
        // Only the number, without the word that goes before it.
        |actual, expected| {
            expected.len() == 2 && expected[0] == "yes" && expected[1..] == *actual
                || actual == ["-1"] && expected == ["no"]
        },
        |actual, expected| {
            actual.len() <= 12 && actual.windows(expected.len()).any(|it| it == expected)
        },
    ];
    // An answer that is drawn with signs, such as a map, is more than its words.
    let is_words = |reply: &Reply| matches!(reply, Reply::Prints(text) if !text.is_empty() && text.split_whitespace().map(|it| it.trim_end_matches(".0").to_lowercase()).eq(words(reply)));
    if !evidence.all.iter().all(|it| is_words(&it.expected)) {
        return None;
    }
    let answer_words: HashSet<String> =
        evidence.all.iter().flat_map(|it| words(&it.expected)).collect();
    let is_short = evidence.all.iter().all(|it| words(&it.expected).len() <= 2);
    let failures =
        evidence.failures().map(|it| (words(&it.actual), words(&it.expected))).collect_vec();
    let found = places.into_iter().find_map(|holds| {
        // Where an answer is a list, more numbers beside it may be a wrong list.
        let is_beside = |actual: &[String], expected: &[String]| {
            let is_label =
                |word: &String| word.contains(char::is_alphabetic) && !answer_words.contains(word);
            is_short || actual.len() == expected.len() || actual.iter().any(is_label)
        };
        let found = failures
            .iter()
            .filter(|(actual, expected)| holds(actual, expected) && is_beside(actual, expected))
            .collect_vec();
        let answers = found.iter().map(|(_, expected)| expected).unique().count();
        let is_all = found.len() == failures.len() && found.len() >= 4;
        let is_most = found.len() * 2 > failures.len() && answers >= 8;
        let is_only_layout = found.iter().all(|(actual, expected)| actual.len() == expected.len());
        (is_most || is_all && (answers >= 2 || is_only_layout)).then_some(found.len())
    })?;
    let evidence = format!(
        "{}, but in {found} of them the right answer is there, among other text or in another layout \
         or letter case.",
        evidence.tally()
    );
    Some(Diagnosis::new(&OUTPUT_FORMAT, None, &evidence))
}

/// Runs the failing input again, several times.
pub fn unstable(
    tester: &Tester<'_>,
    failure: &TestResult,
    deadline: Instant,
) -> Result<Option<Diagnosis>> {
    let again = tester.probe(vec![failure.input.clone(); RERUNS], failure, deadline)?;
    let again = again.into_iter().flatten().filter(|it| it.verdict != Verdict::TLE).collect_vec();
    let passes = again.iter().filter(|result| result.verdict == Verdict::AC).count();
    // Debug lines may differ, as when they show a time. The answer itself must not.
    let is_answer = |it: &&TestResult| {
        it.run.stdout.split_whitespace().count() <= it.expected.split_whitespace().count()
    };
    let answers =
        again.iter().chain([failure]).filter(|it| it.verdict == Verdict::WA).filter(is_answer);
    let differs =
        answers.tuple_windows().any(|(one, next)| !same_output(&one.run.stdout, &next.run.stdout));
    let evidence = match (passes, again.len()) {
        (0, _) if !differs => return Ok(None),
        (0, runs) => format!(
            "Run {runs} more times on this input, your program gave different wrong answers."
        ),
        (_, runs) => {
            format!("Run {runs} more times on this input, your program passed {passes} of them.")
        }
    };
    Ok(Some(Diagnosis::new(&UNSTABLE, None, &evidence)))
}

/// Tries whether the program does better with its input in a file.
pub fn input_source(
    tester: &Tester<'_>,
    program: &Program,
    failure: &TestResult,
    deadline: Instant,
) -> Result<Option<Diagnosis>> {
    if failure.run.has_read_input || failure.input.is_empty() {
        return Ok(None);
    }
    let conclude = |evidence: &str| Ok(Some(Diagnosis::new(&INPUT_SOURCE, None, evidence)));
    let text = program.source.as_ref().map_or("", |source| &source.text);
    let named = file_names(&failure.run.stderr).chain(file_names(text)).collect_vec();
    if named.is_empty() && !matches!(failure.verdict, Verdict::WA | Verdict::RE) {
        return Ok(None);
    }
    // A command shows no source, so try the usual name.
    let usual = program.source.is_none().then_some("input.txt");
    let twice = |tester: &Tester<'_>| -> Result<Vec<(Verdict, String)>> {
        let results = tester.probe(vec![failure.input.clone(); 2], failure, deadline)?;
        Ok(results.into_iter().flatten().map(|it| (it.verdict, it.run.stdout)).collect())
    };
    for name in named.iter().copied().chain(usual).unique().take(3) {
        let Ok(path) = inner_path(name) else { continue };
        if let [one, other] =
            &twice(&Tester::new(tester.problem, &program.with_input_file(path)))?[..]
            && one == other
            && (one.0, &one.1) != (failure.verdict, &failure.run.stdout)
            && one.0 != Verdict::TLE
            && !twice(tester)?.contains(one)
        {
            return conclude(&format!(
                "It reads the file {name}. To judge it as it is, add --input-file {name}."
            ));
        }
    }
    let advice =
        "If the file is in the program's own folder, --input-file NAME puts each case there.";
    if failure.verdict == Verdict::RE
        && NO_SUCH_FILE.iter().any(|sign| failure.run.stderr.contains(sign))
    {
        return conclude(&format!("It stops because it can't open a file. {advice}"));
    }
    // Reading /dev/stdin leaves no trace, and a program that dies early reads nothing either.
    let names_a_path = named.iter().any(|name| inner_path(name).is_err() || name.contains(':'));
    if text.contains("/dev/stdin") || failure.verdict != Verdict::WA && !names_a_path {
        return Ok(None);
    }
    let others = tester.problem.stored_cases()?.into_iter().map(|case| case.input);
    let others = others.filter(|input| !tester.problem.size(input).is_large).take(8).collect();
    let others = tester.probe(others, failure, deadline)?.into_iter().flatten().collect_vec();
    let is_deaf =
        others.iter().all(|it| !it.run.has_read_input && it.run.stdout == failure.run.stdout);
    if !is_deaf || others.iter().map(|it| &it.expected).unique().count() < 3 {
        return Ok(None);
    }
    conclude(&format!(
        "It does the same on {} different inputs, so it may read a file or a built-in sample. {advice}",
        others.len()
    ))
}

/// The quoted words in `text` that look like the names of data files.
fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let is_data = |word: &&str| {
        let extension = Path::new(word).extension().unwrap_or_default();
        ["txt", "in", "inp", "dat"].iter().any(|it| extension.eq_ignore_ascii_case(it))
            && !word.contains(['(', ';', '\n', '='])
            && !word.ends_with("System.in")
    };
    text.split(['"', '\'', '`']).filter(is_data)
}

/// A time-out, or a tiny case that fills the memory after others have passed.
pub fn speed(
    problem: &dyn Problem,
    failure: &TestResult,
    limit: f64,
    passed: usize,
) -> Option<Diagnosis> {
    let (size, run) = (problem.size(&failure.input), &failure.run);
    let (case, time) = (&size.words, run.time.as_secs_f64());
    let is_unknown = problem.catalogue().is_empty();
    let evidence = match run.ending {
        Ending::Idle => {
            let evidence = format!(
                "On {case}, your program used only {time:.2} s of CPU time and then waited."
            );
            return Some(Diagnosis::new(
                &Rule { advice: "Look for a sleep or a lock.", ..SPEED },
                None,
                &evidence,
            ));
        }
        // A short input of an unknown problem may still be a hard one.
        Ending::OutOfTime if size.is_large || is_unknown => format!(
            "{}On {case}, your program {} {time:.1} s, \
             which is {:.1} times the limit.",
            if passed > 1 {
                format!("The {passed} cases before this one pass. ")
            } else {
                String::new()
            },
            if run.was_stopped { "was stopped after" } else { "needs" },
            time / limit,
        ),
        Ending::OutOfTime => format!(
            "This case is small, {case}, so this is most likely an endless search and not a slow one."
        ),
        Ending::OutOfMemory if !size.is_large && !is_unknown && passed > 0 => format!(
            "This case is small, {case}, so the memory most likely goes to an endless search."
        ),
        _ => return None,
    };
    // Nothing shows that the program makes this mistake, only that it would be too slow here too.
    let mistakes =
        problem.catalogue().mistakes.iter().enumerate().filter(|(_, it)| *it.rule == SPEED);
    let mut usual = mistakes.filter(|&(mistake, _)| {
        size.is_large
            && problem.catalogue().reply(&failure.input, &[Mutation { mistake, way: 0 }])
                == Reply::TimesOut
    });
    let advice = match usual.next() {
        Some((_, it)) => format!("A usual cause is a solution that {}. {}", it.does, it.advice),
None if is_unknown => "Look for a loop that never ends, for work that is repeated, and for slow input or output.".into(),
        None if size.is_large => {
            "Look for work that is repeated for each cell, and for slow input.".into()
        }
        None => SPEED.advice.into(),
    };
    Some(Diagnosis::new(&Rule { advice: "", ..SPEED }, None, &format!("{evidence} {advice}")))
}
