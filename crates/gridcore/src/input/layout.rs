//! Traces an error back to the first line with the wrong count of numbers.
//!
//! Any layout is legal, so a line that differs from the judge's is blamed only when the input is
//! otherwise written line by line, and only when it comes no later than the error.

use std::ops::Range;

use super::token::tokens;
use crate::error::{Error, ErrorKind};
use crate::locale::{count, pick};
use crate::place::{Excerpt, is_line_end, line_around};
use crate::tr;

/// What a second reading learns about the lines.
#[derive(Debug, Default)]
pub(super) struct Survey {
    lines_expected: usize,
    first_misfit: Option<Misfit>,
    /// Whether the reader got all its numbers, and whether it left none.
    pub is_complete: bool,
    pub is_exact: bool,
}

#[derive(Debug)]
struct Misfit {
    span: Range<usize>,
    found: usize,
    expected: usize,
    contents: String,
}

impl Survey {
    /// Compares the line after offset `at` with the one that the reader expects.
    #[cold]
    pub fn expect_line(
        &mut self,
        blanked: &[u8],
        at: usize,
        expected: usize,
        contents: impl FnOnce() -> String,
    ) {
        self.lines_expected += 1;
        if self.first_misfit.is_none()
            && let Some(first) = tokens(blanked, at..blanked.len()).next()
            && blanked[first.start].is_ascii_digit()
        {
            let line = tokens(blanked, line_around(blanked, first.start));
            let (found, end) = line.fold((0, 0), |(found, _), span| (found + 1, span.end));
            if found != expected {
                let span = first.start..end;
                self.first_misfit = Some(Misfit { span, found, expected, contents: contents() });
            }
        }
    }

    /// Whether the input is in the judge's layout, as far as it was read.
    pub fn fits(&self) -> bool {
        self.is_complete && self.first_misfit.is_none()
    }

    /// The error to report in place of `error`, which may be `error` itself.
    pub fn find_cause(self, text: &str, blanked: &[u8], error: Error) -> Error {
        use ErrorKind::{Guarantee, JudgeLimit, OutOfRange, SolverLimit, TooFewNumbers, Trailing};

        let kind = error.kind();
        let (
            TooFewNumbers | Trailing | OutOfRange | JudgeLimit | SolverLimit | Guarantee,
            Some(excerpt),
            Some(misfit),
        ) = (kind, error.excerpts().first(), self.first_misfit)
        else {
            return error;
        };
        let (offset, Misfit { span, found, expected, contents }) = (excerpt.offset, misfit);
        // What follows the end says nothing about how the instance itself is laid out.
        let lines = blanked[..if kind == Trailing { offset } else { blanked.len() }]
            .split(|&it| is_line_end(it));
        let counts =
            lines.map(|line| tokens(line, 0..line.len()).count()).filter(|&count| count > 0);
        let (lines, numbers) = counts.fold((0, 0), |(lines, all), count| (lines + 1, all + count));
        let is_line_by_line =
            if self.is_exact { lines == self.lines_expected } else { 1 < lines && lines < numbers };
        if !is_line_by_line || span.start > offset {
            return error;
        }
        let label = if kind == TooFewNumbers && span.end == offset { error.message() } else { "" };
        let advice = if kind == Trailing && span.contains(&offset) {
            pick(
                "the rest may be the expected answer or a second test case: remove it",
                "나머지가 정답 출력이나 두 번째 테스트 케이스라면 지우세요.",
            )
        } else {
            pick(
                "if this line is right, a line above is missing or extra, or a count is wrong",
                "이 줄이 맞다면, 위쪽에 빠지거나 남는 줄이 있거나 개수가 틀린 것입니다.",
            )
        };
        let values = count(found as u64, "value", "values", "개");
        let message = tr!(
            "this line has {values}, but needs {expected}: {contents}",
            "이 줄에는 값이 {values} 있는데, {expected}개가 필요합니다: {contents}"
        );
        let kind = if found < expected { TooFewNumbers } else { ErrorKind::TooManyNumbers };
        Error::new(kind, message).help(advice).showing(Excerpt::new(text, span, label))
    }
}
