//! `course new`, `lint`, `schema` and `sample`, on the real program.

use std::collections::HashSet;

use neurona::grade::{Grader, Submission};
use neurona::study::lesson::RunSource;
use serde_json::Value;

use super::{Draft, files_under};
use crate::support::Home;

#[test]
fn a_new_course_passes_lint_in_each_language() {
    for (language, title) in [("en", "A first network"), ("es", "Una primera red")] {
        let home = Home::new();
        home.run(&["--lang", language, "course", "new", "Redes año 1"]);
        let report = home.run(&["course", "lint", "Redes año 1"]);
        assert!(
            report.contains("Lessons: 1, steps: 3, claims: 2, exercises: 1, variants: 32.\nNo problems."),
            "{report}"
        );
        assert!(home.run(&["--course", "Redes año 1", "list"]).contains(title));
        let manifest = std::fs::read_to_string(home.folder().join("Redes año 1/lessons/course.yaml")).unwrap();
        assert!(manifest.contains("\nid: redes-ano-1\n"), "{manifest}");
    }
}

#[test]
fn a_new_course_overwrites_nothing() {
    let home = Home::new();
    let mine = home.write("c/lessons/first-network.yaml", "mine");
    assert!(home.refusal(&["course", "new", "c"]).contains("exists already"));
    assert_eq!(files_under(&home.folder().join("c")), std::slice::from_ref(&mine));
    assert_eq!(std::fs::read_to_string(mine).unwrap(), "mine");
}

#[test]
fn a_copy_of_the_built_in_course_keeps_its_students_work_apart() {
    let draft = Draft { home: Home::new() };
    draft.home.run(&["course", "new", "c", "--built-in"]);
    let (copy, original) =
        (draft.course(), neurona::course::Course::load(neurona::course::CourseSource::BuiltIn).unwrap());
    assert_eq!((copy.id.as_str(), copy.files.len()), ("c", original.files.len()));
    assert_eq!(copy.fingerprint(), original.fingerprint());
}

#[test]
fn lint_exits_with_1_on_problems_and_with_2_when_there_is_nothing_to_check() {
    let draft = Draft::template();
    draft.edit("lessons/first-network.yaml", "accuracy > 0.8", "accuracy > 1");
    let output =
        draft.home.command(&["--course", "c", "course", "lint", "--quick"]).assert().code(1).get_output().clone();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("first-network.yaml:29:14: The claim") && report.ends_with("1 problem.\n"), "{report}");
    assert!(draft.home.run(&["course", "lint", "c", "--quick", "--only", "more-units"]).contains("Lessons: 0"));
    assert!(draft.home.refusal(&["course", "lint", "c", "--only", "more-unit"]).contains("`more-units`?"));
    assert!(draft.home.refusal(&["course", "lint", "nowhere"]).contains("course.yaml"));
}

#[test]
fn a_printed_lesson_gives_each_goals_solution_and_what_it_teaches() {
    let printed = Draft::template().home.run(&["--course", "c", "show", "first-network"]);
    let (_, solution) = printed.split_once("One solution: hidden units").unwrap();
    assert!(solution.contains('8') && solution.contains("Each unit adds a side"), "{printed}");
}

#[test]
fn schemas_come_from_the_types() {
    let home = Home::new();
    let all: Value = serde_json::from_str(&home.run(&["course", "schema"])).unwrap();
    let kinds: Vec<_> = all.as_object().unwrap().keys().collect();
    assert_eq!(kinds, ["course", "lesson", "glossary", "exercise", "solution", "experiment", "skill"]);
    let lesson: Value = serde_json::from_str(&home.run(&["course", "schema", "lesson"])).unwrap();
    assert_eq!(lesson, all["lesson"]);
    assert_eq!(lesson["definitions"]["Step"]["additionalProperties"], false);
    assert!(lesson["definitions"]["Step"]["properties"]["claims"]["description"].is_string());
}

#[test]
fn samples_earn_full_marks_each_on_its_own_variant() {
    let draft = Draft::template();
    draft.edit("lessons/course.yaml", "mode: practice", "mode: marked");
    let sample = ["--course", "c", "course", "sample", "class", "--students", "12"];
    draft.home.run(&sample);
    let (course, run_source, mut variants) = (draft.course(), RunSource::default(), HashSet::new());
    let grader = Grader { course: &course, cache: &run_source.cache, control: &run_source.control };
    let files = files_under(&draft.home.folder().join("class"));
    for file in &files {
        let submission = Submission::read(file).unwrap();
        let (graded, student) = (grader.grade(&submission).unwrap(), submission.student.as_deref());
        assert!(graded.score == graded.max_score && graded.score > 0.0 && graded.notices.is_empty(), "{graded:#?}");
        assert_eq!(graded.exercises[0].variant, course.exercises[0].variant_for(student, 0));
        assert_eq!(submission.exercises[0].journal.student(), student);
        variants.insert(graded.exercises[0].variant);
    }
    assert!(files.len() == 12 && variants.len() > 6);
    assert!(draft.home.refusal(&sample).contains("exists already"));

    draft.edit("exercises/more-units/solution.yaml", "\"[8]\"}", "\"[8]\", train.learning_rate: 0.01}");
    assert!(
        draft.home.refusal(&["--course", "c", "course", "sample", "other", "--students", "1"]).contains("full marks")
    );
}
