//! One student at one course.

use std::{path::PathBuf, sync::Arc};

use super::lesson::RunSource;
use super::store::{Settings, Store};
use crate::Result;
use crate::course::Course;
use crate::grade::Grader;

#[derive(Clone)]
pub struct Session {
    pub course: Arc<Course>,
    pub store: Store,
    pub runs: RunSource,
    /// Trimmed, and never empty.
    pub student: Option<String>,
    /// On a shared server the student is shown no path.
    pub hosted: bool,
    /// The instructor's folder, where a hosted student hands work in.
    pub inbox: Option<PathBuf>,
}

impl Session {
    /// On the student's own machine.
    pub fn new(course: &Arc<Course>, store: Store, runs: &RunSource, student: Option<&str>) -> Self {
        let student = student.map(str::trim).filter(|id| !id.is_empty()).map(String::from);
        Self { course: course.clone(), store, runs: runs.clone(), student, hosted: false, inbox: None }
    }

    pub fn grader(&self) -> Grader<'_> {
        self.runs.grader(&self.course)
    }

    /// Keeps the student's id for later sessions.
    pub fn save_student(&self) -> Result<()> {
        Settings::update(self.store.home(), |settings| settings.student.clone_from(&self.student))?.map_or(Ok(()), Err)
    }
}
