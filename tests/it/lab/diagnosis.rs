//! Each diagnosis, on a run that has the fault and on its nearest relative that does not.

use neurona::data::DataKind;
use neurona::study::lab::{Fault, diagnose};
use serde_json::{Value, json};

use super::{experiment, trained};

fn faults(experiment: &neurona::experiment::Experiment) -> Vec<Fault> {
    diagnose(&trained(experiment)).into_iter().filter(|check| check.is_found).map(|check| check.fault).collect()
}

/// The fault is found, and goes when the setting that causes it is mended.
#[track_caller]
fn assert_cured(fault: Fault, sick: &str, key: &str, cure: Value) {
    let sick = experiment(sick);
    assert!(faults(&sick).contains(&fault), "{:#?}", diagnose(&trained(&sick)));
    let cured = sick.with(key, cure).unwrap();
    assert!(!faults(&cured).contains(&fault), "{:#?}", diagnose(&trained(&cured)));
}

#[test]
fn diverged() {
    let sick = "{data: {kind: plane}, train: {optimizer: sgd, learning_rate: 10}}";
    assert_cured(Fault::Diverged, sick, "train.learning_rate", json!(0.1));
}

#[test]
fn unsteady() {
    let sick = "{model: {activation: tanh}, train: {learning_rate: 1, epochs: 300, batch: 16}}";
    assert_cured(Fault::Unsteady, sick, "train.learning_rate", json!(0.01));
}

#[test]
fn dead_relus() {
    assert_cured(Fault::DeadUnits, "train: {learning_rate: 3, epochs: 200}", "train.learning_rate", json!(0.01));
}

#[test]
fn saturated_units() {
    for activation in ["tanh", "sigmoid"] {
        let sick = format!("{{scale: {{divide: 0.001}}, model: {{activation: {activation}}}, train: {{epochs: 100}}}}");
        assert_cured(Fault::SaturatedUnits, &sick, "scale", json!("standard"));
    }
}

#[test]
fn identical_units() {
    let sick = "{model: {activation: tanh, init: {equal: 0.5}}, train: {epochs: 100}}";
    assert_cured(Fault::TwinUnits, sick, "model.init", json!("seeded"));
}

#[test]
fn overfitting() {
    let sick =
        "{data: {samples: 100, noise: 0.4}, model: {hidden: [32, 16]}, train: {learning_rate: 0.01, epochs: 500}}";
    assert_cured(Fault::Overfitting, sick, "data.samples", json!(3000));
    assert_cured(Fault::Overfitting, sick, "train.l2", json!(0.03));
}

#[test]
fn not_yet_converged() {
    assert_cured(Fault::NotConverged, "train: {epochs: 100}", "train.epochs", json!(3000));
    assert_cured(Fault::NotConverged, "train: {learning_rate: 0.00001}", "train.learning_rate", json!(0.003));
    assert_cured(Fault::NotConverged, "train: {epochs: 0}", "train.epochs", json!(3000));
    assert_cured(Fault::NotConverged, "{data: {kind: xor}, model: {kind: perceptron}}", "data.kind", json!("or"));
}

#[test]
fn poor_fit() {
    assert_cured(Fault::Underfitting, "{data: {kind: circles}, model: {hidden: []}}", "model.hidden", json!([8]));
    assert_cured(Fault::Underfitting, "{data: {kind: bumps}, model: {hidden: []}}", "model.hidden", json!([32, 16]));
}

#[test]
fn no_data_sets_own_settings_are_called_broken() {
    let serious = [Fault::Diverged, Fault::Unsteady, Fault::DeadUnits, Fault::SaturatedUnits, Fault::TwinUnits];
    for kind in DataKind::BUILT_IN {
        let found = faults(&experiment(&format!("data: {{kind: {}}}", kind.key())));
        assert!(!found.iter().any(|fault| serious.contains(fault)), "{kind:?}: {found:?}");
    }
    assert_eq!(faults(&experiment("{}")), []);
}
