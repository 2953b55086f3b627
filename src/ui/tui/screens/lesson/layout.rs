//! Shares the screen between a page's words and its charts.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::chart::{self, Chart};
use crate::ui::tui::{screens::parts::indented, widgets::Scroll};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 78;
const RULE_WIDTH: u16 = 2;
/// With this many rows the words have height to spare, so they give width to the charts and rows to an outline.
const TALL: u16 = 30;

/// What is laid out: a step, or a problem.
pub trait PageContent {
    /// A `terse` page leaves out what it can.
    fn words(&self, width: u16, terse: bool) -> Words;

    fn charts(&self) -> &[Chart];

    /// Whether it has a playback's track.
    fn plays(&self) -> bool {
        false
    }
}

pub struct Words {
    pub body: Vec<Line<'static>>,
    /// The lines of `body` that the student is working on.
    pub wanted: Option<Range<usize>>,
    pub pinned: Vec<Line<'static>>,
}

impl Words {
    pub fn height(&self) -> usize {
        self.body.len() + self.pinned.len()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    split: PaneSplit,
    terse: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PaneSplit {
    /// The words at the left, in so many columns.
    Beside(u16),
    Above,
}

/// Where everything goes.
pub struct Panes {
    pub words: Words,
    pub text: Rect,
    pub rule: Rect,
    pub charts: Rect,
    /// The playback's track.
    pub track: Rect,
}

impl Arrangement {
    /// The first arrangement that shows everything or, failing that, the one whose text scrolls least.
    pub fn best(page: &impl PageContent, area: Rect) -> Self {
        let usual = (area.width * 2 / 5 + 4).min(if area.height >= TALL { 50 } else { 62 });
        let beside = [0, 3, 6, -3, 9, 12].map(|change| PaneSplit::Beside(usual.saturating_add_signed(change)));
        // A few lines of text should not squeeze a chart that could use the whole width.
        let wants_width =
            page.charts().iter().any(|chart| chart.size_hint(area.width).preferred.width > area.width * 3 / 4);
        let is_brief = || page.words(area.width.min(WIDEST_TEXT), false).height() <= usize::from(area.height / 4);
        let first = (wants_width && is_brief()).then_some(PaneSplit::Above);
        let splits = || first.into_iter().chain(beside).chain([PaneSplit::Above]);
        let all = [false, true].into_iter().flat_map(|terse| splits().map(move |split| Self { split, terse }));
        let mut best: Option<((bool, usize), Self)> = None;
        for arrangement in all {
            let panes = arrangement.panes(page, area);
            let shortfall = (!panes.charts_fit(page), panes.hidden_lines());
            if shortfall == (false, 0) {
                return arrangement;
            }
            // When the charts fit nowhere, squeezing them further for the text's sake helps nobody.
            if best.is_none_or(|(least, _)| !shortfall.0 && shortfall < least) {
                best = Some((shortfall, arrangement));
            }
        }
        best.map_or(Self { split: PaneSplit::Above, terse: true }, |(_, arrangement)| arrangement)
    }

    pub fn panes(self, page: &impl PageContent, area: Rect) -> Panes {
        let area = indented(area);
        let [text, rule, right] = match self.split {
            PaneSplit::Beside(width) if !page.charts().is_empty() => {
                Layout::horizontal([Constraint::Length(width), Constraint::Length(RULE_WIDTH), Constraint::Fill(1)])
                    .areas(area)
            }
            _ => [Rect { width: area.width.min(WIDEST_TEXT), ..area }, Rect::default(), Rect::default()],
        };
        let words = page.words(Scroll::width(text), self.terse);
        let [text, right] = if self.split == PaneSplit::Above && !page.charts().is_empty() {
            let rows = u16::try_from(words.height()).unwrap_or(u16::MAX).min(area.height * 2 / 3);
            let [top, below] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).spacing(1).areas(area);
            [text.intersection(top), below]
        } else {
            [text, right]
        };
        let [charts, track] = with_track(right, page.plays());
        Panes { words, text, rule, charts, track }
    }
}

/// A pane of charts, less its last row if there is a playback to show there.
pub(super) fn with_track(pane: Rect, plays: bool) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(plays.into())]).areas(pane)
}

impl Panes {
    pub fn hidden_lines(&self) -> usize {
        self.words.height().saturating_sub(self.text.height.into())
    }

    pub fn charts_fit(&self, page: &impl PageContent) -> bool {
        chart::all_fit(page.charts(), self.charts.as_size())
    }

    /// The foot of a tall text pane, if so many lines fit there well clear of the words.
    pub fn foot(&self, lines: usize) -> Option<Rect> {
        const CLEARANCE: usize = 3;
        let fits = self.text.height >= TALL && self.words.height() + CLEARANCE + lines <= usize::from(self.text.height);
        fits.then(|| Rect { y: self.text.bottom() - lines as u16, height: lines as u16, ..self.text })
    }

    /// The text's pane cut in two: the pinned lines go right under the body, or at the bottom if that scrolls.
    pub fn body_and_pinned(&self) -> [Rect; 2] {
        let rows = |lines: usize| u16::try_from(lines).unwrap_or(u16::MAX);
        let pinned = rows(self.words.pinned.len()).min(self.text.height * 3 / 4);
        let body = rows(self.words.body.len() + 1).min(self.text.height - pinned);
        Layout::vertical([Constraint::Length(body), Constraint::Length(pinned)]).areas(self.text)
    }
}
