//! The one file that a student hands in, and its marks.

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::marks::rounded;
use super::{Answers, Grader, Journal, MarkingCache, Marks, StudentWork};
use crate::base::files::json::{self, ReadError, Versioned};
use crate::base::{files, files::Source, i18n::printable};
use crate::course::Mode;
use crate::course::exercise::{AnswerField, Exercise, Stage};
use crate::experiment::Experiment;
use crate::{Problem, Result, problem, t};

/// In characters. No email address is longer.
const LONGEST_ID: usize = 254;
/// What is kept of each answer when a submission is too large. Only free text can be valid at this length.
const SHORTENED_ANSWER: usize = 10_000;
/// How many exercises of another course are worth naming.
const MOST_UNKNOWN: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub version: u64,
    /// A practice course can be handed in without an id.
    pub student: Option<String>,
    /// The release that wrote it.
    pub engine: String,
    /// The course's id.
    pub course: String,
    /// The fingerprint of the full course, even when the student had a packed copy.
    pub fingerprint: String,
    pub submitted: Timestamp,
    pub exercises: IndexMap<String, HandedIn>,
}

type Section = BTreeMap<String, String>;

/// One exercise: the four sections of its answer file as typed, and its journal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandedIn {
    pub hypothesis: Section,
    pub experiments: IndexMap<String, HandedInRun>,
    pub results: Section,
    pub conclusion: Section,
    pub journal: Journal,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandedInRun {
    /// What the student typed. The grader builds the experiments anew from this.
    pub set: Section,
    /// The experiments that it gave, with every default written out.
    pub runs: Vec<Value>,
}

/// The marks of a whole submission.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Graded {
    pub student: Option<String>,
    pub score: f64,
    pub max_score: f64,
    pub marked_later: f64,
    /// Every exercise of the course, in its order.
    pub exercises: Vec<Marks>,
    /// What the instructor should know, such as that it was made on another version of the course.
    pub notices: Vec<String>,
}

impl Versioned for Submission {}

impl Submission {
    pub const MAX_BYTES: u64 = 8 << 20;

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&Source::new(
            path.display().to_string(),
            files::decode_own(&files::read_bytes(path, Self::MAX_BYTES)?),
        ))
    }

    pub fn parse(source: &Source) -> Result<Self> {
        let explain = |error| match error {
            ReadError::Newer => problem!("grade-newer-file"),
            _ if source.text.trim().is_empty() => problem!("submission-empty"),
            ReadError::Invalid(error) if error.is_eof() => problem!("submission-truncated"),
            ReadError::Invalid(error) => problem!("submission-foreign", detail = error.to_string()),
        };
        let mut submission = Self::from_json(&source.text).map_err(|error| explain(error).in_file(&source.name))?;
        submission.student = submission.student.map(|id| printable(id.trim()).into_owned()).filter(|id| !id.is_empty());
        submission.check_id().map_err(|problem| problem.in_file(&source.name))?;
        Ok(submission)
    }

    fn check_id(&self) -> Result<()> {
        let is_long = self.student.as_ref().is_some_and(|id| id.chars().count() > LONGEST_ID);
        if is_long { Err(problem!("class-long-id", most = LONGEST_ID)) } else { Ok(()) }
    }

    pub fn to_json(&self) -> String {
        json::pretty(self)
    }

    /// Writes a file that `read` accepts. If it has to leave out what earns no marks, it returns a notice of that.
    pub fn write(&mut self, path: &Path) -> Result<Option<String>> {
        self.check_id()?;
        let (mut text, mut notice) = (self.to_json(), None);
        if text.len() as u64 > Self::MAX_BYTES {
            self.exercises.values_mut().for_each(|exercise| exercise.journal.compact());
            (text, notice) = (self.to_json(), Some(t!("submission-compacted")));
        }
        if text.len() as u64 > Self::MAX_BYTES {
            self.exercises.values_mut().for_each(HandedIn::shorten_answers);
            (text, notice) = (self.to_json(), Some(t!("submission-shortened", most = SHORTENED_ANSWER)));
        }
        let too_large = |problem: Problem| problem.with_remedy(t!("submission-reset-to-fit"));
        files::check_size(path, text.len(), Self::MAX_BYTES).map_err(too_large)?;
        files::write(path, text).map(|()| notice)
    }
}

impl HandedIn {
    fn shorten_answers(&mut self) {
        let shortened = |text: &str| match text.char_indices().nth(SHORTENED_ANSWER) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        let settings = self.experiments.values_mut().map(|run| &mut run.set);
        let sections = [&mut self.hypothesis, &mut self.results, &mut self.conclusion].into_iter().chain(settings);
        sections.flat_map(Section::values_mut).for_each(|text| *text = shortened(text));
        for answers in self.journal.answers_mut() {
            *answers = answers.iter().map(|(path, text)| (path, shortened(text))).collect();
        }
    }

    pub fn work(&self) -> StudentWork {
        let sections = [
            (Stage::Hypothesis, &self.hypothesis),
            (Stage::Results, &self.results),
            (Stage::Conclusion, &self.conclusion),
        ];
        let questions = sections
            .into_iter()
            .flat_map(|(stage, section)| section.iter().map(move |(id, text)| (stage.path(id), text)));
        let settings = self.experiments.iter().flat_map(|(run, handed_in)| {
            handed_in.set.iter().map(move |(key, text)| (AnswerField::setting_path(run, key), text))
        });
        StudentWork { answers: questions.chain(settings).collect(), journal: self.journal.clone() }
    }
}

impl Graded {
    pub fn new(student: Option<&str>, exercises: Vec<Marks>) -> Self {
        let total = |points: fn(&Marks) -> f64| rounded(exercises.iter().map(points).sum());
        Self {
            student: student.map(String::from),
            score: total(|marks| marks.score),
            max_score: total(|marks| marks.max_score),
            marked_later: total(|marks| marks.marked_later),
            exercises,
            notices: Vec::new(),
        }
    }
}

impl Grader<'_> {
    /// Packs a student's work, given for each exercise that they have touched. Nothing is trained.
    pub fn submission<'e>(
        &self,
        student: Option<&str>,
        works: impl IntoIterator<Item = (&'e Exercise, StudentWork)>,
    ) -> Submission {
        let pack =
            |(exercise, work): (&Exercise, StudentWork)| (exercise.id.clone(), self.hand_in(exercise, student, work));
        Submission {
            version: Submission::VERSION,
            student: student.map(String::from),
            engine: env!("CARGO_PKG_VERSION").to_owned(),
            course: self.course.id.clone(),
            fingerprint: self.course.fingerprint(),
            submitted: Timestamp::now(),
            exercises: works.into_iter().map(pack).collect(),
        }
    }

    fn hand_in(&self, exercise: &Exercise, student: Option<&str>, work: StudentWork) -> HandedIn {
        let design = self.attempt_status(exercise, student, &work).design.unwrap_or_default();
        let run = |name: &String| {
            let runs = design.runs.get(name).into_iter().flatten().map(Experiment::to_value).collect();
            (name.clone(), HandedInRun { set: section(&work.answers, &Stage::Experiments.path(name)), runs })
        };
        HandedIn {
            hypothesis: section(&work.answers, Stage::Hypothesis.name()),
            experiments: exercise.experiments.runs.keys().map(run).collect(),
            results: section(&work.answers, Stage::Results.name()),
            conclusion: section(&work.answers, Stage::Conclusion.name()),
            journal: work.journal,
        }
    }

    /// Exactly the marks that `check` gives. To grade under an id from elsewhere, set `student` first.
    pub fn grade(&self, submission: &Submission) -> Result<Graded> {
        let (student, notices) = (submission.student.as_deref(), self.admit(submission)?);
        let mark = |exercise: &Exercise| {
            self.mark_handed_in(exercise, student, submission.exercises.get(&exercise.id), &MarkingCache::default())
        };
        let exercises = self.course.exercises.iter().map(mark).collect::<Result<_>>()?;
        Ok(Graded { notices, ..Graded::new(student, exercises) })
    }

    /// What the instructor should know of a submission, or why it cannot be graded on this course.
    pub fn admit(&self, submission: &Submission) -> Result<Vec<String>> {
        if submission.course != self.course.id {
            let theirs = super::typed::excerpt(&submission.course);
            return Err(problem!("submission-other-course", theirs = theirs, ours = self.course.id));
        }
        if submission.student.is_none() && self.course.mode == Mode::Marked {
            return Err(problem!("submission-no-student"));
        }
        let version = (submission.fingerprint != self.course.fingerprint()).then(|| t!("submission-other-version"));
        let unknown = submission.exercises.keys().filter(|id| self.course.exercise(id).is_err());
        let unknown = unknown.map(|id| t!("submission-unknown-exercise", id = super::typed::excerpt(id)));
        Ok(version.into_iter().chain(unknown.take(MOST_UNKNOWN)).collect())
    }

    /// The marks of one exercise of a submission.
    pub fn mark_handed_in(
        &self,
        exercise: &Exercise,
        student: Option<&str>,
        handed_in: Option<&HandedIn>,
        cache: &MarkingCache,
    ) -> Result<Marks> {
        let work = handed_in.map(HandedIn::work).unwrap_or_default();
        let mut marks = self.mark_cached(exercise, student, &work, cache)?;
        let over_budget = || {
            let runs = &handed_in?.experiments;
            Some(cache.over_budget.answer(runs.clone(), || self.check_listed_runs(exercise, runs)).err()?.one_line())
        };
        marks.refused = marks.refused.or_else(over_budget);
        Ok(marks)
    }

    /// The experiments that a file lists are never run, but one over the budget shows that the file was edited.
    fn check_listed_runs(&self, exercise: &Exercise, experiments: &IndexMap<String, HandedInRun>) -> Result<()> {
        let builder = self.experiment_builder(exercise, 1);
        for (name, HandedInRun { runs, .. }) in experiments {
            let within_budget = |draft: &Value| builder.within_budget(&builder.checked(draft.clone())?);
            let place = |problem: Problem| problem.at_key(Stage::Experiments.path(name));
            runs.iter().take(super::design::MOST_REPEATS).try_for_each(within_budget).map_err(place)?;
        }
        Ok(())
    }
}

fn section(answers: &Answers, path: &str) -> Section {
    answers.under(path).map(|(id, text)| (id.to_owned(), text.to_owned())).collect()
}
