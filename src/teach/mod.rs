//! What an instructor does: write a course, and grade a class.

pub mod author;
pub mod class;
