//! An exercise as forms. This file runs the flow and its effects, on other threads since they touch the disk.

mod authoring;
mod draw;
mod form;
mod hints;
mod input;
mod rows;
mod writer;

use std::mem;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

pub use self::authoring::exercise_cut_off;
use self::form::AnswerForm;
use super::parts::{plain_key, test_status};
use crate::course::exercise::Exercise;
use crate::study::exercise::{Action, ExerciseCharts, ExerciseCommand, ExerciseEffect, ExerciseFlow, Hints, report};
use crate::ui::tui::{Context, Done, Event, Heading, KeyHint, Screen, widgets::Charts, widgets::Scroll};

const FLOW: &str = "flow";
const CHARTS: &str = "charts";

pub struct ExerciseScreen {
    flow: ExerciseFlow,
    charts: ExerciseCharts,
    /// Whether a copy of the flow is at work on a command. Keys wait until it is back.
    is_busy: bool,
    /// Whether the files have changed since the flow read them.
    is_stale: bool,
    is_watching: bool,
    form: AnswerForm,
    panel: Option<Panel>,
    scroll: Scroll,
    /// Whether the next frame should bring the cursor into sight.
    follow_cursor: bool,
    chart_pane: Charts,
}

/// Something that takes the place of the page until it is closed.
enum Panel {
    Hints(Hints),
    Solution(String),
    Receipt(String),
    Confirm(Action, String),
}

impl ExerciseScreen {
    pub fn new(exercise: &Exercise) -> Self {
        Self {
            flow: ExerciseFlow::new(exercise),
            charts: ExerciseCharts::default(),
            is_busy: false,
            is_stale: false,
            is_watching: false,
            form: AnswerForm::default(),
            panel: None,
            scroll: Scroll::default(),
            follow_cursor: false,
            chart_pane: Charts::default(),
        }
    }

    fn send(&mut self, command: ExerciseCommand, context: &mut Context) {
        (self.is_busy, self.is_stale) = (true, false);
        let (mut flow, session) = (self.flow.clone(), context.session());
        context.work(FLOW, move |job| {
            // Where the folders cannot be made there is nothing to watch, and the first save says why.
            let _ = session.exercise_folders();
            let effects = flow.update(command, &job.session(session));
            (flow, effects)
        });
    }

    /// Typing does not wait for this: a key starts it over, so that it never undoes one.
    fn reload(&mut self, context: &mut Context) {
        if !self.is_busy {
            self.send(ExerciseCommand::Reload, context);
            self.is_busy = false;
        }
        self.is_stale = true;
    }

    fn receive(&mut self, mut done: Done, context: &mut Context) {
        if let Some(charts) = done.take() {
            self.charts = charts;
        }
        let Some((flow, effects)) = done.take::<(ExerciseFlow, Vec<ExerciseEffect>)>() else { return };
        let shown = |flow: &ExerciseFlow| {
            (flow.answers.clone(), flow.is_locked(), flow.variant(), mem::discriminant(&flow.status))
        };
        if shown(&mem::replace(&mut self.flow, flow)) != shown(&self.flow) {
            self.refill();
        }
        self.is_stale &= mem::take(&mut self.is_busy);
        if context.store.folder().is_dir() && !mem::replace(&mut self.is_watching, true) {
            context.watch(context.store.folder().to_owned());
        }
        effects.into_iter().for_each(|effect| self.run(effect, context));
        if self.is_stale {
            self.reload(context);
        }
    }

    fn run(&mut self, effect: ExerciseEffect, context: &mut Context) {
        match effect {
            ExerciseEffect::Turned { filling_in } => {
                self.scroll = Scroll::default();
                self.chart_pane.unzoom();
                self.refill();
                self.form.editing = self.form.has_fields() && (filling_in || self.form.is_blank());
            }
            ExerciseEffect::Train => self.train(context),
            ExerciseEffect::Mark => self.send(ExerciseCommand::Confirm(Action::Check), context),
            ExerciseEffect::Marked => {}
            ExerciseEffect::Save(change) => context.record(&*change),
            ExerciseEffect::Confirm(action, question) => self.show(Some(Panel::Confirm(action, question))),
            ExerciseEffect::Hints(hints) => self.show(Some(Panel::Hints(hints))),
            ExerciseEffect::Solution(markdown) => self.show(Some(Panel::Solution(markdown))),
            ExerciseEffect::Receipt(text) => self.show(Some(Panel::Receipt(text))),
            ExerciseEffect::Restarted(text) | ExerciseEffect::Notice(text) => context.notice(text.replace('\n', " ")),
            ExerciseEffect::Refused(problem) if problem.key.as_ref().is_some_and(|key| self.form.point_at(key)) => {
                context.notice(report::refusal(&problem));
            }
            ExerciseEffect::Refused(problem) => context.report(problem),
            ExerciseEffect::Left => context.back_to_first(),
        }
    }

    /// The charts that set the question up arrive first, since the student's own runs may take a while.
    fn train(&mut self, context: &mut Context) {
        let Some(state) = self.flow.state().cloned() else { return };
        let (exercise, session) = (self.flow.exercise.clone(), context.session());
        self.charts.outputs = None;
        context.work(CHARTS, move |job| {
            let session = job.session(session);
            job.send(session.files(&exercise).given_charts(&state));
            session.files(&exercise).charts(&state)
        });
    }

    /// Builds the page's form from the answers.
    fn refill(&mut self) {
        let was_editing = self.form.editing;
        self.form = AnswerForm::of(&self.flow);
        self.form.editing |= was_editing && self.form.has_fields();
    }

    fn show(&mut self, panel: Option<Panel>) {
        (self.panel, self.scroll) = (panel, Scroll::default());
    }
}

impl Screen for ExerciseScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => self.send(ExerciseCommand::Open, context),
            Event::Done(done) => self.receive(done, context),
            Event::Language => {
                self.flow.forget_wording();
                self.panel = None;
                self.refill();
                self.reload(context);
            }
            Event::Changed | Event::Resumed => self.reload(context),
            Event::Tick(_) => {}
            Event::Key(_) | Event::Paste(_) | Event::Mouse(_) => {
                self.input(&event, context);
                if self.is_stale {
                    self.reload(context);
                }
            }
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_all(area, buffer, context);
    }

    fn heading(&self, context: &Context) -> Heading {
        let flow = &self.flow;
        let status = flow.test_status().map(|status| test_status::label(status, &context.theme)).unwrap_or_default();
        Heading::new(flow.exercise.title.get()).at(flow.position + 1, flow.pages.last() + 1).status(status)
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        self.key_hints(context)
    }

    fn defers(&self, _: &Event) -> bool {
        self.is_busy
    }

    fn is_typing(&self) -> bool {
        self.panel.is_none() && !self.chart_pane.is_zoomed() && self.form.is_typing()
    }

    fn takes_lines(&self) -> bool {
        self.is_typing() && self.flow.state().is_some() && self.form.is_prose()
    }

    fn is_final(&self, input: &Event) -> bool {
        let is_asking = match &self.panel {
            Some(panel) => matches!(panel, Panel::Confirm(..)),
            None => self.flow.final_question().is_some(),
        };
        is_asking && plain_key(input) == Some(KeyCode::Enter)
    }
}
