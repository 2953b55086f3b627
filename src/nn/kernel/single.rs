//! A dense layer for one row alone. It would leave fifteen lanes idle, so here lanes hold units.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Dense;
use super::functions::{activate, through_slope};
use super::lanes::{Block, LANE_NUMBERS, LANES, Lanes, first_lanes, fma, load, splat};
use super::sheet::Sheet;
use crate::nn::Activation;

/// Gives the same bits as a row among others.
pub fn forward(level: Level, layer: Dense, f: Activation, inputs: &Sheet, outputs: &mut Sheet) {
    dispatch!(level, simd => {
        let (x, mut units) = (&inputs.first()[..layer.inputs], outputs.refill_one());
        while !units.is_empty() {
            let first = layer.outputs - units.len();
            // Two sums side by side, since each waits for its own last multiply-add.
            let second = first + if units.len() > LANES { LANES } else { 0 };
            let at = |place: usize| Lanes::from_slice(simd, &layer.values[place..place + LANES]);
            let (mut sums, mut row) = ([at(first), at(second)], 0);
            for x in x {
                row += layer.outputs;
                let x = splat(simd, x[0]);
                sums = [fma(x, at(row + first), sums[0]), fma(x, at(row + second), sums[1])];
            }
            for &z in &sums[..1 + usize::from(second > first)] {
                let (done, rest) = units.split_at_mut(units.len().min(LANES));
                for (unit, &a) in done.iter_mut().zip(activate(f, z).as_array()) {
                    splat(simd, a).store_array(unit);
                }
                units = rest;
            }
        }
    });
}

pub fn backward(level: Level, layer: Dense, f: Activation, inputs: &Sheet, deltas: &Sheet, earlier: &mut Sheet) {
    dispatch!(level, simd => {
        let (inputs, earlier) = (inputs.first(), earlier.refill_one());
        for (strip, deltas) in deltas.first().chunks(LANES).enumerate() {
            let (deltas, mut place) = (across(simd, deltas), strip * LANES);
            for sums in &mut *earlier {
                place += layer.outputs;
                let so_far = if strip == 0 { splat(simd, 0.0) } else { load(simd, sums) };
                fma(Lanes::from_slice(simd, &layer.values[place..place + LANES]), deltas, so_far).store_array(sums);
            }
        }
        for (sums, a) in earlier.iter_mut().zip(inputs) {
            let sum = first_lanes(1, splat(simd, load(simd, sums).reduce_sum()));
            through_slope(f, load(simd, a), sum).store_array(sums);
        }
    });
}

/// Each store is a whole vector, so the last strip spills: the caller allows for that.
#[inline(always)]
pub fn gradient<S: Simd>(simd: S, inputs: &[Block], deltas: &[Block], gradient: &mut [f32]) {
    let units = deltas.len();
    for (strip, deltas) in deltas.chunks(LANES).enumerate().rev() {
        let (deltas, mut place) = (across(simd, deltas), strip * LANES);
        deltas.store_slice(&mut gradient[place..place + LANES]);
        for x in inputs {
            place += units;
            (deltas * x[0]).store_slice(&mut gradient[place..place + LANES]);
        }
    }
}

/// The first lane of each of up to sixteen blocks, side by side.
#[inline(always)]
fn across<S: Simd>(simd: S, blocks: &[Block]) -> Lanes<S> {
    let mut lanes = splat(simd, 0.0);
    for (lane, block) in blocks.iter().enumerate() {
        lanes = load(simd, &LANE_NUMBERS).simd_eq(lane as f32).select(splat(simd, block[0]), lanes);
    }
    lanes
}
