//! What is waiting to be practised. None of this reads a skill's file.

use jiff::Timestamp;

use super::Mastery;
use crate::course::{Course, Lesson, skill::ListedSkill};
use crate::study::store::Progress;

/// In the course's order.
pub fn due_skills<'a>(course: &'a Course, progress: &Progress, now: Timestamp) -> Vec<&'a ListedSkill> {
    course.skills.iter().filter(|skill| Mastery::of(course, skill, progress).is_due(now)).collect()
}

/// The lesson and step of each missed question whose lesson has no skill, and so is itself asked again.
pub fn missed_questions<'a>(course: &'a Course, progress: &Progress) -> Vec<(&'a Lesson, usize)> {
    let lessons = course.lessons.iter().filter(|lesson| course.skills_of(&lesson.id).next().is_none());
    let steps =
        lessons.flat_map(|lesson| lesson.steps.iter().enumerate().map(move |(index, step)| (lesson, index, step)));
    let missed = steps.filter(|(lesson, _, step)| step.question.is_some() && progress.is_missed(&lesson.id, &step.id));
    missed.map(|(lesson, index, _)| (lesson, index)).collect()
}

pub fn due_count(course: &Course, progress: &Progress, now: Timestamp) -> usize {
    due_skills(course, progress, now).len() + missed_questions(course, progress).len()
}
