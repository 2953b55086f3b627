//! The folder that holds a student's work on one course.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::{Locked, Progress, document};
use crate::base::files::{self, Source};
use crate::{Problem, Result, problem};

const PROGRESS: &str = "progress.json";

/// A student's files for one course. Reading needs no lock, since every change is atomic.
#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
    folder: PathBuf,
    /// Deletes a temporary home when the last clone goes.
    _temporary: Option<Arc<TempDir>>,
}

impl Store {
    /// Touches nothing on disk: the folder is made by the first change.
    pub fn open(home: &Path, course: &str) -> Result<Self> {
        let mut parts = Path::new(course).components();
        let (Some(Component::Normal(name)), None) = (parts.next(), parts.next()) else {
            return Err(problem!("store-course-id", id = course));
        };
        let folder = home.join("courses").join(name);
        Ok(Self { home: home.to_owned(), folder, _temporary: None })
    }

    /// A store that is thrown away, for trying a course without touching anyone's work.
    pub fn temporary(course: &str) -> Result<Self> {
        let home = TempDir::new().map_err(|error| files::io_problem(&error, &std::env::temp_dir()))?;
        let store = Self::open(home.path(), course)?;
        Ok(Self { _temporary: Some(Arc::new(home)), ..store })
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the file called `name` is, whether or not it exists. A name may include folders.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// A text that the student also edits, of at most `limit` bytes, if there is one.
    pub fn read(&self, name: impl AsRef<Path>, limit: u64) -> Result<Option<Source>> {
        let path = self.path(name);
        Ok(read_if_present(&path, limit)?
            .map(|bytes| Source::new(path.display().to_string(), files::decode_edited(&bytes))))
    }

    /// Waits until no other thread or program is changing the files. It is not re-entrant.
    pub fn lock(&self) -> Result<Locked> {
        Locked::new(&self.folder)
    }

    /// The saved progress, or none and the reason. A damaged file is set aside.
    pub fn progress(&self) -> (Progress, Option<Problem>) {
        document::load(&self.folder, PROGRESS)
    }

    /// Changes the saved progress. The problem in an `Ok` tells of a damaged file that was set aside.
    pub fn record(&self, change: impl FnOnce(&mut Progress)) -> Result<Option<Problem>> {
        document::update(&self.folder, PROGRESS, change)
    }
}

pub(super) fn read_if_present(path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
    let exists = path.try_exists().map_err(|error| files::io_problem(&error, path))?;
    exists.then(|| files::read_bytes(path, limit)).transpose()
}
