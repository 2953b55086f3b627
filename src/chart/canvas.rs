//! Fine lines, in braille dots: two across and four down in each cell.

use ratatui::layout::Size;
use ratatui::style::Style;
use schemars::JsonSchema;
use serde::Deserialize;

use super::theme::Glyphs;

/// The bit of each dot of a cell, by row and column.
const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// How a line is drawn, so that colour is never all that tells two apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stroke {
    #[default]
    Solid,
    Dashed,
    Dotted,
}

impl Stroke {
    /// The strokes in turn, for the lines of one chart.
    pub fn nth(index: usize) -> Self {
        [Self::Solid, Self::Dashed, Self::Dotted][index % 3]
    }

    /// Two cells of it, for a legend.
    pub(super) fn sample(self, glyphs: Glyphs) -> &'static str {
        match (self, glyphs) {
            (Self::Solid, _) => "──",
            (Self::Dashed, Glyphs::Unicode) => "╌╌",
            (Self::Dotted, Glyphs::Unicode) => "··",
            (Self::Dashed, _) => "~~",
            (Self::Dotted, _) => "..",
        }
    }
}

#[derive(Clone, Copy, Default)]
struct BrailleCell {
    dots: u8,
    stroke: Stroke,
    style: Style,
    /// The last line that came by, and whether it inks this cell.
    visit: (u32, bool),
}

pub(super) struct Canvas {
    size: Size,
    patches: Vec<BrailleCell>,
    stroke: Stroke,
    style: Style,
    line: u32,
    cells_entered: u32,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let patches = vec![BrailleCell::default(); usize::from(size.width) * usize::from(size.height)];
        Self { size, patches, stroke: Stroke::Solid, style: Style::new(), line: 0, cells_entered: 0 }
    }

    /// Starts a new line.
    pub fn pen(&mut self, stroke: Stroke, style: Style) {
        (self.stroke, self.style, self.line, self.cells_entered) = (stroke, style, self.line + 1, 0);
    }

    /// Dashes are whole cells, since a cell has one colour: a line beneath shows in the gaps.
    pub fn dot(&mut self, x: usize, y: usize) {
        let width = usize::from(self.size.width);
        let Some(patch) = self.patches.get_mut(y / 4 * width + x / 2).filter(|_| x / 2 < width) else { return };
        let is_new = patch.visit.0 != self.line;
        if is_new {
            self.cells_entered += 1;
            patch.visit = (self.line, self.stroke != Stroke::Dashed || !self.cells_entered.is_multiple_of(3));
        }
        if patch.visit.1 && (is_new || self.stroke != Stroke::Dotted) {
            patch.dots |= DOTS[y % 4][x % 2];
            (patch.stroke, patch.style) = (self.stroke, self.style);
        }
    }

    /// Joins places in turn. It skips those that are barely a dot further on, which would thicken the line.
    pub fn line(&mut self, places: impl Iterator<Item = [f64; 2]>) {
        let mut places = places.peekable();
        let Some(mut from) = places.peek().copied() else { return };
        while let Some(to) = places.next() {
            let is_near = (to[0] - from[0]).abs() < 0.9 && (to[1] - from[1]).abs() < 0.45;
            if !is_near || places.peek().is_none() {
                self.segment(from, to);
                from = to;
            }
        }
    }

    /// A straight line between two places, in cells from the top left corner. What falls outside
    /// the canvas is cut off, and a line to a place that is not finite is left out.
    pub fn segment(&mut self, from: [f64; 2], to: [f64; 2]) {
        let limits = [f64::from(self.size.width), f64::from(self.size.height)];
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let (start, change) = (from[axis], to[axis] - from[axis]);
            if !change.is_finite() || (change == 0.0 && !(0.0..limits[axis]).contains(&start)) {
                return;
            }
            if change != 0.0 {
                let (near, far) = (-start / change, (limits[axis] - start) / change);
                (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
            }
        }
        if enters > leaves {
            return;
        }
        let dot_at = |along: f64| {
            let place = |axis: usize| (from[axis] + along * (to[axis] - from[axis])).clamp(0.0, limits[axis]);
            [(2.0 * place(0)).floor(), (4.0 * place(1)).floor()]
        };
        let ([x0, y0], [x1, y1]) = (dot_at(enters), dot_at(leaves));
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1.0);
        for step in 0..=steps as u32 {
            let along = f64::from(step) / steps;
            self.dot((x0 + along * (x1 - x0)).round() as usize, (y0 + along * (y1 - y0)).round() as usize);
        }
    }

    /// The column, row, glyph and style of every cell that has something in it.
    pub fn cells(&self, glyphs: Glyphs) -> impl Iterator<Item = (u16, u16, char, Style)> {
        let width = usize::from(self.size.width.max(1));
        self.patches.iter().enumerate().filter(|(_, patch)| patch.dots != 0).map(move |(index, patch)| {
            let glyph = match (glyphs, patch.stroke) {
                (Glyphs::Unicode, _) => char::from_u32(0x2800 + u32::from(patch.dots)).unwrap_or('*'),
                (_, Stroke::Solid) => slope_glyph(patch.dots),
                (_, Stroke::Dashed) => '~',
                (_, Stroke::Dotted) => '.',
            };
            ((index % width) as u16, (index / width) as u16, glyph, patch.style)
        })
    }
}

/// The ASCII character that lies most like these dots.
fn slope_glyph(dots: u8) -> char {
    let rows = |column: usize| (0..4).filter(move |row| dots & DOTS[*row][column] != 0);
    let (top, bottom) = rows(0).chain(rows(1)).fold((3, 0), |(top, bottom), row| (row.min(top), row.max(bottom)));
    match (rows(0).next(), rows(1).next()) {
        (Some(left), Some(right)) if bottom - top >= 2 && left > right => '/',
        (Some(left), Some(right)) if bottom - top >= 2 && left < right => '\\',
        _ if bottom - top >= 2 => '|',
        _ => ['\'', '\'', '-', '-', '-', '.', '_'][top + bottom],
    }
}
