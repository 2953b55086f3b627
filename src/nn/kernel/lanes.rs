//! The vector that every kernel works in, and the few operations on it that need care.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16};

pub const LANES: usize = 16;

/// A vector in memory.
pub type Block = [f32; LANES];

pub const LANE_NUMBERS: Block = [0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.];

/// A vector in registers: one under AVX-512, two under AVX2, four under NEON.
pub type Lanes<S> = f32x16<S>;

#[inline(always)]
pub fn load<S: Simd>(simd: S, block: &Block) -> Lanes<S> {
    Lanes::load_array(simd, *block)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f32) -> Lanes<S> {
    Lanes::splat(simd, value)
}

/// `x` in the first `count` lanes, and zero in the rest.
#[inline(always)]
pub fn first_lanes<S: Simd>(count: usize, x: Lanes<S>) -> Lanes<S> {
    only_where(load(x.simd, &LANE_NUMBERS).simd_lt(count as f32), x)
}

/// `x` where `mask` holds, and zero elsewhere.
#[inline(always)]
pub fn only_where<S: Simd>(mask: mask32x16<S>, x: Lanes<S>) -> Lanes<S> {
    (x.bitcast::<i32x16<S>>() & mask.to_vector()).bitcast()
}

/// Whether the processor multiplies and adds in one instruction. Where it does not, speed is
/// already lost, so kernels compile only their smallest tile.
pub const fn is_fused<S: Simd>() -> bool {
    cfg!(target_arch = "aarch64") || S::f32s::LEN > 4
}

/// a·b + c, rounded once.
#[inline(always)]
pub fn fma<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> Lanes<S> {
    if const { is_fused::<S>() } { a.mul_add_precise(b, c) } else { emulated_fma(a, b, c) }
}

/// Hundreds of instructions, which would swell the program if every use had its own copy.
#[inline(never)]
fn emulated_fma<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> Lanes<S> {
    a.simd.vectorize(
        #[inline(always)]
        || a.mul_add_precise(b, c),
    )
}

/// max(0, x), and NaN for NaN: x86 and Arm agree on that with the operands in this order.
#[inline(always)]
pub fn positive_part<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    splat(x.simd, 0.0).max(x)
}

/// Zero for values smaller than `floor`. Left alone, they would shrink into the subnormal range,
/// where some processors take a hundred times longer over each operation.
#[inline(always)]
pub fn flush<S: Simd>(x: Lanes<S>, floor: f32) -> Lanes<S> {
    x.abs().simd_lt(floor).select(splat(x.simd, 0.0), x)
}
