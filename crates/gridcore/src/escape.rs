//! Makes a user's text safe to show.

/// Characters without width: joiners, direction marks, the soft hyphen and a stray byte-order mark.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Whether a terminal would obey or hide `letter`.
pub(crate) fn is_unsafe(letter: char) -> bool {
    letter.is_control() || is_invisible(letter) || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// One line of text, with the characters that a terminal would obey or hide spelled out. A tab
/// becomes a space.
pub fn escape(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        match letter {
            '\t' => shown.push(' '),
            _ if is_unsafe(letter) => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

/// The first `most` characters of `text`, [escaped](escape), and `...` if there are more.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", escape(&text[..end])),
        None => escape(text),
    }
}
