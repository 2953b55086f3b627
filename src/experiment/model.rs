//! A predictor: weights, and the preprocessor that turns raw rows into what those weights expect.

use std::sync::Arc;

use ndarray::{Array1, Array2, ArrayView2, Axis};
use serde::{Deserialize, Serialize};

use crate::data::{Feature, Imputer, Scaler, Schema, Targets};
use crate::nn::{Activation, Layer, Network, Neuron, Output};

/// Cheap to clone. Every method that takes `x` takes raw, unscaled rows with no gaps.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub preprocessor: Arc<Preprocessor>,
    pub weights: Arc<Weights>,
}

/// What a row must hold, how it is prepared, and what the outputs are called.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preprocessor {
    pub schema: Schema,
    /// Fills the gaps of raw rows.
    #[serde(default)]
    pub imputer: Imputer,
    /// Derived first. `None` is every column as it is.
    pub features: Option<Vec<Feature>>,
    /// Applied to the derived features.
    pub scaler: Scaler,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Weights {
    /// A neuron or a perceptron.
    Neuron(Neuron),
    Network(Network),
}

impl Preprocessor {
    /// Raw rows, as the first layer sees them.
    pub fn prepare(&self, x: Array2<f32>) -> Array2<f32> {
        let mut inputs = Feature::derive(self.features.as_deref(), x);
        self.scaler.apply(&mut inputs);
        inputs
    }

    /// A name for each input of the first layer, such as `petal_width` or `x₁x₂`.
    pub fn input_names(&self) -> Vec<String> {
        let columns = self.schema.names();
        let name = |feature: Feature| match feature {
            Feature::Column(place) if columns[place] != feature.to_string() => columns[place].clone(),
            _ => feature.formula(),
        };
        match &self.features {
            Some(features) => features.iter().copied().map(name).collect(),
            None => (0..columns.len()).map(Feature::Column).map(name).collect(),
        }
    }
}

impl Weights {
    pub fn parameters(&self) -> usize {
        match self {
            Self::Neuron(neuron) => neuron.parameters(),
            Self::Network(network) => network.parameters(),
        }
    }
}

impl Model {
    pub fn network(&self) -> Option<&Network> {
        match &*self.weights {
            Weights::Network(network) => Some(network),
            Weights::Neuron(_) => None,
        }
    }

    pub fn neuron(&self) -> Option<&Neuron> {
        match &*self.weights {
            Weights::Neuron(neuron) => Some(neuron),
            Weights::Network(_) => None,
        }
    }

    pub fn parameters(&self) -> usize {
        self.weights.parameters()
    }

    pub fn schema(&self) -> &Schema {
        &self.preprocessor.schema
    }

    pub fn classes(&self) -> &[String] {
        &self.preprocessor.schema.classes
    }

    /// How many numbers a raw row must have.
    pub fn width(&self) -> usize {
        self.preprocessor.schema.width()
    }

    /// What the first layer sees of these rows.
    pub fn inputs(&self, x: ArrayView2<f32>) -> Array2<f32> {
        self.preprocessor.prepare(x.to_owned())
    }

    /// The last layer's z, a line for each row.
    pub fn logits(&self, x: ArrayView2<f32>) -> Array2<f32> {
        let inputs = self.inputs(x);
        match &*self.weights {
            Weights::Network(network) => network.logits(inputs.view()),
            Weights::Neuron(neuron) => column(&inputs, |row| neuron.z(row) as f32),
        }
    }

    /// Probabilities or quantities; from a neuron, 0 or 1.
    pub fn outputs(&self, x: ArrayView2<f32>) -> Array2<f32> {
        let inputs = self.inputs(x);
        match &*self.weights {
            Weights::Network(network) => network.outputs(inputs.view()),
            Weights::Neuron(neuron) => column(&inputs, |row| f32::from(neuron.fires(row))),
        }
    }

    pub fn predict(&self, x: ArrayView2<f32>) -> Targets {
        let inputs = self.inputs(x);
        match &*self.weights {
            Weights::Network(network) => network.predict(inputs.view()),
            Weights::Neuron(neuron) => Targets::classes(inputs.outer_iter().map(|row| neuron.fires(row).into()), 2),
        }
    }

    /// How the logits are read. A neuron's one logit is a yes or a no, as a sigmoid's is.
    pub fn output(&self) -> Output {
        self.network().map_or(Output::Sigmoid, |network| network.output)
    }

    /// The layers; a neuron is one layer of one unit.
    pub fn layers(&self) -> Vec<Layer> {
        match &*self.weights {
            Weights::Network(network) => network.layers.clone(),
            Weights::Neuron(neuron) => vec![Layer {
                weights: neuron.weights.iter().map(|&w| w as f32).collect::<Array1<_>>().insert_axis(Axis(0)),
                biases: Array1::from_elem(1, neuron.bias as f32),
            }],
        }
    }

    /// All the layers multiplied into one, if there is no nonlinearity between them. It takes the scaled features.
    pub fn affine(&self) -> Option<Layer> {
        let is_nonlinear = |network: &Network| network.layers.len() > 1 && network.activation != Activation::Identity;
        if self.network().is_some_and(is_nonlinear) {
            return None;
        }
        self.layers().into_iter().reduce(|first, second| compose(&first, &second))
    }

    /// As [`Self::affine`], with the scaler multiplied in too, so that it is in the data's own units.
    pub fn affine_unscaled(&self) -> Option<Layer> {
        let (mut layer, Scaler { centre, spread, .. }) = (self.affine()?, &self.preprocessor.scaler);
        for (mut weights, bias) in layer.weights.outer_iter_mut().zip(&mut layer.biases) {
            weights.iter_mut().zip(spread).for_each(|(weight, spread)| *weight /= spread);
            *bias -= dot(weights.iter(), centre) as f32;
        }
        Some(layer)
    }
}

fn column(inputs: &Array2<f32>, of: impl Fn(ndarray::ArrayView1<f32>) -> f32) -> Array2<f32> {
    inputs.outer_iter().map(of).collect::<Array1<_>>().insert_axis(Axis(1))
}

/// The one layer that does `first` and then `second`.
fn compose(first: &Layer, second: &Layer) -> Layer {
    let shape = (second.weights.nrows(), first.weights.ncols());
    let weight = |(unit, input)| dot(second.weights.row(unit), first.weights.column(input)) as f32;
    let bias = |unit| (dot(second.weights.row(unit), &first.biases) + f64::from(second.biases[unit])) as f32;
    Layer { weights: Array2::from_shape_fn(shape, weight), biases: Array1::from_shape_fn(shape.0, bias) }
}

/// Summed in order, as a matrix library does not promise to.
fn dot<'a>(a: impl IntoIterator<Item = &'a f32>, b: impl IntoIterator<Item = &'a f32>) -> f64 {
    a.into_iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
}
