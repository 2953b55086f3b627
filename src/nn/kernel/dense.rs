//! A dense layer, forward and backward.
//!
//! Both work on a tile of several units at once, so that each block that is loaded is used several
//! times. A unit's sum runs through its terms in order, whatever the size of its tile.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::functions::{sigmoid, tanh};
use super::lanes::{Block, fma, is_fused, load, positive_part, splat};
use super::sheet::{Sheet, View};
use crate::nn::Activation;

/// `values` has a row of biases, then a row of weights for each input.
#[derive(Clone, Copy)]
pub struct Dense<'a> {
    pub inputs: usize,
    pub outputs: usize,
    pub values: &'a [f32],
}

/// Work on the `N` units that start at `first`.
trait Tile {
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize);
}

/// Six sums fill 12 of AVX2's 16 registers and 24 of NEON's 32. AVX-512 has room for twelve.
#[inline(always)]
fn cover<S: Simd>(simd: S, units: usize, mut tile: impl Tile) {
    let mut first = 0;
    while first < units {
        macro_rules! take {
            ($n:literal) => {{
                tile.run::<S, $n>(simd, first);
                first += $n;
            }};
        }
        if const { !is_fused::<S>() } {
            take!(1);
            continue;
        }
        if const { S::f32s::LEN == 16 } {
            if units - first >= 12 {
                take!(12);
                continue;
            }
        }
        match units - first {
            1 => take!(1),
            2 => take!(2),
            3 => take!(3),
            4 | 7 | 8 => take!(4),
            5 | 9 | 10 => take!(5),
            _ => take!(6),
        }
    }
}

/// outputs = f(W·inputs + b).
pub fn forward(level: Level, layer: Dense, f: Activation, inputs: &Sheet, outputs: &mut Sheet) {
    let (inputs, mut outputs) = (inputs.view(), outputs.refill(inputs.rows));
    dispatch!(level, simd => {
        let rectify = f == Activation::Relu;
        cover(simd, layer.outputs, Forward { layer, rectify, inputs, outputs: &mut outputs });
        if matches!(f, Activation::Tanh | Activation::Sigmoid) {
            for group in 0..outputs.groups {
                for block in outputs.group(group) {
                    let z = load(simd, block);
                    if f == Activation::Tanh { tanh(z) } else { sigmoid(z) }.store_array(block);
                }
            }
        }
    });
}

struct Forward<'a, 'b> {
    layer: Dense<'a>,
    rectify: bool,
    inputs: View<&'a [Block]>,
    outputs: &'a mut View<&'b mut [Block]>,
}

impl Tile for Forward<'_, '_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let Dense { inputs, outputs, values } = self.layer;
        let biases = &values[first..][..N];
        for group in 0..self.inputs.groups {
            let mut sums = [splat(simd, 0.0); N];
            for unit in 0..N {
                sums[unit] = splat(simd, biases[unit]);
            }
            let mut row = first;
            for x in &self.inputs.group(group)[..inputs] {
                row += outputs;
                let (x, weights) = (load(simd, x), &values[row..row + N]);
                for unit in 0..N {
                    sums[unit] = fma(x, splat(simd, weights[unit]), sums[unit]);
                }
            }
            let blocks = &mut self.outputs.group(group)[first..][..N];
            for unit in 0..N {
                let z = sums[unit];
                if self.rectify { positive_part(z) } else { z }.store_array(&mut blocks[unit]);
            }
        }
    }
}

/// earlier = (Wᵀ·deltas) × the slope of `f` where it gave `inputs`.
pub fn backward(level: Level, layer: Dense, f: Activation, inputs: &Sheet, deltas: &Sheet, earlier: &mut Sheet) {
    let earlier = earlier.refill(deltas.rows);
    let tile = Backward { layer, f, inputs: inputs.view(), deltas: deltas.view(), earlier };
    dispatch!(level, simd => cover(simd, layer.inputs, tile));
}

struct Backward<'a> {
    layer: Dense<'a>,
    f: Activation,
    inputs: View<&'a [Block]>,
    deltas: View<&'a [Block]>,
    earlier: View<&'a mut [Block]>,
}

impl Tile for Backward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let Dense { outputs, values, .. } = self.layer;
        let mut weights = [values; N];
        for unit in 0..N {
            weights[unit] = &values[(first + unit + 1) * outputs..][..outputs];
        }
        let (zero, one) = (splat(simd, 0.0), splat(simd, 1.0));
        for group in 0..self.deltas.groups {
            let mut sums = [zero; N];
            let deltas = &self.deltas.group(group)[..outputs];
            for output in 0..outputs {
                let delta = load(simd, &deltas[output]);
                for unit in 0..N {
                    sums[unit] = fma(delta, splat(simd, weights[unit][output]), sums[unit]);
                }
            }
            let inputs = &self.inputs.group(group)[first..][..N];
            let earlier = &mut self.earlier.group(group)[first..][..N];
            for unit in 0..N {
                let (sum, a) = (sums[unit], load(simd, &inputs[unit]));
                let delta = match self.f {
                    Activation::Relu => a.simd_gt(zero).select(sum, zero),
                    Activation::Tanh => sum * fma(-a, a, one),
                    Activation::Sigmoid => sum * fma(-a, a, a),
                    Activation::Identity => sum,
                };
                delta.store_array(&mut earlier[unit]);
            }
        }
    }
}
