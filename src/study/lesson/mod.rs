//! One step of a lesson, worked out: its runs trained, its text filled in and its charts built.
//!
//! The screen, `show`, the line-by-line mode and lint all read a step through here. [`StepKnobs`] say
//! where the knobs stand, a [`Scene`] holds the runs that follow from them, and a [`StepPage`] is the
//! scene as it looks at one point of its playback.

mod asked;
mod completion;
mod flow;
mod frame;
mod knobs;
mod notes;
mod question_state;
mod setup;
mod stage;

pub use super::test_set::test_caveat;
pub use asked::{Judgement, ResolvedChoice, ResolvedQuestion};
pub use completion::{Completion, is_done, resume_at, to_review};
pub use flow::{LessonCommand, LessonEffect, LessonFlow, StepState};
pub use frame::{GoalStatus, StepPage, ViewState};
pub use knobs::{KnobRow, StepKnobs, StepKnobs as Dials};
pub use question_state::QuestionState;
pub use setup::Setup;
pub use stage::{RunSource, Scene};
