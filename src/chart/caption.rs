//! The words around a figure: its title and legend above, its notes below.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Chart;
use super::theme::Theme;
use super::wrap::{cells, wrap, wrap_text};

const GAP: u16 = 2;

/// A remark under a figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Numbers that belong to the chart, such as the values under a cursor.
    Reading(String),
    /// How to read it.
    Aside(String),
    /// Why not to trust it, or why it is empty.
    Warning(String),
}

impl Note {
    pub fn text(&self) -> &str {
        let (Self::Reading(text) | Self::Aside(text) | Self::Warning(text)) = self;
        text
    }
}

impl Chart {
    /// The title, and the legend: beside it if there is room, else flowing on from it.
    pub(super) fn header(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = wrap_text(&self.title, theme.heading(), width);
        if !self.has_legend {
            return lines;
        }
        let figure = self.figure.as_draw();
        let mut legend = figure.legend(theme);
        let height = flow(lines.clone(), &legend, width).len();
        legend.extend(figure.optional_legend(theme));
        if flow(lines.clone(), &legend, width).len() > height {
            legend.pop();
        }
        let beside = flow(lines.clone(), &legend, width);
        lines.extend(flow(Vec::new(), &legend, width));
        if beside.len() < lines.len() { beside } else { lines }
    }

    pub(super) fn footer(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let lines = |note: &Note| {
            let style = match note {
                Note::Reading(_) => Style::new(),
                Note::Aside(_) => theme.muted(),
                Note::Warning(_) => theme.warning(),
            };
            wrap_text(note.text(), style, width)
        };
        self.notes.iter().flat_map(lines).collect()
    }
}

/// Adds entries to the last line while they fit, and to new lines after that.
fn flow(mut lines: Vec<Line<'static>>, entries: &[Line<'static>], width: u16) -> Vec<Line<'static>> {
    for entry in entries {
        match lines.last_mut() {
            Some(last) if cells(last.width() + entry.width()) + GAP <= width => {
                last.push_span(Span::raw(" ".repeat(usize::from(GAP))));
                last.spans.extend(wrap(&entry.spans, width).into_iter().flatten());
            }
            _ => lines.extend(wrap(&entry.spans, width)),
        }
    }
    lines
}
