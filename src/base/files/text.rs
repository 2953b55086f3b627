//! From bytes to text. Only the files that people bring need their encoding detected.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// The text of a file that Neurona wrote: UTF-8, unless an editor saved it again with a byte-order mark.
pub fn decode_own(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The text in some bytes, whatever encoding they were saved in.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

/// The text of a file that both Neurona and an editor write. A stray byte does not change how the UTF-8 around it reads.
pub fn decode_edited(bytes: &[u8]) -> Cow<'_, str> {
    if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii())
        || Encoding::for_bom(bytes).is_some_and(|(marked, _)| marked != UTF_8)
    {
        return decode(bytes);
    }
    let chunks = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks();
    let stray = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    Cow::Owned(chunks.flat_map(|chunk| [chunk.valid().into(), stray(chunk.invalid())]).collect())
}

/// The encoding of bytes that have no byte-order mark. Decoding lets a mark overrule it.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow once it meets an accent, and a sample is enough.
    const SAMPLE: usize = 64 * 1024;
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // As for a Spanish site: a lone accent is far more likely Western than Baltic or Central European.
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}
