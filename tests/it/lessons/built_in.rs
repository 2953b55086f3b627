//! The built-in lessons. That their claims hold and that they fit the screen is lint's to prove.

use std::sync::Arc;

use neurona::chart::Theme;
use neurona::course::{Course, CourseSource, Item, Turn, same_value};
use neurona::experiment::TestStatus;
use neurona::study::lesson::{Completion, RunSource, Scene, StepKnobs};
use neurona::study::store::Store;
use neurona::ui::{plain::printout, tui::Context, tui::Headless, tui::screens::MapScreen};

fn course() -> Arc<Course> {
    Arc::new(Course::load(CourseSource::BuiltIn).unwrap())
}

fn start(course: &Arc<Course>, lesson: Option<&str>) -> Headless {
    let context = Context::new(course.clone(), Store::temporary(&course.id).unwrap(), Theme::plain());
    Headless::new(context, Box::new(MapScreen::opening(lesson.map(Into::into))))
}

#[test]
fn every_lesson_has_a_prediction_something_to_move_and_three_questions() {
    let course = course();
    assert_eq!(course.lessons.len(), 15);
    for lesson in &course.lessons {
        let questions: Vec<_> = lesson.steps.iter().filter_map(|step| step.question.as_ref()).collect();
        assert!(questions.len() >= 3 && questions.iter().any(|question| question.predict), "{}", lesson.id);
        assert!(lesson.steps.iter().any(|step| !step.knobs.is_empty()), "{}", lesson.id);
        assert!((6..=12).contains(&lesson.steps.len()), "{}", lesson.id);
    }
}

#[test]
fn the_published_figures_are_computed_onto_the_page() {
    let (course, run_source) = (course(), RunSource::default());
    let published: [(&str, &[&str]); 10] = [
        ("xor", &["1, 1, 0, 0"]),
        ("iris", &["3.3"]),
        ("mlp", &["65", "0.0002", "0.9996", "1.0000"]),
        ("losses", &["0.881", "0.538", "0.049", "0.2208", "0.633", "0.693", "0.0049", "0.9975", "202.7", "27.63"]),
        ("validation", &["0.944", "0.949"]),
        ("spiral", &["0.992"]),
        ("moons", &["2033", "2133", "0.977", "−0.003"]),
        ("digits", &["6,570", "159 of 199", "0.999", "0.956", "0.969", "0.971"]),
        ("saving", &["11/360", "3/100"]),
        ("gallery", &["269"]),
    ];
    for (id, figures) in published {
        let lesson = course.lesson(id).unwrap();
        let page = printout(&course, lesson, &run_source, 200, &Theme::plain()).unwrap();
        for figure in figures {
            assert!(page.contains(figure), "{figure} is not in {id}");
            assert!(!lesson.source.text.contains(figure), "{figure} is typed into {id}");
        }
    }
}

/// The keys that answer a step's question or reach its goal.
fn solving(scene: &Scene, mut step_knobs: StepKnobs) -> String {
    if let Some(asked) = scene.question().unwrap() {
        return format!("{} Enter", asked.solution());
    }
    let Some(goal) = &scene.step().goal else { return String::new() };
    let mut keys = String::from("Tab");
    for (index, knob) in scene.step().knobs.iter().enumerate() {
        let arrived = |step_knobs: &StepKnobs| {
            goal.solution
                .get(&knob.set)
                .is_none_or(|wanted| same_value(wanted, step_knobs.knobs().nth(index).unwrap().1))
        };
        let is_above = std::iter::successors(Some(step_knobs.clone()), |step_knobs| {
            let mut next = step_knobs.clone();
            next.turn(index, Turn::Up).then_some(next)
        })
        .any(|step_knobs| arrived(&step_knobs));
        while !arrived(&step_knobs) {
            assert!(step_knobs.turn(index, if is_above { Turn::Up } else { Turn::Down }));
            keys += if is_above { " Right" } else { " Left" };
        }
        keys += " Down";
    }
    keys + " Tab"
}

#[test]
fn a_student_can_finish_every_lesson_with_the_keys_and_finds_no_test_spent() {
    let course = course();
    let screen = &mut start(&course, None);
    for lesson in &course.lessons {
        screen.press("Enter");
        for index in 0..lesson.steps.len() {
            let run_source = RunSource { cache: screen.context().cache.clone(), ..RunSource::default() };
            let (scene, step_knobs) = Scene::as_written(&course, &lesson.id, index, run_source).unwrap();
            screen.press(&solving(&scene, step_knobs));
            for (name, run) in scene.runs().iter().filter(|(name, _)| scene.step().open_test.contains(name)) {
                assert_eq!(
                    screen.context().progress().tests.status(&run.experiment),
                    TestStatus::Opened,
                    "{}: {name}",
                    lesson.id
                );
            }
            screen.press("Right");
        }
        assert!(Completion::of(Item::Lesson(lesson), screen.context().progress()).is_complete(), "{}", screen.text());
    }
    assert!(screen.text().contains("65% done"), "{}", screen.text());
}

#[test]
fn a_digit_drawn_with_the_keys_is_recognised() {
    let course = course();
    let pad = course.lesson("digits").unwrap().step_index("draw").unwrap();
    let screen = &mut start(&course, Some("digits"));
    screen
        .press(&"Right ".repeat(pad))
        .press("d Space Right Right Right Right Right Right b Down b Down b Down b Down");
    insta::assert_snapshot!(screen.text());
}

#[test]
fn each_set_of_the_gallery_is_one_key_from_the_lab() {
    let screen = &mut start(&course(), Some("gallery"));
    for (key, kind) in [("2", "circles"), ("4", "blobs")] {
        let lab = screen.press(key).text();
        assert!(lab.contains("Lab") && lab.to_lowercase().contains(kind), "{lab}");
        assert!(screen.press("Esc").text().contains("Six geometries"));
    }
}

/// `INSTA_UPDATE=always` rewrites it, as it does the snapshots.
#[test]
fn the_readme_shows_a_real_screen() {
    let screen = start(&course(), Some("moons")).press("Right >").text();
    let readme = std::fs::read_to_string("README.md").unwrap();
    let (before, rest) = readme.split_once("```text\n").unwrap();
    let (shown, after) = rest.split_once("\n```").unwrap();
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write("README.md", format!("{before}```text\n{}\n```{after}", screen.trim_end())).unwrap();
    } else {
        assert_eq!(shown, screen.trim_end());
    }
}
