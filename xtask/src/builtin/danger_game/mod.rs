//! danger-game's generators, shrinking and known mistakes.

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
    program: Some(::danger_game::program),
    small: small::GENERATORS,
    shapes: shapes::GENERATORS,
    catalogue: Some(&Catalogue {
        mistakes: mistakes::MISTAKES,
        situations: situations::SITUATIONS,
        chosen: include_str!("../../../chosen/danger-game.txt"),
        is_reworded: |_, _| false,
        moment: page::moment,
        departure: page::departure,
        solve: mutant::solve,
    }),
    stretch: Some(input::stretch),
    // Every case has the whole board, so none is quick.
    usual_cases: 500,
    ..Builtin::new("danger-game", "1584", 2, 128, &FormatOf(shrink::PASSES))
};
