//! Runs against the recorded figures, and what a moment shows of them.

use std::path::Path;

use neurona::data::{DataKind, Scale};
use neurona::experiment::{Control, Experiment, Part, RunView, TestStatus, run};
use neurona::nn::Stop;
use serde_json::{Value, json};

use super::{experiment, trained};

fn case(file: &Path) -> RunView {
    RunView::new(run(&Experiment::read(file).unwrap(), &Control::default()).unwrap(), TestStatus::Opened)
}

/// Every recorded number must be found at the same place. The record keeps only the start of a history.
fn assert_agrees(recorded: &Value, found: &Value, place: &str) {
    match recorded {
        Value::Object(map) => {
            map.iter().for_each(|(key, value)| assert_agrees(value, &found[key], &format!("{place}.{key}")))
        }
        Value::Array(list) => {
            list.iter().enumerate().for_each(|(at, value)| assert_agrees(value, &found[at], &format!("{place}.{at}")));
        }
        _ => assert!(
            (recorded.as_f64().unwrap() - found.as_f64().expect(place)).abs() < 1e-3,
            "{place}: {found} for {recorded}"
        ),
    }
}

#[test]
fn runs_give_the_figures_of_scikit_learn_and_pytorch() {
    let files = std::fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let records: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
    assert_eq!(records.len(), 14);
    for record in records {
        let recorded = serde_json::from_slice(&std::fs::read(&record).unwrap()).unwrap();
        assert_agrees(&recorded, &json!(case(&record.with_extension("yaml")).summary()), &record.display().to_string());
    }
}

#[test]
fn each_kind_alone_gives_a_good_run() {
    // Multilabel's labels depend too little on its two features for any model to do well.
    for kind in DataKind::BUILT_IN.into_iter().filter(|&kind| kind != DataKind::Multilabel) {
        let moment = trained(&format!("data: {{kind: {}}}", kind.key()));
        let scores = moment.scores(*moment.parts().last().unwrap()).unwrap();
        let quality = scores.accuracy().or(scores.residuals.map(|residuals| residuals.r2)).unwrap();
        assert!(quality >= 0.85, "{kind:?}: {quality}");
    }
}

#[test]
fn a_sealed_test_shows_nothing() {
    let sealed = trained("data: {kind: iris}");
    assert!(RunView { test: TestStatus::Opened, ..sealed.clone() }.scores(Part::Test).is_some());
    assert!(sealed.sample(Part::Test, 5).is_none() && sealed.sample(Part::Train, 5).unwrap().len() == 5);
    for moment in [sealed.at(3), sealed.rescaled(Scale::None).unwrap(), sealed.reloaded().unwrap(), sealed.clone()] {
        assert!(moment.rows(Part::Test).is_none() && moment.scores(Part::Test).is_none());
        assert!(moment.pick(Part::Test, [0]).is_none() && json!(moment.summary()).get("test").is_none());
    }
    assert_eq!(RunView { test: TestStatus::Spent, ..sealed }.scores(Part::Test).unwrap().n, 30);
}

#[test]
fn any_epoch_is_exact_whether_or_not_its_frame_was_kept() {
    let long =
        experiment("{data: {kind: moons, samples: 50}, model: {hidden: [32, 32]}, train: {epochs: 999, batch: 8}}");
    let run = run(&long, &Control { frames: true, ..Control::default() }).unwrap();
    assert!(run.kept_epoch(777) < 777 && run.kept_epoch(777) > 770, "frames are thinned, and evenly");
    let moment = RunView::new(run, TestStatus::Sealed);
    for epoch in [1, moment.run.kept_epoch(777), 777, 999] {
        let loss = moment.at(epoch).scores(Part::Validation).unwrap().loss;
        assert_eq!(loss, moment.run.history.epochs()[epoch - 1].validation_loss, "epoch {epoch}");
    }
}

#[test]
fn training_up_to_an_epoch_again_can_be_cancelled_and_leaves_nothing_half_done() {
    let moment = trained("{data: {samples: 50}, train: {epochs: 900}}");
    let mut control = Control::default();
    let cancel = control.cancel.clone();
    control.progress = Some(std::sync::Arc::new(move |_| cancel.cancel()));
    assert!(moment.run.reach(777, &control).is_none());
    let loss = moment.at(777).scores(Part::Validation).unwrap().loss;
    assert_eq!(loss, moment.run.history.epochs()[776].validation_loss);
    assert!(moment.run.reach(777, &control).is_some(), "it is remembered now");
}

#[test]
fn a_perceptron_can_be_followed_row_by_row() {
    let or = trained("{data: {kind: or}, model: {kind: perceptron}}");
    let first = or.at_row(1, 0).step().unwrap();
    assert_eq!((first.z, first.predicted, first.error, first.after.bias), (0.0, 1, -1, -0.1));
    assert_eq!(or.at_row(2, 3).model(), or.at(2).model());
    assert!(or.trace(0).is_empty() && or.trace(5).is_empty());
}

#[test]
fn a_given_neuron_and_a_derived_feature_solve_their_gates() {
    let and = trained("{data: {kind: and}, model: {kind: neuron, weights: [0.5, 0.5], threshold: 1}}");
    let xor = trained("{data: {kind: xor, features: [x1, x2, x1*x2]}, model: {kind: perceptron}}");
    assert_eq!([and, xor].map(|moment| moment.scores(Part::Train).unwrap().accuracy()), [Some(1.0); 2]);
}

#[test]
fn a_confidently_wrong_start_takes_mse_426_steps_and_cross_entropy_14() {
    let steps = |loss: &str| {
        let lone = trained(&format!(
            "{{data: {{kind: table, x: [[0]], y: [1]}}, model: {{hidden: [], init: {{given: [{{weights: [[0]], biases: [-6]}}]}}}},
              train: {{optimizer: sgd, learning_rate: 0.5, loss: {loss}}}}}"
        ));
        lone.run.history.epochs().iter().find(|epoch| epoch.train_accuracy == Some(1.0)).unwrap().epoch
    };
    assert_eq!([steps("mse"), steps("cross_entropy")], [426, 14]);
}

#[test]
fn units_that_start_equal_stay_equal_unless_one_weight_is_changed() {
    let twins = |overrides: &str| {
        let text = format!(
            "{{data: {{kind: xor}}, model: {{hidden: [2], activation: tanh, init: {{equal: 0.5}}, overrides: {overrides}}}}}"
        );
        let weights = trained(&text).model().layers().remove(0).weights;
        weights.row(0) == weights.row(1)
    };
    assert!(twins("[]") && !twins("[{layer: 1, unit: 2, input: 1, value: -1}]"));
}

#[test]
fn layers_without_an_activation_collapse_into_one() {
    let model =
        trained("{data: {kind: iris}, model: {hidden: [5, 4], activation: identity}, train: {epochs: 5}}").model();
    let (x, layer) = (ndarray::array![[5.0, 3.0, 1.5, 0.2]], model.affine_unscaled().unwrap());
    let misses = model.logits(x.view()) - (x.dot(&layer.weights.t()) + layer.biases);
    assert!(misses.iter().all(|miss| miss.abs() < 1e-5), "{misses}");
    assert!(trained("{train: {epochs: 0}}").model().affine().is_none());
}

#[test]
fn digits_without_their_scale_are_another_function() {
    let digits = case(Path::new("tests/cases/digits.yaml"));
    let [scaled, raw] = [digits.clone(), digits.rescaled(Scale::None).unwrap()]
        .map(|moment| moment.model().predict(moment.rows(Part::Validation).unwrap().x.view()));
    assert_eq!(
        scaled.class_labels().unwrap().iter().zip(raw.class_labels().unwrap()).filter(|(a, b)| a != b).count(),
        12
    );
    assert_eq!(digits.reloaded().unwrap().model(), digits.model());
}

#[test]
fn a_heavier_class_is_missed_less() {
    let recall = |weights: &str| {
        let moment = trained(&format!("{{data: {{noise: 0.5}}, train: {{epochs: 500, class_weights: {weights}}}}}"));
        moment.scores(Part::Train).unwrap().classes.unwrap().recall[1]
    };
    assert!(recall("{1: 10}") > recall("none") + 0.05);
    assert_eq!(recall("balanced"), recall("none"));
}

#[test]
fn divergence_names_its_epoch_and_likely_cause() {
    let wild = "{data: {kind: plane}, model: {activation: identity}, train: {optimizer: sgd, learning_rate: 50}}";
    let run = trained(wild).run;
    let Stop::Diverged { epoch } = run.stop else { panic!("{:?}", run.stop) };
    let cause = run.divergence().unwrap().cause.clone();
    assert!(cause.contains(&format!("epoch {epoch}:")) && cause.contains("learning rate (50)"), "{cause}");
    let unscaled =
        "{data: {kind: plane}, scale: {divide: 0.001}, model: {activation: identity}, train: {optimizer: sgd}}";
    assert!(trained(unscaled).run.divergence().unwrap().cause.contains("unscaled inputs"));
}
