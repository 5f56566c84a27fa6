//! The checks that `cargo xtask verify` and `cargo test` share.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridcore::Settings;
use gridcore::front::{aligned, read_input};
use gridcore::input::ErrorKind;
use itertools::Itertools;
use similar::TextDiff;

use super::snapshot::{compare, is_invalid, snapshot_path};
use super::solvers::Solvers;
use crate::base::files;
use crate::builtin::{Builtin, PROBLEMS};
use crate::dev::workspace::Tree;
use crate::problem::same_output;

const TABLE: &str = "other-solvers.snap";
/// A method's name and the flags that select it.
type Method = (&'static str, &'static [&'static str]);
const METHODS: [Method; 2] = [("fast", &[]), ("textbook", &["--textbook"])];

/// A problem's fixtures, the refused ones last.
pub(super) fn inputs(tree: &Tree, problem: &Builtin) -> Result<Vec<PathBuf>> {
    let folder = tree.fixtures().join(problem.name);
    Ok([
        files::with_extension(&folder, "in")?,
        files::with_extension(&folder.join("invalid"), "in")?,
    ]
    .concat())
}

/// Checks one fixture by both methods, and against its snapshot.
pub fn check_fixture(
    solvers: &Solvers,
    tree: &Tree,
    problem: &Builtin,
    input: &Path,
) -> Result<()> {
    let checked = if is_invalid(input) {
        check_refusal(solvers, problem, input)
    } else {
        // Byte for byte, which insta does not do.
        let path = input.with_extension("out");
        fs::read_to_string(&path)
            .with_context(|| format!("can't read {}", path.display()))
            .and_then(|answer| check_answer(solvers, problem, input, &METHODS, &answer, str::eq))
    };
    all_of([checked, record(solvers, tree, problem, input).flatten()])
}

/// Leaves a pending snapshot of a new fixture.
pub fn record_snapshot(
    solvers: &Solvers,
    tree: &Tree,
    problem: &Builtin,
    input: &Path,
) -> Result<()> {
    record(solvers, tree, problem, input).map(drop)
}

/// The outer result is the solver's run, and the inner one the comparison.
fn record(solvers: &Solvers, tree: &Tree, problem: &Builtin, input: &Path) -> Result<Result<()>> {
    let flag = if is_invalid(input) { refusal_flags(input) } else { &["--explain"] };
    let outcome = solvers.run(problem, flag, input)?;
    Ok(compare(&snapshot_path(tree, problem, input), &(outcome.stderr + &outcome.stdout)))
}

/// Checks the answer to a case from elsewhere. Unlike a fixture it may be past the judge's limits,
/// which `--textbook` keeps to, and then it has the fast method alone.
pub(super) fn check_outside_case(solvers: &Solvers, problem: &Builtin, input: &Path) -> Result<()> {
    let refusal = problem.read(&read_input(Some(input))?, Settings::STRICT).err();
    let is_too_large = refusal.is_some_and(|error| error.kind() == ErrorKind::JudgeLimit);
    let expected = files::read_text(&input.with_extension("out"))?;
    let methods = if is_too_large { &METHODS[..1] } else { &METHODS };
    check_answer(solvers, problem, input, methods, &expected, same_output)
}

fn check_answer(
    solvers: &Solvers,
    problem: &Builtin,
    input: &Path,
    methods: &[Method],
    expected: &str,
    agree: fn(&str, &str) -> bool,
) -> Result<()> {
    all_of(methods.iter().map(|&(method, flags)| {
        let outcome = solvers.run(problem, flags, input)?;
        ensure!(outcome.code == 0, "the {method} method refused it:\n{}", outcome.stderr);
        if !agree(&outcome.stdout, expected) {
            let expected = expected.replace('\r', "\\r");
            let diff = TextDiff::from_lines(&expected, &outcome.stdout);
            bail!(
                "the {method} method disagrees with .out:\n{}",
                diff.unified_diff().header(".out", method)
            );
        }
        Ok(())
    }))
}

fn refusal_flags(input: &Path) -> &'static [&'static str] {
    if files::name(input).starts_with("strict-") { &["--strict"] } else { &[] }
}

fn check_refusal(solvers: &Solvers, problem: &Builtin, input: &Path) -> Result<()> {
    all_of([refusal_flags(input), &["--textbook"]].map(|flags| {
        let outcome = solvers.run(problem, flags, input)?;
        let is_refused =
            outcome.code == 1 && outcome.stdout.is_empty() && !outcome.stderr.is_empty();
        ensure!(is_refused, "it should be refused, but {flags:?} gave {outcome:?}");
        Ok(())
    }))
}

/// Runs every fixture through the solvers of the other problems, and snapshots what happens.
pub fn check_other_solvers(solvers: &Solvers, tree: &Tree) -> Result<()> {
    let mut rows = Vec::new();
    for owner in PROBLEMS {
        for input in inputs(tree, owner)? {
            let name = input.strip_prefix(tree.fixtures())?.with_extension("");
            let name = name.iter().map(|part| part.to_string_lossy()).join("/");
            let outcomes = PROBLEMS.iter().map(|problem| {
                if problem.name == owner.name {
                    return Ok("-".to_owned());
                }
                let outcome = solvers.run(problem, &[], &input).with_context(|| name.clone())?;
                Ok(if outcome.code == 0 {
                    outcome.stdout.split_whitespace().join(" ")
                } else {
                    "refused".into()
                })
            });
            rows.push([Ok(name.clone())].into_iter().chain(outcomes).collect::<Result<_>>()?);
        }
    }
    let headings = ["fixture"].into_iter().chain(PROBLEMS.iter().map(|it| it.name)).collect_vec();
    compare(&tree.snapshots().join(TABLE), &aligned(&headings, &rows).join("\n"))
}

/// Checks that each of `problems` has fixtures, and that no answer or snapshot has lost its input.
pub fn check_inventory(tree: &Tree, problems: &[&Builtin]) -> Result<()> {
    let mut faults = Vec::new();
    let mut wanted = HashSet::from([tree.snapshots().join(TABLE)]);
    for problem in problems {
        let inputs = inputs(tree, problem)?;
        if inputs.iter().all(|input| is_invalid(input)) {
            faults.push(format!("{} has no fixtures", problem.name));
        }
        wanted.extend(inputs.iter().map(|input| snapshot_path(tree, problem, input)));
        let answers = files::with_extension(&tree.fixtures().join(problem.name), "out")?;
        let strays = answers.iter().filter(|answer| !answer.with_extension("in").exists());
        faults.extend(strays.map(|answer| format!("{} has no .in", tree.show(answer))));
    }
    let is_left_out = |path: &Path| {
        let mut others =
            PROBLEMS.iter().filter(|other| problems.iter().all(|it| it.name != other.name));
        others.any(|other| path.ends_with(other.name))
    };
    let snapshots = files::walk(&tree.snapshots(), usize::MAX, |it| !is_left_out(it.path()));
    for path in snapshots.iter().flatten().filter(|it| !wanted.contains(*it)) {
        if path.extension().is_some_and(|it| it == "snap") {
            faults.push(format!("{} is orphaned: it has no fixture", tree.show(path)));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// Reports every failure, and not only the first.
fn all_of(outcomes: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let faults =
        outcomes.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).join("\n");
    ensure!(faults.is_empty(), "{faults}");
    Ok(())
}
