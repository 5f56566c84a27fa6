//! school-path's generators, shrinking and known mistakes.

mod input;
mod mistakes;
mod mutant;
mod page;
mod shapes;
mod shrink;
mod situations;
mod small;

use super::definition::Builtin;
use super::format::FormatOf;
use crate::problem::Catalogue;

pub(super) const PROBLEM: Builtin = Builtin {
    program: Some(::school_path::program),
    small: small::GENERATORS,
    shapes: shapes::GENERATORS,
    catalogue: Some(&Catalogue {
        mistakes: mistakes::MISTAKES,
        situations: situations::SITUATIONS,
        chosen: include_str!("../../../chosen/school-path.txt"),
        is_reworded: mistakes::is_reworded,
        moment: page::moment,
        departure: page::departure,
        solve: mutant::solve,
    }),
    ..Builtin::new("school-path", "26009", 2, 1024, &FormatOf(shrink::PASSES))
};
