//! A journal's file: one JSON entry a line, of which a crash can tear only the last.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use serde::de::IgnoredAny;

use super::locked::suggest_another_home;
use super::{Locked, Store, read_if_present};
use crate::base::files;
use crate::grade::{Journal, JournalEntry, JournalEvent};
use crate::{Result, problem};

const MOST_NOTICES: usize = 3;

impl Store {
    /// A journal, and notices of its first damaged lines.
    pub fn journal(&self, name: &str) -> Result<(Journal, Vec<String>)> {
        let path = self.path(name);
        let bytes = read_if_present(&path, Journal::MAX_BYTES)?.unwrap_or_default();
        let text = files::decode_own(whole_lines(&bytes));
        let (journal, damaged) = Journal::read(&text).map_err(|problem| problem.in_file(path))?;
        let notice = |line| problem!("workshop-journal-damaged").in_file(name).at_line(line, 1).one_line();
        Ok((journal, damaged.into_iter().take(MOST_NOTICES).map(notice).collect()))
    }
}

impl Locked {
    /// Adds an event to a journal and to its file. A full file is copied and compacted.
    pub fn record(&self, name: &str, journal: &mut Journal, event: JournalEvent) -> Result<()> {
        let path = self.folder.join(name);
        let old = read_if_present(&path, Journal::MAX_BYTES)?.unwrap_or_default();
        let kept = whole_lines(&old);
        let separator = if kept.is_empty() || kept.ends_with(b"\n") { "" } else { "\n" };
        journal.record(event);
        let line = separator.to_owned() + &journal.entries.last().map(JournalEntry::to_line).unwrap_or_default();
        if (kept.len() + line.len()) as u64 <= Journal::MAX_BYTES {
            let failed = |error| suggest_another_home(files::io_problem(&error, &path));
            return write_at(&path, kept.len() as u64, &line).map_err(failed);
        }
        journal.compact();
        let text: String = journal.entries.iter().map(JournalEntry::to_line).collect();
        files::check_size(&path, text.len(), Journal::MAX_BYTES)?;
        self.keep_copy(name, Journal::MAX_BYTES)?;
        self.write(name, text)
    }
}

/// Replaces everything from an offset on. A failure leaves what comes before it whole.
fn write_at(path: &Path, offset: u64, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.set_len(offset)?;
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(text.as_bytes()).and_then(|()| files::sync(&file)).inspect_err(|_| drop(file.set_len(offset)))?;
    if offset == 0 {
        files::sync_folder_of(path);
    }
    Ok(())
}

/// Everything but an unfinished last line. One that only lacks its line end is finished.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let ended = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
    let (lines, last) = bytes.split_at(ended);
    if serde_json::from_str::<IgnoredAny>(&files::decode_own(last)).is_ok() { bytes } else { lines }
}
