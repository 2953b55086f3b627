//! Sends frames to the terminal from a thread of its own, so that a stalled link never holds keys.
//!
//! ratatui's `Terminal` is left out: it writes on the caller's thread, and panics when dropped on a dead one.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::{thread, time::Duration};

use crossterm::terminal::{Clear, ClearType};
use ratatui::{buffer::Buffer, layout::Rect};

use super::escapes;
use crate::ui::tui::message::{Message, TerminalNews};

/// A window is drawn no larger than this, whatever size it claims.
const LARGEST: (u16, u16) = (1000, 500);

struct FrameBytes {
    bytes: Vec<u8>,
    /// Dropped once the bytes are written.
    receipt: Option<Sender<()>>,
}

pub(super) struct Painter {
    parcels: Sender<FrameBytes>,
    unwritten: usize,
    /// What the terminal shows, if we know.
    shown: Option<Buffer>,
}

impl Painter {
    pub fn start(messages: Sender<Message>) -> Self {
        let (parcels, queue) = mpsc::channel::<FrameBytes>();
        thread::spawn(move || {
            for FrameBytes { bytes, receipt } in queue {
                let written = io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush());
                let news = if written.is_ok() { TerminalNews::Painted } else { TerminalNews::Gone };
                let _ = messages.send(Message::Terminal(news));
                drop(receipt);
            }
        });
        Self { parcels, unwritten: 0, shown: None }
    }

    /// While this holds no frame is drawn, so a slow link gets only the latest.
    pub fn is_busy(&self) -> bool {
        self.unwritten > 0
    }

    pub fn painted(&mut self) {
        self.unwritten = self.unwritten.saturating_sub(1);
    }

    /// Makes the next frame measure the window and draw all of it.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn area(&self) -> Rect {
        self.shown.as_ref().map_or_else(measure, |shown| shown.area)
    }

    /// Sends the cells that changed, and returns the number of bytes.
    pub fn paint(&mut self, frame: Buffer) -> io::Result<usize> {
        let mut bytes = Vec::new();
        let shown = match self.shown.take() {
            Some(shown) => shown,
            None => {
                crossterm::queue!(bytes, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        escapes::write(&mut bytes, shown.diff_iter(&frame))?;
        self.shown = Some(frame);
        let length = bytes.len();
        if length > 0 {
            self.post(FrameBytes { bytes, receipt: None });
        }
        Ok(length)
    }

    pub fn write(&mut self, bytes: Vec<u8>) {
        self.post(FrameBytes { bytes, receipt: None });
    }

    /// Writes, and waits for that, but for no longer than `patience`.
    pub fn write_and_wait(&mut self, bytes: Vec<u8>, patience: Duration) {
        let (receipt, written) = mpsc::channel();
        self.post(FrameBytes { bytes, receipt: Some(receipt) });
        let _ = written.recv_timeout(patience);
    }

    fn post(&mut self, parcel: FrameBytes) {
        self.unwritten += usize::from(self.parcels.send(parcel).is_ok());
    }
}

/// A serial line, or a container without a window, reports a size of zero, which means unknown.
fn measure() -> Rect {
    match crossterm::terminal::size() {
        Ok((0, 0)) | Err(_) => Rect::new(0, 0, 80, 24),
        Ok((width, height)) => Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)),
    }
}
