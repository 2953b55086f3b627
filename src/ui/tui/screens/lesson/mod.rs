//! The lesson screen. This file runs the flow's effects.

mod answer;
mod draw;
mod fit;
mod hints;
mod input;
mod layout;
mod pad;
mod page;

use std::sync::Arc;

pub(super) use answer::{accented, choice_list, edited_number, marked};
use crossterm::event::KeyCode;
pub use fit::cut_off;
pub(super) use layout::{Arrangement, PageContent, Words};
use ratatui::{buffer::Buffer, layout::Rect};

use self::pad::PadInput;
use super::parts::{KnobPanel, plain_key, test_status};
use crate::course::{Course, Lesson};
use crate::study::lesson::{LessonCommand, LessonEffect, LessonFlow};
use crate::study::playback::Playback;
use crate::t;
use crate::ui::tui::widgets::{Charts, ChoiceList, Scroll};
use crate::ui::tui::{Context, Done, Event, Heading, KeyHint, Screen};

const TRAINING: &str = "training";

pub struct LessonScreen {
    flow: LessonFlow,
    widgets: StepWidgets,
}

/// Cursors and layout, which start anew at each step.
#[derive(Default)]
struct StepWidgets {
    choices: Option<ChoiceList>,
    pad: PadInput,
    /// The key `t` was pressed once, and opens the test if it is pressed again.
    is_about_to_open_test: bool,
    panel: KnobPanel,
    charts: Charts,
    scroll: Scroll,
    /// Whether the next frame should scroll to what the student is working on.
    follows_cursor: bool,
    /// Kept from frame to frame, so that figures of another length do not make the panes jump.
    arrangement: Option<(Rect, Arrangement)>,
    /// Where each chart was last drawn, for the mouse.
    places: Vec<(usize, Rect)>,
}

impl LessonScreen {
    pub fn new(course: &Arc<Course>, lesson: &Lesson, step: usize) -> Self {
        Self { flow: LessonFlow::new(course, lesson, step, false), widgets: StepWidgets::default() }
    }

    pub fn retrying(course: &Arc<Course>, lesson: &Lesson, step: usize) -> Self {
        Self { flow: LessonFlow::new(course, lesson, step, true), widgets: StepWidgets::default() }
    }

    fn send(&mut self, command: LessonCommand, context: &mut Context) {
        for effect in self.flow.update(command, &mut context.progress) {
            match effect {
                LessonEffect::Arrived => {
                    self.widgets = StepWidgets::default();
                    context.cancel(TRAINING);
                }
                LessonEffect::Train(train) => context.work(TRAINING, move |job| train(job.run_source())),
                LessonEffect::Save => context.record(|_| {}),
                LessonEffect::ConfirmTest => {
                    self.widgets.is_about_to_open_test = true;
                    context.notice(format!("{} {}", t!("seal-confirm"), t!("seal-press-again")));
                }
                LessonEffect::Notice(text) => context.notice(text),
                LessonEffect::Finished { .. } if self.flow.is_retry => context.back(),
                LessonEffect::Finished { steps_left } => {
                    context.back_to_first();
                    context.notice(t!("lesson-finished", lesson = self.flow.lesson().title.get(), left = steps_left));
                }
            }
        }
        if let Some(question) = &self.flow.state.question {
            let labels = question.asked.choices.iter().map(|choice| choice.text.clone());
            self.widgets.choices.get_or_insert_with(|| choice_list(&question.asked)).relabel(labels);
        }
    }

    fn receive(&mut self, mut done: Done, context: &mut Context) {
        done.take().into_iter().for_each(|command| self.send(command, context));
    }
}

impl Screen for LessonScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => self.send(LessonCommand::Open, context),
            Event::Done(done) => self.receive(done, context),
            Event::Language | Event::Resumed => {
                self.widgets.arrangement = None;
                self.send(LessonCommand::Refresh, context);
            }
            input => self.input(&input, context),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.widgets.draw(&self.flow, area, buffer, context);
    }

    fn heading(&self, context: &Context) -> Heading {
        let (lesson, status) = (
            self.flow.lesson(),
            self.flow
                .state
                .tested_run()
                .map(|run| test_status::label(context.progress().tests.status(&run.experiment), &context.theme)),
        );
        Heading::new(lesson.title.get()).at(self.flow.index + 1, lesson.steps.len()).status(status.unwrap_or_default())
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        self.hints()
    }

    /// Until the step's first scene is trained, all that can be done is to leave it.
    fn defers(&self, input: &Event) -> bool {
        use KeyCode::{Char, Esc, Left, Right};
        let leaves = matches!(plain_key(input), Some(Esc | Left | Right | Char('h' | 'l' | 'm' | 'q')));
        self.flow.state.scene.is_none() && self.flow.state.is_training && !leaves
    }

    fn is_final(&self, input: &Event) -> bool {
        self.widgets.is_about_to_open_test && plain_key(input) == Some(KeyCode::Char('t'))
    }

    fn is_animating(&self) -> bool {
        self.flow.state.playback.as_ref().is_some_and(Playback::is_playing)
    }
}
