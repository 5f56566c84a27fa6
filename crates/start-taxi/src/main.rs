//! The `start-taxi` command.

use std::process::ExitCode;

use gridcore::front::Program;

fn main() -> ExitCode {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    Program::new("start-taxi", version, about, include_str!("help.txt"))
        .with_page()
        .run::<start_taxi::Instance>()
}
