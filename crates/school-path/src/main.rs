//! The `school-path` command.

fn main() -> std::process::ExitCode {
    school_path::program().run::<school_path::Instance>()
}
