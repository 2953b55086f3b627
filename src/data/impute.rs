//! Filling gaps from the training rows, and noticing values unlike any of theirs.

use ndarray::{Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

use super::Schema;
use crate::t;

/// A column with no gaps of its own needs a median only for later rows, so one of this many rows will do.
const SAMPLED_ROWS: usize = 2048;
/// A value is far outside the training range when it passes it by this share of the range.
const FAR: f32 = 0.5;

/// What the training rows hold at each place of a raw row. A list is empty where that is not known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Imputer {
    /// What a gap becomes: the median.
    pub fill: Vec<f32>,
    /// The least and the greatest value.
    pub range: Vec<(f32, f32)>,
}

/// A reason to trust one prediction less, with the column that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag<'a> {
    Missing(&'a str),
    UnseenCategory(&'a str),
    FarOutside(&'a str),
}

impl Imputer {
    /// Fits to the rows numbered in `train`. Pictures have no gaps, and their range is known.
    pub fn fit(schema: &Schema, x: ArrayView2<f32>, train: &[usize]) -> Self {
        if schema.image.is_some() {
            return Self::default();
        }
        let mut range = vec![(f32::MAX, f32::MIN); x.ncols()];
        for &row in train {
            for ((least, most), &value) in range.iter_mut().zip(x.row(row)) {
                (*least, *most) = (least.min(value), most.max(value));
            }
        }
        let fill = schema.places().flat_map(|(column, places)| {
            let step = if column.has_gaps { 1 } else { train.len().div_ceil(SAMPLED_ROWS).max(1) };
            places.map(move |place| median(train.iter().step_by(step).map(|&row| x[[row, place]])))
        });
        Self { fill: fill.collect(), range }
    }

    pub fn apply(&self, x: &mut Array2<f32>) {
        for mut row in x.rows_mut() {
            row.iter_mut().zip(&self.fill).filter(|(value, _)| value.is_nan()).for_each(|(value, fill)| *value = *fill);
        }
    }

    /// What is unusual about a raw row whose gaps are not filled yet.
    pub fn flags<'a>(&'a self, schema: &'a Schema, row: ArrayView1<'a, f32>) -> impl Iterator<Item = Flag<'a>> {
        let is_far = move |place: usize| {
            let is_outside =
                |&(least, most): &(f32, f32)| (row[place] - most).max(least - row[place]) > FAR * (most - least);
            self.range.get(place).is_some_and(is_outside)
        };
        schema.places().filter_map(move |(column, places)| {
            if row[places.start].is_nan() || (column.has_gaps && row[places.end - 1] == 1.0) {
                Some(Flag::Missing(&column.name))
            } else if column.categories.is_empty() {
                is_far(places.start).then_some(Flag::FarOutside(&column.name))
            } else {
                // A category that only held-out rows had is as new to the weights as any other.
                let category = places.into_iter().find(|&place| row[place] == 1.0);
                category.is_none_or(is_far).then_some(Flag::UnseenCategory(&column.name))
            }
        })
    }
}

impl Flag<'_> {
    /// A few words in the reader's language.
    pub fn phrase(self) -> String {
        match self {
            Self::Missing(column) => t!("predict-flag-missing", column = column),
            Self::UnseenCategory(column) => t!("predict-flag-unseen", column = column),
            Self::FarOutside(column) => t!("predict-flag-far", column = column),
        }
    }
}

/// As NumPy's `nanmedian`, but 0 where there is no value at all.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.filter(|value| !value.is_nan()).collect();
    let count = values.len();
    if count == 0 {
        return 0.0;
    }
    let (below, &mut middle, _) = values.select_nth_unstable_by(count / 2, f32::total_cmp);
    if count % 2 == 1 { middle } else { middle.midpoint(below.iter().copied().fold(f32::MIN, f32::max)) }
}
