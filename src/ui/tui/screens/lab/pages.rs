//! A pane's charts, cut into as many pages as the room makes necessary.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::chart::{self, Chart, Note, SizeHint};
use crate::study::lab::{LabPage, LabRow, Pane, PaneContent};
use crate::t;
use crate::ui::tui::{Context, widgets::Charts};

const LEAST_WIDTH_FOR_TWO: u16 = 40;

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

impl ChartPages {
    pub fn has_next(&self, page: &LabPage) -> bool {
        let is_drawn = matches!(page.content, PaneContent::Charts(drawn) if drawn.pane == page.pane);
        is_drawn && self.current + 1 < self.count && !self.zoom.is_zoomed()
    }

    pub fn draw(&mut self, page: &LabPage, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (theme, drawn) = match &page.content {
            PaneContent::Charts(drawn) => (&context.theme, drawn),
            PaneContent::Unfinished(chart) => return chart.render(area, buffer, &context.theme),
            PaneContent::Table(table, None) => {
                let column = if let LabRow::Column(place) = page.current { Some(place) } else { None };
                let mut charts = table.charts(column, area.height);
                // Where only one fits, a column's relation to the label says more than its histogram, which the list has.
                if !self.zoom.is_zoomed() && !chart::all_fit(&charts, area.as_size()) && column.is_some() {
                    charts.drain(..charts.len().saturating_sub(1));
                }
                return drop(self.zoom.draw(&charts, area, buffer, &context.theme));
            }
            PaneContent::Failed(problem) | PaneContent::Table(_, Some(problem)) => {
                let remedy = page.can_undo.then(|| Note::Reading(t!("lab-failed-undo")));
                let chart = Chart::notice(t!("lab-failed"), context.describe(problem)).with(remedy);
                return chart.render(area, buffer, &context.theme);
            }
        };
        if !self.zoom.is_zoomed() {
            // Whoever turns a weight wants to see the map move.
            let squeezes_two = page.current == LabRow::Weight
                || drawn.pane == Pane::Scores
                || (drawn.pane == Pane::Output && drawn.is_compact && area.width > LEAST_WIDTH_FOR_TWO);
            // A few classes leave room for the samples, which can be cut short.
            let is_low = |chart: &Chart| chart.size_hint(area.width).least.height <= area.height / 2;
            let pages = match drawn.pane == Pane::Data && drawn.charts.first().is_some_and(is_low) {
                true => std::iter::once(0..drawn.charts.len()).collect(),
                false => cut(&drawn.charts, squeezes_two, area),
            };
            // What these two panes have no room for is in other panes too.
            self.count = if matches!(drawn.pane, Pane::Output | Pane::Network) { 1 } else { pages.len() };
            self.current = self.current.min(self.count.saturating_sub(1));
            self.shown = pages.get(self.current).cloned().unwrap_or_default();
        }
        self.zoom.draw(drawn.charts.get(self.shown.clone()).unwrap_or(&drawn.charts), area, buffer, theme);
    }
}

/// With `squeezes_two`, the first two charts share a page even if that cramps them.
fn cut(charts: &[Chart], squeezes_two: bool, area: Rect) -> Vec<Range<usize>> {
    let mut pages: Vec<Range<usize>> = Vec::new();
    for index in 0..charts.len() {
        let is_squeezed = squeezes_two && index == 1;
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
    let has_room = |(chart, place): (&Chart, Rect)| {
        let SizeHint { least, preferred, .. } = chart.size_hint(place.width);
        let is_wide = place.width >= preferred.width - preferred.width / 4;
        let is_tall = place.height >= least.height + preferred.height.saturating_sub(least.height) / 4;
        chart.fits(place.as_size()) && (is_squeezed || (is_wide && is_tall))
    };
    charts.iter().zip(chart::arrange(charts, area)).all(has_room)
}
