//! The map and the lesson player, with injected keys.

use std::{sync::Arc, time::Duration};

use insta::assert_snapshot;
use neurona::chart::Theme;
use neurona::course::{Course, CourseSource};
use neurona::study::store::Store;
use neurona::ui::tui::{Context, Headless, screens::MapScreen};

use super::COURSE;
use crate::support::Home;

fn start(home: &Home, lesson: Option<&str>) -> Headless {
    let course = Arc::new(Course::load(CourseSource::Folder(COURSE.into())).unwrap());
    let store = Store::open(&home.path(), &course.id).unwrap();
    Headless::new(Context::new(course, store, Theme::plain()), Box::new(MapScreen::opening(lesson.map(Into::into))))
}

/// Presses keys, and checks that the screen then shows each of some phrases.
#[track_caller]
fn expect(screen: &mut Headless, keys: &str, phrases: &[&str]) {
    let text = screen.press(keys).text();
    for phrase in phrases {
        assert!(text.contains(phrase), "after `{keys}`, no `{phrase}` in\n{text}");
    }
}

#[test]
fn a_new_student_sees_the_map() {
    assert_snapshot!(start(&Home::new(), None).text());
}

#[test]
fn a_knob_retrains_and_reaches_a_goal() {
    let home = Home::new();
    let screen = &mut start(&home, None);
    expect(screen, "Enter", &["The bias is −0.5, and 2 rows", "Make it an AND gate."]);
    expect(screen, "Tab Left Left", &["The bias is −1.5, and 0 rows", "That is AND."]);
    assert_snapshot!(screen.text());
    expect(screen, "Tab r", &["The bias is −0.5"]);
    expect(screen, "m", &["1/5", "✓ Slide the line"]);
}

#[test]
fn a_tall_window_shows_the_lessons_outline_unless_a_question_is_open() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    assert!(!screen.text().contains("Row by row"));
    assert!(!screen.resize(140, 40).press("- - Right").text().contains("Row by row"));
    expect(screen, "2 Enter", &["✓ Slide the line", "› One choice", "· Row by row"]);
}

#[test]
fn each_wrong_answer_gets_its_own_feedback() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    expect(screen, "Right Enter", &["A weight turns it."]);
    assert_snapshot!(screen.text());
    expect(screen, "Down Enter", &["✓ The bias", "It adds the same to every z."]);
    expect(screen, "Enter Enter", &["Tick all that are right."]);
    expect(screen, "1 2 3 Enter", &["No line separates XOR."]);
    expect(screen, "2 3 Enter", &["there is more to tick"]);
    expect(screen, "3 Enter", &["✓ AND", "✓ OR"]);
    expect(screen, "Right 2 Enter", &["That is a count."]);
    expect(screen, "Backspace 0.7 Enter", &["Count again."]);
    expect(screen, "Backspace Backspace ,125 Enter", &["✓ 0,125"]);
}

#[test]
fn a_missed_question_waits_in_practice_until_it_is_put_right() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    expect(screen, "Right s", &["✓ The bias"]);
    expect(screen, "m", &["practise 1"]);
    expect(screen, "v Enter Enter", &["A weight turns it."]);
    expect(screen, "Down Enter Esc", &["Nothing is due."]);
}

#[test]
fn a_prediction_comes_before_its_playback() {
    let home = Home::new();
    let screen = &mut start(&home, Some("moons"));
    expect(screen, "> +", &["epoch 0 of 100", "Predict."]);
    expect(screen, "2 Enter", &["✗ Keep it straight", "✓ Bend it", "Hidden units can bend it.", "10, 5"]);
    assert!(screen.is_animating());
    screen.tick(Duration::from_secs(3));
    expect(screen, "Space", &["At epoch 25,"]);
    expect(screen, "] }", &["epoch 31 of 100"]);
    assert!(!screen.is_animating());
    assert_snapshot!(screen.press(">").text());
    assert!(!screen.context().progress().step("moons", "predict").unwrap().missed);
}

#[test]
fn a_knob_that_breaks_a_claim_says_so() {
    let home = Home::new();
    let screen = &mut start(&home, Some("moons"));
    expect(screen, "Enter - - - - - - - - -", &["none", "no longer holds"]);
    assert!(!screen.press("r").text().contains("no longer holds"));
}

#[test]
fn a_perceptron_is_stepped_row_by_row() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    expect(screen, "Right Right Right Right", &["Row 0, 0 has error −1.", "row 1 of 16"]);
    expect(screen, "]", &["Row 0, 1 has error 1."]);
}

#[test]
fn a_test_is_sealed_then_opened_then_spent() {
    let home = Home::new();
    let screen = &mut start(&home, Some("moons"));
    expect(screen, "Enter", &["test: sealed"]);
    expect(screen, "Right", &["test: opened", "Test accuracy is 0."]);
    expect(screen, "+", &["test: spent", "The model changed"]);
}

#[test]
fn the_student_opens_a_test_only_on_confirming() {
    let home = Home::new();
    let screen = &mut start(&home, Some("moons"));
    expect(screen, "Enter t", &["test: sealed", "Press t again"]);
    expect(screen, "Space t", &["test: sealed"]);
    expect(screen, "t", &["test: opened", "wrong of 100"]);
}

#[test]
fn new_data_brings_a_sealed_test() {
    let home = Home::new();
    expect(&mut start(&home, Some("moons")), "Right Tab Down Right", &["test: sealed"]);
}

#[test]
fn work_resumes_where_it_was_left() {
    let home = Home::new();
    start(&home, Some("gate")).press("Right 2 Enter Right Right 0.1 q");
    let screen = &mut start(&home, None);
    expect(screen, "", &["4/5", "0.1_"]);
    expect(screen, "Left Left", &["✓ The bias"]);
}

#[test]
fn finishing_everything_shows_a_hundred_per_cent_after_a_restart() {
    let home = Home::new();
    let screen = &mut start(&home, None);
    expect(
        screen,
        "Enter - - Right 2 Enter Right 1 3 Enter Right 0.125 Enter Right Right",
        &["You have finished", "50%"],
    );
    expect(screen, "Enter Enter Right Right", &["100%"]);
    expect(&mut start(&home, None), "", &["100%"]);
}

#[test]
fn one_key_switches_the_language_and_keeps_the_answer() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    expect(screen, "Right Down L", &["Una compuerta", "¿Qué desliza la recta?", "responder"]);
    expect(screen, "Enter L", &["What slides the line?", "✓ The bias"]);
}

#[test]
fn the_glossary_and_search_are_one_key_away() {
    let home = Home::new();
    let screen = &mut start(&home, Some("gate"));
    assert_snapshot!(screen.press("g").text());
    expect(screen, "Esc / ACCURACY", &["2 found", "Will it bend?"]);
    expect(screen, "Down Enter", &["Two moons", "2/2"]);
    expect(screen, "Esc", &["A sample course"]);
}

#[test]
fn search_finds_a_lesson_by_its_title_or_its_id() {
    for (query, found) in [("two", "Will it bend?"), ("gate", "Slide the line")] {
        let screen = &mut start(&Home::new(), None);
        expect(screen, &format!("/ {query} Enter"), &[found]);
    }
}

#[test]
fn the_screen_and_line_mode_leave_the_same_progress() {
    // A miss, a skip, another try at each, and a test that is opened as written although a knob is turned first.
    let scenario = [
        ("gate", "Tab Left Left Esc Right 1 Enter 2 Enter Right s Right 0.125 Enter", "-\n-\n\n1\n2\n\ns\n\n0.125\n"),
        ("gate", "m v Enter 2 Enter Esc Enter 1 3 Enter", "m\nv\n2\n\n1 3\n"),
        ("moons", "2 Enter + t t Right + t", "2\n+\nt\nyes\n\n+\nt\n"),
    ];
    let (on_screen, by_lines) = (Home::new(), Home::new());
    let progress = |home: &Home| std::fs::read_to_string(home.path().join("courses/sample/progress.json")).unwrap();
    let course = std::path::absolute(COURSE).unwrap();
    for (lesson, keys, lines) in scenario {
        start(&on_screen, Some(lesson)).press(keys);
        let mut command = by_lines.command(&["learn", lesson, "--plain", "--course", course.to_str().unwrap()]);
        command.write_stdin(lines).assert().success();
        assert_eq!(progress(&on_screen), progress(&by_lines), "after {lines:?}");
    }
    assert_eq!(progress(&by_lines).matches("\"reviewed\": true").count(), 2);
}
