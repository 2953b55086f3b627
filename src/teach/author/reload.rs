//! Reads a course again after a save, and decides what to show.

use std::{sync::Arc, time::SystemTime};

use super::first_change::FirstChange;
use crate::base::files::Source;
use crate::course::{Course, Item, exercise::Exercise};
use crate::study::{lesson::RunSource, store::Place, store::Store};
use crate::teach::author::{data_files, lint::faults_of_loading, solved_store::solved_store};
use crate::{Problem, Result};

pub struct Reload {
    pub course: Arc<Course>,
    pub stamp: CourseStamp,
    /// `None` when nothing of the course changed, as when an editor writes its swap file.
    pub destination: Option<EditedItem>,
}

/// What can change besides the text of the files that load.
#[derive(Debug, Clone, PartialEq)]
pub struct CourseStamp {
    problems: Vec<Problem>,
    data: Vec<Option<SystemTime>>,
    skills: Result<Vec<(String, Source)>>,
}

pub enum EditedItem {
    Map,
    Faults(Vec<Problem>),
    Step { lesson: String, index: usize },
    Page { exercise: Box<Exercise>, key: String, store: Store },
}

impl Reload {
    pub fn of(
        before: &Arc<Course>,
        last: Option<CourseStamp>,
        place: Option<Place>,
        student: Option<&str>,
        run_source: &RunSource,
    ) -> Self {
        let (course, problems) = match Course::load_what_can_be(before.course_source.clone()) {
            Ok((course, problems)) => (Arc::new(course), problems),
            Err(problem) => (before.clone(), vec![problem]),
        };
        let modified = |path: &String| course.folder().resolve(path).ok()?.metadata().ok()?.modified().ok();
        let data = data_files::used_by(&course).iter().map(modified).collect();
        let stamp = CourseStamp { problems, data, skills: course.skill_files() };
        let edit = FirstChange::between(before, &course);
        let is_changed = edit.is_some() || last.as_ref().map_or(!stamp.problems.is_empty(), |last| *last != stamp);
        let edited = edit.as_ref().and_then(|edit| edit.item(&course));
        // A broken file does not keep the author from working on another.
        let is_broken = stamp
            .problems
            .iter()
            .any(|problem| edited.is_none() || problem.file.as_ref() == edit.as_ref().map(|edit| &edit.file));
        let destination = is_changed.then(|| match edited.or_else(|| course.item(&place.as_ref()?.id).ok()) {
            _ if is_broken => EditedItem::Faults(faults_of_loading(&course.course_source)),
            None => EditedItem::Map,
            Some(item) => {
                to_item(&course, item, edit.filter(|_| edited.is_some()), place.as_ref(), student, run_source)
            }
        });
        Self { course, stamp, destination }
    }
}

fn to_item(
    course: &Arc<Course>,
    item: Item,
    edit: Option<FirstChange>,
    place: Option<&Place>,
    student: Option<&str>,
    run_source: &RunSource,
) -> EditedItem {
    match item {
        Item::Lesson(lesson) => {
            let current =
                place.filter(|place| place.id == lesson.id).and_then(|place| lesson.step_index(place.step.as_ref()?));
            EditedItem::Step {
                lesson: lesson.id.clone(),
                index: edit.and_then(|edit| edit.step()).or(current).unwrap_or(0),
            }
        }
        Item::Exercise(exercise) => {
            let (key, grader) = (edit.map(|edit| edit.key).unwrap_or_default(), run_source.grader(course));
            // The later pages open only after a hypothesis and a run, which the solution supplies.
            let needs_solution =
                ["experiments", "method", "results", "conclusion"].iter().any(|stage| key.starts_with(stage));
            let store = match exercise.solution {
                Some(_) if needs_solution => grader
                    .solve(exercise, student)
                    .and_then(|work| solved_store(course, run_source, exercise, student, &work)),
                _ => Store::temporary(&course.id),
            };
            match store {
                Ok(store) => EditedItem::Page { exercise: Box::new(exercise.clone()), key, store },
                Err(problem) => EditedItem::Faults(vec![problem]),
            }
        }
    }
}
