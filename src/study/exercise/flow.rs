//! Working through an exercise: what each command does, whichever front end gave it.

use std::{mem, sync::Arc};

use super::outputs::ChartKey;
use super::{Action, ExerciseCommand, ExerciseEffect, ExerciseFiles, ExercisePage, ExerciseState};
use super::{Pages, UnsavedAnswers, report};
use crate::course::exercise::{Exercise, NOTES, Stage};
use crate::course::{AnswerKind, Mode, Question};
use crate::experiment::TestStatus;
use crate::grade::{Answer, Answers, Marks, typed::Unreadable};
use crate::study::{Session, store::Progress};
use crate::{Problem, Result, t};

#[derive(Clone)]
pub enum FileStatus {
    Loading,
    /// A marked course has to know who the student is.
    Anonymous,
    Unreadable(Problem),
    Ready(Box<ExerciseState>),
}

#[derive(Clone)]
pub struct ExerciseFlow {
    pub exercise: Arc<Exercise>,
    pub pages: Pages,
    pub position: usize,
    /// The page to open on, in place of the first that has something left to do.
    pub first: Option<usize>,
    pub status: FileStatus,
    /// As typed here, which may be ahead of the file.
    pub answers: Answers,
    pub unsaved: UnsavedAnswers,
    /// The last marks, until anything changes.
    pub marks: Option<Marks>,
    /// The last marks' feedback outlives them, beside the answers that it was about.
    pub(super) feedback: Option<(Marks, Answers)>,
    pub(super) mode: Mode,
    is_open: bool,
    /// Whether the marks sent the student to this page, so that its answer leads back to them.
    mending: bool,
    chart_key: Option<ChartKey>,
    effects: Vec<ExerciseEffect>,
}

impl ExerciseFlow {
    pub fn new(exercise: &Exercise) -> Self {
        Self {
            exercise: Arc::new(exercise.clone()),
            pages: Pages::of(exercise),
            position: 0,
            first: None,
            status: FileStatus::Loading,
            answers: Answers::default(),
            unsaved: UnsavedAnswers::default(),
            marks: None,
            feedback: None,
            mode: Mode::default(),
            is_open: false,
            mending: false,
            chart_key: None,
            effects: Vec::new(),
        }
    }

    pub fn page(&self) -> &ExercisePage {
        self.pages.at(self.position)
    }

    pub fn state(&self) -> Option<&ExerciseState> {
        if let FileStatus::Ready(state) = &self.status { Some(state) } else { None }
    }

    pub fn variant(&self) -> u32 {
        self.state().map_or(1, |state| state.status.variant)
    }

    /// A committed hypothesis can be read, but not changed.
    pub fn is_locked(&self) -> bool {
        self.page().stage() == Some(Stage::Hypothesis) && self.state().is_some_and(ExerciseState::has_commitment)
    }

    /// The page's question and its path, if it can be answered.
    pub fn open_question(&self) -> Option<(&str, &Question)> {
        let path = self.page().path().filter(|_| self.state().is_some() && !self.is_locked())?;
        Some((path, self.exercise.question(path)?))
    }

    /// Why the answer on this page cannot be left as it is.
    pub fn objection(&self) -> Option<String> {
        let (path, question) = self.open_question()?;
        match Answer::read(question, self.answers.get(path)).err()? {
            Unreadable::Blank if path == Stage::Conclusion.path(NOTES) => None,
            Unreadable::Blank if question.kind() == AnswerKind::Choices => Some(t!("form-tick-first")),
            Unreadable::Blank => Some(t!("form-answer-first")),
            Unreadable::WrongLength { .. } => Some(t!("form-fill-every-entry")),
            cause => Some(cause.message()),
        }
    }

    /// What the page asks, in Markdown, when `Continue` would do something that cannot be undone.
    pub fn final_question(&self) -> Option<String> {
        let state = self.state()?;
        let has_reasons = || !state.work.reasons_at_stake(&self.exercise, self.mode).is_empty();
        match self.page() {
            ExercisePage::Commit if !state.has_commitment() => Some(t!("form-commit")),
            ExercisePage::OpenTest if state.status.test == TestStatus::Sealed => Some(t!("form-open-test")),
            ExercisePage::Marks if self.marks.is_none() && has_reasons() => Some(t!("form-confirm-reasons")),
            _ => None,
        }
    }

    /// A setting that was changed after opening the test spends it only by running.
    pub fn test_status(&self) -> Option<TestStatus> {
        let state = self.state().filter(|_| self.exercise.experiments.open_test.is_some())?;
        let is_undecided = *self.page() == ExercisePage::Design || !state.status.has_run;
        Some(if is_undecided && state.tested_settings().is_some() { TestStatus::Opened } else { state.status.test })
    }

    /// Changes an answer at once, with no disk in the way. The next command saves it, and `unsaved` can do so sooner.
    pub fn type_answer(&mut self, path: &str, text: &str) {
        self.unsaved.insert(path, self.answers.get(path), text);
        self.answers.set(path, text);
        self.marks = None;
    }

    /// Every command first saves what was typed and reads the files, so no page shows text that a crash would lose.
    pub fn update(&mut self, command: ExerciseCommand, session: &Session) -> Vec<ExerciseEffect> {
        let exercise = self.exercise.clone();
        let files = session.files(&exercise);
        let saved = self.unsaved.save(&files);
        (self.mode, self.is_open) = (session.course.mode, self.is_open || command == ExerciseCommand::Open);
        let seen = (self.position, self.final_question());
        self.load(&files);
        // An edit from elsewhere may have brought up a question that the student has not seen.
        let is_unseen = self.final_question().is_some() && seen != (self.position, self.final_question());
        if command == ExerciseCommand::Continue && is_unseen {
            self.turn_to(self.position, false);
        } else if let Err(problem) = self.obey(command, &files, saved) {
            self.refuse(problem);
        }
        // A reload may be thrown away, and so must not use up the notices.
        self.tell(self.unsaved.notices(command != ExerciseCommand::Reload));
        let is_due = self.is_open && *self.page() == ExercisePage::Marks && self.state().is_some();
        let may_mark = !matches!(command, ExerciseCommand::Leave | ExerciseCommand::Confirm(Action::Check));
        if is_due && may_mark && self.marks.is_none() && self.final_question().is_none() {
            self.effects.push(ExerciseEffect::Mark);
        }
        mem::take(&mut self.effects)
    }

    /// Drops everything that is kept in words, for a change of language.
    pub fn forget_wording(&mut self) {
        (self.marks, self.feedback, self.chart_key) = (None, None, None);
    }

    fn load(&mut self, files: &ExerciseFiles) {
        let state = match files.read() {
            Ok(_) if files.needs_student() => return self.status = FileStatus::Anonymous,
            Ok(state) => state,
            Err(problem) => return self.status = FileStatus::Unreadable(problem),
        };
        let mut answers = state.work.answers.clone();
        self.unsaved.lay_over(&mut answers);
        let (is_first, chart_key) = (self.state().is_none(), Some(ChartKey::of(&state.status)));
        if self.answers != answers || self.state().is_none_or(|old| old.work.journal != state.work.journal) {
            (self.answers, self.marks) = (answers, None);
        }
        if self.chart_key != chart_key {
            self.chart_key = chart_key;
            self.effects.push(ExerciseEffect::Train);
        }
        let (pending, furthest) = (self.pages.pending(&self.exercise, &state), self.pages.furthest(&state.status));
        let notices = state.notices.clone();
        self.status = FileStatus::Ready(Box::new(state));
        if is_first && self.is_open {
            let first = self.first.take().unwrap_or(pending);
            self.turn_to(first, true);
            self.tell(notices);
        } else if furthest < self.position && self.is_open {
            self.turn_to(furthest, false);
        }
    }

    fn obey(&mut self, command: ExerciseCommand, files: &ExerciseFiles, saved: Result<()>) -> Result<()> {
        use ExerciseCommand::*;
        let id = self.exercise.id.clone();
        match command {
            Open => self.save_progress(move |progress| progress.enter(&id)),
            Leave => {
                self.save_progress(move |progress| progress.leave(&id));
                self.effects.push(ExerciseEffect::Left);
            }
            Continue => return self.go_on(files, saved),
            Skip => match self.state().and_then(|state| self.page().barrier(&state.status)) {
                Some(barrier) => self.tell([barrier]),
                None if *self.page() == ExercisePage::Marks => {}
                None => self.turn_to(self.position + 1, false),
            },
            Back => self.turn_to(self.position.saturating_sub(1), false),
            Request(action) => match self.question_before(action, files.session)? {
                Some(question) => self.effects.push(ExerciseEffect::Confirm(action, question)),
                None => return self.obey(Confirm(action), files, saved),
            },
            // Starting again is the way out of a file that cannot be read, and so cannot be saved to.
            Confirm(Action::Reset) => self.act(Action::Reset, files)?,
            Confirm(action) => saved.and_then(|()| self.act(action, files))?,
            Decline(Action::Run) => {
                let tested = self.state().and_then(ExerciseState::tested_settings).cloned().unwrap_or_default();
                self.put_back(tested.of(Stage::Experiments), files)?;
                self.tell([t!("workshop-settings-restored")]);
            }
            Reload | Decline(_) => {}
        }
        Ok(())
    }

    fn go_on(&mut self, files: &ExerciseFiles, saved: Result<()>) -> Result<()> {
        use ExerciseCommand::{Confirm, Leave, Request, Skip};
        let Some(state) = self.state() else { return Ok(()) };
        let next = match (self.page(), self.marks.as_ref().map(|marks| self.pages.mending(marks))) {
            (ExercisePage::Commit, _) if state.has_commitment() => {
                let committed = state.work.changed_predictions(&self.exercise);
                self.put_back(committed.into_iter().collect(), files)?;
                Skip
            }
            (ExercisePage::Commit, _) => Confirm(Action::Commit),
            (ExercisePage::Design, _) => Request(Action::Run),
            (ExercisePage::OpenTest, _) => Confirm(Action::OpenTest),
            (ExercisePage::Marks, None) => Confirm(Action::Check),
            (ExercisePage::Marks, Some(None)) => Leave,
            (ExercisePage::Marks, Some(Some(mistake))) => {
                self.turn_to(mistake, true);
                self.mending = true;
                return Ok(());
            }
            (page, _) => {
                let position = match page {
                    ExercisePage::Outputs if state.is_unvaried() => self.position - 1,
                    _ if self.mending => self.pages.last(),
                    _ => self.position + 1,
                };
                match self.objection() {
                    Some(objection) => self.tell([objection]),
                    None => self.turn_to(position, true),
                }
                return Ok(());
            }
        };
        self.obey(next, files, saved)
    }

    fn put_back(&mut self, earlier: Answers, files: &ExerciseFiles) -> Result<()> {
        earlier.iter().for_each(|(path, text)| self.type_answer(path, text));
        self.unsaved.save(files).map(|()| self.load(files))
    }

    fn question_before(&self, action: Action, session: &Session) -> Result<Option<String>> {
        Ok(Some(match action {
            Action::Run if self.state().and_then(ExerciseState::tested_settings).is_some() => t!("form-sure-run"),
            Action::Solution if self.exercise.solution.is_none() => return Ok(None),
            Action::Solution if self.mode == Mode::Marked => t!("form-sure-solution-marked"),
            Action::Solution => t!("form-sure-solution"),
            Action::Reset => t!("form-sure-reset"),
            Action::Submit => session.question_before_submitting()?,
            _ => return Ok(None),
        }))
    }

    fn act(&mut self, action: Action, files: &ExerciseFiles) -> Result<()> {
        let effect = match action {
            Action::Commit => return files.commit().map(|state| self.step_taken(state, files)),
            Action::Run => return files.run().map(|state| self.step_taken(state, files)),
            Action::OpenTest => return files.open_test().map(|state| self.step_taken(state, files)),
            Action::Check => {
                let marks = files.check()?;
                self.load(files);
                (self.marks, self.feedback) = (Some(marks.clone()), Some((marks.clone(), self.answers.clone())));
                self.save_progress(move |progress| ExerciseFiles::note_score(progress, &marks));
                ExerciseEffect::Marked
            }
            Action::Hint { stage, another } => {
                let seen = stage.filter(|_| !another).map(|stage| files.hints(&files.read()?, stage)).transpose()?;
                ExerciseEffect::Hints(seen.filter(|seen| !seen.shown.is_empty()).map_or_else(|| files.hint(stage), Ok)?)
            }
            Action::Solution => ExerciseEffect::Solution(files.solution()?),
            Action::Submit => ExerciseEffect::Receipt(files.session.submit(None)?),
            Action::Reset => {
                let (state, copy) = files.reset()?;
                let kept =
                    copy.filter(|_| !files.session.hosted).map(|copy| t!("workshop-kept-copy", copy = copy.display()));
                let said = [t!("workshop-did-reset", variant = state.status.variant)].into_iter().chain(kept);
                self.effects.push(ExerciseEffect::Restarted(said.collect::<Vec<_>>().join("\n")));
                self.unsaved.clear();
                (self.feedback, self.status, self.first) = (None, FileStatus::Loading, Some(0));
                self.load(files);
                return Ok(());
            }
        };
        self.effects.push(effect);
        Ok(())
    }

    fn step_taken(&mut self, state: ExerciseState, files: &ExerciseFiles) {
        self.load(files);
        self.turn_to(self.position + 1, true);
        self.tell(state.notices);
    }

    /// A refusal about one answer leads to that answer, where the file's name and line would only distract.
    fn refuse(&mut self, problem: Problem) {
        let key = problem.key.as_ref().filter(|_| self.is_open && self.state().is_some());
        match key.and_then(|key| self.pages.asking(key)) {
            Some(position) => {
                self.turn_to(position, true);
                self.tell([report::refusal(&problem)]);
            }
            None => self.effects.push(ExerciseEffect::Refused(problem)),
        }
    }

    /// No page is reached past a step that has yet to be taken.
    fn turn_to(&mut self, position: usize, filling_in: bool) {
        let Some(state) = self.state() else { return };
        (self.position, self.mending) = (position.min(self.pages.furthest(&state.status)), false);
        self.effects.push(ExerciseEffect::Turned { filling_in });
    }

    fn tell(&mut self, notices: impl IntoIterator<Item = String>) {
        let notice = notices.into_iter().collect::<Vec<_>>().join(" ");
        self.effects.extend((!notice.is_empty()).then_some(ExerciseEffect::Notice(notice)));
    }

    fn save_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.effects.push(ExerciseEffect::Save(Arc::new(change)));
    }
}
