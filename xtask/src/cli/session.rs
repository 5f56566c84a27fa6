//! Has a program judged, shows the progress and saves what is found.

use std::sync::Mutex;

use anyhow::{Result, bail};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::chain;

use super::progress::progress;
use crate::base::text::{explained, short};
use crate::base::{files, locked};
use crate::cases::Plan;
use crate::console::{notes, say};
use crate::judge::{
    CounterExample, Event, JudgeSettings, Judgement, Stage, TestResult, Until, judge,
};
use crate::problem::{Origin, ProblemPackage, is_unshrunk};
use crate::process::USUAL_ERRORS;
use crate::report::{
    Find, SaveFolder, Saved, SavedErrors, Scope, View, page, question, redraw, replay, text,
};
use crate::toolchain::{Code, CompileError, Executable, Options, Submission};

/// How many bytes of standard error are saved.
const MOST_ERRORS: usize = 16 << 20;

/// What is the same for every program that one command judges.
pub(super) struct Session<'a> {
    pub problem: &'a ProblemPackage,
    pub plan: Plan<'a>,
    pub settings: JudgeSettings,
    /// How the user starts the judge, for the command that replays a failure.
    pub command: &'static str,
    /// The problem's number and title.
    pub title: String,
    /// How to print a counter-example as soon as it is small, if at all.
    pub view: Option<View>,
}

impl Session<'_> {
    /// `program` is what came of building `code`. Without a `folder`, nothing is saved.
    pub fn judge(
        &self,
        program: Result<Executable>,
        code: Code<'_>,
        options: &Options,
        folder: Option<&SaveFolder>,
    ) -> Result<(Judgement, Saved)> {
        let problem = self.problem;
        let program = match program {
            Ok(program) => program,
            Err(error) => {
                return Ok((refused(&error.downcast()?, problem, folder), Saved::default()));
            }
        };
        let (bar, kept) = (progress(0), Mutex::new((None, Saved::default())));
        let judgement =
            judge(problem, &self.plan, &program, &self.settings, &|event| match event {
                Event::Progress(stage, done, most) => {
                    bar.set_length(most as u64);
                    bar.set_position(done as u64);
                    bar.set_message(doing(stage));
                }
                Event::Failed(found) => locked(&kept).0 = self.begin(found, folder),
                Event::Shrunk(found) => {
                    let (find, saved) = &mut *locked(&kept);
                    self.save(found, folder, find, saved);
                    if let Some(view) = self.view {
                        let report = text::counter_example(problem, found, program.limits(), view);
                        bar.suspend(|| say(report));
                    }
                }
            });
        drop(bar);
        let (find, mut saved) = kept.into_inner().unwrap_or_default();
        let judgement = judgement.inspect_err(|_| {
            let paths = find.iter().flatten().map(|it| short(&it.unshrunk()));
            notes(paths.map(|path| {
                tr!(
                    "an input that fails is saved as {path}",
                    "틀린 입력은 {path} 파일에 저장했습니다."
                )
            }));
        })?;
        if let Some(why) = text::no_verdict(&judgement) {
            bail!(why);
        }
        match (&judgement.counter_example, find) {
            (Some(found), Some(Ok(find))) => {
                find.add(page::pictures(problem, found, judgement.limits), &mut saved);
            }
            (Some(found), None) if folder.is_some() => {
                if let Some(input) = saved.input.clone() {
                    redraw(&input, page::pictures(problem, found, judgement.limits), &mut saved);
                }
            }
            _ => {}
        }
        saved.replay =
            saved.input.as_ref().map(|it| replay::line(self.command, problem, code, options, it));
        self.save_errors(&program, &judgement, folder, &mut saved);
        // A class's students are sent to their teacher.
        let asks = folder.filter(|_| self.settings.until != Until::End);
        if let Some((folder, found)) = asks.zip(judgement.counter_example.as_ref()) {
            let text = question(&self.title, problem, program.source(), found, &judgement);
            folder.save_question(&text, &mut saved);
        }
        Ok((judgement, saved))
    }

    /// Saves what the program wrote to standard error, if the report has no room for it.
    fn save_errors(
        &self,
        program: &Executable,
        judgement: &Judgement,
        folder: Option<&SaveFolder>,
        saved: &mut Saved,
    ) {
        let Some(view) = self.view else { return };
        let failure = judgement.counter_example.as_ref().map(|it| &it.result);
        let replayed = judgement.totals.first.as_ref().filter(|_| view.scope == Scope::Replay);
        let Some(TestResult { input, run, .. }) = failure.or(replayed) else { return };
        if view.shows_all_of(&run.stderr) {
            return;
        }
        let may_be_cut = run.stderr.len() > USUAL_ERRORS / 2;
        let again = may_be_cut.then(|| program.errors_on(input, MOST_ERRORS));
        let Ok(whole) = again.unwrap_or_else(|| Ok(run.stderr.clone())) else { return };
        match SaveFolder::keep_text(folder, self.problem, "stderr", &whole) {
            Ok(path) => {
                saved.errors = Some(SavedErrors { path, is_whole: whole.len() < MOST_ERRORS });
            }
            Err(error) => saved.troubles.push(explained(&error.into())),
        }
    }

    /// Saves the small input and its answer, unless an earlier find is that very input.
    fn save(
        &self,
        found: &CounterExample,
        folder: Option<&SaveFolder>,
        find: &mut Option<Result<Find>>,
        saved: &mut Saved,
    ) {
        saved.input = known(found, folder).filter(|_| !found.is_shrunk());
        let Some(folder) = folder.filter(|_| saved.input.is_none()) else { return };
        let TestResult { input, expected, .. } = &found.result;
        match find
            .get_or_insert_with(|| folder.begin(self.problem, &found.first_input, &found.origin))
        {
            Ok(find) => {
                // A smaller case of our making may have taken the place of the first.
                saved
                    .troubles
                    .extend(find.note_origin(&found.origin).err().map(|it| explained(&it.into())));
                let answer = self.problem.has_answer(input).then(|| (".out", expected.clone()));
                find.add(chain!([(".in", input.clone())], answer).collect(), saved);
            }
            Err(error) => saved.troubles.push(explained(error)),
        }
    }

    /// Saves a failure at once, so that Ctrl-C loses nothing.
    fn begin(&self, found: &CounterExample, folder: Option<&SaveFolder>) -> Option<Result<Find>> {
        folder
            .filter(|_| known(found, folder).is_none())
            .map(|it| it.begin(self.problem, &found.result.input, &found.origin))
    }
}

/// The file that already holds the input as it was found.
fn known(found: &CounterExample, folder: Option<&SaveFolder>) -> Option<std::path::PathBuf> {
    match (&found.origin, folder) {
        (Origin::Find { path, .. }, _) if folder.is_none() || !is_unshrunk(path) => {
            Some(path.clone())
        }
        (Origin::File(path), None) if files::unpacked_from(path).is_none() => Some(path.clone()),
        _ => None,
    }
}

fn doing(stage: Stage) -> String {
    match stage {
        Stage::Cases => pick("cases", "케이스 실행 중").into(),
        Stage::Shrinking(lines) => {
            tr!("runs at most; {lines} lines", "반례를 줄이는 중 (지금 {lines}줄)")
        }
        Stage::Scaling => {
            pick("runs at most, to see how it grows", "입력 크기에 따른 변화를 재는 중").into()
        }
        Stage::Checking => {
            pick("cases at most, in a checked build", "검사용 빌드로 실행 중").into()
        }
        Stage::Editing => pick("edits at most, to find the line", "틀린 줄을 찾는 중").into(),
        Stage::Diagnosis => pick("cases at most, to find the cause", "원인을 찾는 중").into(),
    }
}

fn refused(
    error: &CompileError,
    problem: &ProblemPackage,
    folder: Option<&SaveFolder>,
) -> Judgement {
    let kept = error
        .whole
        .as_ref()
        .map(|it| SaveFolder::keep_text(folder, problem, "compile-error", it).map(|it| short(&it)));
    let message = match kept {
        None => error.to_string(),
        Some(Ok(path)) => tr!(
            "{error}\nThat is the first error. All that the compiler said is in {path}",
            "{error}\n첫 번째 에러만 보였습니다. 컴파일러의 전체 출력은 이 파일에 있습니다: {path}"
        ),
        Some(Err(why)) => tr!(
            "{error}\nThat is the first error. The rest could not be saved: {why}",
            "{error}\n첫 번째 에러만 보였습니다. 나머지는 저장하지 못했습니다: {why}"
        ),
    };
    Judgement { limits: error.limits, compile_error: Some(message), ..Judgement::default() }
}
