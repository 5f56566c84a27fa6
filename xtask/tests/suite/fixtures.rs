//! The checks of `cargo xtask verify`, on the same snapshots.

use std::path::PathBuf;

use rstest::rstest;
use xtask::builtin::{self, PROBLEMS};
use xtask::dev::verify::{check_fixture, check_inventory, check_other_solvers};
use xtask::dev::workspace::Tree;

use crate::SOLVERS;

#[rstest]
fn fixture(
    #[base_dir = "../fixtures"]
    #[files("**/*.in")]
    input: PathBuf,
) {
    let problem = input.iter().rev().find_map(|part| builtin::find(part.to_str()?)).unwrap();
    check_fixture(&SOLVERS, &Tree::new(None).unwrap(), problem, &input).unwrap();
}

#[test]
fn no_solver_crashes_on_the_fixtures_of_another() {
    check_other_solvers(&SOLVERS, &Tree::new(None).unwrap()).unwrap();
}

#[test]
fn nothing_is_missing_or_orphaned() {
    check_inventory(&Tree::new(None).unwrap(), &Vec::from_iter(PROBLEMS)).unwrap();
}
