//! Fields in words.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::fields::{Arrangement, Field};

/// More fields than this are no longer read at a glance.
const MOST_FIELDS: usize = 6;

/// `100,000`, or `10⁹`.
pub fn number(value: i64) -> String {
    let (sign, digits) = (if value < 0 { "-" } else { "" }, value.unsigned_abs().to_string());
    if digits.len() > 7 && digits.trim_end_matches('0') == "1" {
        let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize - '0' as usize);
        return format!(
            "{sign}10{}",
            (digits.len() - 1).to_string().chars().filter_map(raised).join("")
        );
    }
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{sign}{}", groups.format(","))
}

impl Field {
    /// What to call it.
    pub fn label(&self) -> String {
        match gridcore::clip(&self.name, 30) {
            name if !name.is_empty() => name,
            _ if self.is_text => pick("a text", "문자열").into(),
            _ => pick("a number", "수").into(),
        }
    }

    /// What it is in one case.
    fn words(&self) -> String {
        let (name, least, most) = (self.label(), number(self.least), number(self.most));
        let how = self.arrangement.map(|it| match it {
            Arrangement::Equal if self.is_text => pick("one letter", "한 가지 글자"),
            Arrangement::Equal => pick("all equal", "모두 같음"),
            Arrangement::NearlyEqual => pick("nearly all the same", "거의 모두 같음"),
            Arrangement::Rising => pick("rising", "오름차순"),
            Arrangement::Falling => pick("falling", "내림차순"),
            Arrangement::FewDistinct => pick("few distinct values", "값의 종류가 적음"),
            Arrangement::Runs => pick("in long runs", "같은 값이 길게 이어짐"),
            Arrangement::Alternating => pick("alternating", "번갈아 나옴"),
            Arrangement::Diagonals => pick("in diagonals", "대각선 무늬"),
            Arrangement::Winding => pick("in a winding pattern", "구불구불한 무늬"),
            Arrangement::Random => pick("random", "무작위"),
            Arrangement::Chain => pick("the edges begin with a chain", "간선이 일직선으로 시작"),
            Arrangement::Star => pick("the edges begin with a star", "간선이 별 모양으로 시작"),
        });
        let how = how.map_or(String::new(), |it| format!(", {it}"));
        match (self.is_text, least == most) {
            (true, true) => tr!("{name} of length {most}{how}", "{name} 길이 {most}{how}"),
            (true, false) => {
                tr!("{name} of length {least} to {most}{how}", "{name} 길이 {least}~{most}{how}")
            }
            (false, true) if self.count == 1 => format!("{name} = {most}"),
            (false, true) => tr!("{name} all {most}", "{name} 모두 {most}"),
            (false, false) => {
                tr!("{name} from {least} to {most}{how}", "{name} {least}~{most}{how}")
            }
        }
    }

    /// How far it went in many cases.
    pub fn reach(&self) -> String {
        let (name, least, most) = (self.label(), number(self.least), number(self.most));
        match (self.is_text, self.highest.filter(|&it| self.is_size && it > 0).map(number)) {
            (true, Some(bound)) => tr!(
                "{name} up to length {most} of {bound}",
                "{name} 길이 최대 {most} (제한 {bound})"
            ),
            (true, None) => tr!("{name} up to length {most}", "{name} 길이 최대 {most}"),
            (false, Some(bound)) => {
                tr!("{name} up to {most} of {bound}", "{name} 최대 {most} (제한 {bound})")
            }
            (false, None) => tr!("{name} from {least} to {most}", "{name} {least}~{most}"),
        }
    }
}

/// The first of `fields`, each in the words that `words` gives it.
pub fn listed(fields: &[Field], words: fn(&Field) -> String) -> String {
    let all = fields.iter().map(words).unique().collect_vec();
    all.iter()
        .map(String::as_str)
        .take(MOST_FIELDS)
        .chain((all.len() > MOST_FIELDS).then_some("..."))
        .join("; ")
}

/// A case by its fields: `N = 500,000; height from 1 to 10⁸, rising`.
pub fn described(fields: &[Field]) -> String {
    listed(fields, Field::words)
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case(0, "0")]
    #[case(99_999, "99,999")]
    #[case(1_000_000, "1,000,000")]
    #[case(-1_000_000_000, "-10⁹")]
    #[case(1_000_000_000_000_000_000, "10¹⁸")]
    #[case(i64::MIN, "-9,223,372,036,854,775,808")]
    fn a_number_is_easy_to_read(#[case] value: i64, #[case] text: &str) {
        assert_eq!(super::number(value), text);
    }
}
