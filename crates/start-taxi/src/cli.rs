//! The command line, which `gridjudge --solve` runs too.

use gridcore::front::Program;

/// What the `start-taxi` command says of itself.
pub fn program() -> Program {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    let korean = "백준 19238번 스타트 택시: 모든 승객을 데려다준 뒤에 남는 연료를 구합니다";
    Program::new("start-taxi", version, about, include_str!("help.txt"))
        .with_korean(korean, include_str!("help.ko.txt"))
        .with_page()
}
