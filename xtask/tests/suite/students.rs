//! The diagnosis, on programs that share no code with the catalogue. Each is a right program from
//! `tests/students` with a student's mistake edited in. The rules are model-labelled.

use std::fs;

use itertools::Itertools;
use rstest::rstest;
use serde_json::Value;
use tempfile::TempDir;

use crate::judge::{judge, verdict};
use crate::root;

/// Judges `file` after `edits`, which are `old => new`, joined by ` ;; `.
fn judged(file: &str, edits: &str) -> Value {
    let mut source = fs::read_to_string(root().join("xtask/tests/students").join(file)).unwrap();
    for (old, new) in edits.split(" ;; ").map(|edit| edit.split_once(" => ").unwrap()) {
        assert!(source.contains(old), "{file} has no {old:?}");
        source = source.replace(old, new);
    }
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    let problem = match &file.to_lowercase()[..4] {
        "taxi" => "start-taxi",
        "game" => "danger-game",
        _ => "school-path",
    };
    let (code, json) =
        verdict(&mut judge(&folder, &format!("{problem} {file} --json --time-limit 3")));
    assert_eq!(code, 1, "{json}");
    json
}

fn rules(json: &Value) -> Vec<&str> {
    json["diagnoses"].as_array().unwrap().iter().map(|it| it["rule"].as_str().unwrap()).collect()
}

#[rstest]
#[case::by_distance_alone("tie-break", "taxi.py", "p[1]], p[0], p[1]) => p[1]],)")]
#[case::by_destination("tie-break", "taxi.py", "p[1]], p[0], p[1]) => p[1]], p[2], p[3])")]
#[case::first_found("tie-break", "taxi.cpp", " || r < tr || (r == tr && c < tc) => ")]
#[case::last_in_a_row("tie-break", "taxi.cpp", "r < tr || (r == tr && c < tc) => r <= tr")]
#[case::row_or_column("tie-break", "taxi.cpp", "(r == tr && c < tc) => c < tc")]
#[case::zero_is_failure("distance-zero", "taxi.py", "go == -1 => go <= 0")]
#[case::zero_is_skipped("distance-zero", "taxi.cpp", "who[r][c] > 0) => who[r][c] > 0 && d[r][c])")]
#[case::zero_costs_one("distance-zero", "taxi.cpp", "F -= a + b => F -= (a ? a : 1) + b")]
#[case::stays_behind("shortest-route", "taxi.py", "ride - go => ride - go; x, y = a, b")]
#[case::never_removed(
    "shortest-route",
    "taxi.py",
    "while people => for _ in range(m) ;; people.pop(0) => people[0]"
)]
#[case::empty_fails("fuel", "taxi.py", "> fuel => >= fuel")]
#[case::late_check("fuel", "taxi.cpp", "F < 0 => F + 2 * b < 0")]
#[case::stuck_at_zero(
    "fuel",
    "taxi.cpp",
    "if (F < 0) return puts(\"-1\"), 0; => if (F < 0) F = 0;"
)]
#[case::ride_of_minus_one("unreachable", "taxi.py", " or ride == -1 => ")]
#[case::bare_return(
    "unreachable",
    "taxi.cpp",
    "if (a < 0) return puts(\"-1\"), 0 => if (a < 0) return 0"
)]
#[case::skips_the_ride(
    "unreachable",
    "taxi.cpp",
    "if (b < 0) return puts(\"-1\"), 0 => if (b < 0) continue"
)]
#[case::one_grid(
    "shared-cells",
    "taxi.cpp",
    "who[r][c] = i; => who[r][c] = i, who[gr[i]][gc[i]] = -i;"
)]
#[case::clears_the_drop("shared-cells", "taxi.cpp", "F += 2 * b; => F += 2 * b, who[tr][tc] = 0;")]
#[case::depth_first("shortest-route", "taxi.py", "popleft => pop")]
#[case::debug_lines(
    "output-format",
    "taxi.py",
    "    go = dist =>     print(a, b, fuel)\n    go = dist"
)]
#[case::reads_a_file(
    "input-source",
    "taxi.py",
    "input = sys => sys.stdin = open('in.txt')\ninput = sys"
)]
#[case::freopen(
    "input-source",
    "taxi.cpp",
    "int main() { => int main() { freopen(\"input.txt\", \"r\", stdin);"
)]
#[case::never_visited("speed", "taxi.py", " and dist[nx][ny] == -1 => ")]
#[case::two_directions("shortest-route", "school.cpp", "k < 4 => k < 2")]
#[case::counts_cells("shortest-route", "school.cpp", "a[N][M] - 1 => a[N][M]")]
#[case::no_way_back_up(
    "shortest-route",
    "school.cpp",
    "!inside(nr, nc) => !inside(nr, nc) || (k == 2 && nr < 4)"
)]
#[case::no_tips("jam-shape", "school.cpp", "i <= D => i < D")]
#[case::walks_outside(
    "shortest-route",
    "school.cpp",
    "r >= 1 && r <= N && c >= 1 => r >= 0 && r <= N && c >= 0"
)]
#[case::last_jam_unread("jam-shape", "school.cpp", "while (K--) => while (--K)")]
#[case::one_long("jam-shape", "school.cpp", "j = D - i => j = D - i + 1")]
#[case::sign_slip("jam-shape", "school.cpp", "mark(R - i, C - j), mark(R - i, C + j); => ;")]
#[case::breaks_at_the_top(
    "grid-edge",
    "school.cpp",
    "int j = D - i; => int j = D - i; if (R - i < 1) break;"
)]
#[case::no_lower_check(
    "crash grid-edge",
    "school.cpp",
    "if (inside(r, c)) a[r][c] => if (r <= N && c <= M) a.at(r).at(c)"
)]
#[case::skips_wide_rows(
    "grid-edge",
    "school.cpp",
    "int j = D - i; => int j = D - i; if (C + j > M) continue;"
)]
#[case::one_row_short("grid-size", "school.cpp", "r <= N && => r <= N && r < 3000 &&")]
#[case::draws_in_a_square(
    "grid-size",
    "school.cpp",
    "if (inside(r, c)) a => if (inside(r, c) && c <= N) a"
)]
#[case::searches_a_square(
    "grid-size",
    "school.cpp",
    "c <= M; => c <= N; ;; a.assign(N + 1, vector<int>(M + 1)) => a.assign(N + 1, vector<int>(N + M))"
)]
#[case::reads_m_first("jam-shape", "school.cpp", "&N, &M => &M, &N")]
#[case::school_on_the_diagonal(
    "grid-size",
    "school.cpp",
    "if (a[N][M] > 0) => if (N <= M && a[N][N] > 0) ;; a[N][M] - 1 => a[N][N] - 1"
)]
#[case::covered_centre(
    "overlap",
    "school.cpp",
    "for (int i = 0; i <= D => if (a[R][C] == 0) for (int i = 0; i <= D"
)]
#[case::toggles(
    "overlap",
    "school.cpp",
    "a[r][c] = -1; => a[r][c] = a[r][c] && a[r][c] != -1 - K ? -9999 : -1 - K; ;; a[nr][nc] != 0 => (a[nr][nc] != 0 && a[nr][nc] != -9999)"
)]
#[case::one_line("output-format", "school.cpp", "YES\\n%d => Yes %d")]
#[case::unsorted("zone-bounds", "game.py", "min(y1, y2), max(y1, y2) => y1, y2")]
#[case::else_if("zone-bounds", "game.cpp", "if (y1 > y2) => else if (y1 > y2)")]
#[case::open_border("zone-bounds", "Game.java", "y <= Math => y < Math")]
#[case::pays_the_start("start-and-goal", "Game.java", "{0, 0, 0} => {0, 0, map[0][0] % 2}")]
#[case::clears_the_goal(
    "start-and-goal",
    "game.cpp",
    "best[0][0] = 0; => best[0][0] = board[500][500] = 0;"
)]
#[case::start_costs_two(
    "start-and-goal",
    "game.cpp",
    "best[0][0] = 0; => best[0][0] = board[0][0];"
)]
#[case::first_paint_stays(
    "overlap",
    "game.cpp",
    "board[x][y] = kind => if (!board[x][y]) board[x][y] = kind"
)]
#[case::adds_kinds("overlap", "game.cpp", "board[x][y] = kind => board[x][y] |= kind")]
#[case::plain_queue("shortest-route", "game.py", "appendleft => append")]
#[case::ends_swapped("shortest-route", "game.cpp", "if (board[nx][ny]) q => if (!board[nx][ny]) q")]
#[ignore = "needs compilers"]
fn the_broken_rule_is_named(#[case] rule: &str, #[case] file: &str, #[case] edits: &str) {
    let json = judged(file, edits);
    assert_eq!(rules(&json).join(" "), rule, "{json}");
}

/// Each run takes the next number, and every third is wrong.
#[test]
#[ignore = "needs compilers"]
fn a_program_that_is_wrong_only_sometimes_is_called_unstable() {
    let runs = TempDir::new().unwrap();
    let edits = format!(
        "print(fuel) => import itertools, os\nfor run in itertools.count():\n    try: os.mkdir(os.path.join({:?}, str(run))); break\n    except FileExistsError: pass\nprint(fuel + (run % 3 == 2))",
        runs.path().to_str().unwrap()
    );
    assert_eq!(rules(&judged("taxi.py", &edits)), ["unstable"]);
}

/// The catalogue's model of this mistake is only approximate, so it may go unnamed.
#[test]
#[ignore = "needs compilers"]
fn a_long_walks_trouble_is_not_blamed_on_the_grids_size() {
    let edits = "a[nr][nc] = a[r][c] + 1; => if (a[r][c] > 1000) throw 1; a[nr][nc] = a[r][c] + 1;";
    assert_eq!(rules(&judged("school.cpp", edits)), ["crash"]);
}

#[test]
#[ignore = "needs compilers"]
fn the_sanitizers_look_at_a_wrong_answer_without_a_cause() {
    let edits = "int main() { => int two[2]; int main() { ;; \
                 a[N][M] - 1) => a[N][M] - 1 + ((N * 31 + M * 17) % 13 ? 0 : 1 + two[2 + N % 2] % 2 * 2))";
    let json = judged("school.cpp", edits);
    let report = json["sanitizer"].as_str().unwrap_or_default();
    assert!(json["verdict"] == "WA" && report.contains("out of bounds"), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn diagonal_moves_get_no_wrong_rule() {
    let edits = "dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0} => dx[] = {0, 0, 1, -1, 1, 1, -1, -1}, \
                 dy[] = {1, -1, 0, 0, 1, -1, 1, -1} ;; k < 4 => k < 8";
    assert!(rules(&judged("game.cpp", edits)).iter().all(|&rule| rule == "shortest-route"));
}

/// The first passenger is a wall, so it prints `-1` nearly always, as many mistakes together would.
#[test]
#[ignore = "needs compilers"]
fn an_unknown_fault_is_not_taken_for_mistakes_that_resemble_it() {
    assert_eq!(
        rules(&judged("taxi.cpp", "who[r][c] = i; => who[r][c] = i, wall[r][c] = i == 1;")),
        [""; 0]
    );
}

#[test]
#[ignore = "needs compilers"]
fn two_mistakes_are_both_named() {
    let json = judged("taxi.cpp", "F < 0 => F <= 0 ;; (r == tr && c < tc) => (r == tr && c > tc)");
    assert_eq!(itertools::sorted(rules(&json)).as_slice(), ["fuel", "tie-break"], "{json}");
}

/// No program in `several.txt` gets a false cause, and most get a true one. `--nocapture` shows them.
#[test]
#[ignore = "needs compilers"]
fn programs_with_several_faults_get_only_true_causes() {
    let lines = include_str!("../students/several.txt").lines().skip(1);
    let counts = xtask::process::each(2, lines, |line| {
        let (file, broken, edits) = line.splitn(3, " | ").collect_tuple().unwrap();
        let json = judged(file, &edits.replace("\\n", "\n"));
        let named = rules(&json);
        println!("{file} breaks {broken}; named: {named:?}");
        assert!(named.iter().all(|rule| broken.split(' ').contains(rule)), "{line}\n{json}");
        Ok(named.len())
    });
    let (without, with_cause): (Vec<_>, Vec<_>) =
        counts.unwrap().into_iter().partition(|&it| it == 0);
    assert!(with_cause.len() >= 2 * without.len(), "{without:?}");
}

#[rstest]
#[case(
    "taxi.py",
    "board[nx][ny] == 0 => board[nx][ny + n] == 0",
    "`IndexError: list index out of range` on line 21"
)]
#[case("Game.java", "new int[501][501] => null", "NullPointerException")]
#[case("taxi.py", "    dist[sx][sy] = 0 =>     bfs(sx, sy)", "recursion has no end")]
#[case("school.cpp", "N + 1, vector => N, vector", "on line ")]
#[ignore = "needs compilers"]
fn a_crash_leads_with_the_error_and_the_line(
    #[case] file: &str,
    #[case] edits: &str,
    #[case] words: &str,
) {
    let json = judged(file, edits);
    let first = &json["diagnoses"][0];
    assert!(first["message"].to_string().contains(&format!(" line {}: ", first["line"])), "{json}");
    assert!(
        rules(&json) == ["crash"]
            && json["diagnoses"][0]["message"].as_str().unwrap().contains(words),
        "{json}"
    );
}

#[rstest]
#[case(
    "taxi.cpp",
    "printf(\"%d\\n\", F) => printf(\"%d\\n\", (F * 31u + N * 7 + gr[1]) % 11 ? F : -1)"
)]
#[case("taxi.cpp", "F += 2 * b => F += 2 * b + (i == 2)")]
#[case("school.cpp", "a[N][M] > 0 => a[N][M] > 0 && (N * 31 + M * 17) % 13")]
#[case(
    "game.cpp",
    "cin >> x1 >> y1 >> x2 >> y2; => cin >> x1 >> y1 >> x2 >> y2; h = h * 31 + x1 + y2 * 7; ;; int main => unsigned h; int main ;; cout << ( => cout << (h % 17 == 3) + ("
)]
#[ignore = "needs compilers"]
fn errors_that_follow_no_rule_get_no_diagnosis(#[case] file: &str, #[case] edits: &str) {
    let json = judged(file, edits);
    assert!(rules(&json).is_empty(), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn the_sanitizers_show_the_line() {
    let json = judged("school.cpp", "if (inside(r, c)) a[r][c] => a[r][c]");
    let report = json["sanitizer"].as_str().unwrap_or_default();
    assert!(report.contains("school.cpp:11: void mark("), "{json}");
}
