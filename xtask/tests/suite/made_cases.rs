//! A validator may allow more than the statement. What rests on our own cases alone has to say so.

use std::fs;

use itertools::Itertools;
use rstest::rstest;
use xtask::cases::Plan;
use xtask::input::{Field, FieldId, Reading};
use xtask::judge::{Judgement, Verdict, judge};
use xtask::problem::{Generation, Made, MadeCase, Maker, ProblemPackage, Reply, Tier};

use crate::folders::judged;
use crate::limits::{LIST, SUM, exported, list, problem, with_program};
use crate::list_problem::{Lists, Solve, list_problem, numbers};
use crate::scripted::{SETTINGS, Scripted, report_on, run_of};

const TOTAL: Solve = |all| all.iter().sum::<i64>().to_string();

fn printing(problem: &ProblemPackage, own: Solve) -> Judgement {
    let plan = Plan::generated(problem, 1, problem.usual_cases).with_made();
    let program = Scripted(|input: &str| run_of(Reply::Prints(own(&numbers(input)))));
    judge(problem, &plan, &program, &SETTINGS, &|_| ()).unwrap()
}

#[test]
fn that_only_our_cases_fail_is_said_beside_the_verdict() {
    let problem = list_problem(TOTAL);
    let judgement =
        printing(&problem, |all| if all.contains(&500) { "x".into() } else { TOTAL(all) });
    let report = report_on(&problem, &judgement);
    let beside = report.split("\n\n").nth(1).unwrap().replace('\n', " ");
    let parts = [
        "passes all of the problem's own cases that we ran (100)",
        "2 of 6",
        "N from 1 to 3; A all 500",
        "--no-made-cases",
    ];
    assert!(parts.iter().all(|it| beside.contains(it)), "{report}");
}

/// Our case with the highest values comes first, and a generated one much later.
#[test]
fn a_case_of_the_problems_own_is_shown_before_ours() {
    let problem = list_problem(TOTAL);
    let late = Plan::generated(&problem, 1, 100).draws().case(90).unwrap().unwrap().input;
    let plan = Plan::generated(&problem, 1, 100).with_made();
    let program = Scripted(|input: &str| {
        let fails = input == late || numbers(input).contains(&500);
        run_of(Reply::Prints(if fails { "x".into() } else { TOTAL(&numbers(input)) }))
    });
    let found =
        judge(&problem, &plan, &program, &SETTINGS, &|_| ()).unwrap().counter_example.unwrap();
    assert!(!found.origin.is_made() && found.only_made.is_none() && found.first_input == late);
}

/// Reads as another maker does, makes nothing, and knows on which inputs the reference overflows.
struct Doubting(Box<dyn Maker>, fn(&[i64]) -> bool);

impl Maker for Doubting {
    fn count(&self, _: Tier) -> usize {
        0
    }

    fn case(&self, _: Tier, _: usize, _: u64) -> anyhow::Result<Option<MadeCase>> {
        Ok(None)
    }

    fn resized(&self, _: &Made, _: &[(FieldId, i64)]) -> anyhow::Result<Option<MadeCase>> {
        Ok(None)
    }

    fn read(&self, input: &str) -> anyhow::Result<Option<Reading>> {
        self.0.read(input)
    }

    fn other_answers(&self, input: &str) -> anyhow::Result<Option<Vec<String>>> {
        Ok((!self.1(&numbers(input))).then(Vec::new))
    }
}

/// The program is wrong on long lists. On short ones it is right, and the reference overflows.
#[test]
fn no_smaller_failure_rests_on_a_reference_that_overflows() {
    let mut problem = list_problem(|_| "7".into());
    let lists = || Box::new(Lists(|_| "7".into()));
    let maker = Box::new(Doubting(lists(), |all| all.len() < 5));
    problem.generation =
        Generation { generators: vec![lists()], maker: Some(maker), ..Generation::default() }
            .ready();
    let judgement = printing(&problem, |all| {
        if all.len() < 5 { (7 + (1_i64 << 32)).to_string() } else { "8".into() }
    });
    let result = judgement.counter_example.unwrap().result;
    assert_eq!((result.verdict, &*result.run.stdout), (Verdict::WA, "8"), "{}", result.input);
}

#[test]
fn a_negative_bound_is_no_size_to_reach() {
    let problem = list_problem(TOTAL);
    let size = problem.read("1\n1\n").unwrap().fields.remove(0);
    let field = Field { lowest: -9, highest: Some(-1), least: -9, most: -1, ..size };
    assert_eq!(field.reach(), "N from -9 to -1");
}

#[rstest]
#[case::a_text(r#"inf.readLine("[a-z]*", "S"); inf.readInt(1, 9, "K"); ¶"#, "abc\n2\n", "\n2\n")]
#[case::a_list(&(LIST.replace("(1, 100000", "(0, 100000") + r#"inf.readInt(1, 9, "K"); ¶"#), "2\n4 4\n2\n", "0\n\n2\n")]
#[ignore = "needs compilers"]
fn nothing_is_made_empty_unless_a_case_has_it_so(
    #[case] reads: &str,
    #[case] full: &str,
    #[case] empty: &str,
) {
    let has_empty = |samples: &[&str]| {
        let set = exported(&problem(reads, samples, "std::cout << 0;"), "set");
        let made =
            set.iter().filter(|it| it.1.contains("built from the input's rules")).collect_vec();
        assert!(!made.is_empty());
        made.iter().any(|it| it.0.lines().any(str::is_empty))
    };
    assert_eq!([has_empty(&[full]), has_empty(&[full, empty])], [false, true]);
}

/// The reference takes the number for the text, and the program reads the empty line.
#[rstest]
#[case::word_by_word("std::string s; std::cin >> s; std::cout << s.size();", "AC")]
#[case::line_by_line(
    "std::string s; std::getline(std::cin, s); std::cout << s.size() + s.empty() * 9;",
    "WA"
)]
#[ignore = "needs compilers"]
fn an_empty_text_that_the_reference_misses_blames_nobody(
    #[case] reference: &str,
    #[case] verdict: &str,
) {
    let folder = problem(
        r#"inf.readLine("[a-z]*", "S"); inf.readInt(1, 9, "K"); ¶"#,
        &["abc\n2\n", "\n2\n"],
        reference,
    );
    let own = "std::string s; std::getline(std::cin, s); std::cout << s.size();";
    assert_eq!(with_program(&folder, own, " --no-diagnosis")["verdict"], verdict);
}

#[test]
#[ignore = "needs compilers"]
fn a_saved_find_stays_ours_and_can_be_set_aside() {
    let (folder, narrow) = (list(), SUM.replace("long long", "int"));
    for _ in 0..2 {
        let json = with_program(&folder, &narrow, " --no-diagnosis");
        assert!(
            json["made"] == true && json["warnings"].to_string().contains("--no-made-cases"),
            "{json}"
        );
    }
    let json = judged(&folder, "p a.cpp --no-diagnosis --replay finds/counterexample.in");
    assert!(
        json["made"] == true && json["notes"].to_string().contains("this case was built from"),
        "{json}"
    );
    let json = with_program(&folder, &narrow, " --no-diagnosis --no-made-cases");
    assert!(json["verdict"] == "AC" && json["made_cases"] == 0, "{json}");
}

/// The reference runs out of time on large cases while a file is there, as on a machine that is busy.
#[test]
#[ignore = "needs compilers"]
fn a_case_that_was_given_up_is_made_next_time() {
    let scratch = tempfile::TempDir::new().unwrap();
    let busy = scratch.path().join("busy");
    let waits = format!(
        "if (n > 9999 && fopen({:?}, \"r\")) for (volatile bool on = true; on;);",
        busy.to_str().unwrap()
    );
    let folder = problem(
        LIST,
        &["3\n5 1 7\n"],
        &SUM.replace("std::cin >> n;", &format!("std::cin >> n; {waits}")),
    );
    fs::write(folder.path().join("p/metadata.yaml"), "timeLimitMs: 2000").unwrap();
    fs::write(&busy, "").unwrap();
    assert_eq!(with_program(&folder, SUM, " --no-diagnosis")["speed_tested"], false);
    fs::remove_file(busy).unwrap();
    assert_eq!(with_program(&folder, SUM, " --no-diagnosis")["speed_tested"], true);
}

#[rstest]
#[case::one_size_falls_short(
    r#"int n = inf.readInt(1, 9000, "N"); | int m = inf.readInt(1, 9000, "M"); ¶ ensuref(m <= 700, "M"); inf.readInts(n, 1, 9, "A"); ¶ inf.readInts(m, 1, 9, "B"); ¶"#,
    "2 1\n1 2\n3\n", Some("fell short: M up to")
)]
#[case::only_the_tests_are_few(
    r#"int t = inf.readInt(1, 100000, "T"); ¶ ensuref(t < 50, "T"); while (t--) { int n = inf.readInt(1, 50, "N"); ¶ inf.readInts(n, 1, 9, "A"); ¶ }"#,
    "2\n1\n5\n2\n3 4\n", None
)]
#[ignore = "needs compilers"]
fn the_size_that_fell_short_is_named(
    #[case] reads: &str,
    #[case] sample: &str,
    #[case] words: Option<&str>,
) {
    let json = with_program(
        &problem(reads, &[sample], "std::cout << 0;"),
        "std::cout << 0;",
        " --no-diagnosis",
    );
    assert!(
        json["speed_tested"] == words.is_none()
            && json["warnings"].to_string().contains(words.unwrap_or("[]")),
        "{json}"
    );
}
