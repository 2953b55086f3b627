//! A step with its runs trained.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use indexmap::IndexMap;

use super::{Setup, StepKnobs, ViewState};
use crate::course::expr::{Expr, Replayer, Scope, run_value};
use crate::course::{Course, Lesson, PlayUnit, Step, view::Drawing};
use crate::experiment::{Cache, Control, Ledger, Part, Run, RunView};
use crate::grade::{Grader, ResolvedQuestion};
use crate::{Problem, Result, problem};

/// Where a scene gets its runs.
#[derive(Clone, Default)]
pub struct RunSource {
    pub cache: Arc<Cache>,
    pub control: Control,
}

impl RunSource {
    pub fn grader<'a>(&'a self, course: &'a Course) -> Grader<'a> {
        Grader { course, cache: &self.cache, control: &self.control }
    }
}

/// Preparing one trains what its page usually needs. A text may still ask for another run or epoch later, so a
/// thread that must not wait looks at it through [`Scene::if_ready`].
#[derive(Clone)]
pub struct Scene {
    course: Arc<Course>,
    lesson: usize,
    pub(super) index: usize,
    runs: Arc<LazyRuns>,
    /// Its control governs all the training that the scene does.
    replayer: Replayer,
    /// Only the tests that this step opens, so that claims and answers are the same for every student.
    own_tests: Ledger,
    /// The claims that do not hold, each as a problem that points at it.
    pub broken_claims: Vec<Problem>,
}

/// A lesson's runs are trained when something first asks for them, so a step pays only for those it uses.
struct LazyRuns {
    setup: Setup,
    cache: Arc<Cache>,
    played: Vec<String>,
    /// Those that any step of the lesson plays. They keep their frames, or a later step would train them again.
    with_frames: Vec<String>,
    used: Mutex<IndexMap<String, Arc<Run>>>,
}

impl Scene {
    /// The step that `step_knobs` were made for, in the lesson with this id.
    pub fn prepare(course: &Arc<Course>, id: &str, step_knobs: &StepKnobs, run_source: RunSource) -> Result<Self> {
        let written = course.lesson(id)?;
        let step = written.steps.get(step_knobs.step).ok_or_else(|| problem!("course-no-steps"))?;
        let played_in =
            |steps: &[Step]| steps.iter().flat_map(|step| &step.play).flat_map(|play| play.runs.clone()).collect();
        let (played, with_frames) = (played_in(std::slice::from_ref(step)), played_in(&written.steps));
        let runs = Arc::new(LazyRuns {
            setup: step_knobs.setup(written, &course.folder()),
            cache: run_source.cache,
            played,
            with_frames,
            used: Mutex::default(),
        });
        let mut scene = Self {
            course: course.clone(),
            lesson: course.lessons.iter().position(|lesson| lesson.id == written.id).unwrap_or_default(),
            index: step_knobs.step,
            runs,
            replayer: Replayer::default().under(run_source.control),
            own_tests: Ledger::default(),
            broken_claims: Vec::new(),
        };
        for (key, names) in [("play", &scene.runs.played), ("open_test", &step.open_test)] {
            names
                .iter()
                .try_for_each(|name| scene.runs.get(name, &scene.replayer.control).map(drop))
                .map_err(|problem| scene.locate(key, problem))?;
        }
        let mut own_tests = Ledger::default();
        scene.open_tests(&mut own_tests);
        scene.own_tests = own_tests;
        scene.warm_up();
        scene.broken_claims = scene.check_claims();
        Ok(scene)
    }

    /// A step with its knobs where the lesson put them.
    pub fn as_written(course: &Arc<Course>, id: &str, step: usize, run_source: RunSource) -> Result<(Self, StepKnobs)> {
        let step_knobs = StepKnobs::new(course.lesson(id)?, step, &course.folder())?;
        Self::prepare(course, id, &step_knobs, run_source).map(|scene| (scene, step_knobs))
    }

    /// The same scene, which does any further training under another control.
    pub fn under(&self, control: Control) -> Self {
        Self { replayer: self.replayer.under(control), ..self.clone() }
    }

    /// What `look` gives, without ever training. `None` if it needs training or meets a fault: looking again
    /// on a thread that may wait tells which.
    pub fn if_ready<T>(&self, look: impl FnOnce(&Self) -> Result<T>) -> Option<T> {
        let cancelled = Control { cancel: Default::default(), ..self.replayer.control.clone() };
        cancelled.cancel.cancel();
        look(&self.under(cancelled)).ok()
    }

    pub fn lesson(&self) -> &Lesson {
        &self.course.lessons[self.lesson]
    }

    pub fn step(&self) -> &Step {
        &self.lesson().steps[self.index]
    }

    /// The runs that the step uses, by name: those it plays, then those it shows.
    pub fn runs(&self) -> Vec<(String, Arc<Run>)> {
        self.runs.used().iter().map(|(name, run)| (name.clone(), run.clone())).collect()
    }

    /// The run whose test set the step is about: the one that it opens, or else the first that has one.
    pub fn tested_run(&self) -> Option<Arc<Run>> {
        let used = self.runs.used();
        let opened = self.step().open_test.iter().filter_map(|name| used.get(name));
        opened.chain(used.values()).find(|run| run.data.size(Part::Test) > 0).cloned()
    }

    /// Whether it is time to open the step's tests: on arrival, unless a reveal is still to come.
    pub fn opens_tests(&self, settled: bool) -> bool {
        !self.step().open_test.is_empty() && (settled || self.step().reveal.is_none())
    }

    /// Opens the tests that the step opens.
    pub fn open_tests(&self, ledger: &mut Ledger) {
        ledger.open_together(self.step().open_test.iter().filter_map(|name| self.runs.setup.experiment(name).ok()));
    }

    /// The step's question, worked out for these runs at their checkpoints.
    pub fn question(&self) -> Result<Option<ResolvedQuestion>> {
        let asked = self
            .step()
            .question
            .as_ref()
            .map(|question| ResolvedQuestion::new(question, &self.scope(&self.at_rest(true))));
        asked.transpose().map_err(|problem| self.locate("question", problem))
    }

    /// The last position of the playback, if the step has one.
    pub fn last_position(&self) -> Option<usize> {
        let by_row = self.step().play.as_ref()?.by == PlayUnit::Row;
        let last = |run: Arc<Run>| {
            if by_row { (run.epochs_run * run.data.size(Part::Train)).saturating_sub(1) } else { run.epochs_run }
        };
        self.played().map(last).max()
    }

    /// The latest position, up to this one, that can be shown without training again.
    pub fn quick_position(&self, position: usize) -> usize {
        let kept = |run: Arc<Run>| (position < run.epochs_run).then(|| run.kept_epoch(position));
        if self.pace() == PlayUnit::Row { position } else { self.played().filter_map(kept).min().unwrap_or(position) }
    }

    /// How a reader with no keys sees the step: each run at its checkpoint, and the step's own tests open.
    pub fn at_rest(&self, settled: bool) -> ViewState<'_> {
        static NONE_OPEN: OnceLock<Ledger> = OnceLock::new();
        static BLANK: OnceLock<Drawing> = OnceLock::new();
        let position = (self.pace() == PlayUnit::Row).then_some(0);
        let tests = if self.opens_tests(settled) { &self.own_tests } else { NONE_OPEN.get_or_init(Ledger::default) };
        ViewState { settled, position, tests, drawing: BLANK.get_or_init(Drawing::default) }
    }

    pub fn scope(&self, state: &ViewState) -> Scope {
        let mut scope = self.runs.setup.scope.clone();
        state.drawing.put_in(&mut scope);
        for (name, experiment) in &self.runs.setup.experiments {
            let test = experiment.as_ref().map(|experiment| state.tests.status(experiment)).unwrap_or_default();
            let position = state.position.filter(|_| self.runs.played.contains(name));
            let (runs, replayer, key, pace) = (self.runs.clone(), self.replayer.clone(), name.clone(), self.pace());
            let load = move || {
                let view = seek(RunView::new(runs.get(&key, &replayer.control)?, test), position, pace);
                Ok(run_value(replayer.load(view)?, &replayer))
            };
            let value = OnceLock::new();
            scope.set_deferred(name, move || value.get_or_init(&load).clone());
        }
        scope
    }

    /// Points a problem at one of the step's keys.
    pub fn locate(&self, key: impl std::fmt::Display, problem: Problem) -> Problem {
        self.lesson().locate(self.index, problem.at_key(key))
    }

    pub fn pace(&self) -> PlayUnit {
        self.step().play.as_ref().map(|play| play.by).unwrap_or_default()
    }

    pub(super) fn played(&self) -> impl Iterator<Item = Arc<Run>> {
        self.runs.played.iter().filter_map(|name| self.runs.get(name, &self.replayer.control).ok())
    }

    /// Builds each page once, so that the runs it needs are trained now. Faults are reported when it is shown.
    fn warm_up(&self) {
        let _ = self.page(&self.at_rest(false));
        if self.step().question.is_some() {
            let _ = (self.page(&self.at_rest(true)), self.question());
        }
    }

    fn check_claims(&self) -> Vec<Problem> {
        let scope = self.scope(&ViewState { position: None, ..self.at_rest(true) });
        let fault = |(index, claim): (usize, &Expr)| {
            let problem = match scope.truth(claim) {
                Ok(true) => return None,
                Ok(false) => problem!("scene-false-claim", claim = claim.as_str()),
                Err(problem) => problem,
            };
            Some(self.locate(format!("claims.{index}"), problem))
        };
        self.step().claims.iter().enumerate().filter_map(fault).collect()
    }
}

impl LazyRuns {
    fn get(&self, name: &str, control: &Control) -> Result<Arc<Run>> {
        if let Some(run) = self.used().get(name) {
            return Ok(run.clone());
        }
        let experiment = self.setup.experiment(name)?;
        let control = Control { frames: self.with_frames.iter().any(|played| played == name), ..control.clone() };
        let run = self.cache.run(experiment, &control)?;
        self.used().insert(name.to_owned(), run.clone());
        Ok(run)
    }

    fn used(&self) -> MutexGuard<'_, IndexMap<String, Arc<Run>>> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn seek(view: RunView, position: Option<usize>, pace: PlayUnit) -> RunView {
    match (position, pace) {
        (None, _) => view,
        (Some(epoch), PlayUnit::Epoch) => view.at(epoch),
        (Some(seen), PlayUnit::Row) => {
            let rows = view.size(Part::Train).max(1);
            view.at_row(seen / rows + 1, seen % rows)
        }
    }
}
