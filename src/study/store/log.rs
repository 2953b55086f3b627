//! Files that only grow, one JSON value a line, of which a crash can tear only the last.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::de::IgnoredAny;

use super::locked::sync_folder_of;
use crate::Result;
use crate::base::files::{self, Source};

pub(super) fn read(path: &Path, limit: u64) -> Result<Source> {
    let bytes = files::read_bytes(path, limit)?;
    // We wrote it as UTF-8: one damaged byte must not change how the other lines read.
    let text = encoding_rs::UTF_8.decode(untorn(&bytes)).0;
    Ok(Source::new(path.display().to_string(), text))
}

pub(super) fn append(path: &Path, line: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let kept = untorn(&bytes);
    let length = kept.len() as u64;
    let separator = if kept.is_empty() || kept.ends_with(b"\n") { "" } else { "\n" };

    file.set_len(length)?;
    file.seek(SeekFrom::Start(length))?;
    let written = file.write_all(format!("{separator}{}\n", line.trim_end()).as_bytes());
    if let Err(error) = written.and_then(|()| file.sync_data()) {
        file.set_len(length)?;
        return Err(error);
    }
    if kept.is_empty() { sync_folder_of(path) } else { Ok(()) }
}

/// Everything but an unfinished last line. One that only lacks its line end is finished.
fn untorn(bytes: &[u8]) -> &[u8] {
    let ended = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
    let (lines, last) = bytes.split_at(ended);
    if serde_json::from_str::<IgnoredAny>(&encoding_rs::UTF_8.decode(last).0).is_ok() { bytes } else { lines }
}
