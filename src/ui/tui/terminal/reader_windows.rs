//! Reads the console on a thread that can be stopped.

use std::sync::mpsc::{self, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::{io, time::Duration, time::Instant};

use crossterm::event;

use crate::ui::tui::message::{Message, TerminalNews};

/// crossterm's wait cannot be interrupted, so the thread looks up this often.
const WAIT: Duration = Duration::from_millis(200);

pub(super) struct Reader {
    wanted: Sender<()>,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (wanted, still_wanted) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            while still_wanted.try_recv() == Err(TryRecvError::Empty) {
                match event::poll(WAIT).and_then(|ready| ready.then(event::read).transpose()) {
                    Ok(None) => {}
                    Ok(Some(input)) => drop(messages.send(Message::Input(input, Instant::now()))),
                    Err(_) => return drop(messages.send(Message::Terminal(TerminalNews::Gone))),
                }
            }
        })?;
        Ok(Self { wanted, thread })
    }

    /// Returns once the thread can no longer take a key that is meant for another program.
    pub fn stop(self) {
        drop(self.wanted);
        let _ = self.thread.join();
    }
}
