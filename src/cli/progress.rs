//! How far a long job has come, on standard error.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output;

/// A job shorter than this shows nothing.
const QUIET: Duration = Duration::from_millis(500);
const SECONDS_BETWEEN_LINES: u64 = 5;

/// Shows only on a terminal, and goes when it is dropped.
pub fn bar() -> ProgressBar {
    let style = ProgressStyle::default_bar().progress_chars("=> ");
    ProgressBar::new(0).with_finish(ProgressFinish::AndClear).with_style(style)
}

/// A bar with a message or, without a terminal, a line every few seconds.
pub struct ProgressMeter {
    bar: ProgressBar,
    lines: AtomicU64,
}

impl ProgressMeter {
    pub fn start() -> Self {
        let bar = bar();
        let style = bar.style().template("{msg} [{wide_bar}] {elapsed}").unwrap_or_else(|_| bar.style());
        Self { bar: bar.with_style(style), lines: AtomicU64::new(0) }
    }

    pub fn show(&self, done: usize, total: usize, message: impl FnOnce() -> String) {
        let (elapsed, is_terminal) = (self.bar.elapsed(), io::stderr().is_terminal());
        let due = elapsed.as_secs() / SECONDS_BETWEEN_LINES;
        if is_terminal && elapsed > QUIET {
            self.bar.set_length(total as u64);
            self.bar.set_position(done as u64);
            self.bar.set_message(message());
        } else if !is_terminal && self.lines.fetch_max(due, Relaxed) < due {
            output::note(message());
        }
    }
}
