//! The one channel on which other threads reach the screen's thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::{thread, time::Instant};

use super::{saver::Saved, stack::ScreenId, workers::Delivery};
use crate::Result;
use crate::base::i18n;

/// As much as the main thread has, so that work runs the same on either.
const STACK_BYTES: usize = 8 << 20;

pub(super) enum Message {
    /// With the time at which it arrived.
    Input(crossterm::event::Event, Instant),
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

type WorkerTask = Box<dyn FnOnce() -> Message + Send>;

/// A thread that does tasks in order, and sends the message or the panic of each. Dropped, it ends after them.
pub(super) struct Worker(Sender<WorkerTask>);

impl Worker {
    pub fn start(messages: &Sender<Message>) -> Self {
        let (tasks, queue) = mpsc::channel::<WorkerTask>();
        let sender = messages.clone();
        let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            for task in queue {
                let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(task)).unwrap_or_else(Message::Panicked));
            }
        });
        if let Err(error) = spawned {
            let _ = messages.send(Message::Panicked(Box::new(error.to_string())));
        }
        Self(tasks)
    }

    /// The task speaks the language that this thread speaks now.
    pub fn run(&self, task: impl FnOnce() -> Message + Send + 'static) {
        let language = i18n::language();
        let _ = self.0.send(Box::new(move || i18n::in_language(language, task)));
    }
}
