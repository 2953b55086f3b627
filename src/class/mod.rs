//! Grading many submissions.
