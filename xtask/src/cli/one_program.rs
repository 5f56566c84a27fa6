//! Judges the user's own program, and prints the result.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, thread};

use anyhow::{Result, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use tempfile::TempDir;

use super::args::Args;
use super::found::{Found, warn_of_zig};
use super::session::Session;
use crate::base::files;
use crate::cases::{self, Plan};
use crate::console::{notes, say};
use crate::judge::{Until, Verdict};
use crate::problem::{Case, ProblemPackage};
use crate::report::{SaveFolder, Scope, View, json, origin_of_find, text};
use crate::toolchain::{Code, Executable};
use crate::{folder, process};

/// Without `--cases`. Many draws repeat an earlier one.
const MOST_DRAWS: usize = 10_000;
const PASTED: &str = "pasted.in";

pub(super) struct OneProgram<'a> {
    args: &'a Args,
    command: &'static str,
    found: Found,
    code: Code<'a>,
    folder: SaveFolder,
    /// What to say if it passes no case at all.
    renumbering: Option<String>,
    /// Holds the input of `--replay -`.
    pasted: Option<TempDir>,
}

/// The cases that the command line adds: the one to `replay`, or those of `--dir`.
pub(super) fn own_cases(
    args: &Args,
    problem: &ProblemPackage,
    replay: Option<&Path>,
) -> Result<Vec<Case>> {
    let (own, skipped) = match (replay, &args.dir) {
        (Some(file), _) => {
            let (case, as_a_find) = (cases::from_file(problem, file)?, origin_of_find(file.into()));
            let origin = if as_a_find.is_made() { as_a_find } else { case.origin };
            (vec![Case { origin, ..case }], Vec::new())
        }
        (_, Some(folder)) => cases::from_folder(problem, folder)?,
        _ => Default::default(),
    };
    notes(skipped);
    Ok(own)
}

/// Reads the input of `--replay -` into a folder.
pub(super) fn pasted_input(args: &Args) -> Result<Option<TempDir>> {
    if args.replay.as_ref().is_none_or(|it| it != "-") {
        return Ok(None);
    }
    let (bytes, folder) = (gridcore::front::read_input(None)?, files::scratch()?);
    let path = folder.path().join(PASTED);
    files::call(&path, pick("the pasted input", "붙여 넣은 입력").as_ref());
    Ok(fs::write(path, bytes).map(|()| Some(folder))?)
}

impl<'a> OneProgram<'a> {
    pub fn new(
        args: &'a Args,
        command: &'static str,
        mut found: Found,
        code: Code<'a>,
        finds: PathBuf,
        renumbering: Option<String>,
        pasted: Option<TempDir>,
    ) -> Result<Self> {
        if let Found::Folder(folder) = &mut found {
            let layout = &mut folder.layout;
            (layout.may_be_warm, layout.allows_unchecked) = (true, true);
            if args.samples {
                *layout = std::mem::take(layout).only_samples();
                ensure!(!layout.cases.is_empty() || layout.has_users_cases, no_samples());
            }
        }
        let folder = args.save.clone().map_or(SaveFolder::Default(finds), SaveFolder::Chosen);
        Ok(Self { args, command, found, code, folder, renumbering, pasted })
    }

    /// The problem, and the program or why it doesn't build. They are built side by side.
    fn build_both(&self) -> Result<(ProblemPackage, Result<Executable>)> {
        let (code, options) = (self.code, &self.args.run.options());
        if let Code::File(source) = code {
            warn_of_zig([source]);
        }
        let limits = match &self.found {
            Found::Builtin(problem) => problem.limits(),
            Found::Folder(folder) => folder::limits(&folder.layout)?,
        };
        thread::scope(|scope| {
            let program = scope.spawn(|| Executable::build(limits, code, options));
            Ok((self.found.open(options)?, program.join().expect("a build doesn't panic")))
        })
    }

    fn plan<'p>(&self, problem: &'p ProblemPackage) -> Result<Plan<'p>> {
        let args = self.args;
        let pasted = self.pasted.as_ref().map(|it| it.path().join(PASTED));
        let own = own_cases(args, problem, pasted.as_deref().or(args.replay.as_deref()))?;
        let count = args.cases.map_or(MOST_DRAWS, |count| count as usize);
        let is_wanted = |find: &Case| !(args.problem.no_made_cases && find.origin.is_made());
        let plan = match args.scope() {
            Scope::Replay => Plan::generated(problem, 0, 0),
            Scope::Samples => Plan::generated(problem, 0, 0)
                .with(problem.stored_cases().filter(|it| !problem.is_large(&it.input))),
            Scope::Search | Scope::Class => Plan::generated(problem, args.seed, count)
                .with(self.folder.earlier(problem).into_iter().filter(is_wanted))
                .with(problem.stored_cases()),
        };
        let has_made = args.scope() == Scope::Search && count > 0;
        Ok(if has_made { plan.with_made() } else { plan }.with(own))
    }

    pub fn judge(&self) -> Result<ExitCode> {
        let args = self.args;
        let until = match args.cases {
            _ if args.until_failure => Until::Failure,
            Some(_) => Until::FirstFailure,
            None => Until::FailureOrTime,
        };
        let (problem, program) = self.build_both()?;
        let (problem, view) = (&problem, View { scope: args.scope(), is_verbose: args.verbose });
        let session = Session {
            problem,
            title: self.found.title(),
            plan: self.plan(problem)?,
            settings: args.settings(until),
            command: self.command,
            view: (!args.json).then_some(view),
        };
        let folder = (view.scope == Scope::Search).then_some(&self.folder);
        let (judgement, saved) = session.judge(program, self.code, &args.run.options(), folder)?;
        if args.json {
            say(json::render(problem, &judgement, &saved, view.scope)?);
        }
        if let Some(message) = judgement.compile_error {
            bail!(message);
        }
        if !args.json {
            say(text::conclusion(problem, &judgement, &saved, view));
        }
        if let Some(failure) = &judgement.counter_example {
            let may_be_another = judgement.totals.passed + judgement.totals.unchecked == 0
                && !failure.origin.is_find()
                && view.scope != Scope::Replay;
            self.renumbering.iter().filter(|_| may_be_another && !args.json).for_each(say);
            process::take_interrupt()?;
        }
        Ok(ExitCode::from(u8::from(judgement.verdict() != Some(Verdict::AC))))
    }
}

fn no_samples() -> String {
    tr!(
        "this problem's folder has no sample with its answer; paste one with --replay -, or give a folder of them with --dir",
        "이 문제의 폴더에는 정답이 딸린 예제가 없습니다. --replay - 옵션으로 입력을 붙여 넣거나, 예제가 든 폴더를 --dir 옵션으로 지정하세요."
    )
}
