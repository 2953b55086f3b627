//! The charts that a course can name.
