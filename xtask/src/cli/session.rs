//! Has a program judged, shows the progress and saves what is found.

use std::sync::Mutex;

use anyhow::{Result, bail};
use gridcore::locale::pick;
use gridcore::tr;

use super::progress::progress;
use crate::base::locked;
use crate::base::text::{explained, short};
use crate::cases::Plan;
use crate::console::{note, say};
use crate::judge::{
    CounterExample, Event, JudgeSettings, Judgement, Stage, TestResult, Until, judge,
};
use crate::problem::{Origin, ProblemPackage, is_unshrunk};
use crate::report::{Find, SaveFolder, Saved, page, redraw, replay, text};
use crate::toolchain::{Code, CompileError, Executable, Options, Submission};

/// What is the same for every program that one command judges.
pub(super) struct Session<'a> {
    pub problem: &'a ProblemPackage,
    pub plan: Plan<'a>,
    pub settings: JudgeSettings,
    /// How the user starts the judge, for the command that replays a failure.
    pub command: &'static str,
    /// Whether a counter-example is printed as soon as it is small.
    pub prints: bool,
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
            Err(error) => return Ok((refused(&error.downcast()?, folder), Saved::default())),
        };
        let (bar, kept) = (progress(0), Mutex::new((None, Saved::default())));
        let judgement =
            judge(problem, &self.plan, &program, &self.settings, &|event| match event {
                Event::Progress(stage, done, most) => {
                    bar.set_length(most as u64);
                    bar.set_position(done as u64);
                    bar.set_message(doing(stage));
                }
                Event::Failed(found) => locked(&kept).0 = bar.suspend(|| self.begin(found, folder)),
                Event::Shrunk(found) => {
                    let (find, saved) = &mut *locked(&kept);
                    self.save(found, folder, find, saved);
                    if self.prints {
                        bar.suspend(|| {
                            say(text::counter_example(problem, found, program.limits()));
                        });
                    }
                }
            })?;
        drop(bar);
        let (find, mut saved) = kept.into_inner().unwrap_or_default();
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
        Ok((judgement, saved))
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
                find.add(vec![(".in", input.clone()), (".out", expected.clone())], saved);
            }
            Err(error) => saved.troubles.push(explained(error)),
        }
    }

    /// Saves a failure at once, so that Ctrl-C loses nothing.
    fn begin(&self, found: &CounterExample, folder: Option<&SaveFolder>) -> Option<Result<Find>> {
        let find = folder
            .filter(|_| known(found, folder).is_none())
            .map(|it| it.begin(self.problem, &found.result.input, &found.origin));
        let (number, verdict) = (found.number, found.result.verdict);
        if self.settings.until != Until::End && folder.is_some() && found.result.is_wrong() {
            let path = find.iter().flatten().next().map(|it| short(&it.unshrunk()));
            note(if let Some(path) = path {
                tr!(
                    "Case {number} fails with {verdict:?}, saved as {path}. Looking closer...",
                    "{number}번째 케이스에서 틀렸습니다 ({verdict:?}). 입력을 {path} 파일에 저장했습니다. 더 살펴보는 중..."
                )
            } else {
                tr!(
                    "Case {number} fails with {verdict:?}. Looking closer...",
                    "{number}번째 케이스에서 틀렸습니다 ({verdict:?}). 더 살펴보는 중..."
                )
            });
        }
        find
    }
}

/// The file that already holds the input as it was found.
fn known(found: &CounterExample, folder: Option<&SaveFolder>) -> Option<std::path::PathBuf> {
    match (&found.origin, folder) {
        (Origin::Find { path, .. }, _) if folder.is_none() || !is_unshrunk(path) => {
            Some(path.clone())
        }
        (Origin::File(path), None) => Some(path.clone()),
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

fn refused(error: &CompileError, folder: Option<&SaveFolder>) -> Judgement {
    let kept = error
        .whole
        .as_ref()
        .map(|it| SaveFolder::keep_text(folder, "compile-error", it).map(|it| short(&it)));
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
