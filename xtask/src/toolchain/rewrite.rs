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

/// C or C++ whose `long` has 64 bits, as on Baekjoon, where this system gives it 32.
pub(super) fn with_long_widened(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        outside_literals(
            r"\blong\s+(?:long|double)\b|\bdouble\s+long\b|#\s*include.*|\d[\w.']*|\w+",
        )
    });
    static FORMAT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"%%|(%[-+ 0#*.\d]*l)([diuxXo])").expect("a valid pattern"));
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(0[xXbB][\da-fA-F']+|[\d']+)([uU]?)[lL]([uU]?)$").expect("a valid pattern")
    });
    let widened = WORD.replace_all(text, |found: &Captures<'_>| match &found[0] {
        "long" => "long long".into(),
        "labs" => "llabs".into(),
        "lround" => "llround".into(),
        name @ ("stol"
        | "stoul"
        | "atol"
        | "strtol"
        | "strtoul"
        | "__builtin_popcountl"
        | "__builtin_clzl"
        | "__builtin_ctzl") => format!("{name}l"),
        name @ ("LONG_MAX" | "LONG_MIN" | "ULONG_MAX") => name.replace("LONG", "LLONG"),
        format if format.starts_with('"') => {
            let longer = |it: &Captures<'_>| {
                it.get(1).map_or("%%".into(), |start| format!("{}l{}", start.as_str(), &it[2]))
            };
            FORMAT.replace_all(format, longer).into_owned()
        }
        other => NUMBER.replace(other, "${1}${2}LL${3}").into_owned(),
    });
    widened.into()
}

/// C that ends with 0 after a `void main()`. By itself, its exit code would be left to chance.
pub(super) fn with_int_main(text: &str) -> Option<String> {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| {
        outside_literals(r"(?<start>\bvoid\s+)main(?<end>\s*\(\s*(?:void\s*)?\))")
    });
    let renamed = MAIN.replace_all(text, |found: &Captures<'_>| match found.name("start") {
        Some(start) => format!("{}void_main{}", start.as_str(), &found["end"]),
        None => found[0].to_owned(),
    });
    (renamed != text).then(|| format!("{renamed}\nint main(void) {{ void_main(); return 0; }}\n"))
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

    #[rstest::rstest]
    #[case(
        "unsigned long a = 1ul << 40, longest = 0xfL;",
        "unsigned long long a = 1uLL << 40, longest = 0xfLL;"
    )]
    #[case(
        "long long a = 1LL; long double b = 1.0L; // long",
        "long long a = 1LL; long double b = 1.0L; // long"
    )]
    #[case(
        r#"printf("%5ld %lld %lf %%ld long", stol(s), LONG_MAX);"#,
        r#"printf("%5lld %lld %lf %%ld long", stoll(s), LLONG_MAX);"#
    )]
    fn only_a_plain_long_is_widened(#[case] text: &str, #[case] widened: &str) {
        assert_eq!(super::with_long_widened(text), widened);
    }
}
