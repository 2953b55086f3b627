//! Lessons, skills and exercises: their schema, and loading them.

mod contents;
pub mod exercise;
pub mod expr;
mod fingerprint;
mod glossary;
mod knob;
mod lesson;
mod load;
mod manifest;
mod question;
mod runs;
pub mod skill;
mod source;
pub mod view;

pub use contents::{Course, Item};
pub use glossary::Term;
pub use knob::{Knob, KnobSpec, Turn, same_value};
pub use lesson::{Goal, Lesson, Play, PlayUnit, Reveal, Step, replace_tags};
pub use load::{GLOSSARY, MANIFEST};
pub use manifest::{Manifest, Mode, SkillsByLesson};
pub use question::{AnswerInput, AnswerKind, Choice, Question, Questions, Slip};
pub use runs::experiments;
pub use source::CourseSource;
