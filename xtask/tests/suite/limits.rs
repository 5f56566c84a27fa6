//! Cases at the limits, made from validators of our own. Our header stands in for testlib, so these
//! need a C++ compiler.

use std::fs;

use itertools::Itertools;
use rstest::rstest;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::folders::{judged, tree};
use crate::judge::judge;
use crate::{outcome, root, xtask};

pub const LIST: &str = r#"int n = inf.readInt(1, 100000, "N"); inf.readEoln();
    inf.readInts(n, 1, 1000000000, "A"); inf.readEoln();"#;
pub const SUM: &str =
    "long long n, a, sum = 0; std::cin >> n; while (std::cin >> a) sum += a; std::cout << sum;";
const NOTHING: &str = "std::cout << 0;";

fn program(body: &str) -> String {
    format!("#include <iostream>\nint main() {{ std::ios::sync_with_stdio(false); {body} }}")
}

/// The problem `p`, whose validator makes the `reads`. `|` stands for a space and `¶` for a line's end.
pub fn problem(reads: &str, samples: &[&str], reference: &str) -> TempDir {
    let header = root().join("xtask/src/limits/header/testlib.h");
    let reads = reads.replace(" | ", " inf.readSpace();\n").replace('¶', "inf.readEoln();\n");
    let validator = format!(
        "#include <utility>\n#include \"testlib.h\"\nint main(int argc, char** argv) {{ registerValidation(argc, argv);\n{reads}\ninf.readEof(); }}"
    );
    let folder = tree(&[
        ("p/testlib.h", &format!("#include \"{}\"", header.display())),
        ("p/validator.cpp", &validator),
        ("p/correct.cpp", &program(reference)),
        ("p/metadata.yaml", "timeLimitMs: 60000\nmemoryLimitMb: 512"),
    ]);
    for (index, sample) in samples.iter().enumerate() {
        fs::write(folder.path().join(format!("p/{index}.in")), sample).unwrap();
    }
    folder
}

pub fn list() -> TempDir {
    problem(LIST, &["3\n5 1 7\n", "2\n4 4\n"], SUM)
}

pub fn with_program(folder: &TempDir, body: &str, words: &str) -> Value {
    fs::write(folder.path().join("a.cpp"), program(body)).unwrap();
    judged(folder, &format!("p a.cpp{words}"))
}

/// Each input of the exported set, with what it is there for.
pub fn exported(folder: &TempDir, words: &str) -> Vec<(String, String)> {
    let (code, table, stderr) =
        outcome(xtask(format!("export p {words} --verbose").split(' ')).current_dir(folder));
    assert_eq!(code, 0, "{stderr}");
    let set = folder.path().join(words.split(' ').next().unwrap());
    let rows = table.lines().skip(1).zip(1..);
    rows.filter_map(|(row, number)| {
        Some((fs::read_to_string(set.join(format!("{number}.in"))).ok()?, row.into()))
    })
    .collect()
}

#[rstest]
#[case::a_list(LIST, &["3\n5 1 7\n"], &[
    "N = 100,000; A all 10⁹", "N = 100,000; A all 1", "N = 1; A = 10⁹", "N = 5,000; A from", ", rising", ", falling", ", few distinct",
])]
#[case::a_permutation(
    r#"int n = inf.readInt(2, 50000, "N"); ¶ auto all = inf.readInts(n, 1, n, "P"); ¶
    ensuref(int(std::set<int>(all.begin(), all.end()).size()) == n, "repeated");"#,
    &["3\n2 3 1\n"], &["N = 50,000; P from 1 to 50,000, random", "N = 50,000; P from 1 to 50,000, falling"]
)]
#[case::a_tree(
    r#"int n = inf.readInt(2, 20000, "N"); ¶ std::vector<int> up(n + 1);
    auto top = [&](int at) { int root = at; while (up[root]) root = up[root]; while (up[at]) at = std::exchange(up[at], root); return root; };
    for (int i = 1; i < n; i++) { int u = top(inf.readInt(1, n, "u")); | int v = top(inf.readInt(1, n, "v")); ¶ ensuref(u != v, "a cycle"); up[v] = u; }"#,
    &["3\n1 2\n3 2\n"], &["N = 20,000; u from 1 to 19,999, rising; v from 2 to 20,000, rising", "N = 20,000; u all 1;", ", random"]
)]
#[case::a_map(
    r#"int n = inf.readInt(2, 300, "N"); | int m = inf.readInt(2, 300, "M"); ¶ std::string all;
    for (int i = 0; i < n; i++) { auto row = inf.readToken("[.#S]+", format("row%d", i)); ¶ ensuref(int(row.size()) == m, "width"); all += row; }
    ensuref(std::count(all.begin(), all.end(), 'S') == 1, "one start");"#,
    &["2 3\n.S#\n...\n", "2 2\n..\nS#\n", "2 4\n..##\nS...\n"],
    &["N = 300; M = 300; row of length 300, random", "N = 300; M = 300; row of length 300, nearly all the same", "N = 2; M = 2;"]
)]
#[case::a_word(r#"inf.readToken("[a-z]{1,200000}", "S"); ¶"#, &["abc\n"], &["S of length 200,000, one letter", "S of length 200,000, in long runs"])]
#[case::a_word_to_look_for(
    r#"inf.readToken("[a-z]{1,9000}", "S"); ¶ auto key = inf.readToken("[a-z]{1,20}", "key"); ¶
    ensuref(std::set<char>(key.begin(), key.end()).size() == key.size(), "repeated");"#,
    &["abcabc\nbc\n"], &["S of length 9,000, in long runs; key of length 2"]
)]
#[case::until_a_last_line(
    r#"while (int n = inf.readInt(0, 7000, "N")) { ¶ inf.readInts(n, 1, 99, "A"); ¶ } ¶"#,
    &["2\n5 6\n1\n9\n0\n", "3\n1 2 3\n0\n"], &["N from 0 to 7,000"]
)]
#[case::several_tests(
    r#"int sum = 0; for (int t = inf.readInt(1, 1000, "T"); inf.readEoln(), t > 0; t--) {
    int n = inf.readInt(1, 30000, "N"); ¶ sum += n; ensuref(sum <= 30000, "sum"); inf.readInts(n, 0, 9, "A"); }"#,
    &["2\n1\n5\n2\n3 4\n"], &["T = 1; N = 30,000", "T = 1,000; N all 4"]
)]
#[case::the_most_tests_of_the_largest_size(
    r#"for (int t = inf.readInt(1, 5, "T"); inf.readEoln(), t > 0; t--) { int n = inf.readInt(1, 500, "N"); ¶ inf.readInts(n, 0, 9, "A"); }"#,
    &["2\n1\n5\n2\n3 4\n"], &["T = 5; N all 500"]
)]
#[case::a_bound_in_a_check(
    r#"int n = inf.readInt(2, 9000, "N"); | int k = inf.readInt(1, 9000, "K"); ¶ ensuref(k < n, "K"); auto s = inf.readLine("[^]+", "S");
    ensuref(s.size() <= 777 && s.find_first_not_of("ab") == s.npos, "S"); inf.readInts(n, 1, 9, "A"); ¶"#,
    &["3 1\nab\n1 2 3\n"], &["N = 9,000; K = 8,999; S of length 777"]
)]
#[ignore = "needs compilers"]
fn the_set_has_each_shape_at_the_limits(
    #[case] reads: &str,
    #[case] samples: &[&str],
    #[case] shapes: &[&str],
) {
    let purposes =
        exported(&problem(reads, samples, NOTHING), "set").into_iter().map(|it| it.1).join("\n");
    for shape in shapes {
        assert!(purposes.contains(shape), "no {shape} in\n{purposes}");
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_list_that_runs_to_the_end_of_the_file_grows() {
    let reads = r#"int count = 0; while (!inf.eof()) { inf.readInt(1, 99999, "key"); ¶ ensuref(++count <= 9000, "keys"); }"#;
    let cases = exported(&problem(reads, &["5\n7\n", "3\n"], NOTHING), "set");
    assert!(
        cases
            .iter()
            .any(|(input, purpose)| input.lines().count() == 9000 && purpose.contains("rising"))
    );
}

const GRID: &str = r#"int n = inf.readInt(3, 5, "N"); | int m = inf.readInt(3, 6, "M"); ¶
    for (int i = 0; i < n; i++) { inf.readInts(m, 0, 2, "A"); ¶ }"#;

#[rstest]
#[case::diagonals("5 6\n0 1 2 0 1 2\n1 2 0 1 2 0\n2 0 1 2 0 1\n0 1 2 0 1 2\n1 2 0 1 2 0\n")]
#[case::a_maze("5 6\n0 0 0 0 0 0\n1 1 1 1 1 0\n0 0 0 0 0 0\n0 1 1 1 1 1\n0 0 0 0 0 0\n")]
#[ignore = "needs compilers"]
fn a_grid_has_shapes_of_its_own(#[case] input: &str) {
    let samples = [
        "3 3\n0 0 1\n0 1 0\n0 0 0\n",
        "3 4\n0 0 1 0\n0 1 0 2\n0 0 0 1\n",
        "3 3\n0 2 1\n0 1 0\n2 2 0\n",
    ];
    assert!(exported(&problem(GRID, &samples, NOTHING), "set").iter().any(|it| it.0 == input));
}

#[test]
#[ignore = "needs compilers"]
fn a_grid_with_a_border_is_grown() {
    let reads = r#"int n = inf.readInt(3, 40, "N"); | int m = inf.readInt(3, 50, "M"); ¶ int open = 0;
    for (int i = 0; i < n; i++) { auto row = inf.readInts(m, 0, 1, "A"); ¶
    for (int j = 0; j < m; j++) { open += !row[j]; ensuref(row[j] or (i % (n - 1) && j % (m - 1)), "border"); } }
    ensuref(open > 0, "closed");"#;
    let samples =
        ["3 4\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "4 5\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n"];
    let json = with_program(&problem(reads, &samples, NOTHING), NOTHING, " --no-diagnosis");
    assert_eq!(json["speed_tested"], true, "{json}");
}

/// No rule of ours gives squares, and the program is wrong from N = 700 on.
#[test]
#[ignore = "needs compilers"]
fn a_generator_is_enlarged_where_its_validator_cannot_be_run_backwards() {
    let reads = r#"int n = inf.readInt(1, 900, "N"); ¶ for (int i = 1; i <= n; i++) { ensuref(inf.readInt(1, 999999, "A") == i * i, "square"); ¶ }"#;
    let folder = problem(reads, &[], NOTHING);
    let generator = "import sys\nfrom random import *\nseed(sys.argv[1])\nother, n = randint(1, 3), randint(1, 3)\nprint(n, *[i * i for i in range(1, n + 1)], sep='\\n')";
    fs::write(folder.path().join("p/generator.py"), generator).unwrap();
    let json =
        with_program(&folder, "int n; std::cin >> n; std::cout << (n >= 700);", " --no-diagnosis");
    assert!(json["made"] == true && json["input"].as_str().unwrap().starts_with("700\n"), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn without_a_generator_small_cases_are_random_too() {
    let wrong = "int n, a, b = 0, sum = 0; std::cin >> n; while (std::cin >> a) sum += a == 7 && b == 2, b = a; std::cout << (n < 9 && sum);";
    let json = with_program(&problem(LIST, &["3\n5 1 7\n"], NOTHING), wrong, " --no-diagnosis");
    assert_eq!(json["input"], "2\n2 7\n", "{json}");
}

/// With random values and M at its bound, the sum passes the cap only in a long list.
#[test]
#[ignore = "needs compilers"]
fn fields_that_depend_on_each_other_are_lowered_together() {
    let reads = r#"int n = inf.readInt(1, 100000, "N"); | inf.readInt(1, 50, "M"); ¶ inf.readInts(n, 1, 10000, "A"); ¶"#;
    let share = "long long n, m, a, sum = 0; std::cin >> n >> m; while (std::cin >> a) sum += a; std::cout << sum / m;";
    let capped = share.replace("sum / m", "std::min(sum / m, 100000LL)");
    let json = with_program(&problem(reads, &["3 2\n5 1 7\n"], share), &capped, " --no-diagnosis");
    assert!(json["input"].as_str().unwrap().split_whitespace().count() <= 2 + 20, "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn a_seed_gives_the_same_cases_with_the_cache_or_without() {
    let folder = list();
    let first = exported(&folder, "a");
    assert!(first == exported(&folder, "b") && first != exported(&folder, "c --seed 2"));
    outcome(xtask(["export", "p", "d"]).env("XDG_CACHE_HOME", folder.path()).current_dir(&folder));
    let last = fs::read_to_string(folder.path().join(format!("d/{}.in", first.len()))).unwrap();
    assert!(last == first.last().unwrap().0 && last.starts_with("100000\n"));
}

#[test]
#[ignore = "needs compilers"]
fn a_pass_says_how_far_it_went() {
    let folder = list();
    let json = with_program(&folder, SUM, "");
    let size = json!({"name": "N", "is_size": true, "is_length": false, "least": 1, "most": 100_000, "lower_bound": 1, "upper_bound": 100_000});
    assert!(
        json["speed_tested"] == true
            && json["coverage"][0] == size
            && json["warnings"] == json!([]),
        "{json}"
    );
    let report = outcome(&mut judge(&folder, "p a.cpp --verbose")).1;
    assert!(report.contains("Covered: N up to 100,000 of 100,000; A from 1 to 10⁹."), "{report}");
    let report = outcome(&mut judge(&folder, "p a.cpp --cases 0")).1;
    assert!(
        report.lines().nth(3).unwrap().starts_with("Speed was not tested")
            && report.contains("N up to 3 of 100,000"),
        "{report}"
    );
}

#[test]
#[ignore = "needs compilers"]
fn an_overflow_ends_at_a_few_numbers_with_their_names() {
    let folder = list();
    let json = with_program(&folder, &SUM.replace("long long", "int"), "");
    let input = json["input"].as_str().unwrap();
    assert!(json["made"] == true && input.split_whitespace().count() == 4, "{json}");
    assert_eq!(json["labels"], json!(["N = 3", format!("A = {}", input.lines().nth(1).unwrap())]));
    assert!(json["warnings"].to_string().contains("fails only cases that we made"), "{json}");
    // With one field to a line, the names would only repeat the input.
    let report = outcome(&mut judge(&folder, "p a.cpp --no-diagnosis")).1;
    assert!(report.contains("Input:") && !report.contains("By name"), "{report}");
}

#[rstest]
#[case(100_000, "It fails at N = 100,000, and the same shape passes at N = 99,999.")]
#[case(1234, "It fails at N = 1,234, and the same shape passes at N = 1,233.")]
#[ignore = "needs compilers"]
fn a_large_failure_is_lowered_to_where_it_begins(#[case] least: u32, #[case] words: &str) {
    let json = with_program(
        &list(),
        &SUM.replace("<< sum", &format!("<< sum + (n >= {least})")),
        " --no-diagnosis",
    );
    assert!(json["notes"].to_string().contains(words), "{}", json["notes"]);
}

#[test]
#[ignore = "needs compilers"]
fn a_time_out_is_described_by_its_fields() {
    let endless = "int n, a, last = 0; bool rises = true; std::cin >> n; long long sum = 0;
        while (std::cin >> a) rises &= a > last, last = a, sum += a;
        for (volatile bool waits = rises && n > 50000; waits;); std::cout << sum;";
    let json = with_program(&list(), endless, " --time-limit 0.5");
    let message = json["diagnoses"][0]["message"].as_str().unwrap();
    assert!(
        json["verdict"] == "TLE"
            && message.contains("a case with N = 100,000; A from 1 to ")
            && message.contains("rising"),
        "{message}"
    );
}

/// The statement promises a sum that fits an int, and the validator doesn't check that.
#[rstest]
#[case::it_overflows(&SUM.replace("long long", "int"), None)]
#[case::it_fails(&SUM.replace("sum += a", "if ((sum += a) >> 31) return 1"), None)]
#[case::another_differs(&SUM.replace("<< sum", "<< int(sum)"), Some(SUM))]
#[ignore = "needs compilers"]
fn a_case_that_troubles_a_reference_blames_nobody(
    #[case] reference: &str,
    #[case] second: Option<&str>,
) {
    let folder = problem(LIST, &["3\n5 1 7\n"], reference);
    if let Some(second) = second {
        fs::write(folder.path().join("p/correct_b.cpp"), program(second)).unwrap();
    }
    assert_eq!(with_program(&folder, SUM, "")["verdict"], "AC");
    for (input, _) in exported(&folder, "set") {
        assert!(
            input.split_whitespace().skip(1).map(|it| it.parse::<i64>().unwrap()).sum::<i64>()
                < 1 << 31
        );
    }
}

#[rstest]
#[case::no_size_can_be_raised(&format!(r#"inf.readInts(2, 1, 9, "B"); ¶ {LIST} ensuref(n == 1, "one");"#), "N up to 1 of 100,000")]
#[case::it_uses_more_of_testlib(&format!("#ifdef GRIDJUDGE\n#error not here\n#endif\ninf.readInts(2, 1, 9, \"B\"); ¶ {LIST}"), "in place of testlib: #error not here")]
#[ignore = "needs compilers"]
fn without_cases_at_the_limits_that_is_said(#[case] reads: &str, #[case] why: &str) {
    let json = with_program(&problem(reads, &["1 2\n1\n5\n"], NOTHING), NOTHING, "");
    assert!(json["verdict"] == "AC" && json["speed_tested"] == false, "{json}");
    assert!(json["warnings"][0].as_str().unwrap().starts_with("Speed was not tested"), "{json}");
    assert!(json.to_string().contains(why), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn a_class_is_graded_on_them_too() {
    let folder = list();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(
        folder.path().join("in/a.cpp"),
        program(&SUM.replace("<< sum", "<< sum + (n > 9999)")),
    )
    .unwrap();
    let row = &judged(&folder, "p in --no-diagnosis")["results"][0];
    assert!(row["verdict"] == "WA" && row["cases"] == exported(&folder, "set").len(), "{row}");
}
