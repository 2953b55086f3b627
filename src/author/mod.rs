//! Tools for writing a course.
