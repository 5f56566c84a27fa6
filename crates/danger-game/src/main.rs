//! The `danger-game` command.

use std::process::ExitCode;

use gridcore::front::Program;

fn main() -> ExitCode {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    Program::new("danger-game", version, about, include_str!("help.txt"))
        .with_size(danger_game::SIZE)
        .with_page()
        .run::<danger_game::Instance>()
}
