//! Grading a class, in memory that does not grow with the submissions.
//!
//! Each file is read once and split by exercise ([`read`]). The exercises are marked in the order that keeps
//! shared runs in the cache ([`marking`]). Answers and marks wait in a temporary file ([`spool`]), from which a
//! [`Format`] writes one student at a time.

mod feedback;
mod find;
mod format;
mod marking;
mod read;
mod results;
mod shard;
mod spool;
mod summary;

use std::path::{Path, PathBuf};

pub use format::{Format, FormatOptions};
pub use results::{Class, FileWarning, Student};
pub use shard::Shard;

use crate::base::parallel::core_count;
use crate::course::Course;
use crate::experiment::{Cache, Control};
use crate::grade::Grader;
use crate::{Result, problem};
use spool::Spool;

/// Room for the runs of the variant that a core is working on.
const CACHE_BYTES_PER_CORE: usize = 16 << 20;

/// What to grade.
#[derive(Clone, Copy, Default)]
pub struct GradingRequest<'a> {
    /// Files, and folders to search.
    pub paths: &'a [PathBuf],
    /// A folder that holds no submissions, such as the one for feedback.
    pub except: Option<&'a Path>,
    /// Who handed the files in, when that is known from elsewhere. Several are a group.
    pub senders: &'a [String],
    pub shard: Shard,
}

/// Told how many exercises are marked so far, and how many there are.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// Grades every submission that can be, and notes what is wrong with the others.
pub fn grade<'a>(
    course: &'a Course,
    request: GradingRequest,
    control: &Control,
    progress: OnProgress,
) -> Result<Class<'a>> {
    if course.is_packed() {
        return Err(problem!("class-packed"));
    }
    let cache = Cache::new(CACHE_BYTES_PER_CORE * core_count());
    let (grader, spool) = (Grader { course, cache: &cache, control }, Spool::new()?);

    let (files, mut errors) = find::submissions(request.paths, request.except);
    let (students, unreadable) = read::submissions(grader, &files, request.senders, &spool)?;
    errors.extend(unreadable);
    errors.sort();

    let students = request.shard.of(students.chunk_by(Student::shares_id)).flatten().cloned().collect();
    let mut class = Class { course, students, errors: request.shard.of(errors).collect(), spool };
    marking::mark(grader, &mut class, progress)?;
    Ok(class)
}
