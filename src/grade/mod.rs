//! Marking: from answers and a journal to points and feedback.

pub mod typed;
