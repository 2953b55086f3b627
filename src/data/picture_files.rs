//! Which files of a folder are pictures, and of which class and part.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::{DataNote, Part, Reading};
use crate::base::files;
use crate::{Result, problem};

/// What each part's folder may be called, in the order of [`Part::ALL`].
const PART_FOLDERS: [&[&str]; 3] = [&["train", "training"], &["val", "valid", "validation"], &["test", "testing"]];

/// The endings of the files that are read, in lower case.
pub fn extensions(reading: Reading) -> &'static [&'static str] {
    match reading {
        Reading::Version1 => &["pgm", "ppm", "pnm", "png", "jpg", "jpeg"],
        Reading::Current => &["pgm", "ppm", "pnm", "png", "jpg", "jpeg", "webp", "bmp"],
    }
}

pub fn is_picture(path: &Path, reading: Reading) -> bool {
    path.extension().is_some_and(|ending| extensions(reading).iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The folders that hold a folder for each class: `train`, `val` and `test` inside this one, or else this one itself.
pub fn part_folders(root: &Path, reading: Reading) -> Vec<(Part, PathBuf)> {
    let inside = folders_in(root).unwrap_or_default();
    let named = |(part, names): (Part, &[&str])| {
        let is_named = |folder: &&PathBuf| names.iter().any(|name| name_of(folder).eq_ignore_ascii_case(name));
        // A class may be called `train` too, but it holds no folders of pictures.
        let holds_classes = |folder: &&PathBuf| folders_in(folder).is_ok_and(|classes| classes.len() > 1);
        Some((part, inside.iter().filter(is_named).find(holds_classes)?.clone()))
    };
    let parts: Vec<_> = Part::ALL.into_iter().zip(PART_FOLDERS).filter_map(named).collect();
    match (parts.first(), reading) {
        (Some((Part::Train, _)), Reading::Current) => parts,
        _ => vec![(Part::Train, root.to_owned())],
    }
}

/// The folder of each class, in every part.
pub fn class_folders(root: &Path, reading: Reading) -> Vec<PathBuf> {
    part_folders(root, reading).iter().flat_map(|(_, part)| folders_in(part).unwrap_or_default()).collect()
}

/// The folders directly inside a folder, in order of name.
pub(super) fn folders_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|entry| entry.is_dir()).collect())
}

/// The pictures directly inside a folder, in order of name.
pub(super) fn pictures_in(folder: &Path, reading: Reading) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|entry| is_picture(entry, reading) && entry.is_file()).collect())
}

/// Every file in a folder, or in the folders of its parts and classes and one level below those.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    // The depth also ends a loop of links.
    fn gather(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<()> {
        for entry in entries(folder)? {
            match depth.checked_sub(1).filter(|_| entry.is_dir()) {
                Some(depth) => gather(&entry, depth, found).unwrap_or_else(|_| found.push(entry)),
                None => found.push(entry),
            }
        }
        Ok(())
    }
    let mut found = Vec::new();
    gather(folder, 3, &mut found).map(|()| found)
}

/// The note on those of `all` that are not among the pictures that were read.
pub fn skipped(all: &[PathBuf], read: &[PathBuf]) -> Option<DataNote> {
    let read: HashSet<_> = read.iter().collect();
    let skipped: Vec<_> = all.iter().filter(|file| !read.contains(file)).collect();
    let ending = |file: &&PathBuf| Some(file.extension()?.to_string_lossy().to_lowercase());
    let endings: BTreeSet<_> = skipped.iter().filter_map(ending).collect();
    (!skipped.is_empty())
        .then(|| DataNote::SkippedFiles { count: skipped.len(), endings: endings.into_iter().collect() })
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What a folder holds, in an order that is the same on every system, less what systems hide there.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = folder.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let listed = listed.map_err(|error| match error.kind() {
        std::io::ErrorKind::NotADirectory => problem!("images-not-a-folder").in_file(folder),
        _ => files::io_problem(&error, folder),
    })?;
    let mut names: Vec<_> = listed.iter().map(|entry| entry.file_name()).collect();
    names.retain(|name| !name.to_string_lossy().starts_with('.') && name != "__MACOSX");
    names.sort_by_cached_key(|name| name.to_string_lossy().into_owned());
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}
