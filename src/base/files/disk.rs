//! Reading a file within a limit, and replacing one in a single step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};
use std::{path::Path, thread};

use crate::{Problem, Result, problem};

/// How long another program's temporary file may stay unchanged before we take that program for dead.
const ABANDONED_AFTER: Duration = Duration::from_secs(5);

/// A file's bytes, or a refusal if there are more than `limit`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error| io_problem(&error, path);
    let too_large = || problem!("file-too-large", kilobytes = limit / 1024).in_file(path);
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > limit {
        return Err(too_large());
    }
    // A pipe has no size to ask for.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Refuses to let a file have more bytes than its reader accepts.
pub fn check_size(path: &Path, size: usize, limit: u64) -> Result<()> {
    let too_large = || problem!("file-would-be-too-large", kilobytes = limit / 1024).in_file(path);
    if size as u64 > limit { Err(too_large()) } else { Ok(()) }
}

/// Replaces a file in one durable step, making its folder if need be. A failure leaves the old one whole.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).map_err(|error| io_problem(&error, path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let temporary = temporary_path(path);
    let mut file = create_exclusive(&temporary)?;
    if let Some(old) = path.symlink_metadata().ok().filter(fs::Metadata::is_file) {
        // Some file systems have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    let written = file.write_all(bytes).and_then(|()| sync(&file));
    drop(file);
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    sync_folder_of(path);
    Ok(())
}

/// Where [`write`] puts the new bytes first. The name never changes, so the next write removes what a kill left.
pub fn temporary_path(path: &Path) -> std::path::PathBuf {
    path.with_file_name(format!(".{}.saving", path.file_name().unwrap_or_default().display()))
}

/// Creates a file, first waiting until the program that made one of that name has removed or abandoned it.
pub fn create_exclusive(path: &Path) -> io::Result<File> {
    // A file server's clock may disagree with ours, so we time how long the file stays unchanged.
    let (mut last_modified, mut since) = (None, Instant::now());
    loop {
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => thread::sleep(Duration::from_millis(2)),
            created => return created,
        }
        let modified = path.symlink_metadata().and_then(|file| file.modified()).ok();
        if modified != last_modified {
            (last_modified, since) = (modified, Instant::now());
        } else if since.elapsed() > ABANDONED_AFTER {
            fs::remove_file(path)?;
        }
    }
}

/// Waits until a file's bytes are on the disk, if its file system offers that.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        synced => synced,
    }
}

/// Makes a file's new name outlast a power cut. Windows and some network mounts cannot, and the file is saved anyway.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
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
