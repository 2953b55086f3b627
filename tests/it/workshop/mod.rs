//! A student at work: through the library, the commands, the forms and the line-by-line mode.

mod commands;
mod dialogue;
mod files;
mod forms;
mod marked;
mod method;

use std::sync::Arc;

use neurona::course::{Course, Mode};
use neurona::grade::{Answers, Marks};
use neurona::study::exercise::{ExerciseFlow, Workshop};
use neurona::study::store::Store;

use crate::grade::{COURSE, grader};

/// Someone with a home of their own, at one exercise.
struct Student {
    course: Arc<Course>,
    store: Store,
    id: Option<&'static str>,
    exercise: &'static str,
}

impl Student {
    fn at(exercise: &'static str) -> Self {
        Self { course: COURSE.clone(), store: Store::temporary(&COURSE.id).unwrap(), id: None, exercise }
    }

    fn named(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    fn in_a_marked_course(self) -> Self {
        Self { course: Arc::new(Course { mode: Mode::Marked, ..Course::clone(&COURSE) }), ..self }
    }

    fn workshop(&self) -> Workshop<'_> {
        Workshop { grader: grader(&self.course), store: &self.store, student: self.id }
    }

    fn bench(&self) -> ExerciseFlow<'_> {
        self.workshop().bench(self.course.exercise(self.exercise).unwrap())
    }

    fn write(&self, path: &str, typed: &str) -> &Self {
        self.bench().save([(path, typed)]).unwrap();
        self
    }

    /// The solution on the variant that they have now.
    fn model_answers(&self) -> Answers {
        let variant = self.bench().read().unwrap().standing.variant;
        grader(&self.course).solve_on(self.bench().exercise, self.id, variant).unwrap().answers
    }

    /// Writes the model answers with some changes, and takes every step in order.
    fn complete_but(&self, changes: &[(&str, &str)]) -> &Self {
        let bench = self.bench();
        bench.save(self.model_answers().iter().chain(changes.iter().copied())).unwrap();
        bench.commit().unwrap();
        bench.run().unwrap();
        if bench.exercise.experiments.open_test.is_some() {
            bench.open_test().unwrap();
        }
        self
    }

    fn complete(&self) -> &Self {
        self.complete_but(&[])
    }

    fn marks(&self) -> Marks {
        self.bench().check().unwrap()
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
