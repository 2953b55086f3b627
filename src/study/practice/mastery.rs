//! How well a student knows a skill, and when it comes back.

use jiff::{SignedDuration, Timestamp};

use crate::course::{Course, skill::ListedSkill};
use crate::study::store::Progress;
use crate::t;

/// The days that a skill waits at each level. Past the last, it is mastered.
const WAITS: [i64; Mastery::TOP] = [0, 1, 3, 7];
/// So that what was practised one evening is due the next afternoon.
const EARLY_HOURS: i64 = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mastery {
    /// One for each problem solved when it was due. A miss takes it back to 0.
    pub level: usize,
    /// `None` for a skill that is new or mastered.
    pub due: Option<Timestamp>,
}

impl Mastery {
    pub const TOP: usize = 4;

    pub fn of(course: &Course, skill: &ListedSkill, progress: &Progress) -> Self {
        let record = progress.skills.get(&skill.id);
        let mut mastery = Self { level: 0, due: record.and_then(|record| record.missed) };
        for &solved in record.into_iter().flat_map(|record| &record.solved) {
            if mastery.level == 0 || mastery.is_due(solved) {
                let level = mastery.level + 1;
                let wait = WAITS.get(level).map(|days| SignedDuration::from_hours(24 * days - EARLY_HOURS));
                mastery = Self { level, due: wait.and_then(|wait| solved.checked_add(wait).ok()) };
            }
        }
        let is_made_up = |step: &str| record.is_some_and(|record| record.made_up.contains(step));
        if missed_steps(course, skill, progress).any(|step| !is_made_up(step)) {
            mastery.due = Some(Timestamp::MIN);
        }
        mastery
    }

    pub fn is_due(self, now: Timestamp) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// Where the skill stands, as a sentence.
    pub fn in_words(self, now: Timestamp) -> String {
        match self.due {
            Some(due) if due > now => {
                let days = (due.duration_since(now).as_hours() + EARLY_HOURS + 12) / 24;
                t!("practice-waits", level = self.level, top = Self::TOP, days = days.max(1))
            }
            Some(_) => t!("practice-is-due", level = self.level, top = Self::TOP),
            None if self.level == 0 => t!("practice-is-new"),
            None => t!("practice-is-mastered"),
        }
    }
}

/// The mastery of a lesson's skills together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LessonMastery {
    /// Their mean level, which is 0 or the top only if every one is.
    pub level: usize,
    pub skills: usize,
    pub mastered: usize,
    pub due: usize,
}

impl LessonMastery {
    /// `None` for a lesson without skills.
    pub fn of(course: &Course, lesson: &str, progress: &Progress, now: Timestamp) -> Option<Self> {
        let all: Vec<_> = course.skills_of(lesson).map(|skill| Mastery::of(course, skill, progress)).collect();
        let total: usize = all.iter().map(|mastery| mastery.level).sum();
        Some(Self {
            level: total.checked_div(all.len())?.max(total.min(1)),
            skills: all.len(),
            mastered: all.iter().filter(|mastery| mastery.level == Mastery::TOP).count(),
            due: all.iter().filter(|mastery| mastery.is_due(now)).count(),
        })
    }

    pub fn in_words(self) -> String {
        t!("practice-of-lesson", skills = self.skills, mastered = self.mastered, due = self.due)
    }
}

/// The ids of the questions that were missed in a skill's lesson.
pub(super) fn missed_steps<'a>(
    course: &'a Course,
    skill: &'a ListedSkill,
    progress: &'a Progress,
) -> impl Iterator<Item = &'a str> {
    let lesson = course.lessons.iter().find(|lesson| lesson.id == skill.lesson);
    let steps = lesson.into_iter().flat_map(|lesson| &lesson.steps).map(|step| step.id.as_str());
    steps.filter(|step| progress.is_missed(&skill.lesson, step))
}
