//! A graded class: who is in it, and what could not be graded.

use std::path::Path;

use jiff::Timestamp;
use serde::Serialize;

use super::read::SubmittedExercise;
use super::spool::{Spool, SpoolEntry};
use crate::base::i18n::printable;
use crate::course::Course;
use crate::grade::{Graded, Marks};
use crate::{Problem, Result};

pub struct Class<'a> {
    pub course: &'a Course,
    /// By id, and then from the earliest submission to the latest.
    pub students: Vec<Student>,
    /// The files that were not graded.
    pub errors: Vec<FileWarning>,
    pub(super) spool: Spool,
}

/// One submission, without its answers and marks.
#[derive(Debug, Clone)]
pub struct Student {
    pub id: Option<String>,
    pub file: String,
    pub submitted: Timestamp,
    /// Whether another file has the same id.
    pub is_repeated: bool,
    pub notices: Vec<String>,
    /// Why its marks may be wrong, such as an experiment that was over the budget.
    pub faults: Vec<String>,
    /// One for each exercise of the course, as are the marks.
    pub(super) exercises: Vec<SubmittedExercise>,
    pub(super) marks: Vec<SpoolEntry<Marks>>,
}

/// Something about a file that the instructor has to look at.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct FileWarning {
    pub file: String,
    pub message: String,
}

impl Class<'_> {
    pub fn graded(&self, student: &Student) -> Result<Graded> {
        let exercises = student.marks.iter().map(|entry| self.spool.get(entry)).collect::<Result<_>>()?;
        Ok(Graded { notices: student.notices.clone(), ..Graded::new(student.id.as_deref(), exercises) })
    }

    pub fn max_score(&self) -> f64 {
        self.course.exercises.iter().map(|exercise| exercise.max_score()).sum()
    }

    /// Whether every file was graded whole, under an id of its own.
    pub fn needs_no_attention(&self) -> bool {
        self.errors.is_empty() && self.students.iter().all(|one| !one.is_repeated && one.faults.is_empty())
    }

    /// Every error, fault and notice.
    pub fn warnings(&self) -> impl Iterator<Item = FileWarning> {
        let notes = self.students.iter().flat_map(|one| one.notes().map(|note| one.warning(note)));
        self.errors.iter().cloned().chain(notes)
    }
}

impl Student {
    /// Its id, or its file if it has none.
    pub fn name(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.file)
    }

    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().chain(&self.faults).map(String::as_str)
    }

    pub(super) fn warning(&self, message: &str) -> FileWarning {
        FileWarning { file: self.file.clone(), message: message.to_owned() }
    }

    /// Letter case is ignored, as it is when an id picks a variant.
    pub(super) fn shares_id(&self, other: &Self) -> bool {
        self.id.is_some() && self.id.as_deref().map(str::to_lowercase) == other.id.as_deref().map(str::to_lowercase)
    }
}

impl FileWarning {
    pub(super) fn new(path: &Path, problem: &Problem) -> Self {
        let message = format!("{} {}", problem.cause, problem.remedy.as_deref().unwrap_or_default());
        Self { file: printable_path(path), message: on_one_line(message.trim_end()) }
    }
}

impl std::fmt::Display for FileWarning {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.file, self.message)
    }
}

/// A student chooses the file's name, so it may hold anything.
pub(super) fn printable_path(path: &Path) -> String {
    on_one_line(&path.to_string_lossy())
}

pub(super) fn on_one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
