//! The interface without a terminal, for tests and benchmarks.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use ratatui::{buffer::Buffer, layout::Rect};
use unicode_width::UnicodeWidthStr;

use super::shell::{Shell, TerminalRequest};
use super::{Context, Event, Screen, message::Message};

/// The real shell on a buffer. Each call returns once its jobs and saves have finished.
pub struct Headless {
    shell: Shell,
    area: Rect,
    /// When the last input arrived. Each comes a second after the one before.
    clock: Instant,
    quit: bool,
    edited: Option<PathBuf>,
}

impl Headless {
    /// Opens a screen at 80×24.
    pub fn new(context: Context, first: Box<dyn Screen>) -> Self {
        let shell = Shell::new(context, first);
        let mut headless =
            Self { shell, area: Rect::new(0, 0, 80, 24), clock: Instant::now(), quit: false, edited: None };
        headless.settle();
        headless
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// Presses keys named with spaces between: `"Right j Enter Ctrl-C"`. Any other word is typed.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            match named_key(name) {
                Some(key) => self.input(Input::Key(key)),
                None => self.type_text(name),
            };
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.input(Input::Key(KeyCode::Char(character).into()));
        }
        self
    }

    /// Any event that a terminal could send, after a frame has been drawn, as it would be there.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.burst([input])
    }

    /// Inputs that arrive together, as a paste does where it comes as keys.
    pub fn burst(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.buffer();
        self.clock += Duration::from_secs(1);
        for input in inputs {
            self.shell.handle(Message::Input(input, self.clock));
        }
        self.shell.end_burst();
        self.settle()
    }

    /// Sends an event straight to the screen in front.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.shell.send(event);
        self.settle()
    }

    /// Lets time pass for a screen that is animating.
    pub fn tick(&mut self, elapsed: Duration) -> &mut Self {
        if self.is_animating() { self.send(Event::Tick(elapsed)) } else { self }
    }

    /// Waits for news from outside, such as a change to a watched file, and says whether any came.
    pub fn wait(&mut self, longest: Duration) -> bool {
        let message = self.shell.messages.recv_timeout(longest);
        let came = message.map(|message| self.shell.handle(message)).is_ok();
        self.settle();
        came
    }

    pub fn buffer(&mut self) -> Buffer {
        self.shell.draw(self.area)
    }

    /// The screen as lines of text, without trailing spaces.
    pub fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.area.rows().map(|row| {
            let mut line = String::new();
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, row.y)) {
                line.push_str(cell.symbol());
                x += cell.symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned()
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    pub fn context(&self) -> &Context {
        &self.shell.context
    }

    pub fn is_animating(&self) -> bool {
        self.shell.is_animating()
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// The file that a screen last asked to edit. Change it, then send [`Event::Resumed`].
    pub fn edited(&self) -> Option<&Path> {
        self.edited.as_deref()
    }

    fn settle(&mut self) -> &mut Self {
        while !self.shell.is_idle()
            && let Ok(message) = self.shell.messages.recv()
        {
            self.shell.handle(message);
        }
        match self.shell.take_request() {
            Some(TerminalRequest::Quit) => self.quit = true,
            Some(TerminalRequest::Edit(path)) => self.edited = Some(path),
            Some(TerminalRequest::Suspend | TerminalRequest::Repaint) | None => {}
        }
        self
    }
}

fn named_key(name: &str) -> Option<KeyEvent> {
    if let Some(letter) = name.strip_prefix("Ctrl-").and_then(|letter| letter.parse::<char>().ok()) {
        return Some(KeyEvent::new(KeyCode::Char(letter.to_ascii_lowercase()), KeyModifiers::CONTROL));
    }
    let code = match name {
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "BackTab" => KeyCode::BackTab,
        "Space" => KeyCode::Char(' '),
        "Backspace" => KeyCode::Backspace,
        "Delete" => KeyCode::Delete,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        _ => KeyCode::F(name.strip_prefix('F')?.parse().ok()?),
    };
    Some(code.into())
}
