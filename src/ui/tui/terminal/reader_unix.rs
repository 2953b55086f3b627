//! Reads the terminal on a thread that sleeps until there is input, and that can be stopped.
//!
//! crossterm's own wait cannot be interrupted and spins on a dead terminal, so it only decodes here.

use std::io::{self, IsTerminal};
use std::os::{fd::AsRawFd, unix::net::UnixStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{thread, time::Duration};

use crossterm::event;
use filedescriptor::{POLLIN, poll, pollfd};

use crate::ui::tui::message::{Message, TerminalNews};

/// crossterm hands over the events that it has decoded only if it is given some time.
const DECODING: Duration = Duration::from_millis(25);
/// A paste that never ends keeps the thread reading, and must not keep us waiting.
const PATIENCE: Duration = Duration::from_millis(250);

pub(super) struct Reader {
    /// Closing it wakes the thread.
    alarm: UnixStream,
    stopped: Receiver<()>,
}

impl Reader {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (alarm, bell) = UnixStream::pair()?;
        let (running, stopped) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            if forward(&bell, &messages).is_err() {
                let _ = messages.send(Message::Terminal(TerminalNews::Gone));
            }
            drop(running);
        })?;
        Ok(Self { alarm, stopped })
    }

    /// Returns once the thread can no longer take a key that is meant for another program.
    pub fn stop(self) {
        drop(self.alarm);
        let _ = self.stopped.recv_timeout(PATIENCE);
    }
}

fn forward(bell: &UnixStream, messages: &Sender<Message>) -> io::Result<()> {
    let mut decoding = false;
    loop {
        let mut sources =
            [io::stdin().as_raw_fd(), bell.as_raw_fd()].map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        match poll(&mut sources, decoding.then_some(Duration::ZERO)) {
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                continue;
            }
            polled => polled.map_err(io::Error::other)?,
        };
        let [_, bell] = sources;
        if bell.revents != 0 {
            return Ok(());
        }
        // A terminal that has hung up is always ready to read, and no longer a terminal.
        if !io::stdin().is_terminal() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        decoding = event::poll(DECODING)?;
        if decoding {
            let _ = messages.send(Message::Input(event::read()?, std::time::Instant::now()));
        }
    }
}
