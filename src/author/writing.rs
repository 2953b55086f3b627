//! Writes a set of new files without harming any that exist.

use std::path::{Path, PathBuf};

use crate::experiment::on_all_cores;
use crate::{Result, files, problem};

/// Writes each file with `write`, unless any of them is there already. A link counts, wherever it leads.
pub fn write_new<T: Sync>(
    root: &Path,
    files: &[(PathBuf, T)],
    write: impl Fn(&Path, &T) -> Result<()> + Sync,
) -> Result<()> {
    if let Some(taken) = files.iter().map(|(path, _)| root.join(path)).find(|path| path.symlink_metadata().is_ok()) {
        return Err(problem!("author-exists").in_file(taken));
    }
    on_all_cores(files, |(path, contents)| write(&root.join(path), contents)).into_iter().collect()
}

pub fn write_new_texts(root: &Path, texts: &[(PathBuf, String)]) -> Result<()> {
    write_new(root, texts, |path, text| files::write(path, text))
}
