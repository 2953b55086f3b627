//! A layer's gradient: for each input and unit, the sum over the rows of input × δ.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{Block, fma, load, splat};
use super::sheet::{Sheet, View};

/// Fills `gradient`, laid out as the layer is, from the first `width` columns of `inputs`.
pub fn gradient(level: Level, width: usize, inputs: &Sheet, deltas: &Sheet, gradient: &mut [f32]) {
    let (inputs, deltas) = (inputs.view(), deltas.view());
    dispatch!(level, simd => {
        let mut input = 0;
        while input <= width {
            input += match width + 1 - input {
                1 => strip::<_, 1>(simd, inputs, input, deltas, gradient),
                2 | 4 => strip::<_, 2>(simd, inputs, input, deltas, gradient),
                _ => strip::<_, 3>(simd, inputs, input, deltas, gradient),
            };
        }
    });
}

#[inline(always)]
fn strip<S: Simd, const I: usize>(
    simd: S,
    inputs: View<&[Block]>,
    input: usize,
    deltas: View<&[Block]>,
    gradient: &mut [f32],
) -> usize {
    for pair in 0..deltas.columns / 2 {
        tile::<S, I, 2>(simd, inputs, input, deltas, 2 * pair, gradient);
    }
    if deltas.columns % 2 == 1 {
        tile::<S, I, 1>(simd, inputs, input, deltas, deltas.columns - 1, gradient);
    }
    I
}

#[inline(always)]
fn tile<S: Simd, const I: usize, const U: usize>(
    simd: S,
    inputs: View<&[Block]>,
    input: usize,
    deltas: View<&[Block]>,
    unit: usize,
    gradient: &mut [f32],
) {
    let mut sums = [[splat(simd, 0.0); U]; I];
    for group in 0..deltas.groups {
        let (x, delta) = (inputs.run::<I>(group, input), deltas.run::<U>(group, unit + 1));
        for i in 0..I {
            for u in 0..U {
                sums[i][u] = fma(load(simd, &x[i]), load(simd, &delta[u]), sums[i][u]);
            }
        }
    }
    for i in 0..I {
        for u in 0..U {
            gradient[(input + i) * deltas.columns + unit + u] = sums[i][u].reduce_sum();
        }
    }
}
