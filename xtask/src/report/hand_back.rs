//! The folders that are handed back to a class. A student's new one takes the place of their old one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::{Itertools, chain};

use super::finds::Saved;
use super::renamed::renamed;
use super::text;
use super::view::{Scope, View};
use crate::base::files;
use crate::base::text::{printable, short};
use crate::class::Student;
use crate::judge::Judgement;
use crate::problem::ProblemPackage;

const REPORT: &str = "report.txt";
const COMPILE_ERROR: &str = "compile-error.txt";
/// Of the files that a find has, a student has use for these.
const FIND: [&str; 5] = [
    "counterexample.in",
    "counterexample.out",
    "counterexample-unshrunk.in",
    "counterexample.svg",
    "counterexample.html",
];
/// Has a line that stands for the student, and one for their source. Neither tells a path.
const OWNER: &str = ".student";

/// What one student gets.
#[derive(Clone)]
pub struct Bundle {
    /// The source that it tells of.
    source: PathBuf,
    files: Vec<(&'static str, String)>,
}

/// The report for a student who was graded on so many `cases`, unless their program passes.
pub fn report(
    title: &str,
    problem: &ProblemPackage,
    judgement: &Judgement,
    cases: usize,
) -> Option<String> {
    if let Some(message) = &judgement.compile_error {
        return Some(printable(&format!("{title}\nCE: {message}\n")));
    }
    let (failure, passed) = (judgement.counter_example.as_ref()?, judgement.totals.passed);
    let view = View { scope: Scope::Class, is_verbose: false };
    let parts = [
        title.into(),
        tr!(
            "Your program passed {passed} of {cases} cases.\n",
            "케이스 {cases}개 중 맞힌 것은 {passed}개입니다.\n"
        ),
        text::counter_example(problem, failure, judgement.limits, view),
        text::conclusion(problem, judgement, &Saved::default(), view),
        tr!(
            "The whole input is in counterexample.in, and its answer in counterexample.out.\n",
            "입력 전체는 counterexample.in 파일에, 그 정답은 counterexample.out 파일에 있습니다.\n"
        ),
    ];
    Some(parts.into_iter().filter(|it| !it.is_empty()).join("\n"))
}

impl Bundle {
    /// The `report`, and the find that was saved in `folder`.
    pub fn new(student: &Student, report: &str, folder: &Path) -> Self {
        let read = |name| Some((name, fs::read_to_string(folder.join(name)).ok()?));
        let others = chain!(FIND, [COMPILE_ERROR]).filter_map(read);
        // The report may name a file in that folder.
        let report = report.replace(&short(&folder.join(COMPILE_ERROR)), COMPILE_ERROR);
        Self { source: student.path.clone(), files: chain!([(REPORT, report)], others).collect() }
    }

    /// The same for another `student` with an equal program. A message may name the file.
    fn for_student(&self, student: &Student) -> Vec<(&'static str, String)> {
        let [old, new] = [&self.source, &student.path];
        let all = self.files.iter().map(|(name, text)| {
            if FIND.contains(name) {
                return (*name, text.clone());
            }
            (*name, renamed(text, &files::text(old), &files::text(new)))
        });
        all.collect()
    }
}

/// The folder that has one for each failing program.
pub struct Folders {
    top: PathBuf,
    /// Those from earlier gradings, each with its owner's lines.
    earlier: Vec<(PathBuf, String)>,
}

fn owner(problem: &str, student: &Student) -> [String; 2] {
    let real = |path: &Path| {
        let shown = PathBuf::from(files::text(path));
        shown.canonicalize().or_else(|_| std::path::absolute(&shown)).unwrap_or(shown)
    };
    // As in the table of marks, a plain name stands for one student only within one class.
    let class = (!student.has_a_number()).then(|| real(&Path::new(".").join(&student.class)));
    [
        format!("{problem} {class:?} {}", student.key()),
        format!("{problem} {}", real(&student.path).display()),
    ]
    .map(files::digest)
}

impl Folders {
    /// `top` need not exist yet.
    pub fn open(top: PathBuf) -> Result<Self> {
        let owned =
            |folder: PathBuf| Some((folder.clone(), fs::read_to_string(folder.join(OWNER)).ok()?));
        Ok(Self { earlier: files::entries(&top)?.into_iter().filter_map(owned).collect(), top })
    }

    /// Takes back what `student` was to get before, and saves their `bundle` if they have one.
    pub fn replace(
        &mut self,
        problem: &str,
        student: &Student,
        bundle: Option<&Bundle>,
    ) -> Result<Option<PathBuf>> {
        let [own, source] = owner(problem, student);
        // Where the command line names one of their programs, the others stand.
        let is_all_of_theirs = student.is_only_row || !student.is_named;
        let is_replaced = |(_, lines): &mut (PathBuf, String)| {
            lines.contains(&source) || is_all_of_theirs && lines.contains(&own)
        };
        let old = self.earlier.extract_if(.., is_replaced).map(|(folder, _)| folder).collect_vec();
        for folder in &old {
            // What the teacher has put there stays.
            for name in
                chain!(FIND, [REPORT, COMPILE_ERROR, OWNER]).filter(|it| folder.join(it).exists())
            {
                fs::remove_file(folder.join(name)).with_context(|| files::cannot_save(folder))?;
            }
            let _ = fs::remove_dir(folder);
        }
        let Some(bundle) = bundle else { return Ok(None) };
        let kept = old.into_iter().next().filter(|_| student.is_only_row);
        let folder = kept.unwrap_or_else(|| files::unused(&self.top, &student.folder, ""));
        let mut all = chain!([(OWNER, format!("{own}\n{source}\n"))], bundle.for_student(student));
        fs::create_dir_all(&folder)
            .and_then(|()| {
                all.try_for_each(|(name, text)| files::create(&folder.join(name), &text))
            })
            .with_context(|| files::cannot_save(&folder))?;
        Ok(Some(folder))
    }
}
