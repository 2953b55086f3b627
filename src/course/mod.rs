//! Lessons and exercises: their schema, and loading them.

pub mod exercise;
mod glossary;
mod knob;
mod manifest;
mod question;
mod shelf;

pub use glossary::Term;
pub use knob::{Knob, KnobSpec, Turn, same_value};
pub use manifest::{Manifest, Mode};
pub use question::{Choice, NumberAnswer, Question, Slip};
pub use shelf::Shelf;
