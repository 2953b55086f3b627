//! Lessons and exercises.
