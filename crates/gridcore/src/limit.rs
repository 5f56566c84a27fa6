//! A problem's two sets of limits, for values from the input and from the command line.

use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind};
use crate::locale::pick;
use crate::tr;

/// Which of a problem's two sets of limits to enforce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limits {
    /// The problem's own.
    Judge,
    /// The wider ones that the solver can handle.
    #[default]
    Solver,
}

/// The two ranges of one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// What the problem's statement allows.
    pub judge: RangeInclusive<u64>,
    /// What the solver can handle. It includes the judge's range.
    pub solver: RangeInclusive<u64>,
}

impl Limit {
    pub(crate) fn under(&self, limits: Limits) -> &RangeInclusive<u64> {
        match limits {
            Limits::Judge => &self.judge,
            Limits::Solver => &self.solver,
        }
    }

    /// Checks a value that doesn't come from the text.
    ///
    /// # Errors
    /// If `value` is outside the range that `limits` picks.
    pub fn check(&self, value: u64, limits: Limits, name: &str) -> Result<(), Error> {
        let range = self.under(limits);
        if range.contains(&value) {
            return Ok(());
        }
        let (kind, whose) = match limits {
            Limits::Judge => (ErrorKind::JudgeLimit, pick("judge", "문제")),
            Limits::Solver => (ErrorKind::SolverLimit, pick("solver", "이 프로그램")),
        };
        let rule = in_words(range);
        let error = Error::new(
            kind,
            tr!(
                "{name} is {value}; the {whose}'s limit is {rule}",
                "{name} 값은 {value}입니다. {whose}의 제한은 {rule}입니다."
            ),
        );
        if self.solver.contains(&value) {
            let rule = in_words(&self.solver);
            return Err(error.help(tr!(
                "without --strict or --textbook it may be {rule}",
                "--strict나 --textbook 옵션이 없으면 허용 범위는 {rule}입니다."
            )));
        }
        Err(error)
    }
}

pub(crate) fn in_words(range: &RangeInclusive<u64>) -> String {
    match range.end().saturating_sub(*range.start()) {
        0 => tr!("exactly {}", "정확히 {}", range.start()),
        1 => tr!("{} or {}", "{} 또는 {}", range.start(), range.end()),
        _ => tr!("from {} to {}", "{} 이상 {} 이하", range.start(), range.end()),
    }
}
