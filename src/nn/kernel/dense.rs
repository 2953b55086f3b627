//! A dense layer, forward and backward.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Buffer;
use super::batch::{Batch, RowGroups, RowGroupsMut};
use super::chunks::Chunks;
use super::functions::{activate, times_slope};
use super::lanes::{LANES, fma, load, positive_part, splat};
use super::tile::{Tile, for_each_tile};
use crate::nn::Activation;

/// `values` has a row of biases, then a row of weights for each input. It runs on for a block
/// past the last row, so that a whole vector can be loaded from any place in the layer.
#[derive(Clone, Copy)]
pub struct Dense<'a> {
    pub inputs: usize,
    pub outputs: usize,
    pub values: &'a [f32],
}

/// In a layer with more weights than this, those of one tile lie too far apart to stay in the cache.
const MOST_UNPACKED_WEIGHTS: usize = 8192;

/// outputs = f(W·inputs + b).
pub fn forward(level: Level, layer: Dense, f: Activation, inputs: &Batch, scratch: &mut Buffer, outputs: &mut Batch) {
    forward_groups(level, layer, f, inputs.groups(), scratch, outputs.refill(inputs.rows));
}

/// [`forward`], in two halves, so that an idle thread of the pool can take one.
pub fn forward_in_halves(
    level: Level,
    layer: Dense,
    f: Activation,
    inputs: &Batch,
    scratch: &mut [Buffer; 2],
    outputs: &mut Batch,
) {
    let half = inputs.rows.div_ceil(2 * LANES);
    let (inputs, outputs) = (inputs.groups().split_at(half), outputs.refill(inputs.rows).split_at(half));
    let [own, other] = scratch;
    rayon::join(
        || forward_groups(level, layer, f, inputs.0, own, outputs.0),
        || forward_groups(level, layer, f, inputs.1, other, outputs.1),
    );
}

#[inline]
fn forward_groups(
    level: Level,
    layer: Dense,
    f: Activation,
    inputs: RowGroups,
    scratch: &mut Buffer,
    mut outputs: RowGroupsMut,
) {
    dispatch!(level, simd => {
        let rectify = f == Activation::Relu;
        for_each_tile(simd, layer.outputs, Forward { layer, rectify, inputs, scratch, outputs: outputs.reborrow() });
        // The curved activations need more registers than a tile leaves free.
        if matches!(f, Activation::Tanh | Activation::Sigmoid) {
            for group in outputs {
                for block in &mut group[1..][..layer.outputs] {
                    activate(f, load(simd, block)).store_array(block);
                }
            }
        }
    });
}

struct Forward<'a> {
    layer: Dense<'a>,
    rectify: bool,
    inputs: RowGroups<'a>,
    scratch: &'a mut Buffer,
    outputs: RowGroupsMut<'a>,
}

impl Tile for Forward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let Dense { inputs, outputs, values } = self.layer;
        let biases = &values[first..][..N];
        let (mut weights, mut column) = (Chunks::new(&values[outputs..], outputs), first);
        if inputs * outputs > MOST_UNPACKED_WEIGHTS {
            for (packed, row) in Chunks::new(&mut self.scratch[..inputs * N], N).zip(weights) {
                packed.copy_from_slice(&row[first..][..N]);
            }
            (weights, column) = (Chunks::new(&self.scratch[..], N), 0);
        }
        for (x, z) in self.inputs.zip(self.outputs.reborrow()) {
            let (x, z) = (&x[1..], &mut z[1 + first..][..N]);
            let mut sums = [splat(simd, 0.0); N];
            for unit in 0..N {
                sums[unit] = splat(simd, biases[unit]);
            }
            for (x, weights) in x[..inputs].iter().zip(weights) {
                let (x, weights) = (load(simd, x), &weights[column..][..N]);
                for unit in 0..N {
                    sums[unit] = fma(x, splat(simd, weights[unit]), sums[unit]);
                }
            }
            for unit in 0..N {
                if self.rectify { positive_part(sums[unit]) } else { sums[unit] }.store_array(&mut z[unit]);
            }
        }
    }
}

/// earlier = (Wᵀ·deltas) × the slope of `f` where it gave `inputs`.
pub fn backward(level: Level, layer: Dense, f: Activation, inputs: &Batch, deltas: &Batch, earlier: &mut Batch) {
    dispatch!(level, simd => {
        let earlier = earlier.refill(deltas.rows);
        for_each_tile(simd, layer.inputs, Backward { layer, f, inputs: inputs.groups(), deltas: deltas.groups(), earlier });
    });
}

struct Backward<'a> {
    layer: Dense<'a>,
    f: Activation,
    inputs: RowGroups<'a>,
    deltas: RowGroups<'a>,
    earlier: RowGroupsMut<'a>,
}

impl Tile for Backward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let Dense { outputs, values, .. } = self.layer;
        let mut weights = [values; N];
        for unit in 0..N {
            weights[unit] = &values[(first + unit + 1) * outputs..][..outputs];
        }
        for ((deltas, inputs), earlier) in self.deltas.zip(self.inputs).zip(self.earlier.reborrow()) {
            let (inputs, earlier) = (&inputs[1 + first..][..N], &mut earlier[1 + first..][..N]);
            let (deltas, mut sums) = (&deltas[1..][..outputs], [splat(simd, 0.0); N]);
            for output in 0..outputs {
                let delta = load(simd, &deltas[output]);
                for unit in 0..N {
                    sums[unit] = fma(delta, splat(simd, weights[unit][output]), sums[unit]);
                }
            }
            for unit in 0..N {
                times_slope(self.f, load(simd, &inputs[unit]), sums[unit]).store_array(&mut earlier[unit]);
            }
        }
    }
}
