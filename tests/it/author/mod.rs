//! The author's commands.

mod commands;
mod docs;
mod exercises;
mod lessons;
mod packing;
mod preview;
mod shipped;
mod skills;
mod stranger;

use std::fs;
use std::path::PathBuf;

use neurona::Problem;
use neurona::course::{Course, CourseSource};
use neurona::study::lesson::RunSource;
use neurona::teach::author::{LintDepth, lint};

use crate::support::{Home, files_under};

/// A course in the folder `c` of a home of its own.
struct Draft {
    home: Home,
}

impl Draft {
    /// What `course new` writes.
    fn template() -> Self {
        let home = Home::new();
        home.run(&["course", "new", "c"]);
        Self { home }
    }

    /// One lesson, `a`, with these keys after its id and title.
    fn lesson(languages: &str, keys: &str) -> Self {
        let home = Home::new();
        home.write("c/lessons/course.yaml", format!("id: c\ntitle: C\nlanguages: [{languages}]\nlessons: [a]\n"));
        home.write("c/lessons/a.yaml", format!("id: a\ntitle: A\n{keys}\n"));
        Self { home }
    }

    /// One exercise, `e`, with these keys after its id and title.
    fn exercise(keys: &str, solution: &str) -> Self {
        let home = Home::new();
        home.write("c/lessons/course.yaml", "id: c\ntitle: C\nlanguages: [en]\nexercises: [e]\n");
        home.write("c/exercises/e/exercise.yaml", format!("id: e\ntitle: E\n{keys}\n"));
        home.write("c/exercises/e/solution.yaml", solution);
        Self { home }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.folder().join("c").join(name)
    }

    fn course_source(&self) -> CourseSource {
        CourseSource::Folder(self.path(""))
    }

    fn course(&self) -> Course {
        Course::load(self.course_source()).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        self.home.write(&format!("c/{name}"), contents);
        self
    }

    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "no `{old}` in {name}");
        self.write(name, text.replacen(old, new, 1))
    }

    fn problems(&self) -> Vec<Problem> {
        lint(self.course_source(), &LintDepth::default(), &RunSource::default(), &neurona::ui::tui::screens::ScreenFit)
            .unwrap()
            .problems
    }

    /// Lint finds exactly these, in order: a part of the line at fault, and a part of what is said about it.
    #[track_caller]
    fn finds(&self, expected: &[(&str, &str)]) {
        let problems = self.problems();
        let report: String = problems.iter().map(|problem| format!("{problem}\n")).collect();
        assert_eq!(problems.len(), expected.len(), "\n{report}");
        for (problem, (excerpt, words)) in problems.iter().zip(expected) {
            let is_placed =
                problem.column.is_some() && problem.excerpt.as_ref().is_some_and(|line| line.contains(excerpt));
            assert!(is_placed || excerpt.is_empty(), "not at `{excerpt}`:\n{report}");
            assert!(problem.one_line().contains(words), "no `{words}`:\n{report}");
            assert!(
                problem.file.is_some() && problem.remedy.as_ref().is_some_and(|remedy| !remedy.is_empty()),
                "{report}"
            );
        }
    }
}
