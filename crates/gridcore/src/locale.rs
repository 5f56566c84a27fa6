//! English and Korean, side by side.
//!
//! A text is in the language of the whole process. That is English unless a `main` has called
//! [`Locale::set`] or the command line in `front` is running, so a library's texts stay English.
//!
//! ```
//! let moves = 3;
//! assert_eq!(gridcore::tr!("It takes {moves} moves.", "{moves}칸을 갑니다."), "It takes 3 moves.");
//! ```
//!
//! Both texts must name the same arguments:
//!
//! ```compile_fail
//! let moves = 3;
//! gridcore::tr!("It takes {moves} moves.", "여러 칸을 갑니다.");
//! ```

use std::fmt::{self, Display};
use std::io;
use std::sync::RwLock;

/// A language that we speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// `en`
    English,
    /// `ko`
    Korean,
}

/// A function, so that a run that prints only an answer never has to look the language up.
static SOURCE: RwLock<fn() -> Locale> = RwLock::new(|| Locale::English);

impl Locale {
    /// The language of this process.
    pub fn current() -> Self {
        SOURCE.read().map_or(Self::English, |source| source())
    }

    /// Makes this the language of the process.
    pub fn set(self) {
        Self::follow(match self {
            Self::English => || Self::English,
            Self::Korean => || Self::Korean,
        });
    }

    pub(crate) fn follow(source: fn() -> Self) {
        if let Ok(mut current) = SOURCE.write() {
            *current = source;
        }
    }
}

/// Like `format!`, with the English text and then the Korean one.
#[macro_export]
macro_rules! tr {
    ($english:literal, $korean:literal $(, $argument:expr)* $(,)?) => {{
        const {
            let is_alike = $crate::locale::has_names_of($english, $korean) && $crate::locale::has_names_of($korean, $english);
            assert!(is_alike, "the two texts name different arguments");
        }
        if $crate::locale::Locale::current() == $crate::locale::Locale::Korean {
            format!($korean $(, $argument)*)
        } else {
            format!($english $(, $argument)*)
        }
    }};
}

/// Whether `text` has every `{name}` that `other` has. `format!` checks only those without a name.
#[doc(hidden)]
pub const fn has_names_of(text: &str, other: &str) -> bool {
    let (text, other, mut open) = (text.as_bytes(), other.as_bytes(), 0);
    while open < other.len() {
        let (mut start, mut length) = (0, 0);
        while other[open] == b'{' && (length == 0 || other[open + length - 1] != b'}') {
            if start + length == text.len() {
                return false;
            }
            (start, length) = if text[start + length] == other[open + length] {
                (start, length + 1)
            } else {
                (start + 1, 0)
            };
        }
        open += 1;
    }
    true
}

/// One of two texts without arguments.
pub fn pick(english: &'static str, korean: &'static str) -> &'static str {
    if Locale::current() == Locale::Korean { korean } else { english }
}

/// The same for a constant. It prints in the language of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase([&'static str; 2]);

impl Phrase {
    /// Both texts.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self([english, korean])
    }

    #[cfg(feature = "front")]
    pub(crate) fn or_korean(self, korean: &'static str) -> Self {
        Self([self.0[0], korean])
    }

    /// The text in the language of the process.
    pub fn text(self) -> &'static str {
        pick(self.0[0], self.0[1])
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// `1 move` or `2 moves`, and in Korean the number with its `counter`.
pub fn count(number: u64, one: &'static str, many: &'static str, counter: &'static str) -> String {
    format!("{number}{}{}", pick(" ", ""), pick(if number == 1 { one } else { many }, counter))
}

/// `noun`, and in Korean the particle of a subject, which depends on its last syllable.
pub fn as_subject(noun: &str) -> String {
    let syllable = noun.chars().next_back().filter(|it| ('가'..='힣').contains(it));
    let ends_in_a_vowel = |it: char| (u32::from(it) - u32::from('가')) % 28 == 0;
    format!("{noun}{}", syllable.map_or("", |it| if ends_in_a_vowel(it) { "가" } else { "이" }))
}

/// The system's complaint. The usual ones are put into Korean.
pub fn os_error(error: &io::Error) -> String {
    let korean = match error.kind() {
        _ if Locale::current() != Locale::Korean || error.raw_os_error().is_none() => None,
        io::ErrorKind::NotFound => Some("그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => Some("권한이 없습니다"),
        io::ErrorKind::IsADirectory => Some("파일이 아니라 폴더입니다"),
        io::ErrorKind::NotADirectory => Some("폴더가 아닙니다"),
        io::ErrorKind::AlreadyExists => Some("이미 있습니다"),
        io::ErrorKind::StorageFull => Some("디스크가 가득 찼습니다"),
        _ => None,
    };
    korean.map_or_else(|| error.to_string(), Into::into)
}
