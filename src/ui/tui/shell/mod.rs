//! The shell: it routes events to screens and carries out their effects, knowing no terminal.

mod bursts;
mod effects;
mod input;

use std::sync::mpsc::{self, Receiver, Sender};
use std::{panic, path::PathBuf, time::Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use self::bursts::InputQueue;
use super::chrome::Chrome;
use super::message::{Message, TerminalNews};
use super::stack::{ScreenId, Stack};
use super::{Context, Event, Screen, saver::Saver, workers::Workers};
use crate::Result;

/// What the shell needs the terminal's owner to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TerminalRequest {
    Quit,
    Suspend,
    Repaint,
    Edit(PathBuf),
}

/// How soon the screen needs drawing again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Redraw {
    No,
    /// At the pace of an animation.
    Soon,
    Now,
}

pub(super) struct Shell {
    pub context: Context,
    pub sender: Sender<Message>,
    pub messages: Receiver<Message>,
    pub redraw: Redraw,
    stack: Stack,
    chrome: Chrome,
    workers: Workers,
    saver: Saver,
    request: Option<TerminalRequest>,
    /// Input that the screen is not ready for, as comes in a burst over a slow link.
    typed_ahead: InputQueue,
}

impl Shell {
    pub fn new(mut context: Context, first: Box<dyn Screen>) -> Self {
        let (sender, messages) = mpsc::channel();
        // Saving straight away finds a full disk before any work is at stake.
        context.recorded = true;
        let mut shell = Self {
            saver: Saver::new(context.progress.clone()),
            context,
            sender,
            messages,
            redraw: Redraw::Now,
            stack: Stack::default(),
            chrome: Chrome::default(),
            workers: Workers::default(),
            request: None,
            typed_ahead: InputQueue::default(),
        };
        let id = shell.stack.open(first, None);
        shell.deliver(id, Event::Opened);
        shell
    }

    /// Deals with a message, or hands it back if it concerns the terminal.
    pub fn handle(&mut self, message: Message) -> Option<TerminalNews> {
        match message {
            Message::Input(crossterm::event::Event::Resize(..), _) => return Some(TerminalNews::Resized),
            Message::Input(input, at) => self.input(input, at),
            Message::Worked(delivery) => {
                if let Some((screen, done)) = self.workers.receive(delivery) {
                    let awaited = done.finished && !self.is_animating();
                    self.invalidate(if awaited { Redraw::Now } else { Redraw::Soon });
                    self.deliver(screen, Event::Done(done));
                }
            }
            Message::Saved(saved) => {
                let problems = self.saver.receive(*saved, &mut self.context);
                problems.into_iter().for_each(|problem| self.chrome.notices.report(problem));
                self.invalidate(Redraw::Soon);
            }
            Message::Changed(screen) => {
                self.invalidate(Redraw::Now);
                self.deliver(screen, Event::Changed);
            }
            Message::Panicked(cause) => {
                // The task that failed may be the save under way, so `finish` waits for one more.
                (self.saver.busy, self.context.recorded) = (false, true);
                panic::resume_unwind(cause)
            }
            Message::Terminal(news) => return Some(news),
        }
        self.pass_input_on();
        self.start_threads();
        None
    }

    /// When to call [`end_burst`](Self::end_burst), if a key is waiting to see what follows it.
    pub fn burst_ends(&self) -> Option<Instant> {
        self.typed_ahead.burst_ends()
    }

    pub fn end_burst(&mut self) {
        self.typed_ahead.end_burst();
        self.pass_input_on();
    }

    /// Sends an event to the screen in front.
    pub fn send(&mut self, event: Event) {
        if let Some(front) = self.stack.front() {
            self.deliver(front.id, event);
        }
    }

    /// Tells the screen that the student is back from the editor or from Ctrl-Z.
    pub fn resume(&mut self, outcome: Result<()>) {
        if let Err(problem) = outcome {
            self.chrome.notices.report(problem);
        }
        self.saver.retry(&mut self.context);
        self.send(Event::Resumed);
    }

    pub fn invalidate(&mut self, redraw: Redraw) {
        self.redraw = self.redraw.max(redraw);
    }

    pub fn draw(&mut self, area: Rect) -> Buffer {
        let mut buffer = Buffer::empty(area);
        if let Some(front) = self.stack.front_mut() {
            self.chrome.draw(front.screen.as_mut(), self.saver.failure.as_ref(), &mut buffer, &self.context);
        }
        self.context.theme.finish(&mut buffer);
        self.redraw = Redraw::No;
        buffer
    }

    /// The pending request, once everything is saved.
    pub fn take_request(&mut self) -> Option<TerminalRequest> {
        self.request.take_if(|_| !self.saver.busy)
    }

    pub fn is_animating(&self) -> bool {
        self.visible_screen().is_some_and(Screen::is_animating)
    }

    /// Whether no job is running and nothing is being saved.
    pub fn is_idle(&self) -> bool {
        self.working_since().is_none() && !self.saver.busy
    }

    pub fn working_since(&self) -> Option<Instant> {
        self.workers.busy_since()
    }

    pub fn holds_frames(&self) -> bool {
        self.saver.holds_frames(&self.context)
    }

    /// Cancels all work, and waits until the disk has everything or has refused it once more.
    pub fn finish(&mut self) -> Result<()> {
        self.workers.cancel(|_| true);
        self.saver.retry(&mut self.context);
        let mut refused = None;
        self.saver.start(&mut self.context, &self.sender);
        while self.saver.busy {
            match self.messages.recv() {
                Ok(Message::Saved(saved)) => refused = self.saver.receive(*saved, &mut self.context).pop(),
                Ok(Message::Panicked(_)) | Err(_) => break,
                Ok(_) => {}
            }
            self.saver.start(&mut self.context, &self.sender);
        }
        self.saver.failure.take().or(refused).map_or(Ok(()), Err)
    }

    fn visible_screen(&self) -> Option<&(dyn Screen + 'static)> {
        self.stack.front().filter(|_| self.chrome.shows_screen()).map(|front| front.screen.as_ref())
    }

    fn deliver(&mut self, id: ScreenId, event: Event) {
        if let Some(entry) = self.stack.get(id) {
            entry.screen.update(event, &mut self.context);
            self.apply_effects(id);
        }
    }

    fn start_threads(&mut self) {
        self.saver.start(&mut self.context, &self.sender);
        if !self.saver.has_saves() {
            self.workers.start(&self.context, &self.sender);
        }
    }
}
