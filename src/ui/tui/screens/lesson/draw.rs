//! Draws a step.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{Block, Borders, Widget};

use super::StepWidgets;
use super::layout::{Arrangement, with_track};
use super::page::StepText;
use crate::chart::Chart;
use crate::course::Step;
use crate::study::lesson::{LessonFlow, StepPage, StepState};
use crate::t;
use crate::ui::tui::{Context, screens::parts::outline};

impl StepWidgets {
    pub(super) fn draw(&mut self, flow: &LessonFlow, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (Some(step), lesson, state) = (flow.step(), flow.lesson(), &flow.state) else { return };
        let (theme, stand_in) = (&context.theme, stand_in(state, step, context));
        let Some(frame) = stand_in.as_ref().or(state.page.as_ref()) else { return };
        let (question, panel) = (state.question.as_ref().zip(self.choices.as_ref()), self.panel);
        let (step_knobs, notes) = (&state.knobs, &state.notes);
        let page = StepText { step, frame, question, step_knobs, panel, is_training: state.is_training, notes, theme };

        let [charts, track] = if self.charts.is_zoomed() {
            with_track(area, state.playback.is_some())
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
            let is_asking = question.is_some() && !state.is_settled();
            if let Some(foot) = panes.foot(lesson.steps.len()).filter(|_| !is_asking) {
                Text::from(outline(lesson, Some(flow.index), foot.width, context)).render(foot, buffer);
            }
            Text::from(panes.words.pinned).render(pinned, buffer);
            Block::new().borders(Borders::LEFT).border_style(theme.muted()).render(panes.rule, buffer);
            [panes.charts, panes.track]
        };
        self.places = self.charts.draw(&frame.charts, charts, buffer, theme);
        if let (Some(playback), Some(scene), None) = (&state.playback, &state.scene, &stand_in) {
            playback.line(&scene.position_in_words(playback.position), track.width, theme).render(track, buffer);
        }
    }
}

/// What to show while there is no frame: that it is on its way, or what went wrong.
fn stand_in(state: &StepState, step: &Step, context: &Context) -> Option<StepPage> {
    match (&state.problem, &state.page) {
        (Some(problem), Some(frame)) if state.knobs.are_turned() => {
            let notice =
                Chart::notice(t!("lesson-cannot-show"), format!("{} {}", problem.cause, t!("lesson-press-reset")));
            Some(StepPage { title: frame.title.clone(), charts: vec![notice], ..StepPage::default() })
        }
        (Some(problem), _) => Some(StepPage {
            title: t!("lesson-cannot-show"),
            text: verbatim(&context.describe(problem)),
            ..StepPage::default()
        }),
        (None, None) => {
            Some(StepPage { title: step.name(), text: format!("*{}*", t!("lesson-training")), ..StepPage::default() })
        }
        (None, Some(_)) => None,
    }
}

/// Markdown that shows some text exactly as it is.
fn verbatim(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
