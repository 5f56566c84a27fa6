//! The cases that a diagnosis has run, and what the program and the mutants make of each.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::judge::causes::crash::is_only_an_exit_code;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Catalogue, Mutation, Reply, words};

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
    /// What `result` shows. A run that never ends says nothing, unless the `failure` to explain is one.
    pub fn of(
        result: TestResult,
        failure: &TestResult,
        catalogue: Option<&Catalogue>,
        is_variation: bool,
    ) -> Option<Self> {
        let printed = |text: &str| Reply::Prints(words(text));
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
            _ if failure.is_wrong() => return None,
            _ => Reply::TimesOut,
        };
        let situations = catalogue.iter().flat_map(|it| it.situations);
        Some(Self {
            expected: printed(&result.expected),
            actual,
            situations: situations.positions(|it| (it.is_in)(&result.input)).collect(),
            is_variation,
            mutants: RefCell::default(),
            result,
        })
    }

    pub fn fails(&self) -> bool {
        self.actual != self.expected
    }
}

/// Whether it does one and the same thing on many inputs, so that more would show nothing.
pub(super) fn is_uniform(all: &[Observation]) -> bool {
    all.iter().map(|it| &it.expected).unique().count() > 10
        && all.iter().map(|it| &it.actual).all_equal()
}

/// What was observed, and the known mistakes to read it by.
pub(super) struct Observations {
    pub catalogue: &'static Catalogue,
    pub all: Vec<Observation>,
}

impl Observations {
    /// What the mutant with `mutations` replies in `case`.
    pub fn predict(&self, case: &Observation, mutations: &[Mutation]) -> Reply {
        if mutations.is_empty() {
            return case.expected.clone();
        }
        let mut known = case.mutants.borrow_mut();
        let reply = known.entry(mutations.iter().copied().sorted().collect());
        reply.or_insert_with(|| self.catalogue.reply(&case.result.input, mutations)).clone()
    }

    /// Takes the last lines of each output for the answer, so that debug lines hide no other fault.
    /// An output with the answer anywhere counts as right, and one that can't be read is dropped.
    pub fn read_past_extra_lines(&mut self) {
        let digits_alike =
            |text: &str| text.lines().map(|it| it.replace(char::is_numeric, "")).join("\n");
        let expected = self.all.iter().map(|it| it.result.expected.trim_end());
        let layouts =
            expected.map(digits_alike).unique().sorted_by_key(String::len).rev().collect_vec();
        self.all.retain_mut(|it| {
            let (Reply::Prints(actual), Reply::Prints(expected)) = (&it.actual, &it.expected)
            else {
                return true;
            };
            let ending = |layout: &String| {
                let last = actual.lines().tail(layout.split('\n').count()).join("\n");
                (!last.is_empty() && digits_alike(&last) == *layout).then_some(last)
            };
            let has_answer = format!("\n{actual}\n").contains(&format!("\n{expected}\n"));
            let answer =
                if has_answer { Some(expected.clone()) } else { layouts.iter().find_map(ending) };
            answer.map(|answer| it.actual = Reply::Prints(answer)).is_some()
        });
    }
}
