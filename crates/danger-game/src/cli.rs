//! The command line, which `gridjudge --solve` runs too.

use gridcore::front::Program;

/// What the `danger-game` command says of itself.
pub fn program() -> Program {
    let (version, about) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_DESCRIPTION"));
    let korean = "백준 1584번 게임: 게임 판을 건너며 잃는 생명의 최솟값을 구합니다";
    Program::new("danger-game", version, about, include_str!("help.txt"))
        .with_korean(korean, include_str!("help.ko.txt"))
        .with_size(crate::SIZE)
        .with_page()
}
