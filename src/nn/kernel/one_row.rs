//! Both passes for one row alone. It would leave fifteen lanes idle, so here lanes hold units.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::functions::{activate, times_slope};
use super::lanes::{Block, LANES, Lanes, fma, load, splat};
use super::loss::{Criterion, slopes};
use super::tile::{Tile, for_each_tile};
use super::{Buffer, Dense};
use crate::nn::parameters::{NetworkShape, Parameters};

/// Room for what each layer computes about one row, which has its features, its targets and last its weight.
pub struct RowPass {
    level: Level,
    values: Vec<Buffer>,
    /// The lanes past a layer's last unit stay zero.
    deltas: Vec<Buffer>,
    /// The logits, the targets and the loss's slopes, each filling a block as the loss expects.
    broadcast: [Buffer; 3],
}

impl RowPass {
    pub fn new(level: Level, shape: &NetworkShape) -> Self {
        let layers = || shape.layers.iter().map(|span| Buffer::zeros(span.outputs)).collect();
        let broadcast = [(); 3].map(|()| Buffer::zeros(shape.outputs().max(1) * LANES));
        Self { level, values: layers(), deltas: layers(), broadcast }
    }

    #[inline]
    pub fn forward(&mut self, weights: &Parameters, row: &[f32]) {
        dispatch!(self.level, simd => {
            let mut inputs = row;
            for (index, outputs) in self.values.iter_mut().enumerate() {
                let (layer, f) = (weights.layer(index), weights.shape.activation_after(index));
                let tile = RowForward { layer, inputs, outputs: outputs.blocks_mut() };
                for_each_tile(simd, layer.outputs.div_ceil(LANES), tile);
                for block in outputs.blocks_mut() {
                    activate(f, load(simd, block)).store_array(block);
                }
                inputs = outputs;
            }
        });
    }

    #[inline]
    pub fn loss(&mut self, criterion: Criterion, scale: f32, row: &[f32]) {
        let (Some(logits), Some(deltas)) = (self.values.last(), self.deltas.last_mut()) else { return };
        let [z, y, slope] = &mut self.broadcast;
        dispatch!(self.level, simd => {
            broadcast(simd, logits, z.blocks_mut());
            broadcast(simd, &row[criterion.targets..], y.blocks_mut());
            slopes(criterion, z.blocks(), y.blocks(), splat(simd, row[row.len() - 1] * scale), slope.blocks_mut());
            for (delta, slope) in deltas.iter_mut().zip(slope.blocks()) {
                *delta = slope[0];
            }
        });
    }

    #[inline]
    pub fn backward(&mut self, weights: &Parameters, row: &[f32], gradient: &mut Parameters) {
        let (values, deltas, f) = (&self.values[..], &mut self.deltas[..], weights.shape.activation);
        dispatch!(self.level, simd => {
            for index in (0..values.len()).rev() {
                let (layer, inputs) = (weights.layer(index), if index == 0 { row } else { &values[index - 1] });
                let (earlier, own) = deltas.split_at_mut(index);
                if let Some(earlier) = earlier.last_mut() {
                    backward(simd, layer, &own[0], earlier);
                    for (delta, a) in earlier.blocks_mut().iter_mut().zip(inputs.as_chunks().0) {
                        times_slope(f, load(simd, a), load(simd, delta)).store_array(delta);
                    }
                }
                outer_product(simd, &inputs[..layer.inputs], own[0].blocks(), layer.outputs, gradient.layer_mut(index));
            }
        });
    }
}

#[inline(always)]
fn broadcast<S: Simd>(simd: S, values: &[f32], blocks: &mut [Block]) {
    for (block, &value) in blocks.iter_mut().zip(values) {
        splat(simd, value).store_array(block);
    }
}

/// Its tiles are of blocks of units. Each sum has the bits that it would have among other rows.
struct RowForward<'a> {
    layer: Dense<'a>,
    inputs: &'a [f32],
    outputs: &'a mut [Block],
}

impl Tile for RowForward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let Dense { inputs, outputs, values } = self.layer;
        let (mut sums, mut place) = ([splat(simd, 0.0); N], first * LANES);
        let blocks_at = |place: usize| values[place..place + N * LANES].as_chunks().0;
        for (sum, biases) in sums.iter_mut().zip(blocks_at(place)) {
            *sum = load(simd, biases);
        }
        for &x in &self.inputs[..inputs] {
            place += outputs;
            for (sum, weights) in sums.iter_mut().zip(blocks_at(place)) {
                *sum = fma(splat(simd, x), load(simd, weights), *sum);
            }
        }
        for (sum, z) in sums.iter().zip(&mut self.outputs[first..][..N]) {
            sum.store_array(z);
        }
    }
}

/// earlier = Wᵀ·deltas.
#[inline(always)]
fn backward<S: Simd>(simd: S, layer: Dense, deltas: &Buffer, earlier: &mut [f32]) {
    let (deltas, mut place) = (&deltas[..], 0);
    for sum in &mut earlier[..layer.inputs] {
        place += layer.outputs;
        let weights = &layer.values[place..place + deltas.len()];
        *sum = if layer.outputs < LANES {
            weights.iter().zip(&deltas[..layer.outputs]).fold(0.0, |sum, (weight, delta)| delta.mul_add(*weight, sum))
        } else {
            let mut sums = splat(simd, 0.0);
            for (weights, deltas) in weights.as_chunks().0.iter().zip(deltas.as_chunks().0) {
                sums = fma(load(simd, weights), load(simd, deltas), sums);
            }
            sums.reduce_sum()
        };
    }
}

/// gradient = (1, inputs) ⊗ deltas. The last strip of units spills past the end of its row, so it goes first.
#[inline(always)]
fn outer_product<S: Simd>(simd: S, inputs: &[f32], deltas: &[Block], units: usize, gradient: &mut [f32]) {
    let padding = gradient.len() - LANES;
    let kept = Lanes::from_slice(simd, &gradient[padding..]);
    for (strip, deltas) in deltas.iter().enumerate().rev() {
        let (deltas, mut place) = (load(simd, deltas), strip * LANES);
        deltas.store_slice(&mut gradient[place..place + LANES]);
        for &x in inputs {
            place += units;
            (deltas * x).store_slice(&mut gradient[place..place + LANES]);
        }
    }
    kept.store_slice(&mut gradient[padding..]);
}
