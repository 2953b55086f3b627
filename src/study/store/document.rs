//! A JSON file that only Neurona writes. A damaged one is set aside, never overwritten.

use std::path::Path;

use super::locked::file_name;
use super::{Locked, read_if_present};
use crate::base::files;
use crate::base::files::json::{self, ReadError, Versioned};
use crate::{Problem, Result, problem};

const MAX_BYTES: u64 = 16 << 20;

/// The document, or an empty one and the reason.
pub(super) fn load<T: Versioned + Default>(folder: &Path, name: &str) -> (T, Option<Problem>) {
    let loaded = read(&folder.join(name)).and_then(|document| match document {
        Some(document) => Ok((document, None)),
        None => read_or_set_aside(&Locked::new(folder)?, name),
    });
    loaded.unwrap_or_else(|problem| (T::default(), Some(problem)))
}

/// Changes what is on disk now, so that another program's changes stay.
pub(super) fn update<T: Versioned + Default>(
    folder: &Path,
    name: &str,
    change: impl FnOnce(&mut T),
) -> Result<Option<Problem>> {
    let locked = Locked::new(folder)?;
    let (mut document, damage) = read_or_set_aside(&locked, name)?;
    change(&mut document);
    let text = json::pretty(&document.with_version());
    files::check_size(&folder.join(name), text.len(), MAX_BYTES)?;
    locked.write(name, text)?;
    Ok(damage)
}

fn read_or_set_aside<T: Versioned + Default>(locked: &Locked, name: &str) -> Result<(T, Option<Problem>)> {
    let path = locked.folder.join(name);
    if let Some(document) = read(&path)? {
        return Ok((document, None));
    }
    let damage = problem!("store-damaged", name = file_name(&locked.set_aside(name)?));
    Ok((T::default(), Some(damage.in_file(path))))
}

/// `None` is a damaged file. One that is missing is an empty document.
fn read<T: Versioned + Default>(path: &Path) -> Result<Option<T>> {
    if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        return Ok(None);
    }
    let Some(bytes) = read_if_present(path, MAX_BYTES)? else { return Ok(Some(T::default())) };
    match T::from_json(&files::decode_own(&bytes)) {
        Err(ReadError::Newer) => Err(problem!("store-newer").in_file(path)),
        read => Ok(read.ok()),
    }
}
