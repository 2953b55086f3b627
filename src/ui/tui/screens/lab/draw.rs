//! Lays the lab out: panes on top, knobs at the left, and the run's progress below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use super::LabScreen;
use crate::chart::{Theme, wrap_text};
use crate::study::lab::{LabPage, Pane, PaneContent, StatusLine};
use crate::t;
use crate::ui::tui::{Context, screens::parts::KnobPanel};

/// A narrower window has no room for a table beside the knobs.
const NARROW: u16 = 80;

impl LabScreen {
    pub(super) fn draw_page(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let Some(page) = self.flow.as_ref().map(|flow| flow.page()) else { return };
        let (theme, is_folded) = (&context.theme, self.are_knobs_folded(&page, area));
        let typed = self.prompt.as_ref().and_then(|prompt| prompt.height(area.width));
        let remark_rows = typed.unwrap_or(1 + u16::from(area.width < NARROW && (!is_folded || page.shows_columns)));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(remark_rows)];
        let [tabs, middle, status, remark] = Layout::vertical(rows).areas(area);
        let [status, remark] = [status, remark].map(|line| line.inner(Margin::new(1, 0)));
        let width = if is_folded { 0 } else { (area.width / 8 + 20).min(35) };
        let [column, mut pane] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).spacing(1).areas(middle);

        self.tabs.draw(page.pane, page.panes, tabs, buffer, theme);
        draw_status(&page, status, buffer, theme);
        if page.shows_columns && !self.pages.zoom.is_zoomed() {
            // A list of choices stands for the knobs.
            let rest = if is_folded { self.table.draw_knobs(&page, middle, buffer, theme) } else { pane };
            pane = match page.content {
                PaneContent::Table(table, _) => self.table.draw_columns(table, page.current, rest, buffer, theme),
                _ => rest.inner(Margin::new(1, 1)),
            };
        }
        self.pages.draw(&page, pane, buffer, context);
        Block::new().borders(Borders::RIGHT).border_style(theme.muted()).render(column, buffer);
        match &mut self.prompt {
            Some(prompt) if typed.is_none() => prompt.draw(column.inner(Margin::new(1, 0)), buffer, theme),
            _ => self.column.draw(&page, column, buffer, theme),
        }
        let lines = match &mut self.prompt {
            Some(prompt) if typed.is_some() => return prompt.draw(remark, buffer, theme),
            _ if is_folded && !page.shows_columns => {
                KnobPanel::FOCUSED.lines(page.current_row().cloned().as_slice(), remark.width, theme)
            }
            _ => wrap_text(&theme.spell(&page.about), theme.muted(), remark.width),
        };
        Text::from(lines).render(remark, buffer);
    }

    /// Whether the pane takes the whole width, and only the current knob shows, under it.
    fn are_knobs_folded(&self, page: &LabPage, area: Rect) -> bool {
        let has_tables = matches!(page.pane, Pane::Scores | Pane::Diagnosis | Pane::Compare | Pane::Sweep);
        let has_list = self.prompt.as_ref().is_some_and(|prompt| !prompt.is_typed());
        (self.pages.zoom.is_zoomed() || page.shows_columns || (area.width < NARROW && has_tables)) && !has_list
    }
}

fn draw_status(page: &LabPage, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    match &page.status {
        StatusLine::Blank => {}
        StatusLine::Waiting => Line::styled(t!("lesson-training"), theme.muted()).render(area, buffer),
        StatusLine::Progress { label, done, total } => LineGauge::default()
            .label(theme.spell(label))
            .ratio((*done as f64 / (*total).max(1) as f64).min(1.0))
            .filled_symbol("━")
            .filled_style(theme.accent())
            .unfilled_style(theme.muted())
            .render(area, buffer),
        StatusLine::Playback { caption, scores } => {
            let room = usize::from(area.width).saturating_sub(page.playback.line(caption, 0, theme).width());
            let scores = scores.iter().map(|scores| theme.spell(scores)).find(|scores| scores.width() <= room);
            let scores = Line::from(scores.unwrap_or_default()).right_aligned();
            page.playback
                .line(caption, area.width.saturating_sub(scores.width() as u16 + 2), theme)
                .render(area, buffer);
            scores.render(area, buffer);
        }
    }
}
