//! A hosted course as its students meet it, through a real SSH server.
#![cfg(unix)]

mod server;

use std::fs;

use crate::support::{Terminal, eventually};
use server::Server;

/// From the map to the exercise's first note.
fn write_note(terminal: &mut Terminal, note: &str) {
    terminal.wait_for("Two widths").press("j Enter").wait_for("Compare two networks");
    terminal.press("Enter").wait_for("Lower").press("Enter").wait_for("F1 help").press(note).wait_for(note);
}

fn has_shown(terminal: &Terminal, text: &str) -> bool {
    String::from_utf8_lossy(&terminal.received).contains(text)
}

#[test]
#[ignore = "needs openssh-server, which .ci/run installs"]
fn two_students_work_at_once_and_each_hands_in_only_their_own() {
    let students = [("student-1", "wider-is-better"), ("student-2", "narrow-will-do")];
    let server = Server::for_students(&students.map(|(id, _)| id));
    let mut sessions = students.map(|(id, _)| server.connect(id, &[], &[]));
    for (session, (_, note)) in sessions.iter_mut().zip(students) {
        write_note(&mut session.terminal, note);
    }
    for session in &mut sessions {
        let terminal = session.terminal.press("Esc").wait_for("q quit");
        terminal.press("e").wait_for("no editor").press("Ctrl-Z").wait_for("no shell");
        terminal.press("H").wait_for("Hand in your work?").press("Enter").wait_for("Your work is handed in");
        assert!(terminal.press("q").wait().success());
        assert!(!has_shown(terminal, server.home.folder().to_str().unwrap()));
    }

    let report = server.home.run(&["grade", "inbox", "--course", "course", "--format", "json"]);
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    for (place, (id, note)) in students.into_iter().enumerate() {
        let (graded, others_note) = (&report["students"][place], students[1 - place].1);
        assert_eq!([&graded["student"], &graded["exercises"][0]["writing"][0]["text"]], [id, note]);
        assert!(!has_shown(&sessions[place].terminal, others_note));
    }
}

#[test]
#[ignore = "needs openssh-server, which .ci/run installs"]
fn a_dropped_connection_resumes_where_it_was() {
    let server = Server::for_students(&["student-1"]);
    let mut first = server.connect("student-1", &[], &[]);
    write_note(&mut first.terminal, "half-a-thought");
    first.cut();
    assert!(!first.terminal.wait().success());
    let saved = |name: &str, text: &str| {
        let path = server.path("homes/student-1/courses/stored").join(name);
        fs::read_to_string(path).is_ok_and(|saved| saved.contains(text))
    };
    eventually("the server has saved the work", || {
        saved("answers/widths.yaml", "half-a-thought") && saved("progress.json", "widths")
    });

    let mut second = server.connect("student-1", &[], &[]);
    assert!(second.terminal.wait_for("half-a-thought").press("Ctrl-C").wait().success());
}

#[test]
#[ignore = "needs openssh-server, which .ci/run installs"]
fn a_key_gives_the_course_and_nothing_else() {
    let server = Server::for_students(&["student-1"]);
    let marker = server.path("marker");
    let mut asking = server.connect("student-1", &["-t"], &["touch", marker.to_str().unwrap()]);
    assert!(asking.terminal.wait_for("Two widths").press("q").wait().success() && !marker.exists());

    let this_server = format!("127.0.0.1:{}", server.port());
    server.connect("student-1", &["-W", &this_server], &[]).terminal.wait_for("administratively prohibited");

    server.new_key("stranger");
    server.connect("stranger", &[], &[]).terminal.wait_for("Permission denied");
}
