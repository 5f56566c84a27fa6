//! The catalogue's wrong solutions, run in this process: they test the generators, the shrinker and
//! the diagnosis.

use std::hash::Hasher;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rstest::rstest;
use xtask::cases::{DEFAULT_SEED, Plan, shows};
use xtask::judge::{TestResult, Tester, Until, Verdict, diagnose, run_cases, shrink};
use xtask::problems::builtin::{Builtin, PROBLEMS};
use xtask::problems::{Mutation, Problem, Reply};
use xtask::process::{Ending, Run};
use xtask::program::{RunLimits, Submission};

use crate::problem;

struct InProcess<F>(F);

impl<F: Fn(&str) -> Reply + Sync> Submission for InProcess<F> {
    fn run(&self, input: &str, _: RunLimits) -> anyhow::Result<Run> {
        Ok(match self.0(input) {
            Reply::Prints(stdout) => Run { stdout, ..Run::default() },
            Reply::Crashes => Run { ending: Ending::Crashed(String::new()), ..Run::default() },
            Reply::TimesOut => Run { ending: Ending::OutOfTime, ..Run::default() },
        })
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }
}

fn never() -> Instant {
    Instant::now() + Duration::from_hours(1)
}

fn default_plan(problem: &Builtin, seed: u64) -> Plan<'_> {
    Plan::generated(problem, seed, problem.default_cases())
}

fn first_failure(problem: &Builtin, tester: &Tester<'_>) -> Option<TestResult> {
    Some(
        run_cases(tester, &default_plan(problem, DEFAULT_SEED), Until::FirstFailure)
            .unwrap()
            .1?
            .result,
    )
}

/// The first failure among the generated cases alone, shrunk unless it is a time-out.
fn find(problem: &Builtin, tester: &Tester<'_>) -> Option<TestResult> {
    let result = first_failure(problem, tester)?;
    Some(if result.verdict == Verdict::TLE {
        result
    } else {
        shrink(tester, result, never()).unwrap().result
    })
}

fn diagnosed() -> impl Iterator<Item = &'static Builtin> {
    PROBLEMS.iter().filter(|problem| !problem.catalogue().mistakes.is_empty())
}

#[test]
fn without_a_mistake_each_solver_passes() {
    for problem in diagnosed() {
        let solver = InProcess(|input: &str| problem.catalogue().reply(input, &[]));
        assert!(find(problem, &Tester::new(problem, &solver)).is_none(), "{}", problem.name);
        assert!(problem.catalogue().mistakes.iter().map(|it| it.code).all_unique());
    }
}

#[test]
fn each_mistake_is_caught_made_small_and_named() {
    let mut faults = Vec::new();
    for problem in diagnosed() {
        for (mistake, known) in problem.catalogue().mistakes.iter().enumerate() {
            let solver = InProcess(|input: &str| {
                problem.catalogue().reply(input, &[Mutation { mistake, way: 0 }])
            });
            let tester = Tester::new(problem, &solver);
            let result = find(problem, &tester).expect(known.code);
            assert_eq!(
                result.verdict == Verdict::TLE,
                known.rule.code == "speed",
                "{}",
                known.code
            );
            if result.verdict != Verdict::TLE && result.input.lines().count() > 12 {
                faults.push(format!("{} stays large:\n{}", known.code, result.input));
            }
            if known.is_small {
                let found = diagnose(&tester, &result, DEFAULT_SEED, never()).unwrap();
                if found.diagnoses.iter().map(|it| it.rule).ne([known.rule.code]) {
                    faults.push(format!("{}: {found:?}", known.code));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_chosen_cases_are_legal_and_the_first_24_show_every_small_mistake() {
    for problem in diagnosed() {
        let chosen = problem.catalogue().chosen_cases().collect_vec();
        assert!(chosen.iter().all(|it| problem.laid_out(it.as_bytes()).as_ref() == Ok(it)));
        for (mistake, known) in
            problem.catalogue().mistakes.iter().enumerate().filter(|it| it.1.is_small)
        {
            let mutant = [Mutation { mistake, way: 0 }];
            assert!(chosen[..24].iter().any(|it| shows(problem, it, &mutant)), "{}", known.code);
        }
    }
}

#[rstest]
fn the_first_100_cases_show_every_small_mistake(#[values(0, 1, 2)] seed: u64) {
    for problem in diagnosed() {
        let plan = default_plan(problem, seed);
        let inputs = (0..100).map(|index| plan.case(index).unwrap().unwrap().input).collect_vec();
        let mistakes = problem.catalogue().mistakes;
        let missed = problem.catalogue().mutations().filter(|&mutation| {
            mistakes[mutation.mistake].is_small
                && !inputs.iter().any(|input| shows(problem, input, &[mutation]))
        });
        let missed =
            missed.map(|mutation| (mistakes[mutation.mistake].code, mutation.way)).collect_vec();
        assert!(missed.is_empty(), "{}: {missed:?}", problem.name);
    }
}

#[rstest]
fn an_error_that_a_hash_decides_gets_no_diagnosis(
    #[values(3, 10, 40)] one_in: u64,
    #[values("-1", "NO", "7")] wrong: &str,
) {
    for problem in diagnosed() {
        let solver = InProcess(|input: &str| {
            let mut hasher = fnv::FnvHasher::default();
            hasher.write([input, wrong].concat().as_bytes());
            let is_wrong = (hasher.finish() >> 20).is_multiple_of(one_in);
            if is_wrong {
                Reply::Prints(wrong.into())
            } else {
                problem.catalogue().reply(input, &[])
            }
        });
        let tester = Tester::new(problem, &solver);
        let found =
            diagnose(&tester, &find(problem, &tester).unwrap(), DEFAULT_SEED, never()).unwrap();
        assert!(
            found.diagnoses.is_empty() && found.no_pattern.is_some(),
            "{}: {found:?}",
            problem.name
        );
    }
}

#[rstest]
#[case(
    "start-taxi",
    "ties-by-search-order misses-distance-zero fails-on-an-empty-tank unreachable-is-minus-one"
)]
#[case("start-taxi", "queue-runs-empty refills-for-the-approach stops-share-one-grid")]
#[case("school-path", "never-up ignores-radius-zero skips-a-covered-centre")]
#[case("danger-game", "unsorted-corners charges-the-start danger-over-death")]
fn several_mistakes_are_all_named(#[case] name: &str, #[case] codes: &str) {
    let (problem, codes) = (problem(name), codes.split(' ').sorted().collect_vec());
    let mistakes = problem.catalogue().mistakes.iter().positions(|it| codes.contains(&it.code));
    let mutant = mistakes.map(|mistake| Mutation { mistake, way: 0 }).collect_vec();
    let solver = InProcess(|input: &str| problem.catalogue().reply(input, &mutant));
    let tester = Tester::new(problem, &solver);
    let found = diagnose(&tester, &find(problem, &tester).unwrap(), DEFAULT_SEED, never()).unwrap();
    assert_eq!(found.diagnoses.iter().filter_map(|it| it.mistake).sorted().collect_vec(), codes);
}

#[test]
fn a_program_that_fails_the_controls_is_shown_the_simplest() {
    let (problem, solver) =
        (problem("start-taxi"), InProcess(|_: &str| Reply::Prints("123456".into())));
    let tester = Tester::new(problem, &solver);
    let found = diagnose(&tester, &find(problem, &tester).unwrap(), DEFAULT_SEED, never()).unwrap();
    let input = found.control.unwrap().1.input;
    assert!(found.diagnoses.is_empty() && input.lines().count() <= 8, "{input}");
    assert!(problem.catalogue().situations.iter().all(|it| it.is_broad || !(it.is_in)(&input)));
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let problem = problem("start-taxi");
    let solver = InProcess(|input: &str| {
        problem.catalogue().reply(input, &[Mutation { mistake: 0, way: 0 }])
    });
    let inputs = [1, 2, 7].map(|workers| {
        find(problem, &Tester::new(problem, &solver).with_workers(workers)).unwrap().input
    });
    assert!(inputs.iter().all_equal(), "{inputs:?}");
}

#[test]
fn when_the_time_is_up_that_is_said() {
    let (problem, solver) = (problem("start-taxi"), InProcess(|_: &str| Reply::Crashes));
    let tester = Tester::new(problem, &solver);
    let result = first_failure(problem, &tester).unwrap();
    assert!(diagnose(&tester, &result, DEFAULT_SEED, Instant::now()).unwrap().ran_out_of_time);
    let shrunk = shrink(&tester, result.clone(), Instant::now()).unwrap();
    assert!(shrunk.is_unfinished && shrunk.result.input == result.input);
}

/// Runs that were made ahead of the third time-out don't count.
#[test]
fn a_mark_is_that_of_one_core() {
    let problem = problem("start-taxi");
    let solver = InProcess(|input: &str| {
        if input.len().is_multiple_of(5) {
            Reply::TimesOut
        } else {
            problem.catalogue().reply(input, &[])
        }
    });
    let marks = [1, 2, 8].map(|workers| {
        let tester = Tester::new(problem, &solver).with_workers(workers);
        let totals = run_cases(&tester, &default_plan(problem, 1), Until::End).unwrap().0;
        (totals.time_outs, totals.passed, totals.cases)
    });
    assert!(marks[0].0 == 3 && marks.iter().all_equal(), "{marks:?}");
}
