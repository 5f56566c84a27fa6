//! The catalogue's wrong solutions, run in this process: they test the generators, the shrinker and
//! the diagnosis.

use std::hash::Hasher;
use std::time::Duration;

use itertools::Itertools;
use rstest::rstest;
use xtask::cases::{Plan, shows};
use xtask::judge::{JudgeSettings, Verdict};
use xtask::problem::{Catalogue, Mutation, Reply};
use xtask::process::Run;
use xtask::report::causes::{message, no_pattern};

use crate::scripted::{SETTINGS, failure, judged, run_of};
use crate::{diagnosed, package};

#[test]
fn without_a_mistake_each_solver_passes() {
    for (_, problem, catalogue) in diagnosed() {
        assert!(
            failure(&problem, |input| catalogue.reply(input, &[])).is_none(),
            "{}",
            problem.name
        );
        assert!(catalogue.mistakes.iter().map(|it| it.code).all_unique());
    }
}

/// In shares, so that the cores have equal work.
#[rstest]
fn each_mistake_is_caught_made_small_and_named(#[values(0, 1, 2, 3)] share: usize) {
    let mut faults = Vec::new();
    for (_, problem, catalogue) in diagnosed() {
        for (mistake, known) in catalogue.mistakes.iter().enumerate().skip(share).step_by(4) {
            let mutant = [Mutation { mistake, way: 0 }];
            let found =
                failure(&problem, |input| catalogue.reply(input, &mutant)).expect(known.code);
            let (result, is_slow) = (&found.result, found.result.verdict == Verdict::TLE);
            assert_eq!(is_slow, known.rule.code == "speed", "{}", known.code);
            if !is_slow && result.input.lines().count() > 12 {
                faults.push(format!("{} stays large:\n{}", known.code, result.input));
            }
            // A crash is told as that, before the rule behind it.
            let rules = found.findings.causes.iter().map(|it| it.rule).filter(|&it| it != "crash");
            if known.is_small && rules.ne([known.rule.code]) {
                faults.push(format!("{}: {:?}", known.code, found.findings));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_chosen_cases_are_legal_and_the_first_24_show_every_small_mistake() {
    for (builtin, problem, catalogue) in diagnosed() {
        let chosen = catalogue.chosen_cases().collect_vec();
        assert!(chosen.iter().all(|it| builtin.laid_out(it.as_bytes()).as_ref() == Ok(it)));
        for (mistake, known) in catalogue.mistakes.iter().enumerate().filter(|it| it.1.is_small) {
            let mutant = [Mutation { mistake, way: 0 }];
            assert!(chosen[..24].iter().any(|it| shows(&problem, it, &mutant)), "{}", known.code);
        }
    }
}

#[rstest]
fn the_first_100_cases_show_every_small_mistake(#[values(0, 1, 2)] seed: u64) {
    for (_, problem, catalogue) in diagnosed() {
        let plan = Plan::generated(&problem, seed, problem.usual_cases);
        let inputs =
            (0..100).map(|index| plan.draws().case(index).unwrap().unwrap().input).collect_vec();
        let missed = catalogue.mutations().filter(|&mutation| {
            catalogue.mistakes[mutation.mistake].is_small
                && !inputs.iter().any(|input| shows(&problem, input, &[mutation]))
        });
        let missed = missed.map(|it| (catalogue.mistakes[it.mistake].code, it.way)).collect_vec();
        assert!(missed.is_empty(), "{}: {missed:?}", problem.name);
    }
}

#[rstest]
fn an_error_that_a_hash_decides_gets_no_diagnosis(
    #[values(3, 10, 40)] one_in: u64,
    #[values("-1", "NO", "7")] wrong: &str,
) {
    for (_, problem, catalogue) in diagnosed() {
        let found = failure(&problem, |input| {
            let mut hasher = fnv::FnvHasher::default();
            hasher.write([input, wrong].concat().as_bytes());
            let is_wrong = (hasher.finish() >> 20).is_multiple_of(one_in);
            if is_wrong { Reply::Prints(wrong.into()) } else { catalogue.reply(input, &[]) }
        });
        let found = found.unwrap().findings;
        assert!(
            found.causes.is_empty() && no_pattern(&found).is_some(),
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
    let (problem, codes) = (package(name), codes.split(' ').sorted().collect_vec());
    let catalogue = problem.catalogue().unwrap();
    let mistakes = catalogue.mistakes.iter().positions(|it| codes.contains(&it.code));
    let mutant = mistakes.map(|mistake| Mutation { mistake, way: 0 }).collect_vec();
    let found = failure(&problem, |input| catalogue.reply(input, &mutant)).unwrap().findings;
    let named = found.causes.iter().filter_map(|it| it.mistake).sorted().collect_vec();
    assert_eq!(named, codes, "{found:?}");
}

#[test]
fn a_program_that_fails_the_controls_is_shown_the_simplest() {
    let problem = package("start-taxi");
    let found = failure(&problem, |_| Reply::Prints("123456".into())).unwrap().findings;
    let input = found.control.unwrap().simplest.input;
    assert!(found.causes.is_empty() && input.lines().count() <= 8, "{input}");
    let situations = problem.catalogue().unwrap().situations;
    assert!(situations.iter().all(|it| it.is_broad || !(it.is_in)(&input)));
}

/// `codes` are mistakes, each with its way after a colon.
pub fn mutant(catalogue: &Catalogue, codes: &str) -> Vec<Mutation> {
    let mutation = |word: &str| {
        let (code, way) = word.split_once(':').unwrap_or((word, "0"));
        let mistake = catalogue.mistakes.iter().position(|it| it.code == code).expect(code);
        Mutation { mistake, way: way.parse().unwrap() }
    };
    codes.split(' ').map(mutation).collect()
}

/// The first named mistake is the first of `codes`, and no other than those is named.
#[rstest]
#[case("start-taxi", "ties-by-column-first:1")]
#[case("start-taxi", "queue-runs-empty:2")]
#[case("start-taxi", "queue-runs-empty:3")]
#[case("start-taxi", "queue-runs-empty:4")]
#[case("start-taxi", "queue-runs-empty:5")]
#[case("start-taxi", "searches-on-past-the-fuel:9")]
#[case("start-taxi", "keeps-distance-zero:1")]
#[case("school-path", "cut-before-it-narrows:1")]
#[case("danger-game", "danger-is-free:1")]
fn another_way_to_make_a_mistake_gets_its_name(#[case] name: &str, #[case] codes: &str) {
    let problem = package(name);
    let catalogue = problem.catalogue().unwrap();
    let found = failure(&problem, |input| catalogue.reply(input, &mutant(catalogue, codes)))
        .unwrap()
        .findings;
    let named = found
        .causes
        .iter()
        .filter(|it| it.rule != "speed")
        .filter_map(|it| it.mistake)
        .collect_vec();
    assert_eq!(named, [codes.split(':').next().unwrap()], "{:?}", found.causes);
}

#[rstest]
#[case("ties-by-column-first wrong-refill:1 stops-share-one-grid")]
#[case("ties-to-the-higher-row drives-past-empty skips-unreachable-passengers")]
#[case("approach-is-free ties-by-input-order unreachable-is-merely-far")]
fn a_named_mistake_is_true_and_the_first_shows_in_the_counter_example(#[case] codes: &str) {
    let problem = package("start-taxi");
    let catalogue = problem.catalogue().unwrap();
    let all = mutant(catalogue, codes);
    let found = failure(&problem, |input| catalogue.reply(input, &all)).unwrap();
    let (causes, input) = (&found.findings.causes, &found.result.input);
    assert!(causes.iter().filter_map(|it| it.mistake).all(|it| codes.contains(it)), "{causes:?}");
    let rest =
        all.iter().copied().filter(|it| catalogue.mistakes[it.mistake].rule.code != causes[0].rule);
    assert_ne!(
        catalogue.reply(input, &rest.collect_vec()),
        catalogue.reply(input, &all),
        "{causes:?}"
    );
}

#[test]
fn mistakes_that_only_time_tells_apart_are_a_list_to_check() {
    let problem = package("start-taxi");
    let catalogue = problem.catalogue().unwrap();
    let slow = mutant(catalogue, "searches-for-each-passenger");
    let causes = failure(&problem, |input| catalogue.reply(input, &slow)).unwrap().findings.causes;
    let message = message(&causes[0]);
    assert!(
        causes[0].mistake.is_none() && message.matches("check each of these").count() == 1,
        "{message}"
    );
    assert!(message.contains("not once for each passenger"), "{message}");
}

/// At 2 s a run, the usual budget has room for 14 cases.
#[rstest]
fn a_slow_program_gets_its_cause_too(#[values("plain-queue", "board-of-500")] code: &str) {
    let problem = package("danger-game");
    let catalogue = problem.catalogue().unwrap();
    let script = |input: &str| Run {
        cost: Duration::from_secs(2),
        ..run_of(catalogue.reply(input, &mutant(catalogue, code)))
    };
    let judgement = judged(&problem, JudgeSettings { workers: 2, ..SETTINGS }, script);
    assert_eq!(judgement.causes().iter().map(|it| it.mistake).collect_vec(), [Some(code)]);
}
