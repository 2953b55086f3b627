//! Marking: a pure function from answers and a journal to points and feedback.
//!
//! One reply is read as an [`Answer`], and [`judge`] compares it with an [`AnswerKey`]. A [`ResolvedQuestion`]
//! puts that into words, for a lesson or for each part of a [`DrawnProblem`].
//!
//! For a whole exercise, a [`Grader`] finds the [`AttemptStatus`] of a student's [`StudentWork`], replays its
//! [`StudentExperiments`], and judges each answer by those runs to give [`Marks`]. It trusts no reported number.

mod answer;
mod answers;
mod cache;
mod design;
mod diff;
mod file;
mod grader;
mod journal;
mod judge;
mod key;
mod knob_input;
mod marking;
mod marks;
mod method;
mod problem;
mod replay;
mod resolved;
mod solve;
mod status;
mod submission;
pub mod typed;

pub use answer::{Answer, expectation};
pub use answers::Answers;
pub use cache::MarkingCache;
pub use design::StudentExperiments;
pub use file::AnswerFile;
pub use grader::{Grader, StudentWork};
pub use journal::{Attempt, Commitment, Journal, JournalEntry, JournalEvent};
pub use judge::{Assessment, Finding, judge};
pub use key::AnswerKey;
pub use knob_input::KnobInput;
pub use marks::{Check, CheckStatus, Marks, Misconception, Writing};
pub use problem::{DrawnProblem, PartMark, Reply, with_minus_sign};
pub use resolved::{Judgement, ResolvedChoice, ResolvedQuestion};
pub use status::AttemptStatus;
pub use submission::{Graded, HandedIn, HandedInRun, Submission};
