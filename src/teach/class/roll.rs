//! A graded class: who is in it, and what could not be graded.

use std::path::Path;

use jiff::Timestamp;
use serde::Serialize;

use super::intake::SubmittedExercise;
use super::spool::{Spool, SpoolEntry};
use crate::base::files::printable;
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
    /// Why some experiments were not replayed, such as being over the budget.
    pub refusals: Vec<String>,
    /// One for each exercise of the course, as are the marks.
    pub(super) parts: Vec<SubmittedExercise>,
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
        let exercises = student.marks.iter().map(|slot| self.spool.get(slot)).collect::<Result<_>>()?;
        Ok(Graded { notices: student.notices.clone(), ..Graded::new(student.id.as_deref(), exercises) })
    }

    pub fn max_score(&self) -> f64 {
        self.course.exercises.iter().map(|exercise| exercise.max_score()).sum()
    }

    /// Whether every file was graded whole, under an id of its own.
    pub fn is_in_order(&self) -> bool {
        self.errors.is_empty() && self.students.iter().all(|one| !one.is_repeated && one.refusals.is_empty())
    }

    /// Every error, refusal and notice.
    pub fn troubles(&self) -> impl Iterator<Item = FileWarning> {
        let remarks = self.students.iter().flat_map(|one| one.remarks().map(|remark| one.trouble(remark)));
        self.errors.iter().cloned().chain(remarks)
    }
}

impl Student {
    /// Its id, or for want of one its file.
    pub fn name(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.file)
    }

    pub fn remarks(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().chain(&self.refusals).map(String::as_str)
    }

    pub(super) fn trouble(&self, message: &str) -> FileWarning {
        FileWarning { file: self.file.clone(), message: message.to_owned() }
    }

    /// Letter case does not tell ids apart, as it does not when they pick a variant.
    pub(super) fn shares_id(&self, other: &Self) -> bool {
        self.id.is_some() && self.id.as_deref().map(str::to_lowercase) == other.id.as_deref().map(str::to_lowercase)
    }
}

impl FileWarning {
    pub(super) fn new(path: &Path, problem: &Problem) -> Self {
        let mut unplaced = Problem::new(&problem.cause);
        if let Some(remedy) = &problem.remedy {
            unplaced = unplaced.with_remedy(remedy);
        }
        Self { file: shown(path), message: unplaced.one_line() }
    }
}

impl std::fmt::Display for FileWarning {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.file, self.message)
    }
}

/// A file's name is the student's choice too.
pub(super) fn shown(path: &Path) -> String {
    on_one_line(&path.to_string_lossy())
}

pub(super) fn on_one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
