//! Examples to learn from: features and what they should predict.

use ndarray::Array2;

/// Some examples, one a row.
#[derive(Debug, Clone, PartialEq)]
pub struct Rows {
    pub x: Array2<f32>,
    pub y: Targets,
}

/// What each row should predict. This chooses the output layer.
#[derive(Debug, Clone, PartialEq)]
pub enum Targets {
    /// One of `count` classes a row.
    Classes { labels: Vec<u32>, count: usize },
    /// Any number of labels a row, as a 0 or 1 for each.
    Labels(Array2<f32>),
    /// Quantities to estimate.
    Quantities(Array2<f32>),
}
