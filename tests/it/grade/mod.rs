//! Typed answers, answer files and marks.

mod answer_file;
mod exercises;
mod format;
mod marking_cache;
mod properties;
mod questions;
mod typed;

use std::sync::{Arc, LazyLock};

use neurona::course::{Course, CourseSource, exercise::Exercise};
use neurona::experiment::{Cache, Control};
use neurona::grade::{Grader, Marks};
use proptest::test_runner::{Config, RngSeed};

pub static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| Arc::new(Course::load(CourseSource::BuiltIn).unwrap()));
/// Shared by every test, so that each run is trained once.
pub static CACHE: LazyLock<Arc<Cache>> = LazyLock::new(|| Arc::new(Cache::new(256 << 20)));
static CONTROL: LazyLock<Control> = LazyLock::new(Control::default);

pub fn grader(course: &Course) -> Grader<'_> {
    Grader { course, cache: &CACHE, control: &CONTROL }
}

pub fn exercise(id: &str) -> &'static Exercise {
    COURSE.exercise(id).unwrap()
}

/// The ids of the checks that leave something to do.
pub fn unsettled(marks: &Marks) -> Vec<&str> {
    marks.checks.iter().filter(|check| !check.status.is_settled()).map(|check| check.id.as_str()).collect()
}

/// The same cases on every run, so that a failure can be repeated.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
