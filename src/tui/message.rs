//! The one channel on which other threads reach the screen's thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::thread;

use super::{saver::Saved, stack::ScreenId, workers::Delivery};
use crate::{Result, i18n};

/// As much as the main thread has, so that work runs the same on either.
const STACK_BYTES: usize = 8 << 20;

pub(super) enum Message {
    Input(crossterm::event::Event),
    Worked(Delivery),
    Saved(Box<Saved>),
    Changed(ScreenId),
    Panicked(Box<dyn Any + Send>),
    Terminal(TerminalNews),
}

/// What only a real terminal has to say.
pub(super) enum TerminalNews {
    Painted,
    Resized,
    EditorClosed(Result<()>),
    /// The terminal no longer exists.
    Gone,
    #[cfg(unix)]
    Signal(i32),
}

/// Does `work` on a new thread, in this thread's language, and sends its message or its panic.
pub(super) fn spawn(messages: &Sender<Message>, work: impl FnOnce() -> Message + Send + 'static) {
    let (sender, language) = (messages.clone(), i18n::language());
    let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        i18n::speak(language);
        let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(Message::Panicked));
    });
    if let Err(error) = spawned {
        let _ = messages.send(Message::Panicked(Box::new(error.to_string())));
    }
}
