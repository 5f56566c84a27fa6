//! The `danger-game` command.

fn main() -> std::process::ExitCode {
    danger_game::program().run::<danger_game::Instance>()
}
