//! Where a course's files are: inside the program, or in a folder.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::base::files::{self, Source, yaml};
use crate::{Result, problem};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static EXERCISES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");
static SKILLS: Dir = include_dir!("$CARGO_MANIFEST_DIR/skills");

#[derive(Debug, Clone, Default, PartialEq)]
pub enum CourseSource {
    #[default]
    BuiltIn,
    Folder(PathBuf),
}

impl CourseSource {
    /// Reads a file by its path in the course, such as `lessons/course.yaml`.
    pub fn read(&self, path: &str) -> Result<Source> {
        self.read_if_present(path)?.ok_or_else(|| problem!("course-file-missing").in_file(self.name(path)))
    }

    pub fn read_if_present(&self, path: &str) -> Result<Option<Source>> {
        let Self::Folder(root) = self else {
            let file = match path.split_once('/') {
                Some(("lessons", inner)) => LESSONS.get_file(inner),
                Some(("exercises", inner)) => EXERCISES.get_file(inner),
                Some(("skills", inner)) => SKILLS.get_file(inner),
                _ => None,
            };
            return Ok(file.and_then(|file| file.contents_utf8()).map(|text| Source::new(path, text)));
        };
        let file = root.join(path);
        if !file.exists() {
            return Ok(None);
        }
        // A course comes from a stranger: a link must not lead out of it, nor to a device that never ends.
        let real = |path: &Path| path.canonicalize().map_err(|error| files::io_problem(&error, path));
        if !real(&file)?.starts_with(real(root)?) || !file.is_file() {
            return Err(problem!("course-file-outside").in_file(&file));
        }
        Source::read(&file, yaml::MAX_BYTES).map(Some)
    }

    pub fn root(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(root) => Some(root),
        }
    }

    fn name(&self, path: &str) -> PathBuf {
        self.root().unwrap_or(Path::new("")).join(path)
    }
}
