//! A versioned JSON file that the program alone writes: read, changed under the lock, never lost.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Locked, folder::exists};
use crate::base::files;
use crate::{Problem, Result, problem};

const LIMIT: u64 = 16 << 20;

pub(super) trait Document: Default + Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: u64;
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// The document, or an empty one and the reason.
pub(super) fn load<T: Document>(folder: &Path) -> (T, Option<Problem>) {
    let loaded = match read(folder) {
        Ok(Some(document)) => Ok((document, None)),
        Ok(None) => Locked::new(folder).and_then(|locked| read_or_set_aside(folder, &locked)),
        Err(problem) => Err(problem),
    };
    loaded.unwrap_or_else(|problem| (T::default(), Some(problem)))
}

/// Changes what is on disk now, so that another program's changes stay.
pub(super) fn update<T: Document>(folder: &Path, change: impl FnOnce(&mut T)) -> Result<Option<Problem>> {
    let locked = Locked::new(folder)?;
    let (mut body, damage) = read_or_set_aside(folder, &locked)?;
    change(&mut body);
    let text = serde_json::to_string_pretty(&Versioned { version: T::VERSION, body: &body })
        .map_err(|error| files::io_problem(&error.into(), &folder.join(T::FILE)))?;
    locked.write(T::FILE, text + "\n")?;
    Ok(damage)
}

fn read_or_set_aside<T: Document>(folder: &Path, locked: &Locked) -> Result<(T, Option<Problem>)> {
    if let Some(document) = read(folder)? {
        return Ok((document, None));
    }
    let aside = locked.set_aside(T::FILE)?;
    let name = aside.file_name().unwrap_or_default().to_string_lossy();
    Ok((T::default(), Some(problem!("store-damaged", name = name).in_file(folder.join(T::FILE)))))
}

/// `None` is a damaged file. One that is missing is an empty document.
fn read<T: Document>(folder: &Path) -> Result<Option<T>> {
    let path = folder.join(T::FILE);
    if !exists(&path)? {
        return Ok(Some(T::default()));
    }
    if path.metadata().is_ok_and(|file| file.len() > LIMIT) {
        return Ok(None);
    }
    let text = files::Source::read(&path, LIMIT)?.text;
    match serde_json::from_str(&text) {
        Ok(Version { version }) if version > T::VERSION => Err(problem!("store-newer").in_file(path)),
        Ok(_) => Ok(serde_json::from_str(&text).ok()),
        Err(_) => Ok(None),
    }
}
