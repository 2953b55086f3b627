//! `course pack`: the students' copy of a course.

mod comments;
mod public;

use std::path::{Path, PathBuf};

use super::{FileKind, check_not_packed, data_files, writing::write_new};
use crate::base::files::{self, Source, yaml};
use crate::course::{Course, MANIFEST, Manifest, Mode, exercise};
use crate::data::limits::MAX_FILE_BYTES;
use crate::{Problem, Result, problem};

enum PackedFile {
    Text(String),
    CopyOf(PathBuf),
}

/// Writes the copy into an empty folder, and returns warnings for the instructor.
pub fn pack(course: &Course, folder: &Path) -> Result<Vec<Problem>> {
    check_not_packed(course)?;
    // Any other file in the folder would be handed out with it.
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(problem!("pack-not-empty").in_file(folder));
    }
    let (own_files, mut contents) = ([course.files.clone(), course.skill_files()?].concat(), Vec::new());
    for (path, source) in &own_files {
        contents.extend(for_students(course, path, source)?.map(|text| (PathBuf::from(path), PackedFile::Text(text))));
    }
    for path in data_files::used_by(course) {
        let real = course.folder().resolve(&path)?;
        if own_files.iter().any(|(own, _)| course.folder().resolve(own).as_ref() == Ok(&real)) {
            return Err(problem!("pack-own-file-as-data").in_file(real));
        }
        contents.push((path.into(), PackedFile::CopyOf(real)));
    }
    write_new(folder, &contents, |path, contents| match contents {
        PackedFile::Text(text) => files::write(path, text),
        PackedFile::CopyOf(original) => files::write(path, files::read_bytes(original, MAX_FILE_BYTES)?),
    })?;

    let manifest = course.file(MANIFEST).filter(|_| course.mode == Mode::Practice);
    let practice = manifest.map(|source| source.locate(problem!("pack-practice").at_key("mode")));
    Ok(practice.into_iter().chain(public::warnings(course)?).collect())
}

/// `None` for what students do not get.
fn for_students(course: &Course, path: &str, source: &Source) -> Result<Option<String>> {
    Ok(match FileKind::of(path) {
        Some(FileKind::Course) => {
            Some(yaml::to_string(&Manifest { packed_from: Some(course.fingerprint()), ..source.parse()? })?)
        }
        Some(FileKind::Lesson | FileKind::Glossary | FileKind::Skill) => Some(comments::without_comments(source)),
        Some(FileKind::Exercise) => Some(exercise::strip(source)?),
        Some(FileKind::Solution | FileKind::Experiment) | None => None,
    })
}
