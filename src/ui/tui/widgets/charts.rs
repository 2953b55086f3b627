//! A pane of charts, any of which can take the whole pane.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use crate::chart::{self, Chart, Theme};
use crate::t;
use crate::ui::tui::{Event, KeyHint};

/// Which chart is zoomed. While one is, the screen should give the pane all of its room.
#[derive(Clone, Debug, Default)]
pub struct Charts {
    zoomed: Option<usize>,
    /// How many charts the last frame had.
    count: usize,
}

impl Charts {
    pub fn is_zoomed(&self) -> bool {
        self.zoomed.is_some()
    }

    pub fn unzoom(&mut self) {
        self.zoomed = None;
    }

    /// `z` zooms each chart in turn and then none. Esc ends the zoom.
    pub fn update(&mut self, event: &Event) -> bool {
        let Event::Key(key) = event else { return false };
        match key.code {
            KeyCode::Char('z') if self.count > 0 => self.zoomed = self.next(),
            KeyCode::Esc if self.is_zoomed() => self.unzoom(),
            _ => return false,
        }
        true
    }

    /// The hints for those keys, as they stand.
    pub fn keys(&self) -> Vec<KeyHint> {
        let back = KeyHint::new("Esc", t!("shell-unzoom"));
        match (self.zoomed, self.next()) {
            (None, None) => vec![],
            (None, Some(_)) => vec![KeyHint::new("z", t!("shell-zoom")).explained(t!("shell-zoom-explained"))],
            (Some(_), Some(_)) => vec![back, KeyHint::new("z", t!("shell-next-chart"))],
            (Some(_), None) => vec![back],
        }
    }

    /// Draws the charts, and returns the index and the place of each one drawn.
    pub fn draw(&mut self, charts: &[Chart], area: Rect, buffer: &mut Buffer, theme: &Theme) -> Vec<(usize, Rect)> {
        self.count = charts.len();
        self.zoomed = self.zoomed.filter(|index| *index < charts.len());
        let places = match self.zoomed {
            Some(index) => vec![(index, area)],
            None => chart::arrange(charts, area).into_iter().enumerate().collect(),
        };
        for (index, place) in &places {
            if let Some(chart) = charts.get(*index) {
                chart.render(*place, buffer, theme);
            }
        }
        places
    }

    fn next(&self) -> Option<usize> {
        Some(self.zoomed.map_or(0, |index| index + 1)).filter(|next| *next < self.count)
    }
}
