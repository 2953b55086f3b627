//! Pieces that several screens are built from.

mod browser;
mod knobs;
mod outline;
mod playback;
pub mod test_status;

pub use browser::{Browser, BrowserEntry};
pub use knobs::{KnobPanel, KnobRow};
pub use outline::outline;

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::{Margin, Rect};

use crate::ui::tui::Event;

/// The key of an event, unless Ctrl or Alt is held.
pub fn plain_key(event: &Event) -> Option<KeyCode> {
    match event {
        Event::Key(key) if !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => Some(key.code),
        _ => None,
    }
}

/// An area less its margins: one column to line up with the header, and more where there is room to spare.
pub fn indented(area: Rect) -> Rect {
    let spare = Margin::new((area.width >= 100).into(), (area.height >= 28).into());
    area.intersection(Rect { x: area.x.saturating_add(1), ..area }).inner(spare)
}
