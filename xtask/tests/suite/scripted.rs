//! The judge in this process, on a program that is a function.

use std::time::Duration;

use itertools::Itertools;
use xtask::cases::Plan;
use xtask::judge::{Budget, CounterExample, JudgeSettings, Judgement, Until, judge};
use xtask::problem::{DEFAULT_SEED, ProblemPackage, Reply};
use xtask::process::{Ending, ResourceLimits, Run};
use xtask::report::{Saved, View, text};
use xtask::toolchain::Submission;

pub const SECOND: Duration = Duration::from_secs(1);

/// No run costs anything unless its script says so, so the budget changes nothing either.
pub const SETTINGS: JudgeSettings = JudgeSettings {
    budget: Budget::USUAL,
    until: Until::FailureOrTime,
    may_edit: true,
    wants_diagnosis: true,
    seed: DEFAULT_SEED,
    workers: 1,
};

pub struct Scripted<F>(pub F);

impl<F: Fn(&str) -> Run + Sync> Submission for Scripted<F> {
    fn run(&self, input: &str, _: ResourceLimits) -> anyhow::Result<Run> {
        Ok(Run { has_read_input: true, ..self.0(input) })
    }

    fn limits(&self) -> ResourceLimits {
        ResourceLimits { time: SECOND, memory: 1 << 30, output: 0 }
    }
}

pub fn run_of(reply: Reply) -> Run {
    match reply {
        Reply::Prints(stdout) => Run { stdout, exit_code: Some(0), ..Run::default() },
        Reply::Crashes => Run { ending: Ending::Crashed(String::new()), ..Run::default() },
        Reply::TimesOut => Run { ending: Ending::OutOfTime, was_stopped: true, ..Run::default() },
    }
}

/// A right run.
pub fn solved(problem: &ProblemPackage, input: &str) -> Run {
    run_of(Reply::Prints(problem.answer(input).unwrap()))
}

/// The judgement on the generated cases alone.
pub fn judged(
    problem: &ProblemPackage,
    settings: JudgeSettings,
    script: impl Fn(&str) -> Run + Sync,
) -> Judgement {
    let plan = Plan::generated(problem, DEFAULT_SEED, problem.usual_cases);
    judge(problem, &plan, &Scripted(script), &settings, &|_| ()).unwrap()
}

pub fn failure(
    problem: &ProblemPackage,
    script: impl Fn(&str) -> Reply + Sync,
) -> Option<CounterExample> {
    judged(problem, SETTINGS, |input| run_of(script(input))).counter_example
}

/// Both parts of the report, which a user gets one after the other.
pub fn report_on(problem: &ProblemPackage, judgement: &Judgement) -> String {
    let view = View::default();
    let failure = judgement.counter_example.iter();
    let first = failure.map(|it| text::counter_example(problem, it, judgement.limits, view));
    first.chain([text::conclusion(problem, judgement, &Saved::default(), view)]).join("\n")
}
