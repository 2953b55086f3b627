//! `list`, `show` and the line-by-line mode.

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::COURSE;
use crate::support::Home;

fn take_plainly(home: &Home, lesson: &str, lines: &str) -> String {
    let mut command = home.command(&["--course", COURSE, "learn", lesson, "--plain"]);
    String::from_utf8(command.write_stdin(lines).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn show_prints_text_charts_and_answers_within_the_width() {
    let text = Home::new().run(&["--course", COURSE, "show", "gate", "--width", "60"]);
    assert!(text.lines().all(|line| line.chars().count() <= 60) && !text.contains('\u{1b}'));
    assert_snapshot!(text);
}

#[test]
fn an_unknown_lesson_is_refused_with_the_nearest() {
    assert!(Home::new().refusal(&["--course", COURSE, "show", "mons"]).contains("Did you mean `moons`?"));
}

#[test]
fn a_lesson_taken_line_by_line_counts_in_the_list() {
    let home = Home::new();
    assert_snapshot!(take_plainly(&home, "gate", "-\n1-\n\n1\n2\n\n1, 3\n\n12,5 %\n\n]\ng bias\nq\n"));
    let list: Value = serde_json::from_str(&home.run(&["--course", COURSE, "list", "--json"])).unwrap();
    let lessons = list["lessons"].as_array().unwrap().iter();
    let done: Vec<_> = lessons.map(|lesson| json!([lesson["id"], lesson["steps_done"], lesson["complete"]])).collect();
    assert_eq!(done, [json!(["gate", 5, true]), json!(["moons", 0, false])]);
    assert!(home.run(&["--course", COURSE, "list"]).contains("✓ gate "));
}

#[test]
fn the_end_of_the_input_ends_the_line_mode() {
    assert!(take_plainly(&Home::new(), "moons", "").contains("What will training do"));
}

#[test]
fn a_shared_server_offers_no_command_that_takes_a_file() {
    let home = Home::new();
    for command in [["run", "x"], ["data", "x"], ["export", "x"], ["grade", "x"], ["course", "lint"]] {
        let refusal = home.refusal(&[&["--hosted", "--student", "s1"], &command[..]].concat());
        assert!(refusal.contains("not available on a shared server"), "{refusal}");
    }
    assert!(home.refusal(&["--hosted", "list"]).contains("--student"));
}

#[test]
fn an_empty_variable_is_no_option() {
    let variables = ["NEURONA_COURSE", "NEURONA_LANG", "NEURONA_STUDENT", "NEURONA_INBOX"].map(|name| (name, ""));
    Home::new().command(&["list"]).envs(variables).assert().success();
}

#[test]
fn show_says_how_to_open_an_exercise() {
    assert!(Home::new().refusal(&["show", "xor-identity"]).contains("neurona learn xor-identity"));
}
