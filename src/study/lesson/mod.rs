//! One step of a lesson, worked out: its runs trained, its text filled in and its charts built.
//!
//! The screen, `show`, the line-by-line mode and lint all read a step through here. [`StepKnobs`] say
//! where the knobs stand, a [`Scene`] holds the runs that follow from them, and a [`StepPage`] is the
//! scene as it looks at one point of its playback.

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
