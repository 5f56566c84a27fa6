//! Builds the problem's programs and the user's side by side, and tries the samples meanwhile.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use gridcore::tr;

use super::console::note;
use super::lookup::{Found, warn_of_zig};
use crate::cases::Plan;
use crate::folder::{self, Layout};
use crate::judge::{Settings, judge};
use crate::problem::{Case, ProblemPackage};
use crate::report::text;
use crate::toolchain::{Code, Executable, Options};

/// The programs come from the cache within this time.
const CACHED: Duration = Duration::from_millis(700);

/// The problem, and the program or why it doesn't build. A failure on a sample is told
/// without waiting for a compiler.
pub(super) fn both(
    found: &Found,
    code: Code<'_>,
    options: &Options,
    settings: &Settings,
) -> Result<(ProblemPackage, Result<Executable>)> {
    if let Code::File(source) = code {
        warn_of_zig([source]);
    }
    let Found::Folder(folder) = found else {
        let problem = found.open(options)?;
        let program = Executable::build(problem.limits, code, options);
        return Ok((problem, program));
    };
    let limits = folder::limits(&folder.layout)?;
    thread::scope(|scope| {
        let (sender, opened) = mpsc::channel();
        scope.spawn(move || drop(sender.send(found.open(options))));
        let program = Executable::build(limits, code, options);
        let problem = opened.recv_timeout(CACHED).or_else(|_| {
            if let Ok(program) = &program
                && settings.may_edit
            {
                // Whatever goes wrong here is met again, and told, in the real run.
                let _ = try_samples(&folder.layout, program, options, settings);
            }
            opened.recv()
        })?;
        Ok((problem?, program))
    })
}

fn try_samples(
    layout: &Layout,
    program: &Executable,
    options: &Options,
    settings: &Settings,
) -> Result<()> {
    let Some(problem) = &folder::without_tools(layout, options)? else { return Ok(()) };
    let small = problem.stored_cases().filter(|it: &Case| !problem.is_large(&it.input));
    let plan = Plan::generated(problem, 0, 0).with(small);
    let settings = Settings { may_edit: false, wants_diagnosis: false, ..*settings };
    let judgement = judge(problem, &plan, program, &settings, &|_| ())?;
    if let Some(found) = judgement.counter_example.filter(|it| it.result.is_wrong()) {
        let report = text::counter_example(problem, &found, judgement.limits);
        note(tr!(
            "While the problem's programs are being built, here is a first look at its stored cases.\n{report}",
            "문제의 프로그램을 컴파일하는 동안 저장된 케이스부터 실행해 보았습니다.\n{report}"
        ));
    }
    Ok(())
}
