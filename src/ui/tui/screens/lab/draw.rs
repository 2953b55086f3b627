//! Lays the lab out: panes on top, knobs at the left, and the run's progress below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use super::Lab;
use super::column::SettingRow;
use super::pages::Packing;
use super::work::{Training, Watch};
use crate::chart::{Chart, Figure, Note, Theme, wrap_text};
use crate::study::lab::{self, Pane};
use crate::t;
use crate::ui::tui::Context;

/// The playback's caption and the shortest track worth drawing.
const LEAST_TRACK: u16 = 34;
/// A narrower window has no room for a table beside the knobs.
const NARROW: u16 = 80;

impl Lab {
    pub(super) fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (theme, is_folded) = (&context.theme, self.are_knobs_folded(area));
        let typed = self.prompt.as_ref().and_then(|prompt| prompt.height(area.width));
        let remark_rows = typed.unwrap_or(1 + u16::from(area.width < NARROW && !is_folded));
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(remark_rows)];
        let [tabs, middle, track, remark] = Layout::vertical(rows).areas(area);
        let [track, remark] = [track, remark].map(|line| line.inner(Margin::new(1, 0)));
        let width = if is_folded { 0 } else { (area.width / 8 + 20).min(35) };
        let [column, pane] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).spacing(1).areas(middle);

        self.tabs.draw(self.outlook.pane, tabs, buffer, theme);
        self.draw_track(track, buffer, theme);
        let groups = self.groups(context);
        self.draw_pane(self.column.current(&groups), pane, buffer, context);
        Block::new().borders(Borders::RIGHT).border_style(theme.muted()).render(column, buffer);
        match &mut self.prompt {
            Some(prompt) if typed.is_none() => prompt.draw(column.inner(Margin::new(1, 0)), buffer, theme),
            _ => self.draw_column(&groups, column, buffer, context),
        }
        match &mut self.prompt {
            Some(prompt) if typed.is_some() => prompt.draw(remark, buffer, theme),
            _ if is_folded => self.current_knob(&groups, remark.width, context).render(remark, buffer),
            _ => {
                let about = self.about(self.column.current(&groups));
                Text::from(wrap_text(&theme.spell(&about), theme.muted(), remark.width)).render(remark, buffer);
            }
        }
    }

    /// Whether the pane takes the whole width, and only the current knob shows, under it.
    fn are_knobs_folded(&self, area: Rect) -> bool {
        let has_tables = matches!(self.outlook.pane, Pane::Scores | Pane::Diagnosis | Pane::Compare | Pane::Sweep);
        let has_list = self.prompt.as_ref().is_some_and(|prompt| !prompt.is_typed());
        (self.pages.zoom.is_zoomed() || (area.width < NARROW && has_tables)) && !has_list
    }

    fn draw_pane(&mut self, row: SettingRow, area: Rect, buffer: &mut Buffer, context: &Context) {
        let drawn = &self.sheet.drawn;
        let packing = Packing {
            // Whoever turns a weight wants to see the map move.
            squeezes_two: row == SettingRow::Weight
                || (drawn.pane == Pane::Output && drawn.is_a_plane && area.width > NARROW / 2),
            first_page_only: matches!(drawn.pane, Pane::Output | Pane::Network),
        };
        let stand_in = match &self.training {
            Training::Failed(problem) => {
                let way_out = self.bench.can_undo().then(|| Note::Reading(t!("lab-failed-undo")));
                Chart::notice(t!("lab-failed"), context.describe(problem)).with(way_out)
            }
            Training::Stopped => {
                Chart::new(t!("lab-stopped"), Figure::Absent).with([Note::Reading(t!("lab-stopped-how"))])
            }
            Training::Running(watch) if self.training.is_slow() => lab::live_curve(&watch.losses),
            _ => return self.pages.draw(&drawn.charts, packing, area, buffer, &context.theme),
        };
        self.pages.count = 1;
        stand_in.render(area, buffer, &context.theme);
    }

    /// How far a long job has come or else the playback, with the scores at its epoch.
    fn draw_track(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let sweep = self.sweep.as_ref().filter(|_| self.is_sweeping).map(|sweep| sweep.progress());
        match (&self.training, sweep) {
            (Training::Running(watch), _) if self.training.is_slow() => {
                training_gauge(watch, theme).render(area, buffer)
            }
            (_, Some((done, total))) => {
                gauge(t!("lab-sweeping", done = done, total = total), done, total, theme).render(area, buffer);
            }
            _ if self.training.hides_the_run() => {}
            _ => self.playback_line(area.width, theme).render(area, buffer),
        }
    }

    fn playback_line(&self, width: u16, theme: &Theme) -> Line<'static> {
        let Some(trained) = &self.trained else { return Line::styled(t!("lesson-training"), theme.muted()) };
        let (drawn, last) = (&self.sheet.drawn, trained.run.epochs_run);
        let caption = match drawn.epoch {
            Some(epoch) => t!("playback-epoch", epoch = epoch, last = last),
            None if trained.run.best_epoch < last => t!("lab-kept", epoch = trained.run.best_epoch, last = last),
            None => t!("playback-finished", last = last),
        };
        // Where room is short, the name of the score gives way to the figures.
        let reading = theme.spell(&drawn.reading).into_owned();
        let figures = reading.split_once(": ").map_or("", |(_, figures)| figures);
        let is_roomy = usize::from(width) >= usize::from(LEAST_TRACK) + reading.width();
        let reading = format!("  {}", if is_roomy { &reading } else { figures });
        let mut line = self.playback.line(&caption, width.saturating_sub(reading.width() as u16), theme);
        line.push_span(Span::raw(reading));
        line
    }
}

fn training_gauge(watch: &Watch, theme: &Theme) -> LineGauge<'static> {
    let seconds = watch.waited.as_secs();
    match watch.latest() {
        Some(now) => {
            let label = t!("lab-training", epoch = now.epoch, epochs = now.epochs, seconds = seconds);
            gauge(label, now.epoch, now.epochs, theme)
        }
        None => gauge(t!("lab-preparing", seconds = seconds), 0, 1, theme),
    }
}

fn gauge(label: String, done: usize, total: usize, theme: &Theme) -> LineGauge<'static> {
    LineGauge::default()
        .label(theme.spell(&label).into_owned())
        .ratio((done as f64 / total.max(1) as f64).min(1.0))
        .filled_symbol("━")
        .filled_style(theme.accent())
        .unfilled_style(theme.muted())
}
