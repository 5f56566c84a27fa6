//! The cases to run, in order: stored ones, then small generated ones that grow, then the largest.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridcore::Settings;
use gridcore::front::read_input;
use gridcore::input::ErrorKind;

use super::trial::same_output;
use crate::cases;
use crate::console::{Refusal, note, printable};
use crate::problems::{Entry, Kind, TOP_LEVEL};
use crate::workspace::Tree;

/// The seed without `--seed`.
pub const DEFAULT_SEED: u64 = 1;

/// A legal input in the judge's layout.
#[derive(Clone, Debug)]
pub struct Case {
    /// Where it comes from, in words.
    pub origin: String,
    /// The text.
    pub input: String,
}

/// The generated case at `index` of `count`.
pub fn generated(problem: &Entry, seed: u64, index: usize, count: usize) -> Case {
    let shapes: Vec<_> =
        problem.families().filter(|it| matches!(it.kind, Kind::Workload | Kind::Worst)).collect();
    // The largest cases are slow to run, so a short list has few of them.
    let small = count - shapes.len().min(count / 10);
    let (family, size) = if index < small {
        // Most mistakes show on small inputs, which are also the easiest to read, so linger there.
        let share = index as u128 * 1000 / small as u128;
        let level = share * share * u128::from(TOP_LEVEL + 1) / 1_000_000;
        (&problem.small[index % problem.small.len()], level as u32)
    } else {
        (shapes[index - small], 1)
    };
    let seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(index as u64);
    Case { origin: format!("family {}", family.name), input: family.sample(seed, size).text }
}

/// The problem's fixtures, and the cases in `folder` or in its subfolder for the problem.
pub(super) fn stored(problem: &Entry, folder: Option<&Path>) -> Result<Vec<Case>> {
    let mut paths = cases::files(&Tree::default().fixtures().join(problem.name), "in")?;
    if let Some(folder) = folder {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        let own =
            [cases::files(folder, "in")?, cases::files(&folder.join(problem.name), "in")?].concat();
        ensure!(!own.is_empty(), "there is no NAME.in in {}", folder.display());
        paths.extend(own);
    }
    let mut stored = Vec::new();
    for path in paths {
        match problem.laid_out(&read_input(Some(&path))?) {
            Ok(input) => stored.push(checked(problem, &path, input)?),
            Err(error) if error.kind() == ErrorKind::JudgeLimit => {
                note(printable(&format!("note: skipped {}: {error}", path.display())));
            }
            Err(error) => return Err(Refusal::new(&error, &path).into()),
        }
    }
    Ok(stored)
}

pub(super) fn replayed(problem: &Entry, path: &Path) -> Result<Case> {
    let input =
        problem.laid_out(&read_input(Some(path))?).map_err(|error| Refusal::new(&error, path))?;
    checked(problem, path, input)
}

/// A case from a file, once any `.out` beside it agrees with our answer.
fn checked(problem: &Entry, path: &Path, input: String) -> Result<Case> {
    let answer = path.with_extension("out");
    if answer.exists() {
        let theirs = String::from_utf8(read_input(Some(&answer))?)
            .with_context(|| format!("{} is not UTF-8 text", answer.display()))?;
        let theirs = theirs.trim_start_matches('\u{feff}');
        let instance = problem.read(input.as_bytes(), Settings::STRICT)?;
        ensure!(
            same_output(theirs, &instance.fast()),
            "{} disagrees with our solver: it says {:?}, where our fast method gives {:?} and the \
             textbook's {:?}. Correct it, or remove it to have it computed",
            answer.display(),
            theirs.trim_end().chars().take(60).collect::<String>(),
            instance.fast(),
            instance.textbook()?,
        );
    }
    Ok(Case { origin: super::report::short(path), input })
}
