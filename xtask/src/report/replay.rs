//! The command that runs a program again on a saved input, quoted for the user's shell.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;

use crate::base::files::{self, not_a_flag};
use crate::base::text::relative;
use crate::problem::ProblemPackage;
use crate::toolchain::{Code, Options};

/// That command, for a user who starts the judge as `judge`.
pub fn line(
    judge: &str,
    problem: &ProblemPackage,
    code: Code<'_>,
    options: &Options,
    saved: &Path,
) -> String {
    let mut words: Vec<OsString> =
        problem.home.as_ref().map_or(vec![(&problem.name).into()], |it| it.words.clone());
    if let Code::File(source) | Code::Student { path: source, .. } = code {
        // A student has the file itself, and not the class's archive.
        let own = source.file_name().filter(|_| files::unpacked_from(source).is_some());
        words.push(not_a_flag(own.map_or(source, Path::new)));
    }
    let flags = [
        ("--replay", Some(not_a_flag(relative(saved)))),
        ("--language", options.language.map(|language| language.name.into())),
        ("--input-file", options.input_file.as_deref().map(not_a_flag)),
        ("--time-limit", options.time_limit.map(|time| time.as_secs_f64().to_string().into())),
        ("--memory-limit", options.memory_limit.map(|limit| limit.to_string().into())),
    ];
    words.extend(
        flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
    );
    if let Code::Command(command) = code {
        words.push("--".into());
        words.extend_from_slice(command);
    }
    let mut quoted = words.iter().map(|word| match word.to_str() {
        _ if cfg!(windows) => for_windows(&word.to_string_lossy()),
        Some(word) => for_sh(word),
        // A name in CP949 can't be typed in a terminal of UTF-8.
        None => {
            let bytes = word.as_encoded_bytes().iter();
            format!("\"$(printf '{}')\"", bytes.map(|byte| format!("\\{byte:03o}")).join(""))
        }
    });
    format!("{judge} {}", quoted.join(" "))
}

fn for_sh(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}

/// Both PowerShell and cmd take double quotes. A few characters stay special inside them in one of the
/// two, and a word with such a character is quoted for PowerShell alone.
fn for_windows(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || r"_-./\:".contains(letter);
    // PowerShell splits a flag such as -Dfile.encoding at its dot.
    let would_split = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !would_split {
        word.into()
    } else if word.contains(['$', '`', '"', '“', '”', '„']) || word.matches('%').count() > 1 {
        let doubled = |letter| vec![letter; if "'‘’‚‛".contains(letter) { 2 } else { 1 }];
        format!("'{}'", word.chars().flat_map(doubled).format(""))
    } else {
        // Backslashes just before a quote would escape it.
        format!("\"{word}{}\"", &word[word.trim_end_matches('\\').len()..])
    }
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case(r"finds\택시-1\a.in", r"finds\택시-1\a.in")]
    #[case(r"C:\My Code\Main.java", r#""C:\My Code\Main.java""#)]
    #[case("a&b(1).py", r#""a&b(1).py""#)]
    #[case("-Dfile.encoding", r#""-Dfile.encoding""#)]
    #[case(r"My Code\", r#""My Code\\""#)]
    #[case("it's $(calc).py", "'it''s $(calc).py'")]
    fn a_word_stays_text_on_windows(#[case] word: &str, #[case] quoted: &str) {
        assert_eq!(super::for_windows(word), quoted);
    }
}
