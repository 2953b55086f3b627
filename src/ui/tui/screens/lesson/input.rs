//! What each key does in a lesson.

use std::sync::Arc;

use crossterm::event::KeyCode;

use super::answer::Change;
use super::page::Page;
use super::{LessonScreen, Visit};
use crate::course::view::View;
use crate::course::{Item, Step};
use crate::experiment::Run;
use crate::study::lesson::Completion;
use crate::t;
use crate::ui::tui::screens::LabScreen;
use crate::ui::tui::screens::glossary::GlossaryScreen;
use crate::ui::tui::screens::parts::{plain_key, seal};
use crate::ui::tui::screens::search::SearchScreen;
use crate::ui::tui::{Context, Event};

impl LessonScreen {
    /// Offers an event to each part in turn, from the most particular to the most general.
    pub(super) fn take(&mut self, event: &Event, context: &mut Context) {
        let confirms = matches!(event, Event::Key(_)) && std::mem::take(&mut self.visit.is_about_to_open_test);
        let is_taken = self.sketch(event, context)
            || self.visit.charts.update(event)
            || (!self.visit.panel.focused && self.answer(event, context))
            || (self.is_live() && (self.turn(event, context) || self.play(event, context)))
            || self.visit.scroll.update(event);
        match plain_key(event).filter(|_| !is_taken) {
            Some(KeyCode::Right | KeyCode::Enter | KeyCode::Char('l')) => self.go(self.index.checked_add(1), context),
            Some(KeyCode::Left | KeyCode::Char('h')) => self.go(self.index.checked_sub(1), context),
            Some(KeyCode::Esc) => context.back(),
            Some(KeyCode::Char('m')) => context.back_to_first(),
            Some(KeyCode::Char('r')) => self.reset(context),
            Some(KeyCode::Char('/')) => context.open(Box::new(SearchScreen::default())),
            Some(KeyCode::Char('g')) => {
                let wording =
                    self.step(context).map(|step| format!("{} {}", step.name(), step.wording())).unwrap_or_default();
                context.open(Box::new(GlossaryScreen::beside(&wording, context)));
            }
            Some(KeyCode::Char('x')) => self.to_lab(0, context),
            Some(KeyCode::Char(digit @ '1'..='9')) if self.offers_several_runs() => {
                self.to_lab(digit as usize - '1' as usize, context);
            }
            Some(KeyCode::Char('t')) if self.is_live() => {
                let run = self.visit.scene.as_ref().and_then(|scene| scene.tested_run());
                self.visit.is_about_to_open_test = run.is_some_and(|run| seal::look(&run, confirms, context));
                self.refresh(context);
            }
            _ => {}
        }
    }

    /// Whether the knobs and the playback may be moved.
    pub(super) fn is_live(&self) -> bool {
        self.visit.first.is_some() && !Page::awaits_prediction(self.visit.answering.as_ref())
    }

    pub(super) fn has_pad(&self) -> bool {
        let shows_pad = |step: &Step| step.views(self.is_settled()).1.iter().any(View::is_pad);
        self.visit.scene.as_ref().is_some_and(|scene| shows_pad(scene.step()))
    }

    fn sketch(&mut self, event: &Event, context: &mut Context) -> bool {
        let has_pad = self.has_pad();
        let Visit { pad, frame: Some(frame), places, .. } = &mut self.visit else { return false };
        let drawn = places.iter().filter_map(|&(index, place)| Some((frame.charts.get(index)?, place)));
        let is_taken = has_pad && pad.update(event, drawn);
        if is_taken {
            self.refresh(context);
        }
        is_taken
    }

    fn answer(&mut self, event: &Event, context: &mut Context) -> bool {
        let visit = &mut self.visit;
        let (Some(answering), Some(first), false) = (&mut visit.answering, &visit.first, visit.charts.is_zoomed())
        else {
            return false;
        };
        let Some(change) = answering.update(event) else { return false };
        visit.follows_cursor = true;
        context.record(|progress| {
            let record = progress.step_mut(&self.id, &first.step().id);
            match change {
                Change::Typed if !record.solved => record.draft.clone_from(&answering.typed),
                Change::Answered => answering.asked.note(answering.reply.as_deref(), record),
                Change::Typed | Change::Moved => {}
            }
            record.reviewed |= self.is_review
                && answering.judgement().is_some_and(|judged| judged.is_ok_and(|judgement| judgement.right));
        });
        if answering.is_settled() {
            let reveals = answering.asked.predict || first.step().reveal.is_some();
            (visit.arrangement, visit.scroll) = Default::default();
            if reveals { self.unveil(true, context) } else { self.refresh(context) }
        }
        true
    }

    fn turn(&mut self, event: &Event, context: &mut Context) -> bool {
        let visit = &mut self.visit;
        if visit.panel.focused && plain_key(event) == Some(KeyCode::Enter) {
            visit.panel.focused = false;
            return true;
        }
        let Some(turn) = visit.panel.turn(event) else { return visit.panel.update(event, visit.dials.len()) };
        if visit.dials.turn(visit.panel.current, turn) {
            self.train(context);
        }
        true
    }

    fn play(&mut self, event: &Event, context: &mut Context) -> bool {
        let Some(playback) = &mut self.visit.playback else { return false };
        let before = playback.position;
        let is_taken = playback.update(event);
        if is_taken && (playback.position != before || !playback.is_playing()) {
            self.seek(context);
        }
        is_taken
    }

    /// The step's runs, once the student may see how they turn out.
    pub(super) fn runs(&self) -> Vec<(String, Arc<Run>)> {
        self.visit.scene.as_ref().filter(|_| self.is_live()).map(|scene| scene.runs()).unwrap_or_default()
    }

    /// Digits answer a question, so only a step without one can use them to pick a run.
    pub(super) fn offers_several_runs(&self) -> bool {
        self.visit.answering.is_none() && self.runs().len() > 1
    }

    fn to_lab(&self, run: usize, context: &mut Context) {
        match self.runs().get(run) {
            Some((_, run)) => context.open(Box::new(LabScreen::new(run.experiment.clone()))),
            None => context.notice(t!("lesson-no-run-for-lab")),
        }
    }

    /// Puts the knobs back or, if they have not moved, starts the step again.
    fn reset(&mut self, context: &mut Context) {
        if self.visit.dials.are_turned() {
            self.visit.dials.reset();
            self.train(context);
        } else {
            self.arrive(self.index, context);
            self.visit.asks_afresh = true;
        }
    }

    fn go(&mut self, index: Option<usize>, context: &mut Context) {
        let course = context.course.clone();
        match (index, course.lesson(&self.id)) {
            _ if self.is_review => context.back(),
            (Some(index), Ok(lesson)) if index < lesson.steps.len() => self.arrive(index, context),
            (Some(_), Ok(lesson)) => {
                let tally = Completion::of(Item::Lesson(lesson), context.progress());
                context.record(|progress| progress.leave(&lesson.id));
                context.back_to_first();
                context.notice(t!("lesson-finished", lesson = lesson.title.get(), left = tally.total - tally.done));
            }
            _ => {}
        }
    }
}
