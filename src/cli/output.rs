//! The standard streams.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use serde::Serialize;

use crate::base::{files, i18n::printable};
use crate::{Problem, Result, t};

/// Writes results. When the reader has gone, as `| head` does, the program ends quietly.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| files::io_problem(&error, Path::new(&t!("standard-output")))),
    }
}

/// Writes a result as whole lines.
pub fn print(text: &str) -> Result<()> {
    stream(|out| writeln!(out, "{}", text.strip_suffix('\n').unwrap_or(text)))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    stream(|out| files::json::write(out, value))
}

/// Tells the user something that is not a result.
pub fn note(text: impl std::fmt::Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

pub fn error(problem: &Problem) {
    note(t!("error", problem = problem.to_string()));
}

/// How wide results may be: the terminal's width, or 80 columns in a pipe.
pub fn width() -> u16 {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(|size| size.ok());
    size.map_or(80, |(columns, _)| columns.clamp(40, 120))
}
