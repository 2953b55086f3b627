//! Quantities over a plane, for regression.

use ndarray::Array2;

use super::shapes::in_square;
use super::{Random, Rows, Targets};

/// A ramp that climbs along x₁ + x₂.
pub fn plane(samples: usize, noise: f64, random: &mut Random) -> Rows {
    measure(samples, noise, random, |[x1, x2]| (x1 + x2) / 10.0)
}

/// Three hills and three hollows, alternating on a grid of three by two.
pub fn bumps(samples: usize, noise: f64, random: &mut Random) -> Rows {
    const BUMPS: [[f64; 3]; 6] =
        [[-4.0, 2.5, 1.0], [0.0, 2.5, -1.0], [4.0, 2.5, 1.0], [-4.0, -2.5, -1.0], [0.0, -2.5, 1.0], [4.0, -2.5, -1.0]];
    measure(samples, noise, random, |[x1, x2]| {
        let bump =
            |[c1, c2, height]: [f64; 3]| height * libm::exp(-((x1 - c1) * (x1 - c1) + (x2 - c2) * (x2 - c2)) / 2.0);
        BUMPS.into_iter().map(bump).sum()
    })
}

/// Reads a surface's height at random places, with an error of spread `noise`.
fn measure(samples: usize, noise: f64, random: &mut Random, height: fn([f64; 2]) -> f64) -> Rows {
    let places: Vec<_> = (0..samples).map(|_| in_square(6.0, random)).collect();
    let reading = |(row, _)| (height(places[row]) + noise * random.normal()) as f32;
    Rows {
        y: Targets::Quantities(Array2::from_shape_fn((samples, 1), reading)),
        x: Array2::from_shape_fn((samples, 2), |(row, axis)| places[row][axis] as f32),
    }
}
