//! The real program on homes that are shared, moved, full, read-only, damaged, or older than the course.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::quiz::{self, answer, asked, lesson};
use crate::support::{Home, Terminal};

fn home_with_one_answer() -> Home {
    let home = quiz::home();
    answer(&mut quiz::open(&home, &["learn", "sums"]), 1).press("q").wait();
    home
}

fn saved_bytes(home: &Home) -> Vec<u8> {
    fs::read(quiz::store(home).path("progress.json")).unwrap()
}

/// The warning comes before any key and outlasts them, the course still works, and the file stays whole.
#[track_caller]
fn warns_and_keeps_the_file(home: &Home, start: impl FnOnce() -> Terminal, cause: &str) {
    let before = saved_bytes(home);
    let mut terminal = start();
    terminal.wait_for("Your work is not being saved.").wait_for(cause);
    assert!(answer(&mut terminal, 4).text().contains("Your work is not being saved."));
    assert_eq!(terminal.press("q").wait().exit_code(), 2);
    assert!(terminal.is_restored() && terminal.text().replace('\n', "").contains(cause), "{}", terminal.text());
    assert_eq!(saved_bytes(home), before);
}

#[test]
fn a_full_disk_is_reported_at_once() {
    let home = home_with_one_answer();
    let start = || quiz::script(&home, r#"ulimit -f 0; exec "$NEURONA" learn more"#);
    warns_and_keeps_the_file(&home, start, "The disk is full");
}

#[test]
fn a_read_only_home_is_reported_at_once() {
    let home = home_with_one_answer();
    let set_mode = |mode| fs::set_permissions(quiz::store(&home).folder(), Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    // Root writes anywhere unless it gives that up.
    let as_user = if rustix::process::geteuid().is_root() { "setpriv --bounding-set=-dac_override" } else { "" };
    let start = || quiz::script(&home, &format!(r#"exec {as_user} "$NEURONA" learn more"#));
    warns_and_keeps_the_file(&home, start, "Access is denied");
    set_mode(0o755);
}

#[test]
fn progress_from_a_newer_version_is_left_untouched() {
    let home = quiz::home();
    home.write("home/courses/quiz/progress.json", r#"{"version": 2, "lessons": []}"#);
    warns_and_keeps_the_file(&home, || quiz::open(&home, &["learn", "more"]), "A newer Neurona");
}

#[test]
fn damaged_files_are_named_on_the_first_screen() {
    let home = quiz::home();
    home.write("home/courses/quiz/progress.json", "{\"version\": 1, \"less");
    home.write("home/settings.json", "\0\0");
    let mut terminal = quiz::open(&home, &["learn", "sums"]);
    answer(terminal.wait_for("progress.old-1.json"), 1).press("q").wait();
    assert!(terminal.text().replace('\n', "").contains("settings.old-1.json"), "{}", terminal.text());
    assert_eq!(fs::read(quiz::store(&home).path("progress.old-1.json")).unwrap(), b"{\"version\": 1, \"less");
    assert_eq!(quiz::solved(&home), [1]);
}

#[test]
fn two_instances_on_one_home_merge_their_progress() {
    let home = quiz::home();
    let [mut first, mut second] = ["sums", "more"].map(|id| quiz::open(&home, &["learn", id]));
    asked(&mut second, 4);
    answer(&mut first, 1).press("Right");
    answer(&mut second, 4).press("Right");
    answer(&mut first, 2).press("q").wait();
    answer(&mut second, 5).press("q").wait();
    assert_eq!(quiz::solved(&home), [1, 2, 4, 5]);
}

#[test]
fn changing_the_course_keeps_all_other_progress() {
    let home = quiz::home();
    answer(answer(&mut quiz::open(&home, &["learn", "sums"]), 1).press("Right"), 2).press("q").wait();
    answer(&mut quiz::open(&home, &["learn", "more"]), 4).press("q").wait();
    let steps_done = || {
        let listing: serde_json::Value =
            serde_json::from_str(&home.run(&["list", "--json", "--course", "quiz"])).unwrap();
        listing["lessons"].as_array().unwrap().iter().map(|row| row["steps_done"].as_u64().unwrap()).collect::<Vec<_>>()
    };

    // The lesson that was open is renamed, and the other loses a step, gains one and is reordered.
    quiz::write_course(&home, &[("renamed", lesson("renamed", 4..=5)), ("sums", lesson("sums", [3, 9, 2]))]);
    assert_eq!(steps_done(), [0, 1]);
    answer(quiz::open(&home, &[]).wait_for("Lesson renamed").press("Down Enter"), 3).press("q").wait();

    quiz::write_course(&home, &[("sums", lesson("sums", 1..=3)), ("more", lesson("more", 4..=5))]);
    assert_eq!(steps_done(), [3, 1]);
}

#[test]
fn a_finished_course_shows_100_percent_after_a_restart_and_on_another_machine() {
    let home = quiz::home();
    let mut terminal = quiz::open(&home, &[]);
    for numbers in [1..=3, 4..=5] {
        terminal.wait_for("% done").press("Enter");
        for number in numbers {
            answer(&mut terminal, number).press("Right");
        }
    }
    terminal.wait_for("100% done").press("L").wait_for("q salir").press("q").wait();
    quiz::open(&home, &[]).wait_for("100").wait_for("q salir");

    let elsewhere = quiz::home();
    fs::rename(home.path(), elsewhere.path()).unwrap();
    drop(home);
    quiz::open(&elsewhere, &["--lang", "en"]).wait_for("100% done");
}
