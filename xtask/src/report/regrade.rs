//! Puts new marks into the table. One takes the place of an old mark only where it is certain that both
//! are one student's, for one problem.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::marks::{HEADINGS, Row};
use super::table::{CASE_SET, HANDED_IN_AT, PROBLEM, PROGRAM, SPEED_TESTED, Table};
use crate::base::files;
use crate::base::text::composed;
use crate::class::{Known, Student, student_key};

const NOT_JUDGED: &str = "not judged";

/// What all the marks of one run are for.
pub struct Grading<'a> {
    /// The problem's name.
    pub problem: &'a str,
    /// Stands for the inputs and their answers.
    pub case_set: String,
}

/// What a new mark did to the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// It took the place of another mark.
    Replaced,
    /// It is beside a row that may be the same student's.
    KeptBoth,
    /// It is no mark, so the earlier one stays.
    KeptOld,
}

impl Table {
    /// The students that it has.
    pub fn known(&self) -> Known {
        let folders = (0..self.len()).flat_map(|row| {
            let key = self.key(row);
            let mut folders = Path::new(self.get(row, "source")).ancestors().skip(1);
            let own = folders
                .find(|it| student_key(&files::full_name(it)) == key)
                .filter(|_| !key.is_empty());
            // The source's path is as it was typed, perhaps in another folder.
            let class = self.path.with_file_name(self.get(row, HANDED_IN_AT));
            let beside =
                own.and_then(Path::file_name).filter(|_| !self.get(row, HANDED_IN_AT).is_empty());
            chain!(own.map(PathBuf::from), beside.map(|it| class.join(it)))
        });
        Known {
            ours: Vec::new(),
            folders: folders.collect(),
            students: (0..self.len()).map(|it| self.key(it)).collect(),
        }
    }

    /// Saves `marks`, and returns what each did beyond adding a row.
    pub fn update(
        mut self,
        grading: &Grading<'_>,
        marks: &[(&Student, &Row)],
    ) -> Result<Vec<(Change, String)>> {
        let mut by_student: HashMap<_, _> = (0..self.len()).into_group_map_by(|&it| self.key(it));
        let by_source: HashMap<_, _> =
            (0..self.len()).into_group_map_by(|&it| self.get(it, "source").to_owned());
        let mut changes = Vec::new();
        for &(student, row) in marks {
            let mut mark = Mark::new(&self, grading, student, row);
            let alike = chain!(by_student.get(&student.key()), by_source.get(mark.get("source")))
                .flatten()
                .copied();
            let alike = alike
                .unique()
                .filter(|&it| ["", grading.problem].contains(&self.get(it, PROBLEM)))
                .collect_vec();
            let old = mark.place_among(&self, &alike);
            let change = match old {
                Some(old) if row.verdict.is_none() && self.is_judged(old) => Some(Change::KeptOld),
                Some(old) => mark.note_what_it_replaces(&self, old).then_some(Change::Replaced),
                None => alike
                    .iter()
                    .any(|&it| !mark.is_other_program(&self, it))
                    .then_some(Change::KeptBoth),
            };
            changes.extend(change.map(|it| (it, student.name.clone())));
            if change != Some(Change::KeptOld) {
                let index = old.unwrap_or_else(|| self.push());
                mark.cells.iter().for_each(|(heading, cell)| self.set(index, heading, cell));
                by_student.entry(student.key()).or_default().push(index);
            }
        }
        self.save().map(|()| changes)
    }

    /// The first version of the table has no column for the student.
    fn key(&self, row: usize) -> String {
        student_key(self.get(row, "student"))
    }

    fn is_judged(&self, row: usize) -> bool {
        self.get(row, "verdict") != NOT_JUDGED
    }
}

/// A new row.
struct Mark<'a> {
    student: &'a Student,
    cells: Vec<(&'static str, String)>,
}

impl<'a> Mark<'a> {
    fn new(table: &Table, grading: &Grading<'_>, student: &'a Student, row: &Row) -> Self {
        // A letter first keeps Excel from reading a digest as a number.
        let short = |letter: char, digest: &str| format!("{letter}-{}", &digest[..10]);
        let later = [
            (PROBLEM, grading.problem.into()),
            (SPEED_TESTED, row.speed_cell().into()),
            (HANDED_IN_AT, seen_from(&table.path.with_file_name(""), &student.class)),
            (PROGRAM, short('p', &student.files.digest())),
            (CASE_SET, short('s', &grading.case_set)),
        ];
        Self { student, cells: HEADINGS.into_iter().zip(row.cells()).chain(later).collect() }
    }

    fn get(&self, heading: &str) -> &str {
        self.cells.iter().find(|it| it.0 == heading).map_or("", |it| &it.1)
    }

    fn shares(&self, table: &Table, row: usize, heading: &str) -> bool {
        table.get(row, heading) == self.get(heading)
    }

    /// The program's path from the student's own folder or zip.
    fn has_the_source_of(&self, table: &Table, row: usize) -> bool {
        let inner = |source: &str| {
            let parts = source.split(['/', '\\']).collect_vec();
            let own = parts.iter().position(|it| student_key(it) == self.student.key());
            parts[own.unwrap_or(parts.len() - 1)..].join("/")
        };
        inner(table.get(row, "source")) == inner(self.get("source"))
    }

    /// Whether `row` is this very student's. A namesake may be in another section.
    fn is_students(&self, table: &Table, row: usize) -> bool {
        let is_same_class = match table.get(row, HANDED_IN_AT) {
            // The teacher has filled in the problem of an older row.
            "" => self.shares(table, row, "source"),
            class => class == self.get(HANDED_IN_AT),
        };
        let is_awaited = self.student.is_named && !table.is_judged(row);
        self.shares(table, row, PROBLEM)
            && (is_same_class || self.student.has_a_number() || is_awaited)
    }

    fn is_other_program(&self, table: &Table, row: usize) -> bool {
        !self.student.is_only_row
            && self.is_students(table, row)
            && !self.has_the_source_of(table, row)
    }

    /// The one of the `alike` rows whose place it takes.
    fn place_among(&self, table: &Table, alike: &[usize]) -> Option<usize> {
        // Another program on other cases may be next week's, in a folder of the same name.
        let is_same_task = |row: usize| {
            ["", self.get(CASE_SET)].contains(&table.get(row, CASE_SET))
                || self.shares(table, row, PROGRAM)
        };
        let own = alike
            .iter()
            .copied()
            .filter(|&it| self.is_students(table, it) && is_same_task(it))
            .collect_vec();
        let same_source = own.iter().rfind(|&&it| self.has_the_source_of(table, it));
        let renamed = own.iter().exactly_one().ok().filter(|_| self.student.is_only_row);
        // A zip that could not be opened before has a row under its own name.
        let awaited = own.iter().find(|&&it| {
            !table.is_judged(it)
                && Path::new(self.get("source")).starts_with(table.get(it, "source"))
        });
        same_source.or(renamed).or(awaited).copied()
    }

    /// Keeps the mark in `row` among the notes if it is another, and returns whether it is.
    fn note_what_it_replaces(&mut self, table: &Table, row: usize) -> bool {
        let is_other = table.is_judged(row)
            && !["verdict", "passed", "cases"].iter().all(|it| self.shares(table, row, it));
        if is_other && let Some((_, notes)) = self.cells.iter_mut().find(|it| it.0 == "notes") {
            let [verdict, passed, cases] =
                ["verdict", "passed", "cases"].map(|it| table.get(row, it));
            let note = tr!(
                "the mark before this was {verdict}, {passed} of {cases}",
                "이전 결과는 {verdict}, {cases}개 중 {passed}개였습니다."
            );
            *notes = [note, notes.clone()].iter().filter(|it| !it.is_empty()).join("; ");
        }
        is_other
    }
}

/// The way from `folder` to `path`, which stays the same when both are moved, and however they were typed.
fn seen_from(folder: &Path, path: &Path) -> String {
    let [folder, path] = [folder, path].map(|it| {
        let whole = std::path::absolute(Path::new(".").join(it)).unwrap_or_default();
        // The last parts may lie inside a zip.
        let real =
            |above: &Path| Some(above.canonicalize().ok()?.join(whole.strip_prefix(above).ok()?));
        whole.ancestors().find_map(real).unwrap_or_default()
    });
    let shared = folder.components().zip(path.components()).take_while(|it| it.0 == it.1).count();
    let way = chain!(
        folder.components().skip(shared).map(|_| Component::ParentDir),
        path.components().skip(shared)
    );
    composed(&way.map(files::text).pad_using(1, |_| ".".into()).join("/"))
}

/// A sentence for each kind of change.
pub fn sentences(changes: &[(Change, String)]) -> Vec<String> {
    let groups = changes.iter().sorted_by_key(|it| it.0).chunk_by(|it| it.0);
    let sentences = groups.into_iter().map(|(change, all)| {
        let names = all.map(|it| &it.1).unique().join(", ");
        match change {
            Change::Replaced => tr!(
                "these students' marks have changed, and the notes in the table keep the earlier ones: {names}",
                "다음 학생의 결과가 바뀌었습니다. 이전 결과는 성적표의 notes 열에 남겨 두었습니다: {names}"
            ),
            Change::KeptBoth => tr!(
                "the table has an earlier row under each of these names that may be another student's or another problem's, so both rows are kept; delete one if they are the same: {names}",
                "성적표에 다음 이름의 줄이 이미 있는데, 다른 학생이나 다른 문제의 것일 수 있어서 두 줄을 모두 남겼습니다. 같은 것이라면 하나를 지우세요: {names}"
            ),
            Change::KeptOld => tr!(
                "these students could not be judged now, so their earlier marks stay in the table: {names}",
                "다음 학생은 이번에 채점하지 못해서, 성적표에 이전 결과를 그대로 두었습니다: {names}"
            ),
        }
    });
    sentences.collect()
}
