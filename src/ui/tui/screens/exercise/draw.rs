//! Lays a page out: the stages on top, the words and the form at the left, the charts at the right.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, style::Style, widgets::Widget};

use super::paper::Paper;
use super::{ExerciseScreen, State};
use crate::chart::{self, Chart, Theme};
use crate::course::exercise::Stage;
use crate::study::exercise::{ExercisePage, Outputs};
use crate::t;
use crate::teach::author::CutOff;
use crate::ui::tui::Context;

/// Text is hard to read in lines longer than this.
const WIDEST_TEXT: u16 = 100;

impl ExerciseScreen {
    /// Also tells what did not fit.
    pub(super) fn draw_all(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) -> CutOff {
        let (area, theme) = (area.inner(Margin::new(1, 0)), context.theme);
        let charts = self.charts();
        if self.chart_pane.is_zoomed() && !charts.is_empty() {
            self.chart_pane.draw(&charts, area, buffer, &theme);
            return CutOff::default();
        }
        let [top, _, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.draw_stages(top, buffer, &theme);

        let is_page = self.panel.is_none() && self.desk().is_some();
        let has_settings = is_page && *self.page() == ExercisePage::Design && self.form.has_fields();
        let (words, side) = match self.page() {
            ExercisePage::Outputs if !charts.is_empty() => {
                let mut remarks = Paper::new(body, theme);
                self.write(&mut remarks, context);
                let height = Constraint::Length(remarks.height().min(body.height / 2));
                Layout::vertical([height, Constraint::Fill(1)]).areas(body).into()
            }
            _ if has_settings || !charts.is_empty() => {
                let width = if body.width > 110 { Constraint::Percentage(42) } else { Constraint::Percentage(50) };
                let [words, side] = Layout::horizontal([width, Constraint::Fill(1)]).spacing(1).areas(body);
                (words, side)
            }
            _ => (Rect { width: body.width.min(WIDEST_TEXT), ..body }, Rect::ZERO),
        };
        let mut paper = Paper::new(words, theme);
        self.write(&mut paper, context);
        let mut lines = paper.hidden_in(words);
        let follow = std::mem::take(&mut self.follow_cursor);
        if let Some(standing) = self.standing().filter(|_| has_settings) {
            let mut settings = Paper::new(side, theme);
            self.write_settings(&mut settings, standing);
            lines = lines.max(settings.hidden_in(side));
            settings.draw(&mut Default::default(), true, self.form.field(), side, buffer);
        }
        paper.draw(&mut self.scroll, follow, self.form.field(), words, buffer);
        CutOff { lines, when_settled: false, charts: !self.draw_charts(&charts, side, buffer, &theme) }
    }

    fn write(&self, paper: &mut Paper, context: &Context) {
        match (&self.panel, &self.state, &self.shown.outputs) {
            (Some(panel), ..) => Self::write_panel(panel, paper, context),
            (None, State::Loading, _) => {}
            (None, State::Anonymous, _) => {
                paper.prose(&t!("form-who-are-you"));
                self.form.write(paper);
            }
            (None, State::Broken(problem), _) => {
                paper.text(&t!("form-broken"), paper.theme.warning());
                paper.paragraph(&context.describe(problem), Style::new());
            }
            (None, State::Ready(_), Some(Err(problem))) if *self.page() == ExercisePage::Outputs => {
                paper.text(&context.describe(problem), paper.theme.warning());
            }
            (None, State::Ready(desk), _) => self.write_page(paper, &desk.standing),
        }
    }

    fn charts(&self) -> Vec<Chart> {
        if self.panel.is_some() || self.desk().is_none() {
            return Vec::new();
        }
        let (shown, none) = (&self.shown, Outputs::default());
        self.page().charts(&self.exercise, &shown.givens, &shown.preview, self.outputs().unwrap_or(&none))
    }

    /// As many as fit whole, and says whether even the first does. Zooming reaches them all.
    fn draw_charts(&mut self, charts: &[Chart], area: Rect, buffer: &mut Buffer, theme: &Theme) -> bool {
        self.chart_pane.draw(charts, Rect::ZERO, buffer, theme);
        let [above, note] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        // Beside a question, a few charts at their ease read better than all of them squeezed.
        let fit = |count: usize, area: Rect| match self.page() {
            ExercisePage::Outputs => chart::all_fit(&charts[..count], area.as_size()),
            _ => chart::height_for(&charts[..count], area.width) <= area.height,
        };
        let (count, area) = match charts.len() <= 1 || fit(charts.len(), area) {
            true => (charts.len(), area),
            false => ((1..charts.len()).rfind(|count| fit(*count, above)).unwrap_or(1), above),
        };
        for (chart, place) in charts.iter().zip(chart::arrange(&charts[..count], area)) {
            chart.render(place, buffer, theme);
        }
        if count < charts.len() && !self.form.is_typing() {
            Line::styled(t!("form-more-charts", count = charts.len() - count), theme.muted())
                .right_aligned()
                .render(note, buffer);
        }
        count == 0 || chart::all_fit(&charts[..count], area.as_size())
    }

    fn draw_stages(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let stages = Stage::ALL.map(Some).into_iter().chain([None]);
        let mut line = Line::default();
        for stage in stages {
            let title = stage.map_or_else(|| t!("form-marks"), Stage::title);
            let is_current = stage == self.page().stage();
            line.push_span(match is_current {
                true => Span::styled(format!("[{title}]"), theme.accent().bold()),
                false => Span::styled(title, theme.muted()),
            });
            line.extend(stage.map(|_| Span::styled(" › ", theme.muted())));
        }
        let variant = self.standing().filter(|_| self.exercise.variants.count > 1);
        let variant =
            variant.map(|standing| Line::styled(t!("form-variant", variant = standing.variant), theme.muted()));
        if let Some(variant) = variant.filter(|variant| line.width() + variant.width() < usize::from(area.width)) {
            variant.right_aligned().render(area, buffer);
        }
        line.render(area, buffer);
    }
}
