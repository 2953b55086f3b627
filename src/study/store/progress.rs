//! How far the student has come, keyed by ids so that it survives changes to the course.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SkillRecord;
use crate::base::files::json::Versioned;
use crate::experiment::Ledger;

/// A student's progress through one course. Ids that the course no longer has are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Where to resume.
    pub place: Option<Place>,
    /// By lesson id, then by step id.
    pub lessons: BTreeMap<String, BTreeMap<String, StepRecord>>,
    /// The best score so far, by exercise id.
    pub exercises: BTreeMap<String, Score>,
    /// The test sets that the student has opened.
    pub tests: Ledger,
    /// By skill id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub skills: BTreeMap<String, SkillRecord>,
}

/// A lesson or an exercise, and the step within it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub id: String,
    pub step: Option<String>,
}

/// What the student has done in one step of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StepRecord {
    pub seen: bool,
    /// Its question was answered rightly, or its goal was reached.
    pub solved: bool,
    /// Its question was answered wrongly at least once.
    pub missed: bool,
    /// After a miss, it was asked again and answered rightly.
    pub reviewed: bool,
    /// What is typed in its answer field, or the answer that was accepted.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub draft: String,
}

/// The points of an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub best: f64,
    pub maximum: f64,
}

impl Score {
    /// Whether every point was earned.
    pub fn is_full(self) -> bool {
        self.best >= self.maximum
    }
}

impl Versioned for Progress {}

impl Progress {
    pub fn step(&self, lesson: &str, step: &str) -> Option<&StepRecord> {
        self.lessons.get(lesson)?.get(step)
    }

    /// Whether a step's question was missed, and has not been put right since.
    pub fn is_missed(&self, lesson: &str, step: &str) -> bool {
        self.step(lesson, step).is_some_and(|record| record.missed && !record.reviewed)
    }

    /// The record of a step, made if it is the first.
    pub fn step_mut(&mut self, lesson: &str, step: &str) -> &mut StepRecord {
        let steps = self.lessons.entry(lesson.to_owned()).or_default();
        steps.entry(step.to_owned()).or_default()
    }

    /// Notes that the student is at a step of a lesson.
    pub fn visit(&mut self, lesson: &str, step: &str) {
        self.step_mut(lesson, step).seen = true;
        self.place = Some(Place { id: lesson.to_owned(), step: Some(step.to_owned()) });
    }

    /// Notes that the student is inside an exercise. Its own files say on which page.
    pub fn enter(&mut self, exercise: &str) {
        self.place = Some(Place { id: exercise.to_owned(), step: Some("forms".to_owned()) });
    }

    /// Notes that the student has come out of a lesson or an exercise.
    pub fn leave(&mut self, id: &str) {
        self.place = Some(Place { id: id.to_owned(), step: None });
    }

    /// The lesson or exercise that the student was in the middle of.
    pub fn left_inside(&self) -> Option<&str> {
        self.place.as_ref().filter(|place| place.step.is_some()).map(|place| place.id.as_str())
    }

    /// Notes a score. The best one stays, unless the exercise is now out of another maximum.
    pub fn score(&mut self, exercise: &str, points: f64, maximum: f64) {
        if !points.is_finite() || !maximum.is_finite() {
            return;
        }
        let best = match self.exercises.get(exercise) {
            Some(old) if old.maximum == maximum => old.best.max(points),
            _ => points,
        };
        self.exercises.insert(exercise.to_owned(), Score { best, maximum });
    }

    /// Merges the changes that another copy made between `before` and `after`. Nothing achieved
    /// in either is lost. A place or a draft is taken only if that copy changed it.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        if after.place != before.place {
            self.place.clone_from(&after.place);
        }
        for (lesson, step, theirs) in after.steps() {
            let earlier = before.step(lesson, step).map_or("", |old| &old.draft);
            let ours = self.step_mut(lesson, step);
            ours.seen |= theirs.seen;
            ours.solved |= theirs.solved;
            ours.missed |= theirs.missed;
            ours.reviewed |= theirs.reviewed;
            if theirs.draft != earlier {
                ours.draft.clone_from(&theirs.draft);
            }
        }
        for (exercise, score) in &after.exercises {
            let changed = before.exercises.get(exercise) != Some(score);
            if changed || !self.exercises.contains_key(exercise) {
                self.score(exercise, score.best, score.maximum);
            }
        }
        for (skill, theirs) in &after.skills {
            self.skills.entry(skill.clone()).or_default().merge(theirs);
        }
        self.tests.merge(&after.tests);
    }

    /// Whether this holds an answer, a score or an opened test that `before` lacks.
    pub fn confirms_more_than(&self, before: &Self) -> bool {
        let verdict = |record: &StepRecord| (record.solved, record.missed, record.reviewed);
        self.exercises != before.exercises
            || self.skills != before.skills
            || self.tests != before.tests
            || self.steps().any(|(lesson, step, record)| {
                verdict(record) != before.step(lesson, step).map(verdict).unwrap_or_default()
            })
    }

    fn steps(&self) -> impl Iterator<Item = (&str, &str, &StepRecord)> {
        self.lessons.iter().flat_map(|(lesson, steps)| {
            steps.iter().map(move |(step, record)| (lesson.as_str(), step.as_str(), record))
        })
    }
}
