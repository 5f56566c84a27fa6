//! The commands for work on this repository. They need a checkout, and the built-in problems.

pub mod add;
#[cfg(feature = "judge")]
pub mod bench;
mod command;
pub mod generate;
pub mod verify;
pub mod workspace;

pub use command::Command;
