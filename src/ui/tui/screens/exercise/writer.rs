//! The lines of one pane, written from top to bottom, with the place of its cursor and of its text field.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::chart::{self, Theme};
use crate::study::exercise::report;
use crate::ui::tui::widgets::{Scroll, TextField};

pub(super) struct PaneWriter {
    pub width: u16,
    pub theme: Theme,
    lines: Vec<Line<'static>>,
    /// The lines that the student is working on.
    cursor: Option<Range<usize>>,
    /// The column and the lines left free for the field that has the cursor.
    field: Option<(u16, Range<usize>)>,
}

impl PaneWriter {
    pub fn new(area: Rect, theme: Theme) -> Self {
        Self { width: Scroll::width(area), theme, lines: Vec::new(), cursor: None, field: None }
    }

    pub fn line(&mut self, line: Line<'static>) {
        self.lines.push(line);
    }

    pub fn lines(&mut self, lines: Vec<Line<'static>>) {
        self.lines.extend(lines);
    }

    /// One blank line between things, and none at the top.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.line(Line::default());
        }
    }

    pub fn text(&mut self, text: &str, style: Style) {
        self.lines(report::wrapped(text, 0, self.width, style));
    }

    /// Plain text, set off from what came before.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.gap();
        self.text(text, style);
    }

    pub fn prose(&mut self, markdown: &str) {
        self.gap();
        self.lines(chart::prose(markdown, self.width, &self.theme));
    }

    /// Leaves room for the field after a label.
    pub fn field(&mut self, label: Span<'static>, height: u16) {
        let lines = self.lines.len()..self.lines.len() + usize::from(height);
        self.field = Some((u16::try_from(label.width()).unwrap_or(u16::MAX), lines.clone()));
        self.lines.extend(lines.map(|_| Line::from(label.clone())));
    }

    pub fn point_at_last(&mut self, lines: usize) {
        self.cursor = Some(self.lines.len().saturating_sub(lines)..self.lines.len());
    }

    /// Points at some of the lines that are about to be written.
    pub fn point_ahead(&mut self, lines: Range<usize>) {
        self.cursor = Some(self.lines.len() + lines.start..self.lines.len() + lines.end);
    }

    pub fn height(&self) -> u16 {
        u16::try_from(self.lines.len()).unwrap_or(u16::MAX)
    }

    /// How many lines a pane would leave out of sight.
    pub fn hidden_in(&self, area: Rect) -> usize {
        self.lines.len().saturating_sub(area.height.into())
    }

    /// Draws the lines, with the cursor in sight if it has just moved, and the field in the room left for it.
    pub fn draw(
        self,
        scroll: &mut Scroll,
        follow: bool,
        field: Option<&mut TextField>,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        if let Some(cursor) = self.cursor.filter(|_| follow) {
            scroll.reveal(cursor);
        }
        scroll.draw(&self.lines, area, buffer, &self.theme);
        let (Some((column, lines)), Some(field)) = (self.field, field) else { return };
        let row = |line: usize| u16::try_from(line.saturating_sub(scroll.top())).unwrap_or(u16::MAX).min(area.height);
        let (top, bottom) = (row(lines.start), row(lines.end));
        let place =
            Rect::new(area.x.saturating_add(column), area.y + top, self.width.saturating_sub(column), bottom - top);
        field.draw(place, buffer, &self.theme);
    }
}
