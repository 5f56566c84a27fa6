//! A class: the pipeline for each student, with the marks and the folders to hand back.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridcore::tr;

use super::judgement::Judgement;
use super::pipeline::Pipeline;
use super::report::marks::{self, Row};
use super::report::table::Table;
use super::report::text;
use super::students::{Student, Students};
use super::tester::Verdict;
use crate::cases::SaveFolder;
use crate::console::{explained, note, printable, say, short};
use crate::process::Sandbox;
use crate::program::{Code, Options};
use crate::{files, process};

pub(super) struct Class<'a> {
    pub pipeline: Pipeline<'a>,
    pub options: &'a Options,
    /// Each failing program gets a folder in this one.
    pub folder: PathBuf,
    pub csv: Option<&'a Path>,
    pub json: bool,
    pub sandbox: Sandbox,
}

impl Class<'_> {
    pub fn grade(&self, Students { all, skipped }: &Students) -> Result<ExitCode> {
        for text in self.pipeline.problem.notes() {
            note(printable(&tr!("note: {text}", "참고: {text}")));
        }
        if !Sandbox::hides_files() {
            note(tr!(
                "note: on this system a student's program can read and change your files, the answers among them",
                "참고: 이 시스템에서는 학생의 프로그램이 정답을 비롯한 내 파일을 읽고 바꿀 수 있습니다."
            ));
        }
        let (mut rows, mut saved) = (Vec::new(), Ok(()));
        for (student, number) in all.iter().zip(1..) {
            let row = self.row(student);
            if process::check_interrupt().is_err() {
                break;
            }
            note(format_args!(
                "[{number}/{}] {}: {}",
                all.len(),
                short(&student.path),
                row.verdict_word()
            ));
            rows.push(row);
            // After each row, so that nothing is lost however the run ends.
            saved = self.csv.map_or(Ok(()), |path| Table::open(path)?.update(&rows));
        }
        let is_complete = rows.len() == all.len();
        say(if self.json {
            marks::json(self.pipeline.problem.name(), &rows, *skipped, is_complete)?
        } else {
            marks::text(&rows, *skipped, &self.folder)
        });
        saved?;
        ensure!(
            is_complete,
            tr!(
                "interrupted after {} of {} programs",
                "프로그램 {}개를 채점한 뒤 중단되었습니다 (전체 {}개).",
                rows.len(),
                all.len()
            )
        );
        let unjudged = marks::not_judged(&rows);
        ensure!(
            unjudged == 0,
            tr!(
                "{unjudged} of the programs could not be judged; the notes say why",
                "프로그램 {unjudged}개는 채점하지 못했습니다. 이유는 비고 칸에 있습니다."
            )
        );
        Ok(ExitCode::from(u8::from(rows.iter().any(|row| row.verdict != Some(Verdict::AC)))))
    }

    fn judge(&self, student: &Student, options: &Options, save: &SaveFolder) -> Result<Judgement> {
        let (copies, copy) = student.files.unpack(&student.path)?;
        let sandbox = &self.sandbox.clone().showing(copies.path());
        self.pipeline.judge(
            Code::Student { path: &student.path, copy: &copy, sandbox },
            options,
            Some(save),
        )
    }

    fn row(&self, student: &Student) -> Row {
        let mut row = Row::new(student, self.pipeline.plan.count());
        if let Some(trouble) = &student.trouble {
            row.notes.push(trouble.clone());
            return row;
        }
        let folder = files::unused(&self.folder, &student.folder, "");
        let options = Options { language: student.language, ..self.options.clone() };
        let save = SaveFolder::Chosen(folder.clone());
        let report = match self.judge(student, &options, &save) {
            Ok(judgement) => {
                row.fill(&judgement);
                let refusal =
                    judgement.compile_error.as_ref().map(|it| printable(&format!("CE: {it}")));
                refusal.or(judgement.counter_example.is_some().then(|| text::render(&judgement)))
            }
            Err(error) => {
                row.notes.push(explained(&error));
                None
            }
        };
        match report.map(|report| hand_back(&report, &folder)) {
            Some(Ok(())) => row.folder = Some(files::text(&folder)),
            Some(Err(error)) => row.notes.push(explained(&error)),
            None => {}
        }
        row
    }
}

fn hand_back(report: &str, folder: &Path) -> Result<()> {
    let report = format!("{}\n", anstream::adapter::strip_str(report));
    fs::create_dir_all(folder)
        .and_then(|()| files::create(&folder.join("report.txt"), &report))
        .with_context(|| {
            tr!("can't save in {}", "이 폴더에 저장할 수 없습니다: {}", files::text(folder))
        })
}
