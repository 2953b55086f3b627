//! The perceptron: a neuron that corrects itself after each row that it gets wrong.

use std::ops::ControlFlow;

use ndarray::ArrayView1;
use serde::Serialize;

use super::{Neuron, Stop};
use crate::data::{Rows, Targets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PerceptronEpoch {
    /// Counted from 1.
    pub epoch: usize,
    /// Corrections made during the pass.
    pub updates: usize,
    /// Rows still wrong at its end.
    pub errors: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PerceptronFit {
    /// The weights after the last epoch of the history.
    pub neuron: Neuron,
    pub history: Vec<PerceptronEpoch>,
    pub stop: Stop,
}

/// The arithmetic of one row.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PerceptronStep {
    /// Counted from 0.
    pub row: usize,
    pub x: Vec<f64>,
    pub y: u8,
    pub z: f64,
    /// ŷ.
    pub predicted: u8,
    /// e = y − ŷ.
    pub error: i8,
    pub before: Neuron,
    pub after: Neuron,
}

/// Trains `start` until a pass needs no correction. Class 1 should fire, and any other should not.
/// `watch` sees each epoch with its weights, and may break to cancel.
pub fn fit(
    start: Neuron,
    rows: &Rows,
    learning_rate: f64,
    epochs: usize,
    mut watch: impl FnMut(&PerceptronEpoch, &Neuron) -> ControlFlow<()>,
) -> PerceptronFit {
    let mut fit = PerceptronFit { neuron: start, history: Vec::new(), stop: Stop::Finished };
    for epoch in 1..=epochs {
        let mut neuron = fit.neuron.clone();
        let updates = examples(rows).filter(|&(x, y)| correct(&mut neuron, x, y, learning_rate) != 0).count();
        if !neuron.is_finite() {
            return PerceptronFit { stop: Stop::Diverged { epoch }, ..fit };
        }
        let errors = examples(rows).filter(|&(x, y)| neuron.fires(x) != y).count();
        let measured = PerceptronEpoch { epoch, updates, errors };
        let flow = watch(&measured, &neuron);
        fit.history.push(measured);
        fit.neuron = neuron;
        if updates == 0 {
            return PerceptronFit { stop: Stop::Converged, ..fit };
        }
        if flow.is_break() {
            return PerceptronFit { stop: Stop::Cancelled, ..fit };
        }
    }
    fit
}

/// One pass over `rows` from `start`, a row at a time. The last step's `after` starts the next pass.
pub fn trace(start: Neuron, rows: &Rows, learning_rate: f64) -> impl Iterator<Item = PerceptronStep> {
    let mut neuron = start;
    examples(rows).enumerate().map(move |(row, (x, y))| {
        let before = neuron.clone();
        let error = correct(&mut neuron, x, y, learning_rate);
        PerceptronStep {
            row,
            x: x.iter().map(|&x| x.into()).collect(),
            y: y.into(),
            z: before.z(x),
            predicted: before.fires(x).into(),
            error,
            before,
            after: neuron.clone(),
        }
    })
}

/// The perceptron's rule: e = y − ŷ, w ← w + η·e·x, b ← b + η·e. Returns e.
fn correct(neuron: &mut Neuron, x: ArrayView1<f32>, y: bool, learning_rate: f64) -> i8 {
    let error = i8::from(y) - i8::from(neuron.fires(x));
    if error != 0 {
        let step = learning_rate * f64::from(error);
        neuron.weights.iter_mut().zip(x).for_each(|(w, &x)| *w += step * f64::from(x));
        neuron.bias += step;
    }
    error
}

fn examples(rows: &Rows) -> impl Iterator<Item = (ArrayView1<'_, f32>, bool)> {
    let labels = match &rows.y {
        Targets::Classes { labels, .. } => labels.as_slice(),
        Targets::Labels(_) | Targets::Quantities(_) => &[],
    };
    rows.x.outer_iter().zip(labels.iter().map(|&label| label == 1))
}
