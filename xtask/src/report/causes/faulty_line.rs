//! The line that an edit points to. Each sentence says only what was measured.

use gridcore::tr;
use itertools::{Itertools, chain};

use super::wording::{code, quoted, share};
use crate::judge::{FaultyLine, Line, Mend, Tally};
use crate::toolchain::Change;

/// The edit, as a sentence that tells what to do.
pub(super) fn edit(change: &Change) -> String {
    match change {
        Change::Replace { old, new } => {
            let (old, new) = (code(old), code(new));
            tr!("Try `{new}` in place of `{old}`.", "이렇게 바꿔 보세요: `{old}` → `{new}`.")
        }
        Change::Remove(statement) => {
            tr!("Try it without `{}`.", "이 문장을 빼 보세요: `{}`.", code(statement))
        }
        Change::Move { statement, line, is_after: true } => {
            tr!(
                "Try `{}` after line {line} instead.",
                "이 문장을 {line}번째 줄 뒤로 옮겨 보세요: `{}`.",
                code(statement)
            )
        }
        Change::Move { statement, line, is_after: false } => {
            tr!(
                "Try `{}` before line {line} instead.",
                "이 문장을 {line}번째 줄 앞으로 옮겨 보세요: `{}`.",
                code(statement)
            )
        }
        Change::ReadFirst { name, before } => {
            let (name, before) = (code(name), code(before));
            tr!(
                "Try reading `{name}` before `{before}`.",
                "입력을 `{name}`, `{before}` 순서로 읽어 보세요."
            )
        }
        Change::Add(statement) => {
            tr!(
                "Try adding `{}` after it.",
                "그 뒤에 다음 문장을 넣어 보세요: `{}`.",
                code(statement)
            )
        }
        Change::Reset(statement) => {
            tr!(
                "Try `{}` at the start of that loop.",
                "이 반복문의 맨 앞에 다음 문장을 넣어 보세요: `{}`.",
                code(statement)
            )
        }
    }
}

pub(super) fn message(found: &FaultyLine) -> String {
    let FaultyLine { first, second, rivals, mended, failing, passing, large, .. } = found;
    let (number, line) = quoted(&first.line);
    let place = tr!("Look at line {number}: `{line}`.", "{number}번째 줄을 살펴보세요: `{line}`.");
    let measured = if second.is_some() {
        tr!(
            "With one small edit there and a second edit, all {failing} failing cases pass, and so do all {passing} that passed before.",
            "이 줄과 다른 한 곳을 조금 고치면 틀리던 케이스 {failing}개를 모두 맞히고, 맞히던 {passing}개도 그대로 맞힙니다."
        )
    } else if mended == failing {
        tr!(
            "With one small edit there, all {failing} failing cases pass, and so do all {passing} that passed before.",
            "이 줄을 조금 고치면 틀리던 케이스 {failing}개를 모두 맞히고, 맞히던 {passing}개도 그대로 맞힙니다."
        )
    } else {
        tr!(
            "With one small edit there, {mended} of the {failing} failing cases pass, and so do all {passing} that passed before.",
            "이 줄을 조금 고치면 틀리던 케이스 {failing}개 중 {mended}개를 맞히고, 맞히던 {passing}개도 그대로 맞힙니다."
        )
    };
    let with_edit =
        |mend: &Mend, sentence: String| chain!([sentence], mend.change.iter().map(edit)).join(" ");
    let second = second.iter().map(|mend| {
        let (number, line) = quoted(&mend.line);
        with_edit(
            mend,
            tr!(
                "The second edit is on line {number}: `{line}`.",
                "함께 고칠 곳은 {number}번째 줄입니다: `{line}`."
            ),
        )
    });
    let rivals = rivals.iter().map(|mend| {
        let (number, line) = quoted(&mend.line);
        with_edit(
            mend,
            tr!(
                "An edit of line {number} does just as well in its place: `{line}`.",
                "그 줄 대신 {number}번째 줄을 고쳐도 결과가 같습니다: `{line}`."
            ),
        )
    });
    let large = match *large {
        Tally { all: 0, .. } => None,
        Tally { failed: 0, all } => Some(tr!(
            "It then passes the largest cases that we tried too ({all}).",
            "그렇게 고친 코드는 실행해 본 가장 큰 케이스 {all}개도 맞힙니다."
        )),
        Tally { failed, all } => {
            let share = share(failed, all);
            Some(tr!(
                "It then still fails {share} largest cases that we tried.",
                "그렇게 고쳐도 실행해 본 가장 큰 케이스 {share}를 틀립니다."
            ))
        }
    };
    let caution = tr!(
        "That shows the place. It may not be the whole fix.",
        "위치를 알려 줄 뿐, 이것이 완전한 수정은 아닐 수 있습니다."
    );
    chain!([place, with_edit(first, measured)], second, rivals, large, [caution]).join(" ")
}

/// What to say of the `lines` that only the failures run, if there are any.
pub fn telltale(lines: &[Line]) -> Option<String> {
    let listed =
        lines.iter().map(quoted).map(|(number, line)| format!("{number}: `{line}`")).join(", ");
    (!lines.is_empty()).then(|| {
        tr!(
            "Of the small cases that we traced, every one that fails runs these lines, and none that passes does: {listed}.",
            "추적해 본 작은 케이스 가운데 틀린 것은 모두 다음 줄을 실행하고, 맞힌 것은 하나도 실행하지 않습니다: {listed}."
        )
    })
}
