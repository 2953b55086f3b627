//! The full-screen interface: screens, the shell around them, and the terminal under it.
//!
//! A [`Screen`] turns [`Event`]s into changes of its own state and effects on the [`Context`].
//! The shell carries the effects out. [`run`] puts it on a terminal, and [`Headless`] on a buffer.

mod chrome;
mod context;
mod headless;
mod job;
mod keys;
mod message;
mod saver;
mod screen;
pub mod screens;
mod shell;
mod stack;
mod terminal;
pub mod widgets;
mod workers;

pub use chrome::body;
pub use context::Context;
pub use headless::Headless;
pub use job::{Done, Job, control};
pub use keys::KeyHint;
pub use screen::{Event, Heading, Screen};
pub use terminal::{require_terminal, run};
