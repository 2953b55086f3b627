//! Weights kept along a run, thinned evenly to a budget of memory.

use std::sync::Arc;

use super::Weights;

const BUDGET_BYTES: usize = 2 << 20;
/// What a frame costs besides its numbers.
const OVERHEAD_BYTES: usize = 400;
/// Playback needs some frames, however large the model.
const LEAST_FRAMES: usize = 4;

/// The weights at every multiple of a stride, from epoch 0. The stride doubles when the budget is spent.
#[derive(Debug)]
pub(super) struct Frames {
    kept: Vec<Arc<Weights>>,
    stride: usize,
    capacity: usize,
}

impl Frames {
    /// With `keep` false, only the starting weights are kept.
    pub fn starting_at(start: Weights, keep: bool) -> Self {
        let capacity = (BUDGET_BYTES / frame_bytes(&start)).max(LEAST_FRAMES);
        Self { kept: vec![Arc::new(start)], stride: if keep { 1 } else { usize::MAX }, capacity }
    }

    /// Must be called for each epoch in turn. The weights are copied only if they are kept.
    pub fn offer(&mut self, epoch: usize, weights: impl FnOnce() -> Weights) {
        if epoch != self.kept.len().saturating_mul(self.stride) {
            return;
        }
        self.kept.push(Arc::new(weights()));
        if self.kept.len() > self.capacity {
            self.kept = self.kept.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }

    pub fn at(&self, epoch: usize) -> Option<Arc<Weights>> {
        self.kept.get(epoch / self.stride).filter(|_| epoch.is_multiple_of(self.stride)).cloned()
    }

    /// The last kept epoch that is not after this one.
    pub fn floor(&self, epoch: usize) -> usize {
        (epoch / self.stride).min(self.kept.len() - 1) * self.stride
    }

    pub fn were_kept(&self) -> bool {
        self.stride != usize::MAX
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|weights| frame_bytes(weights)).sum()
    }
}

fn frame_bytes(weights: &Weights) -> usize {
    weights.parameters() * size_of::<f32>() + OVERHEAD_BYTES
}
