//! Maps in text and in SVG.

use std::fs;
use std::process::Command;

use gridcore::Settings;
use gridcore::front::{explanation, svg};
use itertools::Itertools;
use xtask::builtin::PROBLEMS;

use crate::{SOLVERS, outcome, problem, root};

fn explain(name: &str, text: &str, width: usize) -> String {
    let instance = problem(name).read(text.as_bytes(), Settings::default()).unwrap();
    anstream::adapter::strip_str(&explanation(&instance.report(), width)).to_string()
}

#[test]
fn the_readmes_pictures_are_fresh() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for name in xtask::builtin::names() {
        if root().join("crates").join(name).join("picture.svg").exists() {
            check_picture(&readme, name);
        }
    }
}

fn check_picture(readme: &str, name: &str) {
    let is_drawing = |line: &&str| {
        line.starts_with(&format!("cargo run -p {name} ")) && line.contains("--svg crates/")
    };
    let command = readme.lines().find(is_drawing).unwrap();
    let [.., input, "--svg", picture] = command.split_whitespace().collect_vec()[..] else {
        panic!("{command}")
    };
    assert!(readme.contains(&format!("\"{picture}\"")));

    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path().join("fresh.svg");
    outcome(
        Command::new(SOLVERS.path(problem(name))).arg(root().join(input)).arg("--svg").arg(&fresh),
    );
    assert!(
        fs::read(fresh).unwrap() == fs::read(root().join(picture)).unwrap(),
        "stale; run: {command}"
    );
}

#[test]
fn every_family_is_drawn_within_bounds() {
    for problem in PROBLEMS {
        for (family, width) in problem.all_generators().zip([40, 100, 57].into_iter().cycle()) {
            let size = if problem.small.iter().any(|it| it.name == family.name) { 70 } else { 1 };
            let text = family.make(1, size).text;
            let instance = problem.read(text.as_bytes(), Settings::default()).unwrap();
            assert!(svg(&instance.report(), problem.name).len() < 2_000_000, "{}", family.name);
            let explanation = explain(problem.name, &text, width);
            let map = explanation.split("\n\n").nth(2).unwrap();
            assert!(map.lines().all(|line| line.len() <= width), "{}:\n{map}", family.name);
        }
    }
}

/// A wall one cell thick across a grid of 3000, with `gap` left out of it.
fn thin_wall(gap: Option<u32>) -> String {
    let jams =
        (1..=3000).filter(|&column| Some(column) != gap).map(|column| format!("1234 {column} 0"));
    let jams = jams.collect_vec();
    explain("school-path", &format!("3000 3000 {} {}", jams.len(), jams.join(" ")), 100)
}

#[test]
fn a_wall_one_cell_thick_survives_reduction() {
    let text = thin_wall(None);
    assert!(text.contains("Reduced") && text.contains(&"X".repeat(80)), "{text}");
}

#[test]
fn a_gap_one_cell_wide_survives_reduction() {
    let text = thin_wall(Some(1500));
    let wall = text.lines().find(|line| line.contains("++++")).unwrap();
    assert!(wall.contains("+v") || wall.contains(">v+"), "{text}");
}

#[test]
fn a_long_route_is_abridged_with_a_count() {
    let walls =
        (0..20).map(|index| format!("{0} {1} {0} {2}", 2 * index + 1, index % 2, 499 + index % 2));
    let text = explain("danger-game", &format!("1 0 0 500 500 20 {}", walls.format(" ")), 100);
    let (_, steps) = text.split_once("lives lost").unwrap();
    assert!(steps.contains(" more ...") && steps.lines().count() == 26, "{text}");
}

#[test]
fn markers_have_the_numbers_of_the_input() {
    let input = b"3 2 5  0 0 0 0 0 0 0 0 0  1 1  3 3 3 1  1 2 1 1";
    let picture = svg(&problem("start-taxi").read(input, Settings::STRICT).unwrap().report(), "");
    // Markers are drawn in the order of their cells: S and D2, then P2, D1 and P1.
    let labels = picture.split("</text>").filter(|it| it.contains("font-weight=\"bold\""));
    let labels = labels.filter_map(|it| it.rsplit('>').next()).map(str::trim).skip(1).take(5);
    assert_eq!(labels.collect_vec(), ["S", "2", "2", "1", "1"]);
    assert!(picture.contains("In order of turn: passenger 2, 1."));
}
