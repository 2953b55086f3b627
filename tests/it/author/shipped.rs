//! The courses and the YAML that come with the program.

use std::path::Path;

use neurona::base::files::{Source, yaml};
use neurona::course::{Course, CourseSource};
use neurona::study::lesson::RunSource;
use neurona::teach::author::{Findings, LintDepth, lint};
use serde_json::Value;

use super::files_under;

#[track_caller]
fn clean(folder: &str, quick: bool) -> Findings {
    let found = lint(
        CourseSource::Folder(folder.into()),
        &LintDepth { quick, ..LintDepth::default() },
        &RunSource::default(),
        &neurona::ui::tui::screens::ScreenFit,
    )
    .unwrap();
    assert!(
        found.problems.is_empty(),
        "\n{}",
        found.problems.iter().map(|problem| format!("{problem}\n")).collect::<String>()
    );
    found
}

/// Quick, since the grader's own tests solve every variant, and `.ci/run` runs the whole lint.
#[test]
fn lint_finds_nothing_in_the_built_in_course() {
    let (found, course) = (clean(".", true), Course::load(CourseSource::BuiltIn).unwrap());
    assert_eq!((found.lessons, found.exercises), (course.lessons.len(), course.exercises.len()));
    assert_eq!(found.skills, course.skills.len());
}

/// Never edit this course: it stands for those that instructors have already written.
#[test]
fn a_course_in_the_first_format_still_opens_and_lints() {
    let found = clean("tests/stored/course", false);
    assert_eq!((found.steps, found.variants), (3, 3));
    let course = Course::load(CourseSource::Folder("tests/stored/course".into())).unwrap();
    assert_eq!(course.fingerprint(), "2be4f6ea48d219c6", "submissions made on it would be flagged");
}

#[test]
fn every_yaml_file_reads_the_same_under_serde_yaml() {
    let files =
        ["lessons", "skills", "exercises", "src", "tests", "benches"].map(Path::new).into_iter().flat_map(files_under);
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "yaml")).collect();
    assert!(files.len() > 40);
    for path in files {
        let source = Source::read(&path, yaml::MAX_BYTES).unwrap();
        let mut theirs: serde_yaml::Value =
            serde_yaml::from_str(&source.text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        theirs.apply_merge().unwrap();
        assert_eq!(serde_json::to_value(theirs).unwrap(), source.parse::<Value>().unwrap(), "{path:?}");
    }
}

#[test]
fn lint_plays_a_guesser_and_a_copier() {
    let depth = LintDepth { only: vec!["xor-identity".into()], ..LintDepth::default() };
    let found =
        lint(CourseSource::BuiltIn, &depth, &RunSource::default(), &neurona::ui::tui::screens::ScreenFit).unwrap();
    insta::assert_snapshot!(neurona::teach::author::Shortcuts::report(&found.shortcuts));
}
