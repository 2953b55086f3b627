//! A pane's charts, cut into as many pages as the room makes necessary.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::chart::{self, Chart, SizeHint, Theme};
use crate::ui::tui::widgets::Charts;

#[derive(Default)]
pub(super) struct ChartPages {
    pub zoom: Charts,
    /// From 0.
    pub current: usize,
    /// How many the last frame had.
    pub count: usize,
    /// The charts of the current page, which are those that zoom.
    shown: Range<usize>,
}

/// How a pane's charts share its room.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    /// The first two are wanted together, even if that squeezes them.
    pub squeezes_two: bool,
    /// Charts that the first page has no room for are left to other panes.
    pub first_page_only: bool,
}

impl ChartPages {
    pub fn draw(&mut self, charts: &[Chart], packing: Packing, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        if !self.zoom.is_zoomed() {
            let pages = cut(charts, packing, area);
            self.count = if packing.first_page_only { 1 } else { pages.len() };
            self.current = self.current.min(self.count.saturating_sub(1));
            self.shown = pages.get(self.current).cloned().unwrap_or_default();
        }
        self.zoom.draw(charts.get(self.shown.clone()).unwrap_or(charts), area, buffer, theme);
    }
}

fn cut(charts: &[Chart], packing: Packing, area: Rect) -> Vec<Range<usize>> {
    let mut pages: Vec<Range<usize>> = Vec::new();
    for index in 0..charts.len() {
        let is_squeezed = packing.squeezes_two && index == 1;
        let shares =
            |page: &Range<usize>| can_share(charts.get(page.start..=index).unwrap_or_default(), is_squeezed, area);
        match pages.last_mut() {
            Some(page) if shares(page) => page.end += 1,
            _ => pages.push(index..index + 1),
        }
    }
    pages
}

/// Unless they are to be squeezed, each chart must get most of the width that it likes, and some of the height.
fn can_share(charts: &[Chart], is_squeezed: bool, area: Rect) -> bool {
    let is_at_ease = |(chart, place): (&Chart, Rect)| {
        let SizeHint { least, preferred, .. } = chart.room(place.width);
        let is_wide = place.width >= preferred.width - preferred.width / 4;
        let is_tall = place.height >= least.height + preferred.height.saturating_sub(least.height) / 4;
        chart.fits(place.as_size()) && (is_squeezed || (is_wide && is_tall))
    };
    charts.iter().zip(chart::arrange(charts, area)).all(is_at_ease)
}
