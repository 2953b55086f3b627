//! A layer's gradient: for each input and unit, the sum over the rows of input × δ.
//!
//! Lanes can hold rows, which must be added across at the end, or units, for which the δs must
//! first be transposed. The sizes alone choose, so every processor chooses alike.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4};

use super::Buffer;
use super::batch::{Batch, QUAD, RowGroups, transpose};
use super::chunks::Chunks;
use super::lanes::{Block, LANES, Lanes, fma, is_fused, load, splat};
use super::tile::{Tile, for_each_tile};

/// Fills `gradient`, laid out as the layer is, from the first `width` columns of `inputs`.
pub fn gradient(
    level: Level,
    width: usize,
    inputs: &Batch,
    deltas: &Batch,
    scratch: &mut Buffer,
    gradient: &mut [f32],
) {
    let (terms, units, rows) = (width + 1, deltas.columns, deltas.rows);
    // Rough costs, in multiply-adds of one block.
    let groups = rows.div_ceil(LANES);
    let by_rows = terms * units * (groups + 3);
    let by_units = terms * units.div_ceil(LANES) * (rows + 2) + units.next_multiple_of(QUAD) * rows / 3;
    if by_rows <= by_units {
        return dispatch!(level, simd => {
            RowsInLanes { inputs: inputs.groups(), deltas: deltas.groups(), units, gradient }.fill(simd, terms)
        });
    }
    dispatch!(level, simd => {
        // The last strip of units spills past the end of its row. It goes first, so that later
        // stores overwrite what it spilled, and what it spills past the layer is put back here.
        let padding = terms * units..terms * units + LANES;
        let kept = Lanes::from_slice(simd, &gradient[padding.clone()]);
        for first in (0..units.div_ceil(LANES)).rev().map(|strip| strip * LANES) {
            let transposed = transpose_deltas(simd, deltas, first, scratch.blocks_mut());
            let gradient = &mut gradient[first..];
            for_each_tile(simd, terms, UnitsInLanes { inputs: inputs.groups(), transposed, units, gradient });
        }
        kept.store_slice(&mut gradient[padding]);
    });
}

/// The δs of the sixteen units from `first`, with a block for each row.
#[inline(always)]
fn transpose_deltas<'a, S: Simd>(simd: S, deltas: &Batch, first: usize, transposed: &'a mut [Block]) -> &'a [Block] {
    for (group, rows) in deltas.groups().zip(Chunks::new(&mut *transposed, LANES)) {
        let columns = &group[1..][first..deltas.columns];
        for quad in 0..columns.len().div_ceil(QUAD).min(LANES / QUAD) {
            let mut units: [&[[f32; QUAD]]; QUAD] = [&[]; QUAD];
            for unit in 0..QUAD {
                units[unit] = columns[(quad * QUAD + unit).min(columns.len() - 1)].as_chunks().0;
            }
            for quarter in 0..LANES / QUAD {
                let square = [&units[0][quarter], &units[1][quarter], &units[2][quarter], &units[3][quarter]];
                transpose(simd, square, &mut rows[quarter * QUAD..][..QUAD], quad);
            }
        }
    }
    &transposed[..deltas.rows]
}

struct UnitsInLanes<'a> {
    inputs: RowGroups<'a>,
    transposed: &'a [Block],
    units: usize,
    gradient: &'a mut [f32],
}

impl Tile for UnitsInLanes<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(&mut self, simd: S, first: usize) {
        let (mut sums, mut deltas) = ([splat(simd, 0.0); N], self.transposed);
        for x in self.inputs {
            let (x, rows) = (&x[first..][..N], deltas.len().min(LANES));
            for lane in 0..rows {
                let delta = load(simd, &deltas[lane]);
                for input in 0..N {
                    sums[input] = fma(delta, splat(simd, x[input][lane]), sums[input]);
                }
            }
            deltas = &deltas[rows..];
        }
        for (input, sum) in sums.iter().enumerate() {
            let place = (first + input) * self.units;
            sum.store_slice(&mut self.gradient[place..place + LANES]);
        }
    }
}

struct RowsInLanes<'a> {
    inputs: RowGroups<'a>,
    deltas: RowGroups<'a>,
    units: usize,
    gradient: &'a mut [f32],
}

impl RowsInLanes<'_> {
    #[inline(always)]
    fn fill<S: Simd>(mut self, simd: S, terms: usize) {
        let mut first = 0;
        while first < terms {
            first += match terms - first {
                _ if const { !is_fused::<S>() } => self.strip::<S, 1>(simd, first),
                1 => self.strip::<S, 1>(simd, first),
                2 | 4 => self.strip::<S, 2>(simd, first),
                _ => self.strip::<S, 3>(simd, first),
            };
        }
    }

    /// The `I` inputs from `first`, against two units at a time. Returns `I`.
    #[inline(always)]
    fn strip<S: Simd, const I: usize>(&mut self, simd: S, first: usize) -> usize {
        for pair in 0..self.units / 2 {
            self.dots::<S, I, 2>(simd, first, 2 * pair);
        }
        if self.units % 2 == 1 {
            self.dots::<S, I, 1>(simd, first, self.units - 1);
        }
        I
    }

    #[inline(always)]
    fn dots<S: Simd, const I: usize, const U: usize>(&mut self, simd: S, input: usize, unit: usize) {
        let mut sums = [[splat(simd, 0.0); U]; I];
        for (x, deltas) in self.inputs.zip(self.deltas) {
            let (x, deltas) = (&x[input..][..I], &deltas[1 + unit..][..U]);
            let deltas = [load(simd, &deltas[0]), load(simd, &deltas[U - 1])];
            for i in 0..I {
                let x = load(simd, &x[i]);
                for u in 0..U {
                    sums[i][u] = fma(x, deltas[u], sums[i][u]);
                }
            }
        }
        for (i, sums) in sums.iter().enumerate() {
            let row = &mut self.gradient[(input + i) * self.units + unit..][..U];
            // Two sums fold side by side, in fewer operations than they would take apart.
            let (low, high) = fold_to_four(sums[0]).interleave(fold_to_four(sums[U - 1]));
            let totals = (low + low.slide::<2>(low)) + (high + high.slide::<2>(high));
            row.copy_from_slice(&totals.as_array()[..U]);
        }
    }
}

/// Adds sixteen lanes down to four.
#[inline(always)]
fn fold_to_four<S: Simd>(lanes: Lanes<S>) -> f32x4<S> {
    let (low, high) = lanes.split();
    let (low, high) = (low + high).split();
    low + high
}
