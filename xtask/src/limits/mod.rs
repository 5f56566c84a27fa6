//! Cases at a problem's limits, made by running its validator backwards.
//!
//! A testlib validator states the whole format: each read has a name, bounds and a place. Built with
//! our `header/testlib.h`, each read chooses a value by a rule instead. [`schema`] learns the fields
//! from small cases, [`repair`] finds rules that the validator's own checks accept, [`shapes`] varies
//! them, and [`sizes`] raises the sizes. Where that falls short, [`stand_ins`] enlarges the
//! generator or grows a small grid. The untouched validator has the last word on every case.

mod enlarged;
mod grown;
mod maker;
mod probe;
mod recipe;
mod repair;
mod schema;
mod shapes;
mod sizes;
mod stand_ins;
mod symbols;

pub use enlarged::DRAWS;
pub use maker::{FolderMaker, Parts};
pub use probe::{HEADER, Probe};
