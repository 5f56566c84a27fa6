//! Rows, words and negative numbers.

use gridcore::input::{Error, ErrorKind, Input, Limits, Scanner};
use rstest::rstest;

fn scan(input: &mut Scanner<'_>) -> Result<(i64, String, String), Error> {
    let number = input.signed(-9..=9, || "the number".into())?;
    let word = input.word(|| "the word".into())?.into();
    let mut cells = input.row(3, "01.#~", || "row 1".into())?;
    cells.extend(input.row(3, "01.#~", || "row 2".into())?);
    Ok((number, word, cells.into_iter().collect()))
}

fn read(text: &str) -> Result<(i64, String, String), Error> {
    Input::new(text.as_bytes())?.read(Limits::Solver, scan)
}

#[rstest]
#[case("-3 left\n011\n.#.\n", "011.#.")]
#[case("Sample\r\n```\r\n\u{2212}3\u{a0}left\r\n0 1 1\r\n###\r\n```\r\nans: 2", "011###")]
#[case("-3 left 011 ~~~", "011~~~")]
fn they_are_read(#[case] text: &str, #[case] cells: &str) {
    assert_eq!(read(text), Ok((-3, "left".into(), cells.into())));
}

#[rstest]
#[case("-10 a\n000\n000", ErrorKind::OutOfRange, (1, 1))]
#[case("-1.5 a\n000\n000", ErrorKind::Decimal, (1, 1))]
#[case("1", ErrorKind::TooFewNumbers, (1, 2))]
#[case("1 a\n00\n000", ErrorKind::RowLength, (2, 1))]
#[case("1 a\n000\n 0000", ErrorKind::RowLength, (3, 2))]
#[case("1 a\n000\n0é0", ErrorKind::OutOfRange, (3, 2))]
#[case("1 a\n000\n000\n000", ErrorKind::Trailing, (4, 1))]
fn an_error_has_its_place(
    #[case] text: &str,
    #[case] kind: ErrorKind,
    #[case] place: (usize, usize),
) {
    let error = read(text).unwrap_err();
    let position = error.position().unwrap();
    assert_eq!((error.kind(), (position.line, position.column)), (kind, place), "{error}");
}
