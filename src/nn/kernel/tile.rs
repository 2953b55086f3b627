//! Tiles: several sums advanced together, so that each block that is loaded serves them all.
//!
//! A sum runs through its terms in order whatever tile it is in, so tile sizes change no bit.

use fearless_simd::prelude::*;

use super::lanes::is_fused;

/// Work on the `N` units that start at `first`.
pub trait Tile {
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize);
}

/// Six sums fill 12 of AVX2's 16 registers and 24 of NEON's 32. AVX-512 has room for twelve.
#[inline(always)]
pub fn for_each_tile<S: Simd>(simd: S, units: usize, mut tile: impl Tile) {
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
        if const { S::f32s::LEN == 16 } && units - first >= 12 {
            take!(12);
            continue;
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
