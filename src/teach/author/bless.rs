//! `course bless`: brings each `expected.snap` up to date.

use std::fs;

use similar::TextDiff;

use super::check_not_packed;
use crate::base::{files, i18n::printable, parallel::on_all_cores};
use crate::course::{Course, exercise::Exercise};
use crate::study::lesson::RunSource;
use crate::{Result, problem};

/// A snapshot that is out of date. The text of a file that is missing, or not needed, is empty.
#[derive(Debug, Clone, PartialEq)]
pub struct SnapshotChange {
    /// The file's path in the course.
    pub path: String,
    pub old: String,
    pub new: String,
}

/// The snapshots that would change, among those of some exercises or, given none, of all.
pub fn snapshot_changes(course: &Course, only: &[String], run_source: &RunSource) -> Result<Vec<SnapshotChange>> {
    check_not_packed(course)?;
    let mut exercises: Vec<_> = only.iter().map(|id| course.exercise(id)).collect::<Result<_>>()?;
    exercises.extend(course.exercises.iter().filter(|_| only.is_empty()));
    on_all_cores(&exercises, |exercise| SnapshotChange::due(course, exercise, run_source).transpose())
        .into_iter()
        .flatten()
        .collect()
}

impl SnapshotChange {
    pub(super) fn due(course: &Course, exercise: &Exercise, run_source: &RunSource) -> Result<Option<Self>> {
        let fresh = run_source.grader(course).snapshot(exercise)?;
        if exercise.snapshot.clone() == fresh.clone().map(Ok) {
            return Ok(None);
        }
        let path = format!("exercises/{}/expected.snap", exercise.id);
        let old = course.file(&path).map(|source| source.text.lines().map(|line| format!("{line}\n")).collect());
        Ok(Some(Self {
            path,
            old: old.unwrap_or_default(),
            new: fresh.map(|fresh| fresh.to_string()).unwrap_or_default(),
        }))
    }

    pub fn diff(&self) -> String {
        let diff = TextDiff::from_lines(&self.old, &self.new).unified_diff().header(&self.path, &self.path).to_string();
        printable(&diff).into_owned()
    }

    pub fn write(&self, course: &Course) -> Result<()> {
        let path = course.course_source.root().ok_or_else(|| problem!("author-built-in"))?.join(&self.path);
        if self.new.is_empty() {
            fs::remove_file(&path).map_err(|error| files::io_problem(&error, &path))
        } else {
            files::write(&path, &self.new)
        }
    }
}
