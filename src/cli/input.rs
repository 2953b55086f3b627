//! Lines from standard input.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{cell::Cell, thread};

use crate::base::files;

/// Far more than any answer may have.
const LONGEST_LINE: u64 = 1 << 20;
/// Lines that reach a terminal closer together than this were pasted.
const PASTE_GAP: Duration = Duration::from_millis(50);
/// How long a script gets to answer a question that it may not expect.
const PIPE_WAIT: Duration = Duration::from_millis(200);

pub struct LineReader {
    /// Each with the time at which it arrived.
    lines: Receiver<(String, Instant)>,
    peeked: Cell<Option<(String, Instant)>>,
}

impl LineReader {
    pub fn start() -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || std::iter::from_fn(read_line).try_for_each(|line| sender.send((line, Instant::now()))));
        Self { lines, peeked: Cell::default() }
    }

    /// The next line or, with `whole_paste`, all that reached a terminal together with it. `None` is the end.
    pub fn next(&self, whole_paste: bool) -> Option<String> {
        let (mut text, mut last) = self.peeked.take().or_else(|| self.lines.recv().ok())?;
        while whole_paste
            && io::stdin().is_terminal()
            && let Ok((line, at)) = self.lines.recv_timeout(PASTE_GAP)
        {
            if at > last + PASTE_GAP {
                self.peeked.set(Some((line, at)));
                break;
            }
            text.extend(["\n", &line]);
            last = at;
        }
        Some(text.trim().to_owned())
    }

    /// The next line. Without a terminal there may be nobody to wait for.
    pub fn reply(&self) -> Option<String> {
        if io::stdin().is_terminal() { self.next(false) } else { Some(self.lines.recv_timeout(PIPE_WAIT).ok()?.0) }
    }
}

/// In whatever encoding the user's terminal has.
fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| files::decode(&line).trim_end().to_owned())
}
