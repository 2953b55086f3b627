//! Exported scripts, run under real PyTorch, against the figures of `neurona run`.

use std::process::Command;

use serde_json::{Value, json};

use super::optimizers;
use crate::support::Home;

/// Short runs, so that PyTorch's own rounding has no time to lead it elsewhere.
const EXPERIMENTS: [&str; 6] = [
    "{data: {kind: moons}, train: {learning_rate: 0.05, epochs: 200, patience: 3}}",
    "{data: {kind: digits}, train: {epochs: 2, class_weights: balanced, augment: {shift: 1}}}",
    "{data: {kind: multilabel}, model: {activation: sigmoid}, train: {epochs: 10, loss: mse}}",
    "{data: {kind: bumps, features: [x1, x2]}, model: {activation: tanh}, train: {epochs: 10}}",
    "{data: {kind: csv, path: prices.csv, label: price, task: regression}, train: {epochs: 10}}",
    "{data: {kind: iris, positive: setosa}, model: {kind: perceptron}}",
];

fn assert_script_agrees(experiment: &str) {
    let home = Home::new();
    let house = |row: usize| {
        let rooms = if row % 9 == 4 { String::new() } else { (row % 7).to_string() };
        format!("{rooms},{},{}\n", ["north", "south", "?"][row % 3], 900 * (row % 7) + 31 * row)
    };
    home.write("prices.csv", format!("rooms,side,price\n{}", String::from_iter((0..60).map(house))));
    crate::data::images::coloured(&home);
    crate::data::splits::visits(&home);
    home.write("e.yaml", experiment);
    let ours: Value = serde_json::from_str(&home.run(&["run", "e.yaml", "--json"])).unwrap();
    let output = Command::new("python3").arg(home.write("e.py", home.run(&["export", "e.yaml"]))).output().unwrap();
    assert!(output.status.success(), "{experiment}: {}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();

    // Each line has names and figures in turn: "epochs_run 9 best_epoch 6", or "train: loss 0.3 accuracy 0.9".
    for (start, ours) in [("", &ours), ("train: ", &ours["train"]), ("validation: ", &ours["validation"])] {
        let line = printed.lines().find_map(|line| line.strip_prefix(start)).expect(start);
        for pair in Vec::from_iter(line.split(' ')).chunks(2) {
            let (found, expected) = (pair[1].parse::<f64>().unwrap(), ours[pair[0]].as_f64().unwrap());
            let tolerance = 1e-4 * expected.abs().max(1.0);
            assert!((found - expected).abs() < tolerance, "{experiment}: {start}{pair:?} should be {expected}");
        }
    }
}

#[test]
#[ignore = "needs a python3 with torch and scikit-learn"]
fn exported_scripts_print_the_same_figures() {
    EXPERIMENTS.into_iter().for_each(assert_script_agrees);
}

#[test]
#[ignore = "needs a python3 with torch, scikit-learn and pillow"]
fn exported_scripts_split_and_read_pictures_alike() {
    let visits = "kind: csv, path: visits.csv, label: weight";
    for (data, split) in [
        ("kind: iris", "folds: 4, fold: 3"),
        (visits, "group: patient"),
        (visits, "group: patient, folds: 3"),
        (visits, "time: day"),
        (&format!("{visits}, test_path: later.csv"), "folds: 3"),
        ("kind: images, path: things, size: 3", ""),
        ("kind: images, path: things, size: 3, colour: true", ""),
    ] {
        let augment = if data.contains("images") { ", augment: {shift: 1}" } else { "" };
        assert_script_agrees(&format!("{{data: {{{data}}}, split: {{{split}}}, train: {{epochs: 3{augment}}}}}"));
    }
}

#[test]
#[ignore = "needs a python3 with torch and scikit-learn"]
fn every_optimizer_is_exported_as_itself() {
    for optimizer in optimizers() {
        let train = json!({"optimizer": optimizer, "learning_rate": 0.02, "epochs": 10, "l1": 0.001, "l2": 0.01});
        assert_script_agrees(&json!({"data": {"kind": "blobs"}, "train": train}).to_string());
    }
}
