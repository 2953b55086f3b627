//! Where an experiment's rows come from, and what is remembered of their files for as long as those stay the same.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::SystemTime;

use super::{DataFolder, Experiment};
use crate::base::files;
use crate::data::{DataShape, DataSpec, Dataset, digest, limits::MAX_FILE_BYTES};
use crate::{Problem, Result};

/// The place, size and age of a file or a folder.
type FileStamp = (PathBuf, u64, Option<SystemTime>);
/// That of the data's path, then those of its classes.
pub(super) type FileStamps = Vec<FileStamp>;

/// Everything that decides what is read.
type DataKey = (DataSpec, DataFolder, FileStamps);

static IN_USE: Mutex<Vec<(DataKey, Weak<Dataset>)>> = Mutex::new(Vec::new());
static DIGESTS: Mutex<Vec<(FileStamps, String)>> = Mutex::new(Vec::new());

impl Experiment {
    /// The file or folder that the rows come from, if any.
    pub fn data_path(&self) -> Option<PathBuf> {
        self.data.kind.reads_files().then(|| self.folder().resolve(&self.data.path).ok())?
    }

    /// The shape of the data. Only data in files is read to find out.
    pub fn shape(&self) -> Result<DataShape> {
        self.data.shape().map_or_else(|| Ok(self.dataset()?.shape()), Ok)
    }

    /// All the rows. They are not read or generated again while anything still holds them.
    pub(super) fn dataset(&self) -> Result<Arc<Dataset>> {
        // A fault inside a data file is not at any key of the experiment.
        let place = |problem: Problem| if problem.file.is_some() { problem } else { problem.at_key("data") };
        let load = || self.data.load(self.folder()).map(Arc::new).map_err(place);
        let stamps = self.stamps();
        lock(&DIGESTS).retain(|(known, _)| known.first() != stamps.first() || *known == stamps);
        // Features are derived inside the model.
        let reading = (DataSpec { features: None, ..self.data.clone() }, self.folder().clone(), stamps);
        let held = lock(&IN_USE).iter().filter(|(known, _)| *known == reading).find_map(|(_, held)| held.upgrade());
        let remember = |dataset: &Arc<Dataset>| {
            let mut in_use = lock(&IN_USE);
            in_use.retain(|(_, held)| held.strong_count() > 0);
            in_use.push((reading, Arc::downgrade(dataset)));
        };
        held.map_or_else(|| load().inspect(remember), Ok)
    }

    /// What tells the data's files from any others, wherever they lie. Only the first call reads them.
    pub fn data_digest(&self) -> Option<String> {
        // A screen asks on every frame, and there may be thousands of classes. A change inside one
        // is noticed by `dataset`, as the rows are read again.
        let outermost = stamp(self.data_path()?)?;
        if let Some((_, digest)) = lock(&DIGESTS).iter().find(|(known, _)| known.first() == Some(&outermost)) {
            return Some(digest.clone());
        }
        let stamps = self.stamps();
        let of_file = |(name, file): (String, PathBuf)| {
            digest::of_file(&name, &files::read_bytes(&file, MAX_FILE_BYTES).unwrap_or_default())
        };
        let each: Vec<u8> = self.folder().files_at(&self.data.path).into_iter().flat_map(of_file).collect();
        let digest = digest::short(each);
        lock(&DIGESTS).push((stamps, digest.clone()));
        Some(digest)
    }

    pub(super) fn stamps(&self) -> FileStamps {
        let path = self.data_path();
        // A folder of pictures changes when any of its classes' folders does.
        let classes = path.iter().flat_map(|path| path.read_dir()).flatten().flatten().map(|entry| entry.path());
        path.iter().cloned().chain(classes).filter_map(stamp).collect()
    }
}

fn stamp(path: PathBuf) -> Option<FileStamp> {
    path.metadata().ok().map(|found| (path, found.len(), found.modified().ok()))
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
