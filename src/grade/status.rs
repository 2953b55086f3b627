//! The status of a student's attempt: its variant, what was committed and run, and the state of its test set.

use serde_json::Map;

use super::design::ExperimentBuilder;
use super::marking::ANSWER;
use super::{Answer, Answers, Attempt, Grader, MarkingCache, StudentExperiments, StudentWork};
use crate::course::{Mode, exercise::Exercise, exercise::Stage, expr::Scope};
use crate::experiment::TestStatus;
use crate::{Result, problem};

/// Everything that can be known without training.
#[derive(Debug, Clone)]
pub struct AttemptStatus {
    pub variant: u32,
    pub committed: bool,
    /// The answers that count: the hypothesis as committed, and choices as they were when the test was opened.
    pub answers: Answers,
    /// The experiments, or why there can be none yet.
    pub design: Result<StudentExperiments>,
    /// Whether the experiments ran with their present settings, or there are none to run.
    pub has_run: bool,
    pub test: TestStatus,
    /// The variant's values, and the readable answers under `hypothesis` and `results`.
    pub scope: Scope,
}

impl AttemptStatus {
    /// The paths of the answers that are blank or cannot be read.
    pub fn unanswered(&self, exercise: &Exercise) -> Vec<String> {
        let is_missing = |path: &str, question| Answer::read(question, self.answers.get(path)).is_err();
        exercise.all_questions().filter(|(path, question)| is_missing(path, question)).map(|(path, _)| path).collect()
    }

    fn design_that_ran(&self) -> Result<&StudentExperiments> {
        let design = self.design.as_ref().map_err(Clone::clone)?;
        if self.has_run { Ok(design) } else { Err(problem!("grade-not-run")) }
    }

    /// The stage that the student has reached.
    pub fn stage(&self, exercise: &Exercise) -> Stage {
        let results_left = || self.unanswered(exercise).iter().any(|path| path.starts_with(Stage::Results.name()));
        match (self.committed, self.has_run) {
            (false, _) => Stage::Hypothesis,
            (true, false) => Stage::Experiments,
            (true, true) if results_left() => Stage::Results,
            (true, true) => Stage::Conclusion,
        }
    }
}

impl Grader<'_> {
    /// Without a `student`, the id that the journal was last committed under applies, if there is one.
    pub fn attempt_status(&self, exercise: &Exercise, student: Option<&str>, work: &StudentWork) -> AttemptStatus {
        self.status_cached(exercise, student, work, &MarkingCache::default())
    }

    pub(super) fn status_cached(
        &self,
        exercise: &Exercise,
        student: Option<&str>,
        work: &StudentWork,
        cache: &MarkingCache,
    ) -> AttemptStatus {
        let attempt = work.journal.attempt();
        let own = exercise.variant_for(student.or(work.journal.student()), attempt.earlier);
        // Someone who practised before giving an id keeps that work.
        let anonymous = (self.course.mode == Mode::Practice).then(|| exercise.variant_for(None, attempt.earlier));
        let (variant, commitment) = match attempt.commitment().map(|commitment| commitment.variant) {
            None => (own, Err(problem!("grade-not-committed"))),
            Some(variant) if variant == own || Some(variant) == anonymous => (variant, Ok(())),
            Some(variant) => (own, Err(problem!("grade-foreign-variant", variant = variant, own = own))),
        };
        self.status_on(exercise, variant, work, commitment, cache)
    }

    pub(super) fn status_on(
        &self,
        exercise: &Exercise,
        variant: u32,
        work: &StudentWork,
        commitment: Result<()>,
        cache: &MarkingCache,
    ) -> AttemptStatus {
        let attempt = work.journal.attempt();
        let answers = answers_that_count(exercise, &work.answers, attempt);
        let scope = scope_with(exercise, variant, &answers);
        let committed = commitment.is_ok();
        let design =
            commitment.and_then(|()| self.experiment_builder(exercise, variant).design(&answers, &scope, cache));
        let has_run = design
            .as_ref()
            .is_ok_and(|design| design.runs.is_empty() || attempt.runs().any(|settings| *settings == design.settings));
        let test = test_status(exercise, &work.answers, attempt, design.as_ref().ok());
        AttemptStatus { variant, committed, answers, design, has_run, test, scope }
    }

    /// The attempt's scope with its runs, trained or found in the cache.
    pub fn outputs(&self, exercise: &Exercise, status: &AttemptStatus) -> Result<Scope> {
        self.replay(exercise, status.design_that_ran()?, status.test, status.scope.clone())
    }

    /// The same, where an expression that reads no answer is worked out once for everyone with these runs.
    pub(super) fn outputs_cached(
        &self,
        exercise: &Exercise,
        status: &AttemptStatus,
        cache: &MarkingCache,
    ) -> Result<Scope> {
        let (variant, design, test) = (status.variant, status.design_that_ran()?, status.test);
        let mut scope = cache.runs.answer((variant, design.clone(), test), || {
            let own_names = [Stage::Hypothesis.name(), Stage::Results.name(), ANSWER];
            Ok(self.replay(exercise, design, test, exercise.scope(variant))?.remembering_all_but(own_names))
        })?;
        scope.extend(&status.scope, [Stage::Hypothesis.name(), Stage::Results.name()]);
        Ok(scope)
    }

    /// Whether the experiments can be built on a hypothesis, which a negative seed, say, prevents.
    pub fn can_build_on(&self, exercise: &Exercise, status: &AttemptStatus) -> Result<()> {
        self.experiment_builder(exercise, status.variant)
            .design(&Answers::default(), &status.scope, &MarkingCache::default())
            .map(drop)
    }

    /// The settings of a variant before the student changes any.
    pub fn starting_settings(&self, exercise: &Exercise, variant: u32) -> Result<Answers> {
        self.experiment_builder(exercise, variant).starting_settings()
    }

    pub(super) fn experiment_builder<'a>(&'a self, exercise: &'a Exercise, variant: u32) -> ExperimentBuilder<'a> {
        ExperimentBuilder { exercise, variant, folder: self.course.folder(), cache: self.cache }
    }
}

fn answers_that_count(exercise: &Exercise, typed: &Answers, attempt: Attempt) -> Answers {
    let Some(commitment) = attempt.commitment() else { return typed.clone() };
    let mut answers = typed.with(Stage::Hypothesis, &commitment.answers);
    if let Some((_, opened, _)) = attempt.opening() {
        for path in exercise.choices_before_test().filter(|path| opened.has(path)) {
            answers.set(&path, opened.get(&path));
        }
    }
    answers
}

fn scope_with(exercise: &Exercise, variant: u32, answers: &Answers) -> Scope {
    let mut scope = exercise.scope(variant);
    for stage in [Stage::Hypothesis, Stage::Results] {
        let readable = exercise.questions(stage).filter_map(|(id, question)| {
            Some((id.to_owned(), Answer::value_of(question, answers.get(&stage.path(id)))?))
        });
        scope.set(stage.name(), readable.collect::<Map<_, _>>());
    }
    scope
}

/// The test is spent once other settings have run since it was opened, or while the answers differ from those it was opened on.
fn test_status(
    exercise: &Exercise,
    typed: &Answers,
    attempt: Attempt,
    design: Option<&StudentExperiments>,
) -> TestStatus {
    let Some((_, opened, since)) = attempt.opening() else { return TestStatus::Sealed };
    let settings = opened.of(Stage::Experiments);
    let same_choice = |path: String| {
        let question = exercise.question(&path);
        question.is_some_and(|question| {
            Answer::value_of(question, typed.get(&path)) == Answer::value_of(question, opened.get(&path))
        })
    };
    let unchanged = since.runs().chain(design.map(|design| &design.settings)).all(|other| *other == settings);
    if unchanged && exercise.choices_before_test().all(same_choice) { TestStatus::Opened } else { TestStatus::Spent }
}
