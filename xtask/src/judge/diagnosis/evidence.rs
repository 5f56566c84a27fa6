//! The cases that a diagnosis has run, and what the program and the mutants make of each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::crash::is_only_an_exit_code;
use crate::judge::tester::{TestResult, Verdict};
use crate::problems::{Mutation, Problem, Reply};

/// Reading the evidence may go on for this long after the last run.
const OVERTIME: Duration = Duration::from_millis(1500);

pub(super) struct Observation {
    pub result: TestResult,
    pub expected: Reply,
    pub actual: Reply,
    /// The indices of the catalogue's situations that it has.
    pub situations: Vec<usize>,
    /// Whether it was made from a failing case, and so is no independent draw.
    pub is_variation: bool,
    /// What each mutant has been found to reply.
    mutants: RefCell<HashMap<Vec<Mutation>, Reply>>,
}

impl Observation {
    pub fn fails(&self) -> bool {
        self.actual != self.expected
    }
}

pub(super) struct Evidence<'a> {
    pub problem: &'a dyn Problem,
    pub all: Vec<Observation>,
    /// When the last run must end.
    pub deadline: Instant,
    /// Whether the failure to explain is a run that never ends. Otherwise such a run says nothing.
    counts_endless_runs: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(problem: &'a dyn Problem, verdict: Verdict, deadline: Instant) -> Self {
        let counts_endless_runs = !matches!(verdict, Verdict::WA | Verdict::RE);
        Self { problem, all: Vec::new(), deadline, counts_endless_runs }
    }

    pub fn add(&mut self, result: TestResult, is_variation: bool) {
        let actual = match result.verdict {
            Verdict::AC => printed(&result.expected),
            Verdict::WA => printed(&result.run.stdout),
            // Such a program has given its answer, and only its exit code is wrong.
            Verdict::RE
                if is_only_an_exit_code(&result.run) && !result.run.stdout.trim().is_empty() =>
            {
                printed(&result.run.stdout)
            }
            Verdict::RE => Reply::Crashes,
            _ if self.counts_endless_runs => Reply::TimesOut,
            _ => return,
        };
        let situations = self.problem.catalogue().situations.iter();
        self.all.push(Observation {
            expected: printed(&result.expected),
            actual,
            situations: situations.positions(|it| (it.is_in)(&result.input)).collect(),
            is_variation,
            mutants: RefCell::default(),
            result,
        });
    }

    /// What the mutant with `mutations` replies in the case `observed`.
    pub fn predict(&self, observed: &Observation, mutations: &[Mutation]) -> Reply {
        if mutations.is_empty() {
            return observed.expected.clone();
        }
        let mut known = observed.mutants.borrow_mut();
        let reply = known.entry(mutations.iter().copied().sorted().collect());
        reply
            .or_insert_with(|| self.problem.catalogue().reply(&observed.result.input, mutations))
            .clone()
    }

    /// Whether it does one and the same thing on many inputs, so that more would show nothing.
    pub fn is_uniform(&self) -> bool {
        self.all.iter().map(|it| &it.expected).unique().count() > 10
            && self.all.iter().map(|it| &it.actual).all_equal()
    }

    pub fn has_time_to_spare(&self) -> bool {
        Instant::now() + 2 * OVERTIME < self.deadline
    }

    pub fn is_overdue(&self) -> bool {
        Instant::now() > self.deadline + OVERTIME
    }

    /// Takes the last lines of each output for the answer, so that debug lines hide no other fault.
    /// An output with the answer anywhere counts as right, and one that can't be read is dropped.
    pub fn read_past_extra_lines(&mut self) {
        let digits_alike =
            |text: &str| text.lines().map(|it| it.replace(char::is_numeric, "")).join("\n");
        let expected = self.all.iter().map(|it| it.result.expected.trim_end());
        let shapes =
            expected.map(digits_alike).unique().sorted_by_key(String::len).rev().collect_vec();
        self.all.retain_mut(|it| {
            let (Reply::Prints(actual), Reply::Prints(expected)) = (&it.actual, &it.expected)
            else {
                return true;
            };
            let ending = |shape: &String| {
                let last = actual.lines().tail(shape.split('\n').count()).join("\n");
                (!last.is_empty() && digits_alike(&last) == *shape).then_some(last)
            };
            let has_answer = format!("\n{actual}\n").contains(&format!("\n{expected}\n"));
            let answer =
                if has_answer { Some(expected.clone()) } else { shapes.iter().find_map(ending) };
            answer.map(|answer| it.actual = Reply::Prints(answer)).is_some()
        });
    }
}

fn printed(text: &str) -> Reply {
    let mut lines = text.trim_ascii_end().lines().map(|it| it.split_ascii_whitespace().join(" "));
    Reply::Prints(lines.join("\n"))
}
