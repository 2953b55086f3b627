//! The two files of one exercise: reading them, and changing them under the lock.

use std::path::PathBuf;

use crate::base::{files, files::yaml, i18n::Language, i18n::in_language};
use crate::course::{Mode, exercise::Exercise, exercise::Stage};
use crate::experiment::TestStatus;
use crate::grade::{AnswerFile, Answers, AttemptStatus, Grader, Journal, JournalEvent, StudentWork};
use crate::study::{Session, store::Locked, store::Store};
use crate::{Problem, Result, problem, t};

const ANSWERS: &str = "answers";
const JOURNALS: &str = "journal";

/// One student at one exercise.
#[derive(Clone, Copy)]
pub struct ExerciseFiles<'a> {
    pub(super) session: &'a Session,
    pub(super) grader: Grader<'a>,
    pub(super) store: &'a Store,
    pub(super) student: Option<&'a str>,
    pub exercise: &'a Exercise,
}

/// The files as they were read.
#[derive(Debug, Clone)]
pub struct ExerciseState {
    pub file: AnswerFile,
    pub work: StudentWork,
    pub status: AttemptStatus,
    /// What the student should be told, such as that a line of the journal is damaged.
    pub notices: Vec<String>,
    /// The file on disk, if there is one. It is another when its comments describe another variant.
    saved: Option<AnswerFile>,
}

impl ExerciseState {
    /// Whether the student has done anything in this exercise.
    pub fn is_started(&self) -> bool {
        self.saved.is_some() || !self.work.journal.entries.is_empty()
    }

    pub fn has_commitment(&self) -> bool {
        self.work.journal.attempt().commitment().is_some()
    }

    /// The answers on which the test was opened, if the settings differ now and have not yet run.
    pub(super) fn tested_settings(&self) -> Option<&Answers> {
        let (_, opened, since) = self.work.journal.attempt().opening()?;
        let (tested, now) = (opened.of(Stage::Experiments), &self.status.design.as_ref().ok()?.settings);
        (*now != tested && since.runs().all(|settings| *settings == tested)).then_some(opened)
    }

    /// Whether the student has yet to make their change. A first look like that breaks no rule.
    pub fn is_unvaried(&self) -> bool {
        self.status.test == TestStatus::Sealed && self.status.design.as_ref().is_ok_and(|design| design.is_unvaried())
    }

    /// Gives a problem with one of the answers its place in the answer file.
    pub fn locate(&self, problem: Problem) -> Problem {
        if problem.key.is_some() { self.file.source.locate(problem) } else { problem }
    }
}

impl Session {
    pub fn files<'a>(&'a self, exercise: &'a Exercise) -> ExerciseFiles<'a> {
        ExerciseFiles {
            session: self,
            grader: self.grader(),
            store: &self.store,
            student: self.student.as_deref(),
            exercise,
        }
    }

    /// The folders of the answer files and of the journals, made if need be so that they can be watched.
    pub fn exercise_folders(&self) -> Result<[PathBuf; 2]> {
        let folders = [ANSWERS, JOURNALS].map(|name| self.store.path(name));
        for folder in &folders {
            std::fs::create_dir_all(folder).map_err(|error| files::io_problem(&error, folder))?;
        }
        Ok(folders)
    }
}

impl ExerciseFiles<'_> {
    /// Where the answer file is, or will be.
    pub fn path(&self) -> PathBuf {
        self.store.path(self.answers_name())
    }

    pub(super) fn answers_name(&self) -> String {
        format!("{ANSWERS}/{}.yaml", self.exercise.id)
    }

    fn journal_name(&self) -> String {
        format!("{JOURNALS}/{}.jsonl", self.exercise.id)
    }

    /// Whether this is a marked course that does not know yet who the student is.
    pub fn needs_student(&self) -> bool {
        let is_known = || self.journal().is_ok_and(|(journal, _)| journal.student().is_some());
        self.grader.course.mode == Mode::Marked && self.student.is_none() && !is_known()
    }

    pub(super) fn journal(&self) -> Result<(Journal, Vec<String>)> {
        self.store.journal(&self.journal_name())
    }

    /// Reads the files and changes nothing. Without an answer file, the state has a new one.
    pub fn read(&self) -> Result<ExerciseState> {
        let (journal, notices) = self.journal()?;
        let source = self.store.read(self.answers_name(), yaml::MAX_BYTES)?;
        let saved = source.map(|source| AnswerFile::read(source, self.exercise)).transpose()?;
        let mut work = StudentWork { journal, ..StudentWork::default() };
        let AttemptStatus { variant, answers: committed, .. } =
            self.grader.attempt_status(self.exercise, self.student, &work);
        let file = match &saved {
            Some(file) if file.variant.is_none_or(|described| described == variant) => file.clone(),
            _ => {
                let mut file = self.blank(variant)?;
                let kept = saved.as_ref().map_or_else(|| committed.of(Stage::Hypothesis), |file| file.answers.clone());
                file.set_all(self.exercise, kept.iter())?;
                file
            }
        };
        work.answers = file.answers.clone();
        let status = self.grader.attempt_status(self.exercise, self.student, &work);
        Ok(ExerciseState { file, work, status, notices, saved })
    }

    fn blank(&self, variant: u32) -> Result<AnswerFile> {
        let settings = self.grader.starting_settings(self.exercise, variant)?;
        AnswerFile::blank(&self.path().display().to_string(), self.exercise, variant, &settings)
    }

    /// Makes sure that the answer file exists and describes the student's variant.
    pub fn prepare(&self) -> Result<ExerciseState> {
        self.save([])
    }

    /// Writes some answers into the file as it is on disk now, so that nothing typed elsewhere is lost.
    pub fn save<'t>(&self, answers: impl IntoIterator<Item = (&'t str, &'t str)>) -> Result<ExerciseState> {
        self.change(|state| state.file.set_all(self.exercise, answers).map(|()| None))
    }

    /// Reads, decides and writes under one lock. The decision may change the file and name an event to record.
    pub(super) fn change(
        &self,
        decide: impl FnOnce(&mut ExerciseState) -> Result<Option<JournalEvent>>,
    ) -> Result<ExerciseState> {
        let locked = self.lock()?;
        let mut state = self.read()?;
        let event = decide(&mut state);
        // Even a refusal leaves a file to fill in.
        self.write(&locked, &mut state)?;
        if let Some(event) = event.map_err(|problem| state.locate(problem))? {
            self.record(&locked, &mut state.work.journal, event)?;
        }
        state.work.answers = state.file.answers.clone();
        state.status = self.grader.attempt_status(self.exercise, self.student, &state.work);
        Ok(state)
    }

    pub(super) fn lock(&self) -> Result<Locked> {
        if self.needs_student() { Err(problem!("workshop-needs-student")) } else { self.store.lock() }
    }

    fn write(&self, locked: &Locked, state: &mut ExerciseState) -> Result<()> {
        if state.saved.as_ref() == Some(&state.file) {
            return Ok(());
        }
        if state.saved.as_ref().is_some_and(|saved| saved.variant != state.file.variant && !self.is_untouched(saved)) {
            let copy = locked.keep_copy(&self.answers_name(), yaml::MAX_BYTES)?;
            let copy = copy.file_name().unwrap_or_default().to_string_lossy();
            state.notices.push(t!("workshop-other-variant", variant = state.status.variant, copy = copy));
        }
        state.notices.extend(locked.write_text(&self.answers_name(), &state.file.source.text, yaml::MAX_BYTES)?);
        state.saved = Some(state.file.clone());
        Ok(())
    }

    fn is_untouched(&self, file: &AnswerFile) -> bool {
        let blank = |language| in_language(language, || self.blank(file.variant?).ok());
        Language::ALL.into_iter().filter_map(blank).any(|blank| blank.source.text == file.source.text)
    }

    pub(super) fn record(&self, locked: &Locked, journal: &mut Journal, event: JournalEvent) -> Result<()> {
        locked.record(&self.journal_name(), journal, event)
    }
}
