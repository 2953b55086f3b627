//! What a course's author does to it: start it, check it, and prepare it for a class.

mod cores;
mod lint;

pub use lint::{Findings, Scrutiny, lint};
