//! The `start-taxi` command.

fn main() -> std::process::ExitCode {
    start_taxi::program().run::<start_taxi::Instance>()
}
