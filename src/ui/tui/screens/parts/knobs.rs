//! A column of knobs, one of them current.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::plain_key;
use crate::chart::Theme;
use crate::course::Turn;
pub use crate::study::lesson::KnobRow;
use crate::t;
use crate::ui::tui::{Event, KeyHint};

/// While it has the focus the arrows are its own. `+` and `-` turn the current knob at any time.
#[derive(Debug, Clone, Copy, Default)]
pub struct KnobPanel {
    pub current: usize,
    pub focused: bool,
}

impl KnobPanel {
    pub const FOCUSED: Self = Self { current: 0, focused: true };
    /// The columns that the cursor, the arrows and the spaces around them take.
    pub const MARKS: usize = 7;

    /// Takes the keys that move between `count` knobs, and says whether it did.
    pub fn update(&mut self, event: &Event, count: usize) -> bool {
        match (plain_key(event), self.focused) {
            _ if count == 0 => return false,
            (Some(KeyCode::Tab | KeyCode::BackTab), _) | (Some(KeyCode::Esc), true) => self.focused ^= true,
            (Some(KeyCode::Up | KeyCode::Char('k')), true) => self.current = (self.current + count - 1) % count,
            (Some(KeyCode::Down | KeyCode::Char('j')), true) => self.current = (self.current + 1) % count,
            _ => return false,
        }
        true
    }

    /// The turn of the current knob that an event asks for.
    pub fn turn(&self, event: &Event) -> Option<Turn> {
        match (plain_key(event)?, self.focused) {
            (KeyCode::Char('-'), _) | (KeyCode::Left | KeyCode::Char('h'), true) => Some(Turn::Down),
            (KeyCode::Char('+' | '='), _) | (KeyCode::Right | KeyCode::Char('l'), true) => Some(Turn::Up),
            _ => None,
        }
    }

    pub fn keys(&self, count: usize) -> Vec<KeyHint> {
        let anytime = KeyHint::new("+ -", t!("knobs-turn-current")).help_only();
        match (count, self.focused) {
            (0, _) => vec![],
            (_, false) => vec![KeyHint::new("Tab", t!("knobs-focus")).explained(t!("knobs-focus-explained")), anytime],
            (1, true) => vec![KeyHint::new("←→", t!("knobs-turn")), KeyHint::new("Tab", t!("knobs-leave"))],
            (_, true) => {
                vec![
                    KeyHint::new("←→", t!("knobs-turn")),
                    KeyHint::new("↑↓", t!("knobs-pick")),
                    KeyHint::new("Tab", t!("knobs-leave")),
                ]
            }
        }
    }

    /// A line a knob, or two where its label and value do not fit side by side.
    pub fn lines(&self, rows: &[KnobRow], width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let labels: Vec<_> = rows.iter().map(|row| theme.spell(&row.label)).collect();
        let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        let mut lines = Vec::new();
        for (index, (row, label)) in rows.iter().zip(&labels).enumerate() {
            let (is_current, value) = (index == self.current, theme.spell(&row.value).into_owned());
            let is_active = is_current && self.focused;
            let lit = if is_active { theme.accent() } else { Style::new() };
            let arrow = |arrow, turns| {
                Span::styled(if turns { arrow } else { " " }, if is_active { lit } else { theme.muted() })
            };
            let room = usize::from(width).saturating_sub(Self::MARKS + value.width());
            let mut spans =
                vec![Span::styled(if is_active { "› " } else { "  " }, lit), Span::styled(label.to_string(), lit)];
            if label.width() > room {
                lines.push(Line::from(std::mem::replace(&mut spans, vec![Span::raw(" ")])));
            } else {
                spans.push(Span::raw(" ".repeat(widest.min(room) - label.width())));
            }
            let value = Span::styled(format!(" {value} "), if is_active { theme.selected() } else { theme.accent() });
            spans.extend([Span::raw(" "), arrow("◂", row.turns_down), value, arrow("▸", row.turns_up)]);
            lines.push(Line::from(spans));
        }
        lines
    }
}
