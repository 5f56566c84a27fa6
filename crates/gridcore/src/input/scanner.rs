//! Takes numbers one by one, each with its name and its range.
//!
//! Names are closures and places are worked out from offsets, so clean input pays for neither.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::layout::Survey;
use super::place::{Excerpt, clip};
use super::tidy::is_fence;
use super::token::{diagnose, tokens};
use super::{Error, ErrorKind, Input};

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
    fn under(&self, limits: Limits) -> &RangeInclusive<u64> {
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
            Limits::Judge => (ErrorKind::JudgeLimit, "judge"),
            Limits::Solver => (ErrorKind::SolverLimit, "solver"),
        };
        let rule = in_words(range);
        let error = Error::new(kind, format!("{name} is {value}; the {whose}'s limit is {rule}"));
        if self.solver.contains(&value) {
            let rule = in_words(&self.solver);
            return Err(error.help(format!("without --strict or --textbook it may be {rule}")));
        }
        Err(error)
    }
}

fn in_words(range: &RangeInclusive<u64>) -> String {
    match range.end().saturating_sub(*range.start()) {
        0 => format!("exactly {}", range.start()),
        1 => format!("{} or {}", range.start(), range.end()),
        _ => format!("from {} to {}", range.start(), range.end()),
    }
}

/// Hands out the numbers of an [`Input`].
///
/// Each `name` gives the value in the statement's terms, such as "passenger 3's pickup row".
#[derive(Debug)]
pub struct Scanner<'a> {
    input: &'a Input<'a>,
    bytes: &'a [u8],
    at: usize,
    taken: usize,
    limits: Limits,
    /// Present on the second reading, which looks for the cause of an error.
    pub(super) survey: Option<Survey>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(input: &'a Input<'a>, limits: Limits) -> Self {
        Self { input, bytes: &input.blanked, at: 0, taken: 0, limits, survey: None }
    }

    /// Announces that the judge would put the next `count` numbers on a line of their own, and what
    /// they are. Any layout is accepted; this only helps to explain an error.
    #[inline]
    pub fn line(&mut self, count: usize, contents: impl FnOnce() -> String) {
        if let Some(survey) = &mut self.survey {
            survey.expect_line(self.bytes, self.at, count, contents);
        }
    }

    /// Takes a number whose range follows from the rules.
    ///
    /// # Errors
    /// If the next token is missing, no number, or outside `range`.
    #[inline]
    pub fn number(
        &mut self,
        range: RangeInclusive<u32>,
        name: impl Fn() -> String,
    ) -> Result<u32, Error> {
        let (from, range) = (self.at, (*range.start()).into()..=(*range.end()).into());
        match self.next() {
            Some(value) if range.contains(&value) => Ok(value as u32),
            _ => self.out_of_range(from, &range, &name()).map(|value| value as u32),
        }
    }

    /// Takes a number that has a judge's limit and a solver's.
    ///
    /// # Errors
    /// If the next token is missing, no number, or outside the limit in force.
    #[inline]
    pub fn limited(&mut self, limit: &Limit, name: impl Fn() -> String) -> Result<u64, Error> {
        let from = self.at;
        match self.next() {
            Some(value) if limit.under(self.limits).contains(&value) => Ok(value),
            _ => self.past_limit(from, limit, &name()),
        }
    }

    /// Takes one cell of a map: `true` for 1 and `false` for 0.
    ///
    /// # Errors
    /// If the next token is anything else, such as `0010`.
    #[inline]
    pub fn bit(&mut self, name: impl Fn() -> String) -> Result<bool, Error> {
        let from = self.at;
        match self.next() {
            Some(value @ 0..=1) if self.at < 2 || self.bytes[self.at - 2] <= b' ' => Ok(value == 1),
            _ => self.not_a_bit(from, &name()),
        }
    }

    /// How many of `count` items to make room for: no more than the rest of the text could hold.
    pub fn capacity(&self, count: usize) -> usize {
        count.min((self.bytes.len() - self.at).div_ceil(2))
    }

    /// How many numbers have been taken.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// Makes `error` point at some of the numbers taken, counted from 0, with a `label` beside
    /// them. A second call shows a second party.
    pub fn point_at(&self, error: Error, numbers: Range<usize>, label: &str) -> Error {
        let spans = tokens(self.bytes, 0..self.at).take(numbers.end).skip(numbers.start);
        match spans.reduce(|first, last| first.start..last.end) {
            Some(span) => self.show(error, span, label),
            None => error,
        }
    }

    /// The next token, if it is a number short enough not to overflow.
    #[inline]
    fn next(&mut self) -> Option<u64> {
        let mut at = self.at;
        self.taken += 1;
        while *self.bytes.get(at)? <= b' ' {
            at += 1;
        }
        let (start, mut value) = (at, 0_u64);
        while let Some(&byte) = self.bytes.get(at).filter(|&&byte| byte > b' ') {
            if !byte.is_ascii_digit() {
                return None;
            }
            value = value.wrapping_mul(10).wrapping_add(u64::from(byte - b'0'));
            at += 1;
        }
        self.at = at;
        (at - start < 20).then_some(value)
    }

    pub(super) fn finish(&self) -> Result<(), Error> {
        let mut rest = tokens(self.bytes, self.at..self.bytes.len()).peekable();
        let closing_fence = rest.next_if(|span| is_fence(&self.bytes[span.clone()]));
        let Some(span) = rest.next().or(closing_fence) else { return Ok(()) };
        let shown = clip(&self.text(span.clone()), 24);
        let message = format!("the input is complete, but `{shown}` comes after its end");
        let error = Error::new(ErrorKind::Trailing, message).help(
            "this may be the expected answer or a second test case: remove it, \
             or raise the count above if it belongs to this case",
        );
        Err(self.show(error, span, ""))
    }

    #[cold]
    fn out_of_range(
        &mut self,
        from: usize,
        range: &RangeInclusive<u64>,
        name: &str,
    ) -> Result<u64, Error> {
        let (value, span) = self.take_again(from, range, name)?;
        if range.contains(&value) || self.survey.is_some() {
            return Ok(value.min(*range.end()).max(*range.start()));
        }
        let message = format!("{name} is {value}; it must be {}", in_words(range));
        Err(self.show(Error::new(ErrorKind::OutOfRange, message), span, ""))
    }

    #[cold]
    fn past_limit(&mut self, from: usize, limit: &Limit, name: &str) -> Result<u64, Error> {
        if self.survey.is_some() {
            return self.out_of_range(from, &limit.solver, name);
        }
        let (value, span) = self.take_again(from, limit.under(self.limits), name)?;
        limit.check(value, self.limits, name).map_err(|error| self.show(error, span, ""))?;
        Ok(value)
    }

    #[cold]
    fn not_a_bit(&mut self, from: usize, name: &str) -> Result<bool, Error> {
        // A lone 10 or 11 is more likely a coordinate that slipped into the map.
        let joined = tokens(self.bytes, from..self.bytes.len()).next().filter(|span| {
            let token = &self.bytes[span.clone()];
            let is_alone = || super::layout::tokens_on_line(self.bytes, span.start).count() == 1;
            token.iter().all(|byte| b"01".contains(byte))
                && (token.len() > 2 || token[0] == b'0' || is_alone())
        });
        let Some(span) = joined else {
            return self.out_of_range(from, &(0..=1), name).map(|value| value == 1);
        };
        let shown = clip(&self.text(span.clone()), 24);
        let message = format!("{name} is `{shown}`, which looks like cells without spaces");
        let error = Error::new(ErrorKind::JoinedCells, message)
            .help("each cell is 0 or 1, with a space between cells: 0 0 1 0");
        Err(self.show(error, span, ""))
    }

    /// Reads the token after `from` once more, slowly, to say what is wrong with it.
    fn take_again(
        &mut self,
        from: usize,
        range: &RangeInclusive<u64>,
        name: &str,
    ) -> Result<(u64, Range<usize>), Error> {
        let span = tokens(self.bytes, from..self.bytes.len()).next();
        let Some(span) = span.filter(|span| !is_fence(&self.bytes[span.clone()])) else {
            if from == 0 {
                let message = format!("the input is empty; it should begin with {name}");
                return Err(Error::new(ErrorKind::Empty, message)
                    .help("give a file, or pipe the numbers in; --help shows the format"));
            }
            let message = format!("the input ends before {name}");
            let error = Error::new(ErrorKind::TooFewNumbers, message)
                .help("add what is missing, or lower the count that promises it");
            return Err(self.show(error, from..from, ""));
        };
        self.at = span.end;
        let token = self.text(span.clone());
        match token.parse() {
            Ok(value) if !token.starts_with('+') => Ok((value, span)),
            _ => Err(self.show(diagnose(&token, name, &in_words(range)), span, "")),
        }
    }

    fn text(&self, span: Range<usize>) -> Cow<'a, str> {
        String::from_utf8_lossy(&self.input.text[span])
    }

    fn show(&self, error: Error, span: Range<usize>, label: &str) -> Error {
        error.showing(Excerpt::new(&self.input.text, span, label))
    }
}
