//! Marking: a pure function from answers and a journal to points and feedback.
//!
//! A [`Grader`] finds where a student's [`Work`] stands ([`Standing`]), replays the experiments of its
//! [`Design`], and holds each answer against them to give [`Marks`]. It trusts no reported number.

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
pub use design::Design;
pub use file::AnswerFile;
pub use grader::{Grader, Work};
pub use journal::{Attempt, Commitment, Entry, Event, Journal};
pub use marks::{Check, Marks, Misconception, Status, Writing};
pub use recall::Recall;
pub use setting::{Setting, SettingKind};
pub use standing::Standing;
pub use submission::{Graded, HandedIn, HandedInRun, Submission};
