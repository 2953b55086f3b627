//! Sweeps over all of a network's parameters: the optimisers' steps and their helpers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Buffer;
use super::lanes::{flush, fma, load, splat};

/// A smaller gradient moves no weight, and its square would be subnormal.
const LEAST_GRADIENT: f32 = 1e-16;
/// The same for Adam's running means, which fade for ever behind a unit that has died.
const LEAST_MEAN: f32 = 1e-20;
const LEAST_SQUARE: f32 = 1e-36;

/// w ← w − η·g.
pub fn sgd(level: Level, learning_rate: f32, gradient: &Buffer, weights: &mut Buffer) {
    dispatch!(level, simd => {
        for (w, g) in weights.blocks_mut().iter_mut().zip(gradient.blocks()) {
            let g = flush(load(simd, g), LEAST_GRADIENT);
            fma(g, splat(simd, -learning_rate), load(simd, w)).store_array(w);
        }
    });
}

/// The constants of one Adam step.
#[derive(Clone, Copy)]
pub struct AdamRates {
    pub mean_gain: f32,
    pub square_keep: f32,
    pub square_gain: f32,
    pub step: f32,
    pub size_scale: f32,
    pub epsilon: f32,
}

/// m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², and w ← w − η·m̂ / (√v̂ + ε).
pub fn adam(
    level: Level,
    rates: AdamRates,
    gradient: &Buffer,
    (means, squares): (&mut Buffer, &mut Buffer),
    weights: &mut Buffer,
) {
    let moments = means.blocks_mut().iter_mut().zip(squares.blocks_mut());
    let parameters = weights.blocks_mut().iter_mut().zip(gradient.blocks());
    dispatch!(level, simd => {
        for ((w, g), (mean, square)) in parameters.zip(moments) {
            let (g, m, v) = (flush(load(simd, g), LEAST_GRADIENT), load(simd, mean), load(simd, square));
            let m = flush(fma(g - m, splat(simd, rates.mean_gain), m), LEAST_MEAN);
            let v = flush(fma(g * rates.square_gain, g, v * rates.square_keep), LEAST_SQUARE);
            let size = fma(v.sqrt(), splat(simd, rates.size_scale), splat(simd, rates.epsilon));
            (load(simd, w) - m * rates.step / size).store_array(w);
            m.store_array(mean);
            v.store_array(square);
        }
    });
}

/// Adds the slope of l1·|w| + l2·w² to the gradient, wherever `applies` is 1.
pub fn penalise(level: Level, (l1, l2): (f32, f32), applies: &Buffer, weights: &Buffer, gradient: &mut Buffer) {
    let weights = weights.blocks().iter().zip(applies.blocks());
    dispatch!(level, simd => {
        for (g, (w, applies)) in gradient.blocks_mut().iter_mut().zip(weights) {
            let w = load(simd, w);
            let pull = w.simd_eq(0.0).select(splat(simd, 0.0), splat(simd, l1).copysign(w));
            let slope = fma(w, splat(simd, 2.0 * l2), pull);
            fma(slope, load(simd, applies), load(simd, g)).store_array(g);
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
