//! The front ends that show a course: the full screen, and line by line.

pub mod plain;
pub mod tui;
