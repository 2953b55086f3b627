//! The order in which an epoch visits the rows.

use rand_mt::Mt;

/// Orders rows as PyTorch's `DataLoader(shuffle=True, generator=…)` does.
pub struct Shuffler {
    random: Mt,
    batch: usize,
}

impl Shuffler {
    pub fn new(seed: u32, batch: usize) -> Self {
        Self { random: Mt::new(seed), batch }
    }

    /// Fills `order` with the next epoch's order of the rows, if they need one.
    pub fn shuffle(&mut self, order: &mut [u32]) {
        // The order of the rows inside one batch changes nothing but rounding.
        if self.batch >= order.len() {
            return;
        }
        let swaps = order.len() - 1;
        order.iter_mut().zip(0..).for_each(|(row, number)| *row = number);
        // The loader draws a seed for its workers before it shuffles, and afterwards a second order that it never uses.
        self.skip(2);
        for place in 0..swaps {
            let ahead = self.random.next_u32() % (order.len() - place) as u32;
            order.swap(place, place + ahead as usize);
        }
        self.skip(swaps);
    }

    fn skip(&mut self, words: usize) {
        for _ in 0..words {
            self.random.next_u32();
        }
    }
}
