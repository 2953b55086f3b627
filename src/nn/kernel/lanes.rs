//! The vector that every kernel works in, and the few operations on it that need care.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const LANES: usize = 16;

/// A vector in memory.
pub type Block = [f32; LANES];

/// A vector in registers: one under AVX-512, two under AVX2, four under NEON.
pub type Lanes<S> = f32x16<S>;

#[inline(always)]
pub fn load<S: Simd>(simd: S, block: &Block) -> Lanes<S> {
    Lanes::load_array_ref(simd, block)
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f32) -> Lanes<S> {
    Lanes::splat(simd, value)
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
