//! Hashes that tell rows and files apart. They are stored, so their values may never change.

use std::path::Path;

use sha2::{Digest, Sha256};

use super::{Reading, Rows, picture_files};

/// Of every bit of the features and targets, in hexadecimal.
pub fn of_rows(rows: &Rows) -> String {
    let mut hash = Sha256::new();
    rows.x.iter().chain(&rows.y.to_matrix()).for_each(|number| hash.update(number.to_le_bytes()));
    hex::encode(hash.finalize())
}

/// Of a file's name and bytes. Text loses its carriage returns, so that a copy with other line ends is the same.
pub fn of_file(name: &str, bytes: &[u8]) -> [u8; 32] {
    let (mut hash, is_text) =
        (Sha256::new_with_prefix(format!("{name}\n")), !picture_files::is_picture(Path::new(name), Reading::Current));
    bytes.split(|&byte| is_text && byte == b'\r').for_each(|piece| hash.update(piece));
    hash.finalize().into()
}

/// Sixteen hexadecimal digits of the hash of some bytes.
pub fn short(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(bytes)[..8])
}
