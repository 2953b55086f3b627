//! The screens, one file or folder each, and the `parts` that several of them share.

mod exercise;
mod fit;
mod glossary;
mod lab;
mod lesson;
mod map;
mod parts;
mod practice;
mod preview;
mod problems;
mod search;

pub use exercise::{ExerciseScreen, exercise_cut_off};
pub use fit::ScreenFit;
pub use lab::LabScreen;
pub use lesson::LessonScreen;
pub use map::MapScreen;
pub use preview::PreviewScreen;
