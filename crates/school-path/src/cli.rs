//! The command line, which `gridjudge --solve` runs too.

use gridcore::front::Program;

/// What the `school-path` command says of itself.
pub fn program() -> Program {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    let korean = "백준 26009번 험난한 등굣길: 정체 구역을 피해 학교까지 가는 최단 거리를 구합니다";
    Program::new("school-path", version, about, include_str!("help.txt"))
        .with_korean(korean, include_str!("help.ko.txt"))
        .with_page()
}
