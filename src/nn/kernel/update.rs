//! Loops over all of a network's parameters: the optimisers' steps and their helpers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Buffer;
use super::lanes::{flush, fma, load, splat};
use crate::nn::optimizer::{BETA_1, BETA_2, EPSILON};

/// A smaller gradient moves no weight, and its square would be subnormal.
const LEAST_GRADIENT: f32 = 1e-16;
/// The same for Adam's running means, which shrink at every step once a unit's gradient is zero.
const LEAST_MEAN: f32 = 1e-20;
const LEAST_SQUARE: f32 = 1e-36;

/// w ← w − η·g.
pub fn sgd(level: Level, learning_rate: f64, gradient: &Buffer, weights: &mut Buffer) {
    dispatch!(level, simd => {
        for (w, g) in weights.blocks_mut().iter_mut().zip(gradient.blocks()) {
            let g = flush(load(simd, g), LEAST_GRADIENT);
            fma(g, splat(simd, -learning_rate as f32), load(simd, w)).store_array(w);
        }
    });
}

/// Adam's running means of each gradient and of its square.
pub struct AdamMoments {
    means: Buffer,
    squares: Buffer,
    /// β₁ᵗ and β₂ᵗ, after t steps.
    decays: (f64, f64),
}

impl AdamMoments {
    pub fn zeros(len: usize) -> Self {
        Self { means: Buffer::zeros(len), squares: Buffer::zeros(len), decays: (1.0, 1.0) }
    }
}

/// m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², and w ← w − η·m̂ / (√v̂ + ε).
pub fn adam(level: Level, learning_rate: f64, moments: &mut AdamMoments, gradient: &Buffer, weights: &mut Buffer) {
    let AdamMoments { means, squares, decays } = moments;
    // The floor is too small to change 1 − βᵗ, and keeps βᵗ from the slow subnormal range.
    *decays = ((decays.0 * BETA_1).max(1e-20), (decays.1 * BETA_2).max(1e-20));
    let (step, size_scale) = ((learning_rate / (1.0 - decays.0)) as f32, (1.0 / (1.0 - decays.1).sqrt()) as f32);
    let moments = means.blocks_mut().iter_mut().zip(squares.blocks_mut());
    let parameters = weights.blocks_mut().iter_mut().zip(gradient.blocks());
    dispatch!(level, simd => {
        for ((w, g), (mean, square)) in parameters.zip(moments) {
            let (g, m, v) = (flush(load(simd, g), LEAST_GRADIENT), load(simd, mean), load(simd, square));
            let m = flush(fma(g - m, splat(simd, (1.0 - BETA_1) as f32), m), LEAST_MEAN);
            let v = flush(fma(g * (1.0 - BETA_2) as f32, g, v * BETA_2 as f32), LEAST_SQUARE);
            let size = fma(v.sqrt(), splat(simd, size_scale), splat(simd, EPSILON as f32));
            (load(simd, w) - m * step / size).store_array(w);
            m.store_array(mean);
            v.store_array(square);
        }
    });
}

pub struct Penalty {
    pub l1: f32,
    pub l2: f32,
    /// 1 for each parameter that is penalised, and 0 for the others.
    pub mask: Buffer,
}

/// Adds the slope of l1·|w| + l2·w² to the gradient.
pub fn penalise(level: Level, &Penalty { l1, l2, ref mask }: &Penalty, weights: &Buffer, gradient: &mut Buffer) {
    let weights = weights.blocks().iter().zip(mask.blocks());
    dispatch!(level, simd => {
        for (g, (w, mask)) in gradient.blocks_mut().iter_mut().zip(weights) {
            let w = load(simd, w);
            let pull = w.simd_eq(0.0).select(splat(simd, 0.0), splat(simd, l1).copysign(w));
            let slope = fma(w, splat(simd, 2.0 * l2), pull);
            fma(slope, load(simd, mask), load(simd, g)).store_array(g);
        }
    });
}

pub fn add(level: Level, part: &Buffer, total: &mut Buffer) {
    dispatch!(level, simd => {
        for (total, part) in total.blocks_mut().iter_mut().zip(part.blocks()) {
            (load(simd, total) + load(simd, part)).store_array(total);
        }
    });
}

pub fn all_finite(level: Level, values: &Buffer) -> bool {
    dispatch!(level, simd => {
        let mut finite = splat(simd, 0.0).is_finite();
        for block in values.blocks() {
            finite &= load(simd, block).is_finite();
        }
        finite.all_true()
    })
}
