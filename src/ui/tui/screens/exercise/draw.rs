//! Lays a page out: the stages on top, the words and the form at the left, the charts at the right.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, style::Style, widgets::Widget};

use super::writer::PaneWriter;
use super::{ExerciseScreen, Panel};
use crate::chart::{self, Chart, Theme};
use crate::course::{AnswerKind, exercise::Stage};
use crate::grade::typed::Unreadable;
use crate::study::exercise::{ExercisePage, PageBlock, report};
use crate::t;
use crate::teach::author::CutOff;
use crate::ui::tui::Context;

/// Text is hard to read in lines longer than this.
const WIDEST_TEXT: u16 = 100;

impl ExerciseScreen {
    /// Also tells what did not fit.
    pub(super) fn draw_all(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) -> CutOff {
        let (area, theme) = (area.inner(Margin::new(1, 0)), context.theme);
        let is_page = self.panel.is_none() && self.flow.state().is_some();
        let charts = if is_page { self.flow.page().charts(&self.flow.exercise, &self.charts) } else { Vec::new() };
        if self.chart_pane.is_zoomed() && !charts.is_empty() {
            self.chart_pane.draw(&charts, area, buffer, &theme);
            return CutOff::default();
        }
        let [top, _, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.draw_stages(top, buffer, &theme);

        let mut blocks = self.flow.content(&self.charts);
        // The settings go beside the task.
        let input = blocks.iter().position(|block| matches!(block, PageBlock::Input));
        let has_settings = is_page && *self.flow.page() == ExercisePage::Design;
        let settings = input.filter(|_| has_settings).map(|input| blocks.split_off(input));
        let (words, side) = match self.flow.page() {
            ExercisePage::Outputs if !charts.is_empty() => {
                let height = Constraint::Length(self.write(&blocks, body, context).height().min(body.height / 2));
                Layout::vertical([height, Constraint::Fill(1)]).areas(body).into()
            }
            _ if settings.is_some() || !charts.is_empty() => {
                let width = if body.width > 110 { Constraint::Percentage(42) } else { Constraint::Percentage(50) };
                let [words, side] = Layout::horizontal([width, Constraint::Fill(1)]).spacing(1).areas(body);
                (words, side)
            }
            _ => (Rect { width: body.width.min(WIDEST_TEXT), ..body }, Rect::ZERO),
        };
        let (writer, settings) =
            (self.write(&blocks, words, context), settings.map(|blocks| self.write(&blocks, side, context)));
        let mut lines = writer.hidden_in(words);
        let follow = std::mem::take(&mut self.follow_cursor);
        if let Some(settings) = settings {
            lines = lines.max(settings.hidden_in(side));
            settings.draw(&mut Default::default(), true, self.form.field(), side, buffer);
        }
        writer.draw(&mut self.scroll, follow, self.form.field(), words, buffer);
        CutOff { lines, when_settled: false, charts: !self.draw_charts(&charts, side, buffer, &theme) }
    }

    fn write(&self, blocks: &[PageBlock], area: Rect, context: &Context) -> PaneWriter {
        let (mut writer, theme) = (PaneWriter::new(area, context.theme), context.theme);
        match &self.panel {
            Some(Panel::Hints(hints)) => writer.prose(&hints.markdown()),
            Some(Panel::Solution(markdown) | Panel::Confirm(_, markdown)) => writer.prose(markdown),
            Some(Panel::Receipt(text)) => writer.text(text, Style::new()),
            None => {}
        }
        for block in blocks.iter().filter(|_| self.panel.is_none()) {
            match block {
                PageBlock::Prose(markdown) | PageBlock::FinalQuestion(markdown) => writer.prose(markdown),
                PageBlock::Question { ask, takes, question } => {
                    writer.text(ask, theme.heading());
                    if matches!(
                        question.kind(),
                        AnswerKind::Number
                            | AnswerKind::Proportion
                            | AnswerKind::Integer
                            | AnswerKind::Range
                            | AnswerKind::Choices
                    ) {
                        writer.text(&format!("({takes})"), theme.muted());
                    }
                }
                PageBlock::Input => self.form.write(&mut writer),
                PageBlock::Recalled { ask, answer } => {
                    writer.paragraph(ask, theme.muted());
                    match answer {
                        Some(answer) => writer.text(&format!("→ {answer}"), Style::new()),
                        None => writer.text(&format!("→ {}", Unreadable::Blank.message()), theme.warning()),
                    }
                }
                PageBlock::Remark(text) => writer.paragraph(text, theme.muted()),
                PageBlock::Warning(text) => writer.paragraph(text, theme.warning()),
                PageBlock::Problem(problem) => writer.paragraph(&context.describe(problem), Style::new()),
                PageBlock::Feedback(check) => {
                    writer.paragraph(&check.remark(), report::status_style(check.status, &theme));
                    report::missed_entries(check).for_each(|line| writer.text(line, theme.bad()));
                }
                PageBlock::Marks(marks) => writer.lines(report::marks(marks, writer.width, &theme)),
            }
        }
        writer
    }

    /// As many as fit whole, and says whether even the first does. Zooming reaches them all.
    fn draw_charts(&mut self, charts: &[Chart], area: Rect, buffer: &mut Buffer, theme: &Theme) -> bool {
        self.chart_pane.draw(charts, Rect::ZERO, buffer, theme);
        let [above, note] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        // Beside a question, a few charts at their ease read better than all of them squeezed.
        let fit = |count: usize, area: Rect| match self.flow.page() {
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
            let is_current = stage == self.flow.page().stage();
            line.push_span(match is_current {
                true => Span::styled(format!("[{title}]"), theme.accent().bold()),
                false => Span::styled(title, theme.muted()),
            });
            line.extend(stage.map(|_| Span::styled(" › ", theme.muted())));
        }
        let variant = self.flow.state().filter(|_| self.flow.exercise.variants.count > 1);
        let variant = variant.map(|_| Line::styled(t!("form-variant", variant = self.flow.variant()), theme.muted()));
        if let Some(variant) = variant.filter(|variant| line.width() + variant.width() < usize::from(area.width)) {
            variant.right_aligned().render(area, buffer);
        }
        line.render(area, buffer);
    }
}
