//! The weights that a model starts from.

use ndarray::{Array1, Array2};

use super::{GivenLayer, Init, ModelKind, ModelSpec};
use crate::data::limits::{check_magnitude, within};
use crate::nn::{Layer, Network, Neuron, Output};
use crate::{Result, problem};

/// Weights that are written out must fit layers of these widths.
pub(super) fn check(model: &ModelSpec, widths: &[usize]) -> Result<()> {
    if model.kind == ModelKind::Neuron && model.weights.len() != widths[0] {
        let problem = problem!("experiment-neuron-weights", features = widths[0], weights = model.weights.len());
        return Err(problem.at_key("weights"));
    }
    match &model.init {
        Init::Equal(value) => check_magnitude("init", [*value])?,
        Init::Given(layers) => check_given(layers, widths).map_err(|problem| problem.at_key("init.given"))?,
        Init::Seeded | Init::Zeros => {}
    }
    for (place, change) in model.overrides.iter().enumerate() {
        let key = |name: &str| format!("overrides.{place}.{name}");
        within(&key("layer"), change.layer, 1..=widths.len() - 1)?;
        within(&key("unit"), change.unit, 1..=widths[change.layer])?;
        within(&key("input"), change.input.unwrap_or(1), 1..=widths[change.layer - 1])?;
        check_magnitude(&key("value"), [change.value])?;
    }
    Ok(())
}

fn check_given(layers: &[GivenLayer], widths: &[usize]) -> Result<()> {
    if layers.len() != widths.len() - 1 {
        return Err(problem!("experiment-given-layers", layers = widths.len() - 1, given = layers.len()));
    }
    for (place, (GivenLayer { weights, biases }, pair)) in layers.iter().zip(widths.windows(2)).enumerate() {
        let (inputs, units) = (pair[0], pair[1]);
        if weights.len() != units || biases.len() != units || weights.iter().any(|unit| unit.len() != inputs) {
            return Err(problem!("experiment-given-shape", units = units, inputs = inputs).at_key(place));
        }
        check_magnitude(&format!("{place}.weights"), weights.iter().flatten().copied())?;
        check_magnitude(&format!("{place}.biases"), biases.iter().copied())?;
    }
    Ok(())
}

pub(super) fn neuron(model: &ModelSpec) -> Neuron {
    let bias = model.threshold.map(|threshold| 0.0 - threshold).or(model.bias).unwrap_or(0.0);
    Neuron { weights: model.weights.clone(), bias }
}

/// The network before its first update. The spec must have passed [`check`] for these widths.
pub(super) fn network(model: &ModelSpec, widths: &[usize], output: Output) -> Network {
    let mut network = Network::seeded(widths, model.activation, output, model.seed);
    match &model.init {
        Init::Seeded => {}
        Init::Zeros => fill(&mut network, 0.0),
        Init::Equal(value) => fill(&mut network, *value as f32),
        Init::Given(layers) => network.layers = layers.iter().zip(widths).map(given).collect(),
    }
    for change in &model.overrides {
        let layer = &mut network.layers[change.layer - 1];
        match change.input {
            Some(input) => layer.weights[[change.unit - 1, input - 1]] = change.value as f32,
            None => layer.biases[change.unit - 1] = change.value as f32,
        }
    }
    network
}

fn fill(network: &mut Network, value: f32) {
    for layer in &mut network.layers {
        layer.weights.fill(value);
        layer.biases.fill(value);
    }
}

fn given((GivenLayer { weights, biases }, &inputs): (&GivenLayer, &usize)) -> Layer {
    Layer {
        weights: Array2::from_shape_fn((weights.len(), inputs), |(unit, input)| weights[unit][input] as f32),
        biases: biases.iter().map(|&bias| bias as f32).collect::<Array1<_>>(),
    }
}
