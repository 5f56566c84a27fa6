//! The judge's command line: arguments, progress and all printing.

mod accepted;
mod args;
mod check;
mod class;
pub mod export;
mod found;
mod judge;
mod lookup;
mod numbering;
mod one_program;
mod progress;
mod run_args;
mod session;
mod settings;
mod solve;
mod usage;
mod watch;

pub use args::Args;
pub use judge::run;
pub use progress::progress;
pub use usage::parse;
