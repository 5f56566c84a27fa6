//! The names that a Java file has to be compiled and run under.

use std::sync::LazyLock;

use gridcore::locale::Phrase;
use gridcore::tr;
use regex_lite::Regex;

/// What a source file calls itself.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// The public class, which the file must be named after.
    pub file: String,
    /// The class with `main`, with its package.
    pub main: String,
}

const PACKAGE: Phrase = Phrase::new(
    "Baekjoon refuses a `package` line; remove it before you submit",
    "백준은 `package` 줄이 있는 코드를 받지 않습니다. 제출하기 전에 지우세요.",
);

impl Names {
    /// What Baekjoon would refuse.
    pub fn remarks(&self) -> Vec<String> {
        let class = self.main.rsplit('.').next().unwrap_or_default();
        let misnamed = [&self.file, class].into_iter().find(|&name| name != "Main").map(|name| {
            tr!(
                "Baekjoon needs the class to be named `Main`, not `{name}`; rename it before you \
                 submit",
                "백준에서는 클래스 이름이 `Main`이어야 하는데, 지금은 `{name}`입니다. 제출하기 \
                 전에 바꾸세요."
            )
        });
        self.main.contains('.').then(|| PACKAGE.to_string()).into_iter().chain(misnamed).collect()
    }
}

/// The same for Kotlin, which has no class to name.
pub(super) fn package_remark(source: &str) -> Option<String> {
    tokens(source).contains(&"package").then(|| PACKAGE.to_string())
}

pub(super) fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut main) = (String::new(), None, None);
    let (mut depth, mut class, mut is_public) = (0, "Main", false);
    for (index, &token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).copied().unwrap_or_default();
        match (depth, token) {
            (_, "{") => depth += 1,
            (_, "}") => depth -= 1,
            (0, "package") => {
                package =
                    tokens[index + 1..].iter().take_while(|&&it| it != ";").copied().collect();
                package.push('.');
            }
            (0, "public") => is_public = true,
            (0, "class" | "interface" | "enum" | "record") if next.starts_with(is_name_letter) => {
                class = next;
                if std::mem::take(&mut is_public) {
                    public = Some(class);
                }
            }
            (1, "void") if next == "main" && (main.is_none() || public == Some(class)) => {
                main = Some(class);
            }
            _ => {}
        }
    }
    let file = public.or(main).unwrap_or("Main");
    Names { file: file.into(), main: package + main.unwrap_or(file) }
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Names and single signs, without comments and literals.
pub(super) fn tokens(source: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let skipped =
            r#"//.*|/\*(?s:.*?)(?:\*/|$)|"""(?s:.*?)"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])*'"#;
        Regex::new(&format!(r"{skipped}|([\w$\x{{c0}}-\x{{d7a3}}]+|\S)")).expect("a valid pattern")
    });
    TOKEN.captures_iter(source).filter_map(|it| Some(it.get(1)?.as_str())).collect()
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("public final class Taxi { public static void main(String[] a) {} }", "Taxi", "Taxi")]
    #[case("package boj.gold; public class P { static void main() {} }", "P", "boj.gold.P")]
    #[case("class Point {} class Solution { void main() {} }", "Solution", "Solution")]
    #[case("public class Util {} class Run { void main() {} }", "Util", "Run")]
    #[case(
        "// public class Old {\n/* public class X */ public class 택시 { void main() {} }",
        "택시",
        "택시"
    )]
    #[case(
        r#"class A { char c = '{'; String s = "\"{"; } public class B { void main() {} }"#,
        "B",
        "B"
    )]
    #[case("class A { public class Inner {} void main() {} }", "A", "A")]
    #[case("/* never closed", "Main", "Main")]
    fn the_names_are_found(#[case] source: &str, #[case] file: &str, #[case] main: &str) {
        assert_eq!(super::names(source), super::Names { file: file.into(), main: main.into() });
    }
}
