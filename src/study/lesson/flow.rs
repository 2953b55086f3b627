//! Taking a lesson: what each command does, whichever front end gave it.

use std::sync::Arc;

use super::{Completion, QuestionState, RunSource, Scene, StepKnobs, StepPage, ViewState};
use crate::course::{Course, Item, Lesson, PlayUnit, Step, Turn, view::Drawing};
use crate::experiment::Run;
use crate::study::practice::PracticePlan;
use crate::study::test_set::{TestLook, look_at_test};
use crate::study::{playback::Playback, playback::PlaybackCommand, store::Progress};
use crate::{Problem, Result, t};

pub enum LessonCommand {
    /// Arrives at the flow's first step.
    Open,
    Next,
    Previous,
    /// A number that is being typed.
    Draft(String),
    /// A reply to the question, or with `None` a skip.
    Reply(Option<String>),
    Turn {
        knob: usize,
        turn: Turn,
    },
    /// Puts the knobs back or, if they have not moved, starts the step again.
    Reset,
    Play(PlaybackCommand),
    LookAtTest {
        confirmed: bool,
    },
    /// Works the page out again, after a change of drawing, language or tests.
    Refresh,
    /// What [`LessonEffect::Train`] gives: the step at the knobs' values, or a page that needed training.
    Trained(Result<Arc<Scene>>),
    Drawn(Result<StepPage>),
}

pub enum LessonEffect {
    /// A step starts, so the front end forgets what it kept about the last.
    Arrived,
    /// Run this in place of any earlier training, and give back its command.
    Train(Box<dyn FnOnce(RunSource) -> LessonCommand + Send>),
    /// The progress has changed.
    Save,
    /// Ask before the test set is opened.
    ConfirmTest,
    Notice(String),
    /// The student has stepped past the end, or out of a retry.
    Finished {
        steps_left: usize,
    },
}

pub struct LessonFlow {
    course: Arc<Course>,
    lesson: usize,
    pub index: usize,
    /// A missed question is asked afresh, and the rest of the lesson stays out of reach.
    pub is_retry: bool,
    pub state: StepState,
    effects: Vec<LessonEffect>,
}

/// Everything that starts anew at each step.
#[derive(Default)]
pub struct StepState {
    pub knobs: StepKnobs,
    /// The question is asked of this scene, and its tests are the ones opened, wherever the knobs go.
    as_written: Option<Arc<Scene>>,
    /// The step at the knobs' values. It stays until the next one is trained.
    pub scene: Option<Arc<Scene>>,
    pub is_training: bool,
    pub page: Option<StepPage>,
    awaits_page: bool,
    /// Why the page is missing or stale.
    pub problem: Option<Problem>,
    pub notes: Vec<String>,
    pub question: Option<QuestionState>,
    asks_afresh: bool,
    pub playback: Option<Playback>,
    pub drawing: Drawing,
}

impl StepState {
    pub fn is_settled(&self) -> bool {
        self.question.as_ref().is_some_and(QuestionState::is_settled)
    }

    /// Whether the knobs and the playback may be moved. A prediction comes before its result.
    pub fn is_live(&self) -> bool {
        self.scene.is_some() && !self.question.as_ref().is_some_and(QuestionState::awaits_prediction)
    }

    /// The step's runs by name, once the student may see how they turn out.
    pub fn runs(&self) -> Vec<(String, Arc<Run>)> {
        self.scene.as_ref().filter(|_| self.is_live()).map(|scene| scene.runs()).unwrap_or_default()
    }

    pub fn tested_run(&self) -> Option<Arc<Run>> {
        self.scene.as_ref()?.tested_run()
    }
}

impl LessonFlow {
    /// `lesson` is one of the course's. A step past its end is its last.
    pub fn new(course: &Arc<Course>, lesson: &Lesson, step: usize, is_retry: bool) -> Self {
        Self {
            course: course.clone(),
            lesson: course.lessons.iter().position(|other| other.id == lesson.id).unwrap_or_default(),
            index: step.min(lesson.steps.len().saturating_sub(1)),
            is_retry,
            state: StepState::default(),
            effects: Vec::new(),
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.lesson]
    }

    pub fn step(&self) -> Option<&Step> {
        self.lesson().steps.get(self.index)
    }

    /// Practice at the lesson's skills, if it has any.
    pub fn practice(&self) -> Option<PracticePlan> {
        let id = &self.lesson().id;
        self.course.skills_of(id).next().map(|_| PracticePlan::Lesson(id.clone()))
    }

    pub fn is_at_last_step(&self) -> bool {
        self.index + 1 >= self.lesson().steps.len()
    }

    pub fn update(&mut self, command: LessonCommand, progress: &mut Progress) -> Vec<LessonEffect> {
        use LessonCommand::*;
        match command {
            Open => self.arrive(self.index, progress),
            Next | Previous if self.is_retry => self.effects.push(LessonEffect::Finished { steps_left: 0 }),
            Next if !self.is_at_last_step() => self.arrive(self.index + 1, progress),
            Next => self.finish(progress),
            Previous if self.index > 0 => self.arrive(self.index - 1, progress),
            Previous => {}
            Draft(text) => self.answer(progress, |question| question.draft = text),
            Reply(reply) => self.answer(progress, |question| question.give(reply)),
            Reset if self.state.knobs.are_turned() => {
                self.state.knobs.reset();
                self.train();
            }
            Reset => {
                self.arrive(self.index, progress);
                self.state.asks_afresh = true;
            }
            Trained(scene) => self.receive(scene, progress),
            Drawn(page) if self.state.awaits_page => {
                self.ask(progress);
                self.show(page, progress);
            }
            Drawn(_) => {}
            Refresh => {
                self.ask(progress);
                self.refresh(progress);
            }
            Turn { .. } | Play(_) | LookAtTest { .. } if !self.state.is_live() => {}
            Turn { knob, turn } => {
                if self.state.knobs.turn(knob, turn) {
                    self.train();
                }
            }
            Play(command) => self.play(command, progress),
            LookAtTest { confirmed } => self.look_at_test(confirmed, progress),
        }
        std::mem::take(&mut self.effects)
    }

    fn arrive(&mut self, index: usize, progress: &mut Progress) {
        (self.index, self.state) = (index, StepState { asks_afresh: self.is_retry, ..StepState::default() });
        self.effects.push(LessonEffect::Arrived);
        if let Some(step) = self.step().filter(|_| !self.is_retry) {
            progress.visit(&self.lesson().id, &step.id);
            self.effects.push(LessonEffect::Save);
        }
        match StepKnobs::new(self.lesson(), index, &self.course.folder()) {
            Ok(knobs) => {
                self.state.knobs = knobs;
                self.train();
            }
            Err(problem) => self.state.problem = Some(problem),
        }
    }

    fn finish(&mut self, progress: &mut Progress) {
        let lesson = self.lesson();
        let Completion { done, total } = Completion::of(Item::Lesson(lesson), progress);
        progress.leave(&lesson.id);
        self.effects.extend([LessonEffect::Save, LessonEffect::Finished { steps_left: total - done }]);
    }

    fn train(&mut self) {
        self.state.is_training = true;
        let (course, id, knobs) = (self.course.clone(), self.lesson().id.clone(), self.state.knobs.clone());
        let prepare = move |runs| LessonCommand::Trained(Scene::prepare(&course, &id, &knobs, runs).map(Arc::new));
        self.effects.push(LessonEffect::Train(Box::new(prepare)));
    }

    fn receive(&mut self, scene: Result<Arc<Scene>>, progress: &mut Progress) {
        self.state.is_training = false;
        let scene = match scene {
            Ok(scene) => scene,
            Err(problem) => return self.state.problem = Some(problem),
        };
        let is_arrival = self.state.scene.replace(scene.clone()).is_none();
        if is_arrival {
            self.state.as_written = Some(scene);
            self.ask(progress);
        }
        self.reveal(is_arrival, progress);
    }

    /// Words the question in the current language, and takes it up where the student left it.
    fn ask(&mut self, progress: &Progress) {
        let state = &mut self.state;
        let Some(scene) = &state.as_written else { return };
        let Some(Some(asked)) = scene.if_ready(Scene::question) else { return };
        let record = progress.step(&scene.lesson().id, &scene.step().id).filter(|_| !state.asks_afresh);
        match &mut state.question {
            Some(question) => question.asked = asked,
            None => state.question = Some(QuestionState::resumed(asked, record)),
        }
    }

    fn answer(&mut self, progress: &mut Progress, change: impl FnOnce(&mut QuestionState)) {
        let state = &mut self.state;
        let open = state.question.as_mut().filter(|question| !question.is_settled());
        let Some((question, scene)) = open.zip(state.as_written.as_ref()) else { return };
        change(question);
        question.note(progress.step_mut(&scene.lesson().id, &scene.step().id), self.is_retry);
        self.effects.push(LessonEffect::Save);
        if question.is_settled() {
            let reveals = question.asked.predict || scene.step().reveal.is_some();
            if reveals { self.reveal(true, progress) } else { self.refresh(progress) }
        }
    }

    /// Shows as much as the question allows: the tests that the step opens, and the playback.
    fn reveal(&mut self, autoplay: bool, progress: &mut Progress) {
        let state = &mut self.state;
        let (Some(as_written), Some(scene)) = (&state.as_written, &state.scene) else { return };
        if as_written.opens_tests(state.is_settled()) {
            as_written.open_tests(&mut progress.tests);
            self.effects.push(LessonEffect::Save);
        }
        state.playback = scene.step().play.as_ref().zip(scene.last_position()).map(|(play, last)| {
            let mut playback = Playback::new(last, play.seconds);
            playback.stops_at_last = play.by == PlayUnit::Row;
            if !state.is_live() || playback.stops_at_last {
                playback.seek(0);
            } else if autoplay {
                playback.play();
            }
            playback
        });
        self.refresh(progress);
    }

    fn play(&mut self, command: PlaybackCommand, progress: &mut Progress) {
        if self.state.playback.as_mut().is_some_and(|playback| playback.apply(command)) {
            self.refresh(progress);
        }
    }

    fn look_at_test(&mut self, confirmed: bool, progress: &mut Progress) {
        match self.state.tested_run().and_then(|run| look_at_test(&run, confirmed, &mut progress.tests)) {
            Some(TestLook::NeedsConfirming) => self.effects.push(LessonEffect::ConfirmTest),
            Some(TestLook::Figures(figures)) => {
                self.effects.extend([LessonEffect::Save, LessonEffect::Notice(figures)]);
                self.refresh(progress);
            }
            None => self.effects.push(LessonEffect::Notice(t!("lesson-no-test"))),
        }
    }

    fn refresh(&mut self, progress: &mut Progress) {
        let state = &mut self.state;
        let (Some(as_written), Some(scene)) = (&state.as_written, &state.scene) else { return };
        let position = state.playback.as_ref().and_then(|playback| {
            playback.position.map(|at| if playback.is_playing() { scene.quick_position(at) } else { at })
        });
        let view = ViewState { settled: state.is_settled(), position, tests: &progress.tests, drawing: &state.drawing };
        let is_asked = state.question.is_some() || scene.step().question.is_none();
        let page = scene.if_ready(|scene| scene.page(&view)).filter(|_| is_asked);
        state.awaits_page = page.is_none();
        if let Some(page) = page {
            self.show(Ok(page), progress);
        } else if !state.is_training {
            let (as_written, scene, settled) = (as_written.clone(), scene.clone(), view.settled);
            let (tests, drawing) = (progress.tests.clone(), state.drawing.clone());
            self.effects.push(LessonEffect::Train(Box::new(move |runs| {
                let view = ViewState { settled, position, tests: &tests, drawing: &drawing };
                let question = as_written.under(runs.control.clone()).question();
                LessonCommand::Drawn(question.and_then(|_| scene.under(runs.control).page(&view)))
            })));
        }
    }

    fn show(&mut self, page: Result<StepPage>, progress: &mut Progress) {
        let state = &mut self.state;
        let Some(scene) = &state.scene else { return };
        match page {
            Ok(page) => (state.page, state.problem) = (Some(page), None),
            Err(problem) => state.problem = Some(problem),
        }
        state.notes = scene.notes(&state.knobs, &progress.tests);
        let is_reached = state.page.iter().flat_map(|page| &page.goal).any(|goal| goal.reached);
        if is_reached && !std::mem::replace(&mut progress.step_mut(&scene.lesson().id, &scene.step().id).solved, true) {
            self.effects.push(LessonEffect::Save);
        }
    }
}
