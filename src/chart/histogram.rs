//! How many values fall in each of some equal ranges.

use ratatui::layout::Size;

use super::axis::{Axis, Spacing};
use super::bars::RISING;
use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::wrap::{cells, width_of};
use crate::base::i18n::format::natural;
use crate::t;

const MOST_BINS: f64 = 24.0;
const WIDEST_BIN: u16 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram {
    /// From the start of the first bin to the end of the last.
    axis: Axis,
    pub counts: Vec<usize>,
}

impl Histogram {
    /// In bins of a round width. Values that are not finite are left out.
    pub fn of(values: &[f64]) -> Self {
        let values = || values.iter().copied().filter(|value| value.is_finite());
        let spacing = if values().all(|value| value.fract() == 0.0) { Spacing::Whole } else { Spacing::Even };
        let span = Axis::spanning("", values(), spacing);
        let step = span.steps().find(|step| (span.to - span.from) / step < MOST_BINS - 1.0).unwrap_or(1.0);
        // In single precision, 0.3 may lie just under the edge that it belongs on.
        let bin = |value: f64| (value / step + 1e-4).floor();
        let first = bin(span.from);
        let mut counts = vec![0; (bin(span.to) - first).min(MOST_BINS) as usize + 1];
        for value in values() {
            counts.get_mut((bin(value) - first) as usize).into_iter().for_each(|count| *count += 1);
        }
        // A bin of one whole number has its tick in the middle.
        let from = first * step - if spacing == Spacing::Whole && step == 1.0 { 0.5 } else { 0.0 };
        Self { axis: Axis { from, to: from + step * counts.len() as f64, ..span }, counts }
    }

    fn largest(&self) -> usize {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// The columns of the largest count, and of the axis beside it.
    fn margin(&self) -> u16 {
        width_of(&self.largest().to_string()) + 1
    }
}

/// Counts as one line of little bars, at most so many columns wide.
pub fn sparkline(counts: &[usize], width: usize) -> String {
    let merged = counts.chunks(counts.len().div_ceil(width.max(1)).max(1));
    let sums: Vec<usize> = merged.map(|bins| bins.iter().sum()).collect();
    let (largest, each) = (sums.iter().copied().max().unwrap_or(0), (width / sums.len().max(1)).min(3));
    // The tallest stops short of the line above, and wide bars stand apart.
    let bar = |sum: &usize| RISING[(6 * sum).div_ceil(largest.max(1))].to_string().repeat(each.min(2));
    sums.iter().map(bar).collect::<Vec<_>>().join(if each > 2 { " " } else { "" })
}

impl Draw for Histogram {
    fn size_hint(&self, _width: u16) -> SizeHint {
        let least = Size::new(self.margin() + cells(self.counts.len()) + 1, 3);
        SizeHint { least, preferred: Size::new(least.width.max(36), 7), tallest: 16, aspect: Some(4.0) }
    }

    fn draw(&self, surface: &mut Surface) {
        let (theme, left, lines) = (surface.theme, self.margin(), surface.height().saturating_sub(1));
        let bins = cells(self.counts.len()).max(1);
        let room = surface.width().saturating_sub(left + 1).max(bins);
        // Wide bars are equal and stand apart. Narrow ones share out every column.
        let pitch = Some((room / bins).min(WIDEST_BIN)).filter(|pitch| *pitch > 2);
        let length = pitch.map_or(room, |pitch| pitch * bins);
        (0..lines).for_each(|y| surface.put(left - 1, y, if y == 0 { '┤' } else { '│' }, theme.muted()));
        surface.text(0, 0, &self.largest().to_string(), theme.muted());
        for x in (0..length).filter(|x| pitch.is_none_or(|pitch| x % pitch + 1 < pitch)) {
            let count = self.counts.get(usize::from(x) * self.counts.len() / usize::from(length)).unwrap_or(&0);
            // In eighths of a line, rounded up so that any count shows.
            let height = (8 * usize::from(lines) * count).div_ceil(self.largest().max(1));
            for (from_bottom, y) in (0..lines).rev().enumerate() {
                surface.put(left + x, y, RISING[height.saturating_sub(8 * from_bottom).min(8)], theme.class(0));
            }
        }
        for (column, label) in self.axis.ticks_across(length) {
            let x = (left + column).saturating_sub(width_of(&label) / 2);
            surface.text(x.min(surface.width().saturating_sub(width_of(&label))), lines, &label, theme.muted());
        }
    }

    fn describe(&self) -> Vec<String> {
        let counts: Vec<_> = self.counts.iter().map(usize::to_string).collect();
        let (from, to) = (natural(self.axis.from), natural(self.axis.to));
        vec![t!("chart-says-histogram", from = from, to = to, counts = counts.join(", "))]
    }
}
