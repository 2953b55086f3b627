//! A rectangle of the screen to draw on, where whatever falls outside is dropped.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::theme::{Glyphs, Theme};
use super::wrap::width_of;
use crate::t;

/// Places on it are counted from its own top left corner.
pub(super) struct Surface<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub theme: Theme,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, theme: Theme) -> Self {
        let area = area.intersection(buffer.area);
        Self { buffer, area, theme }
    }

    pub fn width(&self) -> u16 {
        self.area.width
    }

    pub fn height(&self) -> u16 {
        self.area.height
    }

    pub fn size(&self) -> Size {
        self.area.as_size()
    }

    pub fn part(&mut self, part: Rect) -> Surface<'_> {
        let (x, y) = (part.x.min(self.width()), part.y.min(self.height()));
        let area = Rect {
            x: self.area.x + x,
            y: self.area.y + y,
            width: part.width.min(self.width() - x),
            height: part.height.min(self.height() - y),
        };
        Surface { buffer: self.buffer, area, theme: self.theme }
    }

    pub fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        if x >= self.width() || y >= self.height() {
            return None;
        }
        self.buffer.cell_mut((self.area.x + x, self.area.y + y))
    }

    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Colours a cell's upper and lower half.
    pub fn halves(&mut self, x: u16, y: u16, top: Color, bottom: Color) {
        if top == bottom || self.theme.glyphs == Glyphs::Ascii {
            self.put(x, y, ' ', Style::new().bg(top));
        } else if top == Color::Reset {
            self.put(x, y, '▄', Style::new().fg(bottom).bg(top));
        } else {
            self.put(x, y, '▀', Style::new().fg(top).bg(bottom));
        }
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if x < self.width() && y < self.height() {
            let available = usize::from(self.width() - x);
            self.buffer.set_stringn(self.area.x + x, self.area.y + y, text, available, style);
        }
    }

    /// Text that ends just before column `end`.
    pub fn text_before(&mut self, end: u16, y: u16, text: &str, style: Style) {
        self.text(end.saturating_sub(width_of(text)), y, text, style);
    }

    /// Text in the middle of the `width` columns from `x`, cut to them.
    pub fn text_centred(&mut self, x: u16, y: u16, width: u16, text: &str, style: Style) {
        let margin = width.saturating_sub(width_of(text)) / 2;
        self.part(Rect { x, y, width, height: 1 }).text(margin, 0, text, style);
    }

    /// Draws items in cells of one size, `across` to a row and `pitch` columns apart, and counts any that do not fit.
    pub fn tiles<T>(&mut self, items: &[T], cell: Size, (across, pitch): (u16, u16), draw: impl Fn(&T, &mut Surface)) {
        let is_cut = items.len().div_ceil(across.into()) * usize::from(cell.height) > usize::from(self.height());
        let down = self.height().saturating_sub(is_cut.into()) / cell.height;
        let places = (0..down).flat_map(|row| (0..across).map(move |column| (column * pitch, row * cell.height)));
        for (item, (x, y)) in items.iter().zip(places) {
            draw(item, &mut self.part(Rect { x, y, width: cell.width, height: cell.height }));
        }
        if is_cut {
            self.left_out(down * cell.height, items.len().saturating_sub(usize::from(down) * usize::from(across)));
        }
    }

    /// Says, on a row of its own, how many things did not fit.
    pub fn left_out(&mut self, y: u16, count: usize) {
        let words = format!("{:1$}", t!("chart-more", count = count), usize::from(self.width()));
        self.text(0, y, &words, Style::reset().patch(self.theme.muted()));
    }

    pub fn lines(&mut self, top: u16, lines: &[Line]) {
        for (y, line) in (top..self.height()).zip(lines) {
            self.buffer.set_line(self.area.x, self.area.y + y, line, self.area.width);
        }
    }
}
