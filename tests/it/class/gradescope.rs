//! Gradescope's results, and its two scripts in a copy of its container's folders.

use std::os::unix::fs::symlink;
use std::{fs, process::Command};

use serde_json::{Value, json};

use super::{FOLDER, mistaken, submission};
use crate::support::Home;

const EMAIL: &str = "student-1@example.edu";

#[test]
fn results_are_about_one_student() {
    let home = Home::new();
    home.hand_in("1.json", &mistaken("student-1"));
    let results = home.grade(&["--format", "gradescope"]).json();
    let test = &results["tests"][0];
    let shown = json!([results["score"], test["name"], test["score"], test["max_score"], test["visibility"]]);
    assert_eq!(shown, json!([7.0, "Two widths", 7.0, 8.0, "after_published"]));
    assert!(test["output"].as_str().unwrap().contains("They are the same."));
    assert!(!results["output"].as_str().unwrap().contains('7'), "the part that shows at once gives no mark away");

    home.hand_in("2.json", &submission("student-2"));
    let printed = home.grade(&["--format", "gradescope"]);
    assert!(printed.code == 2 && printed.out.is_empty() && printed.notes.contains("one student"));
}

#[test]
#[ignore = "needs jq, which .ci/run installs"]
fn the_scripts_grade_an_upload_under_the_id_in_the_metadata() {
    // Without it, setup.sh would install it.
    Command::new("jq").arg("--version").output().expect("jq is installed");
    let home = Home::new();
    let root = home.folder().join("autograder");
    fs::create_dir_all(root.join("source")).unwrap();
    fs::copy("gradescope/setup.sh", root.join("source/setup.sh")).unwrap();
    fs::copy("gradescope/run_autograder", root.join("run_autograder")).unwrap();
    symlink(Home::PROGRAM, root.join("source/neurona")).unwrap();
    symlink(FOLDER, root.join("source/course")).unwrap();
    let run = |script: &str| {
        let mut bash = assert_cmd::Command::new("bash");
        bash.arg(root.join(script)).current_dir(&root).env_clear().envs(home.environment()).assert()
    };
    run("source/setup.sh").success();

    let results = root.join("results/results.json");
    let upload = |text: String, emails: &[&str]| {
        let users: Value = emails.iter().map(|email| json!({"email": email, "id": 1, "name": "A student"})).collect();
        home.write("autograder/submission_metadata.json", json!({"id": 1, "users": users}).to_string());
        home.write("autograder/submission/upload.json", text);
        let _ = fs::remove_file(&results);
        run("run_autograder")
    };
    let graded = |text: String, emails: &[&str]| {
        upload(text, emails).success();
        let results: Value = serde_json::from_slice(&fs::read(&results).unwrap()).unwrap();
        (results["score"].as_f64().unwrap(), results["output"].as_str().unwrap().to_owned())
    };
    assert_eq!(graded(mistaken(EMAIL).to_string(), &["Student-1@example.edu"]).0, 7.0);
    assert_eq!(graded(submission(EMAIL).to_string(), &["partner@example.edu", EMAIL]).0, 8.0);

    let variant = |id: &str| super::COURSE.exercises[0].variant_for(Some(id), 0);
    let other = (2..).map(|number| format!("student-{number}@example.edu")).find(|id| variant(id) != variant(EMAIL));
    let (score, output) = graded(submission(&other.unwrap()).to_string(), &[EMAIL]);
    assert!(score == 0.0 && output.contains(&format!("is graded as `{EMAIL}`")), "{output}");
    let (score, output) = graded("{".to_owned(), &[EMAIL]);
    assert!(score == 0.0 && output.contains("ends too soon"), "{output}");

    // A fault of the set-up is no student's zero.
    upload(submission(EMAIL).to_string(), &[""]).failure();
    fs::remove_file(root.join("source/neurona")).unwrap();
    upload(submission(EMAIL).to_string(), &[EMAIL]).failure();
    assert!(!results.exists());
}
