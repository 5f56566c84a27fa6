//! The usual way to compare an output with the answer.

/// Compares by tokens, line by line, without the blank lines at the end.
pub fn same_output(one: &str, other: &str) -> bool {
    fn lines(text: &str) -> Vec<Vec<&str>> {
        text.trim_ascii_end().lines().map(|line| line.split_ascii_whitespace().collect()).collect()
    }
    lines(one) == lines(other)
}

#[cfg(test)]
mod tests {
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
        assert_eq!(super::same_output(output, "YES\n8\n"), is_same);
    }
}
