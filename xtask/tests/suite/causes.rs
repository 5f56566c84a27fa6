//! The causes that an experiment on the input shows, each with near misses that must not be named.

use std::time::Duration;

use itertools::Itertools;
use rstest::rstest;
use xtask::cases::Plan;
use xtask::judge::{CounterExample, Judgement, Verdict, judge};
use xtask::problem::Reply;
use xtask::process::{Ending, ResourceLimits, Run};
use xtask::report::causes::{message, pattern};
use xtask::toolchain::Submission;

use crate::list_problem::{MOST, Solve, list_problem, numbers};
use crate::scripted::{SETTINGS, Scripted, report_on, run_of};

const SUM: Solve = |all| all.iter().sum::<i64>().to_string();
/// Each number is a test of its own.
const SQUARES: Solve = |all| all.iter().map(|it| it * it + 1).join("\n");
const SORTED: Solve = |all| all.iter().sorted().join("\n");
const MEAN: Solve = |all| format!("{:.9}", mean(all));
const ROTATED: Solve = |all| all[1..].iter().chain(&all[..1]).join(" ");

fn mean(all: &[i64]) -> f64 {
    all.iter().sum::<i64>() as f64 / all.len() as f64
}

fn judged(right: Solve, program: &dyn Submission) -> Judgement {
    let problem = list_problem(right);
    let plan = Plan::generated(&problem, 1, problem.usual_cases).with_made();
    judge(&problem, &plan, program, &SETTINGS, &|_| ()).unwrap()
}

fn printing(right: Solve, own: Solve) -> Judgement {
    judged(right, &Scripted(|input: &str| run_of(Reply::Prints(own(&numbers(input))))))
}

/// The codes, and all the sentences.
fn causes(found: &CounterExample) -> (String, String) {
    let all = &found.findings.causes;
    (
        all.iter().map(|it| it.mistake.unwrap_or(it.rule)).join(" "),
        all.iter().map(message).join(" "),
    )
}

#[rstest]
#[case::a_sum_is_not_reset(SQUARES, |all: &[i64]| all.iter().scan(1, |sum, it| { *sum += it * it; Some(*sum) }).join("\n"), "leftover-state", "test 2 fails after test 1")]
#[case::only_the_first_test_is_answered(SQUARES, |all: &[i64]| SQUARES(&all[..1]), "", "")]
#[case::the_line_breaks_are_missing(SQUARES, |all: &[i64]| SQUARES(all).replace('\n', ""), "", "")]
#[case::a_list_is_no_tests(SORTED, |all: &[i64]| all.iter().sorted().scan(0, |sum, it| { *sum += it; Some(*sum) }).join("\n"), "", "")]
#[case::too_few_digits(MEAN, |all: &[i64]| format!("{:.2}0000000", mean(all)).replace("0000000", if all.len() < 3 { "0000000" } else { "" }), "precision", "significant digit")]
#[case::a_float(MEAN, |all: &[i64]| format!("{:.9}", mean(all) as f32), "precision", "significant digit")]
#[case::a_whole_division(MEAN, |all: &[i64]| format!("{:.9}", mean(all).trunc()), "", "")]
#[case::sorted_as_text(SORTED, |all: &[i64]| all.iter().map(i64::to_string).sorted().join("\n"), "order", "sorted as text")]
#[case::sorted_downwards(SORTED, |all: &[i64]| all.iter().sorted().rev().join("\n"), "order", "in another order")]
#[case::any_output_is_a_permutation(ROTATED, |all: &[i64]| all.iter().join(" "), "", "")]
#[case::a_value_is_lost(SORTED, |all: &[i64]| all.iter().sorted().dedup().join("\n"), "", "")]
#[case::one_number(SUM, |all: &[i64]| if all.len() == 1 { "x".into() } else { SUM(all) }, "boundary", "N = 1")]
#[case::the_most_numbers(SUM, |all: &[i64]| if all.len() as i64 == MOST { "x".into() } else { SUM(all) }, "boundary", "N = 4,000")]
#[case::the_highest_value(SUM, |all: &[i64]| if all.contains(&500) { "x".into() } else { SUM(all) }, "boundary", "A = 500")]
#[case::any_high_value(SUM, |all: &[i64]| if all.iter().any(|&it| it > 400) { "x".into() } else { SUM(all) }, "", "")]
#[case::any_large_even_size(SUM, |all: &[i64]| if all.len() > 999 && all.len().is_multiple_of(2) { "x".into() } else { SUM(all) }, "", "")]
#[case::all_negative(SUM, |all: &[i64]| if all.iter().all(|&it| it < 0) { "0".into() } else { SUM(all) }, "", "")]
#[case::cut_to_32_bits(|all: &[i64]| (all[0] * 9_000_001 + 7).to_string(), |all: &[i64]| ((all[0] * 9_000_001 + 7) as i32).to_string(), "overflow", "in 32 bits")]
#[case::large_and_just_wrong(|all: &[i64]| (all[0] * 9_000_001).to_string(), |all: &[i64]| (all[0] * 9_000_001 + i64::from(all[0] > 300)).to_string(), "", "")]
fn a_wrong_answer_gets_only_its_own_cause(
    #[case] right: Solve,
    #[case] own: Solve,
    #[case] code: &str,
    #[case] words: &str,
) {
    let found = printing(right, own).counter_example.unwrap();
    let (codes, message) = causes(&found);
    assert!(codes == code && message.contains(words), "{codes}: {message}\n{}", found.result.input);
}

/// A right program that takes the seconds and the megabytes that a function gives.
struct Costing(fn(&[i64]) -> (f64, f64));

impl Submission for Costing {
    fn run(&self, input: &str, limits: ResourceLimits) -> anyhow::Result<Run> {
        let (seconds, megabytes) = self.0(&numbers(input));
        let time = Duration::from_secs_f64(seconds.min(99.0) + 0.01);
        let memory = ((megabytes + 2.0) * 1_048_576.0) as u64;
        let run = match (time > limits.time, memory > limits.memory) {
            (true, _) => run_of(Reply::TimesOut),
            (_, true) => Run { ending: Ending::OutOfMemory, ..run_of(Reply::TimesOut) },
            _ => run_of(Reply::Prints(SUM(&numbers(input)))),
        };
        Ok(Run { time: time.min(limits.time), memory: Some(memory), has_read_input: true, ..run })
    }

    fn limits(&self) -> ResourceLimits {
        Scripted(|_: &str| Run::default()).limits()
    }
}

fn share(all: &[i64]) -> f64 {
    all.len() as f64 / MOST as f64
}

#[rstest]
#[case::square(|all: &[i64]| (40.0 * share(all).powi(2), 0.0), "growth", "about as N². At the limit, N = 4,000, that would be some 40 s.", 900)]
#[case::cube(|all: &[i64]| (900.0 * share(all).powi(3), 0.0), "growth", "about as N³", 530)]
#[case::doubling(|all: &[i64]| (2_f64.powi(all.len() as i32 - 30), 0.0), "growth", "about 2.0 times with each step of N", 32)]
#[case::memory(|all: &[i64]| (0.0, 9000.0 * share(all).powi(2)), "growth", "about as N². At the limit, N = 4,000, that would be some 9,000 MB.", 2000)]
#[case::only_reading(|all: &[i64]| (1.5 * share(all), 0.0), "speed", "", 4000)]
#[case::a_leap(|all: &[i64]| (if all.len() > 3000 { 99.0 } else { 0.0 }, 0.0), "speed", "", 4000)]
#[case::endless(|all: &[i64]| (if all.contains(&17) { 99.0 } else { 0.0 }, 0.0), "endless-loop", "had not ended", 1)]
#[case::an_endless_queue(|all: &[i64]| (0.0, if all.contains(&17) { 9999.0 } else { 0.0 }), "endless-loop", "memory is full", 1)]
#[case::slow_for_one_number(|all: &[i64]| (all[0].max(0).pow(2) as f64 / 2000.0, 0.0), "speed", "", 1)]
fn a_slow_program_gets_only_its_own_cause(
    #[case] cost: fn(&[i64]) -> (f64, f64),
    #[case] code: &str,
    #[case] words: &str,
    #[case] size: usize,
) {
    let found = judged(SUM, &Costing(cost)).counter_example.unwrap();
    let ((codes, message), shown) = (causes(&found), numbers(&found.result.input).len());
    assert!(
        codes == code && message.contains(words) && shown == size,
        "{codes} at {shown}: {message}"
    );
}

fn report(own: Solve) -> String {
    report_on(&list_problem(SUM), &printing(SUM, own)).replace('\n', " / ")
}

#[test]
fn a_mistake_of_logic_gets_its_patterns() {
    let report = report(|all| all.iter().map(|it| it.abs()).sum::<i64>().to_string());
    let expected = ["your answer is too large.", "random cases that fail, some A is negative."];
    assert!(
        expected.iter().all(|it| report.contains(it)) && !report.contains("Likely"),
        "{report}"
    );
    // With 1 for -1 the answer only moves to the output, and with 0 there is nothing to add.
    assert!(!report.contains("Passes"), "{report}");
}

#[test]
fn the_nearest_input_that_passes_comes_with_both_answers() {
    let report =
        report(|all| all.iter().map(|&it| if it == 7 { 70 } else { it }).sum::<i64>().to_string());
    let rows = "is 8 and not 7. /   Fails        Passes /   1            1 /   [7]          [8] /   Answer: 7    Answer: 8 /   Yours: 70    Yours: 8";
    assert!(report.contains(rows), "{report}");
}

fn patterns(own: Solve) -> String {
    let found = printing(SUM, own).counter_example.unwrap();
    assert_eq!(found.result.verdict, Verdict::WA);
    found.findings.patterns.iter().map(pattern).join(" ")
}

/// Every failure among the generated and made cases is too small. One with a changed number is too large.
#[test]
fn a_pattern_that_a_new_case_refutes_is_not_stated() {
    let is_odd =
        patterns(|all| (all.iter().sum::<i64>() - i64::from(all.len() % 2 == 0)).to_string());
    assert!(is_odd.contains("too small by exactly 1"), "{is_odd}");
    let refuted = patterns(|all| match all {
        [1, 0] | [0, 1] => "99".into(),
        _ => (all.iter().sum::<i64>() - i64::from(all.len() % 2 == 0)).to_string(),
    });
    assert!(!refuted.contains("too small"), "{refuted}");
}

#[rstest]
#[case::changes_to_one_failure_are_one_failure(|all: &[i64]| if all.len() == 2 && all[0] < 3 { "777".into() } else { SUM(all) })]
#[case::long_lists_just_tend_to_be_unsorted(|all: &[i64]| (all.iter().sum::<i64>() + if all.len() > 4 { 2 * all[0] - 21 } else { 0 }).to_string())]
fn weak_evidence_gives_no_pattern(#[case] own: Solve) {
    assert_eq!(patterns(own), "");
}

#[test]
fn shrinking_keeps_the_exception() {
    let program = Scripted(|input: &str| {
        let all = numbers(input);
        let error = match all.len() {
            1 => "ValueError: too few",
            2..=5 => return run_of(Reply::Prints(SUM(&all))),
            _ => "IndexError: list index out of range",
        };
        Run { stderr: error.into(), ..run_of(Reply::Crashes) }
    });
    let result = judged(SUM, &program).counter_example.unwrap().result;
    assert!(
        result.run.stderr.starts_with("IndexError") && numbers(&result.input).len() == 6,
        "{result:?}"
    );
}

/// Most of the time of the smaller run goes to the program's start.
#[test]
fn the_figures_shown_give_the_growth() {
    let found =
        judged(SUM, &Costing(|all| (0.3 + 2_f64.powi(all.len() as i32 - 30), 0.0))).counter_example;
    let message = causes(&found.unwrap()).1;
    let figures =
        regex_lite::Regex::new(r"takes (\S+) s at N = (\d+), and (\S+) s at N = (\d+)").unwrap();
    let [less, low, more, high] = figures
        .captures(&message)
        .expect(&message)
        .extract()
        .1
        .map(|it| it.parse::<f64>().unwrap());
    assert!(
        ((more / less).powf(1.0 / (high - low)) - 2.0).abs() < 0.1 && message.contains("2.0 times"),
        "{message}"
    );
}
