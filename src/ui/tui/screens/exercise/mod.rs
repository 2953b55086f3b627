//! An exercise as forms: a page for each question and each step, kept in step with the answer file.

mod authoring;
mod draw;
mod form;
mod hints;
mod input;
mod link;
mod paper;
mod replies;
mod rows;
mod words;

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

pub use self::authoring::exercise_cut_off;
use self::form::Form;
use self::link::{Action, Link};
use super::parts::seal;
use crate::base::i18n::Text;
use crate::chart::Chart;
use crate::course::exercise::{Exercise, Question};
use crate::course::expr::Scope;
use crate::grade::{Answers, AttemptStatus, Marks, Work};
use crate::study::exercise::{ExercisePage, ExerciseState, Hints, Outputs, Pages};
use crate::ui::tui::widgets::{Charts, Scroll};
use crate::ui::tui::{Context, Event, Heading, Hint, Screen};
use crate::{Problem, Result};

pub struct ExerciseScreen {
    exercise: Arc<Exercise>,
    link: Link,
    state: State,
    /// The answers as typed here, which may be ahead of the file.
    answers: Answers,
    pages: Pages,
    position: usize,
    /// The page to open on, in place of the first that is pending.
    first: Option<usize>,
    /// Whether the marks sent the student to this page, so that Enter goes back to them.
    mending: bool,
    form: Form,
    panel: Option<Panel>,
    shown: Shown,
    /// The last marks, until anything changes.
    marks: Option<Marks>,
    /// The last marks' feedback outlives them, beside the answers that it was about.
    feedback: Option<(Marks, Answers)>,
    /// Whether an action is under way, or the files have yet to be read.
    is_busy: bool,
    scroll: Scroll,
    /// Whether the next frame should bring the cursor into sight.
    follow_cursor: bool,
    chart_pane: Charts,
}

enum State {
    Loading,
    /// A marked course has to know who the student is.
    Anonymous,
    /// The files cannot be read.
    Broken(Problem),
    Ready(Box<ExerciseState>),
}

/// Something that takes the place of the page until it is closed.
enum Panel {
    Hints(Hints),
    Solution(String),
    Receipt(Vec<String>),
    Confirm(Action),
}

/// The charts, and what they were drawn from.
#[derive(Default)]
struct Shown {
    source: Option<replies::ChartSource>,
    givens: Vec<Chart>,
    preview: Vec<Chart>,
    /// Once the runs are trained.
    outputs: Option<Result<Outputs>>,
}

impl ExerciseScreen {
    pub fn new(exercise: &Exercise) -> Self {
        let exercise = Arc::new(exercise.clone());
        Self {
            link: Link::new(exercise.clone()),
            pages: Pages::of(&exercise),
            exercise,
            state: State::Loading,
            answers: Answers::default(),
            position: 0,
            first: None,
            mending: false,
            form: Form::default(),
            panel: None,
            shown: Shown::default(),
            marks: None,
            feedback: None,
            is_busy: true,
            scroll: Scroll::default(),
            follow_cursor: false,
            chart_pane: Charts::default(),
        }
    }

    fn page(&self) -> &ExercisePage {
        self.pages.at(self.position)
    }

    fn question(&self) -> Option<(&str, &Question)> {
        let path = self.page().path()?;
        Some((path, self.exercise.question(path)?))
    }

    fn desk(&self) -> Option<&ExerciseState> {
        if let State::Ready(desk) = &self.state { Some(desk) } else { None }
    }

    fn standing(&self) -> Option<&AttemptStatus> {
        self.desk().map(|desk| &desk.standing)
    }

    fn outputs(&self) -> Option<&Outputs> {
        self.shown.outputs.as_ref()?.as_ref().ok()
    }

    fn givens(&self) -> Scope {
        self.exercise.scope(self.standing().map_or(1, |standing| standing.variant))
    }

    /// A text of the exercise, or in its place what is wrong with it.
    fn render(&self, text: &Text) -> String {
        self.givens().render(text).unwrap_or_else(|problem| problem.one_line())
    }

    fn is_locked(&self) -> bool {
        self.desk().is_some_and(|desk| self.page().is_locked(desk))
    }

    /// Builds the page's form from the answers.
    fn refill(&mut self) {
        let editing = self.form.editing;
        self.form = match (&self.state, self.page(), self.question()) {
            (State::Anonymous, ..) => return self.form = Form::text("", ""),
            (State::Ready(_), ExercisePage::Design, _) => Form::settings(&self.exercise, &self.answers),
            (State::Ready(_), _, Some((path, question))) if !self.is_locked() => {
                Form::question(path, question, self.answers.get(path), &self.givens())
            }
            _ => Form::default(),
        };
        self.form.editing = editing && self.form.has_fields();
    }

    /// Shows a page. Its fields take the cursor if the student is filling pages in, or if they are empty.
    fn go_to(&mut self, position: usize, filling_in: bool, context: &mut Context) {
        self.position = position.min(self.pages.last());
        (self.scroll, self.mending) = (Scroll::default(), false);
        self.chart_pane.unzoom();
        self.refill();
        self.form.editing = self.form.has_fields() && (filling_in || self.form.is_blank());
        self.check_if_due(context);
    }

    /// The marks page fills itself, unless looking at it would confirm a reason for good.
    fn check_if_due(&mut self, context: &mut Context) {
        let typed = |desk: &ExerciseState| Work { answers: self.answers.clone(), journal: desk.work.journal.clone() };
        let at_stake = |desk| typed(desk).reasons_at_stake(&self.exercise, context.course.mode);
        let is_free = *self.page() == ExercisePage::Marks && self.desk().is_some_and(|desk| at_stake(desk).is_empty());
        if is_free && self.marks.is_none() && !self.is_busy {
            self.act(Action::Check, context);
        }
    }

    fn leave(&self, context: &mut Context) {
        context.record(|progress| progress.leave(&self.exercise.id));
        context.back_to_first();
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.is_busy = true;
        self.link.act(action, context);
    }
}

impl Screen for ExerciseScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => {
                context.record(|progress| progress.enter(&self.exercise.id));
                self.link.read(context);
            }
            Event::Done(done) => self.receive(done, context),
            Event::Language => {
                (self.marks, self.feedback, self.panel) = (None, None, None);
                self.refill();
                self.read_again(context);
            }
            Event::Changed | Event::Resumed => self.read_again(context),
            Event::Tick(_) => {}
            Event::Key(_) | Event::Paste(_) | Event::Mouse(_) => self.input(&event, context),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_all(area, buffer, context);
    }

    fn heading(&self, context: &Context) -> Heading {
        let tested = self.standing().filter(|_| self.exercise.experiments.open_test.is_some());
        let status = tested.map(|standing| seal::label(standing.test, &context.theme)).unwrap_or_default();
        Heading::new(self.exercise.title.get()).at(self.position + 1, self.pages.last() + 1).status(status)
    }

    fn keys(&self, context: &Context) -> Vec<Hint> {
        self.key_hints(context)
    }

    fn defers(&self, _: &Event) -> bool {
        self.is_busy
    }

    fn is_typing(&self) -> bool {
        self.panel.is_none() && !self.chart_pane.is_zoomed() && self.form.is_typing()
    }
}
