//! What a student can do with an exercise, written once for the forms, the line-by-line mode and the shell.
//!
//! ```text
//! answers/<exercise>.yaml    the answer file
//! journal/<exercise>.jsonl   what was done, in order
//! ```

mod actions;
mod bench;
mod handing_in;
mod help;
mod outputs;
mod page;
mod pages;
pub mod report;
mod wording;

use std::path::PathBuf;

pub use bench::{ExerciseFlow, ExerciseState};
pub use handing_in::{Destination, Receipt, file_stem};
pub use help::Hints;
pub use outputs::Outputs;
pub use page::ExercisePage;
pub use pages::Pages;
pub use wording::{brief, labels, settings};

use crate::Result;
use crate::base::files;
use crate::course::exercise::Exercise;
use crate::grade::Grader;
use crate::study::store::Store;

const ANSWERS: &str = "answers";
const JOURNALS: &str = "journal";

/// One student's work on one course.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub grader: Grader<'a>,
    pub store: &'a Store,
    pub student: Option<&'a str>,
}

impl<'a> Workshop<'a> {
    pub fn bench(self, exercise: &'a Exercise) -> ExerciseFlow<'a> {
        ExerciseFlow { grader: self.grader, store: self.store, student: self.student_id(), exercise }
    }

    /// The folders of the answer files and of the journals, made if need be so that they can be watched.
    pub fn folders(&self) -> Result<[PathBuf; 2]> {
        let folders = [ANSWERS, JOURNALS].map(|name| self.store.path(name));
        for folder in &folders {
            std::fs::create_dir_all(folder).map_err(|error| files::io_problem(&error, folder))?;
        }
        Ok(folders)
    }

    fn student_id(&self) -> Option<&'a str> {
        self.student.map(str::trim).filter(|id| !id.is_empty())
    }
}
