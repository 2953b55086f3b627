//! Changes to a folder, made by one program at a time and on disk before they return.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::log;
use crate::base::files::io_problem;
use crate::{Result, problem};

/// A program stopped with the lock in hand must not hang the others.
const PATIENCE: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(2);

/// The right to change a folder's files. The system takes it back if the program dies.
#[derive(Debug)]
pub struct Locked {
    folder: PathBuf,
    _lock: File,
}

impl Locked {
    pub(super) fn new(folder: &Path) -> Result<Self> {
        #[cfg(unix)]
        survive_size_limits();
        let path = folder.join(".lock");
        let lock = fs::create_dir_all(folder)
            .and_then(|()| File::options().append(true).read(true).create(true).open(&path))
            .map_err(|error| io_problem(&error, folder))?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { folder: folder.to_owned(), _lock: lock }),
                Err(TryLockError::Error(error)) => return Err(io_problem(&error, &path)),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => std::thread::sleep(RETRY),
                Err(TryLockError::WouldBlock) => return Err(problem!("store-busy").in_file(folder)),
            }
        }
    }

    /// Replaces a file in one step. A failure leaves the old one whole.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.join(name);
        replace(&path, bytes.as_ref()).map_err(|error| io_problem(&error, &path))
    }

    /// Adds one line of JSON to a file. A failure leaves the earlier lines whole.
    pub fn append_line(&self, name: impl AsRef<Path>, line: &str) -> Result<()> {
        let path = self.folder.join(name);
        log::append(&path, line).map_err(|error| io_problem(&error, &path))
    }

    /// Renames `notes.yaml` to the first free `notes.old-N.yaml`, and returns that path.
    pub fn set_aside(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let numbered = |number: u32| {
            path.with_extension(format!("old-{number}")).with_added_extension(path.extension().unwrap_or_default())
        };
        let mut number = 1;
        while numbered(number).exists() {
            number += 1;
        }
        let aside = numbered(number);
        fs::rename(&path, &aside).and_then(|()| sync_folder_of(&path)).map_err(|error| io_problem(&error, &path))?;
        Ok(aside)
    }
}

/// Unlike [`crate::base::files::write`], this always gives the unfinished copy one name, which the lock allows.
/// So the next save clears away what a kill left, and never has to guess whose a file is.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_file_name(format!(".{}.saving", path.file_name().unwrap_or_default().display()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _ = fs::remove_file(&unfinished);
    let mut file = File::create_new(&unfinished)?;
    // Some file systems have no permissions to keep.
    let _ = path.metadata().and_then(|old| file.set_permissions(old.permissions()));
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&unfinished, path)).inspect_err(|_| drop(fs::remove_file(&unfinished)))?;
    sync_folder_of(path)
}

/// A write past the user's limit on file size kills by default. Caught, it fails as on a full disk.
#[cfg(unix)]
fn survive_size_limits() {
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())));
}

/// Makes a file's new name, or its absence, outlast a power cut. Windows has no such call.
pub(super) fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}
