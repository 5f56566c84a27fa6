//! Traces an error back to the first line with the wrong count of numbers.
//!
//! Any layout is legal, so a line that differs from the judge's is blamed only when the input is
//! otherwise written line by line, and only when it comes no later than the error.

use std::ops::Range;

use super::place::{Excerpt, is_line_end, line_around};
use super::token::tokens;
use super::{Error, ErrorKind, Input, Limits, Scanner};

/// What a second reading learns about the lines.
#[derive(Debug, Default)]
pub(super) struct Survey {
    lines_expected: usize,
    first_misfit: Option<Misfit>,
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
            let line = tokens_on_line(blanked, first.start);
            let (found, end) = line.fold((0, 0), |(found, _), span| (found + 1, span.end));
            if found != expected {
                let span = first.start..end;
                self.first_misfit = Some(Misfit { span, found, expected, contents: contents() });
            }
        }
    }
}

pub(super) fn tokens_on_line(blanked: &[u8], offset: usize) -> impl Iterator<Item = Range<usize>> {
    tokens(blanked, line_around(blanked, offset))
}

/// The error to report in place of `error`, which may be `error` itself.
pub(super) fn find_cause(
    input: &Input<'_>,
    error: Error,
    scan: impl Fn(&mut Scanner<'_>) -> Result<(), Error>,
) -> Error {
    use ErrorKind::{Guarantee, JudgeLimit, OutOfRange, SolverLimit, TooFewNumbers, Trailing};

    let could_be_shift = matches!(
        error.kind(),
        TooFewNumbers | Trailing | OutOfRange | JudgeLimit | SolverLimit | Guarantee
    );
    let Some(offset) = error.excerpts().first().map(|it| it.offset).filter(|_| could_be_shift)
    else {
        return error;
    };
    let mut scanner = Scanner::new(input, Limits::Solver);
    scanner.survey = Some(Survey::default());
    let read_all = scan(&mut scanner).err().is_none_or(|error| error.kind() == Guarantee);
    let total_is_right = read_all && scanner.finish().is_ok();
    let Some(Survey { lines_expected, first_misfit: Some(misfit) }) = scanner.survey else {
        return error;
    };

    // What follows the end says nothing about how the instance itself is laid out.
    let end = if error.kind() == Trailing { offset } else { input.blanked.len() };
    let (lines, numbers) = count_lines_and_numbers(&input.blanked[..end]);
    let is_line_by_line =
        if total_is_right { lines == lines_expected } else { 1 < lines && lines < numbers };
    // An answer pasted right after the last number is better described as that.
    let is_the_tail = error.kind() == Trailing && misfit.span.contains(&offset);
    if !is_line_by_line || misfit.span.start > offset {
        return error;
    }
    let ends_here = error.kind() == TooFewNumbers && misfit.span.end == offset;
    let label = if ends_here { error.message() } else { "" };
    misfit.into_error(input, label, is_the_tail)
}

fn count_lines_and_numbers(blanked: &[u8]) -> (usize, usize) {
    let lines = blanked.split(|&byte| is_line_end(byte));
    let counts = lines.map(|line| tokens(line, 0..line.len()).count()).filter(|&count| count > 0);
    counts.fold((0, 0), |(lines, numbers), count| (lines + 1, numbers + count))
}

impl Misfit {
    fn into_error(self, input: &Input<'_>, label: &str, is_the_tail: bool) -> Error {
        let Self { span, found, expected, contents } = self;
        let kind =
            if found < expected { ErrorKind::TooFewNumbers } else { ErrorKind::TooManyNumbers };
        let values = if found == 1 { "value" } else { "values" };
        let message = format!("this line has {found} {values}, but needs {expected}: {contents}");
        let advice = if is_the_tail {
            "the rest may be the expected answer or a second test case: remove it"
        } else {
            "if this line is right, a line above is missing or extra, or a count is wrong"
        };
        Error::new(kind, message).help(advice).showing(Excerpt::new(&input.text, span, label))
    }
}
