//! The parts of a long input or output that are worth showing.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use crate::problem::{Difference, Position};

pub(super) const MOST_COLUMNS: usize = 200;
/// How much is shown on each side of a difference.
const LINES_AROUND: usize = 2;
const COLUMNS_AROUND: usize = 40;
/// Fewer equal lines than this are as short as a note about them.
const LEAST_FOLDED: usize = 4;

/// `lines` under a title.
pub fn block(title: &str, lines: &[String]) -> String {
    let indented =
        |line: &String| if line.is_empty() { String::new() } else { format!("  {line}") };
    format!("{title}:\n{}", lines.iter().map(indented).join("\n"))
}

/// The beginning of `text` under a title. A text that fits is left whole, so that it can be copied.
pub fn section(title: &str, text: &str, most_lines: usize) -> String {
    let (all, mut shown, mut lines) = (text.lines().count(), 0, Vec::new());
    for (count, line) in text.lines().dedup_with_count() {
        let room = most_lines.saturating_sub(lines.len());
        let line = gridcore::clip(line, MOST_COLUMNS);
        if all > most_lines && count >= LEAST_FOLDED && room >= 2 {
            let more = count - 1;
            lines.extend([
                line,
                tr!("... the same line {more} more times", "... 같은 줄이 {more}번 더 나옵니다"),
            ]);
            shown += count;
        } else {
            lines.extend(vec![line; count.min(room)]);
            shown += count.min(room);
        }
        if lines.len() >= most_lines {
            break;
        }
    }
    if all == 0 {
        lines.push(pick("(nothing)", "(없음)").into());
    } else if shown < all {
        lines.push(tr!("... {all} lines in all", "... 모두 {all}줄"));
    }
    block(title, &lines)
}

/// Whether the first `most_lines` of both texts show `difference` at a glance.
pub fn is_plain_to_see(Difference { actual, expected }: Difference, most_lines: usize) -> bool {
    let is_early = |it: Position| it.line < most_lines && it.column < COLUMNS_AROUND;
    let is_visible = |it: Position| {
        it.letter.is_none_or(|it| {
            it.is_ascii_graphic() || " \n".contains(it) || ('가'..='힣').contains(&it)
        })
    };
    [actual, expected].into_iter().all(|it| is_early(it) && is_visible(it))
}

/// The numbered lines of `text` around `place`, with a mark at its own.
pub fn around(title: &str, text: &str, place: Position) -> String {
    let (all, first) = (text.lines().count(), place.line.saturating_sub(LINES_AROUND));
    let start = place.column.saturating_sub(COLUMNS_AROUND);
    let width = (place.line + LINES_AROUND + 1).to_string().len();
    let lines = text.lines().enumerate().take(place.line + LINES_AROUND + 1).skip(first);
    let mut lines = lines
        .map(|(index, line)| {
            let (mark, start) = if index == place.line { ('>', start) } else { (' ', 0) };
            let part: String = line.chars().skip(start).take(2 * COLUMNS_AROUND + 1).collect();
            let part = gridcore::clip(&part.replace('\t', "\\t"), 2 * COLUMNS_AROUND);
            format!("{mark} {:width$} | {}{part}", index + 1, if start > 0 { "..." } else { "" })
        })
        .collect_vec();
    if all == 0 {
        lines.push(pick("(nothing)", "(없음)").into());
    } else if lines.len() < all {
        lines.push(tr!("... {all} lines in all", "... 모두 {all}줄"));
    }
    block(title, &lines)
}

/// Where the output departs from the answer, and how.
pub fn sentence(Difference { actual, expected }: Difference) -> String {
    let name = |letter: Option<char>| match letter {
        None => pick("the end of the output", "출력의 끝").into(),
        Some('\n') => pick("the end of the line", "줄바꿈").into(),
        Some(' ') => pick("a space", "공백").into(),
        Some('\t') => pick("a tab", "탭").into(),
        Some(letter) if letter.is_ascii_graphic() => format!("`{letter}`"),
        Some(letter) => {
            format!("`{}` (U+{:04X})", gridcore::escape(&letter.to_string()), u32::from(letter))
        }
    };
    let (line, column) = (actual.line + 1, actual.column + 1);
    let (right, yours) = (name(expected.letter), name(actual.letter));
    tr!(
        "The first difference is on line {line} of your output, at character {column}. Expected: {right}. Yours: {yours}.",
        "내 출력의 {line}번째 줄 {column}번째 글자에서 처음 달라집니다. 정답 출력: {right}, 내 출력: {yours}."
    )
}
