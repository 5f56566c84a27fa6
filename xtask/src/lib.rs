//! The commands of `cargo xtask`. This is a library only so that the tests can share them; the
//! commands are the interface, and nothing here is promised to other crates.
#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "not a public API")]

pub mod add;
pub mod bench;
pub mod cases;
pub mod console;
pub mod export;
pub mod generate;
pub mod judge;
pub mod problems;
pub mod supervise;
pub mod test_set;
pub mod verify;
pub mod workspace;
