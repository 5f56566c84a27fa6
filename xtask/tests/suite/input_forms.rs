//! What the readers accept and refuse, for all the problems at once.

use gridcore::Settings;
use gridcore::input::{ErrorKind, Input};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rstest::rstest;
use xtask::builtin::{Builtin, PROBLEMS};

use crate::problem;

const GAPS: &[&str] =
    &[" ", "  ", "\t", "\u{a0}", "\u{3000}", "\u{200b} ", " \u{feff}", ",", ", ", ";", "\n"];
const LINE_ENDS: &[&str] =
    &["\n", "\r\n", "\r", " \n", "\n\n", ",,\r\n", ";;\n", "\u{200b}\n", " "];
const TITLES: &[&str] = &[
    "",
    "예제 입력 1 복사\n",
    "Sample Input 1\r\n\r\n",
    "## Example 2:\n",
    "1번 예제\n----\n",
    "1584번 게임\n",
    "1번 문제\n",
];
const FENCES: &[(&str, &str)] = &[
    ("", ""),
    ("```\n", "\n```"),
    ("```text\n", "\n```\n"),
    ("~~~\n", "\n~~~"),
    ("```", "```"),
    ("/*\n", "\n*/"),
    ("/* ", " */"),
    ("'''\n", "\n\n'''"),
    ("\"\"\"\n", "\n\"\"\"\n"),
    ("", "\nans: 26"),
    ("", "\n손님을 못 태우는 경우"),
    ("/*\n", "\n거리가 0이면 바로 탑승\n>>>14\n*/"),
    ("/*\n", "\n--> 돌아가면 14 */"),
    ("", "\n답\n-1\n3번 4번 순서"),
    ("", "\nOutput 1: 3"),
    ("/*\n", "\n\n출력 : -1\n*/"),
    ("```\n", "\n```\n예제 출력 1 복사\n```\nYES\n8\n```"),
];

pub fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => match encoding_rs::EUC_KR.encode(text) {
            (bytes, _, false) if encoding == 3 => bytes.into_owned(),
            _ => text.into(),
        },
    }
}

fn reads_equal(problem: &Builtin, clean: &str, bytes: &[u8]) {
    assert_eq!(problem.laid_out(bytes).as_deref(), Ok(clean), "{}", String::from_utf8_lossy(bytes));
}

/// Never a panic; an error can be shown; and an instance can be solved, alike by both methods.
fn survives(bytes: &[u8]) {
    for problem in PROBLEMS {
        match problem.read(bytes, Settings::default()) {
            Ok(instance) => {
                let answer = instance.fast();
                if problem.read(bytes, Settings::STRICT).is_ok() {
                    assert_eq!(answer, instance.textbook().unwrap());
                }
            }
            Err(error) => {
                let shown = anstream::adapter::strip_str(&gridcore::front::describe(&error, "f"))
                    .to_string();
                assert!(shown.contains(error.message()) && shown.len() < 3000, "{shown}");
                assert!(
                    !shown.contains(|letter: char| letter.is_control() && letter != '\n'),
                    "{shown:?}"
                );
            }
        }
    }
}

fn clean_inputs() -> impl Strategy<Value = (usize, String)> {
    let generators = PROBLEMS
        .iter()
        .enumerate()
        .flat_map(|(which, it)| (0..it.small.len()).map(move |generator| (which, generator)));
    (select(generators.collect_vec()), any::<u64>(), 0..12_u32).prop_map(
        |((which, generator), seed, level)| {
            (which, PROBLEMS[which].small[generator].make(seed, level).text)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_accepted_form_reads_back_equal(
        (which, clean) in clean_inputs(),
        (gap, line_end) in (select(GAPS), select(LINE_ENDS)),
        (title, (open, close)) in (select(TITLES), select(FENCES)),
        encoding in 0..5_usize,
    ) {
        // Commas here and spaces there, on one line, are how `500,000` looks.
        let line_end = if (gap, line_end) == (",", " ") { "," } else { line_end };
        let body = clean.lines().map(|line| line.replace(' ', gap)).join(line_end);
        let bytes = encode(&format!("{title}{open}{body}{close}"), encoding);
        reads_equal(&PROBLEMS[which], &clean, &bytes);
    }

    #[test]
    fn any_bytes_give_an_instance_or_an_error(bytes in any::<Vec<u8>>(), text in any::<String>()) {
        survives(&bytes);
        survives(text.as_bytes());
    }

    #[test]
    fn any_damage_gives_an_instance_or_an_error(
        (_, clean) in clean_inputs(),
        damage in prop::collection::vec((any::<Index>(), 0..3_usize, "[0-9 ,;\n\r`.x예\u{200b}\x1b-]{0,3}"), 1..4),
    ) {
        let mut bytes = clean.into_bytes();
        for (place, length, patch) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch.bytes());
        }
        survives(&bytes);
    }

    #[test]
    fn a_damaged_line_of_numbers_is_no_note(
        (_, clean) in clean_inputs(),
        (line, place, patch) in (any::<Index>(), any::<Index>(), "[a-zA-Z예ㅂ.>=:#/-]"),
        replaces in 0..2_usize,
    ) {
        let mut damaged = (*line.get(&clean.lines().collect_vec())).to_owned();
        let start = place.index(damaged.len());
        damaged.replace_range(start..start + replaces, &patch);
        for text in [format!("{damaged}\n{clean}"), format!("{clean}{damaged}\n")] {
            let input = Input::new(text.as_bytes()).unwrap();
            prop_assert!(input.titles().is_empty() && input.notes().is_empty(), "{}", damaged);
        }
    }

    #[test]
    fn a_lost_number_is_blamed_on_its_own_line((which, clean) in clean_inputs(), place in any::<Index>()) {
        let mut lines = clean.lines().collect_vec();
        let long = lines.iter().positions(|line| line.contains(' ')).collect_vec();
        prop_assume!(!long.is_empty());
        let damaged = *place.get(&long);
        lines[damaged] = lines[damaged].rsplit_once(' ').unwrap().0;
        // By chance the numbers that are left may be another valid input.
        if let Err(error) = PROBLEMS[which].read(lines.join("\n").as_bytes(), Settings::default()) {
            let found = (error.kind(), error.position().unwrap().line);
            prop_assert_eq!(found, (ErrorKind::TooFewNumbers, damaged + 1), "{}", error);
        }
    }
}

#[rstest]
#[case("start-taxi", "6 3 l5\n0 0", ErrorKind::NotANumber, (1, 5))]
#[case("start-taxi", "6 3 abc\n0 0", ErrorKind::NotANumber, (1, 5))]
#[case("start-taxi", "six 3 15\n0 0", ErrorKind::NotANumber, (1, 1))]
#[case("start-taxi", "Input: 2 1 5\n0 0", ErrorKind::NotANumber, (1, 1))]
#[case("start-taxi", "2,1,500,000\n0,0", ErrorKind::GroupedDigits, (1, 1))]
#[case("start-taxi", "2,1,\"123,456\"\n0,0", ErrorKind::GroupedDigits, (1, 1))]
#[case("start-taxi", "2, 1, 123,456\n0, 0", ErrorKind::GroupedDigits, (1, 7))]
#[case("start-taxi", "2 1 5\n10\n00\n2 1\n2 2 1 2", ErrorKind::JoinedCells, (2, 1))]
#[case("start-taxi", "2 1 5\n0 0\n01\n2 1\n2 2 1 2", ErrorKind::JoinedCells, (3, 1))]
#[case("school-path", "5 five\n1\n3 3 0", ErrorKind::NotANumber, (1, 3))]
#[case("school-path", "5 5\r\n1\r\n3\u{3000}9 0", ErrorKind::OutOfRange, (3, 3))]
#[case("school-path", "5 5\r1\r3 9 0", ErrorKind::OutOfRange, (3, 3))]
#[case("school-path", "5 5 1\n3 9 0", ErrorKind::OutOfRange, (2, 3))]
#[case("school-path", "5\n5\n1\n3\n3", ErrorKind::TooFewNumbers, (5, 2))]
#[case("school-path", "5 5 1 3 3 0\n8", ErrorKind::Trailing, (2, 1))]
#[case("school-path", "5 5\n1\n3 3 1e1", ErrorKind::Decimal, (3, 5))]
#[case("danger-game", "입력: 1\n0 1 500 3\n0\n3", ErrorKind::NotANumber, (1, 5))]
#[case("danger-game", "Input 1\n0 1 500 3\n0\n3", ErrorKind::NotANumber, (1, 7))]
#[case("danger-game", "N = 1\n0 1 500 3 0 3", ErrorKind::NotANumber, (1, 1))]
#[case("danger-game", "0\n0\nans: 0\n0\n0", ErrorKind::Trailing, (3, 1))]
#[case("danger-game", "0\n0\n예제 출력 1\n0\n예제 입력 2\n0\n0\n예제 출력 2\n0", ErrorKind::Trailing, (3, 1))]
#[case("danger-game", "0\nans: 0", ErrorKind::TooFewNumbers, (1, 2))]
#[case("danger-game", "0\n>>>0", ErrorKind::TooFewNumbers, (1, 2))]
#[case("danger-game", "0\n0\n다른 경우\n0\n0", ErrorKind::Trailing, (3, 1))]
#[case("danger-game", "0\n0\n14\n맞는 답", ErrorKind::Trailing, (3, 1))]
#[case("danger-game", "O\n0", ErrorKind::NotANumber, (1, 1))]
#[case("danger-game", "lO\n0\n0", ErrorKind::NotANumber, (1, 1))]
#[case("danger-game", "-1\n0\n0", ErrorKind::Negative, (1, 1))]
#[case("danger-game", "18446744073709551616\n0", ErrorKind::Overflow, (1, 1))]
#[case("danger-game", "18446744073709551615\n0", ErrorKind::SolverLimit, (1, 1))]
fn an_error_has_its_kind_and_position(
    #[case] name: &str,
    #[case] text: &str,
    #[case] kind: ErrorKind,
    #[case] place: (usize, usize),
) {
    let error = problem(name).read(text.as_bytes(), Settings::default()).err().unwrap();
    let position = error.position().unwrap();
    assert_eq!((error.kind(), (position.line, position.column)), (kind, place), "{error}");
}

#[test]
fn words_that_belong_to_the_input_are_no_notes() {
    let input = Input::new(b"1\napple\n5").unwrap();
    let read = input.read(gridcore::input::Limits::Solver, |it| {
        Ok((
            it.number(0..=9, String::new)?,
            it.word(String::new)?.len(),
            it.number(0..=9, String::new)?,
        ))
    });
    assert_eq!((read, input.notes().len()), (Ok((1, 5, 5)), 0));
}

#[test]
fn quoted_cells_are_numbers() {
    let saved = "\"My test\"\n\"\"\n\"1\",\"\"\n\"1\",\"200\",\"300\",\"4\"\n\"0\"\n";
    reads_equal(problem("danger-game"), "1\n1 200 300 4\n0\n", saved.as_bytes());
}

#[test]
fn a_title_in_cp949_is_reported_in_hangul() {
    let bytes = encode("\n예제 입력 1 복사\n0\n0\n", 3);
    assert!(str::from_utf8(&bytes).is_err());
    let input = Input::new(&bytes).unwrap();
    let titles = input.titles().iter().map(|title| (title.line, title.text.as_str()));
    assert_eq!(titles.collect_vec(), [(2, "예제 입력 1 복사")]);
}

/// Work that grows with the square of the line would make this take hours.
#[test]
fn a_largest_map_on_one_line_is_refused() {
    let text = format!("512 1 5 {}1 1 1 2 1 3", "11 ".repeat(512 * 512));
    let error = problem("start-taxi").read(text.as_bytes(), Settings::default()).err().unwrap();
    assert_eq!((error.kind(), error.position().unwrap().column), (ErrorKind::OutOfRange, 9));
}
