//! The students' copy, and the fingerprint that ties it to the full course.

use std::fs;

use neurona::base::files::{self, Source};
use neurona::course::{Course, CourseSource};
use serde_json::Value;

use super::{Draft, files_under};

const EXERCISE: &str = "exercises/more-units/exercise.yaml";
const LESSON: &str = "lessons/first-network.yaml";
const ROWS: &str = include_str!("../../../data/iris.csv");

/// Packs into `out`, and gives the warnings.
fn pack(draft: &Draft) -> String {
    String::from_utf8(
        draft.home.command(&["course", "pack", "c", "out"]).assert().success().get_output().stderr.clone(),
    )
    .unwrap()
}

fn packed_names(draft: &Draft) -> Vec<String> {
    let out = draft.home.folder().join("out");
    files_under(&out).iter().map(|path| path.strip_prefix(&out).unwrap().to_string_lossy().replace('\\', "/")).collect()
}

#[test]
fn the_copy_has_no_answers_even_in_comments() {
    let draft = Draft::template();
    draft.edit(EXERCISE, "hints:", "# secret\nhints:").edit(
        "lessons/course.yaml",
        "mode: practice",
        "mode: marked # secret",
    );
    draft.edit(LESSON, "text: |", "text: | # secret").edit(
        LESSON,
        "      Add noise",
        "      # Noise, clase #8\n      Add noise",
    );
    draft.edit(LESSON, "title: Close the ring", "title: 'Ring #2' # secret").write("notes.txt", "secret");
    pack(&draft);
    assert_eq!(packed_names(&draft), [EXERCISE, "lessons/course.yaml", LESSON]);
    let read = |name: &str| fs::read_to_string(draft.home.folder().join("out").join(name)).unwrap();
    assert!(packed_names(&draft).iter().all(|name| !read(name).contains("secret")), "{}", read(LESSON));
    assert!(
        ["right:", "outcome", "cannot add another"].iter().all(|key| !read(EXERCISE).contains(key)),
        "{}",
        read(EXERCISE)
    );

    let parsed = |text: String| Source::new("", text).parse::<Value>().unwrap();
    assert_eq!(parsed(read(LESSON)), parsed(draft.read(LESSON)));
    for name in packed_names(&draft) {
        assert_eq!(serde_yaml::from_str::<Value>(&read(&name)).unwrap(), parsed(read(&name)), "{name}");
    }
    let copy = Course::load(CourseSource::Folder(draft.home.folder().join("out"))).unwrap();
    assert!(copy.is_packed() && copy.fingerprint() == draft.course().fingerprint());
    draft.home.run(&["course", "lint", "out", "--quick"]);
    for command in [
        &["course", "pack", "out", "again"][..],
        &["course", "bless", "out"],
        &["--course", "out", "course", "sample", "s"],
    ] {
        assert!(draft.home.refusal(command).contains("students' copy"));
    }
    assert!(draft.home.refusal(&["course", "pack", "c", "out"]).contains("not empty"));
}

#[test]
fn the_built_in_course_packs_to_the_same_lessons_with_a_warning_for_each_exercise() {
    let draft = Draft { home: crate::support::Home::new() };
    draft.home.run(&["course", "new", "c", "--built-in"]);
    let (warnings, course) = (pack(&draft), draft.course());
    assert!(
        course.exercises.iter().all(|exercise| warnings.contains(&format!("`{}` shares answers", exercise.id))),
        "{warnings}"
    );
    let copy = Course::load(CourseSource::Folder(draft.home.folder().join("out"))).unwrap();
    for (ours, theirs) in course.lessons.iter().zip(&copy.lessons) {
        assert_eq!(ours.source.parse::<Value>().unwrap(), theirs.source.parse::<Value>().unwrap(), "{}", ours.id);
    }
    for (path, source) in &copy.files {
        assert_eq!(serde_yaml::from_str::<Value>(&source.text).unwrap(), source.parse::<Value>().unwrap(), "{path}");
    }
}

#[test]
fn any_line_ends_pack_to_the_same_copy() {
    let packed = |line_end: &str| {
        let draft = Draft::template();
        pack(draft.write(LESSON, draft.read(LESSON).replace('\n', line_end)));
        fs::read_to_string(draft.home.folder().join("out").join(LESSON)).unwrap()
    };
    assert_eq!([packed("\r\n"), packed("\r")], [packed("\n"), packed("\n")]);
}

#[test]
fn only_public_answers_and_practice_courses_are_warned_of() {
    let warnings = pack(&Draft::template());
    assert!(warnings.contains("`more-units` shares answers") && warnings.contains("mode: marked"), "{warnings}");
    let draft = Draft::template();
    draft.edit("lessons/course.yaml", "mode: practice", "mode: marked");
    draft.edit(EXERCISE, "With more hidden units", "With a wider layer").edit(
        EXERCISE,
        "Two lines cannot",
        "A pair of lines will not",
    );
    assert_eq!(pack(&draft), "");
}

fn on_files() -> Draft {
    let keys = "intro: x\nvariants: {count: 2, pick: {name: [odd, even]}}\nhypothesis: {}\n\
                base: {data: {kind: csv, path: ./data/base.csv, label: species}}\n\
                experiments:\n  runs:\n    picked: {compute: {data.path: \"'data/' ~ name ~ '.csv'\"}}\n    \
                faces: {set: {data: {kind: images, path: faces}}}";
    let draft = Draft::exercise(keys, "{}");
    draft.edit("lessons/course.yaml", "exercises:", "lessons: [a]\nexercises:");
    let run = "runs: {net: {data: {kind: csv, path: data/lesson.csv, label: species}}}";
    let knob = "{set: net.data.path, values: [data/lesson.csv, data/knob.csv]}";
    draft.write("lessons/a.yaml", format!("id: a\ntitle: A\n{run}\nsteps: [{{id: s, knobs: [{knob}]}}]"));
    for name in ["base", "odd", "even", "lesson", "knob", "grades"] {
        draft.write(&format!("data/{name}.csv"), ROWS);
    }
    draft
        .write("faces/one/1.pgm", "P2 1 1 255 0\n")
        .write("faces/two/1.pgm", "P2 1 1 255 9\n")
        .write("faces/.held-back/1.pgm", "P2 1 1 255 5\n")
        .write("faces/one/notes.txt", "");
    draft
}

#[test]
fn the_copy_carries_the_data_that_is_used_and_no_other() {
    let draft = on_files();
    pack(&draft);
    let data: Vec<_> = packed_names(&draft).into_iter().filter(|name| !name.ends_with(".yaml")).collect();
    let tables = ["data/base.csv", "data/even.csv", "data/knob.csv", "data/lesson.csv", "data/odd.csv"];
    assert_eq!(data, [&tables[..], &["faces/one/1.pgm", "faces/two/1.pgm"]].concat());

    let draft = on_files();
    draft.edit("lessons/a.yaml", "data/knob.csv", "exercises/e/solution.yaml");
    assert!(draft.home.refusal(&["course", "pack", "c", "out"]).contains("own files"));
    assert!(!draft.home.folder().join("out").exists());
}

#[test]
fn the_fingerprint_follows_what_affects_marks_and_nothing_else() {
    let original = on_files().course().fingerprint();
    let changes = |name: &str, old: &str, new: &str| on_files().edit(name, old, new).course().fingerprint() != original;
    assert!(changes("data/base.csv", "5.1", "5.2") && changes("data/even.csv", "5.1", "5.2"));
    assert!(changes("faces/two/1.pgm", "9", "8") && changes("exercises/e/exercise.yaml", "count: 2", "count: 3"));
    assert!(changes("lessons/course.yaml", "title", "mode: marked\ntitle"));
    assert_ne!(on_files().write("exercises/e/expected.snap", "neurona snapshot 1\n").course().fingerprint(), original);
    assert!(!changes("data/lesson.csv", "5.1", "5.2") && !changes("lessons/a.yaml", "title: A", "title: B"));

    let windows = on_files();
    for name in ["data/base.csv", "exercises/e/exercise.yaml"] {
        files::write(&windows.path(name), windows.read(name).replace('\n', "\r\n")).unwrap();
    }
    assert_eq!(windows.course().fingerprint(), original);
}
