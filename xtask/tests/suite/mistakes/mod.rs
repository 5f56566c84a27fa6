//! Known-wrong solvers, which test the generators and the shrinker.
//!
//! Each is a plain solution with one mistake switched on. With none on, it must pass.

/// Declares a problem's `Mistake`s and a test for each, so that none can be left out. A slow one is
/// only caught, and has a test of its own.
macro_rules! mistakes {
    ($problem:literal: $($mistake:ident),+ $(; slow: $slow:ident)?) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Mistake { $($mistake,)+ $($slow)? }
        #[allow(clippy::enum_glob_use, reason = "the names read as prose")]
        use Mistake::*;

        #[rstest::rstest]
        fn caught(#[values($($mistake),+)] mistake: Mistake) {
            super::assert_caught_and_small($problem, &solver(Some(mistake)));
        }
    };
}

mod danger_game;
mod school_path;
mod start_taxi;

use xtask::judge::{Contestant, DEFAULT_SEED, Plan, Tester, Trial, Verdict, hunt, shrink};
use xtask::supervise::{Ending, Run};

use crate::problem;

/// A solver gets the input's numbers, and gives its output or how it died.
struct InProcess<F>(F);

type Numbers<'a> = &'a mut dyn FnMut() -> i32;

impl<F: Fn(Numbers<'_>) -> Result<String, Ending> + Sync> Contestant for InProcess<F> {
    fn run(&self, input: &str) -> anyhow::Result<Run> {
        let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
        Ok(match self.0(&mut || numbers.next().unwrap()) {
            Ok(stdout) => Run { stdout, ..Run::default() },
            Err(ending) => Run { ending, ..Run::default() },
        })
    }
}

fn out_of_bounds() -> Ending {
    Ending::Crashed("index out of bounds".into())
}

/// The first failure among the generated cases alone, shrunk unless it is a time-out.
fn find(name: &str, solver: &dyn Contestant, workers: usize) -> Option<Trial> {
    let problem = problem(name);
    let (tester, count) =
        (Tester::new(problem, solver).with_workers(workers), problem.default_cases as usize);
    let hunt = hunt(&tester, &Plan::generated(problem, DEFAULT_SEED, count)).unwrap();
    let (trial, _) = hunt.failure?;
    Some(if trial.verdict == Verdict::TLE { trial } else { shrink(&tester, trial).unwrap() })
}

fn assert_caught_and_small(name: &str, solver: &dyn Contestant) {
    let trial = find(name, solver, 1).expect("the mistake was not caught");
    println!("{}", trial.input);
    assert!(trial.verdict != Verdict::TLE && trial.input.lines().count() <= 12, "{}", trial.input);
}

const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
