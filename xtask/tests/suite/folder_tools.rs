//! A folder's checker and generators.

use std::fs;

use itertools::Itertools;
use rstest::rstest;

use crate::folders::{CRASH, ECHO, judged, printing, tree};
use crate::judge::verdict;
use crate::{outcome, xtask};

/// A checker that does `body` with its `output` and `answer`.
fn checker(body: &str) -> String {
    format!(
        "fn main() {{ let [output, answer] = [2, 3].map(|it| std::fs::read_to_string(std::env::args().nth(it).unwrap()).unwrap());
        {body} }}"
    )
}

/// A generator that prints `value` for its `seed`.
fn generator(value: &str) -> String {
    format!(
        r#"fn main() {{ let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap(); println!("{{}}", {value}) }}"#
    )
}

#[rstest]
#[case::as_on_the_site(r#"std::process::exit((output != "1 2\n3" || output != answer).into())"#)]
#[case::with_a_last_newline(r#"std::process::exit((output != "1 2\n3\n").into())"#)]
fn a_checker_gets_trimmed_files(#[case] body: &str) {
    let folder =
        tree(&[("p/1.in", "1"), ("p/1.out", "1 2 \n3 \n"), ("p/checker.rs", &checker(body))]);
    assert_eq!(outcome(&mut printing(&folder, "p", Some("1 2  \r\n3\t\n\n"))).0, 0);
}

#[rstest]
#[case::only_prints(r#"println!("{}", if output == answer { "AC" } else { "WA" })"#)]
#[case::stops_at_the_shorter(
    "std::process::exit(output.chars().zip(answer.chars()).any(|it| it.0 != it.1).into())"
)]
fn a_checker_that_takes_a_plainly_wrong_output_is_not_trusted(#[case] body: &str) {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/checker.rs", &checker(body))]);
    let (code, _, stderr) = outcome(&mut printing(&folder, "p", Some("")));
    assert!(code == 2 && stderr.contains("can't be trusted"), "{stderr}");
}

#[test]
fn an_output_that_breaks_the_checker_is_wrong() {
    let body = "assert_eq!(output.parse::<u8>().unwrap(), 1)";
    let folder = tree(&[
        ("p/1.in", "one"),
        ("p/1.out", "1"),
        ("p/checker.rs", &checker(body)),
        ("in/a.rs", ECHO),
    ]);
    let row = &judged(&folder, "p in")["results"][0];
    assert!(row["verdict"] == "WA" && row["notes"].to_string().contains("ParseIntError"), "{row}");
}

#[test]
fn an_output_that_beats_the_answer_is_not_wrong() {
    let body =
        r#"if output != answer { eprintln!("FAIL better than the jury"); std::process::exit(3) }"#;
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "2"), ("p/checker.rs", &checker(body))]);
    let (code, _, stderr) = outcome(&mut printing(&folder, "p", None));
    assert!(code == 2 && stderr.contains("better than the jury"), "{stderr}");
}

#[rstest]
#[case("fn", "generator_a.rs is left out, because it doesn't build")]
#[case(CRASH, "5 of the cases from generator_a.rs could not be made")]
fn one_broken_generator_does_not_stop_the_rest(#[case] broken: &str, #[case] note: &str) {
    let folder = tree(&[
        ("p/correct.rs", ECHO),
        ("p/generator_a.rs", broken),
        ("p/generator_b.rs", &generator("seed")),
    ]);
    let json = verdict(&mut printing(&folder, "p --json --cases 10", None)).1;
    assert!(
        json["cases"].as_u64() >= Some(5) && json["notes"].to_string().contains(note),
        "{json}"
    );
}

#[test]
fn only_distinct_inputs_count() {
    let folder = tree(&[("p/correct.rs", ECHO), ("p/generator.rs", &generator("seed % 14"))]);
    let report = outcome(&mut printing(&folder, "p --cases 1000000 --verbose", None)).1;
    assert!(
        report.contains("in 14 cases")
            && report.contains("We have no more")
            && !report.contains("left out"),
        "{report}"
    );
}

#[rstest]
#[case(r#"if seed % 12 == 5 { "NO" } else { "YES" }"#, "NO")]
#[case("if seed % 200 == 5 { -1 } else { seed as i64 }", "-1")]
fn a_set_has_every_kind_of_answer(#[case] answer: &str, #[case] rare: &str) {
    let reference = generator(answer).replace(
        "std::env::args().nth(1).unwrap()",
        "std::io::read_to_string(std::io::stdin()).unwrap().trim()",
    );
    let folder = tree(&[("p/correct.rs", &reference), ("p/generator.rs", &generator("seed"))]);
    assert_eq!(outcome(xtask(["export", "p", "set"]).current_dir(&folder)).0, 0);
    let answers =
        (1..=80).map(|it| fs::read_to_string(folder.path().join(format!("set/{it}.out"))).unwrap());
    let answers = answers.collect_vec();
    assert!(answers.contains(&format!("{rare}\n")) && !answers.iter().all_equal(), "{answers:?}");
}
