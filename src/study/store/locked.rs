//! Changes to a folder, made by one program at a time and on disk before they return.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::base::files::{self, io_problem};
use crate::{Problem, Result, problem, t};

/// A program that is suspended while it holds the lock must not hang the others.
const TIMEOUT: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(2);

/// The right to change a folder's files, until it is dropped or the program dies.
#[derive(Debug)]
pub struct Locked {
    pub(super) folder: PathBuf,
    _file: File,
    /// Where the file system has no locks, the lock is that this file exists.
    marker: Option<PathBuf>,
}

impl Locked {
    pub(super) fn new(folder: &Path) -> Result<Self> {
        #[cfg(unix)]
        survive_size_limits();
        let failed = |error| suggest_another_home(io_problem(&error, folder));
        fs::create_dir_all(folder).map_err(failed)?;
        let file = File::options().append(true).read(true).create(true).open(folder.join(".lock")).map_err(failed)?;
        let deadline = Instant::now() + TIMEOUT;
        let marker = loop {
            match file.try_lock() {
                Ok(()) => break None,
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => std::thread::sleep(RETRY),
                Err(TryLockError::WouldBlock) => return Err(problem!("store-busy").in_file(folder)),
                Err(TryLockError::Error(_)) => {
                    let marker = folder.join(".locked");
                    files::create_exclusive(&marker).map_err(failed)?;
                    break Some(marker);
                }
            }
        };
        Ok(Self { folder: folder.to_owned(), _file: file, marker })
    }

    /// Replaces a file in one step. A failure leaves the old one whole.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.join(name);
        // Nobody else is writing, so there is no need to wait for what a kill left.
        let _ = fs::remove_file(files::temporary_path(&path));
        files::write(&path, bytes).map_err(suggest_another_home)
    }

    /// Replaces a text that the student also edits, within the limit that it is read with.
    ///
    /// A file that was not UTF-8 may have been misread, so a copy is kept, and the notice of that is returned.
    pub fn write_text(&self, name: &str, text: &str, limit: u64) -> Result<Option<String>> {
        let path = self.folder.join(name);
        files::check_size(&path, text.len(), limit)?;
        let was_utf8 = !path.exists() || str::from_utf8(&files::read_bytes(&path, limit)?).is_ok();
        let copy = (!was_utf8).then(|| self.keep_copy(name, limit)).transpose()?;
        self.write(name, text)?;
        Ok(copy.map(|copy| t!("store-converted", copy = file_name(&copy))))
    }

    /// Copies `notes.yaml` to the first free `notes.old-N.yaml`, and returns that path.
    pub fn keep_copy(&self, name: &str, limit: u64) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let copy = free_backup_path(&path);
        files::write(&copy, files::read_bytes(&path, limit)?).map_err(suggest_another_home)?;
        Ok(copy)
    }

    /// Renames `notes.yaml` to the first free `notes.old-N.yaml`, and returns that path.
    pub fn set_aside(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let aside = free_backup_path(&path);
        fs::rename(&path, &aside).map_err(|error| suggest_another_home(io_problem(&error, &path)))?;
        files::sync_folder_of(&path);
        Ok(aside)
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        let _ = self.marker.as_ref().map(fs::remove_file);
    }
}

fn free_backup_path(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    let numbered = |number: u32| path.with_extension(format!("old-{number}")).with_added_extension(extension);
    (1..).map(numbered).find(|backup| !backup.exists()).unwrap_or_default()
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub(super) fn suggest_another_home(problem: Problem) -> Problem {
    let remedy = t!("store-another-home", remedy = problem.remedy.as_deref().unwrap_or_default());
    problem.with_remedy(remedy)
}

/// By default a write past the user's limit on file size kills the program. Caught, it fails as on a full disk.
#[cfg(unix)]
fn survive_size_limits() {
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())));
}
