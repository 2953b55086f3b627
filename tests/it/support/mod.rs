//! Shared by the tests: the real program on a home of its own, in a pipe or in a pseudo-terminal.

mod home;
#[cfg(unix)]
mod terminal;

pub use home::{Home, eventually};
#[cfg(unix)]
pub use terminal::Terminal;
