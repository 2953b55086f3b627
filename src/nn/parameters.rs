//! A network's weights and biases as one flat list, so that an optimiser can update them in one loop.

use std::ops::Range;
use std::sync::Arc;

use ndarray::{Array1, Array2};

use super::kernel::{Buffer, Dense, LANES};
use super::{Activation, Layer, Network, Output};

/// Everything about a network but its numbers.
pub struct NetworkShape {
    pub layers: Vec<Span>,
    pub activation: Activation,
    pub output: Output,
}

/// A layer's place in the list: its biases, then the weights that leave each input, then the
/// block of padding that [`Dense`] asks for, which overlaps whatever comes next.
pub struct Span {
    pub inputs: usize,
    pub outputs: usize,
    pub place: Range<usize>,
}

impl NetworkShape {
    pub fn inputs(&self) -> usize {
        self.layers.first().map_or(0, |span| span.inputs)
    }

    pub fn outputs(&self) -> usize {
        self.layers.last().map_or(0, |span| span.outputs)
    }

    /// The last layer has no activation: the loss takes logits.
    #[inline]
    pub fn activation_after(&self, layer: usize) -> Activation {
        if layer + 1 < self.layers.len() { self.activation } else { Activation::Identity }
    }
}

/// One number for each weight and bias: its value, or its gradient.
#[derive(Clone)]
pub struct Parameters {
    pub shape: Arc<NetworkShape>,
    pub values: Buffer,
}

impl Parameters {
    pub fn of(network: &Network) -> Self {
        let (mut layers, mut values) = (Vec::new(), Vec::new());
        let widths = network.widths();
        for ((layer, &inputs), &outputs) in network.layers.iter().zip(&widths).zip(&widths[1..]) {
            let start = values.len();
            values.extend((0..outputs).map(|unit| layer.biases.get(unit).unwrap_or(&0.0)));
            for input in 0..inputs {
                let weight = |unit| layer.weights.get((unit, input)).unwrap_or(&0.0);
                values.extend((0..outputs).map(weight));
            }
            layers.push(Span { inputs, outputs, place: start..values.len() + LANES });
        }
        values.extend([0.0; LANES]);
        let shape = NetworkShape { layers, activation: network.activation, output: network.output };
        Self { shape: Arc::new(shape), values: Buffer::holding(&values) }
    }

    pub fn zeros(&self) -> Self {
        Self { shape: Arc::clone(&self.shape), values: Buffer::zeros(self.values.len()) }
    }

    /// 1 for each weight and 0 for each bias.
    pub fn weight_mask(&self) -> Buffer {
        let mut mask = Buffer::zeros(self.values.len());
        for span in &self.shape.layers {
            mask[span.place.clone()][span.outputs..][..span.inputs * span.outputs].fill(1.0);
        }
        mask
    }

    #[inline]
    pub fn layer(&self, index: usize) -> Dense<'_> {
        let Span { inputs, outputs, place } = &self.shape.layers[index];
        Dense { inputs: *inputs, outputs: *outputs, values: &self.values[place.clone()] }
    }

    #[inline]
    pub fn layer_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[self.shape.layers[index].place.clone()]
    }

    pub fn to_network(&self) -> Network {
        let layers = (0..self.shape.layers.len()).map(|index| {
            let Dense { inputs, outputs, values } = self.layer(index);
            let (biases, weights) = values.split_at(outputs);
            Layer {
                weights: Array2::from_shape_fn((outputs, inputs), |(unit, input)| weights[input * outputs + unit]),
                biases: Array1::from(biases.to_vec()),
            }
        });
        Network { layers: layers.collect(), activation: self.shape.activation, output: self.shape.output }
    }
}
