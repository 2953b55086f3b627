//! A step's page on a thread that must not wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use neurona::course::{Course, CourseSource};
use neurona::experiment::Control;
use neurona::study::lesson::{RunSource, Scene, ViewState};

use crate::support::Home;

/// It shows its figure at two epochs of the playback, and preparing the step looks at neither.
const LESSON: &str = r#"
id: late
title: Late
runs:
  played: {data: {kind: xor}, model: {hidden: [40, 40]}, train: {epochs: 999}}
  net: {data: {kind: xor}, train: {epochs: 50}}
  rule: {data: {kind: xor}, model: {kind: perceptron}, train: {epochs: 20}}
  other: {data: {kind: or}, train: {epochs: 50}}
steps:
  - id: only
    title: Late
    play: played
    text: "{{ net.epochs_run }} {{ rule.epochs_run }} {% if played.epoch in [0, 777] %}{{ FIGURE }}{% endif %}"
"#;

fn scene(figure: &str) -> Scene {
    let home = Home::new();
    home.write("lessons/course.yaml", "{id: late, title: Late, lessons: [late]}");
    home.write("lessons/late.yaml", LESSON.replace("FIGURE", figure));
    let course = Arc::new(Course::load(CourseSource::Folder(home.folder().into())).unwrap());
    Scene::as_written(&course, "late", 0, RunSource::default()).unwrap().0
}

#[test]
fn a_page_that_needs_training_is_left_to_a_thread_that_may_wait() {
    for (figure, position) in [
        ("net.at(7).train.loss + net.at(9).train.loss", 0),
        ("net.kept.rescaled('none').reloaded.at(7).train.loss", 0),
        ("rule.trace(7)[0].z", 0),
        ("other.train.loss", 0),
        ("played.train.loss", 777),
    ] {
        let scene = scene(figure);
        let page = |scene: &Scene| scene.page(&ViewState { position: Some(position), ..scene.at_rest(false) });
        assert!(scene.if_ready(|scene| scene.page(&scene.at_rest(false))).is_some(), "{figure}");
        assert!(scene.if_ready(page).is_none(), "{figure}");

        let epochs = Arc::new(AtomicUsize::new(0));
        let counter = epochs.clone();
        let progress = Arc::new(move |_| _ = counter.fetch_add(1, Relaxed));
        let trained = page(&scene.under(Control { progress: Some(progress), ..Control::default() })).unwrap();
        assert!(epochs.load(Relaxed) > 0, "{figure}: the first look must have left the training undone");
        assert_eq!(scene.if_ready(page).unwrap().text, trained.text, "{figure}");
    }
}
