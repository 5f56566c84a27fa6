//! `cargo xtask judge` and `gridjudge`: does what the arguments ask.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridcore::front::cli::refuse;
use gridcore::locale::Locale;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::args::Args;
use super::found::Found;
use super::one_program::{self, OneProgram};
use super::{check, class, export, settings, watch};
use crate::base::archive::is_zip;
use crate::base::files;
use crate::base::text::{explained, printable};
use crate::console::{exit_code, note, say};
use crate::process;
use crate::report::Scope;
use crate::toolchain::Code;

/// Runs the command, which the user starts as `command`. Without `--save`, finds go below `finds`,
/// or else below the current folder.
pub fn run(args: &Args, command: &'static str, finds: Option<PathBuf>) -> Result<ExitCode> {
    if args.use_problems.is_some() || args.use_references.is_some() {
        args.use_problems.iter().try_for_each(|it| settings::remember_library(it, command))?;
        args.use_references.iter().try_for_each(|it| settings::remember_references(it))?;
        return Ok(ExitCode::SUCCESS);
    }
    let inputs = chain!(&args.solve, &args.sources).filter(|it| *it != "-").collect_vec();
    if let Some(problem) = args.problem.builtin().filter(|_| args.solve.is_some()) {
        return Ok(args.solver.by_solver(command, problem, &inputs, args.json));
    }
    if args.json {
        Locale::English.set();
    }
    let is_a_class = args.solve.is_none()
        && (args.sources.len() > 1
            || args.sources.iter().any(|it| it.is_dir() || is_zip(it))
            || args.csv.is_some());
    if is_a_class {
        ensure!(
            args.scope() == Scope::Search && !args.until_failure && !args.watch,
            tr!(
                "--replay, --samples, --watch and --until-failure take one program",
                "--replay, --samples, --watch, --until-failure 옵션에는 프로그램을 하나만 줄 수 있습니다."
            )
        );
        class::check_confinement(args)?;
    }
    let pasted = one_program::pasted_input(args)?;
    // From here on Ctrl-C is an error, so that the runs end and the scratch folders are removed.
    ctrlc::set_handler(if args.watch { watch::end } else { process::interrupt })?;
    if let Some(dir) = &args.export {
        return Ok(exit_code(export::write(&args.problem, dir, args.seed, args.verbose), 1));
    }
    if args.solve.is_some() {
        let found = args.problem.find(&args.sources)?;
        return args.solver.by_reference(&found.open(&args.run.options())?, &inputs, args.json);
    }
    let finds = finds.unwrap_or("counterexamples".into());
    if args.asks_for_a_check()
        && let found @ Found::Folder(folder) = &args.problem.find(&[])?
        && args.problem.is_the_path_of(&folder.layout)
    {
        return check::check(args, found, &folder.layout, &finds);
    }
    let Named { found, sources, renumbering } = find(args, command)?;
    args.save.as_deref().map(files::check_writable).transpose()?;
    if is_a_class {
        let problem = &found.open(&args.run.options())?;
        let own = one_program::own_cases(args, problem, None)?;
        return class::grade(args, &sources, command, found.title(), problem, own, &finds);
    }
    if args.json {
        note(found.title());
    } else {
        say(found.title());
    }
    let code = sources.first().map_or(Code::Command(&args.command), |it| Code::File(it));
    let one = OneProgram::new(args, command, found, code, finds, renumbering, pasted)?;
    match code {
        Code::File(source) if args.watch => Ok(watch::watch(source, || one.judge())),
        _ => one.judge(),
    }
}

/// What the command line names.
struct Named {
    found: Found,
    sources: Vec<PathBuf>,
    /// How to name another problem, if this one was read from the source's name.
    renumbering: Option<String>,
}

fn find(args: &Args, command: &str) -> Result<Named> {
    let brings_cases = args.dir.is_some() || args.replay.is_some();
    if !args.sources.is_empty() || !args.command.is_empty() {
        let found = args.problem.find_for(&args.sources, brings_cases)?;
        return Ok(Named { found, sources: args.sources.clone(), renumbering: None });
    }
    let Some((source, problem)) = args.problem.by_source(&args.run.options(), command)? else {
        refuse(&tr!(
            "your solution is required too, as in `{command} 19238 Main.java`",
            "필요한 인자가 빠졌습니다. `{command} 19238 Main.java`처럼 내 코드도 함께 쓰세요."
        ))
    };
    let name = printable(&files::text(&source));
    let renumbering = tr!(
        "The problem's number was read from the path of {name}. If it is for another problem, put that number first, as in `{command} 12100 {name}`.",
        "문제 번호는 {name} 파일의 경로에서 읽었습니다. 다른 문제를 푼 코드라면 `{command} 12100 {name}`처럼 번호를 앞에 쓰세요."
    );
    let sources = vec![source];
    let found = problem.find_for(&sources, brings_cases);
    let found = found.map_err(|error| anyhow::anyhow!("{}\n{renumbering}", explained(&error)))?;
    Ok(Named { found, sources, renumbering: Some(renumbering) })
}
