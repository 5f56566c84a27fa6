//! A judgement for people to read.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::causes::{self, share};
use super::excerpt::{self, block, section};
use super::finds::Saved;
use super::labels::{labels, would_help};
use super::notes::notes;
use super::view::{Scope, View};
use super::{nearest, pass};
use crate::base::text::{printable, short};
use crate::input::{described, number};
use crate::judge::{
    Control, CounterExample, Judgement, OnlyMade, TestResult, Verdict, most_output, rule,
};
use crate::problem::{Check, Origin, ProblemPackage};
use crate::process::{Ending, MOST_WRITTEN, ResourceLimits};

/// Reports are wrapped at this many columns.
const WIDTH: usize = 100;
/// How many lines of an output are shown.
const OUTPUT_LINES: usize = 10;
const INPUT_LINES: usize = 40;

/// A flag or a piece of code is never broken at a hyphen.
pub(super) fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// The report without what [`counter_example`] has.
pub fn conclusion(
    problem: &ProblemPackage,
    judgement: &Judgement,
    saved: &Saved,
    view: View,
) -> String {
    let mut parts = match (&judgement.counter_example, &judgement.totals.first) {
        (Some(failure), _) => cause_parts(problem, failure, saved),
        (None, Some(only)) if view.scope == Scope::Replay => {
            chain!(replayed(problem, only, view), pass::lines(problem, judgement, view)).collect()
        }
        (None, _) => pass::lines(problem, judgement, view),
    };
    // The others are about the problem, or name a flag.
    let notes = if view.scope == Scope::Class {
        judgement.remarks.clone()
    } else {
        notes(judgement, saved, view.is_verbose)
    };
    parts.extend(notes.iter().map(|note| printable(&tr!("note: {note}", "참고: {note}"))));
    parts.join("\n")
}

/// What came of the one input that was run, though it doesn't fail.
fn replayed(problem: &ProblemPackage, result: &TestResult, view: View) -> Vec<String> {
    let input = section(pick("Input", "입력"), &result.input, INPUT_LINES);
    chain!([input], outputs(problem, result, INPUT_LINES), errors(result, view), [String::new()])
        .collect()
}

fn errors(result: &TestResult, view: View) -> Option<String> {
    let all = result.run.stderr.trim_end();
    let title = if all.lines().count() <= view.error_lines() {
        pick("Your standard error", "에러 출력")
    } else {
        pick("The end of your standard error", "에러 출력의 끝부분")
    };
    let last = all.lines().tail(view.error_lines()).join("\n");
    (!all.is_empty()).then(|| section(title, &last, view.error_lines()))
}

/// Why a program that fails no case still has no verdict, if it has none.
pub fn no_verdict(judgement: &Judgement) -> Option<String> {
    let Judgement { totals, problem_notes, .. } = judgement;
    judgement.verdict().is_none().then(|| match &totals.undecided {
        _ if totals.has_unconfirmed => tr!(
            "interrupted while a case that fails was being confirmed, so there is no verdict",
            "틀린 케이스를 확인하던 중에 중단되어서 판정할 수 없습니다."
        ),
        Some(result) => undecided(result),
        None => tr!(
            "no case was run, so there is no verdict\n{}",
            "실행한 케이스가 없어서 판정할 수 없습니다.\n{}",
            problem_notes.iter().map(|it| &it.text).join("\n")
        ),
    })
}

fn undecided(result: &TestResult) -> String {
    let why = if let Some(Check::Unknown(why)) = &result.check { why.as_str() } else { "" };
    let first = tr!(
        "there is no verdict, because we can't tell whether this output is right.\n{why}",
        "아래 출력이 맞는지 알 수 없어서 판정할 수 없습니다.\n{why}"
    );
    let parts = [
        section(pick("Input", "입력"), &result.input, OUTPUT_LINES),
        section(pick("One right output", "정답 출력 중 하나"), &result.expected, OUTPUT_LINES),
        section(pick("Your output", "내 출력"), &result.run.stdout, OUTPUT_LINES),
    ];
    format!("{first}\n{}", parts.join("\n"))
}

/// The beginning of the report on a failure, which is known before its cause.
pub fn counter_example(
    problem: &ProblemPackage,
    failure: &CounterExample,
    limits: ResourceLimits,
    view: View,
) -> String {
    let CounterExample { result, origin, .. } = failure;
    let size = (problem.size)(&result.input);
    let headline = headline(result, limits);
    let origin = match origin {
        Origin::Find { .. } if failure.is_shrunk() => {
            pick("an earlier counter-example, made smaller below", "전에 찾은 반례를 아래처럼 줄임")
                .into()
        }
        Origin::Made(_) if failure.is_shrunk() => pick(
            "built from the input's rules, and made smaller below",
            "입력 조건으로 만든 케이스를 아래처럼 줄임",
        )
        .into(),
        _ if failure.is_shrunk() => pick("made smaller below", "아래는 작게 줄인 반례").into(),
        origin => origin.to_string(),
    };
    let first = tr!(
        "{headline} on case {} ({origin})\n",
        "{headline} - {}번째 케이스 ({origin})\n",
        failure.number
    );
    let doubt = only_made(failure).map(|it| wrapped(&printable(&it)) + "\n");
    // Where a case comes from is the teacher's business.
    let mut parts = if view.scope == Scope::Class {
        vec![headline + "\n"]
    } else {
        chain!([first], doubt).collect()
    };
    // Neither a case that was never read nor a large one that only took long is worth reading.
    let is_unread = failure.is_unread();
    let is_only_slow = result.verdict == Verdict::TLE && size.is_large;
    let yours = pick("Your output", "내 출력");
    if is_only_slow || size.is_large && !is_unread && !failure.reading.fields.is_empty() {
        let fields = &failure.reading.fields;
        let words = match &fields[..] {
            [] if problem.knows_sizes => size.words.clone(),
            [] => tr!("{} bytes", "{}바이트", number(result.input.len() as i64)),
            fields => described(fields),
        };
        parts.push(section(&tr!("Input ({words})", "입력 ({words})"), &result.input, 4));
    } else if !is_unread {
        parts.push(section(pick("Input", "입력"), &result.input, INPUT_LINES));
        let labels = labels(&failure.reading);
        let is_shown = !labels.is_empty() && would_help(&failure.reading);
        parts.extend(is_shown.then(|| block(pick("By name", "입력의 뜻"), &labels)));
    }
    parts.extend(threshold(failure));
    if is_only_slow || is_unread {
        parts.push(section(yours, &result.run.stdout, OUTPUT_LINES));
    } else {
        parts.extend(outputs(problem, result, OUTPUT_LINES));
    }
    parts.extend(errors(result, view));
    parts.join("\n") + "\n"
}

/// What to say beside the verdict, if it rests on cases of our making alone.
pub(super) fn only_made(failure: &CounterExample) -> Option<String> {
    let OnlyMade { own_cases, made_cases, failed, fields, answer } = failure.only_made.as_ref()?;
    let share = share(*failed, *made_cases);
    let counts = tr!(
        "Your program passes all of the problem's own cases that we ran ({own_cases}). It fails only cases that we made from the validator: {share} that we ran.",
        "문제에 딸린 케이스는 실행한 {own_cases}개를 모두 맞혔습니다. 검증기의 입력 조건으로 만든 케이스에서만 틀렸습니다 (실행한 {share})."
    );
    let fields = Some(described(fields)).filter(|it| !it.is_empty()).map(|fields| {
        tr!("What fails has {fields}.", "틀린 케이스의 공통점은 다음과 같습니다: {fields}.")
    });
    let answer = answer.as_ref().filter(|_| *failed > 1).map(|answer| {
        tr!("The answer to each is `{answer}`.", "그 케이스들의 정답은 모두 `{answer}`입니다.")
    });
    let advice = tr!(
        "A validator may allow more than the statement does. If the input breaks one of the statement's rules, add --no-made-cases to set our cases aside.",
        "검증기는 문제보다 느슨할 수 있습니다. 입력이 문제의 조건에 어긋난다면, --no-made-cases 옵션을 붙여서 그 케이스들을 빼세요."
    );
    Some([Some(counts), fields, answer, Some(advice)].into_iter().flatten().join(" "))
}

/// What to say of a checked build's find that may have nothing to do with the failure.
pub(super) fn sanitizer_apart(failure: &CounterExample) -> Option<String> {
    failure.findings.is_violation_apart.then(|| tr!(
        "A checked build also finds something, but nothing shows that it causes this wrong answer.",
        "검사용 빌드에서 찾은 것이 있지만, 이 오답의 원인이라는 근거는 없습니다."
    ))
}

fn cause_parts(problem: &ProblemPackage, failure: &CounterExample, saved: &Saved) -> Vec<String> {
    let (CounterExample { result, findings, .. }, mut parts) = (failure, Vec::new());
    let sentences = chain!(
        findings.causes.iter().map(causes::message),
        causes::no_pattern(findings),
        causes::telltale(&findings.telltale_lines),
        findings.patterns.iter().map(causes::pattern)
    );
    parts.extend(sentences.map(|it| wrapped(&printable(&it)) + "\n"));
    if let Some(plain @ Control { simplest: control, .. }) = &findings.control {
        parts.push(wrapped(&causes::control(plain)));
        parts.push(section(pick("That input", "입력"), &control.input, 40));
        parts.push(section(pick("Its answer", "정답 출력"), control.expected.trim_end(), 10));
        parts.push(
            section(pick("Your output for it", "내 출력"), control.run.stdout.trim_end(), 10)
                + "\n",
        );
    }
    let is_told = findings.causes.iter().any(|it| {
        it.rule == rule::OVERFLOW || it.rule == rule::CRASH && result.verdict == Verdict::RE
    });
    let sanitizer = findings.violation.as_ref().filter(|_| !is_told).map(|it| {
        section(pick("A checked build finds", "검사용 빌드에서 찾은 것"), &it.to_string(), 4) + "\n"
    });
    let apart = sanitizer_apart(failure);
    parts.extend(sanitizer.clone().filter(|_| apart.is_none()));
    parts.extend(findings.nearest.iter().map(|it| nearest::comparison(result, it) + "\n"));
    parts.extend(apart.zip(sanitizer).map(|(words, found)| format!("{words}\n{found}")));
    let tutor =
        problem.tutor.as_ref().filter(|_| !failure.is_unread() && result.verdict != Verdict::TLE);
    if let Some(explanation) =
        tutor.and_then(|it| it.explainer.explanation(&result.input, WIDTH - 2))
    {
        parts
            .push(block(pick("Why", "해설"), &explanation.lines().map_into().collect_vec()) + "\n");
    }
    if let Some(path) = saved.input.as_ref().filter(|_| !saved.beside.is_empty()) {
        parts.push(tr!(
            "Saved:  {}, with {}",
            "저장한 반례: {} (같은 이름의 {} 파일도 있습니다)",
            short(path),
            saved.beside.join(", ")
        ));
    }
    parts.extend(
        saved.replay.as_ref().map(|line| tr!("Replay: {}", "다시 실행: {}", printable(line))),
    );
    parts.extend(
        saved.question.as_ref().map(|it| tr!("To ask: {}", "질문에 붙여 넣을 글: {}", short(it))),
    );
    parts
}

/// The size from which the program fails, if that is known.
pub(super) fn threshold(failure: &CounterExample) -> Option<String> {
    let field = failure.threshold.as_ref()?;
    let (name, fails, passes) = (field.label(), number(field.most), number(field.most - 1));
    Some(tr!(
        "It fails at {name} = {fails}, and the same shape passes at {name} = {passes}.",
        "{name} = {fails}일 때는 틀리고, 같은 모양에서 {name} = {passes}일 때는 맞습니다."
    ))
}

/// The answer and the output, so that what is wrong can be seen.
fn outputs(problem: &ProblemPackage, result: &TestResult, most_lines: usize) -> Vec<String> {
    let TestResult { input, expected, run, check, .. } = result;
    let (mut right, yours) = (pick("Expected", "정답 출력"), pick("Your output", "내 출력"));
    // Blank lines at the end count for nothing.
    let own = section(yours, run.stdout.trim_end(), most_lines);
    if problem.is_unchecked(input) {
        return vec![own];
    }
    let last = match check {
        Some(Check::Differs(it)) if !excerpt::is_plain_to_see(*it, most_lines) => {
            return vec![
                excerpt::around(right, expected, it.expected),
                excerpt::around(yours, &run.stdout, it.actual),
                excerpt::sentence(*it),
            ];
        }
        Some(Check::Differs(it)) if it.actual.line > 1 => Some(excerpt::sentence(*it)),
        Some(Check::Refused(words) | Check::BreaksChecker(words)) => {
            right = pick("Expected, or any other right output", "정답 출력 (다른 정답도 가능)");
            (!words.is_empty())
                .then(|| section(pick("The checker says", "체커의 메시지"), words, 7))
        }
        _ => None,
    };
    let both = [section(right, expected.trim_end(), most_lines), own];
    both.into_iter().chain(last).collect()
}

/// How a run failed, in a line.
pub(super) fn headline(result: &TestResult, limits: ResourceLimits) -> String {
    let (seconds, memory) = (limits.time.as_secs_f64(), limits.memory >> 20);
    let output = most_output(&result.expected) >> 20;
    let words = match &result.run.ending {
        Ending::Finished => pick("wrong answer", "틀렸습니다").into(),
        Ending::Crashed(how) => tr!("runtime error ({how})", "런타임 에러 ({how})"),
        Ending::OutOfTime => tr!(
            "over the limit of {seconds} s of CPU time",
            "시간 초과 (CPU 시간이 {seconds}초를 넘음)"
        ),
        Ending::Idle => tr!(
            "only waiting, past the time limit of {seconds} s, in two runs",
            "시간 초과 (두 번 모두 {seconds}초가 넘도록 기다리기만 함)"
        ),
        Ending::OutOfMemory => {
            tr!("over the memory limit of {memory} MB", "메모리 초과 (제한 {memory} MB)")
        }
        Ending::Flooded => tr!("over {output} MB of output", "출력 초과 ({output} MB 넘게 출력)"),
        Ending::WroteTooMuch => tr!(
            "over {} MB written to files",
            "출력 초과 (파일에 {} MB 넘게 씀)",
            MOST_WRITTEN >> 20
        ),
    };
    format!("{:?}: {words}", result.verdict)
}
