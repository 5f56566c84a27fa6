//! Causes that hold for any problem.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use gridcore::locale::{Phrase, pick};
use gridcore::tr;
use itertools::Itertools;

use crate::judge::findings::Diagnosis;
use crate::judge::judgement::CounterExample;
use crate::judge::runner::Runner;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Mistake, Mutation, Reply, Rule, SPEED, same_output};
use crate::process::Ending;
use crate::toolchain::{Variant, inner_path};

/// The program takes its input from elsewhere.
pub const INPUT_SOURCE: Rule = Rule {
    code: "input-source",
    title: Phrase::new("the program doesn't read standard input", "표준 입력을 읽지 않음"),
    advice: Phrase::new(
        "Baekjoon gives the input only on standard input.",
        "백준은 입력을 표준 입력으로만 줍니다.",
    ),
};
pub const UNSTABLE: Rule = Rule {
    code: "unstable",
    title: Phrase::new("the same input gives different results", "같은 입력에서 결과가 달라짐"),
    advice: Phrase::new(
        "The usual causes are a variable without a first value, an index outside an array, \
             the order of a hash set or map, and random numbers.",
        "초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 해시 집합이나 맵의 순서, 난수가 \
             흔한 원인입니다.",
    ),
};

const RERUNS: usize = 6;
/// A slower program needs its time for other cases.
const QUICK: Duration = Duration::from_millis(200);
/// What runtimes say about a file that isn't there.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "No such file", "kind: NotFound"];

/// A cause that the failing input shows by itself.
pub(in crate::judge) fn evident(
    runner: &Runner<'_>,
    failure: &TestResult,
) -> Result<Option<Diagnosis>> {
    match input_source(runner, failure)? {
        None if failure.is_wrong() => unstable(runner, failure),
        cause => Ok(cause),
    }
}

/// Runs the failing input again, several times.
pub(in crate::judge) fn unstable(
    runner: &Runner<'_>,
    failure: &TestResult,
) -> Result<Option<Diagnosis>> {
    let runs = if failure.run.time < QUICK { RERUNS } else { RERUNS / 3 };
    let again = runner.probe(vec![failure.input.clone(); runs], failure)?;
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
        (0, runs) => tr!(
            "Run {runs} more times on this input, your program gave different wrong answers.",
            "이 입력으로 {runs}번 더 실행했더니 서로 다른 오답이 나왔습니다."
        ),
        (_, runs) => {
            tr!(
                "Run {runs} more times on this input, your program passed {passes} of them.",
                "이 입력으로 {runs}번 더 실행했더니 그중 {passes}번은 맞았습니다."
            )
        }
    };
    Ok(Some(Diagnosis::new(&UNSTABLE, &evidence, UNSTABLE.advice.text())))
}

/// Tries whether the program does better with its input in a file.
fn input_source(runner: &Runner<'_>, failure: &TestResult) -> Result<Option<Diagnosis>> {
    if failure.run.has_read_input || failure.input.is_empty() {
        return Ok(None);
    }
    let conclude = |evidence: &str| {
        Ok(Some(Diagnosis::new(&INPUT_SOURCE, evidence, INPUT_SOURCE.advice.text())))
    };
    let program = runner.submission;
    let text = program.source().map_or("", |source| &source.text);
    let named = file_names(&failure.run.stderr).chain(file_names(text)).collect_vec();
    if named.is_empty() && !failure.is_wrong() {
        return Ok(None);
    }
    // A command shows no source, so try the usual name.
    let usual = program.source().is_none().then_some("input.txt");
    let twice = |runner: &Runner<'_>| -> Result<Vec<(Verdict, String)>> {
        let results = runner.probe(vec![failure.input.clone(); 2], failure)?;
        Ok(results.into_iter().flatten().map(|it| (it.verdict, it.run.stdout)).collect())
    };
    // Node's templates put `__dirname` before a name such as `/input.txt`.
    let names = named
        .iter()
        .map(|it| it.strip_prefix('/').filter(|_| text.contains("__dirname")).unwrap_or(it));
    for name in names.chain(usual).unique().take(3) {
        let variant = inner_path(name).ok().and_then(|it| program.variant(Variant::InputFile(it)));
        let Some(variant) = variant else { continue };
        if let [one, other] = &twice(&runner.with(&*variant))?[..]
            && one == other
            && (one.0, &one.1) != (failure.verdict, &failure.run.stdout)
            && one.0 != Verdict::TLE
            && !twice(runner)?.contains(one)
        {
            return conclude(&tr!(
                "It reads the file {name}. To judge it as it is, add --input-file {name}.",
                "프로그램이 {name} 파일을 읽습니다. 지금 그대로 채점하려면 --input-file \
                     {name} 옵션을 붙이세요."
            ));
        }
    }
    let advice = pick(
        "If the file is in the program's own folder, --input-file NAME puts each case there.",
        "프로그램 폴더 안의 파일이라면, --input-file 옵션에 그 이름을 주면 케이스마다 그 \
             파일을 만들어 줍니다.",
    );
    if failure.verdict == Verdict::RE
        && NO_SUCH_FILE.iter().any(|sign| failure.run.stderr.contains(sign))
    {
        return conclude(&tr!(
            "It stops because it can't open a file. {advice}",
            "파일을 열지 못해서 멈춥니다. {advice}"
        ));
    }
    // Reading /dev/stdin leaves no trace, and a program that dies early reads nothing either.
    let names_a_path = named.iter().any(|name| inner_path(name).is_err() || name.contains(':'));
    if text.contains("dev/stdin") || failure.verdict != Verdict::WA && !names_a_path {
        return Ok(None);
    }
    let others = runner.problem.stored_cases().map(|case| case.input);
    let others = others.filter(|input| !runner.problem.is_large(input)).take(8).collect();
    let others = runner.probe(others, failure)?.into_iter().flatten().collect_vec();
    let is_deaf =
        others.iter().all(|it| !it.run.has_read_input && it.run.stdout == failure.run.stdout);
    if !is_deaf || others.iter().map(|it| &it.expected).unique().count() < 3 {
        return Ok(None);
    }
    conclude(&tr!(
        "It does the same on {} different inputs, so it may read a file or a built-in \
             sample. {advice}",
        "서로 다른 입력 {}개에서 똑같이 동작하므로, 파일이나 코드에 넣어 둔 예제를 읽는 것 \
             같습니다. {advice}",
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
pub(super) fn speed(runner: &Runner<'_>, found: &CounterExample) -> Option<Diagnosis> {
    let (problem, failure, passed) = (runner.problem, &found.result, found.number - 1);
    let (size, limit) = (found.size(problem), runner.submission.limits().time.as_secs_f64());
    let run = &failure.run;
    let (case, time) = (&size.words, run.time.as_secs_f64());
    let (waited, catalogue) = (time, problem.catalogue());
    // 3, and not 3.0.
    let [time, times] = [time, time / limit].map(|it| (it * 10.0).round() / 10.0);
    // A short input of an unknown problem may still be a hard one.
    let is_easy = !size.is_large && catalogue.is_some();
    let mut seen = match run.ending {
        Ending::Idle => {
            let seen = tr!(
                "On {case}, your program used only {waited:.2} s of CPU time and then waited.",
                "{case}에서 CPU 시간을 {waited:.2}초만 쓰고 그 뒤로는 기다리기만 했습니다."
            );
            return Some(Diagnosis::new(
                &SPEED,
                &seen,
                pick(
                    "Look for a sleep, a lock, or a dialog such as that of a Debug build.",
                    "sleep이나 락, 또는 Debug 빌드가 띄우는 것 같은 대화 상자가 있는지 \
                         찾아보세요.",
                ),
            ));
        }
        Ending::OutOfTime if is_easy && !run.has_ended_well() => tr!(
            "This case is small, {case}, so this is most likely an endless search and not a \
                 slow one.",
            "{case}처럼 작은 케이스에서 시간 초과가 난다면, 대개 느린 것이 아니라 탐색이 끝나지 않는 것입니다."
        ),
        Ending::OutOfTime if run.was_stopped => tr!(
            "On {case}, your program was stopped after {time} s, which is {times} \
                 times the limit.",
            "{case}에서 {time}초(제한의 {times}배)가 지나도 끝나지 않아 중단했습니다."
        ),
        Ending::OutOfTime => tr!(
            "On {case}, your program needs {time} s, which is {times} times the limit.",
            "{case}에서 {time}초(제한의 {times}배)가 걸립니다."
        ),
        Ending::OutOfMemory if is_easy && passed > 0 => tr!(
            "This case is small, {case}, so the memory most likely goes to an endless search.",
            "{case}처럼 작은 케이스에서 메모리 초과가 난다면, 대개 탐색이 끝나지 않는 것입니다."
        ),
        _ => return None,
    };
    if is_easy && run.ending == Ending::OutOfTime && run.has_ended_well() {
        let advice = pick(
            "It does end, and the case is small, so this computer may just be slow to start it. \
             If so, raise --time-limit. Otherwise look for work that is repeated.",
            "작은 케이스이고 프로그램도 끝나기는 하므로, 이 컴퓨터에서 시작이 느린 탓일 수 있습니다. \
             그렇다면 --time-limit 값을 늘리세요. 아니라면 같은 계산을 반복하는 곳이 있는지 찾아보세요.",
        );
        return Some(Diagnosis::new(&SPEED, &seen, advice));
    }
    if is_easy {
        return Some(Diagnosis::new(&SPEED, &seen, SPEED.advice.text()));
    }
    if passed > 1 {
        seen = tr!(
            "The {passed} cases before this one pass. {seen}",
            "앞선 케이스 {passed}개는 맞혔습니다. {seen}"
        );
    }
    // Nothing shows that the program makes these mistakes, only that they would be too slow here too.
    let usual = catalogue.iter().flat_map(|it| it.mistakes).enumerate().filter(|&(mistake, it)| {
        *it.rule == SPEED
            && catalogue.is_some_and(|it| {
                it.reply(&failure.input, &[Mutation { mistake, way: 0 }]) == Reply::TimesOut
            })
    });
    let list = usual.map(|(_, Mistake { advice, .. })| advice).join(" ");
    let advice = (!list.is_empty()).then(|| {
        tr!(
            "Time alone can't tell which mistake it is, so check each of these. {list}",
            "시간만으로는 어떤 실수인지 가릴 수 없으니, 하나씩 확인해 보세요. {list}"
        )
    });
    let otherwise = pick(
        "Look for a loop that never ends, for work that is repeated, and for slow input or \
             output.",
        "무한 루프, 중복 계산, 느린 입출력이 있는지 찾아보세요.",
    );
    Some(Diagnosis::new(&SPEED, &seen, advice.as_deref().unwrap_or(otherwise)))
}
