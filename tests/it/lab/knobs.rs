//! Which knobs an experiment has, and what turning them does.

use neurona::base::i18n::{Language, in_language};
use neurona::course::{Knob, Turn};
use neurona::data::{DataKind, Feature};
use neurona::experiment::{Experiment, ModelKind};
use neurona::study::lab::{Connection, EditableWeights, LabExperiment, LabKnob, UndoStack, changes};
use serde_json::json;

use super::{SMALL, design, experiment, trained};
use crate::support::Home;

fn knobs(design: &LabExperiment) -> Vec<LabKnob> {
    LabKnob::all(design, [0, 1]).into_iter().map(|(_, knob)| knob).collect()
}

fn on(kind: DataKind) -> LabExperiment {
    design(&format!("data: {{kind: {}}}", kind.key()))
}

fn every_kind_of_design() -> impl Iterator<Item = LabExperiment> {
    let others = ["{data: {kind: and}, model: {kind: neuron}}", "{data: {kind: line}, model: {kind: perceptron}}"];
    DataKind::BUILT_IN.map(on).into_iter().chain(others.map(design))
}

#[test]
fn only_the_knobs_that_apply_are_offered() {
    let has = |text: &str, key| knobs(&design(text)).contains(&LabKnob::Setting(key));
    assert!(has("data: {kind: moons}", "data.noise") && !has("data: {kind: iris}", "data.noise"));
    assert!(has("data: {kind: moons}", "train.loss") && !has("data: {kind: plane}", "train.loss"));
    assert!(has("{}", "model.activation") && !has("model: {hidden: []}", "model.activation"));
    assert!(has("{}", "train.patience") && !has("split: {validation: 0}", "train.patience"));
    assert!(has("{}", "model.kind") && !has("data: {kind: blobs}", "model.kind"));
    assert!(has("model: {kind: perceptron}", "train.epochs") && !has("model: {kind: perceptron}", "train.batch"));
    let formula = |knob| if let LabKnob::Feature(feature) = knob { Some(feature.formula()) } else { None };
    let features: Vec<_> = knobs(&design("{}")).into_iter().filter_map(formula).collect();
    assert_eq!(features, ["x₁", "x₂", "x₁²", "x₂²", "x₁x₂", "sin x₁", "sin x₂"]);
}

#[test]
fn every_knob_has_a_label_and_a_line_of_explanation_in_both_languages() {
    for (design, language) in every_kind_of_design().flat_map(|one| [(one.clone(), Language::En), (one, Language::Es)])
    {
        for knob in knobs(&design) {
            let (label, about) = in_language(language, || (knob.label(&design), knob.about(&design)));
            let is_a_key = ["data.", "split.", "model.", "train.", "lab"].iter().any(|start| label.starts_with(start));
            assert!(!label.is_empty() && !is_a_key, "{knob:?}: {label}");
            assert!(!about.starts_with("lab-") && about.chars().count() <= 78, "{about}");
        }
    }
}

#[test]
fn every_setting_has_a_label() {
    let own_data =
        ["{kind: csv, path: a.csv, label: y}", "{kind: images, path: a}", "{kind: table, x: [[0], [1]], y: [0, 1]}"];
    let home = Home::new();
    let own = own_data.map(|data| Experiment::read(&home.write("own.yaml", format!("data: {data}"))).unwrap());
    for experiment in every_kind_of_design().map(|design| design.experiment).chain(own) {
        for key in experiment.settings().keys().filter(|key| *key != "version") {
            assert_ne!(in_language(Language::Es, || Knob::label_of(key)), key);
        }
    }
}

#[test]
fn every_knob_turns_to_both_ends_through_valid_experiments() {
    for opened in every_kind_of_design() {
        for knob in knobs(&opened) {
            let turns = [Turn::Down, Turn::Up].map(|turn| {
                let next = |design: &LabExperiment| knob.turned(design, &opened, turn)?.ok();
                std::iter::successors(next(&opened), next).take(300).count()
            });
            assert!(turns != [0, 0] && !turns.contains(&300), "{knob:?} of {}: {turns:?}", opened.experiment.to_yaml());
        }
    }
}

#[test]
fn a_data_set_brings_its_defaults_and_keeps_what_was_chosen() {
    let mut design = design("{}").with("model.hidden", json!([8])).unwrap();
    let mut kinds = vec![design.experiment.data.kind];
    while let Some(next) = LabKnob::DATA_SET.turned(&design, &design, Turn::Up) {
        design = next.unwrap();
        kinds.push(design.experiment.data.kind);
        assert_eq!(design.experiment, on(design.experiment.data.kind).experiment.with("model.hidden", [8]).unwrap());
    }
    assert!(DataKind::BUILT_IN.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn settings_that_a_new_data_set_cannot_have_give_way() {
    let perceptron = design("{data: {features: [x1*x2]}, model: {kind: perceptron}}");
    let digits = perceptron.with("data.kind", json!("digits")).unwrap();
    assert_eq!(digits.experiment, on(DataKind::Digits).experiment);
    let circles = perceptron.with("data.kind", json!("circles")).unwrap().experiment;
    assert_eq!(
        (circles.model.kind, circles.data.features.clone()),
        (ModelKind::Perceptron, Some(vec![Feature::Product(0, 1)]))
    );
}

#[test]
fn the_data_knob_turns_back_to_the_students_own_file() {
    let home = Home::new();
    let path = home.write("own.yaml", "data: {kind: csv, path: sub/rows.csv, label: y}\nsplit: {test: 0.1}");
    let own = LabExperiment::of(&Experiment::read(&path).unwrap()).unwrap();
    let away = LabKnob::DATA_SET.turned(&own, &own, Turn::Down).unwrap().unwrap();
    assert_eq!(away.experiment, on(DataKind::Nor).experiment);
    let back = LabKnob::DATA_SET.turned(&away, &own, Turn::Up).unwrap().unwrap();
    assert_eq!(back.experiment, own.experiment);
    assert_eq!(LabKnob::DATA_SET.caption(&back, &LabKnob::DATA_SET.value(&back)), "rows.csv");
}

#[test]
fn layers_and_units_are_added_and_removed() {
    let turned = |knob: LabKnob, text: &str, turn| {
        let design = design(text);
        knob.turned(&design, &design, turn).map(|turned| turned.unwrap().experiment.model.hidden.clone())
    };
    assert_eq!(turned(LabKnob::Layers, "model: {hidden: [6, 3]}", Turn::Up), Some(vec![6, 3, 3]));
    assert_eq!(turned(LabKnob::Layers, "model: {hidden: [6]}", Turn::Down), Some(vec![]));
    assert_eq!(turned(LabKnob::Layers, "model: {hidden: []}", Turn::Down), None);
    assert_eq!(turned(LabKnob::Units(1), "model: {hidden: [6, 3]}", Turn::Up), Some(vec![6, 4]));
    assert!(LabKnob::Layers.set(&design("{}"), json!(1e18)).is_err());
}

#[test]
fn a_feature_switched_off_and_on_gives_the_same_experiment_and_the_last_one_stays() {
    let (start, [x1, x2]) = (design("{}"), [0, 1].map(|column| LabKnob::Feature(Feature::Column(column))));
    let without = x1.set(&start, json!(false)).unwrap();
    assert_eq!(x1.set(&without, json!(true)).unwrap().experiment, start.experiment);
    assert!(x2.set(&without, json!(false)).unwrap_err().cause.contains("at least one"));
}

#[test]
fn a_neuron_keeps_the_weights_of_the_features_that_stay() {
    let neuron = design("{data: {kind: xor}, model: {kind: neuron, weights: [2, 3]}}");
    let wider = LabKnob::Feature(Feature::Product(0, 1)).set(&neuron, json!(true)).unwrap();
    assert_eq!(wider.experiment.model.weights, [2.0, 3.0, 1.0]);
    let narrower = LabKnob::Feature(Feature::Column(0)).set(&neuron, json!(false)).unwrap();
    assert_eq!(narrower.experiment.model.weights, [3.0]);
    let usual = LabKnob::Feature(Feature::Column(0)).set(&narrower, json!(true)).unwrap();
    assert_eq!(usual.experiment.model.weights, [1.0, 3.0]);
}

#[test]
fn one_weight_changes_and_the_others_stay_as_they_were_at_that_epoch() {
    let (design, connection) = (design(SMALL), Connection { layer: 1, unit: 2, input: Some(4) });
    for epoch in [0, 50] {
        let seen = trained(&design.experiment).at(epoch);
        let edited = EditableWeights::of(&seen).set(&design, connection, -1.5).unwrap();
        let mut expected = seen.model().layers();
        expected[1].weights[(2, 4)] = -1.5;
        assert_eq!(trained(&edited.experiment).at(0).model().layers(), expected);
        assert_eq!(EditableWeights::of(&seen).value(&edited, connection), Some(-1.5));
        let reshaped = edited.with("model.hidden", json!([2])).unwrap();
        assert_eq!(reshaped.experiment, design.experiment.with("model.hidden", [2]).unwrap());
    }
}

#[test]
fn weights_carried_over_still_predict_a_files_quantity_in_its_own_units() {
    let home = Home::new();
    let rows: String =
        (0..60).map(|row| format!("{row},{},{}\n", row % 7, 250_000.5 + 1_000.0 * f64::from(row))).collect();
    home.write("prices.csv", format!("area,age,price\n{rows}"));
    let path = home.write("prices.yaml", "data: {kind: csv, path: prices.csv, label: price}\nmodel: {hidden: [3]}");
    let design = LabExperiment::of(&Experiment::read(&path).unwrap()).unwrap();
    let (seen, bias) = (trained(&design.experiment).at(20), Connection { layer: 1, unit: 0, input: None });
    let weights = EditableWeights::of(&seen);
    let same = weights.set(&design, bias, weights.value(&design, bias).unwrap()).unwrap();
    let row = ndarray::array![[30.0, 2.0]];
    let [before, after] = [seen, trained(&same.experiment).at(0)].map(|at| at.model().outputs(row.view())[(0, 0)]);
    assert!((before - after).abs() < 1.0, "{before} became {after}");
}

#[test]
fn undo_and_redo_retrace_the_changes() {
    let mut edits = UndoStack::new(design("{}"));
    assert!(!edits.undo() && !edits.change(design("{}")));
    assert!(edits.change(design("data: {noise: 0.3}")) && edits.change(design("data: {kind: spiral}")));
    assert!(edits.undo() && edits.undo() && !edits.undo() && edits.redo());
    assert_eq!(edits.design.experiment, experiment("data: {noise: 0.3}"));
    assert!(edits.change(design("data: {noise: 0.4}")) && !edits.redo());
}

#[test]
fn differences_are_listed_in_the_knobs_own_words() {
    let other = design("{model: {activation: tanh, hidden: [4]}, train: {batch: full}}");
    let expected = [["hidden units", "10, 5", "4"], ["activation", "ReLU", "tanh"], ["batch", "200", "all rows"]];
    assert_eq!(changes(&design("{}"), &other), expected);
}
