//! A loaded course.

use std::sync::OnceLock;

use super::exercise::Exercise;
use super::skill::ListedSkill;
use super::{CourseSource, Lesson, Mode, Term};
use crate::base::{files, files::Source, i18n::Language, i18n::Text};
use crate::data::DataFolder;
use crate::{Problem, Result, problem};

#[derive(Debug, Clone, Default)]
pub struct Course {
    pub id: String,
    pub title: Text,
    pub languages: Vec<Language>,
    pub mode: Mode,
    /// How its data files are read, which follows from its format.
    pub reading: crate::data::Reading,
    pub lessons: Vec<Lesson>,
    pub exercises: Vec<Exercise>,
    /// In the order of `course.yaml`.
    pub skills: Vec<ListedSkill>,
    pub glossary: Vec<Term>,
    /// In a students' copy, the fingerprint of the full course.
    pub packed_from: Option<String>,
    pub course_source: CourseSource,
    /// Every file that was read at the start, by its path in the course.
    pub files: Vec<(String, Source)>,
    /// The data files' part of the [`fingerprint`](Self::fingerprint), once it has been needed.
    pub data_digest: OnceLock<Vec<u8>>,
}

/// A lesson or an exercise.
#[derive(Debug, Clone, Copy)]
pub enum Item<'a> {
    Lesson(&'a Lesson),
    Exercise(&'a Exercise),
}

impl<'a> Item<'a> {
    pub fn id(self) -> &'a str {
        match self {
            Self::Lesson(lesson) => &lesson.id,
            Self::Exercise(exercise) => &exercise.id,
        }
    }

    pub fn title(self) -> &'a str {
        match self {
            Self::Lesson(lesson) => lesson.title.get(),
            Self::Exercise(exercise) => exercise.title.get(),
        }
    }

    pub fn summary(self) -> &'a str {
        match self {
            Self::Lesson(lesson) => lesson.summary.get(),
            Self::Exercise(exercise) => exercise.summary.get(),
        }
    }
}

impl Course {
    /// The lessons, then the exercises.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.lessons.iter().map(Item::Lesson).chain(self.exercises.iter().map(Item::Exercise))
    }

    /// A lesson or exercise by its id, in any letter case.
    pub fn item(&self, id: &str) -> Result<Item<'_>> {
        find(id, self.items().map(|item| (item.id(), item)), problem!("course-unknown-item", id = id))
    }

    pub fn lesson(&self, id: &str) -> Result<&Lesson> {
        find(id, self.lessons.iter().map(|lesson| (&*lesson.id, lesson)), problem!("course-unknown-lesson", id = id))
    }

    pub fn exercise(&self, id: &str) -> Result<&Exercise> {
        let exercises = self.exercises.iter().map(|exercise| (&*exercise.id, exercise));
        find(id, exercises, problem!("course-unknown-exercise", id = id))
    }

    /// Whether this is a students' copy, without answer keys.
    pub fn is_packed(&self) -> bool {
        self.packed_from.is_some()
    }

    /// Where the course's experiments may read data from.
    pub fn folder(&self) -> DataFolder {
        self.course_source.root().map_or(DataFolder::Nowhere, |root| DataFolder::Within(root.to_owned()))
    }

    /// A file that was read, by its path in the course.
    pub fn file(&self, path: &str) -> Option<&Source> {
        self.files.iter().find(|(known, _)| known == path).map(|(_, source)| source)
    }
}

fn find<'a, T>(id: &str, items: impl Iterator<Item = (&'a str, T)>, unknown: Problem) -> Result<T> {
    let (ids, items): (Vec<_>, Vec<_>) = items.unzip();
    let found = ids.iter().zip(items).find(|(known, _)| known.eq_ignore_ascii_case(id.trim()));
    found.map(|(_, item)| item).ok_or_else(|| unknown.with_remedy(files::suggestion(id, ids)))
}
