//! Shows on standard error how a long run is going, and ends it tidily on Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};

use crate::cli::output;
use crate::experiment::Control;
use crate::{i18n, t};

const TICK: Duration = Duration::from_millis(50);
/// A run shorter than this shows nothing.
const QUIET: Duration = Duration::from_millis(500);
/// Where there is no terminal to redraw, a line is added this often.
const BETWEEN_LINES: Duration = Duration::from_secs(5);
/// What shells expect of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Does `work` while another thread watches it, so that training never waits on the terminal.
pub fn watched<T>(epochs: usize, work: impl FnOnce(&Control) -> T) -> T {
    let (epoch, is_over) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
    let latest = epoch.clone();
    let control =
        Control { progress: Some(Arc::new(move |now| latest.store(now.epoch, Relaxed))), ..Control::default() };
    let interrupted = Arc::new(AtomicBool::new(false));
    // Should either fail, Ctrl-C still ends the program, only without a word.
    let _ = flag::register_conditional_default(SIGINT, is_over.clone());
    let _ = flag::register(SIGINT, interrupted.clone());

    let (working, finished) = mpsc::channel::<()>();
    let language = i18n::language();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || i18n::in_language(language, || watch(epochs, &epoch, &interrupted, &finished)));
        let _working = working;
        work(&control)
    });
    is_over.store(true, Relaxed);
    result
}

fn watch(epochs: usize, epoch: &AtomicUsize, interrupted: &AtomicBool, finished: &mpsc::Receiver<()>) {
    let (began, mut next_line) = (Instant::now(), BETWEEN_LINES);
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {elapsed}").map(|style| style.progress_chars("=> "));
    let bar = ProgressBar::new(epochs as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    loop {
        let is_working = finished.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout);
        let epoch = epoch.load(Relaxed);
        if interrupted.load(Relaxed) {
            bar.finish_and_clear();
            output::note(t!("run-interrupted", epoch = epoch));
            std::process::exit(INTERRUPTED);
        }
        if !is_working {
            return;
        }
        let message = || t!("run-progress", epoch = epoch, epochs = epochs);
        if io::stderr().is_terminal() && began.elapsed() > QUIET {
            bar.set_position(epoch as u64);
            bar.set_message(message());
        } else if began.elapsed() > next_line {
            output::note(message());
            next_line += BETWEEN_LINES;
        }
    }
}
