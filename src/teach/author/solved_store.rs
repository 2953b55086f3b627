//! An exercise already worked through, in a store that is thrown away, so that any of its pages can be seen.

use std::sync::Arc;

use crate::Result;
use crate::course::{Course, exercise::Exercise};
use crate::grade::StudentWork;
use crate::study::{Session, lesson::RunSource, store::Store};

pub fn solved_store(
    course: &Arc<Course>,
    runs: &RunSource,
    exercise: &Exercise,
    student: Option<&str>,
    solved: &StudentWork,
) -> Result<Store> {
    let session = Session::new(course, Store::temporary(&course.id)?, runs, student);
    let files = session.files(exercise);
    files.save(solved.answers.iter())?;
    files.commit()?;
    files.run()?;
    if exercise.experiments.open_test.is_some() {
        files.open_test()?;
    }
    Ok(session.store)
}
