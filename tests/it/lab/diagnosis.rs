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
fn a_network_must_beat_the_baseline_by_more_than_luck() {
    let blind = "{data: {kind: circles}, model: {hidden: [], init: zeros}, train: {epochs: 0}}";
    assert!(faults(&experiment(blind)).contains(&Fault::BelowBaseline));
    let few =
        "{data: {kind: moons, samples: 30, noise: 0.4}, model: {hidden: []}, train: {learning_rate: 0.1, epochs: 50}}";
    assert_cured(Fault::NearBaseline, few, "data.samples", json!(500));
    let passed = diagnose(&trained(&experiment("data: {kind: iris}")));
    let check = passed.iter().find(|check| check.fault == Fault::BelowBaseline).unwrap();
    assert!(!check.is_found && check.evidence.ends_with("scores 0.333."), "{check:?}");
}

#[test]
fn a_modest_rise_in_validation_loss_is_not_called_no_overfitting() {
    let draft =
        "{data: {samples: 400, noise: 0.4}, model: {hidden: [16, 16]}, train: {learning_rate: 0.01, epochs: 200}}";
    let view = trained(&experiment(draft));
    let loss = |epoch: usize| view.run.history.epochs()[epoch - 1].validation_loss.unwrap();
    assert!((1.1..1.2).contains(&(loss(200) / loss(view.run.best_epoch))));
    assert_eq!(faults(&view.run.experiment), [Fault::Overfitting]);
}

#[test]
fn a_perfect_score_is_a_possible_leak_only_on_a_users_table() {
    let home = crate::support::Home::new();
    let row = |row: usize| format!("{},{},{}\n", row * 7 % 11, row % 2 * 50 + row % 5, row % 2);
    home.write("t.csv", format!("age,fee,y\n{}", (0..100).map(row).collect::<String>()));
    let file = home.write("e.yaml", "data: {kind: csv, path: t.csv, label: y, columns: [age, fee]}");
    let leaking = neurona::experiment::Experiment::read(&file).unwrap();
    assert_eq!(faults(&leaking).first(), Some(&Fault::Leak));
    assert!(!faults(&leaking.with("data.columns", ["age"]).unwrap()).contains(&Fault::Leak));
    assert!(!faults(&experiment("data: {kind: blobs, noise: 0.01}")).contains(&Fault::Leak));
}

#[test]
fn poor_fit_says_which_epoch_it_quotes() {
    let view = trained(&experiment("{data: {kind: circles}, model: {hidden: []}}"));
    let check = diagnose(&view).into_iter().find(|check| check.fault == Fault::Underfitting).unwrap();
    let kept = view.scores(neurona::data::Part::Train).unwrap().accuracy().unwrap();
    let said = format!("last epoch, 300; at epoch {}, whose weights are kept, it is {kept:.3}.", view.run.best_epoch);
    assert!(check.evidence.ends_with(&said), "{check:?}");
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
