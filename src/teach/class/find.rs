//! Finds the submissions under some paths. Their names are ignored, since learning platforms change them.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use super::FileWarning;
use crate::base::files;
use crate::{Result, problem};

#[derive(Default)]
struct Search {
    files: Vec<PathBuf>,
    errors: Vec<FileWarning>,
    /// Real paths, so that a file reached in two ways counts once and a loop of links ends.
    seen: HashSet<PathBuf>,
}

/// The files, and the paths that gave none.
pub(super) fn submissions(paths: &[PathBuf], except: Option<&Path>) -> (Vec<PathBuf>, Vec<FileWarning>) {
    let mut search = Search::default();
    search.seen.extend(except.and_then(|folder| folder.canonicalize().ok()));
    for path in paths {
        // A file that is named is read whatever it is, so that a pipe works.
        if path.exists() && !path.is_dir() && !path.is_file() {
            search.files.push(path.clone());
        } else {
            search.visit(path, true);
        }
    }
    (search.files, search.errors)
}

impl Search {
    fn visit(&mut self, path: &Path, is_named: bool) {
        if let Err(problem) = self.enter(path, is_named) {
            self.errors.push(FileWarning::new(path, &problem));
        }
    }

    fn enter(&mut self, path: &Path, is_named: bool) -> Result<()> {
        let failed = |error| files::io_problem(&error, path);
        if !self.seen.insert(path.canonicalize().map_err(failed)?) {
            return Ok(());
        }
        if path.is_file() {
            self.files.push(path.to_owned());
            return Ok(());
        }
        let entries = path.read_dir().map_err(failed)?.map(|entry| Ok(entry?.file_name()));
        let mut names = entries.collect::<io::Result<Vec<_>>>().map_err(failed)?;
        names.retain(|name| !is_junk(name));
        names.sort();
        names.iter().for_each(|name| self.visit(&path.join(name), false));
        if names.is_empty() && is_named { Err(problem!("class-empty-folder")) } else { Ok(()) }
    }
}

/// What file managers and archivers leave behind, and files that are still being written.
fn is_junk(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|one| name == *one)
}
