//! The answer file, which the forms and a text editor share.

mod blank;
mod edit;
mod read;

use super::Answers;
use crate::Result;
use crate::base::files::Source;
use crate::course::exercise::Exercise;

const VERSION: u64 = 1;

/// A file's text, and the answers in it.
#[derive(Debug, Clone, PartialEq)]
pub struct AnswerFile {
    pub source: Source,
    /// The variant that its comments describe. Marks go by the journal, never by this.
    pub variant: Option<u32>,
    pub answers: Answers,
}

impl AnswerFile {
    /// Writes several answers. If one cannot be written, those before it stay.
    pub fn set_all<'a>(
        &mut self,
        exercise: &Exercise,
        answers: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<()> {
        answers.into_iter().try_for_each(|(path, typed)| self.set(exercise, path, typed))
    }
}
