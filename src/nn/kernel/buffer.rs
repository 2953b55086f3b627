//! Numbers stored in whole vectors, each on a cache line of its own.

use std::ops::{Deref, DerefMut};

use super::lanes::{Block, LANES};

pub struct Buffer {
    /// Longer than needed, so that the part in use can start on a boundary.
    storage: Vec<f32>,
    start: usize,
}

impl Buffer {
    /// At least `len` zeros.
    pub fn zeros(len: usize) -> Self {
        let len = len.next_multiple_of(LANES);
        let mut storage = vec![0.0; len + LANES];
        let start = storage.as_ptr().align_offset(size_of::<Block>()).min(LANES);
        storage.truncate(start + len);
        Self { storage, start }
    }

    pub fn holding(values: &[f32]) -> Self {
        let mut buffer = Self::zeros(values.len());
        buffer[..values.len()].copy_from_slice(values);
        buffer
    }

    #[inline(always)]
    pub fn blocks(&self) -> &[Block] {
        self.as_chunks().0
    }

    #[inline(always)]
    pub fn blocks_mut(&mut self) -> &mut [Block] {
        self.as_chunks_mut().0
    }
}

impl Clone for Buffer {
    fn clone(&self) -> Self {
        Self::holding(self)
    }
}

impl Deref for Buffer {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.storage[self.start..]
    }
}

impl DerefMut for Buffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..]
    }
}
