//! The real program, from a shell.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use neurona::base::files::Source;
use neurona::grade::{AnswerFile, Submission};
use serde_json::Value;

use crate::grade::{COURSE, exercise, grader};
use crate::support::Home;

/// Writes the model answers into the file, as an editor would.
fn answer(home: &Home, id: &str) -> PathBuf {
    let path = PathBuf::from(home.run(&["workshop", "edit", id]).trim());
    let mut file = AnswerFile::read(Source::read(&path, 1 << 20).unwrap(), exercise(id)).unwrap();
    file.set_all(exercise(id), grader(&COURSE).solve(exercise(id), None).unwrap().answers.iter()).unwrap();
    fs::write(&path, file.source.text.as_bytes()).unwrap();
    path
}

fn complete(home: &Home, id: &str) -> PathBuf {
    let path = answer(home, id);
    let opens = exercise(id).experiments.open_test.as_ref().map(|_| "open-test");
    for step in ["commit", "run"].into_iter().chain(opens) {
        assert!(!home.run(&["workshop", step, id]).contains("Nothing to show"), "{id}");
    }
    path
}

#[test]
fn every_exercise_is_completed_through_the_files_and_graded_as_it_was_checked() {
    let home = Home::new();
    home.command(&["check"]).assert().code(1);
    assert!(home.run(&["submit"]).contains("three-seeds: not started"));
    for exercise in &COURSE.exercises {
        complete(&home, &exercise.id);
    }
    let checked: Value = serde_json::from_str(&home.run(&["check", "--json"])).unwrap();
    assert_eq!(checked["score"], checked["max_score"]);

    assert!(home.run(&["submit", "-o", "mine.json"]).contains("Everything is answered"));
    let submission = Submission::read(&home.folder().join("mine.json")).unwrap();
    assert_eq!(submission.exercises["three-seeds"].experiments["b"].runs[2]["train"]["patience"], 100);
    assert_eq!(serde_json::json!(grader(&COURSE).grade(&submission).unwrap().exercises), checked["exercises"]);
}

#[test]
fn check_says_what_to_look_at_next() {
    let home = Home::new();
    let path = complete(&home, "xor-identity");
    let text = fs::read_to_string(&path)
        .unwrap()
        .replace("0.50; 0.50; 0.50", "0.50; 0.99; 0.50")
        .replace("reason: c", "reason: a");
    fs::write(&path, text.replace("loss: 0.693", "loss:")).unwrap();
    let output = home.command(&["check", "xor-identity"]).assert().code(1).get_output().stdout.clone();
    insta::assert_snapshot!(String::from_utf8(output).unwrap());
    assert!(home.run(&["submit"]).contains("xor-identity: unanswered: results.loss"));
}

#[test]
fn a_mistake_in_one_file_is_an_error_that_still_lets_the_rest_be_checked_and_the_file_opened() {
    let home = Home::new();
    let path = answer(&home, "loss-race");
    fs::write(&path, "results:\n  setps: 1\n").unwrap();
    let output = home.command(&["check"]).assert().code(2).get_output().clone();
    assert!(String::from_utf8(output.stdout).unwrap().contains("xor-identity"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("loss-race.yaml:2:3"));
    assert!(home.run(&["workshop", "edit", "loss-race"]).contains("loss-race.yaml"));
    assert!(home.run(&["workshop", "reset", "loss-race"]).contains("loss-race.old-1.yaml"));
    assert!(home.refusal(&["workshop", "run", "los-race"]).contains("Did you mean `loss-race`?"));
}

#[test]
fn watching_survives_an_editor_that_replaces_the_file() {
    let home = Home::new();
    let path = complete(&home, "xor-identity");
    let text = fs::read_to_string(&path).unwrap();
    let mut command = Command::new(Home::PROGRAM);
    command.args(["check", "xor-identity", "--watch"]).env_clear().envs(home.environment());
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (send, lines) = std::sync::mpsc::channel();
    let stdout = BufReader::new(watcher.stdout.take().unwrap());
    std::thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| send.send(line)));
    let prints = |score: &str| {
        std::iter::from_fn(|| lines.recv_timeout(std::time::Duration::from_secs(120)).ok())
            .any(|line| line.contains(score))
    };

    let mut seen = vec![prints("9 of 9")];
    for (text, score) in [(text.replace("reason: c", "reason: a"), "7 of 9"), (text, "9 of 9")] {
        fs::rename(&path, path.with_extension("bak")).unwrap();
        fs::rename(home.write("saved", text), &path).unwrap();
        seen.push(prints(score));
    }
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!(seen, [true; 3]);
}

#[test]
fn a_hosted_student_has_no_editor_or_paths_and_hands_in_to_the_instructor() {
    let home = Home::new();
    let hosted =
        |arguments: &[&'static str]| [&["--hosted", "--student", "student-17", "--inbox", "inbox"], arguments].concat();
    assert!(home.refusal(&hosted(&["workshop", "edit", "loss-race"])).contains("no editor"));
    assert!(home.refusal(&hosted(&["submit", "-o", "elsewhere.json"])).contains("without `-o`"));
    assert!(home.refusal(&["--hosted", "--student", "student-17", "submit"]).contains("no folder"));
    assert!(!home.run(&hosted(&["submit"])).contains("inbox"));
    assert!(home.folder().join("inbox/neurona-student-17.json").is_file());
}
