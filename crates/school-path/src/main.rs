//! The `school-path` command.

use std::process::ExitCode;

use gridcore::front::Program;

fn main() -> ExitCode {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    Program::new("school-path", version, about, include_str!("help.txt"))
        .with_page()
        .run::<school_path::Instance>()
}
