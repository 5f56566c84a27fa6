//! From bytes to text, in whichever encoding the user's editor chose.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and this many bytes are plenty for it.
const SAMPLE: usize = 8 << 10;

/// The text of a file in UTF-8, CP949, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let end = Encoding::ascii_valid_up_to(bytes) + SAMPLE;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}
