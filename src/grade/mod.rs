//! Marking: a pure function from answers and a journal to points and feedback.
//!
//! A [`Grader`] finds where a student's [`Work`] stands ([`AttemptStatus`]), replays the experiments of its
//! [`StudentExperiments`], and holds each answer against them to give [`Marks`]. It trusts no reported number.

mod answer;
mod answers;
mod design;
mod diff;
mod file;
mod grader;
mod journal;
mod judge;
mod marks;
mod method;
mod recall;
mod replay;
mod setting;
mod sheet;
mod solve;
mod standing;
mod submission;
pub mod typed;

pub use answer::{Answer, expectation};
pub use answers::Answers;
pub use design::StudentExperiments;
pub use file::AnswerFile;
pub use grader::{Grader, Work};
pub use journal::{Attempt, Commitment, Journal, JournalEntry, JournalEvent};
pub use marks::{Check, Marks, Misconception, Status, Writing};
pub use recall::MarkingCache;
pub use setting::{Setting, SettingKind};
pub use standing::AttemptStatus;
pub use submission::{Graded, HandedIn, HandedInRun, Submission};
