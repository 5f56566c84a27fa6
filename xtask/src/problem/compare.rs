//! The ways to compare an output with the answer, where there is no checker.

use itertools::Itertools;

/// What counts as the same output. White space at the end of a line or of the text never counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The same words on each line.
    Tokens,
    /// The same lines, so that a picture keeps its shape.
    Lines,
    /// The same, but a newline is as good as a space.
    Baekjoon,
}

/// A place in a text, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
    /// What stands there, or `None` at the end of the text.
    pub letter: Option<char>,
}

/// Where an output first departs from the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// In the output.
    pub actual: Position,
    /// In the answer.
    pub expected: Position,
}

/// What is known of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    /// It is right.
    Right,
    /// It is not the one right output.
    Differs(Difference),
    /// The checker refuses it, with these words.
    Refused(String),
    /// The checker, which accepts the answer, fails on it in this way.
    BreaksChecker(String),
    /// Nothing can tell, for this reason.
    Unknown(String),
    /// There is no answer to hold it against.
    Unchecked,
}

impl Check {
    /// Whether the output is known to be wrong.
    pub fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right | Self::Unknown(_) | Self::Unchecked)
    }
}

impl Comparison {
    /// Compares `output` with `answer`.
    pub fn check(self, output: &str, answer: &str) -> Check {
        if output == answer {
            return Check::Right;
        }
        let plain = |it: Position| match it.letter {
            Some('\n') if self == Self::Baekjoon => Some(' '),
            Some('\t' | '\r' | '\x0c') if self == Self::Tokens => Some(' '),
            letter => letter,
        };
        let mut pairs = self.letters(output).zip(self.letters(answer));
        pairs
            .find(|&(one, other)| plain(one) != plain(other))
            .map_or(Check::Right, |(actual, expected)| {
                Check::Differs(Difference { actual, expected })
            })
    }

    /// The characters that count, and then the end.
    fn letters(self, text: &str) -> impl Iterator<Item = Position> {
        let lines = text.trim_ascii_end().split('\n').map(str::trim_ascii_end).collect_vec();
        let last = lines.len() - 1;
        lines.into_iter().enumerate().flat_map(move |(line, text)| {
            let mut follows_space = true;
            let letters = text.chars().map(Some).chain([(line < last).then_some('\n')]);
            let letters = letters.enumerate().filter(move |(_, letter)| {
                let is_space = letter.is_some_and(|it| it != '\n' && it.is_ascii_whitespace());
                !(std::mem::replace(&mut follows_space, is_space)
                    && is_space
                    && self == Self::Tokens)
            });
            letters.map(move |(column, letter)| Position { line, column, letter })
        })
    }
}

/// The words of each line of `text`, one space apart.
pub fn words(text: &str) -> String {
    text.trim_ascii_end().lines().map(|it| it.split_ascii_whitespace().join(" ")).join("\n")
}

/// Whether two outputs have the same words on each line.
pub fn same_output(one: &str, other: &str) -> bool {
    words(one) == words(other)
}

/// The first numbers in which two outputs differ, if that of `narrow` is that of `wide` cut to 32 bits.
pub fn wrapped(wide: &str, narrow: &str) -> Option<(i64, i64)> {
    let mut pairs = wide.split_ascii_whitespace().zip(narrow.split_ascii_whitespace());
    let (wide, narrow) = pairs.find(|(wide, narrow)| wide != narrow)?;
    let (wide, narrow): (i64, i64) = (wide.parse().ok()?, narrow.parse().ok()?);
    (wide != narrow && narrow != 0 && i64::from(wide as i32) == narrow).then_some((wide, narrow))
}

/// `text` with no white space at the ends of its lines, and one newline at its end.
pub fn trimmed(text: &str) -> String {
    text.trim_ascii_end().lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::Comparison::{self, Baekjoon, Lines, Tokens};
    use super::{Check, same_output};

    #[rstest::rstest]
    #[case("YES\r\n8\r\n", true)]
    #[case("YES  \n8\n\n \n", true)]
    #[case("YES\n8", true)]
    #[case("YES 8\n", false)]
    #[case("\nYES\n8\n", false)]
    #[case("yes\n8\n", false)]
    #[case("YES\n8\n8\n", false)]
    #[case("", false)]
    fn only_trailing_white_space_is_forgiven(#[case] output: &str, #[case] is_same: bool) {
        assert_eq!(same_output(output, "YES\n8\n"), is_same);
    }

    #[rstest::rstest]
    #[case(Tokens, " 1 \t2\n3", None)]
    #[case(Tokens, "1  2\n4", Some((1, 0)))]
    #[case(Lines, "1 2 3", Some((0, 3)))]
    #[case(Lines, "1\t2\n3", Some((0, 1)))]
    #[case(Lines, " 1 2\n3", Some((0, 0)))]
    #[case(Baekjoon, "1 \n2 3 ", None)]
    #[case(Baekjoon, "1\n2\n3\n4", Some((2, 1)))]
    fn the_first_difference_is_placed_in_the_output(
        #[case] comparison: Comparison,
        #[case] output: &str,
        #[case] place: Option<(usize, usize)>,
    ) {
        let found = match comparison.check(output, "1 2\n3\n") {
            Check::Differs(it) => Some((it.actual.line, it.actual.column)),
            _ => None,
        };
        assert_eq!(found, place);
    }
}
