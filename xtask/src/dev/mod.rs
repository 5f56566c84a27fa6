//! The commands for work on this repository. They need a checkout, and the built-in problems.

pub mod add;
pub mod bench;
pub mod generate;
pub mod verify;
pub mod workspace;
