//! A pane's charts, cut into as many pages as the room makes necessary.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::chart::{self, Chart, Theme};
use crate::tui::widgets::Charts;

#[derive(Default)]
pub(super) struct Pages {
    pub zoom: Charts,
    /// From 0.
    pub current: usize,
    /// How many the last frame had.
    pub count: usize,
}

impl Pages {
    /// With `first_only`, the charts that the first page has no room for are left to other panes.
    pub fn draw(&mut self, charts: &[Chart], first_only: bool, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let mut shown = 0..charts.len();
        if !self.zoom.is_zoomed() {
            let pages = cut(charts, area);
            self.count = if first_only { 1 } else { pages.len() };
            self.current = self.current.min(self.count.saturating_sub(1));
            shown = pages.get(self.current).cloned().unwrap_or_default();
        }
        self.zoom.draw(charts.get(shown).unwrap_or_default(), area, buffer, theme);
    }
}

fn cut(charts: &[Chart], area: Rect) -> Vec<Range<usize>> {
    let mut pages: Vec<Range<usize>> = Vec::new();
    for index in 0..charts.len() {
        match pages.last_mut() {
            Some(page) if can_share(charts.get(page.start..=index).unwrap_or_default(), area) => page.end += 1,
            _ => pages.push(index..index + 1),
        }
    }
    pages
}

/// Two charts share a page if they fit, and more only if none of them is much squeezed.
fn can_share(charts: &[Chart], area: Rect) -> bool {
    let is_at_ease = |(chart, place): (&Chart, Rect)| {
        let liked = chart.room(place.width).preferred;
        let is_roomy = place.width >= liked.width - liked.width / 4 && place.height >= liked.height - liked.height / 4;
        chart.fits(place.as_size()) && (charts.len() <= 2 || is_roomy)
    };
    charts.iter().zip(chart::arrange(charts, area)).all(is_at_ease)
}
