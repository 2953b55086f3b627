//! Drafts, defaults and limits.

use neurona::data::DataKind;
use neurona::experiment::{DataFolder, Experiment, draft};
use serde_json::json;

use super::{checked, experiment};

#[test]
fn a_kind_alone_is_a_whole_experiment_that_survives_being_written_out() {
    let kinds = DataKind::BUILT_IN.map(|kind| format!("data: {{kind: {}}}", kind.key()));
    let others = [
        "{data: {kind: and}, model: {kind: neuron, threshold: 1}}",
        "{data: {kind: table, x: [[1e-7]], y: [1]}, model: {hidden: [], init: {given: [{weights: [[1]], biases: [-6]}]}}}",
        "{data: {kind: digits}, train: {class_weights: {8: 3}, augment: {shift: 1}}}",
    ];
    for text in kinds.iter().map(String::as_str).chain(others) {
        let whole = experiment(text);
        assert_eq!(experiment(&whole.to_yaml()), whole);
        assert_eq!(serde_json::from_value::<Experiment>(whole.to_value()).unwrap(), whole);
        assert!(serde_yaml::from_str::<serde_yaml::Value>(&whole.to_yaml()).is_ok());
    }
}

#[test]
fn spelling_out_a_default_changes_no_fingerprint() {
    let spelt = experiment("{data: {kind: moons, samples: 5e2}, split: {seed: 42}, model: , train: {patience: none}}");
    assert_eq!(spelt.fingerprint(), experiment("data: {kind: moons}").fingerprint());
    assert_ne!(spelt.fingerprint(), spelt.with("model.seed", 1).unwrap().fingerprint());
}

#[test]
fn differences_name_each_setting_once() {
    let other = experiment("{data: {noise: 0.3}, scale: {divide: 2}, model: {hidden: [3, 3]}}");
    let keys: Vec<_> = experiment("{}").differences(&other).into_iter().map(|difference| difference.key).collect();
    assert_eq!(keys, ["data.noise", "scale", "model.hidden"]);
}

#[test]
fn a_new_kind_drops_the_keys_that_no_longer_apply() {
    let mut moons =
        json!({"data": {"kind": "moons", "noise": 0.1}, "model": {"hidden": [4]}, "train": {"epochs": 9, "batch": 2}});
    draft::set(&mut moons, "data.kind", json!("xor"));
    draft::merge(&mut moons, &json!({"model": {"kind": "perceptron"}}));
    assert_eq!(moons, json!({"data": {"kind": "xor"}, "model": {"kind": "perceptron"}, "train": {"epochs": 9}}));
}

#[test]
fn one_weight_can_be_set_and_a_threshold_replaces_a_bias() {
    let mut neuron = json!({"data": {"kind": "and"}, "model": {"kind": "neuron", "bias": 2}});
    draft::set(&mut neuron, "model.weights.1", json!(3));
    draft::set(&mut neuron, "model.threshold", json!(1));
    let model = Experiment::from_draft(&neuron, &DataFolder::Nowhere).unwrap().model.clone();
    assert_eq!((model.weights, model.bias, model.threshold), (vec![1.0, 3.0], None, Some(1.0)));
}

#[test]
fn a_fault_is_refused_at_its_key_with_a_cause_and_a_remedy() {
    let faults = [
        ("train: {epochs: 1e18}", "train.epochs", "from 0 to 1000000"),
        ("train: {epochs: 2.5}", "train.epochs", "whole number"),
        ("train: {learning_rate: -0.1}", "train.learning_rate", "from 0"),
        ("train: {batch: 0}", "train.batch", "batch size"),
        ("train: {batch: all}", "train.batch", "batch size"),
        ("train: {learning_rate: 0,1}", "train.1", "comma"),
        ("train: {epoch: 3}", "train.epoch", "Did you mean `epochs`"),
        ("train: {augment: {shift: 1}}", "train.augment", "`data.kind` is `moons`"),
        ("train: {class_weights: [1]}", "train.class_weights", "2 classes"),
        ("model: {hidden: [1000000, 1000000]}", "model.hidden.0", "4096"),
        ("model: {hidden: [4000, 4000]}", "model.hidden", "parameters"),
        ("model: {kind: perceptron, hidden: [2]}", "model.hidden", "`model.kind` is `perceptron`"),
        ("model: {kind: neuron, weights: [1]}", "model.weights", "differ in number"),
        ("model: {kind: neuron, bias: 1, threshold: 1}", "model.threshold", "not both"),
        ("model: {hidden: [], init: {given: [{weights: [[1]], biases: [0]}]}}", "model.init.given.0", "1 × 2"),
        ("model: {overrides: [{layer: 4, unit: 1, value: 0}]}", "model.overrides.0.layer", "from 1 to 3"),
        ("model: {activation: [relu, tanh]}", "model.activation", "one option"),
        ("data: moons", "data", "{kind: moons}"),
        ("data: {kind: mons}", "data.kind", "Did you mean `moons`"),
        ("data: {kind: xor, noise: 1}", "data.noise", "`data.kind` is `xor`"),
        ("data: {samples: 1e12}", "data.samples", "5000000"),
        ("data: {features: [x1, x3]}", "data.features.1", "not there"),
        ("data: {kind: iris, positive: rose}", "data.positive", "setosa"),
        ("data: {kind: table, x: [[1], [1, 2]], y: [0, 1]}", "data.x.1", "not as long"),
        ("data: {kind: table, x: [[1]], y: [-1]}", "data.y.0", "whole number"),
        ("data: {kind: csv, path: a.csv, label: b}", "data.path", "cannot be read"),
        ("{data: {kind: iris}, model: {kind: perceptron}}", "model.kind", "two classes"),
        ("{data: {kind: plane}, train: {loss: cross_entropy}}", "train.loss", "quantities"),
        ("{data: {samples: 5e6}, train: {epochs: 1e6}}", "train.epochs", "of work"),
        ("split: {test: 0.5, validation: 0.5}", "split", "every row"),
        ("split: {sed: 1}", "split.sed", "Did you mean `seed`"),
        ("scale: {divide: 0}", "scale.divide", "must be from"),
        ("version: 3", "version", "newer"),
    ];
    for (text, key, message) in faults {
        let problem = checked(text).expect_err(text);
        assert_eq!(problem.key.as_deref(), Some(key), "{text}: {problem}");
        assert!(problem.to_string().contains(message) && problem.remedy.is_some(), "{text}: {problem}");
    }
    assert!(checked("train: {learning_rate: .nan}").is_err());
}

#[test]
fn every_example_is_a_valid_experiment() {
    for file in std::fs::read_dir("experiments").unwrap() {
        assert!(
            neurona::experiment::Cache::default()
                .parameters(&Experiment::read(&file.unwrap().path()).unwrap())
                .unwrap()
                > 0
        );
    }
}
