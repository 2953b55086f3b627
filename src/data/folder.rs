//! Where an experiment may look for the data that it names.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::{Reading, picture_files};
use crate::base::files;
use crate::{Result, problem};

/// What `data.path` is relative to, and how far it may reach.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum DataFolder {
    /// Any path, relative to this folder: for the user's own experiment files.
    Anywhere(PathBuf),
    /// Only what lies inside this folder: for a course, whose experiments students may write.
    Within(PathBuf),
    /// No files at all.
    #[default]
    Nowhere,
}

impl DataFolder {
    /// Any path, relative to the folder that holds this file.
    pub fn beside(file: &Path) -> Self {
        Self::Anywhere(file.parent().map(Path::to_path_buf).unwrap_or_default())
    }

    /// Where a written path leads, if it is allowed to lead there.
    pub fn resolve(&self, written: &str) -> Result<PathBuf> {
        let path = PathBuf::from(written.replace('\\', "/"));
        let goes_down = path.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir));
        match self {
            Self::Nowhere => Err(problem!("data-no-files-here")),
            Self::Within(_) if !goes_down => Err(problem!("data-path-outside")),
            Self::Anywhere(folder) | Self::Within(folder) => self.admit(&folder.join(path)),
        }
    }

    /// The files that a written path stands for: itself, or its classes' pictures. Each comes with its
    /// path below the written one, in steps joined by `/`.
    pub fn files_at(&self, written: &str, reading: Reading) -> BTreeMap<String, PathBuf> {
        let Ok(root) = self.resolve(written) else { return BTreeMap::new() };
        let classes = picture_files::class_folders(&root, reading);
        let pictures = classes.iter().flat_map(|class| picture_files::pictures_in(class, reading).unwrap_or_default());
        let named = |file: PathBuf| {
            let steps: Vec<_> = file.strip_prefix(&root).ok()?.iter().map(|step| step.to_string_lossy()).collect();
            Some((steps.join("/"), self.admit(&file).ok()?))
        };
        pictures.chain(root.is_file().then(|| root.clone())).filter_map(named).collect()
    }

    /// Follows a path's links, since they too can lead out of a course.
    pub(super) fn admit(&self, path: &Path) -> Result<PathBuf> {
        let Self::Within(folder) = self else { return Ok(path.to_owned()) };
        let real = |path: &Path| path.canonicalize().map_err(|error| files::io_problem(&error, path));
        let (folder, path) = (real(&folder.join("."))?, real(path)?);
        if path.starts_with(folder) { Ok(path) } else { Err(problem!("data-path-outside")) }
    }
}
