//! NumPy's `RandomState`, draw for draw, so that a seed means the same here as in scikit-learn.

use rand_mt::Mt;

/// A seeded stream of random numbers.
pub struct Random {
    words: Mt,
    spare_normal: Option<f64>,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        Self { words: Mt::new(seed), spare_normal: None }
    }

    /// A number in [0, 1) with 53 random bits.
    pub fn uniform(&mut self) -> f64 {
        let high = u64::from(self.words.next_u32() >> 5);
        let low = u64::from(self.words.next_u32() >> 6);
        (high << 26 | low) as f64 / (1u64 << 53) as f64
    }

    /// A number in [low, high).
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.uniform()
    }

    /// A standard normal number. The polar method makes two at a time.
    pub fn normal(&mut self) -> f64 {
        if let Some(spare) = self.spare_normal.take() {
            return spare;
        }
        loop {
            let (u, v) = (self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            let radius = u * u + v * v;
            if radius > 0.0 && radius < 1.0 {
                let stretch = (-2.0 * libm::log(radius) / radius).sqrt();
                self.spare_normal = Some(u * stretch);
                return v * stretch;
            }
        }
    }

    /// A whole number from 0 to `largest`, both included.
    pub fn up_to(&mut self, largest: usize) -> usize {
        if largest == 0 {
            return 0;
        }
        let mask = usize::MAX >> largest.leading_zeros();
        loop {
            let drawn = self.words.next_u32() as usize & mask;
            if drawn <= largest {
                return drawn;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.up_to(last));
        }
    }

    /// The numbers below `count`, shuffled.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }

    /// A Poisson count. NumPy changes method at a mean of 10, and so must we.
    pub fn poisson(&mut self, mean: f64) -> usize {
        if mean >= 10.0 {
            return self.poisson_by_rejection(mean);
        }
        let floor = libm::exp(-mean);
        let (mut count, mut product) = (0, self.uniform());
        while product > floor {
            count += 1;
            product *= self.uniform();
        }
        count
    }

    /// Hörmann's transformed rejection (1993), with the constants of that paper.
    fn poisson_by_rejection(&mut self, mean: f64) -> usize {
        let b = 0.931 + 2.53 * mean.sqrt();
        let a = -0.059 + 0.02483 * b;
        let inverse_alpha = 1.1239 + 1.1328 / (b - 3.4);
        let sure_height = 0.9277 - 3.6224 / (b - 2.0);
        loop {
            let (u, height) = (self.uniform() - 0.5, self.uniform());
            let margin = 0.5 - u.abs();
            let count = ((2.0 * a / margin + b) * u + mean + 0.43).floor();
            if margin >= 0.07 && height <= sure_height {
                return count as usize;
            }
            if count < 0.0 || (margin < 0.013 && height > margin) {
                continue;
            }
            let hat = libm::log(height * inverse_alpha / (a / (margin * margin) + b));
            if hat <= count * libm::log(mean) - mean - libm::lgamma(count + 1.0) {
                return count as usize;
            }
        }
    }
}
