//! Drawing a digit, with the keys or the mouse.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::chart::Chart;
use crate::course::view::Drawing;
use crate::t;
use crate::ui::tui::{Event, KeyHint, screens::parts::plain_key};

/// While the pen is held, the arrows move it instead of changing step.
#[derive(Default)]
pub(super) struct PadInput {
    is_held: bool,
}

impl PadInput {
    /// `drawn` is each chart on screen with its place. Says whether the event was for the pad.
    pub fn update<'a>(
        &mut self,
        drawing: &mut Drawing,
        event: &Event,
        mut drawn: impl Iterator<Item = (&'a Chart, Rect)>,
    ) -> bool {
        if let Event::Mouse(mouse) = event {
            let pixel = drawn.find_map(|(chart, place)| chart.pad_pixel(place, Position::new(mouse.column, mouse.row)));
            return Self::follow(drawing, mouse.kind, pixel);
        }
        match (plain_key(event), self.is_held) {
            (Some(KeyCode::Char('c')), _) => drawing.clear(),
            (Some(KeyCode::Char('d')), false) => self.is_held = true,
            (Some(KeyCode::Char('d') | KeyCode::Tab | KeyCode::Esc | KeyCode::Enter), true) => self.is_held = false,
            (Some(KeyCode::Char(' ')), true) => drawing.toggle_pen(),
            (Some(key), true) => return direction(key).map(|(right, down)| drawing.step(right, down)).is_some(),
            _ => return false,
        }
        true
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn keys(&self, drawing: &Drawing) -> Vec<KeyHint> {
        let clear = KeyHint::new("c", t!("pad-clear"));
        if !self.is_held {
            return vec![KeyHint::new("d", t!("pad-draw")), clear];
        }
        vec![
            KeyHint::new("←↑↓→", t!("pad-move")),
            KeyHint::new("Space", if drawing.is_pen_down() { t!("pad-lift") } else { t!("pad-lower") }),
            clear,
            KeyHint::new("Esc", t!("knobs-leave")),
            KeyHint::new("y u b n", t!("pad-diagonals")).help_only(),
        ]
    }

    fn follow(drawing: &mut Drawing, action: MouseEventKind, pixel: Option<(u8, u8)>) -> bool {
        match (action, pixel) {
            (MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left), Some(pixel)) => {
                // A new press starts a new stroke.
                if matches!(action, MouseEventKind::Down(_)) {
                    drawing.set_pen_down(false);
                }
                drawing.move_to(pixel);
                drawing.set_pen_down(true);
            }
            (MouseEventKind::Up(_) | MouseEventKind::Drag(_), _) => drawing.set_pen_down(false),
            _ => return false,
        }
        true
    }
}

/// The arrows, and Vim's keys with their diagonals.
fn direction(key: KeyCode) -> Option<(i8, i8)> {
    Some(match key {
        KeyCode::Left | KeyCode::Char('h') => (-1, 0),
        KeyCode::Right | KeyCode::Char('l') => (1, 0),
        KeyCode::Up | KeyCode::Char('k') => (0, -1),
        KeyCode::Down | KeyCode::Char('j') => (0, 1),
        KeyCode::Char('y') => (-1, -1),
        KeyCode::Char('u') => (1, -1),
        KeyCode::Char('b') => (-1, 1),
        KeyCode::Char('n') => (1, 1),
        _ => return None,
    })
}
