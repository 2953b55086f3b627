//! Walks a slice in chunks of one length.
//!
//! `chunks_exact` does the same, but starts with a division, which is slow beside the work of a small layer.

/// Every chunk has the same length, so the compiler checks an index into them once, before the loop.
#[derive(Clone, Copy)]
pub struct Chunks<Slice> {
    rest: Slice,
    len: usize,
}

impl<Slice> Chunks<Slice> {
    #[inline(always)]
    pub fn new(rest: Slice, len: usize) -> Self {
        Self { rest, len }
    }
}

impl<T> Chunks<&[T]> {
    /// The first `count` chunks, and the rest.
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (first, rest) = self.rest.split_at(count * self.len);
        (Self::new(first, self.len), Self::new(rest, self.len))
    }
}

impl<T> Chunks<&mut [T]> {
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (first, rest) = self.rest.split_at_mut(count * self.len);
        (Self::new(first, self.len), Self::new(rest, self.len))
    }

    /// The same chunks, for one of several passes over them.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Chunks<&mut [T]> {
        Chunks::new(self.rest, self.len)
    }
}

impl<'a, T> Iterator for Chunks<&'a [T]> {
    type Item = &'a [T];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a [T]> {
        let chunk = self.rest.get(..self.len)?;
        self.rest = &self.rest[self.len..];
        Some(chunk)
    }
}

impl<'a, T> Iterator for Chunks<&'a mut [T]> {
    type Item = &'a mut [T];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a mut [T]> {
        let (chunk, rest) = std::mem::take(&mut self.rest).split_at_mut_checked(self.len)?;
        self.rest = rest;
        Some(chunk)
    }
}
