//! Builds all of a folder's programs at once.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::layout::Layout;
use super::making;
use super::tool::{Role, Tool, Toolbox};
use crate::process;
use crate::toolchain::MissingCompiler;

/// What a generator, a validator or a checker may take.
pub const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);

/// A tool, or nothing if there is none or no compiler for it.
pub type Built = Result<Option<Tool>>;

/// The probe, the reference, the validator, the checker, the `small` generators and the single ones; and
/// what to say if a compiler is missing. A file that includes testlib takes seconds to compile, so all
/// are built at once.
pub fn build_all(
    layout: &Layout,
    small: &[PathBuf],
    toolbox: &Toolbox,
    reference_time: Duration,
) -> Result<(Vec<Built>, Option<String>)> {
    let groups = chain!(
        [
            (&layout.references[..], Role::Heavy, reference_time),
            (&layout.validators, Role::Heavy, TOOL_TIME),
            (&layout.checkers, Role::Checker, TOOL_TIME)
        ],
        small.chunks(1).map(|it| (it, Role::Light, TOOL_TIME)),
        layout.single_generators.chunks(1).map(|it| (it, Role::Heavy, SINGLE_TIME)),
    );
    let mut built =
        process::each(usize::from(u8::MAX), chain!([None], groups.map(Some)), |group| {
            Ok(match group {
                None => making::probe(layout, toolbox, TOOL_TIME),
                Some((paths, role, time)) => toolbox.first_of(paths, role, time),
            })
        })?;
    process::check_interrupt()?;
    let lacking =
        built.iter_mut().filter(|it| it.as_ref().is_err_and(anyhow::Error::is::<MissingCompiler>));
    let errors = lacking.filter_map(|it| std::mem::replace(it, Ok(None)).err()).collect_vec();
    let missing = errors.first().map(|why| {
        tr!(
            "only what needs no compiler was run, because {why}",
            "컴파일러 없이 할 수 있는 것만 실행했습니다. {why}"
        )
    });
    Ok((built, missing))
}
