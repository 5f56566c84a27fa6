//! Causes that any problem can have. An experiment changes one thing in the input or in the build, and
//! names its cause only if the result would be different with another.

mod boundary;
mod endless_loop;
mod growth;
mod leftover_state;
mod order;
mod overflow;
mod precision;
mod recursion;
mod slow_io;

use anyhow::Result;
pub(super) use boundary::BOUNDARY;
pub(super) use overflow::OVERFLOW;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::Verdict::{self, MLE, OLE, RE, TLE, WA};

type Experiment = fn(&Context<'_>) -> Result<Option<Diagnosis>>;

/// Each with the verdicts that it may explain. One that says more comes before one that says less.
const EXPERIMENTS: [(Experiment, &[Verdict]); 9] = [
    (recursion::run, &[RE, TLE, MLE]),
    (leftover_state::run, &[WA, RE]),
    (precision::run, &[WA]),
    (order::run, &[WA]),
    (overflow::run, &[WA, RE, TLE]),
    (boundary::run, &[WA, RE]),
    (endless_loop::run, &[TLE, MLE, OLE]),
    (slow_io::run, &[TLE]),
    (growth::run, &[TLE, MLE]),
];

/// The first cause that its experiment shows.
pub(super) fn cause(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let fitting = EXPERIMENTS.iter().filter(|it| it.1.contains(&context.failure.verdict));
    fitting.map(|it| it.0(context)).find_map(Result::transpose).transpose()
}
