//! `exp`, `ln`, `tanh` and σ on vectors, from operations that round alike everywhere.
//!
//! The coefficients are minimax fits of the relative error, which is under 4·10⁻⁸ before rounding.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::lanes::{Lanes, fma, only_where, positive_part, splat};
use crate::nn::Activation;

const MANTISSA_BITS: u32 = 23;
const ONE: i32 = 1.0_f32.to_bits().cast_signed();

#[inline(always)]
pub fn activate<S: Simd>(f: Activation, z: Lanes<S>) -> Lanes<S> {
    match f {
        Activation::Relu => positive_part(z),
        Activation::Tanh => tanh(z),
        Activation::Sigmoid => sigmoid(z),
        Activation::Identity => z,
    }
}

/// `delta` times the slope of `f` at the point where it gave `a`.
#[inline(always)]
pub fn times_slope<S: Simd>(f: Activation, a: Lanes<S>, delta: Lanes<S>) -> Lanes<S> {
    match f {
        Activation::Relu => only_where(a.simd_gt(0.0), delta),
        Activation::Tanh => delta * fma(-a, a, splat(a.simd, 1.0)),
        Activation::Sigmoid => delta * fma(-a, a, a),
        Activation::Identity => delta,
    }
}

/// a + b·x.
#[inline(always)]
fn line<S: Simd>(x: Lanes<S>, a: f32, b: f32) -> Lanes<S> {
    fma(x, splat(x.simd, b), splat(x.simd, a))
}

/// c₀ + c₁x + c₂x² + c₃x³, in two halves that do not wait for each other.
#[inline(always)]
fn cubic<S: Simd>(x: Lanes<S>, c: [f32; 4]) -> Lanes<S> {
    fma(x * x, line(x, c[2], c[3]), line(x, c[0], c[1]))
}

/// 1 + c₀x + c₁x² + c₂x³ + c₃x⁴, in the fewest operations.
#[inline(always)]
fn quartic<S: Simd>(x: Lanes<S>, c: [f32; 4]) -> Lanes<S> {
    let simd = x.simd;
    fma(fma(fma(line(x, c[2], c[3]), x, splat(simd, c[1])), x, splat(simd, c[0])), x, splat(simd, 1.0))
}

/// eˣ for x ≤ 0. Below e⁻⁴⁰ it gives 0, so that no gradient turns subnormal.
#[inline(always)]
pub fn exp<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    // Adding 1.5·2²³ leaves the nearest whole number in a float's lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    // eˣ = 2ⁿ·eʳ, where r = x − n·ln 2 is small.
    let rounded = line(x, ROUNDER, LOG2_E);
    let r = fma(rounded - ROUNDER, splat(x.simd, -LN_2), x);
    let upper = fma(r * r, splat(x.simd, 0.0013843657), line(r, 0.041668, 0.008374164));
    let rest = fma(r * r, upper, line(r, 0.49999994, 0.16666432));
    let e_to_r = fma(r * r, rest, r) + 1.0;
    let two_to_n: Lanes<S> = ((rounded.bitcast::<i32x16<S>>() << MANTISSA_BITS) + ONE).bitcast();
    x.simd_lt(-40.0).select(splat(x.simd, 0.0), e_to_r * two_to_n)
}

/// ln(1 + x) for 0 ≤ x ≤ 1.
#[inline(always)]
pub fn ln_1p<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    let lower = cubic(x, [-0.49999648, 0.3332132, -0.24857157, 0.19153629]);
    let upper = cubic(x, [-0.13753742, 0.07920376, -0.030065278, 0.0053646867]);
    let square = x * x;
    fma(square, fma(square * square, upper, lower), x)
}

/// ln x for x ≥ 1.
#[inline(always)]
pub fn ln<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    let bits: i32x16<S> = x.bitcast();
    let exponent = (bits - ONE) >> MANTISSA_BITS;
    let mantissa: Lanes<S> = (bits - (exponent << MANTISSA_BITS)).bitcast();
    // x·0 carries a NaN through, which the work on bits would lose.
    let rest = fma(x, splat(x.simd, 0.0), ln_1p(mantissa - 1.0));
    fma(exponent.to_float(), splat(x.simd, LN_2), rest)
}

/// σ(z), computed from e^−|z| so that nothing overflows.
#[inline(always)]
pub fn sigmoid<S: Simd>(z: Lanes<S>) -> Lanes<S> {
    let tail = exp(-z.abs());
    z.simd_lt(0.0).select(tail, splat(z.simd, 1.0)) / (tail + 1.0)
}

#[inline(always)]
fn tanh<S: Simd>(z: Lanes<S>) -> Lanes<S> {
    const ABOVE: [f32; 4] = [0.13377494, 0.0034912836, 2.0533982e-5, 1.3242711e-8];
    const BELOW: [f32; 4] = [0.46710813, 0.025860887, 0.00032784097, 7.732402e-7];
    // The ratio has passed ±1 by ±10, so a saturated unit gives exactly ±1 and has no slope.
    let z = within(z, 10.0);
    within(z * quartic(z * z, ABOVE) / quartic(z * z, BELOW), 1.0)
}

/// Clamps to ±`limit`. With the operands in this order a NaN stays a NaN on x86 and Arm alike.
#[inline(always)]
fn within<S: Simd>(x: Lanes<S>, limit: f32) -> Lanes<S> {
    splat(x.simd, limit).min(splat(x.simd, -limit).max(x))
}
