//! Takes values one by one, each with its name and its range.
//!
//! Names are closures and places are worked out from offsets, so clean input pays for neither.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use super::layout::Survey;
use super::tidy::{is_fence, is_padding, is_separator};
use super::token::{diagnose, tokens};
use crate::error::{Error, ErrorKind};
use crate::escape::clip;
use crate::limit::{Limit, Limits, in_words};
use crate::locale::pick;
use crate::place::{Excerpt, is_line_end, span};
use crate::tr;

/// Hands out the values of an [`Input`](super::Input).
///
/// Each `name` gives the value in the statement's terms, such as "passenger 3's pickup row".
#[derive(Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    /// The text, with all that may be ignored turned into spaces.
    bytes: &'a [u8],
    at: usize,
    taken: usize,
    limits: Limits,
    /// Present on the second reading, which looks for the cause of an error.
    pub(super) survey: Option<Survey>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, bytes: &'a [u8], at: usize, limits: Limits) -> Self {
        Self { text, bytes, at, taken: 0, limits, survey: None }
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

    /// Takes a number that may be negative.
    ///
    /// # Errors
    /// If the next token is missing, no number, or outside `range`.
    pub fn signed(
        &mut self,
        range: RangeInclusive<i64>,
        name: impl Fn() -> String,
    ) -> Result<i64, Error> {
        self.taken += 1;
        let span = self.token_after(self.at, &name)?;
        let token = &self.text[span.clone()];
        let rule = || tr!("from {} to {}", "{} 이상 {} 이하", range.start(), range.end());
        match token.replace('\u{2212}', "-").parse::<i64>() {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(value) => Err(self.not_within(span, &name(), value, &rule())),
            Err(_) => {
                let unsigned = token.strip_prefix('-').unwrap_or(token);
                Err(self.show(diagnose(unsigned, &name(), &rule()), span, ""))
            }
        }
    }

    /// Takes a word, which is anything up to the next white space, comma or semicolon.
    ///
    /// # Errors
    /// If the input has ended.
    pub fn word(&mut self, name: impl Fn() -> String) -> Result<&'a str, Error> {
        // From the text itself, because a map may be drawn with the signs of a fence.
        let mut words =
            self.text[self.at..].split(is_separator).map(|it| it.trim_matches(is_padding));
        let word = words.find(|it| !it.is_empty()).ok_or_else(|| self.ended(self.at, &name()))?;
        (self.at, self.taken) = (span(self.text, word).end, self.taken + 1);
        Ok(word)
    }

    /// Takes a row of a map, such as `0110` or `.#S`: `columns` characters, each one of `allowed`.
    /// There may be spaces between them.
    ///
    /// # Errors
    /// If the row is missing, is too short or too long, or has another character in it.
    pub fn row(
        &mut self,
        columns: usize,
        allowed: &str,
        name: impl Fn() -> String,
    ) -> Result<Vec<char>, Error> {
        let (mut cells, mut start) = (Vec::new(), None);
        while cells.is_empty() || cells.len() < columns && !self.is_at_line_end() {
            let word = self.word(&name)?;
            start.get_or_insert(span(self.text, word).start);
            if let Some(odd) = word.matches(|cell| !allowed.contains(cell)).next() {
                let (cell, rule) = (
                    tr!("a cell of {}", "{}의 칸", name()),
                    tr!("one of `{allowed}`", "`{allowed}` 중 하나"),
                );
                return Err(self.not_within(span(self.text, odd), &cell, clip(odd, 1), &rule));
            }
            cells.extend(word.chars());
        }
        if cells.len() == columns {
            return Ok(cells);
        }
        let message = tr!(
            "{} needs {columns} cells, but has {}",
            "{}에는 {columns}칸이 필요한데, {}칸이 있습니다.",
            name(),
            cells.len()
        );
        Err(self.show(Error::new(ErrorKind::RowLength, message), start.unwrap_or(0)..self.at, ""))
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

    /// Where the last value ends, if nothing follows it.
    pub(super) fn finish(&self) -> Result<usize, Error> {
        let mut rest = tokens(self.bytes, self.at..self.bytes.len()).peekable();
        let closing_fence = rest.next_if(|span| is_fence(&self.text[span.clone()]));
        let Some(span) = rest.next().or(closing_fence) else { return Ok(self.at) };
        let shown = clip(&self.text[span.clone()], 24);
        let message = tr!(
            "the input is complete, but `{shown}` comes after its end",
            "입력이 끝난 뒤에 내용이 더 있습니다: `{shown}`"
        );
        let error = Error::new(ErrorKind::Trailing, message).help(pick(
            "this may be the expected answer or a second test case: remove it, or raise the \
                 count above if it belongs to this case",
            "정답 출력이나 두 번째 테스트 케이스라면 지우세요. 이 케이스의 일부라면 위의 \
                 개수를 늘리세요.",
        ));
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
        Err(self.not_within(span, name, value, &in_words(range)))
    }

    fn not_within(&self, span: Range<usize>, name: &str, value: impl Display, rule: &str) -> Error {
        let message = tr!(
            "{name} is {value}; it must be {rule}",
            "{name} 값은 {value}입니다. 허용 범위는 {rule}입니다."
        );
        self.show(Error::new(ErrorKind::OutOfRange, message), span, "")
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
        let starts_line = |at| self.bytes[from..at].iter().any(|&byte| is_line_end(byte));
        let span = self.token_after(from, &|| name.into())?;
        let token = &self.bytes[span.clone()];
        let is_joined = token.iter().all(|byte| b"01".contains(byte))
            && (token.len() > 2
                || token[0] == b'0'
                || starts_line(span.start) && self.is_at_line_end());
        if !is_joined {
            return self.out_of_range(from, &(0..=1), name).map(|value| value == 1);
        }
        let shown = clip(&self.text[span.clone()], 24);
        let message = tr!(
            "{name} is `{shown}`, which looks like cells without spaces",
            "{name} 값은 `{shown}`입니다. 칸을 공백 없이 붙여 쓴 것 같습니다."
        );
        let error = Error::new(ErrorKind::JoinedCells, message).help(pick(
            "each cell is 0 or 1, with a space between cells: 0 0 1 0",
            "각 칸은 0 또는 1이고, 칸 사이에 공백을 넣습니다: 0 0 1 0",
        ));
        Err(self.show(error, span, ""))
    }

    /// Reads the token after `from` once more, slowly, to say what is wrong with it.
    fn take_again(
        &mut self,
        from: usize,
        range: &RangeInclusive<u64>,
        name: &str,
    ) -> Result<(u64, Range<usize>), Error> {
        let span = self.token_after(from, &|| name.into())?;
        let token = &self.text[span.clone()];
        match token.parse() {
            Ok(value) if !token.starts_with('+') => Ok((value, span)),
            _ => Err(self.show(diagnose(token, name, &in_words(range)), span, "")),
        }
    }

    fn token_after(
        &mut self,
        from: usize,
        name: &dyn Fn() -> String,
    ) -> Result<Range<usize>, Error> {
        let span = tokens(self.bytes, from..self.bytes.len()).next();
        let span = span.filter(|span| !is_fence(&self.text[span.clone()]));
        span.inspect(|span| self.at = span.end).ok_or_else(|| self.ended(from, &name()))
    }

    fn ended(&self, from: usize, name: &str) -> Error {
        if tokens(self.bytes, 0..from).next().is_none() {
            let message = tr!(
                "the input is empty; it should begin with {name}",
                "입력이 비어 있습니다. 첫 값은 {name}입니다."
            );
            return Error::new(ErrorKind::Empty, message).help(pick(
                "give a file, or pipe the numbers in; --help shows the format",
                "파일을 지정하거나 표준 입력으로 숫자를 넣으세요. 형식은 --help 옵션으로 볼 \
                     수 있습니다.",
            ));
        }
        let error = Error::new(
            ErrorKind::TooFewNumbers,
            tr!("the input ends before {name}", "{name} 값이 나오기 전에 입력이 끝났습니다."),
        )
        .help(pick(
            "add what is missing, or lower the count that promises it",
            "빠진 값을 넣거나, 앞에 적은 개수를 줄이세요.",
        ));
        self.show(error, from..from, "")
    }

    fn is_at_line_end(&self) -> bool {
        let next = self.bytes[self.at..].iter().find(|&&it| it > b' ' || is_line_end(it));
        next.is_none_or(|&it| is_line_end(it))
    }

    fn show(&self, error: Error, span: Range<usize>, label: &str) -> Error {
        error.showing(Excerpt::new(self.text, span, label))
    }
}
