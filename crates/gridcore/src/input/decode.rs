//! From bytes to text, in whichever encoding the user's editor chose.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

use super::{Error, ErrorKind};

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1a".contains(byte);
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        encoding.decode_without_bom_handling(&bytes[mark..]).0
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else if bytes.iter().any(is_control) {
        return Err(binary());
    } else {
        // This `EUC_KR` is CP949. Digits and spaces are the same in every such code page, so a wrong
        // choice can only garble a title.
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    };
    if text.contains('\0') { Err(binary()) } else { Ok(text) }
}

fn binary() -> Error {
    Error::new(ErrorKind::Binary, "the input is binary data, not text")
        .help("save it as plain text: UTF-8, or UTF-16 with a byte-order mark")
}
