//! The kernels' values and gradients, where single precision could go wrong.

use ndarray::{Array2, Axis, array};
use neurona::data::{Rows, Targets};
use neurona::nn::{self, Activation, Layer, Loss, Network, Objective, Output, softmax};

use super::{Task, network, rows};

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
