//! A plot's axes, and the rectangle that they leave for the data.

use ratatui::layout::{Rect, Size};

use super::{Aspect, Plot};
use crate::chart::{axis::Tick, figure::SizeHint, surface::Surface, wrap::width_of};

/// Longer names of axes go in the legend.
pub(super) const WIDEST_X_NAME: u16 = 6;
pub(super) const WIDEST_Y_NAME: u16 = 3;
/// From this height on, the x axis gets a line, on a row of its own above its labels.
const MIN_HEIGHT_FOR_AXIS_LINE: u16 = 11;

pub(super) struct PlotArea {
    pub inside: Rect,
    axis_rows: u16,
    y_ticks: Vec<Tick>,
}

/// The columns for each row of the data's rectangle: fewest, best and most. A cell is about
/// twice as tall as it is wide.
fn proportions(plot: &Plot, width: u16) -> [f32; 3] {
    match plot.aspect {
        Aspect::Wide => [2.2, 3.6, 1000.0],
        // A narrow map is stretched, since it would otherwise have too few rows.
        Aspect::Map => [if width < 24 { 1.1 } else { 1.95 }, 2.2, 4.5],
        Aspect::Tile => [2.0, 2.0, 3.0],
        Aspect::Square => [2.0 * ((plot.x.to - plot.x.from) / (plot.y.to - plot.y.from)).clamp(0.5, 3.0) as f32; 3],
    }
}

pub(super) fn size_hint(plot: &Plot, width: u16) -> SizeHint {
    let [fewest, best, _] = proportions(plot, width);
    let (least, preferred_width, gutter, axis) = match plot.aspect {
        Aspect::Wide => (Size::new(18, 5), 38, 4, 2),
        Aspect::Map | Aspect::Square => (Size::new(12, 7), 38, 4, 1),
        Aspect::Tile => (Size::new(6, 3), 14, 0, 0),
    };
    let rows = |columns_a_row: f32| {
        ((f32::from(width.saturating_sub(gutter)) / columns_a_row) as u16)
            .min(4000)
            .saturating_add(axis)
            .max(least.height)
    };
    SizeHint {
        least,
        preferred: Size::new(preferred_width, rows(best).min(if plot.aspect == Aspect::Wide { 15 } else { 20 })),
        tallest: rows(fewest),
        aspect: Some(best),
    }
}

impl PlotArea {
    pub fn new(plot: &Plot, size: Size) -> Self {
        let height = size.height.min(size_hint(plot, size.width).tallest);
        let axis_rows = match plot.aspect {
            Aspect::Tile => 0,
            _ if height >= MIN_HEIGHT_FOR_AXIS_LINE && plot.heatmap.is_none() => 2,
            _ => 1,
        };
        let rows = height.saturating_sub(axis_rows);
        let y_ticks = if plot.aspect == Aspect::Tile { Vec::new() } else { plot.y.ticks_down(rows) };
        let labels = y_ticks.iter().map(|(_, label)| width_of(label));
        let name = Some(width_of(&plot.y.name)).filter(|width| *width <= WIDEST_Y_NAME && axis_rows > 0);
        let gutter = labels.chain(name).max().map_or(0, |widest| widest + 1);
        let widest = (f32::from(rows) * proportions(plot, size.width)[2]).round() as u16;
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
        let (theme, axis, rows) = (surface.theme, self.inside.x.saturating_sub(1), self.inside.height);
        let mut name = Some(plot.y.name.as_str()).filter(|name| width_of(name) <= WIDEST_Y_NAME);
        for y in 0..rows {
            let tick = self.y_ticks.iter().find(|(row, _)| *row == rows - 1 - y);
            if !plot.has_background(&theme) {
                surface.put(axis, y, if tick.is_some() { '┤' } else { '│' }, theme.muted());
            }
            match tick {
                Some((_, label)) => surface.text_before(axis, y, label, theme.muted()),
                None => surface.text_before(axis, y, name.take().unwrap_or_default(), theme.plain_text()),
            }
        }
    }

    /// With only one row there is no line, as its pieces between the labels would read as minus signs.
    fn draw_x(&self, plot: &Plot, surface: &mut Surface) {
        let (theme, Rect { x: left, width, height: axis, .. }) = (surface.theme, self.inside);
        let (labels, end) = (axis + self.axis_rows - 1, surface.width());
        if labels > axis {
            surface.text(left.saturating_sub(1), axis, &format!("└{}", "─".repeat(width.into())), theme.muted());
        }
        let start_of = |(column, label): &Tick| {
            (left + column).saturating_sub(width_of(label) / 2).min(end.saturating_sub(width_of(label)))
        };
        let mut ticks = plot.x.ticks_across(width);
        if let length @ 1..=WIDEST_X_NAME = width_of(&plot.x.name) {
            let start = (left + width + 1).min(end.saturating_sub(length));
            let clear = ticks.partition_point(|tick| start_of(tick) + width_of(&tick.1) < start);
            // The name pushes the last labels out, unless too few would be left.
            if labels > axis || clear >= ticks.len().min(2) {
                ticks.truncate(if labels > axis { usize::MAX } else { clear });
                surface.text(start.saturating_sub(1), axis, &format!(" {}", plot.x.name), theme.plain_text());
            }
        }
        let mut free_from = 0;
        for tick @ (column, label) in &ticks {
            let start = start_of(tick);
            if start < free_from {
                continue;
            }
            if surface.cell(left + column, axis).is_some_and(|cell| cell.symbol() == "─") {
                surface.put(left + column, axis, '┬', theme.muted());
            }
            surface.text(start, labels, label, theme.muted());
            free_from = start + width_of(label) + 1;
        }
    }
}
