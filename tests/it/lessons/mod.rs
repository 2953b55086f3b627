//! Lessons: the player, the commands around it, and the built-in course.

mod built_in;
mod commands;
mod player;

const COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/lessons/course");
