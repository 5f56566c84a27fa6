//! A class's results: as a table, as JSON, and as a file for a spreadsheet.
#![allow(missing_docs, reason = "the names say it")]

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;
use gridcore::front::aligned;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;
use serde::Serialize;

use super::causes::{Diagnosis, share};
use super::groups::{Failure, Group, groups};
use super::notes::checker_error;
use super::pass::speed_warning;
use super::renamed::renamed;
use crate::base::files;
use crate::base::text::{composed, megabytes, short};
use crate::class::{Student, Students};
use crate::judge::{Judgement, Verdict, rule};
use crate::problem::Check;

pub(super) const HEADINGS: [&str; 9] = [
    "source",
    "verdict",
    "passed",
    "cases",
    "slowest (s)",
    "memory (MB)",
    "rule",
    "notes",
    "student",
];

const KOREAN_HEADINGS: [&str; 9] =
    ["소스", "결과", "맞은 수", "케이스", "최대 시간 (초)", "메모리 (MB)", "규칙", "비고", "학생"];

/// One program's result.
#[derive(Clone, Default, Serialize)]
pub struct Row {
    source: String,
    /// `None` if we could not judge it.
    pub verdict: Option<Verdict>,
    passed: usize,
    cases: usize,
    slowest_seconds: Option<f64>,
    peak_memory_mb: Option<f64>,
    diagnoses: Vec<Diagnosis>,
    pub notes: Vec<String>,
    pub folder: Option<String>,
    student: String,
    /// On a pass, whether a case is known to be near the limits.
    speed_tested: Option<bool>,
    /// Why not, in words.
    #[serde(skip)]
    speed_warning: Option<String>,
    /// The student, as a person would call them.
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    failure: Option<Failure>,
}

impl Row {
    pub fn new(student: &Student, label: String, cases: usize) -> Self {
        let source = files::text(&student.path);
        Self {
            source,
            student: student.name.clone(),
            label,
            cases,
            notes: Vec::from_iter(student.trouble.clone()),
            ..Self::default()
        }
    }

    /// Takes the result of an `equal` program.
    pub fn copy(&mut self, equal: &Self) {
        let (source, student, label) =
            (self.source.clone(), self.student.clone(), self.label.clone());
        *self = Self { source, student, label, folder: None, ..equal.clone() };
        for diagnosis in &mut self.diagnoses {
            diagnosis.rename(&equal.source, &self.source);
        }
        for note in &mut self.notes {
            *note = renamed(note, &equal.source, &self.source);
        }
    }

    pub fn fill(&mut self, judgement: &Judgement) {
        let totals = &judgement.totals;
        (self.verdict, self.passed) = (judgement.verdict(), totals.passed);
        if judgement.compile_error.is_some() {
            return;
        }
        self.failure = Failure::of(judgement);
        self.slowest_seconds = Some(totals.slowest.as_secs_f64());
        self.peak_memory_mb = totals.peak_memory.map(megabytes);
        self.diagnoses = judgement.causes().iter().map_into().collect();
        let (time_outs, left) = (totals.time_outs, self.cases - totals.cases);
        if left > 0 {
            self.notes.push(tr!("stopped after {time_outs} time-outs; {left} cases not run", "시간 초과가 {time_outs}번 나서 중단했습니다. 케이스 {left}개는 실행하지 않았습니다."));
        }
        self.notes.extend(totals.checker_error.as_deref().map(checker_error));
        if let Some(Check::Unknown(why)) =
            totals.undecided.as_ref().and_then(|it| it.check.as_ref())
        {
            self.notes.push(tr!(
                "some outputs are not counted as right or as wrong. {why}",
                "일부 출력은 맞은 것으로도 틀린 것으로도 세지 않았습니다. {why}"
            ));
        }
        if let Some(failure) = &judgement.counter_example {
            self.notes.extend(failure.only_made.as_ref().map(|_| tr!(
                "it fails only cases that we made from the validator, which may allow more than the statement does; --no-made-cases sets those aside",
                "검증기의 입력 조건으로 만든 케이스에서만 틀렸습니다. 검증기는 문제보다 느슨할 수 있습니다. 그 케이스를 빼려면 --no-made-cases 옵션을 붙이세요."
            )));
        } else {
            self.notes.extend(judgement.remarks.clone());
            self.speed_tested = Some(totals.coverage.is_speed_tested);
            self.speed_warning = speed_warning(judgement);
        }
    }

    pub(super) fn speed_cell(&self) -> &'static str {
        self.speed_tested.map_or("", |is_tested| if is_tested { "yes" } else { "no" })
    }

    pub fn verdict_word(&self) -> String {
        self.verdict.map_or(pick("not judged", "채점 못 함").into(), verdict_words)
    }

    pub(super) fn cells(&self) -> [String; 9] {
        [
            self.source.clone(),
            self.verdict.map_or("not judged".into(), |verdict| format!("{verdict:?}")),
            self.passed.to_string(),
            self.cases.to_string(),
            self.slowest_seconds.map_or(String::new(), |seconds| format!("{seconds:.2}")),
            self.peak_memory_mb.map_or(String::new(), |peak| format!("{peak:.0}")),
            self.diagnoses.iter().map(|it| it.rule).join(" "),
            self.notes.join("; "),
            self.student.clone(),
        ]
        .map(|cell| composed(&cell))
    }
}

pub fn json(problem: &str, rows: &[Row], class: &Students) -> Result<String> {
    let (left_out, is_complete) =
        (class.left_out.iter().map(files::text).collect_vec(), rows.len() == class.all.len());
    let object = serde_json::json!({"problem": problem, "results": rows, "groups": groups_of(rows), "skipped": class.skipped, "left_out": left_out, "not_judged": not_judged(rows), "complete": is_complete});
    Ok(serde_json::to_string(&object)?)
}

fn groups_of(rows: &[Row]) -> Vec<Group<'_>> {
    groups(rows.iter().filter_map(|row| Some((&*row.label, row.failure.as_ref()?))))
}

/// The student stands for the source here, and a column that is empty is left out.
fn table(rows: &[Row]) -> Vec<String> {
    let cells = rows.iter().map(|row| {
        let mut cells = row.cells();
        (cells[0], cells[1]) = (row.label.clone(), row.verdict_word());
        cells.map(|cell| gridcore::escape(&cell))
    });
    let (cells, student) = (cells.collect_vec(), HEADINGS.len() - 1);
    let columns = (0..student)
        .filter(|&column| cells.iter().any(|row| !row[column].is_empty()))
        .collect_vec();
    let heading = |&column: &usize| {
        let column = if column == 0 { student } else { column };
        pick(HEADINGS[column], KOREAN_HEADINGS[column])
    };
    let cells = cells.iter().map(|row| columns.iter().map(|&it| row[it].clone()).collect());
    aligned(&columns.iter().map(heading).collect_vec(), &cells.collect_vec())
}

pub fn not_judged(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.verdict.is_none()).count()
}

pub fn text(rows: &[Row], class: &Students, folder: &Path) -> String {
    let skipped = class.skipped;
    let mut lines = table(rows);
    let passed = rows.iter().filter(|row| row.verdict == Some(Verdict::AC)).count();
    let (passing, not_judged) = (share(passed, rows.len()), not_judged(rows));
    lines.push(tr!("\nNo counter-example was found for {passing}. Not judged: {not_judged}. Files skipped as not sources: {skipped}.", "\n{passing}에서는 반례를 찾지 못했습니다. 채점하지 못한 것은 {not_judged}개, 소스가 \
         아니라서 건너뛴 파일은 {skipped}개입니다."));
    lines.extend(rows.iter().find_map(|row| row.speed_warning.clone()));
    if !class.left_out.is_empty() {
        let names = class.left_out.iter().map(|it| short(it)).join(", ");
        lines.push(tr!(
            "These files are no student's, and were left out: {names}",
            "어느 학생의 것도 아니어서 뺀 파일입니다: {names}"
        ));
    }
    if rows.iter().any(|row| row.folder.is_some()) {
        lines.push(tr!(
            "Each failing program has a folder to hand back in {}",
            "틀린 프로그램마다 학생에게 돌려줄 폴더를 여기에 만들었습니다: {}",
            short(folder)
        ));
    }

    lines.extend(groups_of(rows).iter().map(Group::text));

    let failed = rows.iter().filter(|row| row.verdict.is_some_and(|it| it != Verdict::AC));
    let causes = failed.flat_map(|row| match (row.verdict, &row.diagnoses[..]) {
        (Some(Verdict::CE), _) => vec![(pick("(compile error)", "(컴파일 에러)"), None)],
        // A line is a place, and no mistake that others could share.
        (_, all) => all
            .iter()
            .filter(|it| it.rule != rule::FAULTY_LINE)
            .map(|it| (it.rule, it.mistake))
            .collect(),
    });
    let causes = causes
        .into_group_map()
        .into_iter()
        .sorted_by_key(|(rule, all)| (Reverse(all.len()), *rule));
    let causes = causes.map(|(rule, all)| {
        let known =
            all.iter().flatten().sorted().dedup_with_count().sorted_by_key(|it| Reverse(it.0));
        vec![
            all.len().to_string(),
            rule.into(),
            known.map(|(count, code)| format!("{code} ({count})")).join(", "),
        ]
    });
    let causes = causes.collect_vec();
    if !causes.is_empty() {
        lines.push(
            pick(
                "\nThe class's mistakes, the most frequent first:",
                "\n자주 나온 실수부터 정리했습니다.",
            )
            .into(),
        );
        lines.extend(aligned(
            &[
                pick("programs", "프로그램 수"),
                pick("rule", "규칙"),
                pick("known mistakes", "알려진 실수"),
            ],
            &causes,
        ));
    }
    lines.join("\n")
}

/// Its letters, and in Korean Baekjoon's words too.
fn verdict_words(verdict: Verdict) -> String {
    let korean = match verdict {
        Verdict::AC => " 반례 없음",
        Verdict::WA => " 틀렸습니다",
        Verdict::RE => " 런타임 에러",
        Verdict::TLE => " 시간 초과",
        Verdict::MLE => " 메모리 초과",
        Verdict::OLE => " 출력 초과",
        Verdict::CE => " 컴파일 에러",
    };
    format!("{verdict:?}{}", pick("", korean))
}
