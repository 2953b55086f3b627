//! The loop: sleep until there is news, take in all of it, then draw once.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{modes, pace::FramePacer, painter::Painter, reader::Reader};
use crate::study::store;
use crate::ui::tui::Event;
use crate::ui::tui::message::{Message, TerminalNews, Worker};
use crate::ui::tui::shell::{Redraw, Shell, TerminalRequest};

/// A flood of messages delays a frame by no more than this.
const LONGEST_DRAIN: Duration = Duration::from_millis(50);

pub(super) enum Ending {
    Quit,
    TerminalGone,
    #[cfg(unix)]
    Signal(i32),
}

pub(super) struct EventLoop {
    painter: Painter,
    pace: FramePacer,
    /// None while the editor or the shell has the terminal.
    reader: Option<Reader>,
    /// Whether the student asked to leave, and so is there to wait for a slow link.
    attended: bool,
    /// Whether we stopped ourselves, and so have already dealt with being resumed.
    #[cfg(unix)]
    suspended: bool,
    #[cfg(unix)]
    _signals: super::signals::Listener,
}

impl EventLoop {
    pub fn new(shell: &Shell) -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            _signals: super::signals::Listener::start(shell.sender.clone())?,
            painter: Painter::start(shell.sender.clone()),
            pace: FramePacer::new(shell.context.hosted),
            reader: None,
            attended: true,
            #[cfg(unix)]
            suspended: false,
        })
    }

    pub fn run(&mut self, shell: &mut Shell) -> io::Result<Ending> {
        self.take_terminal(shell)?;
        loop {
            match shell.take_request() {
                Some(TerminalRequest::Quit) => return Ok(Ending::Quit),
                #[cfg(unix)]
                Some(TerminalRequest::Suspend) => self.suspend(shell)?,
                #[cfg(not(unix))]
                Some(TerminalRequest::Suspend) => {}
                Some(TerminalRequest::Edit(path)) => self.edit(path, shell),
                Some(TerminalRequest::Repaint) => self.repaint(shell),
                None => {}
            }
            let wake = self.draw(shell)?.into_iter().chain(shell.burst_ends()).min();
            let mut next = match wake {
                Some(wake) => shell.messages.recv_timeout(wake.saturating_duration_since(Instant::now())).ok(),
                None => shell.messages.recv().ok(),
            };
            let began = Instant::now();
            if next.is_none() && shell.burst_ends().is_some_and(|end| end <= began) {
                shell.end_burst();
            }
            while let Some(message) = next {
                if let Some(news) = shell.handle(message)
                    && let Some(ending) = self.hear(news, shell)?
                {
                    self.attended = false;
                    return Ok(ending);
                }
                next = (began.elapsed() < LONGEST_DRAIN).then(|| shell.messages.try_recv().ok()).flatten();
            }
        }
    }

    /// Gives the terminal back as it was, if it is still ours.
    pub fn close(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.stop();
            modes::leave(&mut self.painter, self.attended);
        }
    }

    /// Ticks and draws if it is time to, and returns when that may next be so without any news.
    fn draw(&mut self, shell: &mut Shell) -> io::Result<Option<Instant>> {
        if self.reader.is_none() || self.painter.is_busy() || shell.holds_frames() {
            return Ok(None);
        }
        if let Some(elapsed) = self.pace.tick(shell.is_animating()) {
            shell.send(Event::Tick(elapsed));
            shell.invalidate(Redraw::Now);
        }
        let wanted = shell.redraw == Redraw::Now || (shell.redraw == Redraw::Soon && self.pace.is_due());
        if wanted && !shell.holds_frames() {
            if let Some(until) = self.pace.grace(shell.working_since()) {
                return Ok(Some(until));
            }
            let area = self.painter.area();
            let bytes = self.painter.paint(shell.draw(area))?;
            self.pace.spend(bytes, area);
        }
        Ok((shell.is_animating() || shell.redraw != Redraw::No).then(|| self.pace.due()))
    }

    fn hear(&mut self, news: TerminalNews, shell: &mut Shell) -> io::Result<Option<Ending>> {
        match news {
            TerminalNews::Painted => self.painter.painted(),
            TerminalNews::Resized => self.repaint(shell),
            TerminalNews::EditorClosed(outcome) => {
                self.take_terminal(shell)?;
                shell.resume(outcome);
            }
            TerminalNews::Gone => return Ok(Some(Ending::TerminalGone)),
            #[cfg(unix)]
            TerminalNews::Signal(signal) => return self.signalled(signal, shell),
        }
        Ok(None)
    }

    #[cfg(unix)]
    fn signalled(&mut self, signal: i32, shell: &mut Shell) -> io::Result<Option<Ending>> {
        use signal_hook::consts::{SIGCONT, SIGINT, SIGQUIT, SIGWINCH};
        match signal {
            SIGWINCH => self.repaint(shell),
            // These were typed at the editor.
            SIGINT | SIGQUIT | SIGCONT if self.reader.is_none() => {}
            SIGCONT if self.suspended => self.suspended = false,
            // Something else stopped us, and the shell may have reset the terminal meanwhile.
            SIGCONT => {
                self.close();
                self.take_terminal(shell)?;
            }
            _ => return Ok(Some(Ending::Signal(signal))),
        }
        Ok(None)
    }

    fn take_terminal(&mut self, shell: &mut Shell) -> io::Result<()> {
        modes::enter(&mut self.painter)?;
        self.reader = Some(Reader::start(shell.sender.clone())?);
        self.repaint(shell);
        Ok(())
    }

    fn repaint(&mut self, shell: &mut Shell) {
        self.painter.forget();
        shell.invalidate(Redraw::Now);
    }

    fn edit(&mut self, path: PathBuf, shell: &Shell) {
        if self.reader.is_some() {
            self.close();
            Worker::start(&shell.sender).run(move || Message::Terminal(TerminalNews::EditorClosed(store::edit(&path))));
        }
    }

    #[cfg(unix)]
    fn suspend(&mut self, shell: &mut Shell) -> io::Result<()> {
        if self.reader.is_some() {
            self.close();
            self.suspended = true;
            super::signals::stop_until_resumed();
            self.take_terminal(shell)?;
            self.pace.tick(false);
            shell.resume(Ok(()));
        }
        Ok(())
    }
}
