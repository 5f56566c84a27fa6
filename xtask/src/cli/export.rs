//! `cargo xtask export`: writes a test set in the layout that online judges take.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridcore::front::aligned;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::lookup::ProblemArgs;
use crate::base::files;
use crate::base::text::short;
use crate::cases::test_set;
use crate::console::{exit_code, notes, say};
use crate::problem::{Case, DEFAULT_SEED, Origin};
use crate::toolchain::Options;

/// The command's arguments.
#[derive(clap::Args)]
#[command(about = pick("Writes a test set that catches the known mistakes", "알려진 실수를 잡아내는 테스트 세트를 만듭니다"))]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[arg(help = pick(
        "Where to write 1.in, 1.out, 2.in and so on",
        "1.in, 1.out, 2.in 등을 쓸 폴더",
    ))]
    dir: PathBuf,
    #[arg(help = pick(
        "The same seed gives the same files",
        "시드가 같으면 파일도 같습니다",
    ))]
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[arg(help = pick("List each case of a folder's set, and not only a summary", "문제 폴더의 케이스도 요약하지 않고 하나씩 보여 줍니다"))]
    #[arg(long)]
    verbose: bool,
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    write(&args.problem, &args.dir, args.seed, args.verbose)
}

/// Writes the set for `seed` to `dir`, and prints what each case is for.
pub fn write(problem: &ProblemArgs, dir: &Path, seed: u64, is_verbose: bool) -> Result<ExitCode> {
    if let Some(old) =
        [files::with_extension(dir, "in")?, files::with_extension(dir, "out")?].concat().first()
    {
        bail!(tr!(
            "{} exists; choose a folder that has no cases in it",
            "{} 파일이 이미 있습니다. 케이스가 없는 폴더를 고르세요.",
            files::text(old)
        ));
    }
    let lists_each = is_verbose || problem.builtin().is_some();
    let cases = match answered_set(problem, dir, seed) {
        Ok(cases) => cases,
        // As for the judge, this code means that the problem is unknown or at fault.
        Err(error) => return Ok(exit_code(Err(error), 2)),
    };
    let (mut files, mut rows) = (Vec::new(), Vec::new());
    let sorts = cases.iter().map(Exported::sort).collect_vec();
    for (Exported { case: Case { input, .. }, answer, purpose }, number) in
        cases.into_iter().zip(1..)
    {
        let shown = gridcore::clip(&answer.trim_end().replace('\n', " "), 30);
        rows.push(vec![format!("{number}"), shown, gridcore::escape(&purpose)]);
        files.push((dir.join(format!("{number}.in")), input));
        files.push((dir.join(format!("{number}.out")), answer));
    }
    write_all_or_none(dir, &files)?;
    // A folder's cases are there for only a few purposes.
    let table = if lists_each {
        aligned(&[pick("case", "번호"), pick("answer", "정답"), pick("purpose", "목적")], &rows)
    } else {
        let counts = sorts.iter().counts();
        let rows =
            sorts.iter().unique().map(|it| vec![counts[it].to_string(), gridcore::escape(it)]);
        aligned(&[pick("cases", "케이스 수"), pick("purpose", "목적")], &rows.collect_vec())
    };
    say(table.join("\n"));
    say(tr!("wrote {} cases to {}", "케이스 {}개를 {} 폴더에 썼습니다.", rows.len(), short(dir)));
    Ok(ExitCode::SUCCESS)
}

struct Exported {
    case: Case,
    answer: String,
    purpose: String,
}

impl Exported {
    /// What it shares with others.
    fn sort(&self) -> String {
        match &self.case.origin {
            Origin::File(_) => tr!("stored in the folder", "폴더에 저장된 케이스"),
            origin @ Origin::Made(_) => origin.to_string(),
            _ => self.purpose.clone(),
        }
    }
}

fn answered_set(problem: &ProblemArgs, dir: &Path, seed: u64) -> Result<Vec<Exported>> {
    // A test set holds no limits, so none is missed.
    let limits = Options {
        time_limit: Some(Duration::MAX),
        memory_limit: Some(u64::MAX),
        ..Options::default()
    };
    let found = problem.find(&[dir.into()])?;
    let problem = found.open(&limits)?;
    let mut cases = Vec::new();
    for (case, purpose) in test_set(&problem, seed)? {
        let answer = problem.answer(&case.input)?;
        problem.confirm(&case.input, &answer)?;
        cases.push(Exported { case, answer, purpose });
    }
    notes(problem.all_notes().into_iter().map(|it| it.text));
    ensure!(
        !cases.is_empty(),
        tr!("no generator gave a legal case", "생성기가 올바른 케이스를 하나도 만들지 못했습니다.")
    );
    Ok(cases)
}

fn write_all_or_none(dir: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    let new_folders = dir.ancestors().take_while(|folder| !folder.exists()).collect_vec();
    fs::create_dir_all(dir)
        .with_context(|| tr!("can't make {}", "폴더를 만들 수 없습니다: {}", files::text(dir)))?;
    for (done, (path, contents)) in files.iter().enumerate() {
        if let Err(error) = files::create(path, contents) {
            files[..done].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
            for folder in new_folders {
                let _ = fs::remove_dir(folder);
            }
            bail!(tr!(
                "can't write {}: {error}; no case was kept",
                "{} 파일을 쓸 수 없어서 아무 케이스도 남기지 않았습니다: {error}",
                files::text(path)
            ));
        }
    }
    Ok(())
}
