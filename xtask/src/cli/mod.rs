//! The judge's command line: arguments, progress and all printing.

mod args;
mod class;
pub mod export;
mod judge;
mod lookup;
mod numbering;
mod progress;
mod run_args;
mod session;
mod settings;
mod solve;
mod usage;

pub use args::Args;
pub use judge::run;
pub use progress::progress;
pub use usage::parse;
