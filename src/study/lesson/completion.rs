//! What a student's progress says about the lessons.

use crate::course::{Course, Item, Lesson, Step};
use crate::study::store::Progress;

/// How many of something's parts are done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize)]
pub struct Completion {
    pub done: usize,
    pub total: usize,
}

impl Completion {
    /// A lesson's steps, or an exercise as one whole. Only what the course has today is counted.
    pub fn of(item: Item, progress: &Progress) -> Self {
        match item {
            Item::Lesson(lesson) => Self {
                done: lesson.steps.iter().filter(|step| is_done(lesson, step, progress)).count(),
                total: lesson.steps.len(),
            },
            Item::Exercise(exercise) => Self {
                done: progress.exercises.get(&exercise.id).is_some_and(|score| score.is_full()).into(),
                total: 1,
            },
        }
    }

    pub fn is_complete(self) -> bool {
        self.done == self.total
    }

    /// Rounded down, so that 100 means everything.
    pub fn percent(self) -> usize {
        (100 * self.done).checked_div(self.total).unwrap_or(0)
    }

    /// Each lesson and exercise counts the same.
    pub fn course_percent(course: &Course, progress: &Progress) -> usize {
        let percents: usize = course.items().map(|item| Self::of(item, progress).percent()).sum();
        percents.checked_div(course.items().count()).unwrap_or(0)
    }
}

/// Seen, with its question answered or its goal reached.
pub fn is_done(lesson: &Lesson, step: &Step, progress: &Progress) -> bool {
    let asks = step.question.is_some() || step.goal.is_some();
    progress.step(&lesson.id, &step.id).is_some_and(|record| record.solved || (record.seen && !asks))
}

/// Where to open a lesson: where the student left it, else at the first step not done.
pub fn resume_at(lesson: &Lesson, progress: &Progress) -> usize {
    let place = progress.place.as_ref().filter(|place| place.id == lesson.id);
    let left_at = place.and_then(|place| lesson.step_index(place.step.as_ref()?));
    left_at.or_else(|| lesson.steps.iter().position(|step| !is_done(lesson, step, progress))).unwrap_or(0)
}
