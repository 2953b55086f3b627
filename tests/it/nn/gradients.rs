//! The kernels against plain double-precision arithmetic, and their gradients against finite differences.

use ndarray::{Array1, Array2, Axis, array};
use neurona::data::{Rows, Targets};
use neurona::nn::{self, Activation, Layer, Loss, Network, Objective, Output, softmax};

use super::{TASKS, Task, network, numbers, rows};

/// The mean loss of `shape` with the given weights, written from the definitions alone.
fn plain_loss(shape: &Network, weights: &[f64], rows: &Rows, objective: &Objective) -> f64 {
    let (mut a, mut rest) = (rows.x.mapv(f64::from), weights.iter().copied());
    for (index, layer) in shape.layers.iter().enumerate() {
        let w = Array2::from_shape_simple_fn(layer.weights.dim(), || rest.next().unwrap());
        let b = Array1::from_shape_simple_fn(layer.biases.len(), || rest.next().unwrap());
        a = a.mapv(|z| if index == 0 { z } else { shape.activation.value(z) }).dot(&w.t()) + b;
    }
    let (mut sum, mut terms) = (0.0, 0.0);
    for (row, z) in a.outer_iter().enumerate() {
        let (y, weight): (Vec<f64>, f64) = match &rows.y {
            Targets::Classes { labels, .. } => {
                let class = labels[row] as usize;
                let one_hot = (0..z.len()).map(|unit| f64::from(if z.len() == 1 { class == 1 } else { class == unit }));
                (one_hot.collect(), objective.class_weights.as_ref().map_or(1.0, |weights| weights[class].into()))
            }
            Targets::Labels(y) | Targets::Quantities(y) => (y.row(row).mapv(f64::from).to_vec(), 1.0),
        };
        let p = softmax(&z.to_vec());
        let term = |unit: usize| match (shape.output, objective.loss) {
            (Output::Linear, _) => (z[unit] - y[unit]).powi(2),
            (Output::Sigmoid, loss) => loss.value(z[unit], y[unit]),
            (Output::Softmax, Loss::Mse) => (p[unit] - y[unit]).powi(2),
            (Output::Softmax, Loss::CrossEntropy) => -y[unit] * p[unit].ln(),
        };
        sum += weight * (0..z.len()).map(term).sum::<f64>();
        let is_one_term = (shape.output, objective.loss) == (Output::Softmax, Loss::CrossEntropy);
        terms += if is_one_term { weight } else { z.len() as f64 };
    }
    sum / terms
}

/// Checks every `step`th parameter.
fn assert_matches_finite_differences(network: &Network, rows: &Rows, objective: &Objective, step: usize) {
    const NUDGE: f64 = 1e-7;
    let case = format!("{:?} {:?} {:?} {objective:?}", network.widths(), network.activation, network.output);
    let weights: Vec<f64> = numbers(&network.layers).into_iter().map(f64::from).collect();
    let found = nn::gradients(network, rows, objective);
    let loss = plain_loss(network, &weights, rows, objective);
    assert!((found.loss - loss).abs() < 1e-6 * loss.max(1.0), "{case}: loss {} should be {loss}", found.loss);
    for (index, slope) in numbers(&found.layers).into_iter().enumerate().step_by(step) {
        let nudged = |by: f64| {
            let mut weights = weights.clone();
            weights[index] += by;
            plain_loss(network, &weights, rows, objective)
        };
        let expected = (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE);
        let miss = (f64::from(slope) - expected).abs();
        assert!(miss < 3e-7 + 1e-5 * expected.abs(), "{case}: slope {index} is {slope}, not {expected}");
    }
}

#[test]
fn every_activation_output_and_loss_has_the_right_gradient() {
    for task in TASKS {
        let rows = rows(task, 21, 1);
        for activation in Activation::ALL {
            for loss in Loss::ALL {
                assert_matches_finite_differences(&network(&rows, &[5, 4], activation), &rows, &loss.into(), 1);
            }
        }
    }
}

#[test]
fn class_weights_have_the_right_gradient() {
    for task in [Task::TwoClasses, Task::FourClasses] {
        let rows = rows(task, 21, 1);
        for loss in Loss::ALL {
            let objective = Objective { loss, class_weights: Some(vec![0.5, 3.0, 0.0, 1.0]) };
            assert_matches_finite_differences(&network(&rows, &[5], Activation::Tanh), &rows, &objective, 1);
        }
    }
}

#[test]
fn every_size_of_layer_and_batch_has_the_right_gradient() {
    let shapes: [(&[usize], usize); 4] = [(&[], 1), (&[1, 2, 3], 1), (&[7, 9, 11], 3), (&[17, 35, 16], 13)];
    for (hidden, step) in shapes {
        for count in [1, 2, 15, 16, 17, 257, 300] {
            let rows = rows(Task::FourClasses, count, 2);
            let network = network(&rows, hidden, Activation::Tanh);
            assert_matches_finite_differences(&network, &rows, &Objective::default(), step);
        }
    }
}

#[test]
fn a_units_deltas_add_up_to_its_bias_gradient() {
    let rows = rows(Task::Labels, 300, 3);
    let found = nn::gradients(&network(&rows, &[6], Activation::Relu), &rows, &Objective::default());
    for (deltas, layer) in found.deltas.iter().zip(&found.layers) {
        assert!((deltas.sum_axis(Axis(0)) - &layer.biases).iter().all(|miss| miss.abs() < 1e-6));
    }
}

#[test]
fn a_row_has_the_same_logits_alone_as_among_others() {
    let rows = rows(Task::FourClasses, 257, 4);
    for activation in Activation::ALL {
        let network = network(&rows, &[37, 16, 5], activation);
        let together = network.logits(rows.x.view());
        for row in [0, 100, 256] {
            assert_eq!(network.logits(rows.x.row(row).insert_axis(Axis(0))).row(0), together.row(row));
        }
    }
}

fn wire(activation: Activation, output: Output, depth: usize) -> Network {
    Network { layers: vec![Layer { weights: array![[1.0]], biases: array![0.0] }; depth], activation, output }
}

#[test]
fn vector_activations_are_accurate_to_single_precision() {
    let z = Array2::from_shape_fn((6001, 1), |(row, _)| (row as f32 - 3000.0) / 100.0);
    for activation in Activation::ALL {
        let hidden = wire(activation, Output::Linear, 2).layer_values(z.view()).remove(0);
        assert_eq!(hidden.z, z);
        for (&z, &a) in z.iter().zip(&hidden.a) {
            let expected = activation.value(z.into());
            assert!((f64::from(a) - expected).abs() <= 4e-7 * expected.abs(), "{activation:?}({z}) gave {a}");
        }
    }
    assert_eq!(wire(Activation::Tanh, Output::Linear, 2).logits(array![[11.0], [-1e30]].view()), array![[1.0], [-1.0]]);
}

#[test]
fn cross_entropy_keeps_its_digits_at_any_logit() {
    for z in [-1e30, -500.0, -20.0, -1.0, 0.0, 0.3, 8.0, 30.0] {
        let rows = Rows { x: array![[z]], y: Targets::Classes { labels: vec![1], count: 2 } };
        let found = nn::loss(&wire(Activation::Identity, Output::Sigmoid, 1), &rows, &Objective::default());
        let expected = Loss::CrossEntropy.value(z.into(), 1.0);
        assert!((found - expected).abs() <= 4e-7 * expected, "at {z}: {found} should be {expected}");
    }
}

#[test]
fn scalar_slopes_match_finite_differences() {
    let slope = |f: &dyn Fn(f64) -> f64, z: f64| (f(z + 1e-6) - f(z - 1e-6)) / 2e-6;
    for z in [-6.0, -0.4, 0.7, 3.0] {
        for activation in Activation::ALL {
            assert!((activation.slope(z) - slope(&|z| activation.value(z), z)).abs() < 1e-8);
        }
        for (loss, y) in Loss::ALL.into_iter().flat_map(|loss| [(loss, 0.0), (loss, 1.0)]) {
            assert!((loss.slope(z, y) - slope(&|z| loss.value(z, y), z)).abs() < 1e-8);
        }
    }
    assert_eq!(softmax(&[1000.0, 1000.0, -1000.0]), [0.5, 0.5, 0.0]);
}
