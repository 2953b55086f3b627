//! Shows on standard error how a long run is going, and ends it tidily on Ctrl-C.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use signal_hook::{consts::SIGINT, flag};

use crate::base::i18n;
use crate::cli::{output, progress::ProgressMeter};
use crate::experiment::Control;
use crate::t;

const TICK: Duration = Duration::from_millis(50);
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
    let meter = ProgressMeter::start();
    loop {
        let is_working = finished.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout);
        let epoch = epoch.load(Relaxed);
        if interrupted.load(Relaxed) {
            drop(meter);
            output::note(t!("run-interrupted", epoch = epoch));
            std::process::exit(INTERRUPTED);
        }
        if !is_working {
            return;
        }
        meter.show(epoch, epochs, || t!("run-progress", epoch = epoch, epochs = epochs));
    }
}
