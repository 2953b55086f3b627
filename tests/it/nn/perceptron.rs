//! The fixed neuron and the perceptron, on truth tables.

use std::ops::ControlFlow::{Break, Continue};

use ndarray::array;
use neurona::data::{Rows, Targets};
use neurona::nn::{Neuron, Stop, perceptron};

fn gate(labels: [u32; 4]) -> Rows {
    let x = array![[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]];
    Rows { x, y: Targets::Classes { labels: labels.to_vec(), count: 2 } }
}

fn answers(neuron: &Neuron) -> Vec<bool> {
    gate([0; 4]).x.outer_iter().map(|x| neuron.fires(x)).collect()
}

#[test]
fn a_neuron_fires_exactly_at_its_threshold() {
    assert_eq!(answers(&Neuron { weights: vec![0.5, 0.5], bias: -1.0 }), [false, false, false, true]);
}

#[test]
fn or_takes_four_epochs() {
    let fit = perceptron::fit(Neuron::zeros(2), &gate([0, 1, 1, 1]), 0.1, 100, |_, _| Continue(()));
    let history: Vec<_> = fit.history.iter().map(|epoch| (epoch.updates, epoch.errors)).collect();
    assert_eq!(history, [(2, 1), (2, 1), (1, 0), (0, 0)]);
    assert_eq!((fit.neuron, fit.stop), (Neuron { weights: vec![0.1, 0.1], bias: -0.1 }, Stop::Converged));
}

#[test]
fn xor_never_settles() {
    let fit = perceptron::fit(Neuron::zeros(2), &gate([0, 1, 1, 0]), 0.1, 100, |_, _| Continue(()));
    assert_eq!((fit.stop, answers(&fit.neuron)), (Stop::Finished, vec![true, true, false, false]));
}

#[test]
fn the_trace_shows_the_same_pass_as_training() {
    let or = gate([0, 1, 1, 1]);
    let steps: Vec<_> = perceptron::trace(Neuron::zeros(2), &or, 0.1).collect();
    let arithmetic: Vec<_> = steps.iter().map(|step| (step.z, step.predicted, step.error)).collect();
    assert_eq!(arithmetic, [(0.0, 1, -1), (-0.1, 0, 1), (0.0, 1, 0), (0.1, 1, 0)]);
    let fit = perceptron::fit(Neuron::zeros(2), &or, 0.1, 100, |_, _| Break(()));
    assert_eq!((fit.stop, &fit.neuron), (Stop::Cancelled, &steps[3].after));
}

#[test]
fn weights_that_overflow_are_not_kept() {
    let fit = perceptron::fit(Neuron::zeros(2), &gate([0, 1, 1, 0]), f64::INFINITY, 9, |_, _| Continue(()));
    assert_eq!((fit.stop, fit.neuron), (Stop::Diverged { epoch: 1 }, Neuron::zeros(2)));
}
