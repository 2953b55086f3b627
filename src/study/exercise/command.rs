//! What a front end can ask of an exercise, and what it is asked to do in return.

use std::sync::Arc;

use super::Hints;
use crate::Problem;
use crate::course::exercise::Stage;
use crate::study::store::Progress;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ExerciseCommand {
    /// Starts at the first page that has something left to do. A shell opens no page, and gives only actions.
    Open,
    /// Takes in the files, which an editor or another window may have changed.
    Reload,
    /// Does what the page is for, and moves on.
    Continue,
    /// Moves on and leaves the page as it is.
    Skip,
    Back,
    Leave,
    /// Takes an action, or first asks [`ExerciseEffect::Confirm`] if the student could regret it.
    Request(Action),
    Confirm(Action),
    Decline(Action),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Commit,
    Run,
    OpenTest,
    Check,
    /// The hints of a stage that were seen so far, with one more if asked or if there are none.
    Hint {
        stage: Option<Stage>,
        another: bool,
    },
    Solution,
    Reset,
    Submit,
}

#[derive(Clone)]
pub enum ExerciseEffect {
    /// Another page is in front. The student is `filling_in` unless they are leafing through.
    Turned {
        filling_in: bool,
    },
    /// Ask this, in Markdown, and answer with `Confirm` or `Decline`.
    Confirm(Action, String),
    /// The charts are out of date: [`ExerciseFiles::charts`](super::ExerciseFiles::charts) trains the new ones.
    Train,
    /// The marks are due: confirm [`Action::Check`], which may take a while.
    Mark,
    Marked,
    Save(Arc<dyn Fn(&mut Progress) + Send + Sync>),
    Hints(Hints),
    /// Markdown.
    Solution(String),
    Receipt(String),
    Restarted(String),
    Notice(String),
    Refused(Problem),
    Left,
}
