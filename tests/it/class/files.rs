//! Files as a class really hands them in.

use std::fs;

use neurona::grade::Submission;
use serde_json::{Value, json};

use super::{COURSE, FOLDER, edited, mistaken, submission};
use crate::grade::grader;
use crate::support::Home;

const JSON: &[&str] = &["--format", "json"];

#[test]
fn the_marks_are_the_graders_own() {
    let home = Home::new();
    let path = home.hand_in("one.json", &mistaken("student-1"));
    let printed = home.grade(JSON);
    let expected = json!(grader(&COURSE).grade(&Submission::read(&path).unwrap()).unwrap());
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&printed.json()["students"][0][key], value, "{key}");
    }
    assert_eq!((printed.code, printed.scores()), (0, json!([["student-1", 7.0]])));
}

#[test]
fn renamed_and_nested_files_are_found_once_and_listed_by_id() {
    let home = Home::new();
    home.hand_in("Núñez, José_4417_assignsubmission_file_/entrega (1).json", &submission("student-10"));
    home.hand_in("nunezjose_LATE_12_3456_stored-1.json.txt", &mistaken("Student-2"));
    home.write("class/windows", format!("\u{feff}{:#}", submission("student-1")).replace('\n', "\r\n"));
    home.write("class/.DS_Store", [0, 0, 0, 1]);
    home.write("class/__MACOSX/one.json", [0, 5, 22, 7]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(".", home.folder().join("class/loop")).unwrap();
    let printed = home.grade(&["./class/windows", "--format", "json"]);
    assert_eq!(printed.scores(), json!([["student-1", 8.0], ["Student-2", 7.0], ["student-10", 8.0]]));
    assert_eq!(printed.code, 0, "{}", printed.notes);
}

#[test]
fn bad_files_are_reported_and_the_rest_are_graded() {
    let home = Home::new();
    home.hand_in("good.json", &submission("student-1"));
    let bad = [
        ("empty.json", String::new(), "is empty"),
        ("cut.json", submission("student-2").to_string()[..500].to_owned(), "ends too soon"),
        ("huge.json", " ".repeat(9 << 20), "8192"),
        ("essay.pdf", "%PDF-1.7".to_owned(), "not a Neurona submission"),
        ("deep.json", "[".repeat(100_000), "not a Neurona submission"),
        ("all.zip", "PK\u{3}\u{4}".to_owned(), "Unpack it"),
        ("other.json", edited("student-3", "/course", "botany").to_string(), "`botany`"),
        ("newer.json", edited("student-4", "/version", 99).to_string(), "newer version"),
        ("nobody.json", edited("student-5", "/student", Value::Null).to_string(), "names no student"),
        ("long.json", edited("student-6", "/student", "x".repeat(999)).to_string(), "longer than"),
    ];
    bad.iter().for_each(|(name, text, _)| drop(home.write(&format!("class/{name}"), text)));
    let printed = home.grade(&["missing.json", "--format", "json"]);
    assert_eq!((printed.code, printed.scores()), (1, json!([["student-1", 8.0]])));
    bad.iter().for_each(|(name, _, words)| printed.says(name, words));
    let errors = printed.json()["errors"].as_array().unwrap().clone();
    assert_eq!(errors.len(), bad.len() + 1);
    assert!(errors.iter().all(|error| error["file"].is_string() && error["message"].is_string()));
}

#[test]
fn an_experiment_over_the_budget_is_reported_and_never_run() {
    let home = Home::new();
    home.hand_in("wide.json", &edited("student-1", "/exercises/widths/experiments/b/set/model.hidden", "[999, 999]"));
    home.hand_in("fine.json", &submission("student-2"));
    let printed = home.grade(JSON);
    printed.says("wide.json", "over this exercise's budget");
    assert!(printed.json()["errors"][0]["message"].as_str().unwrap().contains("budget"));
    assert_eq!((printed.code, printed.scores()), (1, json!([["student-1", 1.0], ["student-2", 8.0]])));
}

#[test]
fn files_with_one_id_are_flagged_and_all_graded_with_the_latest_last() {
    let home = Home::new();
    home.hand_in("a.json", &mistaken("student-1"));
    home.hand_in("b.json", &edited("STUDENT-1", "/submitted", "2020-01-01T00:00:00Z"));
    home.hand_in("c.json", &submission("student-2"));
    let printed = home.grade(&["--format", "json", "--feedback", "feedback"]);
    assert_eq!(printed.scores(), json!([["STUDENT-1", 8.0], ["student-1", 7.0], ["student-2", 8.0]]));
    let flags = [0, 1, 2].map(|place| printed.json()["students"][place]["repeated_id"] == true);
    assert_eq!((printed.code, flags), (1, [true, true, false]));
    printed.says("a.json", "2 files have the id");
    printed.says("b.json", "2 files have the id");
    assert!(fs::read_to_string(home.folder().join("feedback/stored-student-1~2.txt")).unwrap().contains("7 of 8"));
}

#[test]
fn another_version_of_the_course_says_so() {
    let home = Home::new();
    home.hand_in("old.json", &edited("student-1", "/fingerprint", "0123456789abcdef"));
    let printed = home.grade(JSON);
    printed.says("old.json", "another version of the course");
    assert_eq!((printed.code, printed.scores()), (0, json!([["student-1", 8.0]])));
}

#[test]
fn the_instructors_own_id_is_nobodys() {
    let home = Home::new();
    home.hand_in("one.json", &submission("student-1"));
    assert_eq!(home.grade(&["--student", "teacher", "--format", "json"]).scores(), json!([["student-1", 8.0]]));
}

#[test]
fn practice_without_an_id_is_graded_and_given_to_no_one_else() {
    let home = Home::new();
    home.run(&["submit", "-o", "class/nameless.json"]);
    let output = home.command(&["grade", "class", "--format", "moodle"]).assert().success().get_output().clone();
    assert!(String::from_utf8(output.stderr).unwrap().contains("names no student"));
    assert!(String::from_utf8(output.stdout).unwrap().lines().nth(1).unwrap().contains("nameless.json,0,"));
}

#[test]
fn a_packed_course_and_an_empty_folder_are_refused() {
    let home = Home::new();
    fs::create_dir(home.folder().join("class")).unwrap();
    let printed = home.grade(&[]);
    printed.says("class", "no submissions");
    assert_eq!(printed.code, 2);

    home.hand_in("one.json", &submission("student-1"));
    home.run(&["course", "pack", FOLDER, "packed"]);
    let printed = home.grade(&["--course", "packed"]);
    assert!(printed.code == 2 && printed.out.is_empty() && printed.notes.contains("full course"), "{}", printed.notes);
}

#[test]
fn a_replay_that_disagrees_with_the_snapshot_is_reported() {
    let home = Home::new();
    home.hand_in("one.json", &submission("student-1"));
    for file in crate::support::files_under(super::FOLDER.as_ref()) {
        let name = file.strip_prefix(super::FOLDER).unwrap();
        home.write(&format!("stale/{}", name.display()), std::fs::read(&file).unwrap());
    }
    let snapshot = COURSE.exercises[0].snapshot.clone().unwrap().unwrap().to_string();
    for (text, said) in
        [(snapshot.replace("= 0.", "= 1."), "`results.fixed` disagrees"), ("<<<".into(), "expected.snap:1")]
    {
        home.write("stale/exercises/widths/expected.snap", text);
        let printed = home.grade(&["--course", "stale", "--format", "json"]);
        printed.says("one.json", said);
        assert_eq!((printed.code, printed.scores()), (1, json!([["student-1", 8.0]])));
        assert!(printed.json()["errors"][0]["message"].as_str().unwrap().contains(said));
    }
}
