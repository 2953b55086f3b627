//! Writes a set of new files without harming any that exist.

use std::path::{Path, PathBuf};

use crate::base::parallel::on_all_cores;
use crate::{Result, problem};

/// Writes each file with `write`, unless any of them is there already.
pub fn write_new<T: Sync>(
    root: &Path,
    files: &[(PathBuf, T)],
    write: impl Fn(&Path, &T) -> Result<()> + Sync,
) -> Result<()> {
    check_none_exists(root, files)?;
    on_all_cores(files, |(path, contents)| write(&root.join(path), contents)).into_iter().collect()
}

/// A link counts, wherever it leads.
pub fn check_none_exists<T>(root: &Path, files: &[(PathBuf, T)]) -> Result<()> {
    match files.iter().map(|(path, _)| root.join(path)).find(|path| path.symlink_metadata().is_ok()) {
        Some(taken) => Err(problem!("author-exists").in_file(taken)),
        None => Ok(()),
    }
}
