//! The lesson player. This file holds its state and keeps that in step with the training.

mod answer;
mod draw;
mod fit;
mod hints;
mod input;
mod layout;
mod pad;
mod page;

use std::sync::Arc;

use crossterm::event::KeyCode;
pub use fit::cut_off;
use ratatui::{buffer::Buffer, layout::Rect};

use self::{answer::Answering, layout::Arrangement, pad::PadInput, page::Page};
use super::parts::{KnobPanel, Playback, plain_key, seal};
use crate::course::{PlayUnit, Step};
use crate::study::lesson::{Scene, StepKnobs, StepPage, ViewState};
use crate::ui::tui::widgets::{Charts, Scroll};
use crate::ui::tui::{Context, Done, Event, Heading, Hint, Screen};
use crate::{Problem, Result};

const TRAINING: &str = "training";
const SEEKING: &str = "seeking";

pub struct LessonScreen {
    id: String,
    index: usize,
    /// A missed question is asked afresh, and the rest of the lesson stays out of reach.
    is_review: bool,
    visit: Visit,
}

/// Everything that starts anew at each step.
#[derive(Default)]
struct Visit {
    dials: StepKnobs,
    /// The step as written. Its question is asked of this, wherever the knobs go.
    first: Option<Arc<Scene>>,
    /// The step at the knobs' values. It stays on screen until the next one is trained.
    scene: Option<Arc<Scene>>,
    is_training: bool,
    frame: Option<StepPage>,
    trouble: Option<Problem>,
    notes: Vec<String>,
    answering: Option<Answering>,
    /// Whether the question is asked even if it was answered before.
    asks_afresh: bool,
    playback: Option<Playback>,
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
    pub fn new(id: &str, step: usize) -> Self {
        Self { id: id.to_owned(), index: step, is_review: false, visit: Visit::default() }
    }

    pub fn reviewing(id: &str, step: usize) -> Self {
        Self { is_review: true, ..Self::new(id, step) }
    }

    fn step<'a>(&self, context: &'a Context) -> Option<&'a Step> {
        context.course.lesson(&self.id).ok()?.steps.get(self.index)
    }

    fn arrive(&mut self, index: usize, context: &mut Context) {
        (self.index, self.visit) = (index, Visit { asks_afresh: self.is_review, ..Visit::default() });
        let course = context.course.clone();
        match course.lesson(&self.id).and_then(|lesson| StepKnobs::new(lesson, index, &course.folder())) {
            Ok(dials) => {
                self.visit.dials = dials;
                self.train(context);
            }
            Err(problem) => {
                self.visit.trouble = Some(problem);
                context.cancel(TRAINING);
            }
        }
        if let Some(step) = self.step(context).map(|step| step.id.clone()).filter(|_| !self.is_review) {
            context.record(|progress| progress.visit(&self.id, &step));
        }
    }

    /// Starts on the scene for the knobs' values, which cancels any that is still training.
    fn train(&mut self, context: &mut Context) {
        let (course, id, dials) = (context.course.clone(), self.id.clone(), self.visit.dials.clone());
        self.visit.is_training = true;
        context.cancel(SEEKING);
        context.work(TRAINING, move |job| Scene::prepare(&course, &id, &dials, job.trainer()));
    }

    fn receive(&mut self, mut done: Done, context: &mut Context) {
        match done.take::<Result<Scene>>() {
            Some(Ok(scene)) => self.show(Arc::new(scene), context),
            Some(Err(problem)) => (self.visit.trouble, self.visit.is_training) = (Some(problem), false),
            None => self.refresh(context),
        }
    }

    fn show(&mut self, scene: Arc<Scene>, context: &mut Context) {
        let is_arrival = self.visit.first.is_none();
        (self.visit.scene, self.visit.is_training) = (Some(scene.clone()), false);
        if is_arrival {
            self.visit.first = Some(scene.clone());
            let record = context.progress().step(&self.id, &scene.step().id).filter(|_| !self.visit.asks_afresh);
            let record = record.cloned().unwrap_or_default();
            self.visit.answering = scene.question().ok().flatten().map(|asked| Answering::resumed(asked, &record));
        }
        self.unveil(is_arrival, context);
    }

    /// Shows as much as the question allows: the tests that the step opens, and the playback.
    fn unveil(&mut self, autoplay: bool, context: &mut Context) {
        let (Some(first), Some(scene)) = (self.visit.first.clone(), self.visit.scene.clone()) else { return };
        let is_veiled = Page::awaits_prediction(self.visit.answering.as_ref());
        if first.opens_tests(self.is_settled()) {
            context.record(|progress| first.open_tests(&mut progress.tests));
        }
        self.visit.playback = scene.step().play.as_ref().zip(scene.last_position()).map(|(play, last)| {
            let mut playback = Playback::new(last, play.seconds);
            playback.stops_at_last = play.by == PlayUnit::Row;
            if is_veiled || playback.stops_at_last {
                playback.seek(0);
            } else if autoplay {
                playback.play();
            }
            playback
        });
        self.refresh(context);
    }

    fn is_settled(&self) -> bool {
        self.visit.answering.as_ref().is_some_and(Answering::is_settled)
    }

    /// Works the frame out again. An epoch that was not kept is first trained up to, off this thread.
    fn refresh(&mut self, context: &mut Context) {
        let Some(scene) = self.visit.scene.clone() else { return };
        let playback = self.visit.playback.as_ref();
        let position = playback.and_then(|playback| playback.position);
        let position =
            position.map(|at| if playback.is_some_and(Playback::is_playing) { scene.quick_position(at) } else { at });
        let vantage = ViewState {
            settled: self.is_settled(),
            position,
            tests: &context.progress().tests,
            drawing: &self.visit.pad.drawing,
        };
        match scene.frame(&vantage).and_then(|frame| self.question_fault().map_or(Ok(frame), Err)) {
            Ok(frame) => (self.visit.frame, self.visit.trouble) = (Some(frame), None),
            Err(problem) => self.visit.trouble = Some(problem),
        }
        self.visit.notes = scene.notes(&self.visit.dials, &context.progress().tests);
        if self.visit.frame.as_ref().and_then(|frame| frame.goal.as_ref()).is_some_and(|goal| goal.reached) {
            context.record(|progress| progress.step_mut(&self.id, &scene.step().id).solved = true);
        }
    }

    /// Shows the playback's position, at once if that needs no training.
    fn seek(&mut self, context: &mut Context) {
        let paused = self
            .visit
            .playback
            .as_ref()
            .filter(|playback| !playback.is_playing())
            .and_then(|playback| playback.position);
        match self.visit.scene.clone().zip(paused).filter(|(scene, at)| scene.quick_position(*at) != *at) {
            Some((scene, at)) => context.work(SEEKING, move |job| scene.reach(at, &job.control())),
            None => self.refresh(context),
        }
    }

    fn question_fault(&self) -> Option<Problem> {
        self.visit.first.as_ref().filter(|_| self.visit.answering.is_none())?.question().err()
    }

    fn retell(&mut self, context: &mut Context) {
        let asked = self.visit.first.as_ref().and_then(|first| first.question().ok().flatten());
        if let Some((answering, asked)) = self.visit.answering.as_mut().zip(asked) {
            answering.retell(asked);
        }
        self.visit.arrangement = None;
        self.refresh(context);
    }
}

impl Screen for LessonScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => self.arrive(self.index, context),
            Event::Done(done) => self.receive(done, context),
            Event::Language | Event::Resumed => self.retell(context),
            input => self.take(&input, context),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        if let Ok(lesson) = context.course.lesson(&self.id) {
            self.visit.draw(lesson, self.index, area, buffer, context);
        }
    }

    fn heading(&self, context: &Context) -> Heading {
        let Ok(lesson) = context.course.lesson(&self.id) else { return Heading::default() };
        let status = self.visit.scene.as_ref().and_then(|scene| seal::status(&scene.tested_run()?, context));
        Heading::new(lesson.title.get()).at(self.index + 1, lesson.steps.len()).status(status.unwrap_or_default())
    }

    fn keys(&self, context: &Context) -> Vec<Hint> {
        self.hints(context)
    }

    /// Until the step's first scene is trained, all that can be done is to leave it.
    fn defers(&self, input: &Event) -> bool {
        use KeyCode::{Char, Esc, Left, Right};
        let leaves = matches!(plain_key(input), Some(Esc | Left | Right | Char('h' | 'l' | 'm' | 'q')));
        self.visit.first.is_none() && self.visit.is_training && !leaves
    }

    fn is_animating(&self) -> bool {
        self.visit.playback.as_ref().is_some_and(Playback::is_playing)
    }
}
