//! `exp`, `ln`, `tanh` and σ on vectors, from operations that round alike everywhere.
//!
//! The coefficients are minimax fits of the relative error, which is under 3·10⁻⁸ before rounding.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;

use super::lanes::{Lanes, fma, splat};

const MANTISSA_BITS: u32 = 23;
const ONE: u32 = 1.0_f32.to_bits();

/// Coefficients go from the highest power down.
#[inline(always)]
fn polynomial<S: Simd, const N: usize>(x: Lanes<S>, coefficients: [f32; N]) -> Lanes<S> {
    let mut sum = splat(x.simd, coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = fma(sum, x, splat(x.simd, coefficient));
    }
    sum
}

/// eˣ for x ≤ 0. Below e⁻⁴⁰ it gives 0, so that no gradient turns subnormal.
#[inline(always)]
pub fn exp<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    // Adding 1.5·2²³ leaves the nearest whole number in a float's lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    const LN_2_REST: f32 = (std::f64::consts::LN_2 - LN_2 as f64) as f32;
    const SERIES: [f32; 7] = [0.0013843657, 0.008374164, 0.041668, 0.16666432, 0.49999994, 1., 1.];
    let simd = x.simd;
    // eˣ = 2ⁿ·eʳ, where r = x − n·ln 2 is small.
    let rounded = fma(x, splat(simd, LOG2_E), splat(simd, ROUNDER));
    let n = rounded - ROUNDER;
    let r = fma(n, splat(simd, -LN_2_REST), fma(n, splat(simd, -LN_2), x));
    let two_to_n = Lanes::from_bits((rounded.to_bits() << MANTISSA_BITS) + ONE);
    x.simd_lt(-40.0).select(splat(simd, 0.0), polynomial(r, SERIES) * two_to_n)
}

/// ln(1 + x) for 0 ≤ x ≤ 1, as 2·artanh(x / (2 + x)).
#[inline(always)]
pub fn ln_1p<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    const SERIES: [f32; 5] = [0.28012208, 0.28001764, 0.4002153, 0.6666642, 2.0];
    let s = x / (x + 2.0);
    s * polynomial(s * s, SERIES)
}

/// ln x for x ≥ 1.
#[inline(always)]
pub fn ln<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    let exponent = (x.to_bits() - ONE) >> MANTISSA_BITS;
    let mantissa = Lanes::from_bits(x.to_bits() - (exponent << MANTISSA_BITS));
    // x·0 carries a NaN through, which the work on bits would lose.
    let rest = fma(x, splat(x.simd, 0.0), ln_1p(mantissa - 1.0));
    fma(exponent.cast_signed().to_float(), splat(x.simd, LN_2), rest)
}

/// σ(z), computed from e^−|z| so that nothing overflows.
#[inline(always)]
pub fn sigmoid<S: Simd>(z: Lanes<S>) -> Lanes<S> {
    let tail = exp(-z.abs());
    z.simd_lt(0.0).select(tail, splat(z.simd, 1.0)) / (tail + 1.0)
}

#[inline(always)]
pub fn tanh<S: Simd>(z: Lanes<S>) -> Lanes<S> {
    const ABOVE: [f32; 5] = [1.3242711e-8, 2.0533982e-5, 0.0034912836, 0.13377494, 1.0];
    const BELOW: [f32; 5] = [7.732402e-7, 0.00032784097, 0.025860887, 0.46710813, 1.0];
    // The ratio has passed ±1 by ±10, so a saturated unit gives exactly ±1 and has no slope.
    let z = within(z, 10.0);
    within(z * polynomial(z * z, ABOVE) / polynomial(z * z, BELOW), 1.0)
}

/// Clamps to ±`limit`. With the operands in this order a NaN stays a NaN on x86 and Arm alike.
#[inline(always)]
fn within<S: Simd>(x: Lanes<S>, limit: f32) -> Lanes<S> {
    splat(x.simd, limit).min(splat(x.simd, -limit).max(x))
}
