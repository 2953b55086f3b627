//! One step of a lesson, worked out: its runs trained, its text filled in and its charts built.
//!
//! The screen, `show`, the line-by-line mode and lint all read a step through here. [`Dials`] say
//! where the knobs stand, a [`Scene`] holds the runs that follow from them, and a [`StepPage`] is the
//! scene as it looks at one point of its playback.

mod asked;
mod dials;
mod frame;
mod notes;
mod setup;
mod stage;
mod tally;

pub use crate::study::test_set::test_caveat;
pub use asked::{Judgement, ResolvedChoice, ResolvedQuestion};
pub use dials::Dials;
pub use frame::{GoalStatus, StepPage, ViewState};
pub use setup::Setup;
pub use stage::{RunSource, Scene};
pub use tally::{Completion, is_done, resume_at, to_review};
