//! When skills come back, and the screens that practise them.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use neurona::chart::Theme;
use neurona::course::{Course, CourseSource};
use neurona::study::lesson::RunSource;
use neurona::study::practice::{self, Mastery, PracticeCommand, PracticeEffect, PracticeFlow, PracticePlan};
use neurona::study::store::{Progress, Store};
use neurona::ui::tui::{Context, Headless, screens::MapScreen};

use super::sample;
use crate::support::Home;

const RIGHT: [&str; 2] = ["2.33", "233; 466"];

fn day(day: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day)
}

/// Gives some replies to one problem of `thirds`, and returns the level that it leaves.
fn practise(course: &Arc<Course>, progress: &mut Progress, replies: &[&str], now: Timestamp) -> usize {
    let mut flow = PracticeFlow::new(course, PracticePlan::Skill("thirds".into()), None);
    let Some(PracticeEffect::Draw(draw)) = flow.update(PracticeCommand::Next, progress, now).pop() else { panic!() };
    flow.update(draw(RunSource::default()), progress, now);
    for reply in replies {
        flow.update(PracticeCommand::Reply(Some(reply.to_string())), progress, now);
    }
    flow.mastery(progress).unwrap().level
}

fn due(course: &Course, progress: &Progress, now: Timestamp) -> Vec<String> {
    practice::due_skills(course, progress, now).iter().map(|skill| skill.id.clone()).collect()
}

fn start(course: &Arc<Course>, home: &Home, first: MapScreen) -> Headless {
    let store = Store::open(&home.path(), &course.id).unwrap();
    Headless::new(Context::new(course.clone(), store, Theme::plain()), Box::new(first))
}

#[track_caller]
fn expect(screen: &mut Headless, keys: &str, phrases: &[&str]) {
    let text = screen.press(keys).text();
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "after `{keys}`, not all of {phrases:?} in\n{text}");
}

#[test]
fn a_missed_skill_comes_back_at_growing_intervals_until_it_is_mastered() {
    let (home, progress) = (Home::new(), &mut Progress::default());
    let course = sample(&home);
    // The problem is left after its first part.
    practise(&course, progress, &["21"], day(0));
    let mut days = Vec::new();
    for today in 0..40 {
        if due(&course, progress, day(today)) == ["thirds"] {
            days.push(today);
        }
        // Practice on the days between earns nothing.
        assert_eq!(practise(&course, progress, &RIGHT, day(today)), days.len());
    }
    assert_eq!((days.len(), days), (Mastery::TOP, vec![0, 1, 4, 11]));
    assert_eq!(practise(&course, progress, &["21", "2100; 4200"], day(2)), 0, "though the clock was put back");
}

#[test]
fn a_reply_that_cannot_be_judged_is_no_miss() {
    let home = Home::new();
    assert_eq!(practise(&sample(&home), &mut Progress::default(), &["x", "2.3", "2.33", "233", "233; 466"], day(0)), 1);
}

#[test]
fn a_miss_in_stored_progress_brings_its_lessons_skills_due_until_they_are_solved() {
    let (home, course) = (Home::new(), Course::load(CourseSource::BuiltIn).unwrap());
    home.write("home/courses/neurona/progress.json", include_str!("../../stored/progress-1.json"));
    let stored = Store::open(&home.path(), "neurona").unwrap().progress().0;
    assert_eq!(due(&course, &stored, day(0)), ["neuron-sum", "neuron-boundary"]);

    let (course, mut progress) = (sample(&home), Progress::default());
    progress.step_mut("taught", "ask").missed = true;
    assert_eq!(due(&course, &progress, day(0)), ["thirds", "counting"]);
    practise(&course, &mut progress, &RIGHT, day(0));
    assert_eq!(due(&course, &progress, day(0)), ["counting"]);
}

#[test]
fn two_windows_merge_in_either_order() {
    let (home, mut before) = (Home::new(), Progress::default());
    let course = sample(&home);
    practise(&course, &mut before, &RIGHT, day(0));
    let (mut missed, mut solved) = (before.clone(), before.clone());
    practise(&course, &mut missed, &["21"], day(1));
    assert_eq!(practise(&course, &mut solved, &RIGHT, day(2)), 2);
    let (mut one, mut other) = (missed.clone(), solved.clone());
    one.merge(&before, &solved);
    other.merge(&before, &missed);
    assert_eq!(one, other);
    assert_eq!(Mastery::of(&course, &course.skills[0], &one).level, 1);
}

#[test]
fn the_screen_fills_the_blanks_as_they_are_typed_and_ends_with_the_solution() {
    let home = Home::new();
    let screen = &mut start(&sample(&home), &home, MapScreen::opening(Some("taught".into())));
    expect(screen, "", &["p practise"]);
    expect(screen, "p 21", &["Take 7.", "[21]", "? and ?"]);
    expect(screen, "Enter", &["✗ t = 21", "That is its triple.", "[?] and ?"]);
    assert!(!screen.text().contains("2.33"));
    expect(screen, "2100 Enter 4200 Enter", &["✓ b = 4200", "follows rightly", "t = 7 ÷ 3 ≈ 2.33", "233.0 and 466.0"]);
    expect(screen, "Enter", &["Put them in order."]);
    expect(screen, "m", &["p practise 1", "!····"]);
    expect(screen, "p Enter 2.33 Enter 233 Tab 466 Enter", &["You solved it.", "●···"]);
    expect(screen, "Enter", &["Nothing is due."]);
}

#[test]
fn the_screen_and_line_mode_leave_the_same_mastery() {
    let (on_screen, by_lines) = (Home::new(), Home::new());
    let course = sample(&on_screen);
    sample(&by_lines);
    let state = |home: &Home| {
        let progress = Store::open(&home.path(), "c").unwrap().progress().0;
        let mastery = Mastery::of(&course, &course.skills[0], &progress);
        (mastery.level, mastery.is_due(Timestamp::now()))
    };
    for (keys, lines, expected) in
        [("s", "s\n", (0, true)), ("2.33 Enter 233 Enter 466 Enter", "2.33\n233; 466\n", (1, false))]
    {
        start(&course, &on_screen, MapScreen::practising(Some(PracticePlan::Skill("thirds".into())), None)).press(keys);
        by_lines.command(&["--course", "c", "practice", "thirds", "--plain"]).write_stdin(lines).assert().success();
        assert_eq!([state(&on_screen), state(&by_lines)], [expected; 2]);
    }
}

#[test]
fn a_lesson_without_skills_has_its_missed_question_asked_again() {
    let home = Home::new();
    let screen = &mut start(&sample(&home), &home, MapScreen::opening(Some("bare".into())));
    expect(screen, "Enter m p", &["› A question", "Thirds"]);
    expect(screen, "Enter 2 Enter Esc", &["Thirds"]);
    assert!(!screen.text().contains("A question"));
}
