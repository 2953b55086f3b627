//! Examples to learn from: features and what they should predict.

use ndarray::{Array2, ArrayView2, Axis};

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

impl Rows {
    pub fn len(&self) -> usize {
        self.x.nrows()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Copies of the rows with these numbers, in this order.
    pub fn select(&self, rows: &[usize]) -> Self {
        Self { x: select(self.x.view(), rows), y: self.y.select(rows) }
    }
}

impl Targets {
    pub fn classes(labels: impl IntoIterator<Item = usize>, count: usize) -> Self {
        Self::Classes { labels: labels.into_iter().map(|label| label as u32).collect(), count }
    }

    /// Each row's class, when it has exactly one.
    pub fn class_labels(&self) -> Option<&[u32]> {
        match self {
            Self::Classes { labels, .. } => Some(labels),
            Self::Labels(_) | Self::Quantities(_) => None,
        }
    }

    pub fn select(&self, rows: &[usize]) -> Self {
        match self {
            Self::Classes { labels, count } => {
                Self::Classes { labels: rows.iter().map(|&row| labels[row]).collect(), count: *count }
            }
            Self::Labels(labels) => Self::Labels(select(labels.view(), rows)),
            Self::Quantities(quantities) => Self::Quantities(select(quantities.view(), rows)),
        }
    }

    /// A line of numbers for each row: its class, its labels or its quantities.
    pub fn to_matrix(&self) -> Array2<f32> {
        match self {
            Self::Classes { labels, .. } => {
                labels.iter().map(|&label| label as f32).collect::<ndarray::Array1<_>>().insert_axis(Axis(1))
            }
            Self::Labels(numbers) | Self::Quantities(numbers) => numbers.clone(),
        }
    }
}

fn select(matrix: ArrayView2<f32>, rows: &[usize]) -> Array2<f32> {
    let mut chosen = Array2::zeros((rows.len(), matrix.ncols()));
    for (mut copy, &row) in chosen.rows_mut().into_iter().zip(rows) {
        copy.assign(&matrix.row(row));
    }
    chosen
}
