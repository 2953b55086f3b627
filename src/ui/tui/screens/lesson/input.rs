//! Which command each key gives in a lesson.

use crossterm::event::KeyCode;

use super::{LessonScreen, answer};
use crate::course::view::View;
use crate::study::{lesson::LessonCommand, playback::PlaybackCommand};
use crate::t;
use crate::ui::tui::screens::{parts::plain_key, practice::PracticeScreen, search::SearchScreen};
use crate::ui::tui::{Context, Event, screens::LabScreen, screens::glossary::GlossaryScreen};

impl LessonScreen {
    /// Offers an event to each part in turn, from the most particular to the most general.
    pub(super) fn input(&mut self, event: &Event, context: &mut Context) {
        let confirmed = matches!(event, Event::Key(_)) && std::mem::take(&mut self.widgets.is_about_to_open_test);
        let is_taken = self.draw_on_pad(event, context)
            || self.widgets.charts.update(event)
            || (!self.widgets.panel.focused && self.answer(event, context))
            || (self.flow.state.is_live() && (self.turn(event, context) || self.play(event, context)))
            || self.widgets.scroll.update(event);
        match plain_key(event).filter(|_| !is_taken) {
            Some(KeyCode::Right | KeyCode::Enter | KeyCode::Char('l')) => self.send(LessonCommand::Next, context),
            Some(KeyCode::Left | KeyCode::Char('h')) => self.send(LessonCommand::Previous, context),
            Some(KeyCode::Char('r')) => self.send(LessonCommand::Reset, context),
            Some(KeyCode::Char('t')) => self.send(LessonCommand::LookAtTest { confirmed }, context),
            Some(KeyCode::Esc) => context.back(),
            Some(KeyCode::Char('m')) => context.back_to_first(),
            Some(KeyCode::Char('/')) => context.open(Box::new(SearchScreen::default())),
            Some(KeyCode::Char('g')) => {
                let wording = self.flow.step().map(|step| format!("{} {}", step.name(), step.wording()));
                context.open(Box::new(GlossaryScreen::beside(&wording.unwrap_or_default(), context)));
            }
            Some(KeyCode::Char('p')) => match self.flow.practice() {
                Some(plan) => context.open(Box::new(PracticeScreen::new(&context.course, plan, None))),
                None => context.notice(t!("practice-no-skill")),
            },
            Some(KeyCode::Char('x')) => self.to_lab(0, context),
            Some(KeyCode::Char(digit @ '1'..='9')) if self.offers_several_runs() => {
                self.to_lab(digit as usize - '1' as usize, context);
            }
            _ => {}
        }
    }

    pub(super) fn has_pad(&self) -> bool {
        let state = &self.flow.state;
        state.scene.as_ref().is_some_and(|scene| scene.step().views(state.is_settled()).1.iter().any(View::is_pad))
    }

    fn draw_on_pad(&mut self, event: &Event, context: &mut Context) -> bool {
        let (has_pad, state) = (self.has_pad(), &mut self.flow.state);
        let Some(page) = state.page.as_ref().filter(|_| has_pad) else { return false };
        let drawn = self.widgets.places.iter().filter_map(|&(index, place)| Some((page.charts.get(index)?, place)));
        let is_taken = self.widgets.pad.update(&mut state.drawing, event, drawn);
        is_taken.then(|| self.send(LessonCommand::Refresh, context)).is_some()
    }

    fn answer(&mut self, event: &Event, context: &mut Context) -> bool {
        let widgets = &mut self.widgets;
        let open = self.flow.state.question.as_ref().filter(|open| !open.is_settled() && !widgets.charts.is_zoomed());
        let Some((question, choices)) = open.zip(widgets.choices.as_mut()) else { return false };
        if question.asked.choices.is_empty() || !choices.update(event) {
            let Some(command) = answer::command(question, choices, event) else { return false };
            self.send(command, context);
        }
        self.widgets.follows_cursor = true;
        if self.flow.state.is_settled() {
            (self.widgets.arrangement, self.widgets.scroll) = Default::default();
        }
        true
    }

    fn turn(&mut self, event: &Event, context: &mut Context) -> bool {
        let panel = &mut self.widgets.panel;
        if panel.focused && plain_key(event) == Some(KeyCode::Enter) {
            return std::mem::take(&mut panel.focused);
        }
        let Some(turn) = panel.turn(event) else { return panel.update(event, self.flow.state.knobs.len()) };
        self.send(LessonCommand::Turn { knob: self.widgets.panel.current, turn }, context);
        true
    }

    fn play(&mut self, event: &Event, context: &mut Context) -> bool {
        let command = PlaybackCommand::of(event).filter(|_| self.flow.state.playback.is_some());
        command.map(|command| self.send(LessonCommand::Play(command), context)).is_some()
    }

    /// Digits answer a question, so only a step without one can use them to pick a run.
    pub(super) fn offers_several_runs(&self) -> bool {
        self.flow.state.question.is_none() && self.flow.state.runs().len() > 1
    }

    fn to_lab(&self, run: usize, context: &mut Context) {
        match self.flow.state.runs().get(run) {
            Some((_, run)) => context.open(Box::new(LabScreen::new(run.experiment.clone()))),
            None => context.notice(t!("lesson-no-run-for-lab")),
        }
    }
}
