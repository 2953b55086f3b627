//! What a screen is: state that events update, and that draws itself.

use std::time::Duration;

use crossterm::event::{KeyEvent, MouseEvent};
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{Context, Done, KeyHint};

/// One page of the interface. The shell draws the header and footer around it, and keeps
/// `q`, `?`, `L`, F1, Ctrl-C, Ctrl-L and Ctrl-Z for itself.
pub trait Screen {
    /// Reacts to an event. Anything slow goes to [`Context::work`].
    fn update(&mut self, event: Event, context: &mut Context);

    /// Draws into `area`, which is at least 60×12.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);

    fn heading(&self, context: &Context) -> Heading;

    /// The keys that work now, the most useful first: the footer drops them from the end.
    fn keys(&self, context: &Context) -> Vec<KeyHint>;

    /// While this holds, `q`, `?` and `L` reach the screen as text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether an input has to wait for the screen's work. The shell keeps it, and all that is typed after it.
    fn defers(&self, _input: &Event) -> bool {
        false
    }

    /// While this holds, a line break in a paste that arrives as keys is text, and not the key Enter.
    fn takes_lines(&self) -> bool {
        false
    }

    /// Whether an input would do something that cannot be undone. The shell refuses it in a stream of prose.
    fn is_final(&self, _input: &Event) -> bool {
        false
    }

    /// While this holds, the screen receives [`Event::Tick`].
    fn is_animating(&self) -> bool {
        false
    }
}

/// Something that happened to a screen.
#[derive(Debug)]
pub enum Event {
    /// Always the first event. Work starts here, since jobs belong to the screen being updated.
    Opened,
    /// A key press. A character never carries Shift or AltGr.
    Key(KeyEvent),
    /// Pasted text, with `\n` as its only control character.
    Paste(String),
    /// A click, a drag or the wheel, in the coordinates that `draw` is given.
    Mouse(MouseEvent),
    /// The time since the last tick, which is longer on a slow link.
    Tick(Duration),
    /// A result of this screen's work. It arrives even while another screen is on top.
    Done(Done),
    /// The screen is in front again, after another screen, the editor or Ctrl-Z.
    Resumed,
    /// The language changed, so any text that the screen has kept is stale.
    Language,
    /// Something changed under a path given to [`Context::watch`].
    Changed,
}

/// What the header says about a screen.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub title: String,
    /// The current step, counted from one, and the number of steps.
    pub position: Option<(usize, usize)>,
    /// Shown at the right.
    pub status: Line<'static>,
}

impl Heading {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    #[must_use]
    pub fn at(mut self, step: usize, steps: usize) -> Self {
        self.position = Some((step, steps));
        self
    }

    #[must_use]
    pub fn status(mut self, status: impl Into<Line<'static>>) -> Self {
        self.status = status.into();
        self
    }
}
