//! Makes a message about one student's program fit another's that is equal to it.

use std::path::Path;

use regex_lite::{Captures, Regex};

use crate::base::files;

/// `text` with the name of the file at `new`, wherever it has the path or the name of that at `old`.
pub(super) fn renamed(text: &str, old: &str, new: &str) -> String {
    let [name, new] = [old, new].map(|it| files::full_name(Path::new(it)));
    let [path, name] = [old, &name].map(regex_lite::escape);
    let whole = Regex::new(&format!(r"(^|[^\w.])(?:{path}|{name})\b")).expect("both are escaped");
    whole.replace_all(text, |found: &Captures<'_>| format!("{}{new}", &found[1])).into()
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("in/a.c:3: data.count, in a.c", "in/a.c", "이.c:3: data.count, in 이.c")]
    #[case("File \"김.c\"", "in/김.c", "File \"이.c\"")]
    fn only_the_files_name_changes(#[case] text: &str, #[case] old: &str, #[case] new: &str) {
        assert_eq!(super::renamed(text, old, "in/이.c"), new);
    }
}
