//! Taking a lesson. [`LessonFlow`] takes the student's commands, and holds the step in front of them.
//!
//! [`StepKnobs`] say where a step's knobs stand, a [`Scene`] holds the runs that follow from them, and a [`StepPage`]
//! is its text and charts at one point of the playback. `show` and lint read a step through these too.

mod completion;
mod flow;
mod knobs;
mod notes;
mod page;
mod question_state;
mod scene;
mod setup;

pub use completion::{Completion, is_done, resume_at};
pub use flow::{LessonCommand, LessonEffect, LessonFlow, StepState};
pub use knobs::{KnobRow, StepKnobs};
pub use page::{GoalStatus, StepPage, ViewState};
pub use question_state::QuestionState;
pub use scene::{RunSource, Scene};
pub use setup::Setup;
