//! A list on the left, and more about its current entry on the right.

use crossterm::event::{KeyCode, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::plain_key;
use crate::chart::Theme;
use crate::ui::tui::{Event, widgets::Scroll, widgets::shortened};

const PAGE: usize = 10;
const WIDEST_LIST: u16 = 56;
const WIDEST_DETAIL: u16 = 76;

#[derive(Debug, Clone, Default)]
pub struct Browser {
    pub cursor: usize,
    list: Scroll,
    detail: Scroll,
}

#[derive(Debug, Clone, Default)]
pub struct BrowserEntry {
    /// Starts a new group above this entry.
    pub heading: Option<String>,
    pub label: String,
    /// Shown at the right of the label.
    pub badge: Span<'static>,
}

impl Browser {
    /// Moves among `count` entries, and says whether the event was for it.
    pub fn update(&mut self, event: &Event, count: usize) -> bool {
        let wheel = if let Event::Mouse(mouse) = event { Some(mouse.kind) } else { None };
        let cursor = match (plain_key(event), wheel) {
            (Some(KeyCode::PageUp | KeyCode::PageDown), _) if self.detail.overflows() => {
                return self.detail.update(event);
            }
            (Some(KeyCode::Up | KeyCode::Char('k')), _) | (_, Some(MouseEventKind::ScrollUp)) => {
                self.cursor.saturating_sub(1)
            }
            (Some(KeyCode::Down | KeyCode::Char('j')), _) | (_, Some(MouseEventKind::ScrollDown)) => self.cursor + 1,
            (Some(KeyCode::PageUp), _) => self.cursor.saturating_sub(PAGE),
            (Some(KeyCode::PageDown), _) => self.cursor + PAGE,
            (Some(KeyCode::Home), _) => 0,
            (Some(KeyCode::End), _) => count,
            _ => return false,
        };
        (self.cursor, self.detail) = (cursor.min(count.saturating_sub(1)), Scroll::default());
        true
    }

    /// `detail` lays the current entry's text out for a width.
    pub fn draw(
        &mut self,
        entries: &[BrowserEntry],
        detail: impl FnOnce(u16) -> Vec<Line<'static>>,
        area: Rect,
        buffer: &mut Buffer,
        theme: &Theme,
    ) {
        let panes = [Constraint::Length((area.width / 2).min(WIDEST_LIST)), Constraint::Max(WIDEST_DETAIL)];
        let [left, right] = Layout::horizontal(panes).areas(super::indented(area));
        let mut lines = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let first = lines.len();
            if let Some(heading) = &entry.heading {
                lines.extend((index > 0).then(Line::default));
                lines.push(Line::styled(heading.clone(), theme.heading()));
            }
            lines.push(entry.line(index == self.cursor, Scroll::width(left), theme));
            if index == self.cursor {
                self.list.reveal(first..lines.len());
            }
        }
        self.list.draw(&lines, left, buffer, theme);
        let rule = Block::new().borders(Borders::LEFT).border_style(theme.muted()).padding(Padding::left(1));
        let inside = rule.inner(right);
        // A scroll bar is rule enough.
        if !self.list.overflows() {
            rule.render(right, buffer);
        }
        self.detail.draw(&detail(Scroll::width(inside)), inside, buffer, theme);
    }
}

impl BrowserEntry {
    fn line(&self, is_current: bool, width: u16, theme: &Theme) -> Line<'static> {
        let room = usize::from(width).saturating_sub(3 + self.badge.width());
        let label = shortened(&theme.spell(&self.label), room);
        let padding = " ".repeat(room.saturating_sub(label.width()));
        let (cursor, style) = if is_current { ("›", theme.selected()) } else { (" ", Style::new()) };
        Line::from(vec![Span::styled(format!("{cursor} {label}{padding}"), style), Span::raw(" "), self.badge.clone()])
    }
}
