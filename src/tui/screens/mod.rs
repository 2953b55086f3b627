//! The screens, one file or folder each, and the `parts` that several of them share.

mod exercise;
mod glossary;
mod lab;
mod lesson;
mod map;
mod parts;
mod review;
mod search;

pub use exercise::{ExerciseScreen, exercise_cut_off};
pub use lab::LabScreen;
pub use lesson::{CutOff, LessonScreen, cut_off};
pub use map::MapScreen;
