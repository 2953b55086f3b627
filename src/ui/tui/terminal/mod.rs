//! The one place that owns the terminal: it takes it, runs the loop, and always gives it back.

mod escapes;
mod event_loop;
mod modes;
mod pace;
mod painter;
#[cfg_attr(unix, path = "reader_unix.rs")]
#[cfg_attr(not(unix), path = "reader_windows.rs")]
mod reader;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};
use std::{any::Any, env};

use super::{Context, Screen, shell::Shell};
use crate::{Problem, Result, problem};
use event_loop::{Ending, EventLoop};

/// Refuses, and says what to use instead, unless there is a terminal to draw on.
pub fn require_terminal() -> Result<()> {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb {
        Ok(())
    } else {
        Err(problem!("terminal-needed"))
    }
}

/// Shows a screen until the student quits. However it ends, work is saved and the terminal restored.
pub fn run(context: Context, first: Box<dyn Screen>) -> Result<()> {
    require_terminal()?;
    let mut shell = Shell::new(context, first);
    let mut event_loop = EventLoop::new(&shell).map_err(unusable)?;
    let ending = catching_panics(|| event_loop.run(&mut shell).map_err(unusable));
    let saved = shell.finish().map_err(|problem| Problem::new(shell.context.describe(&problem)));
    event_loop.close();
    match ending? {
        #[cfg(unix)]
        Ending::Signal(signal) => {
            signals::die_of(signal);
            saved
        }
        Ending::Quit | Ending::TerminalGone => saved,
    }
}

fn unusable(error: io::Error) -> Problem {
    problem!("terminal-failed", cause = error.to_string())
}

/// Turns a panic on any of our threads into a problem, to be printed once the terminal is restored.
fn catching_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let report = Arc::new(OnceLock::new());
    let first_report = report.clone();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| drop(first_report.set(panic.to_string()))));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    outcome.unwrap_or_else(|cause: Box<dyn Any + Send>| {
        let cause = report.get().or(cause.downcast_ref()).cloned().unwrap_or_default();
        Err(problem!("terminal-crashed", cause = cause))
    })
}
