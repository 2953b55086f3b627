//! One step of a lesson, worked out: its runs trained, its text filled in and its charts built.
//!
//! The screen, `show`, the line-by-line mode and lint all read a step through here. [`StepKnobs`] say
//! where the knobs stand, a [`Scene`] holds the runs that follow from them, and a [`StepPage`] is the
//! scene as it looks at one point of its playback.

mod asked;
mod frame;
mod knobs;
mod notes;
mod setup;
mod stage;
mod tally;

pub use crate::study::test_set::test_caveat;
pub use asked::{Judgement, ResolvedChoice, ResolvedQuestion};
pub use frame::{GoalStatus, StepPage, ViewState};
pub use knobs::{KnobRow, StepKnobs, StepKnobs as Dials};
pub use setup::Setup;
pub use stage::{RunSource, Scene};
pub use tally::{Completion, is_done, resume_at, to_review};
