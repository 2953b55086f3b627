//! What a course's author does to it: start it, check it, and prepare it for a class.

mod bless;
mod data_files;
mod first_change;
mod lint;
mod pack;
mod reload;
mod sample;
mod schema;
mod solved_store;
mod start;
mod writing;

pub use bless::{SnapshotChange, snapshot_changes};
pub use lint::{CutOff, Findings, Guess, LintDepth, Shortcuts, WindowFit, lint};
pub use pack::pack;
pub use reload::{CourseStamp, EditedItem, Reload};
pub use sample::sample;
pub use schema::FileKind;
pub use start::{CourseTemplate, start};

use crate::course::Course;
use crate::{Result, problem};

/// A students' copy has no solutions or keys to work from.
fn check_not_packed(course: &Course) -> Result<()> {
    if course.is_packed() { Err(problem!("author-is-packed")) } else { Ok(()) }
}
