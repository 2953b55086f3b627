//! Each format, and text that stays text in all of them.

use std::fs;

use neurona::base::i18n::printable;
use quick_xml::{Reader, events::Event};

use super::{edited, mistaken, submission};
use crate::support::Home;

const AWKWARD: &str = "=1+1 \u{1b}[31m\u{9b}2J\u{0}\u{ffff}<a b=\"c\">&]]>";

fn small_class() -> Home {
    let home = Home::new();
    home.hand_in("1.json", &mistaken("Núñez, José"));
    home.hand_in("2.json", &submission("=SUM(A1)"));
    home.write("class/3.json", "");
    home
}

#[test]
fn canvas_has_its_header_and_its_row_of_points() {
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Taller 1\n\
                    Points Possible,,,,,8\n\
                    '=SUM(A1),,'=SUM(A1),'=SUM(A1),,8\n\
                    \"Núñez, José\",,\"Núñez, José\",\"Núñez, José\",,7\n";
    assert_eq!(small_class().grade(&["--format", "canvas", "--assignment", "Taller 1", "--lang", "es"]).out, expected);
}

#[test]
fn no_student_can_pass_for_canvass_row_of_points() {
    let home = Home::new();
    home.hand_in("1.json", &mistaken("Points Possible"));
    let rows = home.grade(&["--format", "canvas"]).rows();
    assert_eq!((rows.len(), rows.iter().filter(|row| row[0].contains("Points Possible")).count()), (3, 1));
}

#[test]
fn moodle_has_an_id_a_grade_and_feedback() {
    let expected = [
        ["Student", "A stored course", "Feedback"],
        ["'=SUM(A1)", "8", "Two widths: 8/8"],
        ["Núñez, José", "7", "Two widths: 7/8"],
    ];
    assert_eq!(small_class().grade(&["--format", "moodle"]).rows(), expected);
}

#[test]
fn csv_has_a_row_for_every_file_and_no_score_for_a_bad_one() {
    let rows = small_class().grade(&["--format", "csv"]).rows();
    assert_eq!(rows[0].join(","), "student,file,submitted,score,max_score,widths,attempts,hints,solutions_seen,notes");
    assert_eq!((&*rows[2][0], rows[2][3..].join(",")), ("Núñez, José", "7,8,7,1,0,0,".to_owned()));
    assert!(rows[3][1].ends_with("3.json") && rows[3][3].is_empty() && rows[3][9].contains("is empty"), "{rows:?}");
}

#[test]
fn junit_has_a_suite_a_file_and_is_well_formed_whatever_the_text() {
    let home = small_class();
    let mut awkward = edited(&printable(AWKWARD), "/exercises/widths/results/fixed", AWKWARD);
    awkward["student"] = AWKWARD.into();
    home.hand_in("4.json", &awkward);
    let xml = home.grade(&["--format", "junit"]).out;
    assert!(xml.chars().all(|c| matches!(c, '\t' | '\n' | ' '..='\u{fffd}')), "{xml:?}");
    let (mut reader, mut tags) = (Reader::from_str(&xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => tags.push(tag),
            Event::Eof => break,
            _ => {}
        }
    }
    assert!(tags.iter().flat_map(|tag| tag.attributes()).all(|attribute| attribute.is_ok()));
    let count = |name: &str| tags.iter().filter(|tag| tag.name().as_ref() == name).count();
    assert_eq!(["testsuite", "testcase", "failure", "error", "a"].map(count), [4, 28, 2, 1, 0]);
}

#[test]
fn no_escape_sequence_reaches_the_terminal() {
    let home = Home::new();
    let name = if cfg!(unix) { "\u{1b}[2J\u{9b}.json" } else { "one.json" };
    let mut awkward = edited(AWKWARD, "/exercises/widths/conclusion/notes", AWKWARD);
    awkward["exercises"][AWKWARD] = serde_json::json!({});
    awkward["exercises"]["widths"]["experiments"][AWKWARD] = serde_json::json!({"runs": [{AWKWARD: 1}]});
    home.hand_in(name, &awkward);
    home.hand_in("other.json", &edited("student-1", "/course", AWKWARD));
    let check = |format| {
        let printed = home.grade(&["--format", format]);
        let all = printed.out + &printed.notes;
        assert!(all.contains("=1+1") && !all.contains(|c: char| c.is_control() && c != '\n'), "{format}: {all:?}");
    };
    ["table", "json", "csv", "canvas", "moodle", "gradescope", "junit"].into_iter().for_each(check);
    home.hand_in("second.json", &submission("student-2"));
    check("table");
}

#[test]
fn feedback_has_the_free_text_and_stays_in_its_folder() {
    let home = Home::new();
    home.hand_in("1.json", &edited("student-1", "/exercises/widths/conclusion/notes", "Más ancha,\nmenos pérdida."));
    for (number, id) in ["../../outside", "/tmp/outside", "..", "a\\b", &"ñ".repeat(200)].into_iter().enumerate() {
        home.hand_in(&format!("odd-{number}.json"), &submission(id));
    }
    // The second time, the feedback is among the submissions.
    assert_eq!([(); 2].map(|()| home.grade(&["--feedback", "class/feedback"]).code), [0, 0]);
    let folder = home.folder().join("class/feedback");
    assert_eq!(folder.read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file()).count(), 7);
    let letter = fs::read_to_string(folder.join("stored-student-1.txt")).unwrap();
    assert!(letter.starts_with("student-1: 8 of 8 points") && letter.contains("    Más ancha,\n    menos pérdida."));
    assert!(fs::read_to_string(folder.join("summary.txt")).unwrap().contains("Scores of 6 submissions"));
}

#[test]
fn the_table_ends_with_the_summary() {
    let home = small_class();
    home.hand_in("4.json", &mistaken("student-4"));
    home.hand_in("5.json", &edited("student-5", "/exercises/widths/results/square", "1"));
    home.hand_in("6.json", &edited("student-6", "/exercises", serde_json::json!({})));
    insta::assert_snapshot!(home.grade(&[]).out);
    let summary = &home.grade(&["--format", "json"]).json()["summary"];
    assert_eq!(summary["distribution"], serde_json::json!([1, 0, 0, 0, 0, 0, 0, 0, 3, 1]));
    assert_eq!(summary["misconceptions"][0]["id"], "conclusion.reason.b");
}
