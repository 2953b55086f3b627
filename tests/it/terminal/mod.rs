//! The shell around the screens, and the terminal under it.

#[cfg(unix)]
mod link;
mod probe;
mod shell;
mod widgets;
