//! The preview follows the author's saves.

use neurona::chart::Theme;
use neurona::ui::tui::{Event, Headless, screens::PreviewScreen};

use super::Draft;

const LESSON: &str = "lessons/first-network.yaml";
const EXERCISE: &str = "exercises/more-units/exercise.yaml";

fn preview(draft: &Draft, at: Option<&str>) -> Headless {
    let (screen, context) = PreviewScreen::open(draft.course_source(), at, None, Theme::plain()).unwrap();
    Headless::new(context, Box::new(screen))
}

/// Waits for the watcher to tell of a save, until the screen shows some words.
#[track_caller]
fn shows(screen: &mut Headless, words: &str) -> String {
    while !screen.text().contains(words) {
        assert!(screen.wait(std::time::Duration::from_secs(60)), "no `{words}` in\n{}", screen.text());
    }
    screen.text()
}

#[test]
fn a_save_jumps_to_the_edited_step_and_an_error_does_not_end_it() {
    let draft = Draft::template();
    let screen = &mut preview(&draft, None);
    assert!(screen.text().contains("preview"));
    draft.edit(LESSON, "Close the ring", "Shut the ring");
    assert!(shows(screen, "Shut the ring").contains("3/3"));

    draft.edit(LESSON, "title: One hidden unit", "titel: One hidden unit");
    assert!(shows(screen, "Did you mean `title`?").contains("titel: One"));
    draft.edit(LESSON, "titel: One hidden unit", "title: A lone unit");
    assert!(shows(screen, "A lone unit").contains("2/3"));

    draft.edit("lessons/course.yaml", "lessons: [", "lessons: [[");
    shows(screen, "course.yaml");
    draft.edit("lessons/course.yaml", "lessons: [[", "lessons: [");
    shows(screen, "A lone unit");

    draft.edit(LESSON, "accuracy > 0.8", "accuracy > 1");
    assert!(shows(screen, "Lint, line 29").contains("1/3"));
    assert!(!screen.has_quit());
}

#[test]
fn a_change_outside_the_steps_stays_put_and_a_swap_file_changes_nothing() {
    let draft = Draft::template();
    let screen = &mut preview(&draft, Some("first-network"));
    screen.press("Right");
    draft.edit(LESSON, "title: A first network", "title: Rings");
    assert!(shows(screen, "Rings").contains("2/3"));

    draft.write("lessons/.first-network.yaml.swp", "x");
    let map = screen.press("m").text();
    assert_eq!(screen.send(Event::Changed).text(), map);
}

#[test]
fn an_exercise_opens_on_the_edited_page_with_the_earlier_stages_done() {
    let draft = Draft::template();
    let screen = &mut preview(&draft, None);
    draft.edit(EXERCISE, "How many test rows", "Say how many test rows");
    assert!(shows(screen, "Say how many").contains("[Results]"));
    draft.edit(EXERCISE, "With more hidden units", "With extra units");
    assert!(shows(screen, "With extra units").contains("[Hypothesis]"));
}

#[cfg(unix)]
#[test]
fn the_real_preview_touches_no_students_work() {
    let draft = Draft::template();
    let mut terminal = draft.home.terminal(&["course", "preview", "c", "--at", "first-network"]);
    terminal.wait_for("Learning a ring");
    draft.edit(LESSON, "Close the ring", "Shut the ring");
    assert!(terminal.wait_for("Shut the ring").press("L").wait_for("salir").press("q").wait().success());
    assert!(!draft.home.path().exists());
}
