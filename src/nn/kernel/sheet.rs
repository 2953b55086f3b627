//! Rows laid out for vectors: in groups of sixteen, with one block for each column of a group.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4};

use super::Buffer;
use super::lanes::{Block, LANES};

/// The most rows in a sheet. Longer sums add up their sheets, so this is part of a run's bits.
pub const SHEET_ROWS: usize = 256;

/// Columns are gathered four at a time.
pub const QUAD: usize = 4;

/// Each group starts with a block of ones, the input that a bias multiplies.
pub struct Sheet {
    buffer: Buffer,
    stride: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Sheet {
    /// Room for `rows` rows, up to [`SHEET_ROWS`].
    pub fn new(columns: usize, rows: usize) -> Self {
        // An odd stride spreads a column over the cache, where a power of two would pile it up.
        let stride = (columns + 1) | 1;
        let mut buffer = Buffer::zeros(rows.min(SHEET_ROWS).div_ceil(LANES) * stride * LANES);
        buffer.blocks_mut().iter_mut().step_by(stride).for_each(|ones| ones.fill(1.0));
        Self { buffer, stride, columns, rows: 0 }
    }

    pub fn get(&self, row: usize, column: usize) -> f32 {
        self.view().group(row / LANES)[column][row % LANES]
    }

    #[inline(always)]
    pub(super) fn view(&self) -> View<&[Block]> {
        let Self { stride, columns, rows, .. } = *self;
        View { blocks: self.buffer.blocks(), stride, columns, groups: rows.div_ceil(LANES) }
    }

    /// The sheet, about to be filled with `rows` rows.
    #[inline(always)]
    pub(super) fn refill(&mut self, rows: usize) -> View<&mut [Block]> {
        self.rows = rows;
        let Self { stride, columns, .. } = *self;
        View { blocks: self.buffer.blocks_mut(), stride, columns, groups: rows.div_ceil(LANES) }
    }
}

/// A sheet's blocks and sizes as plain values, which a kernel can keep in registers.
#[derive(Clone, Copy)]
pub(super) struct View<Blocks> {
    blocks: Blocks,
    stride: usize,
    pub columns: usize,
    pub groups: usize,
}

impl<'a> View<&'a [Block]> {
    #[inline(always)]
    pub fn group(self, group: usize) -> &'a [Block] {
        &self.blocks[group * self.stride + 1..][..self.columns]
    }

    /// `N` blocks of a group, where block 0 is the ones.
    #[inline(always)]
    pub fn run<const N: usize>(self, group: usize, first: usize) -> &'a [Block] {
        &self.blocks[group * self.stride + first..][..N]
    }
}

impl View<&mut [Block]> {
    #[inline(always)]
    pub fn group(&mut self, group: usize) -> &mut [Block] {
        &mut self.blocks[group * self.stride + 1..][..self.columns]
    }
}

/// Fills `sheet` with the `picked` rows of `table`, whose rows have `sheet.columns` values.
/// The last row also fills the lanes left over, with a weight (the last column) of zero.
pub fn gather(level: Level, table: &[[f32; QUAD]], picked: &[u32], sheet: &mut Sheet) {
    let quads = sheet.columns / QUAD;
    let mut sheet = sheet.refill(picked.len());
    dispatch!(level, simd => {
        for (group, picked) in picked.chunks(LANES).enumerate() {
            let columns = sheet.group(group);
            for quarter in 0..LANES / QUAD {
                let row = |lane: usize| {
                    let row = picked[(quarter * QUAD + lane).min(picked.len() - 1)];
                    &table[row as usize * quads..][..quads]
                };
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                for (quad, columns) in columns.as_chunks_mut::<QUAD>().0[..quads].iter_mut().enumerate() {
                    let turned = transpose(simd, [&a[quad], &b[quad], &c[quad], &d[quad]]);
                    for (column, values) in columns.iter_mut().zip(turned) {
                        values.store_array(&mut column.as_chunks_mut().0[quarter]);
                    }
                }
            }
            if let Some(weights) = columns.last_mut() && picked.len() < LANES {
                weights[picked.len()..].fill(0.0);
            }
        }
    });
}

#[inline(always)]
fn transpose<S: Simd>(simd: S, [a, b, c, d]: [&[f32; QUAD]; QUAD]) -> [f32x4<S>; QUAD] {
    let (ac_low, ac_high) = f32x4::load_array_ref(simd, a).interleave(f32x4::load_array_ref(simd, c));
    let (bd_low, bd_high) = f32x4::load_array_ref(simd, b).interleave(f32x4::load_array_ref(simd, d));
    let ((first, second), (third, fourth)) = (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    [first, second, third, fourth]
}
