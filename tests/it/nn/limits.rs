//! Evaluation is work too: it counts against the limit, and can be cancelled.

use std::sync::Arc;

use neurona::experiment::{self, Control, limits};
use neurona::nn::Stop;

use crate::experiment::experiment;
use crate::support::Home;

#[test]
fn too_much_evaluation_is_refused_even_without_training() {
    let home = Home::new();
    home.write("e.yaml", "{data: {samples: 5000000}, model: {hidden: [2200, 2200]}, train: {epochs: 0}}");
    assert!(home.refusal(&["run", "e.yaml"]).contains("2.4e13 of work"));
}

#[test]
fn validation_rows_count_against_a_hosted_limit() {
    let mostly_validation = experiment(
        "{data: {samples: 100000}, split: {validation: 0.95, test: 0}, model: {hidden: [64, 64]}, train: {epochs: 4000}}",
    );
    let problem = experiment::run(&mostly_validation, &neurona::ui::tui::control(true)).unwrap_err();
    assert!(problem.to_string().contains("1.7e12 of work"), "{problem}");
}

#[test]
fn with_the_usual_split_the_work_is_that_of_training() {
    let usual = experiment("{data: {samples: 800}, model: {hidden: [25]}, train: {epochs: 10, batch: 16}}");
    assert_eq!(limits::work(&usual, usual.shape().unwrap()), 10.0 * 480.0 * 101.0);
}

#[test]
fn a_run_is_cancelled_in_its_scoring_too() {
    let mut control = Control::default();
    let cancel = control.cancel.clone();
    control.progress = Some(Arc::new(move |_| cancel.cancel()));
    // The first is cancelled once its only epoch is over, and the second has none.
    for epochs in [1, 0] {
        let run = experiment::run(&experiment(&format!("train: {{epochs: {epochs}}}")), &control).unwrap();
        assert_eq!((run.stop, run.epochs_run), (Stop::Cancelled, epochs));
    }
}
