//! A class: a session for all students, with the marks and the folders to hand back.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridcore::tr;
use itertools::chain;

use super::args::Args;
use super::console::{note, notes, say};
use super::session::Session;
use crate::cases::Plan;
use crate::class::{Student, Students};
use crate::judge::{Until, Verdict};
use crate::problem::{Case, ProblemPackage};
use crate::process::{self, Sandbox};
use crate::report::marks::{self, Row};
use crate::report::{SaveFolder, Table, text};
use crate::text::{explained, printable, short};
use crate::toolchain::{Code, Executable, Options, cache_folder};
use crate::{cases, files};

/// Grades the class on the test set and the teacher's `own` cases.
pub(super) fn grade(
    args: &Args,
    sources: &[PathBuf],
    command: &'static str,
    problem: &ProblemPackage,
    own: Vec<Case>,
    finds: &Path,
) -> Result<ExitCode> {
    ensure!(
        args.replay.is_none() && !args.until_failure,
        tr!(
            "--replay and --until-failure take one program",
            "--replay 옵션과 --until-failure 옵션에는 프로그램을 하나만 줄 수 있습니다."
        )
    );
    let known = args
        .csv
        .as_deref()
        .map(Table::open)
        .transpose()?
        .map(|it| it.students())
        .unwrap_or_default();
    let home = problem.home.as_ref().map(|it| it.path.clone());
    let ours = [args.save.as_deref().unwrap_or(finds), home.as_deref().unwrap_or(finds)];
    let Students { all, skipped } = Students::of(sources, args.options.language, &ours, &known)?;
    let set = cases::test_set(problem, args.seed)?.into_iter().map(|it| it.0);
    let plan =
        Plan::generated(problem, args.seed, args.cases.unwrap_or(0) as usize).with(set).with(own);
    let session = Session {
        problem,
        plan: plan.generate_all()?,
        settings: args.settings(Until::End),
        command,
        prints: false,
    };

    // A source that is named alone lies among its classmates'.
    let class = sources.iter().map(|it| {
        if it.is_dir() { it.clone() } else { Path::new(".").join(it).with_file_name("") }
    });
    let others = [
        args.save.clone(),
        args.csv.clone(),
        args.dir.clone(),
        home,
        problem.home.as_ref().and_then(|it| it.archive.clone()),
        cache_folder(),
        Some(finds.into()),
    ];
    let sandbox = Sandbox::hiding(
        &chain!(class, known, others.into_iter().flatten()).collect::<Vec<PathBuf>>(),
    );
    notes(problem.all_notes());
    notes((!Sandbox::hides_files()).then(|| tr!(
        "on this system a student's program can read and change your files, the answers among them",
        "이 시스템에서는 학생의 프로그램이 정답을 비롯한 내 파일을 읽고 바꿀 수 있습니다."
    )));

    let folder = args
        .save
        .clone()
        .unwrap_or_else(|| files::unused(finds, &format!("class-{}", problem.name), ""));
    let (mut rows, mut written) = (Vec::new(), Ok(()));
    for (student, number) in all.iter().zip(1..) {
        let mut row = Row::new(student, session.plan.count());
        if student.trouble.is_none() {
            let options = Options { language: student.language, ..args.options.clone() };
            let graded = grade_one(&session, student, &options, &sandbox, &folder, &mut row);
            row.notes.extend(graded.err().map(|it| explained(&it)));
        }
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
        written = args.csv.as_deref().map_or(Ok(()), |path| Table::open(path)?.update(&rows));
    }
    let (done, all, unjudged) = (rows.len(), all.len(), marks::not_judged(&rows));
    say(if args.json {
        marks::json(&problem.name, &rows, skipped, done == all)?
    } else {
        marks::text(&rows, skipped, &folder)
    });
    written?;
    ensure!(
        done == all,
        tr!(
            "interrupted after {done} of {all} programs",
            "프로그램 {done}개를 채점한 뒤 중단되었습니다 (전체 {all}개)."
        )
    );
    ensure!(
        unjudged == 0,
        tr!(
            "{unjudged} of the programs could not be judged; the notes say why",
            "프로그램 {unjudged}개는 채점하지 못했습니다. 이유는 비고 칸에 있습니다."
        )
    );
    Ok(ExitCode::from(u8::from(rows.iter().any(|row| row.verdict != Some(Verdict::AC)))))
}

/// Fills `row`, and leaves a failing program's report in a new folder below `top`.
fn grade_one(
    session: &Session<'_>,
    student: &Student,
    options: &Options,
    sandbox: &Sandbox,
    top: &Path,
    row: &mut Row,
) -> Result<()> {
    let (folder, (copies, copy)) =
        (files::unused(top, &student.folder, ""), student.files.unpack(&student.path)?);
    let code = Code::Student {
        path: &student.path,
        copy: &copy,
        sandbox: &sandbox.clone().showing(copies.path()),
    };
    let program = Executable::build(session.problem.limits, code, options);
    let (judgement, saved) =
        session.judge(program, code, options, Some(&SaveFolder::Chosen(folder.clone())))?;
    row.fill(&judgement);
    let report = match &judgement.compile_error {
        Some(message) => printable(&format!("CE: {message}")),
        None if judgement.counter_example.is_some() => {
            text::render(session.problem, &judgement, &saved)
        }
        None => return Ok(()),
    };
    let report = format!("{}\n", anstream::adapter::strip_str(&report));
    let kept = fs::create_dir_all(&folder)
        .and_then(|()| files::create(&folder.join("report.txt"), &report));
    kept.with_context(|| files::cannot_save(&folder))?;
    row.folder = Some(files::text(&folder));
    Ok(())
}
