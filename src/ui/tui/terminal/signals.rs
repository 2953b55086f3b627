//! Signals as messages, so that work is saved and the terminal restored before any ends the program.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::{Handle, Signals};

use crate::ui::tui::message::{Message, TerminalNews};

pub(super) struct Listener(Handle);

impl Listener {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGCONT])?;
        let handle = signals.handle();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let _ = messages.send(Message::Terminal(TerminalNews::Signal(signal)));
            }
        })?;
        Ok(Self(handle))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Stops the whole job, as Ctrl-Z would. With no shell to resume us, the system ignores this.
pub(super) fn stop_until_resumed() {
    let _ = process::kill_current_process_group(Signal::TSTP);
}

/// Ends as the signal would have ended us, so that the caller sees why.
pub(super) fn die_of(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
