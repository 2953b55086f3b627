//! Each output layer's loss and its slope against the logits.

use std::ops::AddAssign;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x16};

use super::batch::Batch;
use super::functions::{exp, ln, ln_1p, sigmoid};
use super::lanes::{Block, Lanes, fma, load, only_where, positive_part, splat};
use crate::nn::{Loss, Output};

/// How to score logits against a batch of rows, whose last column is each row's weight.
#[derive(Clone, Copy)]
pub struct Criterion {
    pub output: Output,
    pub loss: Loss,
    /// The column where the targets start: a class for softmax, else one value an output.
    pub targets: usize,
}

#[derive(Clone, Copy, Default)]
pub struct LossTotals {
    pub loss: f64,
    pub correct: usize,
}

impl AddAssign for LossTotals {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.loss += other.loss;
        self.correct += other.correct;
    }
}

/// Sums the rows' weighted losses, and counts the rows whose every label is right.
pub fn loss_totals(level: Level, criterion: Criterion, logits: &Batch, rows: &Batch) -> LossTotals {
    dispatch!(level, simd => {
        let (mut total, mut correct) = (splat(simd, 0.0), splat(simd, 0.0));
        for (z, row) in logits.groups().zip(rows.groups()) {
            let (z, y) = (&z[1..][..logits.columns], &row[1 + criterion.targets..]);
            let (loss, is_correct) = match criterion.output {
                Output::Softmax => softmax_loss(criterion.loss, z, load(simd, &y[0])),
                _ => separate_losses(simd, criterion, z, y),
            };
            total = fma(loss, load(simd, &row[rows.columns]), total);
            correct += only_where(is_correct, load(simd, &row[0]));
        }
        LossTotals { loss: f64::from(total.reduce_sum()), correct: correct.reduce_sum() as usize }
    })
}

/// Fills `deltas` with ∂loss/∂z, for a loss that sums `scale` × weight × each row's own.
pub fn loss_slopes(level: Level, criterion: Criterion, scale: f32, logits: &Batch, rows: &Batch, deltas: &mut Batch) {
    dispatch!(level, simd => {
        for ((z, row), deltas) in logits.groups().zip(rows.groups()).zip(deltas.refill(rows.rows)) {
            let (z, deltas) = (&z[1..][..logits.columns], &mut deltas[1..][..logits.columns]);
            slopes(criterion, z, &row[1 + criterion.targets..], load(simd, &row[rows.columns]) * scale, deltas);
        }
    });
}

/// The same for one group of rows.
#[inline(always)]
pub fn slopes<S: Simd>(criterion: Criterion, z: &[Block], y: &[Block], scale: Lanes<S>, deltas: &mut [Block]) {
    match criterion.output {
        Output::Softmax => softmax_slopes(criterion.loss, z, load(scale.simd, &y[0]), scale, deltas),
        _ => separate_slopes(criterion, z, y, scale, deltas),
    }
}

/// Outputs that each have a target of their own: labels or quantities.
#[inline(always)]
fn separate_losses<S: Simd>(
    simd: S,
    criterion: Criterion,
    logits: &[Block],
    targets: &[Block],
) -> (Lanes<S>, mask32x16<S>) {
    let (mut sum, mut wrong) = (splat(simd, 0.0), splat(simd, 0.0));
    for (z, y) in logits.iter().zip(targets) {
        let (z, y) = (load(simd, z), load(simd, y));
        wrong += (only_where(z.simd_ge(0.0), splat(simd, 1.0)) - y).abs();
        sum += match (criterion.output, criterion.loss) {
            (Output::Linear, _) => square(z - y),
            (_, Loss::Mse) => square(sigmoid(z) - y),
            (_, Loss::CrossEntropy) => fma(-z, y, positive_part(z)) + ln_1p(exp(-z.abs())),
        };
    }
    (sum, wrong.simd_eq(0.0))
}

#[inline(always)]
fn separate_slopes<S: Simd>(
    criterion: Criterion,
    logits: &[Block],
    targets: &[Block],
    scale: Lanes<S>,
    deltas: &mut [Block],
) {
    for ((z, y), delta) in logits.iter().zip(targets).zip(deltas) {
        let (z, y) = (load(scale.simd, z), load(scale.simd, y));
        let slope = if criterion.output == Output::Linear {
            (z - y) * 2.0
        } else {
            let p = sigmoid(z);
            match criterion.loss {
                Loss::CrossEntropy => p - y,
                Loss::Mse => (p - y) * 2.0 * fma(-p, p, p),
            }
        };
        (slope * scale).store_array(delta);
    }
}

#[inline(always)]
fn softmax_loss<S: Simd>(loss: Loss, logits: &[Block], class: Lanes<S>) -> (Lanes<S>, mask32x16<S>) {
    let (simd, zero) = (class.simd, splat(class.simd, 0.0));
    let (largest, predicted) = largest(simd, logits);
    let (mut total, mut other_squares, mut others, mut true_logit) = (zero, zero, zero, zero);
    for (index, z) in logits.iter().enumerate() {
        let (z, is_true) = (load(simd, z) - largest, class.simd_eq(index as f32));
        let exp_z = exp(z);
        total += exp_z;
        true_logit = is_true.select(z, true_logit);
        if loss == Loss::Mse {
            let other = is_true.select(zero, exp_z);
            (others, other_squares) = (others + other, fma(other, other, other_squares));
        }
    }
    let value = match loss {
        Loss::CrossEntropy => ln(total) - true_logit,
        // The true class misses 1 by exactly what the other classes took.
        Loss::Mse => fma(others, others, other_squares) / square(total),
    };
    (value, predicted.simd_eq(class))
}

#[inline(always)]
fn softmax_slopes<S: Simd>(loss: Loss, logits: &[Block], class: Lanes<S>, scale: Lanes<S>, deltas: &mut [Block]) {
    let (simd, zero) = (class.simd, splat(class.simd, 0.0));
    let (largest, mut total) = (largest(simd, logits).0, zero);
    for (z, delta) in logits.iter().zip(&mut *deltas) {
        let exp_z = exp(load(simd, z) - largest);
        total += exp_z;
        exp_z.store_array(delta);
    }
    let per_total = splat(simd, 1.0) / total;
    // Under MSE each logit moves every probability, so each slope carries this common term.
    let mut mean_miss = zero;
    if loss == Loss::Mse {
        for (index, exp_z) in deltas.iter().enumerate() {
            let p = load(simd, exp_z) * per_total;
            mean_miss = fma(p, miss(p, index, class), mean_miss);
        }
    }
    for (index, delta) in deltas.iter_mut().enumerate() {
        let p = load(simd, delta) * per_total;
        let slope = match loss {
            Loss::CrossEntropy => miss(p, index, class),
            Loss::Mse => (miss(p, index, class) - mean_miss) * p * 2.0,
        };
        (slope * scale).store_array(delta);
    }
}

/// ŷ − y for the output at `index`, where y is the one-hot form of `class`.
#[inline(always)]
fn miss<S: Simd>(p: Lanes<S>, index: usize, class: Lanes<S>) -> Lanes<S> {
    class.simd_eq(index as f32).select(p - 1.0, p)
}

/// The largest logit, and the first class that has it.
#[inline(always)]
fn largest<S: Simd>(simd: S, logits: &[Block]) -> (Lanes<S>, Lanes<S>) {
    let (mut largest, mut class) = (splat(simd, f32::NEG_INFINITY), splat(simd, 0.0));
    for (index, z) in logits.iter().enumerate() {
        let z = load(simd, z);
        let is_larger = z.simd_gt(largest);
        largest = is_larger.select(z, largest);
        class = is_larger.select(splat(simd, index as f32), class);
    }
    (largest, class)
}

#[inline(always)]
fn square<S: Simd>(x: Lanes<S>) -> Lanes<S> {
    x * x
}
