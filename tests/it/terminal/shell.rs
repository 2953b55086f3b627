//! The shell without a terminal: keys, the stack of screens, jobs, saving and the frame around a screen.

use std::{fs, thread, time::Duration};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use neurona::base::i18n::Language;
use neurona::study::store::Settings;
use neurona::ui::tui::{Context, Headless};

use super::probe::{Probe, context, headless, solve};
use crate::support::{Home, eventually};

#[track_caller]
fn shows(screen: &mut Headless, text: &str) {
    let shown = screen.text();
    assert!(shown.contains(text), "no {text:?} in:\n{shown}");
}

#[test]
fn the_frame_and_the_help_fit_the_window_in_both_languages() {
    let home = Home::new();
    let mut screen = headless(&home, |_, context| context.notice("The weights are back where the step began."));
    insta::assert_snapshot!("frame", screen.press("r").text());
    insta::assert_snapshot!("help", screen.press("?").text());
    insta::assert_snapshot!("smallest_spanish_help", screen.resize(60, 18).press("L").text());
    insta::assert_snapshot!("smallest_spanish_frame", screen.press("Esc").text());
    assert_eq!(Settings::load(&home.path()).0.language, Some(Language::Es));
}

#[test]
fn a_small_window_asks_for_room_and_takes_no_blind_keys() {
    let home = Home::new();
    let mut screen = headless(&home, |_, _| {});
    for (width, height) in (0..=62).flat_map(|width| (0..=19).map(move |height| (width, height))) {
        let usable = screen.resize(width, height).text().contains("q quit");
        assert_eq!(usable, width >= 60 && height >= 18, "{width}×{height}");
    }
    shows(screen.resize(59, 30).press("x"), "at least 60×18");
    shows(screen.resize(60, 18), "heard 1: Opened.");
    assert!(screen.resize(0, 0).press("q").has_quit());
}

#[test]
fn a_release_is_no_key_and_altgr_types() {
    let home = Home::new();
    let mut screen = headless(&home, |_, _| {});
    let release = KeyEvent::new_with_kind(KeyCode::Char('q'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(!screen.input(Input::Key(release)).has_quit());
    screen.press("t");
    for character in "ñ¿[cz".chars() {
        screen.input(Input::Key(KeyEvent::new(KeyCode::Char(character), KeyModifiers::CONTROL | KeyModifiers::ALT)));
    }
    shows(screen.type_text("q?L"), "\nñ¿[czq?L\n");
    shows(&mut screen, "F1 help");
    assert!(!screen.has_quit() && screen.press("Ctrl-C").has_quit());
}

#[test]
fn screens_stack_and_hear_when_they_are_uncovered() {
    fn navigate(letter: char, context: &mut Context) {
        match letter {
            'o' => context.open(Probe::new("Opened on top", navigate)),
            'r' => context.replace(Probe::new("In its place", navigate)),
            'f' => context.back_to_first(),
            _ => context.back(),
        }
    }
    let home = Home::new();
    let mut screen = headless(&home, navigate);
    shows(screen.press("o"), "Opened on top");
    shows(screen.press("r"), "In its place");
    shows(screen.press("b"), "heard 3: Opened o Resumed.");
    shows(screen.press("o o f"), "heard 5: Opened o Resumed o Resumed.");
    assert!(screen.press("b").has_quit());
}

#[test]
fn a_new_job_cancels_the_old_one_whose_results_never_arrive() {
    let home = Home::new();
    let mut screen = headless(&home, |_, context| {
        context.work("slot", |job| {
            job.send("begun".to_owned());
            eventually("the job is cancelled", || job.control().cancel.is_cancelled());
            job.send("stale".to_owned());
            "stale".to_owned()
        });
        // Opening a screen lets the first job start before the second is asked for.
        context.open(Probe::new("Between", |_, _| {}));
        context.back_to_first();
        context.work("slot", |job| {
            job.send("partial".to_owned());
            "final".to_owned()
        });
    });
    shows(screen.press("w"), "Opened w Resumed partial final.");
}

#[test]
fn work_sees_what_was_saved_before_it() {
    let home = Home::new();
    let mut screen = headless(&home, |_, context| {
        context.save("draft", |store| {
            thread::sleep(Duration::from_millis(50));
            store.lock()?.write("draft.txt", "saved")
        });
        let path = context.store.path("draft.txt");
        context.work("read", move |_| fs::read_to_string(path).unwrap_or_default());
    });
    shows(screen.press("s"), "Opened s saved.");
}

#[test]
fn two_instances_merge_their_progress() {
    let home = Home::new();
    let [mut first, mut second] = [(); 2].map(|()| headless(&home, |step, context| solve(context, step)));
    first.press("1");
    shows(second.press("2"), "2 solved");
    shows(first.press("3"), "3 solved");
    shows(&mut headless(&home, |_, _| {}), "3 solved");
}

#[test]
fn a_failing_disk_is_reported_until_it_takes_the_work() {
    let home = Home::new();
    let obstacle = home.write("home/courses", "a file where the folder should be");
    let mut screen = headless(&home, |step, context| solve(context, step));
    shows(&mut screen, "Your work is not being saved.");
    shows(screen.press("1"), "Your work is not being saved.");
    fs::remove_file(obstacle).unwrap();
    assert!(!screen.press("2").text().contains("not being saved"));
    shows(&mut headless(&home, |_, _| {}), "2 solved");
}

#[test]
fn typed_work_that_the_disk_refused_is_tried_again() {
    let home = Home::new();
    let obstacle = home.write("home/courses/course/answers", "a file where the folder should be");
    let mut screen = headless(&home, |letter, context| {
        context.keep("typed", move |store| store.lock()?.write("answers/note.txt", letter.to_string()));
    });
    shows(screen.press("x y Down"), "Your work is not being saved.");
    fs::remove_file(&obstacle).unwrap();
    assert!(!screen.press("Down").text().contains("not being saved"));
    assert_eq!(fs::read_to_string(obstacle.join("note.txt")).unwrap(), "y");
}

#[test]
fn a_watched_file_reaches_its_screen() {
    let home = Home::new();
    let path = home.write("watched.yaml", "before");
    let mut screen = headless(&home, move |_, context| context.watch(&path));
    screen.press("w");
    home.write("watched.yaml", "after");
    eventually("the change arrives", || screen.wait(Duration::from_secs(1)) && screen.text().contains("Changed"));
}

#[test]
fn a_hosted_student_gets_no_editor_shell_or_path_and_a_cap_on_work() {
    let home = Home::new();
    home.write("home/courses/course/progress.json", "damaged");
    let mut hosted = context(&home.path());
    hosted.hosted = true;
    let probe = Probe::new("Hosted", |letter, context| match letter {
        'e' => context.edit("answers.yaml"),
        _ => context.work("cap", |job| format!("capped={}", job.control().max_work.is_some())),
    });
    let mut screen = Headless::new(hosted, probe);
    shows(&mut screen, "(progress.json)");
    shows(screen.press("e"), "no editor");
    assert_eq!(screen.edited(), None);
    shows(screen.press("Ctrl-Z"), "no shell");
    shows(screen.press("c"), "capped=true");
    assert!(!screen.press("?").text().contains("Ctrl-Z"));
}
