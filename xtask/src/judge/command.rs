//! `cargo xtask judge` and `gridjudge`: turns the command line into a pipeline, and prints its result.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use gridcore::locale::{Locale, pick};
use gridcore::tr;

use super::class::Class;
use super::pipeline::Pipeline;
use super::report;
use super::report::table::Table;
use super::students::Students;
use super::testing::Until;
use crate::cases::{self, Case, DEFAULT_SEED, Origin, Plan, SaveFolder};
use crate::console::{exit_code, say};
use crate::problems::{Problem, ProblemArgs};
use crate::process::Sandbox;
use crate::program::{Code, Options, cache_folder};
use crate::{files, process};

/// The arguments that mean something only when a program is judged.
const JUDGING: [&str; 8] = ["sources", "command", "dir", "cases", "save", "replay", "csv", "json"];

/// The command's arguments.
#[derive(clap::Args)]
#[command(about = pick("Finds a small input on which your own solution is wrong", "내 풀이가 틀리는 작은 반례를 찾습니다"),
    after_help = pick("Exit code: 0 for no failure, 1 for a failure, 2 when it could not judge.\nYour own \
         program runs with your rights. A class is confined as far as the system can.", "종료 코드: 틀린 케이스가 없으면 0, 있으면 1, 채점하지 못하면 2입니다.\n내 프로그램은 \
         내 계정의 권한으로 실행됩니다. 반 전체를 채점할 때는 시스템이 지원하는 만큼 격리합니다.")
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[arg(help = pick(
        "Your solution: a .c, .cpp, .rs, .java, .kt, .py or .js file. Several, or a folder \
             of students, are graded as a class",
        "내 풀이: .c, .cpp, .rs, .java, .kt, .py, .js 파일. 여러 개나 폴더를 주면 반 전체를 \
             채점합니다",
    ))]
    #[arg(required_unless_present_any = ["command", "solve", "export"], conflicts_with = "command")]
    sources: Vec<PathBuf>,
    #[arg(help = pick(
        "Or any command, run as given and without a shell",
        "또는 실행할 명령. 셸을 거치지 않고 그대로 실행합니다",
    ))]
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    options: Options,
    #[arg(help = pick(
        "Also run each NAME.in in DIR, and check any NAME.out",
        "이 폴더의 .in 파일도 실행하고, .out 파일이 있으면 확인합니다",
    ))]
    #[arg(long)]
    dir: Option<PathBuf>,
    #[arg(help = pick(
        "The same seed gives the same cases",
        "시드가 같으면 케이스도 같습니다",
    ))]
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[arg(help = pick(
        "How many cases to generate [default: up to 1000, as 30 s allow; none for a class]",
        "생성할 케이스 수 [기본값: 30초 안에서 최대 1000개, 반 전체 채점에서는 0개]",
    ))]
    #[arg(long, value_name = "N")]
    cases: Option<u32>,
    #[arg(help = pick(
        "Where to save a counter-example, and to look for earlier ones",
        "반례를 저장하고, 전에 찾은 반례를 읽어 올 폴더",
    ))]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(help = pick(
        "Run this one input, and neither shrink nor save it",
        "이 입력 하나만 실행합니다. 줄이거나 저장하지 않습니다",
    ))]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dir", "seed", "cases", "save"])]
    replay: Option<PathBuf>,
    #[arg(help = pick(
        "Skip the extra runs that look for the cause of a failure",
        "틀린 원인을 찾는 추가 실행을 건너뜁니다",
    ))]
    #[arg(long)]
    no_diagnosis: bool,
    #[arg(help = pick(
        "Grade as a class, and write the marks to FILE for a spreadsheet",
        "반 전체를 채점하고, 결과를 스프레드시트용 파일로 씁니다",
    ))]
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,
    #[arg(help = pick(
        "Print one JSON object",
        "JSON 객체 하나를 출력합니다. 프로그램이 읽는 것이므로 모두 영어입니다",
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = pick("Print the right answer to FILE or standard input. A built-in problem takes --explain, --svg and --html too", "파일이나 표준 입력의 정답을 출력합니다. 내장 문제에는 --explain, --svg, --html 옵션도 쓸 수 있습니다"))]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with_all = JUDGING, conflicts_with = "export")]
    solve: Option<PathBuf>,
    #[arg(help = pick("Write a test set to DIR, as 1.in, 1.out and so on", "테스트 세트를 이 폴더에 1.in, 1.out 등으로 씁니다"))]
    #[arg(long, value_name = "DIR", conflicts_with_all = JUDGING)]
    export: Option<PathBuf>,
}

/// Runs the command, which the user starts as `command`. Without `--save`, finds go below `finds`,
/// or else below the current folder.
pub fn run(args: &Args, command: &'static str, finds: Option<PathBuf>) -> Result<ExitCode> {
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(process::interrupt)?;
    if args.json {
        Locale::English.set();
    }
    if let Some(dir) = &args.export {
        return Ok(exit_code(cases::export::write(&args.problem, dir, args.seed), 1));
    }
    let problem = &*args.problem.open(&args.options, &args.sources)?;
    if let Some(file) = &args.solve {
        return solve(problem, file);
    }
    let finds = finds.unwrap_or("counterexamples".into());
    args.save.as_deref().map(files::check_writable).transpose()?;
    let pipeline = |plan, until| Pipeline {
        problem,
        plan,
        until,
        wants_diagnosis: !args.no_diagnosis,
        seed: args.seed,
        command,
    };

    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) || args.csv.is_some()
    {
        ensure!(
            args.replay.is_none(),
            tr!(
                "--replay takes one program",
                "--replay 옵션에는 프로그램을 하나만 줄 수 있습니다."
            )
        );
        let table = args.csv.as_deref().map(Table::open).transpose()?;
        let known = table.map(|it| it.students()).unwrap_or_default();
        let ours = [args.save.as_deref().unwrap_or(&finds), problem.path().unwrap_or(&finds)];
        let students = Students::of(&args.sources, args.options.language, &ours, &known)?;
        let plan = args.class_plan(problem)?;
        // A source that is named alone lies among its classmates'.
        let class = args.sources.iter().map(|it| {
            if it.is_dir() { it.clone() } else { Path::new(".").join(it).with_file_name("") }
        });
        let others =
            [&args.save, &args.csv, &args.dir, &problem.path().map(Into::into), &cache_folder()];
        let hidden: Vec<PathBuf> = class
            .chain(known)
            .chain(others.into_iter().flatten().cloned())
            .chain([finds.clone()])
            .collect();
        let class = Class {
            pipeline: pipeline(plan, Until::End),
            sandbox: Sandbox::hiding(&hidden),
            options: &args.options,
            folder: args
                .save
                .clone()
                .unwrap_or_else(|| files::unused(&finds, &format!("class-{}", problem.name()), "")),
            csv: args.csv.as_deref(),
            json: args.json,
        };
        return class.grade(&students);
    }
    let folder = args.save.clone().map_or(SaveFolder::Default(finds), SaveFolder::Chosen);
    let code = args.sources.first().map_or(Code::Command(&args.command), |it| Code::File(it));
    let until = if args.cases.is_some() { Until::FirstFailure } else { Until::FailureOrTime };
    let judgement = pipeline(args.plan(problem, &folder)?, until).judge(
        code,
        &args.options,
        args.replay.is_none().then_some(&folder),
    )?;
    if args.json {
        say(report::json::render(&judgement)?);
    }
    if let Some(message) = judgement.compile_error {
        bail!(message);
    }
    if !args.json {
        say(report::text::render(&judgement));
    }
    Ok(ExitCode::from(u8::from(judgement.counter_example.is_some())))
}

fn solve(problem: &dyn Problem, file: &Path) -> Result<ExitCode> {
    let mut typed = tempfile::NamedTempFile::with_prefix("stdin-")?;
    if file == "-" {
        typed.write_all(&gridcore::front::read_input(None)?)?;
    }
    let input = problem.read_case(if file == "-" { typed.path() } else { file })?;
    say(problem.answer(&input)?.trim_end());
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn plan<'a>(&self, problem: &'a dyn Problem, folder: &SaveFolder) -> Result<Plan<'a>> {
        if let Some(file) = &self.replay {
            return Ok(Plan::generated(problem, 0, 0).with([cases::from_file(problem, file)?]));
        }
        let count = self.cases.map_or(problem.default_cases(), |count| count as usize);
        let plan = Plan::generated(problem, self.seed, count).with(folder.earlier(problem));
        Ok(plan.with(cases::stored(problem)?).with(self.own_cases(problem)?))
    }

    fn class_plan<'a>(&self, problem: &'a dyn Problem) -> Result<Plan<'a>> {
        let set = cases::test_set(problem, self.seed)?.into_iter().zip(1..);
        let set = set.map(|(it, number)| Case {
            origin: it.path.map_or(Origin::TestSet(number), Origin::File),
            input: it.input,
        });
        let plan = Plan::generated(problem, self.seed, self.cases.unwrap_or(0) as usize);
        plan.with(set).with(self.own_cases(problem)?).generate_all()
    }

    fn own_cases(&self, problem: &dyn Problem) -> Result<Vec<Case>> {
        self.dir.as_deref().map_or(Ok(Vec::new()), |folder| cases::from_folder(problem, folder))
    }
}
