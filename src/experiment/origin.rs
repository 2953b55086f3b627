//! Where an experiment's rows come from, and what is remembered of their files for as long as those stay the same.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::SystemTime;

use super::{DataFolder, Experiment, Part};
use crate::base::files;
use crate::data::{DataShape, DataSpec, Dataset, Reading, digest, limits::MAX_FILE_BYTES, picture_files};
use crate::{Problem, Result};

/// The place, size and age of a file or a folder.
type FileStamp = (PathBuf, u64, Option<SystemTime>);
/// That of a path, then those of its classes.
pub(super) type FileStamps = Vec<FileStamp>;

/// Everything that decides what is read.
type DataKey = (DataSpec, Option<String>, DataFolder, Vec<FileStamps>);

#[derive(Clone)]
pub(super) struct FileDigest {
    pub text: String,
    /// Whether it is of a folder of pictures with a `test` folder inside.
    pub has_test: bool,
}

static IN_USE: Mutex<Vec<(DataKey, Weak<Dataset>)>> = Mutex::new(Vec::new());
static DIGESTS: Mutex<Vec<(FileStamps, Reading, FileDigest)>> = Mutex::new(Vec::new());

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
        let load = || self.data.load(self.folder(), self.split_column()).map(Arc::new).map_err(place);
        let stamps = self.stamps();
        lock(&DIGESTS).retain(|(known, ..)| stamps.iter().all(|now| known.first() != now.first() || known == now));
        // Features are derived inside the model.
        let reading = (
            DataSpec { features: None, ..self.data.clone() },
            self.split_column().map(String::from),
            self.folder().clone(),
            stamps,
        );
        let held = lock(&IN_USE).iter().filter(|(known, _)| *known == reading).find_map(|(_, held)| held.upgrade());
        let remember = |dataset: &Arc<Dataset>| {
            let mut in_use = lock(&IN_USE);
            in_use.retain(|(_, held)| held.strong_count() > 0);
            in_use.push((reading, Arc::downgrade(dataset)));
        };
        held.map_or_else(|| load().inspect(remember), Ok)
    }

    /// What tells the files at a written path from any others, wherever they lie. Only the first call reads them.
    pub(super) fn digest_of(&self, written: &str) -> Option<FileDigest> {
        // A screen asks on every frame, and there may be thousands of classes. A change inside one
        // is noticed by `dataset`, as the rows are read again.
        let (path, reading) =
            (self.folder().resolve(written).ok().filter(|_| self.data.kind.reads_files())?, self.data.reading);
        let outermost = stamp(path.clone())?;
        let is_known =
            |(known, how, _): &&(FileStamps, Reading, _)| known.first() == Some(&outermost) && *how == reading;
        if let Some((.., digest)) = lock(&DIGESTS).iter().find(is_known) {
            return Some(digest.clone());
        }
        let stamps = stamps_of(&path, reading);
        let of_file = |(name, file): (String, PathBuf)| {
            digest::of_file(&name, &files::read_bytes(&file, MAX_FILE_BYTES).unwrap_or_default())
        };
        let each: Vec<u8> = self.folder().files_at(written, reading).into_iter().flat_map(of_file).collect();
        let has_test = picture_files::part_folders(&path, reading).iter().any(|(part, _)| *part == Part::Test);
        let digest = FileDigest { text: digest::short(each), has_test };
        lock(&DIGESTS).push((stamps, reading, digest.clone()));
        Some(digest)
    }

    pub fn data_digest(&self) -> Option<String> {
        self.digest_of(&self.data.path).map(|digest| digest.text)
    }

    pub(super) fn stamps(&self) -> Vec<FileStamps> {
        let paths = self.data.kind.reads_files().then(|| self.data.paths(self.folder()));
        paths.into_iter().flatten().flatten().map(|path| stamps_of(&path, self.data.reading)).collect()
    }
}

/// A folder of pictures changes when any of its classes' folders does.
fn stamps_of(path: &Path, reading: Reading) -> FileStamps {
    [path.to_owned()].into_iter().chain(picture_files::class_folders(path, reading)).filter_map(stamp).collect()
}

fn stamp(path: PathBuf) -> Option<FileStamp> {
    path.metadata().ok().map(|found| (path, found.len(), found.modified().ok()))
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
