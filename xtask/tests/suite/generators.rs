//! Generated inputs are legal, balanced and the same everywhere.

use std::hash::Hasher;

use gridcore::Settings;
use itertools::Itertools;
use rstest::rstest;
use xtask::builtin::{Builtin, PROBLEMS};
use xtask::cases::Plan;
use xtask::problem::{DEFAULT_SEED, Kind};

use crate::{outcome, problem, xtask};

#[rstest]
fn every_case_is_legal_and_the_outcomes_are_balanced(
    #[values(DEFAULT_SEED, 0, u64::MAX)] seed: u64,
) {
    PROBLEMS
        .iter()
        .filter(|problem| !problem.small.is_empty())
        .for_each(|it| check_cases(it, seed));
}

fn check_cases(problem: &Builtin, seed: u64) {
    let (count, package) = (600, crate::package(problem.name));
    let plan = Plan::generated(&package, seed, count);
    let answers = plan.cases().map(|case| {
        let case = case.unwrap();
        let laid_out = problem.laid_out(case.input.as_bytes());
        assert_eq!(laid_out.as_ref(), Ok(&case.input), "{}", case.origin);
        problem.read(case.input.as_bytes(), Settings::STRICT).unwrap().fast()
    });
    let answers = answers.counts();
    let share = |answer: &str| answers.get(answer).map_or(0, |times| times * 100 / count);
    // Not every problem has inputs without an answer.
    let blocked = share("-1") + share("NO");
    let can_block = package.stored_cases().any(|case| {
        problem.read(case.input.as_bytes(), Settings::STRICT).unwrap().report().outcome.is_err()
    });
    assert!(!can_block || (8..50).contains(&blocked), "{answers:?}");
    assert!(share("0") < 35 && answers.len() > if can_block { 80 } else { 5 }, "{answers:?}");
}

#[test]
fn each_shape_has_one_answer_by_both_methods() {
    for problem in PROBLEMS {
        for shape in problem.shapes {
            let instance =
                problem.read(shape.make(1, 1).text.as_bytes(), Settings::default()).unwrap();
            assert_eq!(instance.fast(), instance.textbook().unwrap(), "{}", shape.name);
        }
    }
}

#[test]
fn a_seed_gives_the_same_case_on_every_machine() {
    let lines = PROBLEMS.iter().flat_map(|problem| {
        problem.all_generators().map(|generator| {
            let mut hasher = fnv::FnvHasher::default();
            hasher.write(
                generator
                    .make(7, if generator.kind == Kind::Small { 50 } else { 1 })
                    .text
                    .as_bytes(),
            );
            format!("{:016x} {} {}", hasher.finish(), problem.name, generator.name)
        })
    });
    insta::assert_snapshot!("hashes", lines.format("\n").to_string());
}

#[test]
fn gen_prints_a_case_and_lists_the_families() {
    let (code, text, _) =
        outcome(&mut xtask(["gen", "start-taxi", "--family", "ties", "--seed", "3"]));
    assert!(code == 0 && problem("start-taxi").laid_out(text.as_bytes()) == Ok(text));
    let list = outcome(&mut xtask(["gen", "school-path", "--list"])).1;
    assert_eq!(list.lines().count(), problem("school-path").all_generators().count());
    let (code, _, error) = outcome(&mut xtask(["gen", "school-path", "--family", "ties"]));
    assert!(code == 2 && error.contains("no family `ties`"), "{error}");
}
