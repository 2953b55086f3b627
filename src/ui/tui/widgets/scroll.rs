//! Lines in a pane that scrolls when they do not fit, and shows that it does.

use std::ops::Range;

use crossterm::event::{KeyCode, MouseEventKind};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use crate::chart::Theme;
use crate::ui::tui::Event;

const WHEEL_ROWS: isize = 3;

/// The position in a pane. It learns the pane's size from the last time it was drawn.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    top: usize,
    height: usize,
    length: usize,
    to_reveal: Option<Range<usize>>,
}

impl Scroll {
    /// The width to wrap lines to, which leaves room for the bar.
    pub fn width(area: Rect) -> u16 {
        area.width.saturating_sub(2)
    }

    /// Whether some lines were out of sight in the last frame.
    pub fn overflows(&self) -> bool {
        self.length > self.height
    }

    /// The index of the first line in sight.
    pub fn top(&self) -> usize {
        self.top
    }

    /// Brings these lines into sight in the next frame, or the first of them if not all fit.
    pub fn reveal(&mut self, lines: Range<usize>) {
        self.to_reveal = Some(lines);
    }

    /// Takes ↑↓, `j`, `k`, the page keys, Home, End and the wheel, and says whether it moved.
    pub fn update(&mut self, event: &Event) -> bool {
        let page = self.height.saturating_sub(1).max(1).cast_signed();
        let rows = match event {
            Event::Key(key) => match key.code {
                KeyCode::Up | KeyCode::Char('k') => -1,
                KeyCode::Down | KeyCode::Char('j') => 1,
                KeyCode::PageUp => -page,
                KeyCode::PageDown => page,
                KeyCode::Home => isize::MIN,
                KeyCode::End => isize::MAX,
                _ => 0,
            },
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => -WHEEL_ROWS,
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => WHEEL_ROWS,
            _ => 0,
        };
        let before = self.top;
        self.top = self.top.saturating_add_signed(rows).min(self.last_top());
        self.top != before
    }

    /// Draws lines that are already wrapped to [`Scroll::width`].
    pub fn draw(&mut self, lines: &[Line], area: Rect, buffer: &mut Buffer, theme: &Theme) {
        (self.height, self.length) = (usize::from(area.height), lines.len());
        if let Some(wanted) = self.to_reveal.take() {
            self.top = self.top.max(wanted.end.saturating_sub(self.height)).min(wanted.start);
        }
        self.top = self.top.min(self.last_top());
        for (line, row) in lines.iter().skip(self.top).zip(area.rows()) {
            line.render(row, buffer);
        }
        if self.overflows() && !area.is_empty() {
            self.draw_bar(area, buffer, theme);
        }
    }

    fn draw_bar(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let arrow = |more: bool| if more { theme.accent() } else { theme.muted() };
        let (above, below) = (self.top > 0, self.top < self.last_top());
        let mut state =
            ScrollbarState::new(self.last_top() + 1).position(self.top).viewport_content_length(self.height);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(Some(if above { "↑" } else { "│" }))
            .begin_style(arrow(above))
            .end_symbol(Some(if below { "↓" } else { "│" }))
            .end_style(arrow(below))
            .track_symbol(Some("│"))
            .track_style(theme.muted())
            .thumb_symbol("█")
            .thumb_style(theme.muted())
            .render(area, buffer, &mut state);
    }

    fn last_top(&self) -> usize {
        self.length.saturating_sub(self.height)
    }
}
