//! A class: a session for all students, with the marks and the folders to hand back.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::args::Args;
use super::session::Session;
use crate::base::files;
use crate::base::text::explained;
use crate::cases::{self, Plan};
use crate::class::{Known, Student, Students};
use crate::console::{note, notes, say};
use crate::judge::{Until, Verdict};
use crate::problem::{Case, ProblemPackage};
use crate::process::{self, Sandbox};
use crate::report::hand_back::{self, Bundle, Folders};
use crate::report::marks::{self, Row};
use crate::report::regrade::{self, Change, Grading};
use crate::report::{SaveFolder, Table};
use crate::toolchain::{Code, Executable, Language, Options, Submission};

/// The table is saved this often, so that little is lost however the run ends.
const SAVING: Duration = Duration::from_secs(2);

/// Fails unless the students' programs can be confined, or the teacher agrees that they are not.
pub(super) fn check_confinement(args: &Args) -> Result<()> {
    if Sandbox::can_confine() {
        return Ok(());
    }
    let risk = tr!(
        "We can't confine a program on this system. A student's program could read the answers, read and change any of your files, and use the network.",
        "이 시스템에서는 프로그램을 격리할 수 없습니다. 학생의 프로그램이 정답을 읽거나, 내 파일을 읽고 바꾸거나, 네트워크를 쓸 수 있습니다."
    );
    if args.unconfined {
        note(risk);
        return Ok(());
    }
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        note(tr!("{risk}\nRun the class all the same? [y/N]", "{risk}\n그래도 채점할까요? [y/N]"));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        // ㅛ is the key of y on a Korean keyboard.
        let is_yes = ["y", "yes", "ㅛ", "네", "예"].contains(&&*answer.trim().to_lowercase());
        ensure!(is_yes, tr!("the class was not run", "채점하지 않았습니다."));
        return Ok(());
    }
    bail!(tr!(
        "the class was not run. {risk} To run it all the same, add --unconfined.",
        "채점하지 않았습니다. {risk} 그래도 채점하려면 --unconfined 옵션을 붙이세요."
    ))
}

/// Grades the class on the test set and the teacher's `own` cases.
pub(super) fn grade(
    args: &Args,
    sources: &[PathBuf],
    command: &'static str,
    title: String,
    problem: &ProblemPackage,
    own: Vec<Case>,
    finds: &Path,
) -> Result<ExitCode> {
    let known =
        args.csv.as_deref().map(Table::open).transpose()?.map(|it| it.known()).unwrap_or_default();
    let home = problem.home.as_ref();
    let ours = [
        Some(args.save.as_deref().unwrap_or(finds)),
        args.csv.as_deref(),
        args.problem.reference.as_deref(),
        home.map(|it| it.archive.as_deref().unwrap_or(&it.path)),
    ];
    let known = Known { ours: ours.into_iter().flatten().map_into().collect(), ..known };
    let class = Students::of(sources, args.run.options().language, &known)?;
    let set = cases::test_set(problem, args.seed)?.into_iter().map(|it| it.0);
    let plan =
        Plan::generated(problem, args.seed, args.cases.unwrap_or(0) as usize).with(set).with(own);
    let session = Session {
        problem,
        plan: plan.generate_all()?,
        settings: args.settings(Until::End),
        command,
        title,
        view: None,
    };
    notes(problem.all_notes().into_iter().map(|it| it.text));

    let folder = args.save.clone().unwrap_or_else(|| finds.join(format!("class-{}", problem.name)));
    let mut grader = Grader {
        session: &session,
        folders: Folders::open(folder.clone())?,
        working: HashSet::new(),
        graded: HashMap::new(),
    };
    let grading = Grading { problem: &problem.name, case_set: session.plan.digest()? };
    let mut saver = Saver {
        csv: args.csv.as_deref(),
        grading,
        saved_rows: 0,
        last: Instant::now(),
        changes: Vec::new(),
    };
    let mut rows = Vec::new();
    for ((student, label), number) in class.all.iter().zip(class.labels()).zip(1..) {
        let mut row = Row::new(student, label, session.plan.count());
        if student.trouble.is_none() {
            let options = Options { language: student.language, ..args.run.options() };
            let graded = grader.grade(student, &options, &mut row);
            row.notes.extend(graded.err().map(|it| explained(&it)));
        }
        if process::take_interrupt().is_err() {
            break;
        }
        note(format_args!(
            "[{number}/{}] {}: {}",
            class.all.len(),
            gridcore::escape(&row.label),
            row.verdict_word()
        ));
        rows.push(row);
        if saver.last.elapsed() >= SAVING {
            // Excel may have the file open for now. The last try tells of any trouble.
            let _ = saver.save(&class, &rows);
        }
    }
    let written = saver.save(&class, &rows);
    let (done, all, unjudged) = (rows.len(), class.all.len(), marks::not_judged(&rows));
    say(if args.json {
        marks::json(&problem.name, &rows, &class)?
    } else {
        marks::text(&rows, &class, &folder)
    });
    notes(regrade::sentences(&saver.changes));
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

/// Keeps the table of marks up to date.
struct Saver<'a> {
    csv: Option<&'a Path>,
    grading: Grading<'a>,
    saved_rows: usize,
    last: Instant,
    changes: Vec<(Change, String)>,
}

impl Saver<'_> {
    /// The file is read anew, since the teacher may have edited it meanwhile.
    fn save(&mut self, class: &Students, rows: &[Row]) -> Result<()> {
        let new = class.all.iter().zip(rows).skip(self.saved_rows).collect_vec();
        let Some(path) = self.csv.filter(|_| !new.is_empty()) else { return Ok(()) };
        self.last = Instant::now();
        self.changes.extend(Table::open(path)?.update(&self.grading, &new)?);
        self.saved_rows = rows.len();
        Ok(())
    }
}

struct Grader<'a> {
    session: &'a Session<'a>,
    folders: Folders,
    /// The languages that are known to work when confined.
    working: HashSet<&'static str>,
    /// Each program is judged once, so that equal ones get equal reports.
    graded: HashMap<String, (Row, Option<Bundle>)>,
}

impl Grader<'_> {
    /// Fills `row`, and gives a failing program a folder to hand back.
    fn grade(&mut self, student: &Student, options: &Options, row: &mut Row) -> Result<()> {
        let key = student.program_key();
        if !self.graded.contains_key(&key) {
            let bundle = self.judge(student, options, row)?;
            self.graded.insert(key.clone(), (row.clone(), bundle));
        }
        let (equal, bundle) = &self.graded[&key];
        row.copy(equal);
        let folder = self.folders.replace(&self.session.problem.name, student, bundle.as_ref())?;
        row.folder = folder.map(files::text);
        Ok(())
    }

    fn judge(
        &mut self,
        student: &Student,
        options: &Options,
        row: &mut Row,
    ) -> Result<Option<Bundle>> {
        let Session { problem, title, plan, .. } = self.session;
        let (finds, (copies, copy)) = (files::scratch()?, student.files.unpack(&student.path)?);
        let code = Code::Student { path: &student.path, copy: &copy, folder: copies.path() };
        let program = Executable::build(problem.limits, code, options);
        let folder = SaveFolder::Chosen(finds.path().into());
        let (judgement, _) = self.session.judge(program, code, options, Some(&folder))?;
        // A look for the cause that was cut short makes no report to hand back.
        process::check_interrupt()?;
        let language = options.language.map_or_else(|| Language::of_source(&student.path), Ok)?;
        let is_in_doubt = judgement.totals.passed == 0 && !self.working.contains(language.name);
        if is_in_doubt && Sandbox::can_confine() {
            check_language(problem, language)?;
        }
        self.working.insert(language.name);
        row.fill(&judgement);
        let report = hand_back::report(title, problem, &judgement, plan.count());
        let plain = report.map(|it| anstream::adapter::strip_str(&it).to_string());
        Ok(plain.map(|it| Bundle::new(student, &it, finds.path())))
    }
}

/// Fails if even an empty program fails when confined, as where its runtime needs files that we don't know of.
fn check_language(problem: &ProblemPackage, language: &'static Language) -> Result<()> {
    let folder = files::scratch()?;
    let copy = folder.path().join("empty");
    fs::write(&copy, language.empty_program)?;
    let code = Code::Student { path: "empty".as_ref(), copy: &copy, folder: folder.path() };
    let options = Options { language: Some(language), ..Options::default() };
    let run =
        Executable::build(problem.limits, code, &options).and_then(|it| it.run("", it.limits()));
    let trouble = match run {
        Ok(run) if run.exit_code == Some(0) || run.was_stopped => return Ok(()),
        Ok(run) => run.stderr,
        Err(error) => explained(&error),
    };
    let (name, trouble) = (language.name, gridcore::clip(&trouble.lines().join(" "), 300));
    bail!(tr!(
        "this machine's {name} doesn't work when it is confined, so install the system's own package of it: {trouble}",
        "이 컴퓨터의 {name} 실행 환경은 격리된 상태에서 동작하지 않습니다. 시스템의 기본 패키지로 설치하세요: {trouble}"
    ))
}
