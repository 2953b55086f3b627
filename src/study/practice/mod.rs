//! Practice: problems with fresh numbers, and the intervals at which each skill comes back.

mod due;
mod flow;
mod mastery;
mod page;

pub use due::{due_count, due_skills, missed_questions};
pub use flow::{PracticeCommand, PracticeEffect, PracticeFlow, PracticePlan, ProblemSeeds};
pub use mastery::{LessonMastery, Mastery};
pub use page::{MarkedPart, OpenPart, PracticePage, WorkedPart};
