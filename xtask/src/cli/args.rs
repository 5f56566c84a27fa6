//! The judge's arguments.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridcore::locale::pick;

use super::lookup::ProblemArgs;
use super::run_args::RunArgs;
use super::solve::SolverArgs;
use crate::judge::{Budget, JudgeSettings, Until};
use crate::problem::DEFAULT_SEED;
use crate::process;
use crate::report::Scope;

/// The arguments that mean something only when a program is judged.
const JUDGING: [&str; 6] = ["command", "dir", "cases", "save", "replay", "csv"];

/// The command's arguments.
#[derive(clap::Parser)]
#[command(about = pick("Finds a small input on which your own solution is wrong", "내 코드가 틀리는 작은 반례를 찾습니다"),
    after_help = pick("Exit code: 0 for no failure, 1 for a failure, 2 when it could not judge.\nYour own \
         program runs with your rights. A class is confined, or else you are asked first.", "종료 코드: 틀린 케이스가 없으면 0, 있으면 1, 채점하지 못하면 2입니다.\n내 프로그램은 \
         내 계정의 권한으로 실행됩니다. 반 전체를 채점할 때는 격리하고, 격리할 수 없으면 먼저 묻습니다.")
)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    #[command(flatten)]
    pub(super) problem: ProblemArgs,
    #[arg(help = pick(
        "Your solution: a .c, .cpp, .rs, .java, .kt, .py or .js file. Several, or a folder \
             or a zip of students, are graded as a class. Without any, a problem's folder is checked",
        "내 코드: .c, .cpp, .rs, .java, .kt, .py, .js 파일. 여러 개나 폴더, zip 파일을 주면 반 전체를 \
             채점합니다. 생략하면 문제 폴더의 테스트 세트를 점검합니다",
    ))]
    #[arg(conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,
    #[arg(help = pick(
        "Or any command, run as given and without a shell",
        "또는 실행할 명령. 셸을 거치지 않고 그대로 실행합니다",
    ))]
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    #[command(flatten)]
    pub(super) run: RunArgs,
    #[arg(help = pick(
        "Also run each NAME.in in DIR, and check any NAME.out",
        "이 폴더의 .in 파일도 실행하고, .out 파일이 있으면 확인합니다",
    ))]
    #[arg(long)]
    pub(super) dir: Option<PathBuf>,
    #[arg(help = pick(
        "The same seed gives the same cases",
        "시드가 같으면 케이스도 같습니다",
    ))]
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub(super) seed: u64,
    #[arg(help = pick(
        "How many cases to generate [default: as many as time allows; none for a class]",
        "생성할 케이스 수 [기본값: 시간이 허락하는 만큼, 반 전체 채점에서는 0개]",
    ))]
    #[arg(long, value_name = "N")]
    pub(super) cases: Option<u32>,
    #[arg(help = pick(
        "Go on with new cases until one fails, or until Ctrl-C",
        "틀리는 케이스가 나오거나 Ctrl-C를 누를 때까지 새 케이스를 계속 실행합니다",
    ))]
    #[arg(long, conflicts_with_all = ["cases", "replay", "csv", "solve", "export"])]
    pub(super) until_failure: bool,
    #[arg(help = pick(
        "Where to save a counter-example, and to look for earlier ones",
        "반례를 저장하고, 전에 찾은 반례를 읽어 올 폴더",
    ))]
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    #[arg(help = pick(
        "Run this one input, and show what comes of it. With -, paste the input",
        "이 입력 하나만 실행하고 결과를 보여 줍니다. 파일 대신 -를 주면 입력을 붙여 넣을 수 있습니다",
    ))]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dir", "seed", "cases", "save"])]
    pub(super) replay: Option<PathBuf>,
    #[arg(help = pick("Run only the samples, which is quick", "예제만 빠르게 실행합니다"))]
    #[arg(long, conflicts_with_all = ["replay", "seed", "cases", "until_failure", "csv", "solve", "export"])]
    pub(super) samples: bool,
    #[arg(help = pick("Judge again each time that you save the file", "파일을 저장할 때마다 다시 채점합니다"))]
    #[arg(long, conflicts_with_all = ["command", "csv", "solve", "export"])]
    pub(super) watch: bool,
    #[arg(help = pick(
        "Also say what was found in the problem's folder, and how far the cases went",
        "문제 폴더에서 찾은 것과 케이스가 확인한 범위도 보여 줍니다",
    ))]
    #[arg(long)]
    pub(super) verbose: bool,
    #[arg(help = pick(
        "Skip the extra runs that look for the cause of a failure",
        "틀린 원인을 찾는 추가 실행을 건너뜁니다",
    ))]
    #[arg(long)]
    pub(super) no_diagnosis: bool,
    #[arg(help = pick(
        "Skip only the edits that look for the faulty line",
        "코드를 조금씩 고쳐 보며 틀린 줄을 찾는 과정만 건너뜁니다",
    ))]
    #[arg(long)]
    no_faulty_line: bool,
    #[arg(help = pick(
        "Grade as a class, and write the marks to FILE for a spreadsheet",
        "반 전체를 채점하고, 결과를 스프레드시트용 파일로 씁니다",
    ))]
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    pub(super) csv: Option<PathBuf>,
    #[arg(help = pick(
        "Grade a class even where this system can't confine its programs",
        "프로그램을 격리할 수 없는 시스템에서도 반 전체를 채점합니다",
    ))]
    #[arg(long)]
    pub(super) unconfined: bool,
    #[arg(help = pick(
        "Print one JSON object",
        "JSON 객체 하나를 출력합니다. 프로그램이 읽는 것이므로 모두 영어입니다",
    ))]
    #[arg(long)]
    pub(super) json: bool,
    #[arg(help = pick("Print the right answer to FILE or standard input. A built-in problem takes --explain, --svg and --html too", "파일이나 표준 입력의 정답을 출력합니다. 내장 문제에는 --explain, --svg, --html 옵션도 쓸 수 있습니다"))]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with_all = JUDGING, conflicts_with = "export")]
    pub(super) solve: Option<PathBuf>,
    #[arg(help = pick("Write a test set to DIR, as 1.in, 1.out and so on", "테스트 세트를 이 폴더에 1.in, 1.out 등으로 씁니다"))]
    #[arg(long, value_name = "DIR", conflicts_with_all = JUDGING, conflicts_with_all = ["sources", "json"])]
    pub(super) export: Option<PathBuf>,
    #[arg(help = pick(
        "Remember this folder or zip of problems, such as testcase-ac's, for every later run",
        "testcase-ac처럼 문제들이 든 폴더나 zip 파일을 등록해서, 앞으로 계속 씁니다",
    ))]
    #[arg(long, value_name = "PATH", conflicts_with_all = ["problem", "problems", "json"])]
    pub(super) use_problems: Option<PathBuf>,
    #[arg(help = pick(
        "Remember this folder or zip of accepted programs, for problems that have no reference solution",
        "맞았습니다를 받은 코드가 든 폴더나 zip 파일을 등록해서, 정답 코드가 없는 문제에 씁니다",
    ))]
    #[arg(long, value_name = "PATH", conflicts_with_all = ["problem", "reference", "json"])]
    pub(super) use_references: Option<PathBuf>,
    #[command(flatten)]
    pub(super) solver: SolverArgs,
}

impl Args {
    /// Whether it names a problem's folder, and nothing that is about a program.
    pub(super) fn asks_for_a_check(&self) -> bool {
        let has_a_program = !self.sources.is_empty() || !self.command.is_empty();
        let is_for_one =
            self.scope() != Scope::Search || self.watch || self.until_failure || self.json;
        let adds_to_a_run = self.csv.is_some() || self.dir.is_some() || self.cases.is_some();
        self.problem.is_a_path() && !has_a_program && !is_for_one && !adds_to_a_run
    }

    pub(super) fn scope(&self) -> Scope {
        match self.replay {
            Some(_) => Scope::Replay,
            None if self.samples => Scope::Samples,
            None => Scope::Search,
        }
    }

    pub(super) fn settings(&self, until: Until) -> JudgeSettings {
        let (may_edit, wants_diagnosis) =
            (self.scope() == Scope::Search, !self.no_diagnosis && !self.samples);
        let (mut budget, workers) = (Budget::USUAL, process::workers());
        if self.no_faulty_line {
            budget.editing = Duration::ZERO;
        }
        // Nobody reads a class's counter-examples meanwhile.
        if until == Until::End {
            budget.overtime = Duration::ZERO;
        }
        JudgeSettings { budget, until, may_edit, wants_diagnosis, seed: self.seed, workers }
    }
}
