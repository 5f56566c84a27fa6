//! The order of the judge's work, its budget and its events.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use itertools::Itertools;
use rstest::rstest;
use xtask::base::meter;
use xtask::cases::Plan;
use xtask::judge::{Budget, Event, Extent, JudgeSettings, Stage, Until, Verdict, judge};
use xtask::problem::{Case, Generate, Generation, Kind, Mutation, Origin, Reference, Reply};
use xtask::process::{self, Ending, Run};
use xtask::report::causes::message;
use xtask::report::page;

use crate::list_problem::{Solve, list_problem, numbers};
use crate::package;
use crate::scripted::{SECOND, SETTINGS, Scripted, failure, judged, report_on, run_of, solved};

/// Each run costs so much that the budget decides how many there are, in every stage.
#[rstest]
fn the_number_of_cores_changes_nothing(
    #[values(0, 300, 900, 2000)] milliseconds: u64,
    #[values(0, 7)] mistake: usize,
) {
    let reports = [1, 2, 7].map(|workers| {
        let problem = package("start-taxi");
        let script = |input: &str| Run {
            cost: Duration::from_millis(milliseconds),
            ..run_of(problem.catalogue().unwrap().reply(input, &[Mutation { mistake, way: 0 }]))
        };
        report_on(&problem, &judged(&problem, JudgeSettings { workers, ..SETTINGS }, script))
    });
    assert!(reports[0].contains("Likely cause") && reports.iter().all_equal(), "{reports:#?}");
}

#[rstest]
#[case::right(|all: &[i64]| all.iter().sum::<i64>().to_string())]
#[case::wrong(|all: &[i64]| all.iter().map(|it| it.abs()).sum::<i64>().to_string())]
#[case::wrong_on_ours(|all: &[i64]| all.iter().map(|&it| it.min(499)).sum::<i64>().to_string())]
fn nor_does_it_on_a_problem_with_a_maker(
    #[case] own: Solve,
    #[values(150, 700)] milliseconds: u64,
) {
    let reports = [1, 2, 7].map(|workers| {
        let problem = list_problem(|all| all.iter().sum::<i64>().to_string());
        let plan = Plan::generated(&problem, 1, 200).with_made();
        let cost = Duration::from_millis(milliseconds);
        let program =
            Scripted(|input: &str| Run { cost, ..run_of(Reply::Prints(own(&numbers(input)))) });
        let judgement =
            judge(&problem, &plan, &program, &JudgeSettings { workers, ..SETTINGS }, &|_| ());
        report_on(&problem, &judgement.unwrap())
    });
    assert!(reports.iter().all_equal(), "{reports:#?}");
}

/// A generator that takes 0.5 s for each case.
struct Slow;

impl Generate for Slow {
    fn name(&self) -> &'static str {
        "slow"
    }

    fn kind(&self) -> Kind {
        Kind::Small
    }

    fn about(&self) -> &'static str {
        ""
    }

    fn generate(&self, seed: u64, _: u32) -> anyhow::Result<Option<String>> {
        meter::charge(SECOND / 2);
        Ok(Some(format!("1\n{}\n", seed % 500)))
    }
}

#[rstest]
fn making_a_case_is_charged(#[values(1, 4)] workers: usize) {
    let mut problem = list_problem(|_| "7".into());
    problem.generation =
        Generation { generators: vec![Box::new(Slow)], ..Generation::default() }.ready();
    let totals =
        judged(&problem, JudgeSettings { workers, ..SETTINGS }, |input| solved(&problem, input))
            .totals;
    assert_eq!((totals.cases, totals.has_left_out), (40, true));
}

#[test]
fn the_stored_cases_do_not_wait_for_the_generators() {
    let (mut problem, runs) = (package("start-taxi"), Arc::new(AtomicUsize::new(0)));
    let (before, after) = (runs.clone(), Arc::new(AtomicUsize::new(0)));
    let seen = after.clone();
    problem.generation = LazyLock::new(Box::new(move || {
        seen.store(before.load(SeqCst), SeqCst);
        Generation::default()
    }));
    let plan = Plan::generated(&problem, 1, 9).with(problem.stored_cases().take(3));
    let program = Scripted(|input: &str| {
        runs.fetch_add(1, SeqCst);
        solved(&problem, input)
    });
    judge(&problem, &plan, &program, &SETTINGS, &|_| ()).unwrap();
    assert_eq!(after.load(SeqCst), 3);
}

/// An interruption is the whole process's, so this starts one for itself.
#[test]
fn an_interruption_ends_only_one_judgement() {
    if std::env::var_os("IS_ALONE").is_none() {
        let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
        alone.arg("an_interruption_ends_only_one_judgement").env("IS_ALONE", "1");
        let (_, stdout, _) = crate::outcome(&mut alone);
        return assert!(stdout.contains("1 passed"), "{stdout}");
    }
    let problem = package("start-taxi");
    let (plan, program) =
        (Plan::generated(&problem, 1, 9), Scripted(|input: &str| solved(&problem, input)));
    assert!(judge(&problem, &plan, &program, &SETTINGS, &|_| process::interrupt()).is_err());
    assert!(process::take_interrupt().is_err());
    assert_eq!(
        judge(&problem, &plan, &program, &SETTINGS, &|_| ()).unwrap().verdict(),
        Some(Verdict::AC)
    );
}

/// Runs that were made ahead of the third time-out don't count.
#[test]
fn a_mark_is_that_of_one_core() {
    let problem = package("start-taxi");
    let script = |input: &str| {
        if input.len().is_multiple_of(5) {
            run_of(Reply::TimesOut)
        } else {
            solved(&problem, input)
        }
    };
    let marks = [1, 2, 8].map(|workers| {
        let settings =
            JudgeSettings { workers, until: Until::End, wants_diagnosis: false, ..SETTINGS };
        let totals = judged(&problem, settings, script).totals;
        (totals.time_outs, totals.passed, totals.cases)
    });
    assert!(marks[0].0 == 3 && marks.iter().all_equal(), "{marks:?}");
}

#[test]
fn runs_past_the_first_failure_are_not_counted() {
    let problem = package("school-path");
    let first = Plan::generated(&problem, 1, 99).draws().case(0).unwrap().unwrap().input;
    let script =
        |input: &str| Run { memory: Some(if input == first { 1 } else { 99 }), ..Run::default() };
    let totals =
        judged(&problem, JudgeSettings { workers: 8, may_edit: false, ..SETTINGS }, script).totals;
    assert_eq!((totals.cases, totals.peak_memory), (1, Some(1)));
}

/// The program fails only on its 145th case, however long the runs before it take by the clock.
#[rstest]
#[case(130, Some(Verdict::WA))]
#[case(150, Some(Verdict::AC))]
fn the_cost_of_the_runs_decides_how_many_there_are(
    #[case] milliseconds: u64,
    #[case] verdict: Option<Verdict>,
) {
    let problem = package("start-taxi");
    let plan = Plan::generated(&problem, 1, 1000);
    let inputs = (0..200).map(|it| plan.draws().case(it).unwrap().unwrap().input);
    let late = inputs.unique().nth(144).unwrap();
    let judgement = judged(&problem, JudgeSettings { may_edit: false, ..SETTINGS }, |input| {
        let run = if input == late { Run::default() } else { solved(&problem, input) };
        Run { cost: Duration::from_millis(milliseconds), ..run }
    });
    assert_eq!(judgement.verdict(), verdict);
    assert_eq!(judgement.totals.has_left_out, verdict == Some(Verdict::AC));
}

#[test]
fn when_the_budget_is_used_up_that_is_said() {
    let none = Duration::ZERO;
    let budget =
        Budget { shrinking: none, survey: none, rounds: none, overtime: none, ..Budget::USUAL };
    let judgement = judged(&package("start-taxi"), JudgeSettings { budget, ..SETTINGS }, |_| {
        run_of(Reply::Crashes)
    });
    let found = judgement.counter_example.unwrap();
    assert!(
        found.findings.ran_out_of_time && found.extent == Extent::Unfinished && !found.is_shrunk()
    );
    let pictures = page::pictures(&package("start-taxi"), &found, judgement.limits);
    assert!(pictures[1].1.contains("the time for the diagnosis ran out"));
}

#[rstest]
#[case::the_machine_was_to_blame(1, Verdict::AC)]
#[case::it_is_slow(2, Verdict::TLE)]
fn a_time_out_is_run_twice(#[case] slow_runs: usize, #[case] verdict: Verdict) {
    let (problem, runs) = (package("danger-game"), AtomicUsize::new(0));
    let script = |input: &str| {
        if runs.fetch_add(1, SeqCst) < slow_runs {
            run_of(Reply::TimesOut)
        } else {
            solved(&problem, input)
        }
    };
    let plan = Plan::generated(&problem, 1, 1);
    let settings = JudgeSettings { may_edit: false, ..SETTINGS };
    let judgement = judge(&problem, &plan, &Scripted(script), &settings, &|_| ()).unwrap();
    assert_eq!((judgement.verdict(), runs.into_inner()), (Some(verdict), 2));
}

#[rstest]
#[case(false, "It does end")]
#[case(true, "endless search")]
fn a_slow_start_is_not_called_endless(#[case] was_stopped: bool, #[case] words: &str) {
    let exit_code = (!was_stopped).then_some(0);
    let run = Run {
        ending: Ending::OutOfTime,
        time: 2 * SECOND,
        was_stopped,
        exit_code,
        ..Run::default()
    };
    let judgement =
        judged(&package("danger-game"), JudgeSettings { may_edit: false, ..SETTINGS }, |_| {
            run.clone()
        });
    assert!(message(&judgement.causes()[0]).contains(words), "{:?}", judgement.causes());
}

/// It loops on the giant fixture, and is wrong only on a grid that no fixture has.
#[rstest]
#[case(0, Verdict::TLE)]
#[case(200, Verdict::WA)]
fn a_large_case_hides_no_wrong_answer_even_as_an_earlier_find(
    #[case] cases: usize,
    #[case] verdict: Verdict,
) {
    let problem = package("school-path");
    let giant = problem.stored_cases().find(|it| it.input.starts_with("3000 3000\n")).unwrap();
    let find = Case { origin: Origin::Find { path: "a.in".into(), is_made: false }, ..giant };
    let plan = Plan::generated(&problem, 1, cases).with([find]).with(problem.stored_cases());
    let script = Scripted(|input: &str| match input {
        _ if input.starts_with("3000 3000\n") => run_of(Reply::TimesOut),
        _ if input.starts_with("9 ") => Run::default(),
        _ => solved(&problem, input),
    });
    let judgement =
        judge(&problem, &plan, &script, &JudgeSettings { may_edit: false, ..SETTINGS }, &|_| ());
    assert_eq!(judgement.unwrap().verdict(), Some(verdict));
}

#[test]
fn the_failure_is_told_before_it_is_made_small() {
    let (problem, stages) = (package("start-taxi"), Mutex::new(Vec::new()));
    let plan = Plan::generated(&problem, 1, 9);
    let script = Scripted(|_: &str| run_of(Reply::Prints("7".into())));
    let tell = |event: Event<'_>| {
        stages.lock().unwrap().push(match event {
            Event::Progress(Stage::Cases, ..) => "cases",
            Event::Failed(found) => {
                if found.is_shrunk() {
                    "late"
                } else {
                    "failed"
                }
            }
            Event::Progress(Stage::Shrinking(_), ..) => "shrinking",
            Event::Shrunk(_) => "small",
            Event::Progress(..) => "diagnosis",
        });
    };
    judge(&problem, &plan, &script, &SETTINGS, &tell).unwrap();
    assert_eq!(
        stages.into_inner().unwrap().into_iter().dedup().collect_vec(),
        ["cases", "failed", "shrinking", "small", "diagnosis"]
    );
}

#[test]
fn the_second_reference_is_asked_only_about_what_is_reported() {
    let (mut problem, asked) = (package("start-taxi"), Arc::new(Mutex::new(Vec::new())));
    let (second, log) = (problem.references.remove(1), asked.clone());
    let solve = move |input: &str| {
        (second.solve)(input).inspect(|_| log.lock().unwrap().push(input.to_owned()))
    };
    problem.references.push(Reference { name: "second".into(), solve: Box::new(solve) });
    let found = failure(&problem, |_| Reply::Prints("123456".into())).unwrap();
    let asked = asked.lock().unwrap();
    assert!(found.is_shrunk() && asked.len() == 2 && asked[1] == found.result.input, "{asked:?}");
}

#[rstest]
#[case(400, 1 << 28, &[])]
#[case(880, 1 << 28, &["the slowest run took 0.88 s, over half of the 1 s allowed"])]
#[case(400, 600 << 20, &["one run used 600 MB, over half of the 1024 MB allowed"])]
fn a_pass_near_a_limit_is_warned(
    #[case] milliseconds: u64,
    #[case] memory: u64,
    #[case] warnings: &[&str],
) {
    let (problem, time) = (package("start-taxi"), Duration::from_millis(milliseconds));
    let judgement = judged(&problem, SETTINGS, |input| Run {
        time,
        memory: Some(memory),
        ..solved(&problem, input)
    });
    let report = report_on(&problem, &judgement);
    assert!(
        warnings.iter().all(|it| report.contains(it)) && !report.contains("not tested"),
        "{report}"
    );
    assert_eq!(report.matches("Warning").count(), warnings.len());
}

#[test]
fn thousands_of_small_cases_come_after_the_large_ones() {
    let (problem, sizes) = (list_problem(|_| "7".into()), Mutex::new(Vec::new()));
    let program = Scripted(|input: &str| {
        sizes.lock().unwrap().push(numbers(input).len());
        solved(&problem, input)
    });
    let plan = Plan::generated(&problem, 1, 10_000).with_made();
    let totals = judge(&problem, &plan, &program, &SETTINGS, &|_| ()).unwrap().totals;
    assert_eq!((totals.drawn, totals.has_left_out), (5000, false));
    assert!(sizes.lock().unwrap().iter().position(|&it| it == 4000).unwrap() < 120);
}

#[test]
fn until_a_failure_new_cases_keep_coming() {
    let (problem, runs) = (package("start-taxi"), AtomicUsize::new(0));
    let script = |input: &str| {
        if runs.fetch_add(1, SeqCst) < 2500 { solved(&problem, input) } else { Run::default() }
    };
    let settings = JudgeSettings { until: Until::Failure, may_edit: false, ..SETTINGS };
    assert_eq!(judged(&problem, settings, script).counter_example.unwrap().number, 2501);
}

#[rstest]
#[case::always(|_: &str| Reply::Crashes)]
#[case::unless_the_answer_is_odd(|answer: &str| if answer.trim().ends_with(['3', '5', '7']) { Reply::Prints(answer.into()) } else { Reply::Crashes })]
#[case::unless_there_is_much_fuel(|answer: &str| if answer.trim().parse::<i64>().unwrap() > 99 { Reply::Prints(answer.into()) } else { Reply::Crashes })]
fn a_crash_that_comes_elsewhere_too_is_no_known_mistake(#[case] reply: fn(&str) -> Reply) {
    let problem = package("start-taxi");
    let found = failure(&problem, |input| reply(&problem.answer(input).unwrap())).unwrap();
    assert_eq!(found.findings.causes.iter().map(|it| it.rule).collect_vec(), ["crash"]);
}
