//! Input that waits its turn, grouped into bursts: where a paste arrives as keys, that is all that tells it from typing.

use std::time::{Duration, Instant};
use std::{cell::Cell, collections::VecDeque, rc::Rc};

use crossterm::event::KeyCode;

use crate::ui::tui::{Event, Screen};

/// Keys that come closer together than this were not pressed one by one.
const GAP: Duration = Duration::from_millis(50);
/// How long a lone key waits for others, which is less than a frame.
const FIRST_GAP: Duration = Duration::from_millis(10);
/// A slow link can join a command and its confirmation, but those have fewer letters.
const LETTERS_OF_PROSE: usize = 3;

#[derive(Default)]
pub(super) struct InputQueue {
    events: VecDeque<(Event, Rc<Burst>)>,
    burst: Rc<Burst>,
    last_arrival: Option<Instant>,
}

#[derive(Default)]
struct Burst {
    letters: Cell<usize>,
    /// When it ends unless more comes. `None` once it has.
    ends: Cell<Option<Instant>>,
    has_lines: Cell<bool>,
}

pub(super) enum NextInput {
    Event(Event),
    /// A key in a stream of prose, which would have confirmed something final.
    Refused,
}

impl InputQueue {
    pub fn push(&mut self, event: Event, at: Instant) {
        let follows = self.last_arrival.replace(at).is_some_and(|last| at < last + GAP);
        if !follows {
            self.end_burst();
            self.burst = Rc::default();
        }
        let is_letter = key(&event).and_then(|key| key.as_char()).is_some_and(char::is_alphabetic);
        self.burst.letters.update(|letters| letters + usize::from(is_letter));
        self.burst.ends.set(Some(at + if follows { GAP } else { FIRST_GAP }));
        self.events.push_back((event, self.burst.clone()));
    }

    /// When to call [`end_burst`](Self::end_burst), if input is waiting for that.
    pub fn burst_ends(&self) -> Option<Instant> {
        self.burst.ends.get().filter(|_| !self.events.is_empty())
    }

    pub fn end_burst(&mut self) {
        self.burst.ends.set(None);
    }

    /// The next input, if the screen is ready for it and its meaning is known.
    pub fn next_for(&mut self, screen: Option<&dyn Screen>) -> Option<NextInput> {
        let (event, burst) = self.events.front()?;
        let Some(screen) = screen else { return self.pop() };
        let (is_final, is_prose) = (screen.is_final(event), burst.letters.get() >= LETTERS_OF_PROSE);
        let text = match key(event).filter(|_| screen.takes_lines()) {
            Some(KeyCode::Enter) => Some("\n"),
            Some(KeyCode::Tab) => Some(" "),
            _ => None,
        };
        if screen.defers(event) || ((is_final || text.is_some()) && burst.ends.get().is_some()) {
            return None;
        }
        let mut rest = self.events.iter().skip(1).take_while(|(_, other)| Rc::ptr_eq(burst, other));
        let mut has_more = || rest.any(|(event, _)| matches!(key(event), Some(KeyCode::Char(_))));
        let next = match text {
            Some(text) if is_prose && (burst.has_lines.get() || has_more()) => {
                burst.has_lines.set(true);
                NextInput::Event(Event::Paste(text.to_owned()))
            }
            _ if is_prose && is_final => NextInput::Refused,
            _ => return self.pop(),
        };
        self.pop().and(Some(next))
    }

    fn pop(&mut self) -> Option<NextInput> {
        self.events.pop_front().map(|(event, _)| NextInput::Event(event))
    }
}

fn key(event: &Event) -> Option<KeyCode> {
    if let Event::Key(key) = event { Some(key.code) } else { None }
}
