//! What a course's author does to it: start it, check it, and prepare it for a class.

mod bless;
mod data_files;
mod lint;
mod pack;
mod preview;
mod rehearsal;
mod sample;
mod schema;
mod start;
mod writing;

pub use bless::{SnapshotChange, blessings};
pub use lint::{Findings, LintDepth, lint};
pub use pack::pack;
pub use preview::PreviewScreen;
pub use sample::sample;
pub use schema::FileKind;
pub use start::{CourseTemplate, start};

use crate::{Result, course::Course, grade::Grader, problem, scene::RunSource};

fn grader<'a>(course: &'a Course, trainer: &'a RunSource) -> Grader<'a> {
    Grader { course, cache: &trainer.cache, control: &trainer.control }
}

/// A students' copy has no solutions or keys to work from.
fn check_not_packed(course: &Course) -> Result<()> {
    if course.is_packed() { Err(problem!("author-is-packed")) } else { Ok(()) }
}
