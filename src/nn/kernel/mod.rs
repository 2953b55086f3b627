//! The arithmetic of training, on sixteen rows at a time.
//!
//! Each kernel is written once and compiled for every instruction level. Its result has the same
//! bits at all of them because the source fixes every rounding: vectors always have sixteen lanes,
//! multiply-adds are always fused, sums have one order, and `exp`, `ln` and `tanh` are our own.
//! A level may choose how many units share a pass through the registers, and nothing else.

mod batch;
mod buffer;
mod chunks;
mod dense;
mod functions;
mod gradient;
mod lanes;
mod loss;
mod one_row;
mod tile;
mod update;

pub use batch::{Batch, MICRO_BATCH, QUAD, gather};
pub use buffer::Buffer;
pub use dense::{Dense, backward, forward, forward_in_halves};
pub use gradient::gradient;
pub use lanes::LANES;
pub use loss::{Criterion, LossTotals, loss_slopes, loss_totals};
pub use one_row::RowPass;
pub use update::{AdamMoments, Penalty, adam, add, all_finite, penalise, sgd};

/// Room for a kernel to rearrange a block for each row, or for each of a layer's inputs.
pub fn scratch(rows: usize, inputs: usize) -> Buffer {
    Buffer::zeros(rows.min(MICRO_BATCH).max(inputs).next_multiple_of(LANES) * LANES)
}
