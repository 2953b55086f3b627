//! The kernels against the scalar network that specifies them, and that against finite differences.

use neurona::data::{Rows, Targets};
use neurona::nn::reference::{Example, Parameter, ScalarNetwork, Unit};
use neurona::nn::{self, Activation, Hyperparameters, Layer, Loss, Network, Objective, Output};

use super::{TASKS, Task, adam, fit, network, optimizers, rows};

fn scalar(network: &Network) -> ScalarNetwork {
    let parameter = |value: &f32| Parameter { value: f64::from(*value), ..Parameter::default() };
    let units = |layer: &Layer| {
        let units = layer.weights.outer_iter().zip(&layer.biases);
        units
            .map(|(weights, bias)| Unit { weights: weights.iter().map(parameter).collect(), bias: parameter(bias) })
            .collect()
    };
    let layers = network.layers.iter().map(units).collect();
    ScalarNetwork { layers, activation: network.activation, output: network.output, steps: 0 }
}

fn examples(rows: &Rows, objective: &Objective) -> Vec<Example> {
    let (output, outputs) = Output::for_targets(&rows.y);
    let example = |row: usize| {
        let x = rows.x.row(row).mapv(f64::from).to_vec();
        match &rows.y {
            Targets::Classes { labels, .. } => {
                let class = labels[row] as usize;
                let is_on = |unit| if output == Output::Sigmoid { class == 1 } else { class == unit };
                let weight = objective.class_weights.as_ref().map_or(1.0, |weights| weights[class].into());
                Example { x, y: (0..outputs).map(|unit| f64::from(is_on(unit))).collect(), weight }
            }
            Targets::Labels(y) | Targets::Quantities(y) => {
                Example { x, y: y.row(row).mapv(f64::from).to_vec(), weight: 1.0 }
            }
        }
    };
    (0..rows.len()).map(example).collect()
}

/// Each activation, output and loss, and class weights where there are classes.
fn every_kind_of_network() -> Vec<(Network, Rows, Objective)> {
    let mut cases = Vec::new();
    for task in TASKS {
        let rows = rows(task, 21, 1);
        for loss in Loss::ALL {
            cases.extend(Activation::ALL.map(|f| (network(&rows, &[5, 4], f), rows.clone(), loss.into())));
            if matches!(task, Task::TwoClasses | Task::FourClasses) {
                let objective = Objective { loss, class_weights: Some(vec![0.5, 3.0, 0.0, 1.0]) };
                cases.push((network(&rows, &[5], Activation::Tanh), rows.clone(), objective));
            }
        }
    }
    cases
}

/// Settings under which a step leaves the weights as they are.
fn standing_still(objective: &Objective) -> Hyperparameters {
    Hyperparameters { learning_rate: 0.0, objective: objective.clone(), ..adam(1, None) }
}

fn assert_close(found: f64, expected: f64, tolerance: f64, case: &str) {
    assert!((found - expected).abs() < tolerance + 1e-5 * expected.abs(), "{case}: {found} should be {expected}");
}

#[test]
fn the_scalar_gradients_match_finite_differences() {
    const NUDGE: f64 = 1e-7;
    for (network, rows, objective) in every_kind_of_network() {
        let (batch, settings) = (examples(&rows, &objective), standing_still(&objective));
        let mut unmoved = scalar(&network);
        unmoved.learn(&batch, &settings);
        for (index, parameter) in unmoved.parameters().enumerate() {
            let nudged = |by: f64| {
                let mut nudged = scalar(&network);
                nudged.parameters().nth(index).unwrap().value += by;
                nudged.learn(&batch, &settings)
            };
            let case = format!("{:?} {:?} {objective:?}, slope {index}", network.activation, network.output);
            assert_close(parameter.gradient, (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE), 1e-7, &case);
        }
    }
}

fn assert_same_gradient(network: &Network, rows: &Rows, objective: &Objective) {
    let case = format!("{:?} {:?} {:?} {objective:?}", network.widths(), network.activation, network.output);
    let (found, mut expected) = (nn::gradients(network, rows, objective), scalar(network));
    let loss = expected.learn(&examples(rows, objective), &standing_still(objective));
    assert!((found.loss - loss).abs() < 1e-6 * loss.max(1.0), "{case}: loss {} should be {loss}", found.loss);
    let mut slopes = scalar(&Network { layers: found.layers, ..network.clone() });
    assert_eq!(slopes.parameters().count(), network.parameters());
    for (found, expected) in slopes.parameters().zip(expected.parameters()) {
        assert_close(found.value, expected.gradient, 3e-7, &case);
    }
}

#[test]
fn the_kernels_find_the_scalar_gradient_for_every_activation_output_and_loss() {
    every_kind_of_network()
        .iter()
        .for_each(|(network, rows, objective)| assert_same_gradient(network, rows, objective));
}

#[test]
fn the_kernels_find_the_scalar_gradient_for_every_size_of_layer_and_batch() {
    for hidden in [&[][..], &[1, 2, 3], &[7, 9, 11], &[17, 35, 16]] {
        for count in [1, 2, 15, 16, 17, 257, 300] {
            let rows = rows(Task::FourClasses, count, 2);
            assert_same_gradient(&network(&rows, hidden, Activation::Tanh), &rows, &Objective::default());
        }
    }
}

/// The counts take each path: one row alone, one micro-batch, several, and several that end in one row.
#[test]
fn every_optimizer_learns_what_the_scalar_network_learns() {
    const EPOCHS: usize = 20;
    assert!(optimizers().len() >= 2);
    for optimizer in optimizers() {
        for (task, count) in TASKS.into_iter().flat_map(|task| [1, 40, 257, 300].map(|count| (task, count))) {
            let (rows, case) = (rows(task, count, 1), format!("{optimizer:?} on {count} rows of {task:?}"));
            let settings = Hyperparameters { optimizer, l1: 1e-3, l2: 1e-2, ..adam(EPOCHS, None) };
            let start = network(&rows, &[6, 5], Activation::Tanh);
            let (found, mut expected) = (fit(&start, &rows, None, &settings), scalar(&start));
            let batch = examples(&rows, &settings.objective);
            let losses: Vec<f64> = (0..EPOCHS).map(|_| expected.learn(&batch, &settings)).collect();
            // The history has each epoch's loss after its step, which is the next one's before.
            assert_eq!(found.history.len(), EPOCHS);
            for (epoch, &loss) in found.history.iter().zip(&losses[1..]) {
                assert_close(epoch.train_loss, loss, 1e-5, &case);
            }
            for (found, expected) in scalar(&found.network).parameters().zip(expected.parameters()) {
                assert_close(found.value, expected.value, 1e-5, &case);
            }
        }
    }
}

#[test]
fn the_lab_offers_every_optimizer() {
    let knobs: serde_json::Value = serde_yaml::from_str(include_str!("../../../src/course/knob/knobs.yaml")).unwrap();
    assert_eq!(knobs["train.optimizer"]["values"], serde_json::json!(optimizers()));
}
