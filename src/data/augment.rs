//! More training pictures, made by shifting the ones that there are.

use ndarray::{ArrayViewMut1, Axis};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ImageShape, Rows};

/// Shifted copies of the training pictures. Validation and test are never copied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Augment {
    /// Adds four copies of each picture, moved up, down, left and right by this many pixels; 0 adds none.
    pub shift: usize,
    /// The classes to copy, by number from 0. Empty means all of them.
    pub classes: Vec<usize>,
}

impl Augment {
    /// At most how many rows each training row becomes.
    pub fn growth(&self) -> usize {
        if self.shift == 0 { 1 } else { 5 }
    }

    /// The rows themselves, then every copy moved up, then down, left and right.
    pub fn apply(&self, rows: Rows, image: ImageShape) -> Rows {
        let Some(labels) = rows.y.class_labels().filter(|_| self.shift > 0) else {
            return rows;
        };
        let is_copied = |&row: &usize| self.classes.is_empty() || self.classes.contains(&(labels[row] as usize));
        let copied: Vec<usize> = (0..rows.len()).filter(is_copied).collect();
        let mut all = rows.select(&(0..rows.len()).chain(copied.repeat(4)).collect::<Vec<_>>());
        let by = self.shift as isize;
        let moves = [(-by, 0), (by, 0), (0, -by), (0, by)];
        for (copy, mut picture) in all.x.rows_mut().into_iter().skip(rows.len()).enumerate() {
            let planes = picture.axis_chunks_iter_mut(Axis(0), image.pixels());
            planes.for_each(|plane| shift(plane, image.width, moves[copy / copied.len()]));
        }
        all
    }
}

/// Moves a picture, filling what it uncovers with zeros.
fn shift(mut picture: ArrayViewMut1<f32>, width: usize, (down, right): (isize, isize)) {
    let before = picture.to_owned();
    let source = |place: usize| {
        let line = (place / width).checked_add_signed(-down)?;
        let column = (place % width).checked_add_signed(-right).filter(|&column| column < width)?;
        before.get(line * width + column).copied()
    };
    for (place, pixel) in picture.iter_mut().enumerate() {
        *pixel = source(place).unwrap_or(0.0);
    }
}
