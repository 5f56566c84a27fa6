#![doc = include_str!("../README.md")]

mod bitgrid;
mod cell;
mod error;
mod escape;
#[cfg(feature = "front")]
pub mod front;
mod grid;
pub mod input;
mod limit;
pub mod locale;
mod place;
mod problem;
pub mod report;
mod route;
pub mod search;

pub use bitgrid::BitGrid;
pub use cell::Cell;
pub use escape::{clip, escape};
pub use grid::Grid;
pub use problem::{Problem, Settings};
pub use route::{Direction, Route, Stretch};
