//! Draws a step.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{Block, Borders, Widget};

use super::Visit;
use super::layout::{Arrangement, with_track};
use super::page::Page;
use crate::chart::Chart;
use crate::course::{Lesson, Step};
use crate::study::lesson::StepPage;
use crate::t;
use crate::ui::tui::{Context, screens::parts::outline};

impl Visit {
    pub(super) fn draw(&mut self, lesson: &Lesson, index: usize, area: Rect, buffer: &mut Buffer, context: &Context) {
        let Some(step) = lesson.steps.get(index) else { return };
        let (theme, stand_in) = (&context.theme, self.stand_in(step, context));
        let Some(frame) = stand_in.as_ref().or(self.frame.as_ref()) else { return };
        let (answering, dials, panel, notes) = (self.answering.as_ref(), &self.dials, self.panel, &self.notes);
        let page = Page { step, frame, answering, dials, panel, is_training: self.is_training, notes, theme };

        let [charts, track] = if self.charts.is_zoomed() {
            with_track(area, self.playback.is_some())
        } else {
            let kept = self.arrangement.filter(|(kept_for, _)| *kept_for == area && stand_in.is_none());
            let arrangement = kept.map_or_else(|| Arrangement::best(&page, area), |(_, arrangement)| arrangement);
            self.arrangement = stand_in.is_none().then_some((area, arrangement));
            let panes = arrangement.panes(&page, area);
            let [body, pinned] = panes.body_and_pinned();
            if let Some(wanted) = panes.words.wanted.clone().filter(|_| std::mem::take(&mut self.follows_cursor)) {
                self.scroll.reveal(wanted);
            }
            self.scroll.draw(&panes.words.body, body, buffer, theme);
            // The titles of later steps could give an answer away.
            let is_asking = answering.is_some_and(|answering| !answering.is_settled());
            if let Some(foot) = panes.foot(lesson.steps.len()).filter(|_| !is_asking) {
                Text::from(outline(lesson, Some(index), foot.width, context)).render(foot, buffer);
            }
            Text::from(panes.words.pinned).render(pinned, buffer);
            Block::new().borders(Borders::LEFT).border_style(theme.muted()).render(panes.rule, buffer);
            [panes.charts, panes.track]
        };
        self.places = self.charts.draw(&frame.charts, charts, buffer, theme);
        if let (Some(playback), Some(scene), None) = (&self.playback, &self.scene, &stand_in) {
            playback.line(&scene.position_in_words(playback.position), track.width, theme).render(track, buffer);
        }
    }

    /// What to show while there is no frame: that it is on its way, or what went wrong.
    fn stand_in(&self, step: &Step, context: &Context) -> Option<StepPage> {
        match (&self.trouble, &self.frame) {
            (Some(problem), Some(frame)) if self.dials.are_turned() => {
                let notice =
                    Chart::notice(t!("lesson-cannot-show"), format!("{} {}", problem.cause, t!("lesson-press-reset")));
                Some(StepPage { title: frame.title.clone(), charts: vec![notice], ..StepPage::default() })
            }
            (Some(problem), _) => Some(StepPage {
                title: t!("lesson-cannot-show"),
                text: verbatim(&context.describe(problem)),
                ..StepPage::default()
            }),
            (None, None) => Some(StepPage {
                title: step.name(),
                text: format!("*{}*", t!("lesson-training")),
                ..StepPage::default()
            }),
            (None, Some(_)) => None,
        }
    }
}

/// Markdown that shows some text exactly as it is.
fn verbatim(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
