//! start-taxi's generators, shrinking and known mistakes.

mod input;
mod maps;
mod mistakes;
mod mutant;
mod page;
mod shapes;
mod shrink;
mod situations;
mod small;

use super::definition::Builtin;
use super::format::FormatOf;
use crate::base::Allowance;
use crate::problem::Catalogue;

pub(super) const PROBLEM: Builtin = Builtin {
    program: Some(::start_taxi::program),
    small: small::GENERATORS,
    shapes: shapes::GENERATORS,
    catalogue: Some(&Catalogue {
        mistakes: mistakes::MISTAKES,
        situations: situations::SITUATIONS,
        chosen: include_str!("../../../chosen/start-taxi.txt"),
        is_reworded: |_, _| false,
        moment: page::moment,
        departure: page::departure,
        solve: mutant::solve,
    }),
    allowance: Allowance::Memory,
    ..Builtin::new("start-taxi", "19238", 1, 512, &FormatOf(shrink::PASSES))
};
