//! Bytes on disk, within a limit, and the text that they spell.

use std::io::{self, ErrorKind, Read, Write};
use std::{borrow::Cow, fs, path::Path};

use atomic_write_file::AtomicWriteFile;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{Problem, Result, problem};

/// A file's bytes, or a refusal if there are more than `limit`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error| io_problem(&error, path);
    let too_large = || problem!("file-too-large", kilobytes = limit / 1024).in_file(path);
    let file = fs::File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > limit {
        return Err(too_large());
    }
    // A pipe has no size to ask for.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// The text in some bytes, whatever encoding they were saved in.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

/// The encoding of bytes that have no byte-order mark. Decoding lets a mark overrule it.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector reads a few megabytes a second once it meets an accent, and needs far fewer.
    const SAMPLE: usize = 64 * 1024;
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // As for a Spanish site: a lone accent is far more likely Western than Baltic or Central European.
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}

/// Replaces a file in one durable step, making its folder if need be. A failure leaves the old one whole.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let replace = || {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    replace().map_err(|error| io_problem(&error, path))
}

/// What the operating system said about a path, with a remedy.
pub fn io_problem(error: &io::Error, path: &Path) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => problem!("file-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => problem!("file-not-permitted"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => problem!("file-disk-full"),
        ErrorKind::IsADirectory => problem!("file-is-a-folder"),
        _ => problem!("file-failed", cause = error.to_string()),
    }
    .in_file(path)
}
