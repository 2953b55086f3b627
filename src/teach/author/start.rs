//! `course new`: a course to start from.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::writing::write_new;
use crate::Result;
use crate::base::{files, files::Source, i18n::Language, i18n::language};
use crate::course::{Course, CourseSource, MANIFEST};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/teach/author/template");

/// What a new course is a copy of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CourseTemplate {
    /// One commented lesson and one exercise, in this thread's language.
    Template,
    BuiltIn,
}

/// Returns the files that it wrote, by their paths in the course.
pub fn start(folder: &Path, kind: CourseTemplate) -> Result<Vec<PathBuf>> {
    let sources = match kind {
        CourseTemplate::Template => template(language()),
        CourseTemplate::BuiltIn => {
            let course = Course::load(CourseSource::BuiltIn)?;
            [course.skill_files()?, course.files].concat()
        }
    };
    let text = |path: &str, source: &Source| {
        if path == MANIFEST { with_id(source, &id_for(folder)) } else { source.text.to_string() }
    };
    let texts: Vec<_> = sources.iter().map(|(path, source)| (PathBuf::from(path), text(path, source))).collect();
    write_new(folder, &texts, |path, text| files::write(path, text))?;
    Ok(texts.into_iter().map(|(path, _)| path).collect())
}

/// The template's files, by their paths in the course.
pub(super) fn template(language: Language) -> Vec<(String, Source)> {
    let (mut files, mut folders) = (Vec::new(), Vec::from_iter(TEMPLATES.get_dir(language.code())));
    while let Some(folder) = folders.pop() {
        folders.extend(folder.entries().iter().filter_map(DirEntry::as_dir));
        for file in folder.files() {
            let path = file.path().iter().skip(1).map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
            files.push((path.clone(), Source::new(path, file.contents_utf8().unwrap_or_default())));
        }
    }
    files
}

/// Students' work is kept under a course's id, so a copy must not share its original's.
fn id_for(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let name = deunicode::deunicode(&folder.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id: String = words.join("-").chars().take(48).collect();
    let is_built_in = || CourseSource::BuiltIn.read(MANIFEST).is_ok_and(|source| *source.text == with_id(&source, &id));
    // YAML would read these as something other than a word.
    let is_word = id.starts_with(char::is_alphabetic) && !["null", "true", "false"].contains(&&*id);
    if is_word && !is_built_in() { id } else { format!("course-{id}") }
}

fn with_id(manifest: &Source, id: &str) -> String {
    let mut text = manifest.text.to_string();
    if let Some(node) = manifest.outline().get("id") {
        text.replace_range(node.value.clone(), id);
    }
    text
}
