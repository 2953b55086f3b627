//! A student at work: through the library, the commands, the forms and the line-by-line mode.

mod commands;
mod dialogue;
mod files;
mod forms;
mod front_ends;
mod marked;
mod method;
mod pasting;

use std::sync::Arc;

use neurona::course::{Course, Mode};
use neurona::grade::{Answers, Marks};
use neurona::study::{Session, exercise::ExerciseFiles, lesson::RunSource, store::Store};

use crate::grade::{CACHE, COURSE, grader};

/// Someone with a home of their own, at one exercise.
struct Student {
    session: Session,
    exercise: &'static str,
}

impl std::ops::Deref for Student {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Student {
    fn at(exercise: &'static str) -> Self {
        let runs = RunSource { cache: CACHE.clone(), ..RunSource::default() };
        Self { session: Session::new(&COURSE, Store::temporary(&COURSE.id).unwrap(), &runs, None), exercise }
    }

    fn named(mut self, id: &str) -> Self {
        self.session.student = Some(id.to_owned()).filter(|id| !id.is_empty());
        self
    }

    fn in_a_marked_course(mut self) -> Self {
        self.session.course = Arc::new(Course { mode: Mode::Marked, ..Course::clone(&COURSE) });
        self
    }

    fn id(&self) -> Option<&str> {
        self.student.as_deref()
    }

    fn files(&self) -> ExerciseFiles<'_> {
        self.session.files(self.course.exercise(self.exercise).unwrap())
    }

    fn write(&self, path: &str, typed: &str) -> &Self {
        self.files().save([(path, typed)]).unwrap();
        self
    }

    /// The solution on the variant that they have now.
    fn model_answers(&self) -> Answers {
        let variant = self.files().read().unwrap().status.variant;
        grader(&self.course).solve_on(self.files().exercise, self.id(), variant).unwrap().answers
    }

    /// Writes the model answers with some changes, and takes every step in order.
    fn complete_but(&self, changes: &[(&str, &str)]) -> &Self {
        let files = self.files();
        files.save(self.model_answers().iter().chain(changes.iter().copied())).unwrap();
        files.commit().unwrap();
        files.run().unwrap();
        if files.exercise.experiments.open_test.is_some() {
            files.open_test().unwrap();
        }
        self
    }

    fn complete(&self) -> &Self {
        self.complete_but(&[])
    }

    fn marks(&self) -> Marks {
        self.files().check().unwrap()
    }

    /// Each check that lost points, with how many.
    fn losses(&self) -> Vec<(String, f64)> {
        let lost = self.marks().checks.into_iter().map(|check| (check.id, check.max_score - check.score));
        lost.filter(|(_, points)| *points > 0.0).collect()
    }

    #[track_caller]
    fn loses(&self, expected: &[(&str, f64)]) {
        let expected: Vec<_> = expected.iter().map(|(id, points)| (id.to_string(), *points)).collect();
        assert_eq!(self.losses(), expected);
    }

    fn feedback(&self, check: &str) -> String {
        self.marks().check(check).unwrap().feedback.join(" ")
    }
}
