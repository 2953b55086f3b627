//! What a student can do with an exercise, written once for the forms, the line-by-line mode and the shell.
//!
//! [`ExerciseFlow`] takes commands and has the page in front. [`ExerciseFiles`] changes what is on disk:
//!
//! ```text
//! answers/<exercise>.yaml    the answer file
//! journal/<exercise>.jsonl   what was done, in order
//! ```

mod actions;
mod command;
mod content;
mod files;
mod flow;
mod handing_in;
mod help;
mod outputs;
mod page;
mod pages;
pub mod report;
mod unsaved;

pub use command::{Action, ExerciseCommand, ExerciseEffect};
pub use content::{PageBlock, settings};
pub use files::{ExerciseFiles, ExerciseState};
pub use flow::{ExerciseFlow, FileStatus};
pub use handing_in::file_stem;
pub use help::Hints;
pub use outputs::{ExerciseCharts, Outputs};
pub use page::ExercisePage;
pub use pages::Pages;
pub use unsaved::UnsavedAnswers;
