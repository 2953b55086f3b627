//! A plot's axes, and the rectangle that they leave for the data.

use ratatui::layout::{Rect, Size};

use super::{Plot, Shape};
use crate::chart::axis::Tick;
use crate::chart::figure::Room;
use crate::chart::surface::Surface;
use crate::chart::wrap::width_of;

/// Longer names of axes go in the legend.
pub(super) const WIDEST_X_NAME: u16 = 6;
pub(super) const WIDEST_Y_NAME: u16 = 3;
/// From this height on, the x labels get a row of their own under the axis.
const ROOMY: u16 = 13;

pub(super) struct Frame {
    pub inside: Rect,
    axis_rows: u16,
    y_ticks: Vec<Tick>,
}

/// The columns for each row of the data's rectangle: fewest, best and most. A cell is about
/// twice as tall as it is wide.
fn proportions(plot: &Plot) -> [f32; 3] {
    match plot.shape {
        Shape::Wide => [2.2, 3.6, 1000.0],
        Shape::Map => [1.7, 2.2, 5.0],
        Shape::Tile => [2.0, 2.0, 3.0],
        Shape::Square => [2.0 * ((plot.x.to - plot.x.from) / (plot.y.to - plot.y.from)).clamp(0.5, 3.0) as f32; 3],
    }
}

pub(super) fn room(plot: &Plot, width: u16) -> Room {
    let [fewest, best, _] = proportions(plot);
    let (least, preferred_width, gutter, axis) = match plot.shape {
        Shape::Wide => (Size::new(18, 5), 44, 4, 2),
        Shape::Map | Shape::Square => (Size::new(12, 7), 38, 4, 1),
        Shape::Tile => (Size::new(6, 3), 14, 0, 0),
    };
    let rows = |columns_a_row: f32| {
        ((f32::from(width.saturating_sub(gutter)) / columns_a_row) as u16)
            .min(4000)
            .saturating_add(axis)
            .max(least.height)
    };
    Room { least, preferred: Size::new(preferred_width, rows(best).min(20)), tallest: rows(fewest), aspect: Some(best) }
}

impl Frame {
    pub fn new(plot: &Plot, size: Size) -> Self {
        let height = size.height.min(room(plot, size.width).tallest);
        let axis_rows = match plot.shape {
            Shape::Tile => 0,
            Shape::Wide if height >= ROOMY => 2,
            _ => 1,
        };
        let rows = height.saturating_sub(axis_rows);
        let y_ticks = if plot.shape == Shape::Tile { Vec::new() } else { plot.y.ticks_down(rows) };
        let labels = y_ticks.iter().map(|(_, label)| width_of(label));
        let name = Some(width_of(&plot.y.name)).filter(|width| *width <= WIDEST_Y_NAME && axis_rows > 0);
        let gutter = labels.chain(name).max().map_or(0, |widest| widest + 1);
        let widest = (f32::from(rows) * proportions(plot)[2]).round() as u16;
        let inside = Rect::new(gutter, 0, size.width.saturating_sub(gutter).min(widest), rows);
        Self { inside, axis_rows, y_ticks }
    }

    pub fn height(&self) -> u16 {
        self.inside.height + self.axis_rows
    }

    pub fn draw(&self, plot: &Plot, surface: &mut Surface) {
        if self.axis_rows > 0 && !self.inside.is_empty() {
            self.draw_y(plot, surface);
            self.draw_x(plot, surface);
        }
    }

    fn draw_y(&self, plot: &Plot, surface: &mut Surface) {
        let (muted, axis, rows) = (surface.theme.muted(), self.inside.x.saturating_sub(1), self.inside.height);
        let mut name = Some(&plot.y.name).filter(|name| width_of(name) <= WIDEST_Y_NAME);
        for y in 0..rows {
            let tick = self.y_ticks.iter().find(|(row, _)| *row == rows - 1 - y);
            surface.put(axis, y, if tick.is_some() { '┤' } else { '│' }, muted);
            match tick {
                Some((_, label)) => surface.text_before(axis, y, label, muted),
                None => {
                    surface.text_before(axis, y, name.take().map_or("", String::as_str), surface.theme.plain_text())
                }
            }
        }
    }

    /// With one row to spare, the labels sit in the axis itself.
    fn draw_x(&self, plot: &Plot, surface: &mut Surface) {
        let (muted, Rect { x: left, width, height: axis, .. }) = (surface.theme.muted(), self.inside);
        let labels = axis + self.axis_rows - 1;
        surface.put(left.saturating_sub(1), axis, '└', muted);
        surface.text(left, axis, &"─".repeat(usize::from(width)), muted);
        let name = Some(&plot.x.name).filter(|name| (1..=WIDEST_X_NAME).contains(&width_of(name)));
        let mut free_from = 0;
        let mut gaps = Vec::new();
        for (column, label) in plot.x.ticks_across(width) {
            let length = width_of(&label);
            let start = (left + column).saturating_sub(length / 2).min(surface.width().saturating_sub(length));
            if start >= free_from {
                surface.put(left + column, axis, '┬', muted);
                surface.text(start, labels, &label, muted);
                gaps.push(free_from.max(left)..start.saturating_sub(1));
                free_from = start + length + 1;
            }
        }
        gaps.push(free_from..surface.width().min(left + width + WIDEST_X_NAME + 1));
        // The name takes the last gap between labels that holds it, or else the corner.
        if let Some(name) = name {
            let length = width_of(name);
            let gap = gaps.iter().rev().find(|gap| gap.len() >= usize::from(length));
            let start = gap.map_or(0, |gap| (gap.start + (gap.end - gap.start - length) / 2).max(gap.start));
            surface.text(start, labels, name, surface.theme.plain_text());
        }
    }
}
