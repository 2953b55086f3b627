//! Rows laid out for vectors: in groups of sixteen, with one block for each column of a group.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4};

use super::Buffer;
use super::chunks::Chunks;
use super::lanes::{Block, LANES, first_lanes, load, splat};

/// The most rows that go through the kernels at once. A larger batch adds up its micro-batches, so this
/// is part of a run's bits.
pub const MICRO_BATCH: usize = 256;

/// Columns are gathered four at a time.
pub const QUAD: usize = 4;

/// Each group starts with a block of ones, the input that a bias multiplies.
// Aligned so that two threads never write to one cache line.
#[repr(align(128))]
pub struct Batch {
    buffer: Buffer,
    stride: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Batch {
    /// Room for `rows` rows, up to [`MICRO_BATCH`].
    pub fn new(columns: usize, rows: usize) -> Self {
        // An odd stride spreads a column over the cache, where a power of two would pile it up.
        let stride = (columns + 1) | 1;
        let mut buffer = Buffer::zeros(rows.min(MICRO_BATCH).div_ceil(LANES) * stride * LANES);
        buffer.blocks_mut().iter_mut().step_by(stride).for_each(|ones| ones.fill(1.0));
        Self { buffer, stride, columns, rows: 0 }
    }

    pub fn get(&self, row: usize, column: usize) -> f32 {
        self.buffer.blocks()[row / LANES * self.stride + 1 + column][row % LANES]
    }

    #[inline(always)]
    pub(super) fn groups(&self) -> RowGroups<'_> {
        Chunks::new(&self.buffer.blocks()[..self.rows.div_ceil(LANES) * self.stride], self.stride)
    }

    /// The groups to write, for the batch to hold `rows` rows.
    #[inline(always)]
    pub(super) fn refill(&mut self, rows: usize) -> RowGroupsMut<'_> {
        self.rows = rows;
        Chunks::new(&mut self.buffer.blocks_mut()[..rows.div_ceil(LANES) * self.stride], self.stride)
    }
}

/// In each group, block 0 is the ones and column c is block 1 + c.
pub(super) type RowGroups<'a> = Chunks<&'a [Block]>;
pub(super) type RowGroupsMut<'a> = Chunks<&'a mut [Block]>;

/// Fills `batch` with the `picked` rows of `packed`, whose rows have `batch.columns` values.
/// Lanes left over hold other rows, or zeros, and have zero for their weight (the last column) and
/// for their one, so that they count for nothing.
pub fn gather(level: Level, packed: &[[f32; QUAD]], picked: &[u32], batch: &mut Batch) {
    dispatch!(level, simd => {
        let (quads, mut first) = (batch.columns / QUAD, 0);
        for group in batch.refill(picked.len()) {
            let (picked, columns) = (&picked[first..], &mut group[1..][..quads * QUAD]);
            for quarter in 0..picked.len().div_ceil(QUAD).min(LANES / QUAD) {
                let mut rows = [packed; QUAD];
                for lane in 0..QUAD {
                    let row = picked[(quarter * QUAD + lane).min(picked.len() - 1)];
                    rows[lane] = &packed[row as usize * quads..][..quads];
                }
                for quad in 0..quads {
                    let square = [&rows[0][quad], &rows[1][quad], &rows[2][quad], &rows[3][quad]];
                    transpose(simd, square, &mut columns[quad * QUAD..][..QUAD], quarter);
                }
            }
            if let Some(weights) = columns.last_mut() && picked.len() < LANES {
                first_lanes(picked.len(), load(simd, weights)).store_array(weights);
            }
            first_lanes(picked.len(), splat(simd, 1.0)).store_array(&mut group[0]);
            first += LANES;
        }
    });
}

/// Transposes a 4×4 square, into the given quarter of each of four blocks.
#[inline(always)]
pub fn transpose<S: Simd>(simd: S, square: [&[f32; QUAD]; QUAD], blocks: &mut [Block], quarter: usize) {
    let [a, b, c, d] = square;
    let (ac_low, ac_high) = f32x4::load_array_ref(simd, a).interleave(f32x4::load_array_ref(simd, c));
    let (bd_low, bd_high) = f32x4::load_array_ref(simd, b).interleave(f32x4::load_array_ref(simd, d));
    let ((first, second), (third, fourth)) = (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    let lanes = quarter * QUAD..quarter * QUAD + QUAD;
    first.store_slice(&mut blocks[0][lanes.clone()]);
    second.store_slice(&mut blocks[1][lanes.clone()]);
    third.store_slice(&mut blocks[2][lanes.clone()]);
    fourth.store_slice(&mut blocks[3][lanes]);
}
