//! Grades several programs on the same cases, each to the end.

mod marks;
mod roster;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use itertools::{Itertools, chain};

use super::compile::CompileError;
use super::finds::Shelf;
use super::inquiry::Inquiry;
use super::program::{Options, Program, Subject};
use super::report::Outcome;
use super::{Args, Case, Home, Hunt, Origin, Plan, Tester, Verdict, plan, replay};
use crate::console::{megabytes, note, printable, progress, say, short};
use crate::supervise::Supervisors;
use crate::{cases, test_set};
use marks::Row;
use roster::{Roster, Student};

/// A program is stopped after this many time-outs.
const MOST_TIME_OUTS: usize = 3;

struct Class<'a> {
    args: &'a Args,
    home: Home,
    supervisors: &'a Supervisors,
    cases: Vec<Case>,
    /// Each failing program gets a folder in this one.
    folder: PathBuf,
    bar: ProgressBar,
}

pub(super) fn run(args: &Args, home: Home, supervisors: &Supervisors) -> Result<ExitCode> {
    let problem = args.problem;
    ensure!(args.replay.is_none(), "--replay takes one program");
    let Roster { students, skipped } = Roster::of(&args.sources, args.options.language)?;
    args.save.as_deref().map(Shelf::chosen).transpose()?;
    args.csv.as_deref().map(marks::check_target).transpose()?;

    let set = test_set::choose(problem, args.seed)?.into_iter().zip(1..);
    let set = set.map(|(case, number)| Case { origin: Origin::TestSet(number), input: case.input });
    let own = args.dir.as_deref().map(|folder| plan::in_folder(problem, folder)).transpose()?;
    let plan = Plan::generated(problem, args.seed, args.cases.unwrap_or(0) as usize);
    let plan = plan.with(chain!(set, own.into_iter().flatten()).collect());
    let cases = (0..plan.count()).map(|index| plan.case(index)).collect_vec();
    let folder = args
        .save
        .clone()
        .unwrap_or_else(|| unused(&home.finds(), &format!("class-{}", problem.name)));
    let bar = progress(students.len() * cases.len());
    let class = Class { args, home, supervisors, cases, folder, bar };

    let (mut rows, mut saved) = (Vec::new(), Ok(()));
    for (student, number) in students.iter().zip(1..) {
        let mut row = Row::new(&student.path, class.cases.len());
        class.bar.set_message(short(&student.path));
        let graded = class.grade(student, &mut row);
        if supervisors.check().is_err() {
            break;
        }
        row.notes.extend(graded.err().map(|error| format!("{error:#}")));
        class.bar.set_position((number * class.cases.len()) as u64);
        class.bar.suspend(|| {
            note(format_args!(
                "[{number}/{}] {}: {}",
                students.len(),
                short(&student.path),
                row.verdict_word()
            ));
        });
        rows.push(row);
        // After each row, so that nothing is lost however the run ends.
        saved = args.csv.as_deref().map_or(Ok(()), |path| marks::write_csv(path, &rows));
    }
    drop(class.bar);
    let is_complete = rows.len() == students.len();
    say(if args.json {
        marks::json(problem, &rows, skipped, is_complete)?
    } else {
        marks::text(&rows, skipped, &class.folder)
    });
    saved?;
    ensure!(is_complete, "interrupted after {} of {} programs", rows.len(), students.len());
    let unjudged = rows.iter().filter(|row| row.verdict.is_none()).count();
    ensure!(unjudged == 0, "{unjudged} of the programs could not be judged; the notes say why");
    Ok(ExitCode::from(u8::from(rows.iter().any(|row| row.verdict != Some(Verdict::AC)))))
}

impl Class<'_> {
    /// Fills in `row`. After an error it has no verdict, unless only the saving failed.
    fn grade(&self, student: &Student, row: &mut Row) -> Result<()> {
        let (problem, started) = (self.args.problem, Instant::now());
        let (subject, folder) = (Subject::File(&student.path), unused(&self.folder, &student.name));
        let options = Options { language: student.language, ..self.args.options.clone() };
        let program = match Program::prepare(problem, subject, &options, self.supervisors) {
            Err(error) if error.is::<CompileError>() => {
                row.verdict = Some(Verdict::CE);
                return hand_back(&printable(&format!("CE: {error}")), &folder, row);
            }
            program => program?,
        };
        let tester = Tester::new(problem, &program);
        let mut hunt = self.run_all(&tester, row)?;
        let Some((trial, origin)) = hunt.failure.take() else {
            row.verdict = Some(Verdict::AC);
            row.notes.extend(program.source.iter().flat_map(|source| source.remarks.clone()));
            return Ok(());
        };
        let inquiry = Inquiry {
            tester: &tester,
            program: &program,
            shelf: Some(&Shelf::Chosen(folder.clone())),
            wants_diagnosis: !self.args.no_diagnosis,
            seed: self.args.seed,
            started,
            is_loud: false,
        };
        let mut failure = inquiry.run(trial, origin, hunt.cases - 1)?;
        failure.replay = failure
            .saved
            .input
            .as_ref()
            .map(|it| replay::line(self.home, problem, subject, &options, it));
        row.verdict = Some(failure.trial.verdict);
        let outcome =
            Outcome { problem, program: &program, hunt, earlier_finds: 0, failure: Some(failure) };
        row.diagnoses = outcome.diagnoses().into();
        hand_back(&anstream::adapter::strip_str(&outcome.text()?).to_string(), &folder, row)
    }

    /// Runs every case and counts the results in `row`. Returns the first failure.
    fn run_all(&self, tester: &Tester<'_>, row: &mut Row) -> Result<Hunt> {
        let (time_outs, first_failure) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let trials = tester.each(self.cases.iter().enumerate().collect(), |(index, case)| {
            if time_outs.load(SeqCst) >= MOST_TIME_OUTS {
                return Ok(None);
            }
            // Only a time-out that decides the verdict is worth a second run.
            let trial =
                tester.try_input(case.input.clone(), || index < first_failure.load(SeqCst))?;
            if trial.verdict != Verdict::AC {
                first_failure.fetch_min(index, SeqCst);
            }
            time_outs.fetch_add(usize::from(trial.verdict == Verdict::TLE), SeqCst);
            self.bar.inc(1);
            Ok(Some(trial))
        })?;
        let run = trials.iter().flatten();
        row.passed = run.clone().filter(|trial| trial.verdict == Verdict::AC).count();
        row.slowest_seconds =
            run.clone().map(|trial| trial.run.time).max().map(|it| it.as_secs_f64());
        row.peak_memory_mb = run.filter_map(|trial| trial.run.memory).max().map(megabytes);
        let left = trials.iter().filter(|trial| trial.is_none()).count();
        row.notes.extend((left > 0).then(|| {
            format!("stopped after {} time-outs; {left} cases not run", time_outs.into_inner())
        }));

        let index = first_failure.into_inner();
        let failure = trials
            .into_iter()
            .nth(index)
            .flatten()
            .map(|it| (it, self.cases[index].origin.clone()));
        Ok(Hunt { cases: index.saturating_add(1), failure, ..Hunt::default() })
    }
}

fn hand_back(report: &str, folder: &Path, row: &mut Row) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| cases::create(&folder.join("report.txt"), &format!("{report}\n")))
        .with_context(|| format!("can't save in {}", folder.display()))?;
    row.folder = Some(folder.to_string_lossy().into_owned());
    Ok(())
}

/// `name` in `folder`, with a number after it if that is taken.
fn unused(folder: &Path, name: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(name), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{name}-{number}"));
    }
    path
}
