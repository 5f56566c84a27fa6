//! Changes one thing throughout a C, C++ or Java source. Each line keeps its number.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// Comments and literals, which are left alone.
const SKIPPED: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

fn outside_literals(pattern: &str) -> Regex {
    Regex::new(&format!("{SKIPPED}|{pattern}")).expect("a valid pattern")
}

/// C or C++ with `long long` wherever it has `int`.
pub(super) fn widened(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        outside_literals(
            r"\bint\s+main\s*\([^)]*\)|(?:long|short)\s+int\b|#\s*include.*|\d[\w.']*(?:[-+]\d\b)?|[\w.]+",
        )
    });
    let widened = WORD.replace_all(text, |found: &Captures<'_>| match &found[0] {
        "int" => "long long".into(),
        "stoi" => "stoll".into(),
        "atoi" => "atoll".into(),
        format if format.starts_with('"') => format.replace("%d", "%lld").replace("%1d", "%1lld"),
        // `max(0, sum)` needs both of one type.
        number if number.bytes().all(|it| it.is_ascii_digit()) => format!("{number}LL"),
        other => other.to_owned(),
    });
    widened.into()
}

/// C++ whose streams are untied, and whose `endl` doesn't flush.
pub(super) fn untied(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        outside_literals(r"(?<endl>\b(?:std::)?endl\b)|(?<main>\bmain\s*\([^)]*\)\s*\{)")
    });
    let untied = WORD.replace_all(text, |found: &Captures<'_>| match found.name("main") {
        Some(_) => format!("{} std::ios::sync_with_stdio(false); std::cin.tie(0);", &found[0]),
        None if found.name("endl").is_some() => r"'\n'".into(),
        None => found[0].to_owned(),
    });
    untied.into()
}

/// Java that uses the scanner in `support/FastIo.java`.
pub(super) fn without_scanner(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        outside_literals(r"import [\w. ]+;|(?<scanner>\b(?:java\.util\.)?Scanner\b)")
    });
    let changed = WORD.replace_all(text, |found: &Captures<'_>| {
        found.name("scanner").map_or(&found[0], |_| "GridjudgeScanner").to_owned()
    });
    changed.into()
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("int main(int argc) { int a1 = 2; }", "int main(int argc) { long long a1 = 2LL; }")]
    #[case("long long int a; unsigned int print;", "long long int a; unsigned long long print;")]
    #[case(r#"scanf("%d int", &a); // int"#, r#"scanf("%lld int", &a); // int"#)]
    #[case("x = 1e-9 + 0.5 + 1'000 + '7' + 0x3f;", "x = 1e-9 + 0.5 + 1'000 + '7' + 0x3f;")]
    fn only_ints_are_widened(#[case] text: &str, #[case] widened: &str) {
        assert_eq!(super::widened(text), widened);
    }
}
